import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { newShortId } from "../../protocol/ids.ts";
import { authenticatorCode } from "../authenticator.ts";
import { newGolfer, newPhone, PASSWORD, RESEND_IF_RESET, signUp, toastOn } from "./support/golfers.ts";
import {
  button,
  cell,
  expectSynced,
  hostGame,
  link,
  openTab,
  startRound,
  tapScore,
} from "./support/rounds.ts";
import { test } from "./support/server.ts";

async function logIn(page: Page, email: string, password = PASSWORD) {
  await openTab(page, "Login");
  await page.getByLabel("Email").fill(email);
  await page.getByLabel("Password", { exact: true }).fill(password);
  await button(page, "Login").click();
}

async function confirmWithPassword(page: Page, opener: string, action: string) {
  await button(page, opener).click();
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await page.getByRole("dialog").getByRole("button", { name: action }).click();
}

const stored = (page: Page) => page.evaluate(() => JSON.stringify({ ...localStorage }));

test("an account, from sign-up through two-step login to deletion", async ({ browser }) => {
  const page = await newPhone(browser);
  const username = `Pat_${newShortId()}`;
  const email = `${username}@example.com`;
  await page.goto("/account");
  await openTab(page, "Sign Up");
  await page.getByLabel("Username").fill(username);
  await page.getByLabel("Email").fill(email);
  await button(page, "Sign Up").click();
  const password = page.getByLabel("Password", { exact: true });
  await expect(password).toHaveAccessibleDescription("Password must be at least 8 characters");
  await expect(password).toBeFocused();
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await button(page, "Sign Up").click();
  await expect(toastOn(page, "Account created!")).toBeVisible();
  await expect(page).toHaveURL("/profile-setup?next=%2Faccount");
  await expect(page.locator("code")).toHaveText(/^(\w{5}-){3}\w{5}$/);
  await page.getByLabel("Display name").fill("Pat");
  await button(page, "Complete Setup").click();

  await confirmWithPassword(page, "Turn on two-step login", "Continue");
  const key = (await page.locator("code").innerText()).replaceAll(" ", "");
  await page.getByLabel("6-digit code").fill(authenticatorCode(key));
  await button(page, "Turn On").click();
  const backupCode = await page.getByRole("dialog").getByRole("listitem").first().innerText();
  await button(page, "I Have Saved Them").click();

  const other = await newPhone(browser, { colorScheme: "dark" });
  await other.goto("/account");
  await logIn(other, email, "a wrong guess");
  await expect(other.getByRole("alert")).toHaveText("Login failed. Invalid email or password");
  await logIn(other, email);
  await button(other, "Use a backup code").click();
  await other.getByLabel("Backup code").fill(backupCode);
  await button(other, "Verify").click();
  await expect(toastOn(other, "Welcome back!")).toBeVisible();
  await expect(button(other, "Log out elsewhere")).toBeVisible();
  await button(other, "Log out elsewhere").click();
  await expect(toastOn(other, "Your other devices are logged out")).toBeVisible();
  await expect(toastOn(page, "You have been logged out")).toBeVisible();
  await expect(page).toHaveURL("/auth?next=%2Faccount");

  const download = other.waitForEvent("download");
  await confirmWithPassword(other, "Download my data", "Download");
  expect(JSON.parse(readFileSync(await (await download).path(), "utf8")).profile.username).toBe(username);
  await confirmWithPassword(other, "Delete my account", "Delete Forever");
  await expect(other.getByText("Your account has been deleted.")).toBeVisible();
  expect(await stored(other)).not.toContain(username);
});

test("a recovery code sets a new password, and the way back keeps a link's secret out of the query", async ({
  browser,
}) => {
  const owner = await newPhone(browser);
  const { email } = await signUp(owner, "Di");
  await owner.goto("/account");
  await confirmWithPassword(owner, "Renew recovery code", "Make a Code");
  const code = await owner.locator("code").innerText();

  const page = await newPhone(browser);
  await page.goto("/account#key=hush");
  await link(page, "Forgot your password?").click();
  await expect(page).toHaveURL("/reset-password?next=%2Faccount#key=hush");
  await button(page, "Use a recovery code").click();
  await page.getByLabel("Email").fill(email);
  await page.getByLabel("Recovery code").fill(code);
  await page.getByLabel("New password").fill("another good password");
  await button(page, "Set New Password").click();
  await expect(page.locator("code")).not.toHaveText(code);
  await link(page, "I Have Saved It").click();
  await logIn(page, email, "another good password");
  await expect(page).toHaveURL(/account#key=hush$/);
});

test("an invited guest logs in mid-round, and their unsent score still arrives", async ({ browser }) => {
  const [host, member, page] = await Promise.all([
    newGolfer(browser, "Al"),
    newGolfer(browser, "Bo"),
    newPhone(browser),
  ]);
  let signal = true;
  await page.routeWebSocket(/\/api\//, (socket) => (signal ? void socket.connectToServer() : socket.close()));
  await page.goto(`/join-game?code=${await hostGame(host.page)}`);
  await expect(page.getByLabel("Your Name")).toBeFocused();
  await page.keyboard.type("Pat");
  await button(page, "Continue as Guest").click();
  await button(page, "Join Game").click();
  await startRound(host.page, page);
  await expectSynced(page);
  const round = page.url();

  signal = false;
  await page.reload();
  await tapScore(page, "Pat", 5);
  await page.goto("/account");
  await button(page, "Logout").click();
  await expect(page.getByRole("dialog")).toContainText("Some scores are saved only on this phone");
  await link(page, "Create an Account First").click();
  await expect(button(page, "Sign Up")).toBeVisible();
  await logIn(page, member.email);
  await expect(page).toHaveURL("/");

  signal = true;
  await page.goto(round);
  await expectSynced(page);
  await openTab(host.page, "Scorecard");
  await expect(cell(host.page, "Pat", 1)).toHaveValue("5");

  expect(await stored(page)).toContain(member.id);
  await page.goto("/account");
  await button(page, "Logout").click();
  await expect(link(page, "Login")).toBeVisible();
  expect(await stored(page)).not.toMatch(new RegExp(`${member.id}|Pat`));
});

test("a printed reset link sets a new password, after a cancelled trip to Google", async ({
  browser,
  privateServer,
}) => {
  const server = await privateServer({ GOOGLE_CLIENT_ID: "client", GOOGLE_CLIENT_SECRET: "secret" });
  const { email } = await signUp(await newPhone(browser, { baseURL: server.url }), "Cy");
  const page = await newPhone(browser, { baseURL: server.url });
  // The browser goes straight to where Google would send it back.
  await page.route("**/sign-in/social", async (route) => {
    const response = await route.fetch(RESEND_IF_RESET);
    const asked = new URL((await response.json()).url).searchParams;
    await route.fulfill({
      response,
      json: { url: `${asked.get("redirect_uri")}?error=access_denied&state=${asked.get("state")}` },
    });
  });
  await page.goto("/host-game");
  await button(page, "Continue with Google").click();
  await expect(toastOn(page, "Login failed")).toContainText("It was cancelled.");
  await expect(page).toHaveURL("/auth?next=%2Fhost-game");

  await page.getByLabel("Email").fill(email);
  await link(page, "Forgot your password?").click();
  await button(page, "Send Reset Link").click();
  await expect(page.getByText("Ask whoever runs this site")).toBeVisible();
  await expect(page.getByRole("button", { name: /^Send It Again in \d+ s$/ })).toBeDisabled();
  const printed = /http\S+#token=\w+/;
  await expect.poll(server.log).toMatch(printed);
  await page.goto(printed.exec(server.log())[0]);
  await page.getByLabel("New password").fill("another good password");
  await button(page, "Set New Password").click();
  await logIn(page, email, "another good password");
  await expect(toastOn(page, "Welcome back!")).toBeVisible();
});
