import { expect, test } from "@playwright/test";
import { newPhone, PASSWORD, RESEND_IF_RESET } from "./support/golfers.ts";
import { button, expectSynced, quickRound, tapScore } from "./support/rounds.ts";

test("screens are guarded, hashed files are kept for good, and a missing one is a 404", async ({
  request,
}) => {
  for (const path of ["/", "/games", "/join-game?code=K7M2QX"]) {
    const page = await request.get(path, RESEND_IF_RESET);
    expect(await page.text()).toContain('<div id="root"');
    expect(page.headers()).toMatchObject({
      "content-security-policy": expect.stringContaining("frame-ancestors 'none'"),
      "cache-control": expect.stringContaining("must-revalidate"),
      "x-content-type-options": "nosniff",
    });
  }
  const [script] = /\/assets\/[^"]+\.js/.exec(await (await request.get("/", RESEND_IF_RESET)).text());
  expect((await request.get(script, RESEND_IF_RESET)).headers()["cache-control"]).toContain("immutable");
  const missing = await request.get("/assets/x.js", RESEND_IF_RESET);
  expect([missing.status(), missing.headers()["cache-control"]]).toEqual([404, "no-store"]);
});

test("the content security policy stops an inline script, and nothing of the app's", async ({ browser }) => {
  const page = await newPhone(browser, { serviceWorkers: "allow" });
  const blocked = [];
  await page.exposeFunction("blocked", (what) => blocked.push(what));
  await page.addInitScript(() =>
    addEventListener("securitypolicyviolation", (event) =>
      window.blocked(`${event.effectiveDirective} ${event.blockedURI}`),
    ),
  );

  await page.goto("/auth?error=server_error");
  await expect(page.locator("[data-sonner-toaster]")).toHaveCSS("position", "fixed");
  await page.getByLabel("Email").fill("nobody@example.com");
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await page.keyboard.press("Enter");
  await expect(page.getByText("Invalid email or password")).toBeVisible();

  await quickRound(page, { Al: "", Bo: "" });
  await tapScore(page, "Al", 4);
  await expectSynced(page);
  await button(page, "Round menu").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  await page.evaluate(async () => {
    const icon = await (await fetch("/icon-192.png")).blob();
    await Object.assign(new Image(), { src: URL.createObjectURL(icon) }).decode();
  });

  // From the service worker this time, which has to have kept the policy with the page.
  await page.reload();
  await expectSynced(page);
  await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
  });
  await expect.poll(() => blocked).toEqual(["script-src-elem inline"]);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
});
