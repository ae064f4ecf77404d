// Usage: node dev-server.mjs OPTIONS, in a folder with a wrangler.toml. This is `wrangler dev` less its debugger,
// which the command cannot leave out. That keeps a record of every D1 query for as long as the server runs.
import { unstable_startWorker } from "wrangler";

/**
 * @typedef {object} DevOptions
 * @property {string} data
 * @property {string} host
 * @property {number} port
 * @property {string} [worker] The entry file, if it is not the one that wrangler.toml names.
 */

/** @type {DevOptions} */
const { data, host, port, worker } = JSON.parse(process.argv[2] ?? "");

const server = await unstable_startWorker({
  config: "wrangler.toml",
  entrypoint: worker,
  build: {
    nodejsCompatMode: (config) => (config.compatibility_flags.includes("nodejs_compat") ? "v2" : null),
  },
  dev: { inspector: false, remote: false, persist: data, server: { hostname: host, port } },
});
server.raw.on("error", (error) => {
  console.error(error.cause ?? error);
  process.exit(1);
});
await server.ready;
process.send?.("ready");
