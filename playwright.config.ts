import { defineConfig } from "@playwright/test";
import { browserOptions } from "./scripts/lib/browser.mjs";

const { executablePath, args } = browserOptions();

/** There is no graphics card to draw with, and no page lives long enough to repay V8's optimising compilers. */
const THRIFTY = ["--disable-gpu", "--js-flags=--no-turbofan --no-maglev"];

export default defineConfig({
  testDir: "tests/browser",
  // WebKit's is the longest test that waits, so it starts first and does not run on alone at the end.
  projects: [{ testMatch: "webkit.spec.ts" }, { testMatch: "*.spec.ts", testIgnore: "webkit.spec.ts" }],
  globalSetup: "./tests/browser/support/shared-server.ts",
  // A test often waits for a frame or a timer, so two would leave part of two cores idle.
  workers: 3,
  retries: 0,
  // Only a failing test waits this long, so be generous to slow machines.
  timeout: 240_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    // Each of Playwright's workers reads this file anew, after the global set-up has started the server.
    baseURL: process.env.DOTCARD_TEST_URL,
    viewport: { width: 375, height: 740 },
    hasTouch: true,
    isMobile: true,
    locale: "en-US",
    // Otherwise every phone in every test would fetch the whole app. The offline tests allow it.
    serviceWorkers: "block",
    // Otherwise a tap would wait for each sheet to slide in. The WebKit test has motion.
    reducedMotion: "reduce",
    actionTimeout: 30_000,
    navigationTimeout: 60_000,
    screenshot: "only-on-failure",
    launchOptions: { executablePath, args: [...args, ...THRIFTY] },
  },
});
