import { expect, test } from "@playwright/test";
import { coveredBy, newGolfer, newPhone, toastOn } from "./support/golfers.ts";
import { button, fillQuickRound, hostGame, link, region, startRound, tapScore } from "./support/rounds.ts";

const bar = (page) => page.getByRole("navigation", { name: "Main" });

test("a visitor plays a game from the catalogue, off the tenth, and deletes it from Home", async ({
  browser,
}) => {
  const page = await newPhone(browser);
  await page.goto("/host-game");
  await expect(page.getByText("Authentication Required. Please log in to host a game")).toBeVisible();
  await page.goto("/new-round");
  await expect(page).toHaveURL("/quick-round");
  await link(page, "Back").click();
  await bar(page).getByRole("link", { name: "Play" }).click();
  await region(page, "Skins").getByRole("link", { name: "Play" }).click();
  await fillQuickRound(page, { Al: "", Bo: "" });
  await page
    .getByRole("button", { name: /Dots per skin/ })
    .last()
    .click();
  await page.getByLabel("Play for").selectOption("USD");
  await expect(page.getByLabel("Stake per skin")).toHaveValue("2");
  await page.getByLabel("Stake per skin").fill("two");
  await expect(page.getByLabel("Stake per skin")).toHaveAccessibleDescription(/"two" cannot be used/);
  await page.getByLabel("Stake per skin").fill("2");
  await page.getByLabel("First hole").selectOption("10");
  await startRound(page);
  await expect(page.getByRole("heading", { name: /^Hole 10/ })).toBeVisible();
  await expect(bar(page)).toHaveCount(0);
  await tapScore(page, "Al", 4);
  const topOfScores = () =>
    page
      .getByRole("group", { name: "Al", exact: true })
      .evaluate((row) => row.getBoundingClientRect().top + scrollY);
  const top = await topOfScores();
  await button(page, "Next Hole").click();
  await expect(region(page, "Blank boxes")).toContainText("Bo has no score on hole 10.");
  expect(await topOfScores()).toBe(top);

  await link(page, "Home").click();
  await button(page, "Delete Skins").click();
  await expect(page.getByRole("dialog")).toContainText("Its scores will be deleted.");
  await button(page, "Call it off").click();
  await expect(region(page, "Rounds in progress")).toHaveCount(0);
  await expect(toastOn(page, "The round is off")).toBeVisible();
  // On Home too it lies over the title, wherever the page is scrolled to.
  await page.evaluate(() => scrollTo(0, 150));
  const [over, title] = [
    await toastOn(page, "The round is off").boundingBox(),
    await page.locator("h1").boundingBox(),
  ];
  expect(title.y).toBeGreaterThanOrEqual(0);
  expect(over.x + over.width).toBeLessThanOrEqual(Math.ceil(title.x + title.width));
  await toastOn(page, "The round is off").getByRole("button", { name: "Undo" }).click();
  await expect(page.getByRole("heading", { name: /^Hole 10/ })).toBeVisible();
});

test("an invitation says who and what, and a name that the host has typed is a question", async ({
  browser,
}) => {
  const { page: ana } = await newGolfer(browser, "Ana", null, { viewport: { width: 320, height: 640 } });
  const code = await hostGame(ana);
  await expect.poll(() => coveredBy(toastOn(ana, "Game Created!"))).toEqual([]);
  const fold = ana.getByText("Add a player without a phone");
  await fold.evaluate((title) => title.closest("summary").scrollIntoView({ block: "end" }));
  await fold.click();
  const [field, footer] = [ana.getByLabel("Player name"), ana.getByRole("contentinfo")];
  await expect
    .poll(async () => (await field.boundingBox()).y + 44 - (await footer.boundingBox()).y)
    .toBeLessThan(0);
  await ana.getByLabel("Player name").fill("Bo");
  await ana.keyboard.press("Enter");

  const bo = await newPhone(browser);
  await bo.goto(`/join-game?code=${code}`);
  await expect(region(bo, "Invitation")).toContainText("Ana invited you to Nassau");
  await bo.getByLabel("Your Name").fill("Bo");
  await button(bo, "Continue as Guest").click();
  await button(bo, "Join Game").click();
  await expect(bo.getByRole("dialog")).toContainText("Are you Bo?");
  await expect(bo.locator("[aria-invalid], [data-sonner-toast]")).toHaveCount(0);
  await button(bo, "That's me").click();
  await expect(button(ana, "Let them in")).toBeVisible();
});

for (const hasWorkers of [false, true]) {
  test(`with no cache, and service workers ${hasWorkers ? "refused" : "missing"}, signal is lost on Home`, async ({
    browser,
  }) => {
    const page = await newPhone(browser);
    // A route turns the browser's cache off.
    await page.route("**/nothing", (route) => route.abort());
    if (!hasWorkers) await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
    await page.goto("/", { waitUntil: "networkidle" });
    await page.context().setOffline(true);
    await link(page, "Quick Round").click();
    if (hasWorkers) {
      await button(page, "Try again").click();
      await expect(page.getByText("There is still no signal.")).toBeVisible();
      await page.context().setOffline(false);
      await button(page, "Try again").click();
    }
    await fillQuickRound(page, { Al: "", Bo: "" });
    await startRound(page);
    await tapScore(page, "Al", 4);
  });
}
