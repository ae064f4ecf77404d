// A data folder holds `auth-secret`, wrangler's `v3` (D1, R2 and the Durable Objects), and `.instance`.
import { randomBytes } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readIfThere } from "./files.mjs";
import { lock } from "./lock.mjs";
import { Problem } from "./project.mjs";

/**
 * Makes the folder if need be and keeps other servers out of it: two copies of a room would lose scores.
 * @param {string} data
 * @returns {Promise<{ secret: string, release: () => void }>}
 */
export async function claimData(data) {
  let release;
  try {
    const isNew = mkdirSync(data, { recursive: true, mode: 0o700 }) !== undefined;
    release = await lock(data, 3000);
    if (release) {
      const kept = readIfThere(join(data, "auth-secret"))?.trim();
      const secret = kept || randomBytes(32).toString("hex");
      if (!kept) writeFileSync(join(data, "auth-secret"), `${secret}\n`, { mode: 0o600 });
      if (isNew) writeFileSync(join(data, ".gitignore"), "*\n");
      return { secret, release };
    }
  } catch (error) {
    release?.();
    const reason = /** @type {Error} */ (error).message;
    throw new Problem(`Cannot keep data in ${data} (${reason}). Set DOTCARD_DATA to a folder you can write.`);
  }
  throw new Problem(`Another Dotcard is using ${data}. Stop it, or set DOTCARD_DATA to another folder.`);
}
