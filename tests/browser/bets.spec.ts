import { expect, type Locator, type Page, test } from "@playwright/test";
import { coveredBy, newGolfer, newPhone, toastOn } from "./support/golfers.ts";
import {
  fillQuickRound,
  hostGame,
  joinGame,
  openTab,
  region,
  startRound,
  tapScore,
} from "./support/rounds.ts";

type Scope = Page | Locator;

const tap = (scope: Scope, name: string | RegExp) => scope.getByRole("button", { name, exact: true }).click();
const row = (scope: Scope, name: string) => scope.getByRole("group", { name, exact: true });
const unfold = (scope: Scope, name: string) => scope.locator("summary", { hasText: name }).first().click();

/** Opens Round Setup. `players` maps each name to a handicap, or to "". */
async function setUp(page: Page, game: string, players: Record<string, string>) {
  await page.goto("/quick-round");
  await fillQuickRound(page, players, game);
  await tap(page, "Presses and more bets");
  // Quick Round stays up meanwhile, with some of the same buttons.
  await expect(page.getByRole("heading", { name: "Round Setup" })).toBeVisible();
}

async function addBet(page: Page, game: string) {
  await tap(page, "Add a bet");
  await tap(page.getByRole("dialog"), game);
  await tap(page, "Add bet");
}

async function score(page: Page, scores: Record<string, number>) {
  for (const [name, strokes] of Object.entries(scores)) await tapScore(page, name, strokes);
}

async function expectDots(list: Locator, dots: Record<string, string>) {
  const rows = Object.entries(dots).map(
    ([name, amount]) => new RegExp(`${name}.*[^\\d]${amount.replace("+", "\\+")}$`),
  );
  await expect(list.getByRole("listitem")).toHaveText(rows);
}

test("a Wolf: a partner, a lone wolf, a forgotten pick, a push and a loss limit", async ({ browser }) => {
  const page = await newPhone(browser);
  await setUp(page, "wolf", { Al: "", Bo: "", Cy: "", Di: "" });
  await region(page, "Ready to Start").getByRole("slider", { name: "Dots per hole" }).fill("2");
  await tap(page, "Start Round");
  const wolf = region(page, "Wolf");

  // Al and Bo win 2 each from Cy and Di.
  await expect(wolf).toContainText("2 dots on this hole");
  await tap(row(wolf, "Al is the wolf"), "With Bo");
  await score(page, { Al: 4, Bo: 5, Cy: 5, Di: 5 });
  await expect(wolf).toContainText("Al and Bo win 2 dots!");
  await tap(page, "Next Hole");

  // Alone, Bo wins two stakes from each: +12.
  await expect(page.getByRole("button", { name: "Call it Wolf" })).toBeInViewport();
  await tap(page, "Call it Wolf");
  await tap(row(page.getByRole("dialog"), "Bo is the wolf"), "Lone wolf");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await score(page, { Al: 4, Bo: 3, Cy: 4, Di: 4 });
  await expect(wolf).toContainText("Bo wins 4 dots!");
  await tap(page, "Next Hole");

  // Cy's call is forgotten until the next tee. Blind, Cy loses three stakes to each: −18.
  await score(page, { Al: 4, Bo: 4, Cy: 5, Di: 4 });
  await tap(page, "Next Hole");
  await expect(wolf).toContainText("Hole 3 pays nothing until you say whom Cy picked.");
  await tap(row(wolf, "Cy is the wolf"), "Blind wolf");
  const al = page.getByRole("group", { name: "Al", exact: true });
  const places = () =>
    page
      .getByRole("group", { name: /^(Al|Bo|Cy|Di)$/ })
      .evaluateAll((rows: HTMLElement[]) => rows.map((each) => [each.ariaLabel, each.offsetTop]));
  const beforePick = await places();
  await tap(row(wolf, "Di is the wolf"), "With Al");
  await expect(al).toContainText("with Di");
  expect(await places()).toEqual(beforePick);
  await score(page, { Al: 4, Bo: 4, Cy: 4, Di: 4 });
  await expect(wolf).toContainText("Hole pushed!");

  // Al has 2 − 4 + 6, Bo 2 + 12 + 6, Cy −2 − 4 − 18 and Di −2 − 4 + 6.
  await tap(page, /Your dots: \+4/);
  const leaderboard = region(page, "Leaderboard");
  await expectDots(leaderboard, { Bo: "+20", Al: "+4", Di: "0", Cy: "−24" });

  // Cy is let off 4, which Bo and Al give up as 20 to 4: 3 and 1.
  await unfold(page, "Loss limit");
  await page.getByLabel("The most that anyone can lose").fill("20");
  await page.keyboard.press("Enter");
  await expect(toastOn(page, "Al set the loss limit to 20 dots")).toContainText("Cy +4, Al −1, Bo −3");
  await expectDots(leaderboard, { Bo: "+17", Al: "+3", Di: "0", Cy: "−20" });

  await tap(leaderboard, /Cy/);
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText([
    /^Hole 1: Al took Bo.*−2$/,
    /^Hole 2: Bo went alone.*−4$/,
    /^Hole 3: Cy went blind.*−18$/,
    /Cy is let off 4.*\+4$/,
  ]);
});

test("a Nassau with a press, skins and junk, corrected and put back", async ({ browser }) => {
  const page = await newPhone(browser);
  await setUp(page, "nassau", { Al: "", Bo: "" });
  const setup = region(page, "Bet Configuration");
  await expect(setup.getByRole("slider", { name: "Dots per bet" })).toHaveValue("5");
  await expect(setup).toContainText("Total Possible Dots 15");
  await setup.getByLabel("Match play").check();
  await setup.getByLabel("When called").check();
  await unfold(setup, "House rules");
  await expect(setup.getByLabel("When 2 down")).toBeVisible();
  await addBet(page, "Skins");
  await addBet(page, "Junk");
  await expect(page.getByText("Pars are missing")).toBeInViewport();
  for (const par of [4, 4, 3]) await tap(page, `Par ${par}`);
  await tap(page, "Count the rest as par 4");
  await expect(page.getByText("Pars are missing")).toHaveCount(0);
  await expect(region(page, "The bets")).toContainText(
    "Al against Bo, match play, 5-5-5, presses when called",
  );
  await tap(page, "Start Round");
  const play = async (Al: number, Bo: number) => {
    await score(page, { Al, Bo });
    await tap(page, "Next Hole");
  };

  await play(4, 5);
  await play(3, 4);
  await expect(page.getByRole("button", { name: /Front 9: 2 up.*Your dots: \+3/ })).toBeVisible();

  await tap(row(page, "Front 9"), "Press by Bo");
  await page.getByLabel("Stake, Front 9", { exact: true }).fill("10");
  await score(page, { Al: 3, Bo: 3 });
  await tap(row(page, "Greenie"), "Bo");
  await expect(region(page, "Skins")).toContainText("Hole pushed! Dots carry over to next hole.");
  await tap(page, "Next Hole");

  await expect(region(page, "Skins")).toContainText("+1 Carried Over");
  await openTab(page, "Bets");
  await expect(region(page, "Riding on hole 4").getByRole("button")).toHaveText([
    "Win it +2",
    "Halve it 0",
    "Lose it −2",
  ]);
  await openTab(page, "Hole");
  await score(page, { Al: 5, Bo: 4 });
  await expect(region(page, "Skins")).toContainText("Bo wins 2 dots!");
  await unfold(page, "More calls");
  await tap(row(page, "Sandy"), "Bo");
  await tap(page, "Next Hole");

  for (let hole = 5; hole <= 9; hole++) await play(4, 4);
  await play(4, 5);

  // Halving the 10th instead would cost Al the six skins won there.
  await tap(page, "Previous Hole");
  await score(page, { Al: 5 });
  const receipt = toastOn(page, "Al changed Al's score on hole 10 from 4 to 5");
  await expect(receipt).toContainText("Bo +6, Al −6");
  const setTextSize = (size: string) =>
    page.evaluate((size) => document.documentElement.style.setProperty("font-size", size), size);
  await setTextSize("200%");
  await expect.poll(() => coveredBy(receipt)).toEqual([]);
  await tap(receipt, "Read all of it");
  await expect(receipt.getByRole("button")).toHaveText(["Undo"]);
  await expect(receipt).toHaveAttribute("data-expanded", "false");
  await tap(receipt, "Undo");
  await setTextSize("");
  await expect(region(page, "Skins")).toContainText("Al wins 6 dots!");
  await tap(page, "Next Hole");

  for (let hole = 11; hole <= 17; hole++) await play(4, 4);
  await score(page, { Al: 4, Bo: 4 });
  await tap(page, "Finish Round");

  // Al wins the three bets at 5 and loses the press at 10, has 8 skins to 2, and a birdie to a greenie and a sandy.
  for (const bet of ["Nassau", "Skins", "Junk"]) await unfold(region(page, bet), bet);
  const players = (bet: string) => region(page, bet).getByRole("list", { name: "Players" });
  await expectDots(players("Nassau"), { Al: "+5", Bo: "−5" });
  await expectDots(players("Skins"), { Al: "+6", Bo: "−6" });
  await expectDots(players("Junk"), { Bo: "+1", Al: "−1" });
  await expect(region(page, "Who pays whom")).toContainText("Bo pays Al 10 dots");
  await tap(page, "Record Results");
  await expect(page.getByRole("link", { name: "Back to Home" })).toBeVisible();
  await expect(page.getByRole("button", { name: "Settled in cash" })).toHaveCount(0);
  await tap(region(page, "Nassau"), /^Front 9 press from 3/);
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText([
    /Bo beat Al 1 up.*Bo \+10 Al −10/,
  ]);
});

test("setup shows what the stroke cap costs, refuses a wrong bet, and leaves no rules behind", async ({
  browser,
}) => {
  const page = await newPhone(browser);
  await setUp(page, "nassau", { Al: "4", Bo: "26" });
  const bets = region(page, "The bets");
  await expect(bets).toContainText("Bo gets 22");
  await unfold(page, "Handicaps");
  await page.getByRole("switch", { name: "At most one stroke a hole" }).check();
  await expect(page.getByText("At most one stroke a hole costs Bo 4 strokes.")).toBeVisible();
  await expect(bets).toContainText("Bo gets 18");
  await tap(page, "Give every stroke");
  await expect(bets).toContainText("Bo gets 22");

  await tap(page, "Add a bet");
  await tap(page.getByRole("dialog"), "Wolf");
  await expect(page.getByRole("dialog")).toContainText("Wolf needs at least 3 players.");
  await tap(page, "Cancel");
  await addBet(page, "Skins");
  await expect(bets.getByRole("listitem").last()).toHaveText(/^Skins: .*Bo gets 22/);

  await page.getByLabel("Match play").check();
  await page.getByLabel("When called").check();
  await unfold(region(page, "Bet Configuration"), "Game");
  await tap(page, "Hammer");
  await expect(bets.getByRole("listitem")).toHaveText([/^Hammer: .*Bo gets 22/, /^Skins: /]);

  await setUp(page, "nassau", { Al: "", Bo: "" });
  await expect(bets).toContainText("total strokes, 5-5-5");
});

test("everyone gets a receipt for a correction and a changed bet, and can undo what is theirs to undo", async ({
  browser,
}) => {
  const [al, bo] = [await newGolfer(browser, "al"), await newGolfer(browser, "bo")];
  await joinGame(bo.page, await hostGame(al.page, "skins"));
  await startRound(al.page, bo.page);
  await score(al.page, { [al.name]: 4, [bo.name]: 6 });
  await expect(bo.page.getByRole("heading", { name: "Hole 2" })).toBeVisible();
  await tap(bo.page, "Previous Hole");
  await expect(region(bo.page, "Skins")).toContainText(`${al.name} wins 1 dot!`);

  await score(bo.page, { [bo.name]: 3 });
  const correction = `${bo.name} changed ${bo.name}'s score on hole 1 from 6 to 3`;
  await expect(toastOn(al.page, correction)).toContainText(`${bo.name} +2, ${al.name} −2`);

  await openTab(al.page, "Bets");
  await tap(al.page, "Change Skins");
  await al.page.getByRole("slider").fill("5");
  await tap(al.page, "Save bet");
  await expect(toastOn(bo.page, `${al.name} changed Skins`)).toContainText(`${bo.name} +4, ${al.name} −4`);

  await bo.page.reload();
  await tap(bo.page, "Round menu");
  await tap(bo.page, "Changes to the card");
  const receipts = bo.page.getByRole("dialog").getByRole("listitem");
  await expect(receipts).toContainText(["Stake: 1 dot per skin → 5 dots per skin.", correction]);
  await expect(receipts.first().getByRole("button", { name: "Undo" })).toHaveCount(0);
  await tap(receipts.last(), "Undo");
  await expect(receipts.first()).toContainText("from 3 to 6");
  await expectDots(region(al.page, "Leaderboard"), { [al.name]: "+5", [bo.name]: "−5" });
});

test("a forgotten box, a pick-up and a player who leaves are each asked about and explained", async ({
  browser,
}) => {
  const page = await newPhone(browser);
  await setUp(page, "nassau", { Al: "", Bo: "", Cy: "" });
  await addBet(page, "Best Ball");
  await tap(page, "Start Round");
  await score(page, { Al: 4, Cy: 5 });
  await tap(page, "Next Hole");
  const blanks = region(page, "Blank boxes");
  await expect(blanks).toContainText("Bo has no score on hole 1.");
  await tap(blanks, "Go to hole 1");
  await row(page, "Bo").getByRole("button", { name: /Other/ }).click();
  await tap(page, "Picked up");
  await expect(blanks).toHaveCount(0);
  await tap(row(page, "Most likely score for Bo on hole 1"), "7");

  await tap(page, "Next Hole");
  await score(page, { Al: 4, Bo: 4 });
  await tap(page, "Next Hole");
  await tap(blanks, "Cy left after 1");
  await page.goto(page.url().replace("/round?", "/round-summary?"));
  const happened = region(page, "What happened");
  await expect(happened).toContainText(
    /Bo picked up on hole 1.*Nassau: Counted as 7.*Cy left after hole 1.*no return/,
  );
  await tap(happened, "Let Cy off");
  await expect(happened).toContainText("Cy left after hole 1, and was let off.");

  await unfold(region(page, "Best Ball"), "Best Ball");
  await region(page, "Best Ball")
    .getByRole("button", { name: /^Match / })
    .click();
  await expect(page.getByRole("table", { name: "Hole by hole" })).toContainText("45Al & Bo: 1 up");
});
