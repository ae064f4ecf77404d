import { env } from "cloudflare:workers";
import { beforeAll, describe, expect, test } from "vitest";
import { readScores } from "../../imports/scores/read.ts";
import { writeCsv } from "../../imports/scores/write-csv.ts";
import { HISTORY_LIMITS } from "../../protocol/history/history.ts";
import { calendarIn } from "../../protocol/time-zone.ts";
import { dbOf } from "../../worker/db.ts";
import { overviewOf } from "../../worker/history/overview.ts";
import { pastRounds } from "../../worker/history/past-rounds.ts";
import { Browser, PASSWORD, signUp } from "./support/golfers.ts";
import { hostGame, playRound } from "./support/rounds.ts";

const TEE = { name: "White", rating: 701, slope: 124, par: null, holes: 18 };
const HOLES = Array.from({ length: 18 }, (_, at) => ({ number: at + 1, par: 4, rating: at + 1 }));

/** Bogey golf on the nth day of 2020. */
const aRound = (day, facts = {}) => ({
  id: null,
  date: new Date(Date.UTC(2020, 0, day)).toISOString().slice(0, 10),
  ...{ course: "Elm Park", note: null, tee: TEE, handicap: 180, playsOff: false, sharedBall: false },
  holes: HOLES.map((hole) => ({ ...hole, strokes: 5, putts: 2, fairway: "missed" })),
  ...facts,
});
const manyRounds = (count) => Array.from({ length: count }, (_, at) => aRound(at + 1));

const send = (golfer, rounds) => golfer.ask("POST", "/history/imports", { version: 1, rounds });
const add = async (golfer, rounds) => (await send(golfer, rounds)).body.added;
const get = async (golfer, path) => (await golfer.ask("GET", `/history/${path}`)).body;

describe("a round played here", () => {
  let [al, bo, cy, game] = [];

  beforeAll(async () => {
    [al, bo, cy] = await Promise.all(["al", "bo", "cy"].map(signUp));
    await al.ask("POST", `/friends/${bo.id}/request`);
    await bo.ask("POST", `/friends/${al.id}/accept`);
    game = await hostGame(al, bo, cy);
    const [line] = game.lines;
    await line.must({
      type: "card.set",
      holes: HOLES,
      tees: [{ ...TEE, id: "w" }],
      course: { id: null, name: "=Elm Park" },
    });
    await line.must({ type: "seat.edit", seat: line.seat, details: { handicap: 100, tee: "w" } });
    await line.must({ type: "round.start", at: Date.parse("2025-05-11T01:30Z") });
    await line.must({ type: "stats.set", seat: line.seat, hole: 2, putts: 1, fairway: "hit" });
    const scoreOf = (seat, hole) => (seat !== line.seat ? 6 : hole === 1 ? 12 : 4);
    await Promise.all(
      game.lines.flatMap(({ seat }) =>
        HOLES.map(({ number: hole }) =>
          line.must({ type: "score.set", seat, hole, value: scoreOf(seat, hole), was: null }),
        ),
      ),
    );
    await line.must({ type: "round.end" });
    await line.until(() => line.cells.paid);
    await hostGame(al, bo);
  });

  test("is listed once finished, on the golfer's own date, with its differential", async () => {
    expect((await get(al, "rounds?zone=America/Denver")).rounds).toMatchObject([
      {
        card: { date: "2025-05-10", course: "=Elm Park", note: "Nassau", holes: { 1: { putts: 1 } } },
        totals: { gross: 80, toPar: 8 },
        // The 12 counts as net double bogey, 7, and (75 − 70.1) × 113 ÷ 124 is 4.47.
        rating: { adjusted: 75, differential: 45 },
        played: { round: game.id, earned: 15, balance: 30 },
      },
    ]);
  });

  test("counts by game, and head to head with friends only", async () => {
    expect(await get(al, "overview")).toMatchObject({
      dots: { earned: [{ value: 15 }], balance: [{ value: 30 }] },
      games: [{ name: "Nassau", won: 1, lost: 0, sums: [{ unit: "dots", amount: 30 }] }],
      rivals: [{ friend: { id: bo.id }, rounds: 1, bets: { won: 1 }, strokes: { won: 1 } }],
    });
    expect((await get(bo, "overview")).rivals).toMatchObject([{ bets: { won: 0, lost: 1 } }]);
    expect((await get(cy, "overview")).rivals).toEqual([]);
  });

  test.each([
    ["CSV", writeCsv],
    ["JSON", JSON.stringify],
  ])("goes out as %s and comes back whole, without dots, and only once", async (_, write) => {
    await add(al, [
      aRound(1),
      aRound(2, { date: null, note: "Week 2" }),
      aRound(3, { holes: [], total: { strokes: 60, holes: 18 } }),
    ]);
    const exported = await get(al, "export");
    const file = { name: "rounds", bytes: new TextEncoder().encode(write(exported)) };
    const rounds = readScores([file], { timeZone: "UTC" }).rounds.map(({ round }) => round);
    const newcomer = await signUp();
    expect(await add(al, rounds)).toEqual([]);
    expect(await add(newcomer, rounds)).toHaveLength(4);
    expect((await get(newcomer, "export")).rounds).toEqual(exported.rounds);
    expect((await newcomer.ask("GET", "/me")).body.me.totalDots).toBe(0);
  });

  test("cannot be removed as if it were imported", async () => {
    expect((await al.ask("DELETE", "/history/imports", { ids: [`dotcard:${game.id}`] })).body).toEqual({
      removed: 0,
    });
  });

  test("is no part of a history until its seat is accepted", async () => {
    const [host, asked] = await Promise.all([signUp(), signUp()]);
    const { id } = await playRound(host, asked);
    await env.DB.prepare("UPDATE seats SET consent = 'invited' WHERE round_id = ? AND user_id = ?")
      .bind(id, asked.id)
      .run();
    expect((await get(asked, "rounds")).rounds).toEqual([]);
  });

  test("the rows read do not grow with other people's rounds", async () => {
    async function rowsRead() {
      const bound = [];
      const prepare = (sql) => ({
        bind: (...values) => bound[bound.push(env.DB.prepare(sql).bind(...values)) - 1],
      });
      const owner = { db: dbOf({ DB: { prepare } }), user: al.id, calendar: calendarIn("UTC") };
      await Promise.all([overviewOf({ prepare }, owner), pastRounds(owner)]);
      return (await env.DB.batch(bound)).reduce((total, { meta }) => total + meta.rows_read, 0);
    }
    const before = await rowsRead();
    await add(bo, manyRounds(300));
    await env.DB.prepare(
      `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 2000)
       INSERT INTO seats (round_id, seat_id, position, name, plays, user_id, consent, earned, balance, status, played_at)
       SELECT 'other' || i, 's', 0, 'Bo', 1, ?, 'accepted', 0, 0, 'completed', i FROM n`,
    )
      .bind(bo.id)
      .run();
    expect(before).toBeGreaterThan(0);
    // A range that is no longer the last in its index reads one row past its end.
    expect(await rowsRead()).toBeLessThanOrEqual(before + 6);
  });
});

describe("importing", () => {
  test("twice, at once, or from two apps adds a round once", async () => {
    const al = await signUp();
    expect((await Promise.all([add(al, [aRound(1)]), add(al, [aRound(1)])])).flat()).toHaveLength(1);
    expect(await add(al, [aRound(1, { id: "garmin:1", course: "Elm Park GC" })])).toEqual([]);
    expect(await add(al, [aRound(2, { id: "garmin:2" }), aRound(2, { id: "garmin:3" })])).toHaveLength(2);
    expect(await add(al, [aRound(3, { id: "garmin:2" }), aRound(2)])).toEqual([]);
    expect(
      await add(
        al,
        ["Week 1", "Week 2"].map((note) => aRound(1, { date: null, note })),
      ),
    ).toHaveLength(2);
  });

  test("an import is listed, answers the same when sent again, and is taken back whole", async () => {
    const al = await signUp();
    const file = (id, rounds) =>
      al.ask("POST", "/history/imports", { version: 1, id, name: `${id}.csv`, rounds });
    const cards = async () =>
      (await get(al, "rounds")).rounds.map(({ card }) => `${card.date} ${card.tee?.slope}`);
    const first = (await file("a", [aRound(2, { tee: null }), aRound(20)])).body;
    const corrected = [aRound(32), aRound(20), aRound(25)];
    const second = (await file("b", corrected)).body;
    expect(second).toMatchObject({ added: [expect.any(String)], updated: [first.added[0]] });
    expect((await file("b", corrected)).body).toEqual(second);
    expect(await cards()).toEqual(["2020-02-01 124", "2020-01-25 124", "2020-01-20 124"]);
    const { body: download } = await al.ask("POST", "/account/export", { password: PASSWORD });
    expect(download.imports.map(({ name }) => name)).toEqual(["a.csv", "b.csv"]);
    expect((await get(al, "imports")).imports).toMatchObject([
      { name: "b.csv", added: 1, updated: 1 },
      { name: "a.csv", added: 2, updated: 0 },
    ]);

    expect((await (await signUp()).ask("DELETE", "/history/imports/b")).body).toEqual({ removed: 0 });
    expect((await al.ask("DELETE", "/history/imports/b")).body).toEqual({ removed: 1 });
    expect(await cards()).toEqual(["2020-01-20 124", "2020-01-02 undefined"]);
    await env.DB.prepare("UPDATE imported_rounds SET import_id = NULL WHERE user_id = ?").bind(al.id).run();
    expect((await get(al, "imports")).imports).toEqual([
      { id: "earlier", name: null, at: null, added: 2, updated: 0 },
    ]);
    await al.ask("DELETE", "/history/imports/earlier");
    expect(await cards()).toEqual([]);
  });

  test("only its owner edits a round, and its file does not undo that", async () => {
    const [al, bo] = await Promise.all([signUp(), signUp()]);
    const total = aRound(5, { holes: [], total: { strokes: 91, holes: 18 } });
    const [id] = await add(al, [aRound(1, { tee: null }), total]);
    const edit = (golfer) =>
      golfer.ask("PUT", "/history/rounds", { version: 1, rounds: [aRound(9, { id })] });
    expect([(await edit(bo)).status, (await edit(al)).status]).toEqual([404, 200]);
    expect((await send(al, [aRound(1, { tee: null })])).body).toMatchObject({ added: [], updated: [] });
    expect((await get(al, "export")).rounds).toMatchObject([
      { total: total.total, out: null, gross: 91, differential: null },
      { id, date: "2020-01-09", out: 45, in: 45, gross: 90, differential: 181 },
    ]);
  });

  test("pages run newest first without a gap, and the index leaves the profile alone", async () => {
    const al = await signUp();
    await al.ask("PATCH", "/me", { handicap: 50 });
    const rounds = manyRounds(45);
    await add(al, rounds.toReversed());
    const pages = [await get(al, "rounds")];
    while (pages.at(-1).next) pages.push(await get(al, `rounds?before=${pages.at(-1).next}`));
    expect(pages.map((page) => page.rounds.length)).toEqual([20, 20, 5]);
    expect(pages.flatMap((page) => page.rounds.map(({ card }) => card.date)).reverse()).toEqual(
      rounds.map(({ date }) => date),
    );
    const { handicap } = await get(al, "overview");
    expect([handicap.index, handicap.recent.filter((score) => score.counted).length]).toEqual([181, 8]);
    expect((await al.ask("GET", "/me")).body.me.handicap).toBe(50);
  });

  test("a page reads no further back than it must to rate its cards", async () => {
    const al = await signUp();
    const blowUp = HOLES.map((hole) => ({
      ...hole,
      strokes: hole.number === 1 ? 12 : 5,
      putts: null,
      fairway: null,
    }));
    await add(al, [...manyRounds(30), aRound(31, { handicap: null, holes: blowUp }), aRound(32)]);
    async function page(before?: string) {
      const bound = [];
      const prepare = (sql) => ({
        bind: (...values) => bound[bound.push(env.DB.prepare(sql).bind(...values)) - 1],
      });
      const owner = { db: dbOf({ DB: { prepare } }), user: al.id, calendar: calendarIn("UTC") };
      const { rounds, next } = await pastRounds(owner, before, 1);
      const read = (await env.DB.batch(bound)).flatMap(({ results }) => results).length;
      return { adjusted: rounds[0].rating.adjusted, read, next };
    }
    const newest = await page();
    expect(newest).toMatchObject({ adjusted: 90, read: 2 });
    // With no index to go by, the 12 would count as 9.
    expect((await page(newest.next)).adjusted).toBe(85 + 7);
  });

  test("a full history fits one request, and one more round is refused", { timeout: 120_000 }, async () => {
    const al = await signUp();
    expect(await add(al, manyRounds(HISTORY_LIMITS.rounds))).toHaveLength(HISTORY_LIMITS.rounds);
    expect((await get(al, "overview")).rounds).toBe(HISTORY_LIMITS.rounds);
    expect(await send(al, [aRound(0)])).toMatchObject({
      status: 409,
      body: { message: expect.stringContaining("at most 3000") },
    });
  });

  test("a bad request is refused whole, with its cause", async () => {
    const al = await signUp();
    const [first, second] = aRound(1).holes;
    for (const [facts, cause] of [
      [{ date: "2025-02-30" }, /real one/],
      [{ holes: [] }, /at least one score/],
      [{ holes: [second, first] }, /in order/],
      [{ holes: [{ ...first, strokes: 31 }] }, /from 1 to 30/],
      [{ id: "../x" }, /not a round's id/],
    ]) {
      expect(await send(al, [aRound(1), aRound(2, facts)])).toMatchObject({
        status: 400,
        body: { message: expect.stringMatching(cause) },
      });
    }
    expect((await send(al, Array(3001).fill(0))).body.message).toMatch(/at most 3000/);
    expect((await al.ask("POST", "/history/imports", " ".repeat(HISTORY_LIMITS.bytes + 1))).status).toBe(413);
    expect((await al.ask("GET", "/history/rounds?zone=Mars")).status).toBe(400);
    expect((await get(al, "rounds")).rounds).toEqual([]);
  });
});

describe("who may do what", () => {
  test.each([
    "GET rounds",
    "GET overview",
    "GET export",
    "GET imports",
    "PUT rounds",
    "POST imports",
    "DELETE imports",
    "DELETE imports/a",
  ])("a visitor may not %s", async (route) => {
    const [method, path] = route.split(" ");
    expect((await new Browser().ask(method, `/history/${path}`)).status).toBe(401);
  });

  test("a guest may look and export, but not import", async () => {
    const guest = new Browser();
    await guest.ask("POST", "/guest", { name: "Pat" });
    expect([(await get(guest, "rounds")).rounds, (await get(guest, "export")).rounds]).toEqual([[], []]);
    expect((await send(guest, [aRound(1)])).status).toBe(403);
  });

  test("a round is its owner's alone to see and remove, and goes with the account", async () => {
    const [al, bo] = await Promise.all([signUp(), signUp()]);
    const [first, second] = await add(al, manyRounds(2));
    expect((await get(bo, "export")).rounds).toEqual([]);
    expect((await bo.ask("DELETE", "/history/imports", { ids: [first] })).body).toEqual({ removed: 0 });
    expect((await al.ask("DELETE", "/history/imports", { ids: [first] })).body).toEqual({ removed: 1 });
    expect((await get(al, "rounds")).rounds).toMatchObject([{ id: second }]);
    await env.DB.prepare("DELETE FROM user WHERE id = ?").bind(al.id).run();
    expect(
      await env.DB.prepare("SELECT id FROM imported_rounds WHERE user_id = ?").bind(al.id).first(),
    ).toBeNull();
  });
});
