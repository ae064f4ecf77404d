import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { IS_PACKAGE, inRoot, Problem, ROOT } from "./project.mjs";

/** Programs by their own entry files: the links in node_modules/.bin need a shell on Windows. */
export const PROGRAMS = {
  biome: inRoot("node_modules/@biomejs/biome/bin/biome"),
  playwright: inRoot("node_modules/@playwright/test/cli.js"),
  tsc: inRoot("node_modules/typescript/bin/tsc"),
  tsx: inRoot("node_modules/tsx/dist/cli.mjs"),
  vite: inRoot("node_modules/vite/bin/vite.js"),
  vitest: inRoot("node_modules/vitest/vitest.mjs"),
  wrangler: IS_PACKAGE
    ? createRequire(import.meta.url).resolve("wrangler")
    : inRoot("node_modules/wrangler/wrangler-dist/cli.js"),
};

/** Wrangler is to contact nobody (its banner is an update check). */
export const PRIVATE = {
  CLOUDFLARE_CF_FETCH_ENABLED: "false",
  WRANGLER_HIDE_BANNER: "true",
  WRANGLER_SEND_ERROR_REPORTS: "false",
  WRANGLER_SEND_METRICS: "false",
};

const KEPT_OUTPUT = 100_000;

/**
 * @typedef {object} LaunchOptions
 * @property {string} [cwd]
 * @property {NodeJS.ProcessEnv} [env] Added to this process's environment.
 * @property {boolean} [quiet] Keep the output instead of showing it.
 * @property {boolean} [needsChildren] End it if one of its own processes is killed.
 * @property {(message: string) => void} [onMessage] Hears what the program gives to `process.send`.
 *
 * @typedef {object} Launched
 * @property {number} pid
 * @property {Promise<boolean>} ended Whether it ended well.
 * @property {() => boolean} crashed Whether it ended on an error of its own, rather than by a signal.
 * @property {() => string} output The end of what a quiet program has printed.
 * @property {() => Promise<void>} kill Ends it and the processes that it started, as kill -9 does.
 */

/** @type {Set<(signal: NodeJS.Signals) => void>} */
const running = new Set();
process.on("exit", () => {
  for (const signalAll of running) signalAll("SIGTERM");
});

/**
 * Starts a Node program that outlives neither this process nor, through its children, itself.
 * @param {string} program
 * @param {string[]} args
 * @param {LaunchOptions} [options]
 * @returns {Launched}
 */
export function launch(program, args, { cwd = ROOT, env, quiet, needsChildren, onMessage } = {}) {
  const shown = quiet ? "pipe" : "inherit";
  const child = spawn(process.execPath, [inRoot("scripts/lib/tether.mjs"), program, ...args], {
    cwd,
    env: { ...process.env, ...PRIVATE, ...env },
    stdio: ["pipe", shown, shown, "ipc"],
  });

  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream?.setEncoding("utf8").on("data", (text) => {
      output = (output + text).slice(-KEPT_OUTPUT);
    });
  }

  /** @type {number[]} */
  let grandchildren = [];
  child.on("message", (/** @type {string | { children: number[], lostOne: boolean }} */ message) => {
    if (typeof message === "string") return onMessage?.(message);
    grandchildren = message.children;
    if (message.lostOne && needsChildren) child.kill("SIGKILL");
  });
  const signalAll = (/** @type {NodeJS.Signals} */ signal) => {
    child.kill(signal);
    for (const pid of grandchildren) {
      try {
        process.kill(pid, signal);
      } catch {
        // It has already gone.
      }
    }
  };
  running.add(signalAll);
  child.on("exit", () => {
    signalAll("SIGKILL");
    grandchildren = [];
    running.delete(signalAll);
  });

  const ended = once(child, "close").then(([code]) => code === 0);
  return {
    pid: Number(child.pid),
    ended,
    crashed: () => child.exitCode === 1,
    output: () => output,
    async kill() {
      signalAll("SIGKILL");
      await ended;
    },
  };
}

/**
 * Runs a program to its end, showing its output only if it fails.
 * @param {string} job What it is for, as in "Building the app".
 * @param {string} program
 * @param {string[]} args
 * @param {LaunchOptions} [options]
 * @returns {Promise<void>}
 */
export async function run(job, program, args, options) {
  const { ended, output } = launch(program, args, { quiet: true, ...options });
  if (!(await ended)) throw new Problem(`${output()}\n${job} failed.`);
}
