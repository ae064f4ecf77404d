import { expect, test } from "@playwright/test";
import { newGolfer, newPhone, toastOn } from "./support/golfers.ts";
import {
  button,
  cell,
  expectSynced,
  fillQuickRound,
  link,
  openTab,
  quickRound,
  region,
  startRound,
  tapScore,
  typeCard,
  unfold,
} from "./support/rounds.ts";

const all = (score: number, holes = 18) => Array(holes).fill(score);

test("one phone keeps a team Nassau, from the catalogue to the ledger", async ({ browser }) => {
  const { page } = await newGolfer(browser, "Al", 40);
  await page.goto("/games");
  await region(page, "Nassau").getByRole("link", { name: "Play" }).click();
  await expect(button(page, "Next")).toBeDisabled();

  for (const name of ["Bo", " bo ", "Cy", "Di", "Ed"]) {
    await page.getByLabel("Player name").fill(name);
    await page.keyboard.press("Enter");
  }
  await expect(toastOn(page, "Already Added")).toContainText("This player is already in the game");
  await expect(toastOn(page, "Maximum Players")).toContainText("You can only add up to 4 players");
  await page.getByRole("switch", { name: "Team Game" }).click();
  await button(page, "Next").click();

  for (const [name, team] of [
    ["Al", 1],
    ["Cy", 1],
    ["Bo", 2],
    ["Di", 2],
  ]) {
    await button(page, name).click();
    await button(page, `Move to Team ${team}`).click();
  }
  await expect(page.getByRole("switch", { name: "Handicap Adjusted" })).toHaveCount(0);
  for (const [name, handicap] of [
    ["Bo", "6"],
    ["Cy", "4,0"],
    ["Di", "4"],
  ])
    await page.getByLabel(`${name}'s handicap`).fill(handicap);
  await expect(page.getByRole("switch", { name: "Handicap Adjusted" })).toBeChecked();
  await page.reload();
  await button(page, "Next").click();

  await page.getByRole("slider", { name: "Dots per bet" }).fill("7");
  await expect(region(page, "The bets")).toContainText(
    "Al and Cy against Bo and Di, total strokes, 7-7-7; Bo gets 2",
  );
  await startRound(page);

  // Bo's strokes fall on 1 and 10. His net 4 halves both holes, so Cy's one birdie decides the front and the overall.
  await tapScore(page, "Al", 4);
  await page.getByLabel("Bo's drinks").fill("2");
  await typeCard(page, {
    Al: all(4, 9),
    Bo: [5, ...all(4, 8)],
    Cy: [5, 3, ...all(5, 7)],
    Di: all(6, 9),
  });
  await button(page, "Continue to Back 9 →").click();
  await cell(page, "Al", 10).click();
  for (let hole = 10; hole <= 18; hole++) {
    for (const score of [4, hole === 10 ? 5 : 4, 12, hole === 18 ? "x" : 6])
      await page.keyboard.type(`${score}\n`);
  }
  await expect(cell(page, "Cy", 18)).toHaveValue("12");
  await expect(cell(page, "Di", 18)).toHaveValue("X");
  await link(page, "View Final Summary").click();

  await expect(page.getByRole("heading", { name: "Nassau Complete" })).toBeVisible();
  await expect(region(page, "Champion")).toContainText("Al and Cy14 dots each");
  await expect(region(page, "Front 9")).toContainText("+7 dots");
  await expect(region(page, "Back 9")).toContainText("Push - No winner");
  await expect(region(page, "Overall 18")).toContainText("Al and Cy");
  await unfold(page, "The card");
  await expect(
    page.getByRole("table", { name: "Totals" }).getByRole("row", { name: /^Bo/ }).getByRole("cell"),
  ).toHaveText(["37", "37", "74", "+2", "72", "2"]);

  await button(page, "Record Results").click();
  await expect(toastOn(page, "Results Recorded! 🎉")).toContainText("Game results have been saved");
  await link(page, "Back to Home").click();
  await expect(page.getByRole("link", { name: "Al 14 dots" })).toBeVisible();
});

test("a round from the 10th keeps its place and its scores through a reload", async ({ browser }) => {
  const { page } = await newGolfer(browser, "Al");
  await page.goto("/new-round");
  await button(page, "Manual").click();
  for (const name of ["Bo", "Cy"]) {
    await page.getByLabel("Player name").fill(name);
    await button(page, "Add").click();
  }
  await expect(button(page, "Next")).toBeDisabled();
  await page.getByRole("radio", { name: /^Nassau/ }).check();
  await button(page, "Next").click();
  await expect(page.getByRole("heading", { name: "Player Setup" })).toBeVisible();
  await button(page, "Next").click();
  await page.getByLabel("Starting on").selectOption("10");
  await startRound(page);

  for (const score of [5, 3]) {
    for (const name of ["Bo", "Cy"]) await tapScore(page, name, score);
    await button(page, "Next Hole").click();
  }
  await page.reload();
  await expect(page.getByRole("heading", { name: "Hole 12 / 18" })).toBeVisible();
  await openTab(page, "Scorecard");
  await expect(cell(page, "Bo", 10)).toHaveValue("5");
  await expect(cell(page, "Bo", 11)).toHaveValue("3");
  await cell(page, "Bo", 10).click();
  await page.keyboard.type("16");
  await expect(page.getByRole("row").filter({ has: cell(page, "Bo", 10) })).toContainText("Invalid score");
  await expect(cell(page, "Bo", 10)).toHaveValue("5");
  await cell(page, "Bo", 10).fill("4");
  await openTab(page, "Front 9");
  await expect(cell(page, "Bo", 1)).toHaveValue("");
  await openTab(page, "Hole");
  await expect(page.getByRole("heading", { name: "Hole 12 / 18" })).toBeVisible();

  await link(page, "Home").click();
  await page.getByRole("link", { name: /In progress · hole 12/ }).click();
  await expect(page.getByRole("heading", { name: "Hole 12 / 18" })).toBeVisible();
});

test("a half-typed score is kept when the page goes", async ({ browser }) => {
  const page = await newPhone(browser);
  await quickRound(page, { Al: "", Bo: "" });
  await openTab(page, "Scorecard");
  await cell(page, "Bo", 3).fill("1");
  await page.reload();
  await openTab(page, "Scorecard");
  await expect(cell(page, "Bo", 3)).toHaveValue("1");
});

test("a score that is put right before the next frame is no dispute with oneself", async ({ browser }) => {
  const page = await newPhone(browser);
  await quickRound(page, { Al: "", Bo: "" });
  await expectSynced(page);
  await openTab(page, "Scorecard");
  await expect(cell(page, "Bo", 3)).toBeVisible();
  await page.evaluate(() => {
    window.requestAnimationFrame = () => 0;
  });
  for (const score of ["5", "4"]) {
    await cell(page, "Bo", 3).fill(score);
    await expect(cell(page, "Bo", 3)).toHaveValue(score);
  }
  await page.reload();
  await openTab(page, "Scorecard");
  await expect(cell(page, "Bo", 3)).toHaveValue("4");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("every wrong turn offers a way on", async ({ browser }) => {
  const page = await newPhone(browser);
  await page.goto("/nineteenth-hole");
  await expect(page.getByText("Oops! Page not found")).toBeVisible();
  await page.goto("/round");
  await expect(page.getByText("Game Not Found")).toBeVisible();
  await link(page, "Back to Games").click();

  await button(page, "Filter").click();
  await page.getByLabel("1 Player").check();
  await expect(region(page, "Stroke Play")).toBeVisible();
  await expect(region(page, "Nassau")).toHaveCount(0);
  await page.getByLabel("Team 2x2").check();
  await page.keyboard.press("Escape");
  await region(page, "Nassau").getByRole("link", { name: "Host Game" }).click();
  await expect(region(page, "Host with just a name")).toBeVisible();
  await expect(page).toHaveURL(/\/auth\?next=/);

  const golfer = await newGolfer(browser, "Al");
  await golfer.page.goto("/join-game");
  await button(golfer.page, "Join Game").click();
  await expect(golfer.page.getByLabel("Game Code")).toHaveAccessibleDescription(/Missing Info/);
  await golfer.page.getByLabel("Game Code").fill("https://dotcard.example/join-game?code=k7m2qx");
  await expect(golfer.page.getByLabel("Game Code")).toHaveValue("K7M2QX");
  await button(golfer.page, "Join Game").click();
  await expect(golfer.page.getByLabel("Game Code")).toHaveAccessibleDescription(
    "Game Not Found. Invalid game code",
  );
});

test("a round played alone has no stake, and a thumb can end it early", async ({ browser }) => {
  const page = await newPhone(browser);
  await page.goto("/quick-round");
  await fillQuickRound(page, { Al: "" }, "stroke-play");
  await expect(page.getByLabel("Play for")).toHaveCount(0);
  await startRound(page);
  await tapScore(page, "Al", 4);
  await openTab(page, "Rules");
  await expect(region(page, "Stroke Play")).toContainText("Al, for the score");
  await expect(region(page, "Stroke Play")).not.toContainText(/stake|pays/i);

  await button(page, "Round menu").click();
  await button(page, "Finish here").click();
  await button(page, "Record Results").tap();
  const confirm = page.getByRole("dialog").getByRole("button", { name: "Record Results" });
  // A tap that comes too soon is taken for the second half of a double tap.
  await expect(async () => {
    if (await confirm.isVisible()) await confirm.tap({ timeout: 1000 });
    await expect(link(page, "Back to Home")).toBeVisible({ timeout: 500 });
  }).toPass({ timeout: 20_000 });
});
