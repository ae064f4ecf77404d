import { expect, test } from "@playwright/test";
import { newGolfer, newPhone } from "./support/golfers.ts";
import {
  button,
  expectSynced,
  fillQuickRound,
  hostGame,
  link,
  region,
  tapScore,
  typeCard,
} from "./support/rounds.ts";
import { countTaps } from "./support/taps.ts";

const onHole = (page, hole) => expect(page.getByRole("heading", { name: `Hole ${hole} / 18` })).toBeVisible();

test("a first visit is quicker than a pencil, and a second quicker still", async ({ browser }) => {
  const page = await newPhone(browser, { fetchAhead: true });
  const tapsFor = await countTaps(page);
  await page.goto("/", { waitUntil: "networkidle" });
  await page.waitForFunction(() => {
    const ahead = document.querySelector("meta[name=scoring-files]").content.split(" ");
    const arrived = (file) => performance.getEntriesByName(location.origin + file).length > 0;
    return ahead.some((file) => file.includes("/summary-page-")) && ahead.every(arrived);
  });
  await page.context().setOffline(true);

  const toTheFirstTee = await tapsFor(async () => {
    await link(page, "Quick Round").click();
    await fillQuickRound(page, { Al: "4", Bo: "12", Cy: "7", Di: "10" });
    await page.getByRole("switch", { name: "Team Game" }).click();
    await expect(
      page.getByText(
        "Al and Bo against Cy and Di, total strokes, 5-5-5; Bo gets 8, Cy gets 3 and Di gets 6.",
      ),
    ).toBeVisible();
    await button(page, "Start Round").click();
    await onHole(page, 1);
  });
  expect(toTheFirstTee).toBe(3);

  const aHole = await tapsFor(async () => {
    for (const [name, score] of Object.entries({ Al: 3, Bo: 4, Cy: 5, Di: 6 }))
      await tapScore(page, name, score);
    await button(page, "Next Hole").click();
    await onHole(page, 2);
  });
  expect(aHole).toBe(5);

  const pars = [null, ...Array(17).fill(4)];
  await typeCard(page, { Al: pars, Bo: pars, Cy: pars, Di: pars });
  const toThePayout = await tapsFor(async () => {
    await link(page, "View Final Summary").click();
    await expect(region(page, "Who pays whom")).toContainText("Cy pays Al");
  });
  expect(toThePayout).toBe(1);

  await button(page, "Record Results").click();
  await page.context().setOffline(false);
  await link(page, "Back to Home").click();
  await expect(page.getByRole("link", { name: "Al 15 dots" })).toBeVisible();

  const again = await tapsFor(async () => {
    await button(page, "Same as last time").click();
    await expect(region(page, "The bets")).toContainText(
      "Al and Bo against Cy and Di, total strokes, 5-5-5; Bo gets 8",
    );
    await button(page, "Start Round").click();
    await onHole(page, 1);
  });
  expect(again).toBe(2);
  await expectSynced(page);
});

test("a guest gets from the invitation to the lobby with a name and two taps", async ({ browser }) => {
  const code = await hostGame((await newGolfer(browser, "Ana")).page);
  const page = await newPhone(browser);
  const tapsFor = await countTaps(page);
  const taps = await tapsFor(async () => {
    await page.goto(`/join-game?code=${code}`);
    await page.getByLabel("Your Name").fill("Pat");
    await button(page, "Continue as Guest").click();
    await button(page, "Join Game").click();
    await expect(region(page, "Players")).toContainText("Pat (You)");
  });
  expect(taps).toBe(2);
});
