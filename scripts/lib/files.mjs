import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

/**
 * @param {string} path
 * @returns {string | undefined}
 */
export function readIfThere(path) {
  return existsSync(path) ? readFileSync(path, "utf8") : undefined;
}

/**
 * A hash of a file, or of the names and contents of the files under a folder.
 * @param {string} path
 * @returns {string}
 */
export function fingerprint(path) {
  const found = statSync(path, { throwIfNoEntry: false });
  const hash = createHash("sha256").update(found?.isFile() ? readFileSync(path) : "");
  for (const name of found?.isDirectory() ? readdirSync(path).sort() : []) {
    if (!name.endsWith(".tsbuildinfo")) hash.update(name + fingerprint(join(path, name)));
  }
  return hash.digest("hex");
}
