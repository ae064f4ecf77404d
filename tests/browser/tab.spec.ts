import { expect, test } from "@playwright/test";
import { expectAccessible } from "./support/accessibility.ts";
import { newGolfer, newPhone, toastOn } from "./support/golfers.ts";
import {
  button,
  fillQuickRound,
  link,
  quickRound,
  region,
  startRound,
  tapScore,
  unfold,
} from "./support/rounds.ts";

async function endRound(page) {
  await page.goto(page.url().replace("/round?", "/round-summary?"));
  await button(page, "Record Results").click();
  const goAhead = page.getByRole("dialog").getByRole("button").last();
  // The second half of a double tap must not answer the warning.
  await goAhead.dispatchEvent("click", { detail: 2 });
  await expect(goAhead).toBeVisible();
  await goAhead.click();
  await expect(link(page, "Back to Home")).toBeVisible();
}

test("a bet for money goes on the tab, where a name claims it and pays", async ({ browser }) => {
  const { page, name } = await newGolfer(browser, "Al");
  await page.goto("/quick-round");
  await fillQuickRound(page, { [name]: "", Pat: "", Kim: "" }, "skins");
  await page.getByLabel("Play for").selectOption("USD");
  await page.getByLabel("Stake per skin").fill("1.234");
  await page.keyboard.press("Tab");
  await page
    .getByRole("dialog", { name: 'How much is "1.234"?' })
    .getByRole("button", { name: "$1.23", exact: true })
    .click();
  await page.getByLabel("Stake per skin").fill("2,50");
  await startRound(page);
  for (const [player, score] of [
    [name, 3],
    ["Pat", 4],
    ["Kim", 5],
  ])
    await tapScore(page, player, score);
  await expect(page.getByText("You: +$5")).toBeVisible();
  await endRound(page);
  await expect(region(page, "Who pays whom")).toContainText(`Pat pays ${name} $2.50`);
  await unfold(page, "Final Standings");
  await expect(region(page, "Final Standings").getByRole("listitem")).toHaveCount(3);
  await expect(page.getByRole("main")).not.toContainText(/dots?\b/);
  await button(page, "Settled in cash").click();
  await expect(region(page, "Who pays whom")).toContainText("Nobody owes anything");
  await button(page, "Undo").click();

  await link(page, "See the tab").click();
  await expect(region(page, "In all")).toContainText("You are owed $5");
  await page.getByText("How you get paid").click();
  await page.getByLabel("Venmo username").fill("@al-golf");
  await button(page, "Save").click();
  await button(page, "Mark paid: Kim pays you").click();
  await region(page, "People").getByRole("button", { name: /^Pat/ }).click();
  await page.getByRole("dialog").getByRole("link").click();
  await expect(region(page, "Who pays whom")).toBeVisible();
  await link(page, "Back").click();
  await button(page, "Details").click();
  await page.getByText("Other spellings").click();
  await page.getByLabel("The same person as").selectOption("Kim");
  await button(page, "Merge").click();
  await expect(toastOn(page, "Kim and Pat played in the same round")).toBeVisible();
  await button(page, "Make a link").click();
  const claim = await page.getByLabel("Their link").inputValue();

  const second = await newPhone(browser);
  await second.goto(claim);
  await expect(region(second, "Are you Pat?")).toContainText(`${name} keeps score`);
  await expect(link(second, "Log in or sign up")).toBeVisible();

  // Al's other phone, which has never seen the round.
  await second.context().addCookies(await page.context().cookies());
  await second.goto("/");
  await button(second, "Same as last time").click();
  for (const name of ["Add a bet", "Gross pot", "Add bet", "Everyone has paid"])
    await button(second, name).click();
  await expect(region(second, "Buy-ins")).toContainText(/2 of 2 paid in.*Pat paid in.*Kim paid in/);

  const pat = await newGolfer(browser, "Patricia", null, { colorScheme: "dark" });
  await pat.page.goto(claim);
  await expect(region(pat.page, "Are you Pat?")).toContainText(`${name} keeps score`);
  await expect(region(pat.page, "In all")).toContainText("You owe $2.50");
  await expectAccessible(pat.page);
  await button(pat.page, "That's me").click();
  await expect(link(pat.page, "Venmo")).toHaveAttribute(
    "href",
    "https://venmo.com/al-golf?txn=pay&amount=2.50&note=Golf",
  );
  await button(pat.page, `Mark paid: You pay ${name}`).click();
  await expect(region(pat.page, "In all")).toContainText("You are all square");

  await page.goto("/tab");
  await region(page, "People").getByRole("button", { name: pat.name }).click();
  await button(page, "Dispute").click();
  await page.getByLabel("What is wrong with it?").fill("It never came");
  await button(page, "Dispute").click();
  await expect(region(pat.page, "News on your tab")).toContainText("It never came");
  await expect(page.getByRole("dialog")).toContainText(`${pat.name} owes you $2.50`);
});

test("a result that cannot reach the server is said to be saved, not to have failed", async ({ browser }) => {
  const { page, name } = await newGolfer(browser, "Al");
  await page.routeWebSocket(/socket/, (socket) => socket.close());
  await quickRound(page, { [name]: "", Pat: "" });
  await endRound(page);
  await expect(
    page.getByText("Saved on this phone. It will be recorded when there is signal."),
  ).toBeVisible();
  await expect(toastOn(page, "Failed to record results")).toHaveCount(0);
});
