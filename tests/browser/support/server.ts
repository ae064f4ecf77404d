/**
 * Servers for the tests: workerd, on the bundle that the global set-up has made. `wrangler dev` would bundle
 * again for each, and pass every request through a second workerd.
 */
import { randomBytes } from "node:crypto";
import { mkdtempSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { Miniflare } from "miniflare";
import { Agent, setGlobalDispatcher } from "undici";
import { freePort, LOOPBACK } from "../../../scripts/lib/ports.mjs";

// A connection for each `fetch`: workerd may close an idle one just as it is used again.
setGlobalDispatcher(new Agent({ pipelining: 0 }));

type Vars = Record<string, string>;

export interface TestServer {
  url: string;
  /** Ends it as kill -9 does. */
  kill(): Promise<void>;
  /** Starts it again on the same port and data, killing it first if it is still up. */
  restart(): Promise<void>;
  /** What the worker has printed. */
  log(): string;
}

/** A server on a free port with empty data. `vars` reach the worker; the developer's .dev.vars do not. */
export async function startTestServer(vars: Vars = {}): Promise<TestServer> {
  const site = process.env.DOTCARD_TEST_SITE;
  const { workerOptions, migrations } = JSON.parse(readFileSync(join(site, "site.json"), "utf8"));
  const port = await freePort(0);
  const url = `http://${LOOPBACK}:${port}`;
  let log = "";
  const options = {
    ...workerOptions,
    host: LOOPBACK,
    port,
    cf: false,
    defaultPersistRoot: mkdtempSync(join(site, "data-")),
    bindings: { AUTH_SECRET: randomBytes(32).toString("hex"), PRINT_MAIL: "true", ...vars },
    handleStructuredLogs({ message }) {
      log += `${message}\n`;
    },
  };

  let running: Miniflare | undefined;
  async function kill() {
    // Miniflare gives workerd no notice: it sends SIGKILL.
    await running?.dispose();
    running = undefined;
  }
  async function restart() {
    await kill();
    running = new Miniflare(options);
    await running.ready;
  }

  await restart();
  const migrated = await fetch(`${url}/api/test/sql`, { method: "POST", body: JSON.stringify(migrations) });
  expect(migrated.ok, await migrated.text()).toBe(true);
  return { url, kill, restart, log: () => log };
}

/** Adds `privateServer(vars?)`, for a test that kills its server or needs settings of its own. */
export const test = base.extend<{ privateServer: (vars?: Vars) => Promise<TestServer> }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  privateServer: async ({}, use, info) => {
    const servers: TestServer[] = [];
    await use(async (vars) => {
      const server = await startTestServer(vars);
      servers.push(server);
      return server;
    });
    for (const server of servers) {
      await server.kill();
      if (info.status !== info.expectedStatus) await info.attach("server log", { body: server.log() });
    }
  },
});
