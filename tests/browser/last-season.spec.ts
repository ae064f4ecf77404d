import { expect, test } from "@playwright/test";
import { LEAGUE_TEMPLATES } from "../../golf/league/templates.ts";
import { newLongId } from "../../protocol/ids.ts";
import { TRACKER_FILES } from "../support/last-season.ts";
import { expectAccessible } from "./support/accessibility.ts";
import { call, newGolfer, RESEND_IF_RESET } from "./support/golfers.ts";
import { button, link, region } from "./support/rounds.ts";

test("last season proves the rules, fills the roster, takes a rule on trial and is taken back", async ({
  browser,
}) => {
  const { page } = await newGolfer(browser, "Ann", 0);
  const id = newLongId();
  const crew = `/api/crews/${id}`;
  await call(page, "PUT", crew, { kind: "league", name: "Thursdays", currency: "USD", me: "Ann" });
  const [season] = (await call(page, "GET", crew)).seasons;
  await call(page, "PATCH", `${crew}/seasons/${season.id}/league/rules`, LEAGUE_TEMPLATES.pairs);
  await page.goto(`/crew?id=${id}&view=league&step=entrants`);
  await link(page, "Import last season").click();
  await page.getByLabel("Choose a season's files").setInputFiles(
    Object.entries(TRACKER_FILES).map(([name, text]) => ({
      name,
      mimeType: "text/csv",
      buffer: Buffer.from(text),
    })),
  );
  await expect(region(page, "Points")).toContainText("3 of 4 matches come out as in the files");
  await expect(region(page, "Points").getByRole("row", { name: "Ann & Bea Birch" })).toHaveText(/21\s*22/);
  await expect(page.getByLabel("Who is Ann Ash?").locator(":checked")).toHaveText("Ann (you)");
  await expectAccessible(page);

  // The server stores it, and its reply is lost.
  await page.route("**/imports/*", (route) => route.fetch(RESEND_IF_RESET).then(() => route.abort()), {
    times: 1,
  });
  await button(page, "Import 2 weeks").click();
  await expect(region(page, "Imported").getByRole("listitem")).toHaveCount(1);
  await link(page, "Next: the players").click();
  await expect(region(page, "4 teams")).toContainText("Gus Gum & Hal McHolly");

  await page.goBack();
  await link(page, "Try a rule on it").click();
  const leaders = region(page, "The table").getByRole("row", { name: "Ann & Bea Birch" });
  await expect(leaders).toHaveText(/44\s*44$/);
  await page.getByText("Change the points").click();
  await page.getByLabel("Each hole").fill("1");
  await expect(leaders).toHaveText(/44\s*25$/);

  await page.goBack();
  await button(page, "Take it back").click();
  await page.getByRole("dialog").getByRole("button", { name: "Take it back" }).click();
  await expect(region(page, "Imported")).toBeHidden();
  expect(await call(page, "GET", crew)).toMatchObject({
    seasons: [{ id: season.id }],
    members: [{ name: "Ann" }],
  });
});
