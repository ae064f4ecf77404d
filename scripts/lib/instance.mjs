// Each server runs wrangler in a folder of its own, with its own copy of the build. So servers share no
// temporary files, and a rebuild pulls nothing from under one that is running.
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BUILT_APP } from "./build.mjs";
import { readIfThere } from "./files.mjs";
import { PROGRAMS, run } from "./launch.mjs";
import { inRoot, Problem } from "./project.mjs";

/**
 * @param {string} data
 * @param {string} devVars The worker's variables, as the text of a .dev.vars file.
 * @returns {void}
 */
export function layOutInstance(data, devVars) {
  const folder = join(data, ".instance");
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  mkdirSync(join(folder, "tmp"), { recursive: true });
  cpSync(BUILT_APP, join(folder, "dist/web"), { recursive: true });
  cpSync(inRoot("migrations"), join(folder, "migrations"), { recursive: true });
  cpSync(inRoot("wrangler.toml"), join(folder, "wrangler.toml"));
  writeFileSync(join(folder, ".dev.vars"), devVars, { mode: 0o600 });
}

/**
 * The options that run wrangler in an instance.
 * @param {string} data
 * @returns {import("./launch.mjs").LaunchOptions}
 */
export function inInstance(data) {
  const cwd = join(data, ".instance");
  const tmp = join(cwd, "tmp");
  const env = {
    CLOUDFLARE_ENV: undefined,
    NODE_NO_WARNINGS: "1",
    TEMP: tmp,
    TMPDIR: tmp,
    WRANGLER_CACHE_DIR: tmp,
    WRANGLER_LOG_PATH: tmp,
    XDG_CONFIG_HOME: tmp,
    // The explorer would let anyone who can reach the port read and write the database.
    X_LOCAL_EXPLORER: "false",
  };
  return { cwd, env };
}

/**
 * Wrangler takes seconds to find that there is nothing to apply, so what was applied is noted beside the
 * database, where the note goes if the database does.
 * @param {string} data
 * @returns {Promise<void>}
 */
export async function migrateIfNeeded(data) {
  const folder = join(data, ".instance/migrations");
  const note = join(data, "v3/d1/migrations.json");
  /** @type {Record<string, string>} */
  const applied = JSON.parse(readIfThere(note) || "{}");
  const names = readdirSync(folder).filter((name) => name.endsWith(".sql"));
  const sqlOf = (/** @type {string} */ name) => readFileSync(join(folder, name), "utf8").replace(/\s+/g, " ");

  const changed = names.find((name) => name in applied && applied[name] !== sqlOf(name));
  if (changed) {
    throw new Problem(
      `migrations/${changed} has changed since it was applied. Put it back, or delete ${data} to start afresh.`,
    );
  }
  if (names.every((name) => name in applied)) return;

  const args = ["d1", "migrations", "apply", "DB", "--config=wrangler.toml", "--local", "--persist-to", data];
  await run("Migrating the database", PROGRAMS.wrangler, args, inInstance(data));
  writeFileSync(note, JSON.stringify(Object.fromEntries(names.map((name) => [name, sqlOf(name)]))));
}
