import { readFile } from "node:fs/promises";
import { expect, test } from "@playwright/test";
import { expectAccessible } from "./support/accessibility.ts";
import { newGolfer, RESEND_IF_RESET, toastOn } from "./support/golfers.ts";

const HOLES = Array.from({ length: 18 }, (_, at) => `H${at + 1}`).join(";");
const scores = (first: number) => [first, ...Array(17).fill(5)].join(";");
const SHEET = [
  "Saturday golf",
  `Date;Wo;Player;Phone;${HOLES}`,
  `3/9/25;Elm Park;Alan;555-0100;${scores(5)}`,
  `3/9/25;Elm Park;Bo;555-0101;${scores(9)}`,
  `4/9/25;Elm Park;Alan;555-0100;${scores(4)}`,
  `5/9/25;Elm Park;ALAN;555-0100;${scores(3)}`,
  "6/9/25;Elm Park;Alan;555-0100",
].join("\r\n");

const press = (page, name: string | RegExp) => page.getByRole("button", { name }).click();
const choose = (page, buffer: Buffer) =>
  page.getByLabel("Choose a file").setInputFiles({ name: "scores.csv", mimeType: "text/csv", buffer });

test("a sheet becomes a history with an index, and its export adds nothing", async ({ browser }) => {
  const { page } = await newGolfer(browser, "Al", 120, { timezoneId: "Pacific/Honolulu" });
  await page.goto("/history");
  await page.getByRole("link", { name: "Import rounds" }).click();
  await choose(page, Buffer.from("%PDF-1.7"));
  await expect(page.getByText("is a PDF")).toBeVisible();
  await press(page, "Choose another file");

  await choose(page, Buffer.from(SHEET));
  await page.getByLabel("Which player are you?").selectOption({ label: "Alan (3 rounds)" });
  await expect(page.getByRole("button", { name: "Say how to read the dates" })).toBeDisabled();
  await press(page, "September 3, 2025");
  await expect(page.getByText("Row 7 (Alan, 2025-09-06): Skipped: it has no scores.")).toBeVisible();
  await page.getByText("Fix the columns").click();
  await page.getByLabel("Wo", { exact: true }).selectOption("Course");
  await page.getByText("Add ratings for my index").click();
  await page.getByRole("group", { name: "Elm Park" }).getByLabel("Course rating").fill("70,1");
  await page.getByLabel("Slope").fill("124");
  await page.getByLabel("Pars, in order").fill("444444444");
  await expectAccessible(page);

  // The first reply is lost on its way back.
  await page.route(/history\/imports\?/, (route) => route.fetch(RESEND_IF_RESET).then(() => route.abort()), {
    times: 1,
  });
  const sending = page.waitForRequest(/history\/imports\?/);
  await press(page, "Import 3 rounds");
  expect((await sending).postData()).not.toMatch(/555-01|Bo|Alan|"strokes":9/);
  await expect(page.getByText("3 rounds imported")).toBeVisible();
  await page.getByRole("link", { name: "See my history" }).click();
  const rounds = page.getByRole("list", { name: "My rounds" }).getByRole("listitem");
  await expect(rounds).toHaveText([/88\+16Elm ParkSep 5.*Differential 16.3/, /Sep 4.*17.2/, /Sep 3.*18.1/]);

  await page.getByRole("tab", { name: "Handicap" }).click();
  await expect(page.getByText("Your profile says 12.0")).toBeVisible();
  await expect(page.getByRole("listitem").filter({ has: page.getByLabel("Counts") })).toHaveText([/16.3/]);
  await expect(page.getByLabel("Working")).toHaveText(/16.3.*only 3 scores−2.0Index14.3/);
  await expectAccessible(page);
  await press(page, "Use 14.3 as my handicap");
  await expect(page.getByText("This is the handicap on your profile.")).toBeVisible();

  await page.getByRole("tab", { name: "Scoring" }).click();
  await page.getByRole("slider", { name: "Score by round" }).press("Home");
  await expect(page.getByRole("figure")).toContainText("Sep 3, 2025: 90");

  await page.getByRole("tab", { name: "Rounds" }).click();
  await rounds.first().click();
  await expect(page.getByRole("row", { name: "Score 3 5 5 5 5 5 5 5 5 43" })).toBeVisible();
  await press(page, "Edit or rate");
  await press(page, /^Score of hole 2:/);
  await press(page, /^Score 4$/);
  await expectAccessible(page);
  await press(page, "Save");
  await expect(page.getByRole("row", { name: "Score 3 4 5 5 5 5 5 5 5 42" })).toBeVisible();
  await press(page, "Remove from my history");
  await expect(rounds).toHaveCount(2);
  await toastOn(page, "Round removed").getByRole("button", { name: "Undo" }).click();
  await expect(rounds).toHaveCount(3);

  await press(page, "Export");
  const download = page.waitForEvent("download");
  await press(page, /CSV/);
  const exported = await readFile(await (await download).path());
  await page.goto("/import");
  await choose(page, exported);
  await press(page, "Import 3 rounds");
  await expect(page.getByText("3 rounds were already in your history.")).toBeVisible();

  await press(page, "Import another file");
  await choose(page, Buffer.from(SHEET));
  await page.getByLabel("Which player are you?").selectOption({ label: "Alan (3 rounds)" });
  await press(page, "March 9, 2025");
  await expect(page.getByText("Updates the date (was Sep 3, 2025)")).toBeVisible();

  await page.goto("/history");
  await expect(rounds).toHaveCount(3);
  await page.route("**/api/**", (route) => route.abort());
  await page.reload();
  await page.getByLabel("Search my rounds").fill("elm 89");
  await expect(rounds).toHaveText([/Sep 4/]);
  await expect(page.getByText("can't be reached")).toBeVisible();
  await page.unrouteAll();

  await page.getByRole("link", { name: "See or remove your imports" }).click();
  await press(page, "Remove scores.csv");
  await page.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
  await expect(page.getByRole("button", { name: "Remove scores.csv" })).toHaveCount(0);
});
