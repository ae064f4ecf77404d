/** The servers under test. Each runs as `npm start` does, on loopback, with data that is thrown away. */
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { freePort, LOOPBACK } from "../../scripts/lib/ports.mjs";
import { inRoot } from "../../scripts/lib/project.mjs";
import { type Server, serve, startServer } from "../../scripts/lib/server.mjs";
import type { Usage } from "../meter/usage.ts";

/** Workerd puts an object to sleep after ten idle seconds. */
export const HIBERNATES_AFTER = 13_000;

/** A room saves a checkpoint as it wakes. One that sleeps between scores is this far past its last, on average. */
export const SINCE_CHECKPOINT = 16;

const LOGGING = { quiet: true, logLevel: "warn" } as const;

const scratch = mkdtempSync(join(tmpdir(), "dotcard-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));

export const newFolder = (): string => mkdtempSync(join(scratch, "data-"));

const stoppers: (() => Promise<void>)[] = [];

export async function stopServers(): Promise<void> {
  await Promise.all(stoppers.splice(0).map((stop) => stop()));
}

export async function startApp(
  options: { data?: string; port?: number; worker?: string } = {},
): Promise<Server> {
  const server = await startServer({ data: newFolder(), ...LOGGING, ...options });
  stoppers.push(server.kill);
  return server;
}

/** The bare Durable Object in bench/floor. */
export async function startFloor(): Promise<Server> {
  const data = newFolder();
  mkdirSync(join(data, ".instance/tmp"), { recursive: true });
  cpSync(inRoot("bench/floor"), join(data, ".instance"), { recursive: true });
  const server = await serve({ data, host: LOOPBACK, port: await freePort(0) }, LOGGING);
  stoppers.push(server.kill);
  return server;
}

export interface MeteredApp {
  url: string;
  /** What the work used, with all that it left running in the background. */
  usageOf(work: () => Promise<unknown>): Promise<Usage>;
  sql(...statements: string[]): Promise<void>;
}

/** The app inside bench/meter, which counts what Cloudflare would bill. */
export async function startMeteredApp(): Promise<MeteredApp> {
  const { url } = await startApp({ worker: inRoot("bench/meter/worker.ts") });
  async function meter<Answer>(action: string, body?: string): Promise<Answer> {
    const response = await fetch(`${url}/api/meter/${action}`, { method: "POST", body });
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  }
  return {
    url,
    async usageOf(work) {
      await meter("take");
      await work();
      return meter("take");
    },
    async sql(...statements) {
      for (const statement of statements) await meter("sql", statement);
    },
  };
}

/** Resident megabytes of a server's workerd processes. Wrangler's own Node process serves nothing. */
export function memoryOf({ pid }: Pick<Server, "pid">): number {
  const table = execFileSync("ps", ["-A", "-o", "ppid=,rss=,comm="], { encoding: "utf8" });
  const kilobytes = [...table.matchAll(/^\s*(\d+)\s+(\d+)\s+.*workerd$/gm)]
    .filter(([, parent]) => Number(parent) === pid)
    .reduce((sum, [, , resident]) => sum + Number(resident), 0);
  if (kilobytes === 0) throw new Error("The server has no workerd process");
  return kilobytes / 1024;
}
