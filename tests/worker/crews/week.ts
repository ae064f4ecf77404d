import { env } from "cloudflare:workers";
import { describe, expect, test } from "vitest";
import { newLongId } from "../../../protocol/ids.ts";
import { readRound } from "../../../protocol/round/read.ts";
import worker from "../../../worker/index.ts";
import { Browser, newGuest, ORIGIN } from "../support/golfers.ts";
import { enter } from "../support/rounds.ts";
import { debtsOf, playSkin, tabOf } from "../tab/support.ts";
import { cardOf, inDays, newCrew, usual } from "./support.ts";

const EIGHT = ["Al", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"];

async function cast(players = EIGHT, setUp = {}) {
  const [al, bo] = [await newGuest("al"), await newGuest("bo")];
  const crew = await newCrew(al, players, setUp);
  await crew.join(bo, "Bo");
  const say = (event, name, answer, golfer = al) =>
    golfer.ask(
      "PATCH",
      `${crew.path}${event}/answers/${crew.idOf(name)}`,
      typeof answer === "string" ? { answer } : answer,
    );
  const groups = async (event) =>
    (await crew.must("GET", event)).groups.map(({ members }) => members.map(crew.nameOf));
  const score = (event, name, typed) => crew.must("PUT", `${event}/scores/${crew.idOf(name)}`, typed);
  return { al, bo, crew, say, groups, score };
}

describe("a crew's week", () => {
  test("a drop-out's place goes to the waiting list, before the outing opens and after, and nobody else moves", async () => {
    const bets = [usual("stroke-play", 500), usual("skins", 100, { optional: true })];
    const { al, bo, crew, say, groups } = await cast(EIGHT, { bets });
    const event = await crew.plan({ time: "23:40", play: { cap: 6, size: 3, interval: 8 } });
    for (const name of EIGHT)
      await say(event, name, { answer: "in", pots: ["Al", "Cy", "Hal"].includes(name) ? ["skins"] : [] });
    await say(event, "Al", "in");
    expect((await crew.must("GET", event)).waiting.map(crew.nameOf)).toEqual(["Gus", "Hal"]);
    await crew.must("POST", `${event}/draw`);
    const swapping = (sheet, out, next) =>
      sheet.map((group) => group.map((name) => (name === out ? next : name)).sort());
    const drawn = await groups(event);
    await say(event, "Bo", "out", bo);
    expect(swapping(await groups(event))).toEqual(swapping(drawn, "Bo", "Gus"));
    expect((await crew.must("GET", event)).groups.map(({ time }) => time)).toEqual(["23:40", "23:48"]);

    const opened = await Promise.all([1, 2].map(() => crew.must("POST", `${event}/outing`)));
    expect(opened[0]).toEqual(opened[1]);
    await say(event, "Di", "out");
    expect(swapping(await groups(event))).toEqual(swapping(swapping(drawn, "Bo", "Gus"), "Di", "Hal"));
    const { seats, bets: on } = readRound((await enter(al, opened[0].round)).cells);
    const names = ({ seats: ids }) => seats.flatMap(({ id, name }) => (ids.includes(id) ? name : [])).sort();
    expect(on.map(names)).toEqual([
      ["Al", "Cy", "Ed", "Flo", "Gus", "Hal"],
      ["Al", "Cy", "Hal"],
    ]);
    expect((await say(event, "Bo", "in", bo)).body.code).toBe("closed");
  });

  test("a member opens the cards, and a correction follows into the results, the standings and the book", async () => {
    const { al, bo, crew, score } = await cast(["Al", "Bo", "Cy"], {
      kind: "trip",
      bets: [usual("stroke-play", 500)],
    });
    const tomorrow = await crew.plan({ date: inDays(2) });
    expect((await bo.ask("POST", `${crew.path}${tomorrow}/outing`)).body.code).toBe("early");
    const event = await crew.plan();
    const { round } = await crew.must("POST", `${event}/outing`, undefined, bo);
    const line = await enter(bo, round);
    await line.must({ type: "score.set", seat: line.seat, hole: 1, value: 3, was: null });
    expect((await crew.must("GET", crew.season)).standings).toMatchObject([
      { member: crew.idOf("Bo"), points: 3 },
    ]);
    for (const [name, start] of Object.entries({ Al: "5", Bo: "3", Cy: "" }))
      await score(event, name, cardOf(start));
    await crew.must("PUT", `${event}/status`, { status: "played" });
    const table = async () =>
      (await crew.must("GET", crew.season)).standings.map(
        ({ member, points }) => `${crew.nameOf(member)} ${points}`,
      );
    expect([await table(), await crew.balances(bo), await debtsOf(al)]).toEqual([
      ["Bo 37", "Cy 36", "Al 35"],
      { Al: -500, Bo: 1000, Cy: -500 },
      [],
    ]);

    await score(event, "Cy", cardOf("2"));
    expect([await table(), await crew.balances()]).toEqual([
      ["Cy 38", "Bo 37", "Al 35"],
      { Al: -500, Bo: -500, Cy: 1000 },
    ]);
    const cy = await newGuest("cy");
    await crew.join(cy, "Cy");
    const { me, last } = await crew.read(cy);
    expect(last.results[0]).toMatchObject({ member: me, place: 1, gross: 70, winnings: [{ amount: 1000 }] });
    expect(
      (await cy.ask("GET", `/rounds/${(await crew.must("POST", `${event}/outing`, undefined, cy)).round}`))
        .status,
    ).toBe(200);
    expect(await crew.balances(cy)).toEqual({ Al: -500, Bo: -500, Cy: 1000 });
  });

  test("a card that is typed in later is in a history on its own day, and leaves on a tab only the names that are not square", async () => {
    const { al, crew, score } = await cast(["Al", "Bo", "Cy", "Di"], {
      kind: "trip",
      bets: [usual("stroke-play", 500)],
    });
    const event = await crew.plan({ date: inDays(-9) });
    await crew.must("POST", `${event}/outing`);
    for (const name of ["Al", "Bo", "Cy", "Di"]) await score(event, name, cardOf(name === "Al" ? "3" : ""));
    await crew.must("PUT", `${event}/status`, { status: "played" });
    const payment = (await crew.book()).payments.find(({ from }) => from === crew.idOf("Cy"));
    await crew.must("PUT", `/payments/${newLongId()}`, payment);
    const [{ card }] = (await al.ask("GET", "/history/rounds?zone=UTC")).body.rounds;
    expect([card.date, (await tabOf(al)).people.map(({ name }) => name).sort()]).toEqual([
      inDays(-9),
      ["Di", "bo"],
    ]);
  });

  test("standings follow an outing in play without reading the earlier results again", async () => {
    const { bo, crew, score } = await cast(["Al", "Bo"], { kind: "trip", bets: [usual("stroke-play", 500)] });
    const earlier = await crew.plan();
    await crew.must("POST", `${earlier}/outing`);
    for (const name of ["Al", "Bo"]) await score(earlier, name, cardOf());
    await crew.must("PUT", `${earlier}/status`, { status: "played" });
    const line = await enter(bo, (await crew.must("POST", `${await crew.plan()}/outing`)).round);
    async function leaderAfter(hole) {
      await line.must({ type: "score.set", seat: line.seat, hole, value: 3, was: null });
      return (await crew.must("GET", crew.season)).standings[0];
    }
    expect(await leaderAfter(1)).toMatchObject({ member: crew.idOf("Bo"), points: 39, rounds: 2 });
    await env.DB.prepare("DELETE FROM results WHERE event_id = ?1").bind(earlier.split("/")[2]).run();
    expect(await leaderAfter(2)).toMatchObject({ points: 42, rounds: 2 });
  });

  test("rain makes an event official after nine, or calls it and its bets off", async () => {
    const { crew, score } = await cast(["Al", "Bo"], {
      kind: "trip",
      bets: [usual("stroke-play", 500, {}, { unfinished: "void" })],
    });
    for (const ending of [{ status: "played", officialAfter: 9 }, { status: "cancelled" }]) {
      const event = await crew.plan();
      await crew.must("POST", `${event}/outing`);
      await score(event, "Al", cardOf("34444444499", 11));
      await score(event, "Bo", cardOf("", 10));
      await crew.must("PUT", `${event}/status`, ending);
      expect(await crew.balances()).toEqual({ Al: 500, Bo: -500 });
      expect((await crew.must("GET", crew.season)).standings).toMatchObject([
        { points: 19, rounds: 1 },
        { points: 18 },
      ]);
    }
    const unplayed = await crew.plan();
    const { round } = await crew.must("POST", `${unplayed}/outing`);
    for (const status of ["cancelled", "planned"]) await crew.must("PUT", `${unplayed}/status`, { status });
    expect((await crew.must("POST", `${unplayed}/outing`)).round).not.toBe(round);
  });

  test("an outing that can't open says why, and opens once that is put right", async () => {
    // The group's copy of the first would have the second's id.
    const bets = [
      usual("skins", 100, { id: "skin", inEachGroup: true }),
      usual("skins", 100, { id: "sking1" }),
    ];
    const { al, crew } = await cast(["Al", "Bo"], { kind: "trip", bets });
    const event = await crew.plan();
    expect((await al.ask("POST", `${crew.path}${event}/outing`)).body.message).toMatch(
      /^The outing could not open\. ./,
    );
    await crew.must("PATCH", event, { bets: [] });
    expect(await crew.must("POST", `${event}/outing`)).toHaveProperty("round");
  });

  test("totals alone settle a quota off the roster's own, and name the bet that needs cards", async () => {
    const players = Object.entries({ Al: 30, Bo: 20, Cy: 25 }).map(([name, quota]) => ({
      name,
      quota,
      handicap: 100,
    }));
    const { crew, score } = await cast(players, {
      bets: [usual("quota", 300, {}, { payout: "winner" }), usual("skins", 100)],
    });
    const event = await crew.plan();
    await Promise.all(
      Object.entries({ Al: 31, Bo: 23, Cy: 25 }).map(([name, points]) =>
        score(event, name, { gross: null, points }),
      ),
    );
    const { unsettled } = await crew.must("PUT", `${event}/status`, { status: "played" });
    expect([unsettled.map(({ game }) => game), await crew.balances()]).toEqual([
      ["skins"],
      { Al: -300, Bo: 600, Cy: -300 },
    ]);
    await score(event, "Al", { gross: null, points: 35 });
    expect(await crew.balances()).toEqual({ Al: 600, Bo: -300, Cy: -300 });
    await crew.must("PATCH", event, { bets: [usual("quota", 100, {}, { payout: "winner" })] });
    expect(await crew.balances()).toEqual({ Al: 200, Bo: -100, Cy: -100 });
    await crew.must("PUT", `${event}/status`, { status: "cancelled" });
    expect(await crew.balances()).toEqual({});
  });

  test("a redraw keeps the cup's matches, and its stake waits for the points to win", async () => {
    const players = EIGHT.map((name, at) => ({ name, handicap: 0, team: at % 2 ? "Blue" : "Red" }));
    const { al, crew, score } = await cast(players, { kind: "trip" });
    const cup = { teams: ["Red", "Blue"], points: 4, stake: { unit: "USD", amount: 2000 } };
    await crew.must("PATCH", crew.season, { cup });
    const matches = [
      [
        ["Al", "Cy"],
        ["Bo", "Di"],
      ],
      [
        ["Ed", "Gus"],
        ["Flo", "Hal"],
      ],
    ].map((match) => match.map((side) => side.map(crew.idOf)));
    const event = await crew.plan({ session: { format: "fourball", points: 1, matches } });
    const { round } = await crew.must("POST", `${event}/outing`);
    for (const _ of [1, 2, 3, 4]) {
      await crew.must("POST", `${event}/draw`);
      const { code } = await crew.must("GET", event);
      const { bets, seats } = readRound(JSON.parse(await env.ROOM.getByName(code).card()));
      expect(
        bets.map(
          (bet) => seats.filter(({ id, group }) => bet.seats.includes(id) && group === bet.group).length,
        ),
      ).toEqual([4, 4]);
    }
    expect((await al.ask("GET", `/rounds/${round}`)).status).toBe(200);
    for (const { name, team } of players) await score(event, name, cardOf(team === "Red" ? "3" : ""));
    await crew.must("PUT", `${event}/status`, { status: "played" });
    expect([(await crew.must("GET", crew.season)).cup.board, await crew.balances()]).toMatchObject([
      { won: [2, 0], winner: null },
      {},
    ]);
    expect(await crew.balances()).toEqual({});
    await crew.must("PATCH", crew.season, { cup: { ...cup, teams: ["Eagles", "Blue"], points: 3 } });
    const billed = Object.fromEntries(players.map(({ name, team }) => [name, team === "Red" ? 2000 : -2000]));
    expect(await crew.balances()).toEqual(billed);

    const next = `/seasons/${newLongId()}`;
    await crew.must("PUT", next, { name: "Next year" });
    await crew.must("PATCH", `/members/${crew.idOf("Cy")}`, { team: "Blue" });
    await score(event, "Cy", cardOf("2"));
    const [old, fresh] = [await crew.must("GET", crew.season), await crew.must("GET", next)];
    expect([old.standings.length, fresh.standings, fresh.cup.board.won, await crew.balances()]).toEqual([
      8,
      [],
      [0, 0],
      billed,
    ]);
  });

  test("repeats keep their hour across a change of the clocks, and their weekday from month to month", async () => {
    const { crew } = await cast(["Al", "Bo"]);
    const zone = "America/New_York";
    const weekly = await crew.plan({
      date: "2093-03-07",
      time: "08:00",
      zone,
      name: "A, B; C",
      repeat: { every: "week", until: "2093-03-21" },
    });
    await crew.plan({ date: "2093-05-30", zone, repeat: { every: "month", until: "2093-08-31" } });
    await crew.must("PATCH", weekly, { time: "08:30", later: true });
    await crew.must("PUT", `${weekly}/status`, { status: "cancelled" });
    const feed = await (
      await new Browser().fetch("GET", `/crew-calendars/${(await crew.read()).feed}`)
    ).text();
    expect(feed.match(/(?<=DTSTART.*:)\w+/g)).toEqual([
      ...["20930307T133000Z", "20930314T123000Z", "20930321T123000Z"],
      ...["20930530", "20930627", "20930725", "20930829"],
    ]);
    expect([
      feed.match(/STATUS:CANCELLED/g).length,
      feed.includes("SUMMARY:The crew: A\\, B\\; C"),
      feed.includes(crew.link),
    ]).toEqual([1, true, false]);
  });

  test("a crew is made from a round, whose players and bets it keeps and whose debts it takes", async () => {
    const [al, bo] = [await newGuest("al"), await newGuest("bo")];
    const round = await playSkin(al, [bo, "=Cy"]);
    const path = `/crews/${newLongId()}`;
    for (const _ of [1, 2])
      await al.ask("PUT", path, { kind: "standing", name: "Us", currency: "USD", round: round.id });
    const { members, usual, last, seasons } = (await al.ask("GET", path)).body;
    expect([
      members.map(({ name }) => name),
      usual.bets.map(({ terms }) => terms.stake),
      last.results.length,
    ]).toEqual([["=Cy", "al", "bo"], [500], 3]);
    expect(await debtsOf(al)).toEqual(["bo owes me 500 USD"]);

    const [{ link }] = (await bo.ask("GET", "/crews")).body.crews;
    const invited = members.find(({ name }) => name === "bo").id;
    expect(
      (await (await newGuest()).ask("POST", "/crew-links/join", { link, member: invited })).body.joined,
    ).toBe(false);
    await bo.ask("POST", "/crew-links/join", { link, member: null });
    expect([await debtsOf(al), (await bo.ask("GET", `${path}/book`)).body.payments.length]).toEqual([[], 2]);
    for (const file of ["results", "standings"])
      expect(await (await bo.fetch("GET", `${path}/seasons/${seasons[0].id}/${file}.csv`)).text()).toContain(
        ",'=Cy,",
      );
    await al.ask("DELETE", path);
    expect(await debtsOf(al)).toEqual(["=Cy owes me 500 USD", "bo owes me 500 USD"]);
  });

  test("opening a crew and marking a payment read no more rows after half a year of events", async () => {
    const { al, crew, score } = await cast(["Al", "Bo", "Cy"], { bets: [usual("stroke-play", 500)] });
    async function playWeeks(first, last) {
      for (let week = first; week <= last; week++) {
        const event = await crew.plan({ date: inDays(7 * week - 400) });
        for (const name of ["Al", "Bo"])
          await score(event, name, { gross: name === "Al" ? 70 : 80, points: null });
        await crew.must("PUT", `${event}/status`, { status: "played" });
      }
      await crew.must("GET", crew.season);
    }
    async function rowsRead(amount) {
      const [real, statements] = [env.DB, new WeakMap()];
      let rows = 0;
      const count = (result) => {
        rows += result.meta.rows_read;
        return result;
      };
      function counted(statement) {
        const all = async () => count(await statement.all());
        const first = async (column) =>
          (column ? (await all()).results[0]?.[column] : (await all()).results[0]) ?? null;
        const raw = async () => (await all()) && statement.raw();
        const wrapped = {
          all,
          run: all,
          first,
          raw,
          bind: (...values) => counted(statement.bind(...values)),
        };
        statements.set(wrapped, statement);
        return wrapped;
      }
      const DB = {
        prepare: (sql) => counted(real.prepare(sql)),
        batch: async (all) => (await real.batch(all.map((each) => statements.get(each)))).map(count),
        withSession: () => DB,
      };
      const headers = {
        origin: ORIGIN,
        "content-type": "application/json",
        cookie: [...al.cookies].map((pair) => pair.join("=")).join("; "),
      };
      const payment = JSON.stringify({ from: `user:${al.id}`, to: crew.idOf("Cy"), unit: "USD", amount });
      for (const [method, rest, body] of [
        ["GET", ""],
        ["GET", crew.season],
        ["GET", "/book"],
        ["PUT", `/payments/${newLongId()}`, payment],
      ]) {
        const request = new Request(`${ORIGIN}/api${crew.path}${rest}`, { method, headers, body });
        expect((await worker.fetch(request, { ...env, DB }, { waitUntil() {} })).status).toBe(200);
      }
      return rows;
    }
    await playWeeks(1, 2);
    await rowsRead(1);
    const early = await rowsRead(2);
    await playWeeks(3, 26);
    expect(early).toBeGreaterThan(20);
    expect(await rowsRead(3)).toBeLessThan(early + 20);
  });
});

test("a pot that nobody wins goes on to the next event's winners, and follows a correction", async () => {
  const al = await newGuest("al");
  const bets = [usual("skins", 600, { rollsOver: true }, { paying: "pot", carry: false })];
  const crew = await newCrew(al, ["Al", "Bo", "Cy"], { kind: "trip", bets });
  const score = (event, name, start) => crew.must("PUT", `${event}/scores/${crew.idOf(name)}`, cardOf(start));
  const [first, second] = [await crew.plan({ date: inDays(-7) }), await crew.plan()];
  for (const name of ["Al", "Bo", "Cy"]) await score(first, name, "");
  await crew.must("PUT", `${first}/status`, { status: "played" });
  expect(await crew.balances()).toEqual({ Al: -600, Bo: -600, Cy: -600, kitty: 1800 });
  expect((await crew.read()).riding).toEqual([{ bet: bets[0].id, unit: "USD", amount: 1800 }]);
  expect((await crew.visit()).body.riding).toEqual([]);

  const { round } = await crew.must("POST", `${second}/outing`);
  for (const [name, start] of Object.entries({ Al: "33", Bo: "443", Cy: "" }))
    await score(second, name, start);
  await (await enter(al, round)).must({ type: "round.end" });
  await expect.poll(() => crew.balances(), { timeout: 20_000 }).toEqual({ Al: 1200, Cy: -1200 });
  expect((await crew.read()).riding).toEqual([]);
  await score(first, "Cy", "3");
  expect(await crew.balances()).toEqual({ Bo: -600, Cy: 600 });
});

test("a player who changes team in the cup loses the matches that they were paired in", async () => {
  const names = EIGHT.slice(0, 6);
  const players = names.map((name, at) => ({ name, team: at % 2 ? "Blue" : "Red" }));
  const crew = await newCrew(await newGuest("al"), players, { kind: "trip" });
  const [a, b, c, d, e, f] = names.map(crew.idOf);
  await crew.must("PATCH", crew.season, { cup: { teams: ["Red", "Blue"], points: 3, stake: null } });
  const matches = [
    [[a], [b]],
    [[c], [d]],
    [[e], [f]],
  ];
  await crew.plan({ session: { format: "singles", points: 1, matches } });
  const paired = async () => (await crew.must("GET", crew.season)).cup.sessions[0].matches;
  await crew.must("PATCH", `/members/${f}`, { team: "Red" });
  expect(await paired()).toEqual(matches.slice(0, 2));
  await crew.must("PATCH", crew.season, {
    sides: [
      [a, e, f],
      [b, c, d],
    ],
  });
  expect(await paired()).toEqual(matches.slice(0, 1));
  await crew.must("POST", "/members", { members: [{ name: "Bo", team: "Red" }] });
  expect(await paired()).toEqual([]);
});
