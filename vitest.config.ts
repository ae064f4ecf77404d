import { cloudflareTest, readD1Migrations } from "@cloudflare/vitest-pool-workers";
import { defineConfig } from "vitest/config";

// Numbers follow the machine's locale, and the tests expect the same one as the browser's.
process.env.LC_ALL = "en_US.UTF-8";

const inWorkerd = cloudflareTest(async () => ({
  wrangler: { configPath: "./wrangler.toml" },
  remoteBindings: false,
  miniflare: {
    bindings: {
      AUTH_SECRET: "a-secret-that-only-the-tests-use-0123456789",
      TEST_MIGRATIONS: await readD1Migrations("migrations"),
    },
  },
}));

/** Each workerd would otherwise fetch these one small module at a time. */
const BUNDLED = [
  ...["minimal", "api", "cookies", "crypto", "adapters/drizzle", "plugins/two-factor"].map(
    (part) => `better-auth/${part}`,
  ),
  ...["drizzle-orm", "drizzle-orm/d1", "drizzle-orm/sqlite-core"],
  ...["zod/mini", "zod/v4/locales/en.js", "@dicebear/core", "@dicebear/avataaars", "diff"],
];

export default defineConfig({
  test: {
    // Loading the sources takes longer than most files' tests. The worker's set-up empties its storage for each file.
    isolate: false,
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // The default leaves a core idle, which is half of a small machine.
    maxWorkers: "100%",
    // The worker logs each refusal, and the tests ask for thousands.
    onConsoleLog: (log, stream) => stream === "stderr" || !log.startsWith("Request "),
    projects: [
      {
        extends: true,
        resolve: { alias: { "cloudflare:workers": "/tests/sim/support/no-platform.ts" } },
        test: {
          name: "unit",
          include: ["tests/{golf,unit,sim}/**/*.test.ts"],
          // V8 would spend longer on inlining the rules than that saves, and on collecting their short-lived objects.
          execArgv: ["--no-turbo-inlining", "--min-semi-space-size=32"],
        },
      },
      {
        extends: true,
        plugins: [inWorkerd],
        test: {
          name: "worker",
          include: ["tests/worker/**/*.test.ts"],
          setupFiles: ["tests/worker/support/setup.ts"],
          deps: {
            optimizer: {
              ssr: { enabled: true, include: BUNDLED, rolldownOptions: { external: [/^node:/] } },
            },
          },
        },
      },
    ],
  },
});
