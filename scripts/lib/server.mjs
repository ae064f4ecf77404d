import { randomUUID } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { prepare } from "./build.mjs";
import { claimData } from "./data.mjs";
import { inInstance, layOutInstance, migrateIfNeeded } from "./instance.mjs";
import { launch } from "./launch.mjs";
import { freePort, LOOPBACK, localUrl } from "./ports.mjs";
import { inRoot, Problem } from "./project.mjs";

const WORKER = inRoot("worker/index.ts");
const READY_WITHIN = 120_000;
const DAY = 24 * 60 * 60 * 1000;

/**
 * @typedef {object} ServerOptions
 * @property {string} data The folder of local state.
 * @property {number} [port] Any free one by default.
 * @property {string} [host]
 * @property {string} [worker] Another entry file, such as the benchmark's, which wraps the real one.
 * @property {string} [devVars] The text of a .dev.vars file. Tests leave it out, and so never use real keys.
 * @property {Record<string, string>} [vars] Variables for the worker, with no apostrophe in them.
 * @property {boolean} [sweeps] Run the worker's daily job, now and every day.
 * @property {boolean} [quiet] Keep the log for `output` instead of showing it.
 * @property {"warn" | "log"} [logLevel] "log" adds each request and the worker's `console.log`.
 *
 * @typedef {import("./launch.mjs").Launched} Launched
 * @typedef {Launched & { url: string, port: number }} Server
 */

/**
 * Installs, builds and migrates as needed, and resolves once the app answers. The server ends, at the latest,
 * with this process.
 * @param {ServerOptions} options
 * @returns {Promise<Server>}
 */
export async function startServer(options) {
  const { host = LOOPBACK, worker = WORKER, devVars = "", vars = {}, sweeps, quiet, logLevel } = options;
  const data = resolve(options.data);
  // Checked now to fail before a long install, and again below because it may have been taken since.
  await freePort(options.port ?? 0, host);
  const { secret, release } = await claimData(data);
  try {
    const own = { AUTH_SECRET: secret, DAILY_JOB_KEY: randomUUID(), PRINT_MAIL: "true" };
    const lines = Object.entries({ ...own, ...vars }).map(([name, value]) => `${name}='${value}'`);
    await prepare(() => layOutInstance(data, [...lines, devVars].join("\n")));
    await migrateIfNeeded(data);

    const port = await freePort(options.port ?? 0, host);
    const server = await serve({ data, host, port, worker }, { quiet, logLevel });
    if (sweeps) await sweepDaily(server, own.DAILY_JOB_KEY);
    return { ...server, ended: server.ended.finally(release) };
  } catch (error) {
    release();
    throw error;
  }
}

/**
 * Wrangler keeps no schedule, and its own way of asking for one never reaches a worker that has files to serve.
 * @param {Server} server
 * @param {string} key
 * @returns {Promise<void>}
 */
function sweepDaily({ url, ended }, key) {
  async function sweep() {
    const request = { method: "POST", headers: { authorization: `Bearer ${key}` } };
    const answer = await fetch(`${url}/api/daily-job`, request).catch(() => null);
    if (!answer?.ok) console.error("The daily job failed, and will run again tomorrow.");
  }
  const timer = setInterval(sweep, DAY).unref();
  void ended.finally(() => clearInterval(timer));
  return sweep();
}

/**
 * When Wrangler's proxy loses a GET on a stale connection, it tries again only once another request comes, so a
 * lone page would wait for good. This is that other request, at an address that Wrangler does not log.
 * @param {string} url
 * @param {Promise<unknown>} ended
 */
function keepRetrying(url, ended) {
  const nudge = () => fetch(`${url}/cdn-cgi/nudge`, { method: "HEAD" }).catch(() => {});
  const timer = setInterval(nudge, 1000).unref();
  void ended.finally(() => clearInterval(timer));
}

/**
 * Serves an instance. It waits for wrangler's own word before asking for health, or the answer could be another server's.
 * @param {import("./dev-server.mjs").DevOptions} options
 * @param {Pick<ServerOptions, "quiet" | "logLevel">} logging
 * @returns {Promise<Server>}
 */
export async function serve(options, { quiet, logLevel = "log" }) {
  const url = localUrl(options.host, options.port);
  const { cwd, env } = inInstance(options.data);
  const messages = new EventEmitter();
  const wrangler = launch(inRoot("scripts/lib/dev-server.mjs"), [JSON.stringify(options)], {
    cwd,
    env: { ...env, WRANGLER_LOG: logLevel },
    quiet,
    // Wrangler would carry on without its workerd, serving nothing.
    needsChildren: true,
    onMessage: (message) => messages.emit(message),
  });
  const fault = await Promise.race([
    once(messages, "ready").then(() => healthFault(url)),
    wrangler.ended.then(() => "wrangler stopped"),
    sleep(READY_WITHIN, "it took too long", { ref: false }),
  ]);
  if (fault) {
    await wrangler.kill();
    throw new Problem(`${wrangler.output()}\nThe server did not start: ${fault}.`);
  }
  keepRetrying(url, wrangler.ended);
  return { ...wrangler, url, port: options.port };
}

/**
 * @param {string} url
 * @returns {Promise<string | undefined>}
 */
function healthFault(url) {
  return fetch(`${url}/api/health`).then(
    async (response) => {
      const body = await response.text();
      // Each request does a share of an upgrade, and one of any size takes several.
      if (response.status === 503 && body.includes('"upgrading"')) return healthFault(url);
      return response.ok ? undefined : `/api/health answered ${response.status} ${body}`;
    },
    (error) => {
      const reason = error.cause?.message ?? error.message;
      return reason === "bad port" ? "browsers refuse this port, so set PORT to another" : reason;
    },
  );
}
