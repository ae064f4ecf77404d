import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, type Page, test } from "@playwright/test";
import { startServer } from "../../scripts/lib/server.mjs";
import { aCourse, PARS, RATINGS } from "../support/courses.ts";
import { aListing, startOpenGolf } from "../support/open-golf.ts";
import { expectAccessible } from "./support/accessibility.ts";
import { call, newGolfer, newPhone } from "./support/golfers.ts";
import {
  button,
  cell,
  fillQuickRound,
  hostGame,
  joinGame,
  link,
  openTab,
  region,
  startRound,
  typeCard,
} from "./support/rounds.ts";

const NINE = PARS.slice(0, 9).join(" ");
const COURSES = `name,city,state,lat,lon,pars,stroke_index
Château Meadows Golf Club,Stowe,VT,44.87,-72.69,${PARS.join(" ")},${RATINGS.join(" ")}
Three Nines Red,Barre,VT,44.20,-72.50,${NINE},3 9 1 5 7 8 2 6 4
Three Nines White,Barre,VT,44.25,-72.50,3 3 3 4 4 4 5 5 5,2 4 6 8 10 12 14 16 18`;

let folder: string;
let server: Awaited<ReturnType<typeof startServer>>;
let openGolf: Awaited<ReturnType<typeof startOpenGolf>>;
let options: { baseURL: string };

// A server of their own, started as `npm start` starts it: these tests import into its data folder, and give it an OpenGolfAPI.
test.beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), "dotcard-courses-"));
  const data = join(folder, "data");
  openGolf = await startOpenGolf([aListing("a1", "Sawgrass Valley")]);
  server = await startServer({ data, vars: { COURSE_API_URL: openGolf.url }, sweeps: true, quiet: true });
  options = { baseURL: server.url };
  writeFileSync(join(folder, "courses.csv"), COURSES);
  execFileSync(process.execPath, ["scripts/import-courses.mjs", join(folder, "courses.csv")], {
    env: { ...process.env, DOTCARD_DATA: data },
  });
});

test.afterEach(({ browser }) => Promise.all(browser.contexts().map((context) => context.close())));

test.afterAll(async () => {
  await server?.kill();
  openGolf?.close();
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});

test("the server runs the daily job as it starts", () =>
  expect.poll(() => server.output()).toContain("Removed 0 abandoned guests"));

const tap = (page: Page, name: RegExp) => page.getByRole("button", { name }).click();
const search = (page: Page, text: string) => page.getByLabel("Search courses").fill(text);
const rowsOf = (page: Page, title: string) => page.getByRole("row", { name: new RegExp(`^${title} `) });

async function setUp(page: Page, players: Record<string, string>) {
  await page.goto("/quick-round");
  await fillQuickRound(page, players);
  await tap(page, /^Presses and more/);
  await tap(page, /^Choose a course/);
}

test("an imported course, a net game from two tees, and the differential in the history", async ({
  browser,
}) => {
  const { page } = await newGolfer(browser, "Al", 118, options);
  await setUp(page, { Al: "11.8", Bo: "20" });
  await search(page, "meadows chateau");
  await tap(page, /^Château Meadows/);
  await button(page, "Add rating and slope").click();
  await button(page, "Add a tee").click();
  for (const [at, tee] of [
    ["Blue", "71.2", "130"],
    ["Gold", "68,3", "122"],
  ].entries()) {
    for (const [field, label] of ["Name", "Rating", "Slope"].entries()) {
      await page.getByLabel(`${label} of tee ${at + 1}`).fill(tee[field]);
    }
  }
  await button(page, "Use this card").click();
  await page
    .getByRole("group", { name: "Which tee are you playing?" })
    .getByRole("button", { name: /Blue/ })
    .click();
  await page.getByLabel("Tee for Bo").selectOption({ label: "Gold 68.3 / 122" });
  // 11.8 × 130 ÷ 113 + 71.2 − 72 = 12.8, and 20 × 122 ÷ 113 + 68.3 − 72 = 17.9.
  await expect(region(page, "Tees")).toContainText(/Course handicap 13.*Course handicap 18/);
  await expectAccessible(page);
  await button(page, "Done").click();
  await expect(region(page, "The bets")).toContainText("Bo gets 5");
  await startRound(page);

  await button(page, "Round menu").click();
  await button(page, "Print the card").click();
  await expect(page.getByRole("list", { name: "Bets" })).toContainText("Al against Bo");
  const dotted = await rowsOf(page, "Bo")
    .getByRole("cell")
    .evaluateAll((cells) => cells.flatMap((cell, at) => (cell.textContent.includes("•") ? [at] : [])));
  // Holes 2, 4, 6, 12 and 17, with two columns of totals after the ninth.
  expect(dotted).toEqual([1, 3, 5, 13, 18]);
  await button(page, "Back").click();

  const bogeys = PARS.map((par) => par + 1);
  await typeCard(page, { Al: bogeys.with(0, 10), Bo: bogeys });
  await button(page, "Round menu").click();
  await button(page, "Finish here").click();
  await button(page, "Record Results").click();
  await expect(page.getByText("Back to Home")).toBeVisible();

  // The 10 counts as a net double bogey, 7, which makes 92: 113 ÷ 130 × (92 − 71.2) = 18.1.
  await page.goto("/history");
  const rounds = page.getByRole("list", { name: "My rounds" }).getByRole("listitem");
  await expect(rounds).toContainText([/Château Meadows Golf Club.*Differential 18\.1/]);

  // Next week, a slip in the search still finds my card, and everybody's tee.
  await setUp(page, { Al: "11.8", Bo: "20" });
  await search(page, "chateua medows");
  await page.getByRole("button", { name: /^Château Meadows.*Your card/ }).click();
  await expect(region(page, "Tees")).toContainText(/Course handicap 13.*Course handicap 18/);
});

test("a typed nine is found by others, works without signal, and is put right mid-round", async ({
  browser,
}) => {
  const { page } = await newGolfer(browser, "Cy", null, { ...options, colorScheme: "dark" });
  await setUp(page, { Cy: "0", Di: "1" });
  await search(page, "Quarry Hollow");
  await button(page, "Type in a card").click();
  await page.getByRole("radio", { name: "9", exact: true }).check();
  for (const par of PARS.slice(0, 9)) await button(page, `Par ${par}`).click();
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.reload();
  await tap(page, /Carry on typing/);
  for (const rating of [6, 18, 2, 10, 14, 16, 4, 12, 8])
    await button(page, `Hole handicap ${rating}`).click();
  await expectAccessible(page);
  const saved = page.waitForResponse(/\/api\/courses$/);
  await button(page, "Use this card").click();
  await expect(rowsOf(page, "Hcp")).toHaveText(["Hcp5171913153117", "Hcp61821014164128"]);
  await saved;
  const found = await call(await newPhone(browser, options), "GET", "/api/courses/search?q=hollow");
  expect(found.courses).toMatchObject([{ name: "Quarry Hollow", source: "typed" }]);

  await button(page, "No course").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.reload();
  await tap(page, /^Choose a course/);
  await page.getByText("Cards you shared (1)").click();
  await button(page, "Withdraw Quarry Hollow").click();
  await expect(page.getByText("Cards you shared")).toHaveCount(0);
  await page.route("**/api/**", (route) => route.abort());
  await search(page, "quarry");
  await expect(page.getByText("Your recent courses still work")).toBeVisible();
  await tap(page, /^Quarry Hollow/);
  await button(page, "Done").click();
  await page.unrouteAll();
  await startRound(page);

  await typeCard(page, { Cy: [4, 4], Di: [4, 5] });
  await button(page, "Round menu").click();
  await button(page, "Course and holes").click();
  await tap(page, /^Quarry Hollow/);
  await tap(page, /^Par of hole 2:/);
  await button(page, "Par 5").click();
  await button(page, "Correct the card").click();
  await expect(page.getByRole("switch", { name: "Let other golfers find this card" })).not.toBeChecked();
  await tap(page, /^Hole handicap of hole 2:/);
  await button(page, "Hole handicap 2").click();
  await button(page, "Use this card").click();
  await expect(rowsOf(page, "Par").first()).toHaveText("Par45354435437");
  await expect(rowsOf(page, "Hcp").first()).toHaveText("Hcp5117913153117");
  await button(page, "Done").click();
  await button(page, "Close").click();
  await expect(cell(page, "Di", 2)).toHaveValue("5");
  await expect(page.getByRole("row", { name: /^Di/ }).first()).toContainText(/Net: 4.*Net: 4/);
  await button(page, "Round menu").click();
  await button(page, "Changes to the card").click();
  await expect(page.getByRole("dialog")).toContainText(/Cy changed (the card|hole)/);
});

test("nearby nines make an 18, and OpenGolfAPI adds a course with its tees", async ({ browser }) => {
  const geolocation = { latitude: 44.2, longitude: -72.5 };
  const { page } = await newGolfer(browser, "Ed", null, {
    ...options,
    geolocation,
    permissions: ["geolocation"],
  });
  await setUp(page, { Ed: "", Flo: "" });
  await expect(region(page, "Nearby").getByRole("button")).toHaveText([/Red.*<1 mi/, /White.*3 mi/]);
  await tap(page, /^Three Nines Red/);
  await button(page, "Another back nine").click();
  await tap(page, /^Three Nines White/);
  await expect(page.getByRole("heading", { name: "Three Nines Red / White" })).toBeVisible();
  await expect(rowsOf(page, "Par")).toHaveText(["Par44354435436", "Par33344455536"]);
  await expect(link(page, "opengolfapi.org")).toBeVisible();

  await button(page, "Change course").click();
  await search(page, "valley sawgrass");
  await tap(page, /^Sawgrass Valley/);
  await page.getByLabel("Tee for Flo").selectOption({ label: "Red (women) 70.1 / 122" });
  await button(page, "Done").click();
  await expect(page.getByRole("button", { name: /^Sawgrass Valley/ })).toContainText(
    "Par 72 · No tee for Ed",
  );
});

test("a bet that turns on pars asks for them", async ({ browser }) => {
  const page = await newPhone(browser, options);
  await page.goto("/quick-round");
  await fillQuickRound(page, { Gus: "" }, "stableford");
  await tap(page, /^Presses and more/);
  for (const par of PARS) await button(page, `Par ${par}`).click();
  await startRound(page);
  await openTab(page, "Scorecard");
  await expect(rowsOf(page, "Par").first()).toContainText(`par ${PARS.slice(0, 9).join("par ")}`);
});

test("a card's missing par is asked for on its tee, and a latecomer for a handicap", async ({ browser }) => {
  const [al, bo, cy] = await Promise.all([
    newGolfer(browser, "Al", 100, options),
    newGolfer(browser, "Bo", 120, options),
    newGolfer(browser, "Cy", null, options),
  ]);
  const { page } = al;
  const course = aCourse("gappy", "Gappy Glen", { pars: PARS.with(0, null) });
  await call(page, "PUT", "/api/courses/recent", { course, usedAt: 1 });
  const code = await hostGame(page, "skins");
  await tap(page, /^Choose a course/);
  await tap(page, /^Gappy Glen/);
  await button(page, "Done").click();
  await joinGame(bo.page, code);
  await startRound(page, bo.page);
  await expect(bo.page.getByText("Par ?")).toBeVisible();
  await button(page, "Par 5").click();
  await expect(bo.page.getByText("Par 5", { exact: true })).toBeVisible();
  await expect(button(page, "Par 5")).toHaveAttribute("aria-pressed", "true");

  await joinGame(cy.page, code);
  await expect(region(bo.page, "Missing handicaps")).toContainText("Cy");
  await cy.page.getByLabel("What is your handicap?").fill("18");
  await button(cy.page, "Save").click();
  await expect(region(bo.page, "Missing handicaps")).toBeHidden();
  await expect(bo.page.getByText("HCP 18")).toBeVisible();
});
