import { expect, test } from "@playwright/test";
import { newBet } from "../../golf/bets/bets.ts";
import { findGame } from "../../golf/games/catalogue.ts";
import { newLongId } from "../../protocol/ids.ts";
import { expectAccessible } from "./support/accessibility.ts";
import { call, newGolfer, newPhone } from "./support/golfers.ts";
import { button, link, openTab, region } from "./support/rounds.ts";
import { countTaps } from "./support/taps.ts";

const NAMES = [..."BCDEFGHIJKLMNOPQRST"].map((letter) => `Player ${letter}`);
const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);
const cardOf = (first) => ({
  scores: Array.from({ length: 18 }, (_, at) => ({ hole: at + 1, value: at === 0 ? first : 4 })),
});

test("three weeks of a standing group of 20, with a waiting list, a rain-out and a second organiser", async ({
  browser,
}) => {
  const { page: ana } = await newGolfer(browser, "Ana", 0);
  const id = newLongId();
  const crew = `/api/crews/${id}`;
  const members = NAMES.map((name) => ({ name, handicap: 0 }));
  await call(ana, "PUT", crew, { kind: "standing", name: "The Swindle", currency: "USD", members });
  const terms = { ...newBet("medal", findGame("stroke-play"), []), stake: 500, currency: "USD" };
  await call(ana, "PUT", `${crew}/events/${newLongId()}`, {
    ...{ date: inDays(2), time: "08:00", zone: "UTC", repeat: { every: "week", until: inDays(16) } },
    bets: [{ id: "medal", terms, inEachGroup: false, teams: null, optional: false }],
    play: { cap: 16 },
  });
  const home = await call(ana, "GET", crew);
  const { events } = await call(ana, "GET", `${crew}/seasons/${home.seasons[0].id}/events`);
  const idOf = (name) => home.members.find((member) => member.name === name)?.id ?? home.me;
  const forEach = (names, method, week, what, body) =>
    Promise.all(
      names.map((name) =>
        call(ana, method, `${crew}/events/${events[week].id}/${what}/${idOf(name)}`, body(name)),
      ),
    );

  // Week one: it is full, until somebody drops out after the draw.
  await forEach(["Ana", ...NAMES.slice(1, 16)], "PATCH", 0, "answers", () => ({ answer: "in" }));
  const url = `/crew?id=${id}#link=${home.link}`;
  const ben = await newPhone(browser);
  await ben.goto(url);
  await expect(ben.getByRole("tab")).toHaveText(["Home", "Events", "Standings", "Members"]);
  await expect(region(ben, "The event")).toContainText("Stroke Play");
  await expect(region(ben, "The event")).not.toContainText("$");
  await button(ben, "Player B").dblclick();
  await expect(region(ben, "The event")).toContainText("Stroke Play · $5");
  await button(ben, "I'm in").click();
  await expect(ben.getByText("You are 1st on the waiting list.")).toBeVisible();

  const tapsFor = await countTaps(ana);
  await ana.goto(url);
  const taps = await tapsFor(async () => {
    await button(ana, "Draw the groups").click();
    await button(ana, "Open the outing").click();
    await expect(button(ana, "Open my card")).toBeVisible();
  });
  expect(taps).toBe(2);
  await expect(region(ana, "Tee sheet").getByRole("heading", { level: 3 })).toHaveText([
    /^8:00/,
    /^8:10/,
    /^8:20/,
    /^8:30/,
  ]);
  const place = await region(ana, "Tee sheet")
    .getByRole("listitem")
    .filter({ hasText: "Player C" })
    .getByRole("heading")
    .innerText();
  await button(ana, "Answer for them").click();
  await button(ana, "Player C is out").click();
  await expect(button(ana, "Player C is out")).toHaveAttribute("aria-pressed", "true");
  await button(ana, "Done").click();
  await ben.reload();
  await expect(region(ben, "The event")).toContainText(`You tee off at ${place.slice(0, 4)}`);
  await button(ben, "Open my card").click();
  await expect(ben).toHaveURL(/multiplayer-round/);
  await expect(ben.getByText("Player B").first()).toBeVisible();

  await forEach(["Ana", ...NAMES.slice(2, 16)], "PUT", 0, "scores", () => cardOf(4));
  await ana.getByText("More", { exact: true }).click();
  await button(ana, "Type in scores").click();
  await ana.getByLabel("Player B").fill("344 444 444 444 444 444");
  await button(ana, "Done").click();
  await expect(region(ana, "So far")).toContainText("Player B");
  await button(ana, "Finish the event").click();
  await button(ana, "Finish and settle").click();
  await expect(ana.getByText("Champion: Player B")).toBeVisible();

  // Week two: Ben, who organises now too, calls it off for rain.
  await ben.goto(`/crew?id=${id}&view=money`);
  await expect(
    ben.getByText("The money opens once an organiser has confirmed that it is you."),
  ).toBeVisible();
  await button(ana, "Confirm Player B").click();
  await expect(region(ana, "Joined by the link")).toBeHidden();
  await call(ana, "PATCH", `${crew}/members/${idOf("Player B")}`, { organiser: true });
  await ben.goto(url);
  await ben.getByText("More", { exact: true }).click();
  await button(ben, "Cancel the event").click();
  await button(ben, "Cancel it").click();
  await expect(ben.getByText(/ is cancelled\./)).toBeVisible();

  // Week three: Ben runs it, and Ana wins.
  const field = ["Ana", ...NAMES.slice(0, 7)];
  await forEach(field, "PATCH", 2, "answers", () => ({ answer: "in" }));
  await call(ben, "POST", `${crew}/events/${events[2].id}/outing`);
  await forEach(field, "PUT", 2, "scores", (name) => cardOf(name === "Ana" ? 2 : 4));
  await call(ben, "PUT", `${crew}/events/${events[2].id}/status`, { status: "played" });
  await ben.goto(`/crew?id=${id}&view=standings`);
  await expect(ben.getByRole("row").nth(1)).toHaveText(/^1Ana.*74$/);
  await expect(ben.getByRole("row").nth(2)).toHaveText(/^2Player B.*73$/);

  // Fifteen paid Ben $5 in week one, and he paid Ana $5 in week three.
  await openTab(ben, "Money");
  await expect(region(ben, "In all")).toContainText("You are owed $70");
  const { payments } = await call(ana, "GET", `${crew}/book`);
  const last = payments.find(({ from }) => from === idOf("Player Q"));
  await Promise.all(
    payments
      .filter((each) => each !== last)
      .map((each) => call(ana, "PUT", `${crew}/payments/${newLongId()}`, each)),
  );
  await openTab(ana, "Money");
  await ana.getByRole("button", { name: "Mark paid: Player Q" }).click();
  await expect(region(ben, "In all")).toContainText("You are all square");
  await expect(region(ana, "Settle up")).toContainText("Nobody owes anything.");

  // A team game starts with teams that are large enough, and a pot's prizes say what field they are for.
  await openTab(ana, "Events");
  await button(ana, "Plan an event").click();
  await ana.getByRole("dialog").getByText("Bets", { exact: true }).click();
  for (const game of ["1-2-3", "Net pot"])
    for (const name of ["Add a bet", game, "Add bet"]) await button(ana, name).click();
  await expect(ana.getByRole("dialog")).toContainText(/Each group is a team · \$5.*if four play, /);
});

test("a trip plays a session of its cup, and settles it with an expense", async ({ browser }) => {
  const { page } = await newGolfer(browser, "Ana", 0);
  await page.goto("/trips");
  await button(page, "New crew").click();
  await page.getByLabel("Trip").check();
  await page.getByLabel("Name").fill("Spring trip");
  await button(page, "Create").click();
  await button(page, "Add members").click();
  await page
    .getByLabel("Names and handicaps")
    .fill("Name,HCP,Team,Phone\nBo,0,Red,1\nCy,0,Blue,2\nDi,0,Blue,3");
  await expect(page.getByText('The column "Phone" was left out.')).toBeVisible();
  await button(page, "Add 3 players").click();
  await expect(page.getByText("Trip · 4 members")).toBeVisible();
  const id = new URL(page.url()).searchParams.get("id");
  await page.goto(`/trip?trip=${id}&view=board`);
  await button(page, "Play for a cup").click();
  await page.getByLabel("Points to play for").fill("1");
  await page.getByRole("group", { name: /^Ana/ }).getByLabel("Red").check();
  await page.getByLabel("Stake a player").fill("20");
  await button(page, "Save").click();
  await expect(region(page, "The cup")).toContainText("1 of 1 point to win");

  await openTab(page, "Events");
  await button(page, "Plan an event").click();
  await page.getByLabel("A session of the cup").click();
  await button(page, "Pair by handicap").click();
  await page.getByLabel("First tee time").fill("09:40");
  // A reload keeps the sheet, and what is in it.
  await page.reload();
  await expect(page.getByLabel("First tee time")).toHaveValue("09:40");
  await button(page, "Save").click();
  await region(page, "Coming up").getByRole("link").click();
  await expect(button(page, "Draw the groups")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Draw the groups").click();
  await button(page, "Open the outing").click();
  await link(page, "Print the cards").click();
  await expect(page.getByRole("article")).toContainText("Best Ball");
  await page.goBack();

  const { next, members: all } = await call(page, "GET", `/api/crews/${id}`);
  for (const { id: member, name } of all)
    await call(
      page,
      "PUT",
      `/api/crews/${id}/events/${next.id}/scores/${member}`,
      cardOf(name === "Bo" ? 3 : 4),
    );
  await call(page, "PUT", `/api/crews/${id}/events/${next.id}/status`, { status: "played" });
  await page.goto(`/crew?id=${id}&view=standings`);
  await expect(region(page, "The cup")).toContainText("The cup goes to Red");
  await expect(page.getByRole("list", { name: "Matches" })).toContainText("1 up");
  await openTab(page, "Money");
  await button(page, "Add an expense").click();
  await page.getByLabel("What for").fill("Dinner");
  await page.getByLabel("Amount").fill("100");
  await button(page, "Save").click();
  await expect(region(page, "In all")).toContainText("You are owed $95");
  // A form that was saved does not come back.
  await page.reload();
  await expect(region(page, "In all")).toContainText("You are owed $95");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expectAccessible(page);
  await page.goto("/tab");
  await expect(region(page, "In all")).toContainText("You are owed $95");
  await expect(page.getByRole("list", { name: "Books" })).toContainText(/Square.*Spring trip.*95/);
});

test("the people on a tab become a crew in a tap, whose teams hand in their points by nines", async ({
  browser,
}) => {
  const { page } = await newGolfer(browser, "Ana", 0);
  for (const name of ["Bo", "Cy", "Di"])
    await call(page, "PUT", "/api/tab/people", { name, handicap: 60, handles: {} });
  await page.goto("/tab");
  await button(page, "Make these people a crew").click();
  await expect(page.getByText("Standing group · 4 members")).toBeVisible();
  const id = new URL(page.url()).searchParams.get("id");
  const crew = `/api/crews/${id}`;
  const { members, me } = await call(page, "GET", crew);
  for (const { id: member, name } of members)
    await call(page, "PATCH", `${crew}/members/${member}`, {
      team: member === me || name === "Bo" ? "Red" : "Blue",
      quota: 30,
      handicap: 60,
    });
  const { id: _, seats: __, sides: ___, open: ____, ...terms } = newBet("", findGame("team-quota"), []);
  const bet = { ...terms, stake: 100, currency: "USD", options: { ...terms.options, over: "nassau" } };
  const event = newLongId();
  await call(page, "PUT", `${crew}/events/${event}`, {
    ...{ date: new Date().toISOString().slice(0, 10), zone: "UTC", play: { everybody: true } },
    bets: [{ id: "quota", terms: bet, teams: "fixed", inEachGroup: false, optional: false }],
  });
  await page.goto(`/crew?id=${id}&event=${event}`);
  await button(page, "Type in scores").click();
  await expect(page.getByRole("dialog")).toContainText("as in 14+17");
  // Red is 1 short on the front, and 2 over on the back and 1 in all. Blue makes its quota on each nine.
  for (const [name, points] of Object.entries({ Ana: "14+17", Bo: "15 + 15", Cy: "15+15", Di: "15+15" }))
    await page.getByRole("textbox", { name }).fill(points);
  await button(page, "Done").click();
  await expect.poll(async () => (await call(page, "GET", `${crew}/events/${event}`)).results.length).toBe(4);
  await button(page, "Finish the event").click();
  await button(page, "Finish and settle").click();
  await expect(page.getByRole("row", { name: /Ana/ })).toHaveText(/31\+\$1$/);
  await button(page, "Type in scores").click();
  const points = page.getByRole("textbox", { name: "Ana" });
  await expect(points).toHaveValue("14+17");

  // Done waits for a box that cannot be read, and Back saves the one that has the cursor.
  await points.fill("14+17+1");
  await button(page, "Done").click();
  await expect(points).toHaveAccessibleDescription(/Give whole points/);
  await points.fill("15+17");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("row", { name: /Ana/ })).toContainText("32");

  // Each of a crew's screens opens at its top, and Back keeps a name that was being typed.
  await link(page, "Back").click();
  await link(page, "Set-up").click();
  await page.getByLabel("Name", { exact: true }).fill("Dogfight");
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Dogfight" })).toBeVisible();
  await openTab(page, "Home");
  await page.evaluate(() => scrollTo(0, 200));
  await link(page, "Set-up").click();
  await expect(page.getByLabel("Treasurer")).toBeVisible();
  expect(await page.evaluate(() => scrollY)).toBe(0);
});
