import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BUILT_APP, prepare } from "../../../scripts/lib/build.mjs";
import { PROGRAMS, run } from "../../../scripts/lib/launch.mjs";
import { inRoot } from "../../../scripts/lib/project.mjs";
import { startTestServer } from "./server.ts";

/** Fills a folder with what every server of this run is started from. The worker is bundled as a deploy bundles it. */
async function layOutSite(site: string) {
  const config = join(site, "wrangler.toml");
  cpSync(inRoot("wrangler.toml"), config);
  await prepare(() => cpSync(BUILT_APP, join(site, "dist/web"), { recursive: true }));
  const args = ["deploy", inRoot("tests/browser/support/worker.ts"), "--dry-run", "--env=", "--outdir=."];
  // Wrangler takes seconds to load, so this process loads it while the other one bundles.
  const [, { unstable_getMiniflareWorkerOptions, unstable_splitSqlQuery }] = await Promise.all([
    run("Bundling the worker", PROGRAMS.wrangler, args, { cwd: site }),
    import("wrangler"),
  ]);

  const workerOptions = {
    ...unstable_getMiniflareWorkerOptions(config, "").workerOptions,
    modulesRoot: site,
    modules: [{ type: "ESModule", path: join(site, "worker.js") }],
  };
  const migrations = readdirSync(inRoot("migrations"))
    .filter((name) => name.endsWith(".sql"))
    .sort()
    .flatMap((name) => unstable_splitSqlQuery(readFileSync(inRoot("migrations", name), "utf8")))
    .map((sql) => [sql]);
  writeFileSync(join(site, "site.json"), JSON.stringify({ workerOptions, migrations }));
}

/** Playwright's global set-up: starts the server behind `baseURL`, and returns its tear-down. */
export default async function startSharedServer(): Promise<() => Promise<void>> {
  const site = mkdtempSync(join(tmpdir(), "dotcard-test-"));
  process.on("exit", () => rmSync(site, { recursive: true, force: true, maxRetries: 5 }));
  await layOutSite(site);
  process.env.DOTCARD_TEST_SITE = site;
  const server = await startTestServer();
  process.env.DOTCARD_TEST_URL = server.url;
  return async () => {
    await server.kill();
    const results = inRoot("test-results");
    mkdirSync(results, { recursive: true });
    writeFileSync(join(results, "server.log"), server.log());
  };
}
