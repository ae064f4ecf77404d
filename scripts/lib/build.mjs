import { writeFileSync } from "node:fs";
import { fingerprint, readIfThere } from "./files.mjs";
import { installIfNeeded } from "./install.mjs";
import { PROGRAMS, run } from "./launch.mjs";
import { lock } from "./lock.mjs";
import { IS_PACKAGE, inRoot } from "./project.mjs";

export const BUILT_APP = inRoot("dist/web");
const STAMP = inRoot("dist/fingerprint");

/** All that the app is built from. */
export const SOURCE_FOLDERS = ["bundling", "golf", "imports", "protocol", "web", "words"];
const SOURCES = [...SOURCE_FOLDERS, "package-lock.json", "tsconfig.base.json", "vite.config.ts"];

/**
 * Installs packages and builds the app, each only if it is out of date. One process at a time does so.
 * @param {() => void} [withBuild] Called before any other process can rebuild.
 * @returns {Promise<void>}
 */
export async function prepare(withBuild) {
  if (IS_PACKAGE) return withBuild?.();
  let unlock = await lock(inRoot("scripts"), 2000);
  if (!unlock) console.log("Waiting for another install or build in this folder…");
  unlock ??= await lock(inRoot("scripts"), Number.POSITIVE_INFINITY);
  try {
    await installIfNeeded();
    await buildIfNeeded();
    withBuild?.();
  } finally {
    unlock?.();
  }
}

/** @returns {Promise<void>} */
async function buildIfNeeded() {
  const source = SOURCES.map((name) => fingerprint(inRoot(name))).join();
  const stamp = () => `${source} ${fingerprint(BUILT_APP)}`;
  if (readIfThere(STAMP) === stamp()) return;

  console.log("Building the app…");
  await run("Building the app", PROGRAMS.vite, ["build"], { env: { NODE_ENV: "production" } });
  writeFileSync(STAMP, stamp());
}
