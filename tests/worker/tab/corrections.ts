import { env } from "cloudflare:workers";
import { describe, expect, test } from "vitest";
import { newBet } from "../../../golf/bets/bets.ts";
import { findGame } from "../../../golf/games/catalogue.ts";
import { newLongId } from "../../../protocol/ids.ts";
import { newSeat } from "../../../protocol/round/opening.ts";
import { unagreed } from "../../../web/money/unagreed.ts";
import { say } from "../../../words/say.ts";
import { deleteAccount } from "../../../worker/accounts/deletion.ts";
import { amendmentOf } from "../../../worker/round/results/amendment.ts";
import { endAndPay, rows } from "../rounds/support.ts";
import { newGuest } from "../support/golfers.ts";
import { enter } from "../support/rounds.ts";
import {
  answer,
  correct,
  debtsOf,
  delivered,
  entriesOf,
  mark,
  noticesOf,
  payUp,
  playSkin,
} from "./support.ts";

const POT = { options: { paying: "pot" } };
const paidIn = (...seats) => seats.map((seat) => ({ type: "pot.payIn", bet: "skin", seat, paid: true }));
const rescore = (seat, was, value, hole = 1) => ({ type: "score.set", seat, hole, value, was });
const bookOf = async (golfer, { id }) => (await golfer.ask("GET", `/tab/rounds/${id}`)).body;

describe("a correction", () => {
  test("in a partly paid outing is between those whose result changed, and says why", async () => {
    const al = await newGuest("al");
    const id = newLongId();
    const { code } = (await al.ask("PUT", `/rounds/${id}`)).body;
    const round = { id, code, line: await enter(al, id) };
    const players = Array.from({ length: 12 }, (_, at) => ({
      seat: `p${at}`,
      name: `Player ${at}`,
      handicap: 0,
    }));
    const seats = ["h", ...players.map(({ seat }) => seat)];
    const bet = { ...newBet("skin", findGame("skins"), seats), holes: [3, 4], currency: "USD", stake: 100 };
    const scores = seats.flatMap((seat) => [
      rescore(seat, null, seat === "p0" ? 3 : 5, 3),
      rescore(seat, null, seat === "p1" ? 4 : 5, 4),
    ]);
    for (const action of [
      { type: "outing.set", outing: { name: "Saturday", key: newLongId(), trusting: true } },
      { type: "roster.add", players },
      { type: "bet.add", bet: { ...bet, handicap: { ...bet.handicap, basis: "gross" } } },
      { type: "round.start", at: Date.now() },
      ...scores,
    ])
      await round.line.must(action);
    await endAndPay(round.line);
    const { debts, people } = await bookOf(al, round);
    for (const { from, to, unit, amount } of debts.slice(0, 6))
      await mark(al, { from: people[from].id, to: people[to].id, unit, amount, round: id });
    const before = (await bookOf(al, round)).debts;
    expect(before).toEqual(debts.slice(6));

    await correct(round, rescore("p2", 5, 3, 4));
    const after = await bookOf(al, round);
    const others = (list) =>
      list.filter(({ from, to }) => ![from, to].every((seat) => ["p1", "p2"].includes(seat)));
    expect(others(after.debts)).toEqual(others(before));
    expect(after.changes.entries[0]).toMatchObject({
      kind: "correction",
      note: "hole 4, 5 to 3",
      lines: [{ amount: 1300 }],
    });
  });

  test("of a group that has finished says why, while its outing is still in play", async () => {
    const [al, bo] = [await newGuest("al"), await newGuest("bo")];
    await playSkin(al, [bo], {
      terms: { group: "g1" },
      outing: { name: "Saturday", key: newLongId(), trusting: false },
      async inPlay({ id, code, line }) {
        await bo.ask("PUT", `/rounds/${id}/consent`, { accept: true });
        const finishing = (finished) => ({ type: "group.finish", group: "g1", finished });
        const agreeing = { type: "dispute.settle", by: "h", entry: "score/p0/1", accept: true };
        for (const action of [
          finishing(true),
          rescore("p0", 4, 2),
          agreeing,
          finishing(false),
          finishing(true),
        ]) {
          await line.command(action);
          await delivered({ code });
        }
      },
    });
    const entries = (await entriesOf(bo)).map(({ kind, note }) => note ?? kind).sort();
    expect(entries).toEqual(["hole 1, 4 to 2", "result"]);
    expect(await debtsOf(bo)).toEqual(["al owes me 500 USD"]);
  });

  test("is stored in codes, and says so when only a most likely score was changed", async () => {
    const [al, bo] = [await newGuest("al"), await newGuest("bo")];
    const round = await playSkin(al, [bo]);
    await correct(round, rescore("p0", 4, "X"), rescore("h", 3, "X"));
    const [{ id, note }] = await entriesOf(bo);
    const [stored] = await rows("SELECT note, about FROM entries WHERE id = ?", id);
    expect(note).toBe("hole 1, 3 to picked up; hole 1, 4 to picked up");
    expect([stored.note, JSON.parse(stored.about).code]).toEqual([null, "correction.causes"]);

    const log = [
      { revision: 1, changes: { status: "completed" }, before: {} },
      { revision: 2, changes: { "likely/h/1": 6 }, before: { "likely/h/1": null } },
    ];
    expect(say(amendmentOf(log, { "likely/h/1": 6 }, null).cause([]))).toBe("a most likely score on hole 1");
  });

  test("leaves a refund that settling in cash does not wipe, and tells whom it costs", async () => {
    const [al, bo, cy] = [await newGuest("al"), await newGuest("bo"), await newGuest("cy")];
    const round = await playSkin(al, [bo, cy]);
    await payUp(bo);
    await correct(round, rescore("h", 3, 4));
    await round.line.must({ type: "round.settle", settled: true });
    await delivered(round);
    expect(await debtsOf(bo)).toEqual(["al owes me 500 USD"]);
    expect((await bookOf(cy, round)).debts).toMatchObject([{ to: "p0", refund: true }]);

    await correct(round, rescore("p1", 4, 3));
    const [notice] = await noticesOf(bo);
    expect(notice).toMatchObject({ note: "hole 1, 4 to 3", awaiting: null });
    await bo.ask("DELETE", `/tab/notices/${notice.id}`);
    expect([await noticesOf(bo), await noticesOf(cy)]).toEqual([[], []]);
  });

  test("of the stake waits for those it costs, however it is come at", async () => {
    const [al, bo] = [await newGuest("al"), await newGuest("bo")];
    const round = await playSkin(al, [bo], { winner: "p0" });
    await correct(round, { type: "bet.edit", bet: "skin", terms: { stake: 100000 } });
    expect(await debtsOf(bo)).toEqual(["al owes me 100000 USD"]);
    await correct(round, rescore("h", 4, 2));
    const [{ id, note }] = await noticesOf(bo);
    expect([note, await debtsOf(bo)]).toEqual([
      "stake $5 to $1,000; hole 1, 4 to 2",
      ["al owes me 100000 USD"],
    ]);
    const saidTo = async (golfer) => unagreed((await bookOf(golfer, round)).changes, `user:${golfer.id}`);
    expect(await saidTo(bo)).toMatch(/is waiting for you to agree.* the tab still has the old result/);
    expect((await answer(al, id, false)).status).toBe(403);
    await answer(bo, id, true, "We played for five");
    expect(await saidTo(al)).toMatch(/was refused by bo.* the tab still has the old result/);
    await round.line.must({ type: "round.handOver", seat: "p0" });
    await delivered(round);
    expect([await noticesOf(bo), await debtsOf(al)]).toEqual([[], ["me owes bo 100000 USD"]]);
    expect(await noticesOf(al)).toMatchObject([{ reason: "We played for five" }]);
    await answer(bo, id, false);
    expect([await debtsOf(al), await saidTo(al)]).toEqual([["bo owes me 100000 USD"], undefined]);
  });

  test("that takes off the winner waits for them, and goes if they are put back", async () => {
    const [al, bo] = [await newGuest("al"), await newGuest("bo")];
    const round = await playSkin(al, [bo, "Cy"], { winner: "p0" });
    await correct(round, { type: "seat.remove", seat: "p0" });
    expect(await debtsOf(bo)).toEqual(["Cy owes me 500 USD", "al owes me 500 USD"]);
    expect(await noticesOf(bo)).toMatchObject([{ note: "a player was taken off" }]);
    await correct(round, { type: "seat.restore", seat: "p0" });
    expect([await noticesOf(bo), (await entriesOf(bo)).length]).toEqual([[], 1]);
  });

  test("that takes off somebody who has paid shows the refund on both tabs", async () => {
    const [al, bo] = [await newGuest("al"), await newGuest("bo")];
    const round = await playSkin(al, [bo, "Cy"]);
    await payUp(bo);
    await correct(round, { type: "seat.remove", seat: "p0" });
    expect([await debtsOf(al), await debtsOf(bo)]).toEqual([
      ["Cy owes me 500 USD", "me owes bo 500 USD"],
      ["al owes me 500 USD"],
    ]);
  });
});

describe("a group that has finished, in an outing that has not,", () => {
  const finishing = (finished, group = "g1") => ({ type: "group.finish", group, finished });
  const raising = { type: "bet.edit", bet: "skin", terms: { stake: 100000 } };

  /** Al hosts, and plays with Bo and Cy. Di and Ed are a second group, and the field plays skins for $1. */
  async function firstGroupIn(winner) {
    const [al, bo, cy] = [await newGuest("al"), await newGuest("bo"), await newGuest("cy")];
    const id = newLongId();
    const { code } = (await al.ask("PUT", `/rounds/${id}`)).body;
    const line = await enter(al, id);
    const skin = (bet, seats, stake, group?) => ({
      type: "bet.add",
      bet: { ...newBet(bet, findGame("skins"), seats), holes: [1], currency: "USD", stake, group },
    });
    const adding = (seat, name, group, invite?) => ({
      ...{ type: "seat.add", seat, invite },
      details: newSeat(name, 0, group),
    });
    async function does(by, ...actions) {
      for (const action of actions) {
        await by.must(action);
        await delivered({ code });
      }
    }
    for (const action of [
      { type: "outing.set", outing: { name: "Saturday", key: newLongId(), trusting: false } },
      { type: "groups.set", groups: ["g1", "g2"].map((id) => ({ id, firstHole: 1, holes: 18, size: 4 })) },
      ...[adding("bo", "bo", "g1", bo.id), adding("cy", "cy", "g1", cy.id)],
      ...[adding("di", "Di", "g2"), adding("ed", "Ed", "g2")],
      ...[skin("skin", ["h", "bo", "cy"], 500, "g1"), skin("theirs", ["di", "ed"], 200, "g2")],
      skin("field", ["bo", "di"], 100),
      { type: "round.start", at: Date.now() },
      ...["h", "bo", "cy", "ed"].map((seat) => rescore(seat, null, seat === winner ? 3 : 4)),
      rescore("di", null, 2),
    ])
      await line.must(action);
    for (const golfer of [bo, cy]) await golfer.ask("PUT", `/rounds/${id}/consent`, { accept: true });
    await does(line, finishing(true));
    return { al, bo, cy, id, line, does };
  }

  test("stays paid while it is open again, and a new stake waits for those it costs", async () => {
    const { bo, line, does } = await firstGroupIn("h");
    await does(line, finishing(false), raising);
    expect([await debtsOf(bo), await noticesOf(bo)]).toEqual([["me owes al 500 USD"], []]);
    await does(line, finishing(true));
    const [{ id, note }] = await noticesOf(bo);
    expect([note, await debtsOf(bo)]).toEqual(["stake $5 to $1,000", ["me owes al 500 USD"]]);

    // The refusal holds as the others come in, and does not hold up what the field pays.
    await answer(bo, id, true);
    await does(line, finishing(true, "g2"), { type: "round.end" });
    const owed = ["me owes Di 100 USD", "me owes al 500 USD"];
    expect([await debtsOf(bo), await noticesOf(bo)]).toEqual([owed, []]);
    await correct({ line }, { type: "card.enter", seat: "ed", scores: [{ hole: 1, value: 1 }] });
    expect(await debtsOf(bo)).toEqual(owed);
    await answer(bo, (await noticesOf(bo))[0].id, false);
    expect(await debtsOf(bo)).toEqual(["me owes Di 100 USD", "me owes al 100000 USD"]);
  });

  test.each([
    ["is called off, and the outing ended", [finishing(false), { type: "bet.remove", bet: "skin" }]],
    ["loses its winner", [{ type: "seat.remove", seat: "cy" }]],
    ["has its winner moved to another group", [{ type: "seat.edit", seat: "cy", details: { group: "g2" } }]],
  ])("keeps what was won when its bet %s", async (_, actions) => {
    const { cy, line, does } = await firstGroupIn("cy");
    expect((await line.command({ type: "seat.release", seat: "cy" })).verdict).toBe("refused");
    await does(line, ...actions, { type: "round.end" });
    expect(await debtsOf(cy)).toEqual(["al owes me 500 USD", "bo owes me 500 USD"]);
    expect(await noticesOf(cy)).toMatchObject([{ awaiting: `user:${cy.id}` }]);
  });

  const moving = (seat) => ({ type: "seat.edit", seat, details: { group: "g2" } });
  const removing = { type: "seat.remove", seat: "cy" };
  const merging = {
    type: "groups.set",
    groups: [{ id: "g2", firstHole: 1, holes: 18, size: 5 }],
    seats: { h: "g2", bo: "g2", cy: "g2" },
  };

  test.each([
    ["moved", [moving("cy")]],
    ["moved while the card was open", [finishing(false), moving("cy"), finishing(true)]],
    ["drawn into another group with the rest", [merging]],
    ["drawn into another group while the card was open", [finishing(false), merging]],
    ["moved, removed and put back", [moving("cy"), removing, { type: "seat.restore", seat: "cy" }]],
  ])("keeps a winner's account on their name, and asks them, once they are %s", async (_, actions) => {
    const { cy, line, does } = await firstGroupIn("cy");
    await does(line, ...actions);
    expect((await line.command({ type: "seat.release", seat: "cy" })).verdict).toBe("refused");
    await does(line, removing, { type: "round.end" });
    expect(await debtsOf(cy)).toEqual(["al owes me 500 USD", "bo owes me 500 USD"]);
    expect(await noticesOf(cy)).toMatchObject([{ awaiting: `user:${cy.id}` }]);
  });

  test("has a match paid once, though it moves to another group while the card is open", async () => {
    const { al, line, does } = await firstGroupIn("h");
    const closed = { type: "bet.edit", bet: "theirs", terms: { open: false } };
    await does(line, closed, finishing(true, "g2"), finishing(false, "g2"));
    const groups = ["g1", "g2", "g3"].map((id) => ({ id, firstHole: 1, holes: 18, size: 4 }));
    const moving = { type: "groups.set", groups, seats: { di: "g3", ed: "g3" } };
    for (const action of [moving, finishing(true, "g3"), finishing(true, "g2"), { type: "round.end" }]) {
      await does(line, action);
      expect(await debtsOf(al)).toContain("Ed owes Di 200 USD");
    }
  });

  test("asks the host too, when it is a player who raises the stake", async () => {
    const { al, bo, cy, id, does } = await firstGroupIn("cy");
    await does(await enter(bo, id), finishing(false), raising, finishing(true));
    expect(await debtsOf(cy)).toEqual(["al owes me 500 USD", "bo owes me 100000 USD"]);
    expect(await noticesOf(al)).toMatchObject([{ awaiting: `user:${al.id}`, by: `user:${bo.id}` }]);
  });
});

describe("a pot", () => {
  test("is settled with its holder", async () => {
    const al = await newGuest("al");
    await playSkin(al, ["Bo", "Cy", "Di"], { winner: "p0", terms: POT, before: paidIn("p1") });
    expect(await debtsOf(al)).toEqual(["Di owes me 500 USD", "me owes Bo 1500 USD"]);
  });

  test.each(["hands the round over", "is deleted"])("stays with a host who %s", async (how) => {
    const [al, bo, cy] = [await newGuest("al"), await newGuest("bo"), await newGuest("cy")];
    const round = await playSkin(al, [bo, cy], { winner: "p1", terms: POT, before: paidIn("p0", "p1") });
    await round.line.must({ type: "round.reopen" });
    if (how === "is deleted") await deleteAccount(env, al.id);
    else await round.line.must({ type: "round.handOver", seat: "p0" });
    const line = await enter(bo, round.id);
    await endAndPay(line);
    await delivered(round);
    expect([await debtsOf(bo), await noticesOf(bo)]).toEqual([[], []]);
    expect(await debtsOf(cy)).toEqual([expect.stringMatching(/^(al|Former player) owes me 1500/)]);
  });

  test("has its added dots put up by the host, though they keep score and hand the round over", async () => {
    const [al, bo] = [await newGuest("al"), await newGuest("bo")];
    const terms = { currency: undefined, options: { paying: "pot", added: 10 } };
    const round = await playSkin(al, [bo, "Cy"], { winner: "p1", stake: 1, terms });
    await round.line.must({ type: "round.handOver", seat: "p0" });
    await correct({ line: await enter(bo, round.id) });
    expect(await debtsOf(bo)).toEqual(["me owes Cy 1 dots"]);

    const next = await playSkin(al, ["Di", "Ed"], {
      ...{ winner: "p1", stake: 1, terms },
      inPlay: ({ line }) => line.must({ type: "seat.edit", seat: "h", details: { plays: false } }),
    });
    expect((await bookOf(al, next)).debts).toMatchObject([
      { from: "h", to: "p1", amount: 10 },
      { from: "p0", to: "p1", amount: 1 },
    ]);
  });

  test("owes a no-show what they paid in", async () => {
    const al = await newGuest("al");
    const round = await playSkin(al, ["Bo", "Cy"], { terms: POT, before: paidIn("p0", "p1") });
    await correct(round, { type: "seat.remove", seat: "p1" });
    expect(await debtsOf(al)).toEqual(["me owes Cy 500 USD"]);
  });
});
