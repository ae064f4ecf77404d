/** Runs the model of money in a bare workerd. Under the test runner, each event of a room costs several times as much. */
import { readdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { Miniflare } from "miniflare";
import { build } from "vite";
import { unstable_getMiniflareWorkerOptions, unstable_readConfig, unstable_splitSqlQuery } from "wrangler";
import { command } from "./lib/command.mjs";
import { inRoot, Problem } from "./lib/project.mjs";

/** Each batch has a workerd of its own, which keeps every room that it opens. */
const BATCH = 50;

async function bundle() {
  const built = await build({
    configFile: false,
    logLevel: "error",
    ssr: { target: "webworker", noExternal: true, resolve: { conditions: ["workerd", "worker", "module"] } },
    build: {
      ssr: inRoot("tests/worker/tab/model/worker.ts"),
      write: false,
      rolldownOptions: {
        external: [/^(node|cloudflare):/, "vitest"],
        treeshake: { moduleSideEffects: "no-external" },
        output: { codeSplitting: false },
      },
    },
  });
  return /** @type {import("vite").Rolldown.RolldownOutput} */ (built).output[0].code;
}

/** @param {string} script */
async function openSite(script) {
  // The model opens no page, so it does not need the app to have been built.
  const config = { ...unstable_readConfig({ config: inRoot("wrangler.toml") }), assets: undefined };
  const site = new Miniflare({
    ...unstable_getMiniflareWorkerOptions(config).workerOptions,
    modules: [{ type: "ESModule", path: "model.js", contents: script }],
    cf: false,
    bindings: { AUTH_SECRET: "a-secret-that-only-the-model-uses-0123456789" },
    // The worker logs each refusal, and the model asks for thousands.
    handleStructuredLogs: (/** @type {{ level: string, message: string }} */ { level, message }) => {
      if (level === "error" && !message.includes("disconnected")) console.error(message);
    },
  });
  const db = await site.getD1Database("DB");
  for (const file of readdirSync(inRoot("migrations")).filter((name) => name.endsWith(".sql"))) {
    const statements = unstable_splitSqlQuery(readFileSync(inRoot(`migrations/${file}`), "utf8"));
    await db.batch(statements.map((sql) => db.prepare(sql)));
  }
  return site;
}

await command(async () => {
  const { values } = parseArgs({
    options: {
      sequences: { type: "string", default: "10000" },
      seed: { type: "string", default: "1" },
      cores: { type: "string", default: `${availableParallelism()}` },
    },
  });
  const [total, first, cores] = [Number(values.sequences), Number(values.seed), Number(values.cores)];
  if (![total, first, cores].every((n) => Number.isInteger(n) && n > 0))
    throw new Problem("--sequences, --seed and --cores take whole numbers from 1");
  const script = await bundle();
  const seeds = Array.from({ length: total }, (_, at) => first + at);
  let [held, failed, taken] = [0, 0, 0];

  async function runBatches() {
    while (seeds.length > 0) {
      const batch = seeds.splice(0, BATCH);
      const site = await openSite(script);
      try {
        for (const seed of batch) {
          const answer = await site.dispatchFetch(`http://localhost/?seed=${seed}`);
          const { steps = [], failure } = JSON.parse(await answer.text());
          taken += steps.length;
          if (failure) console.log(`Seed ${seed} fails. ${failure}\n`);
          if (failure) failed++;
          else held++;
        }
      } finally {
        await site.dispose();
      }
      console.log(`${held} of ${held + failed} sequences hold, in ${taken} steps`);
    }
  }
  await Promise.all(Array.from({ length: cores }, runBatches));
  if (failed > 0) throw new Problem("Replay one with --seed N --sequences 1");
});
