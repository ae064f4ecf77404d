import { expect } from "@playwright/test";
import { call, newGolfer } from "./support/golfers.ts";
import {
  cell,
  expectSynced,
  hostGame,
  joinGame,
  link,
  openTab,
  quickRound,
  startRound,
  typeCard,
} from "./support/rounds.ts";
import { test } from "./support/server.ts";

test("after kill -9 every acknowledged score is there, and open pages catch up", async ({
  browser,
  privateServer,
}) => {
  const server = await privateServer();
  const ana = await newGolfer(browser, "Ana", null, { baseURL: server.url });
  const ben = await newGolfer(browser, "Ben", null, { baseURL: server.url });
  await joinGame(ben.page, await hostGame(ana.page));
  await startRound(ana.page, ben.page);
  await typeCard(ana.page, { [ana.name]: [4, 5, 3], [ben.name]: [6, 4, 7] });
  await expectSynced(ana.page);

  await server.kill();
  await openTab(ben.page, "Scorecard");
  await cell(ana.page, ana.name, 4).fill("2");
  await cell(ben.page, ben.name, 4).fill("8");
  await expect(ben.page.getByText("saved on this phone")).toBeVisible();
  await server.restart();

  await expect(cell(ana.page, ben.name, 4)).toHaveValue("8");
  await expect(cell(ben.page, ana.name, 4)).toHaveValue("2");

  // From the room itself, since each phone has a copy of its own.
  const id = new URL(ana.page.url()).searchParams.get("round");
  const { cells } = await call(ana.page, "GET", `/api/rounds/${id}`);
  const cardOf = (name) => {
    const seat = Object.keys(cells)
      .find((key) => cells[key].name === name)
      .replace("seat/", "");
    return [1, 2, 3, 4].map((hole) => cells[`score/${seat}/${hole}`]);
  };
  expect([cardOf(ana.name), cardOf(ben.name)]).toEqual([
    [4, 5, 3, 2],
    [6, 4, 7, 8],
  ]);
});

test("a screen that crashes shows the way back, and loses no score", async ({ browser }) => {
  const { page } = await newGolfer(browser, "Al");
  await page.route("**/api/rounds/*", (route) => route.abort());
  await quickRound(page, { Al: "", Bo: "" });
  await typeCard(page, { Al: [4] });
  await expect(page.getByText("saved on this phone")).toBeVisible();
  const round = page.url();

  await page.route("**/api/account", (route) => route.fulfill({ json: {} }));
  await page.goto("/account");
  await expect(page.getByText("This screen couldn't be shown")).toBeVisible();
  await page.getByLabel("Home", { exact: true }).click();
  await expect(link(page, "Quick Round")).toBeVisible();

  await page.unrouteAll();
  await page.goto(round);
  await expectSynced(page);
  await openTab(page, "Scorecard");
  await expect(cell(page, "Al", 1)).toHaveValue("4");
});
