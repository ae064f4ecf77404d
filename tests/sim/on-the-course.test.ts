/** What goes wrong between the first tee and the bar, against the real room. */
import { describe, expect, test } from "vitest";
import { newBet } from "../../golf/bets/bets.ts";
import { awaitedScores, holeReached, isPlayedOut } from "../../golf/bets/how-far.ts";
import { findGame } from "../../golf/games/catalogue.ts";
import { readRound } from "../../protocol/round/read.ts";
import { isShutOut, joining, rehandicapping } from "../../worker/round/room/accounts.ts";
import { DAY, golfer, hostedNassau, lineTo, MINUTE } from "./support/hosted-nassau.ts";
import { flush } from "./support/memory-room.ts";

const [END, REOPEN] = [{ type: "round.end" }, { type: "round.reopen" }];

describe("a host whose socket has gone silent", () => {
  async function playedOut() {
    const game = await hostedNassau();
    game.playOut();
    const diedAt = game.memory.clock.now;
    game.ana.phone.heardAt = () => diedAt;
    return game;
  }

  test("is found out by a roll call, and a player ends the round, corrects it and ends it again", async () => {
    const { memory, ben } = await playedOut();
    await memory.pass(10 * MINUTE);
    ben.say({ t: "roll" });
    expect(ben.frames.at(-1)).toEqual({ t: "presence", online: ["ben"], hostAway: 10 * MINUTE });
    for (const action of [END, REOPEN]) ben.must(action);
    ben.score("ben", 1, 4, 5);
    ben.must(END);
    await flush();
    expect(memory.ledger.card["score/ben/1"]).toBe(4);

    lineTo(memory, "ana");
    expect(ben.command(REOPEN).verdict).toBe("refused");
  });

  test("alone reopens a round that they ended themselves", async () => {
    const { memory, ana } = await playedOut();
    ana.must(END);
    await memory.pass(DAY);
    expect(lineTo(memory, "ben").command(REOPEN).verdict).toBe("refused");
  });
});

describe("a round kept by calls alone", () => {
  async function bingo(holes) {
    const game = await hostedNassau();
    game.ana.must({ type: "bet.add", bet: newBet("bbb", findGame("bingo-bango-bongo"), ["h", "ben"]) });
    game.ana.must({ type: "bet.remove", bet: "nassau" });
    const call = (hole, kind) =>
      game.ana.must({ type: "call.set", bet: "bbb", hole, kind, key: "", value: { by: "ben" }, was: null });
    for (let hole = 1; hole <= holes; hole++)
      for (const kind of ["bingo", "bango", "bongo"]) call(hole, kind);
    return { ...game, call, round: () => readRound(game.memory.room.cells) };
  }

  test("is on the hole that its calls have reached, and misses only the scores of whoever keeps theirs", async () => {
    const { ana, call, round } = await bingo(5);
    expect([holeReached(round(), "g1"), awaitedScores(round()), isPlayedOut(round())]).toEqual([
      6,
      [],
      false,
    ]);
    call(7, "bingo");
    ana.score("h", 1, 4);
    expect([holeReached(round(), "g1"), awaitedScores(round()).length]).toEqual([7, 17]);
  });

  test("is complete after the last hole, and so ends itself", async () => {
    const { memory } = await bingo(18);
    await memory.pass(DAY);
    expect(memory.room.cells.status).toBe("completed");
  });

  test("comes back whole after being called off, even on the day that its room was due to be tidied", async () => {
    const { memory } = await bingo(5);
    await memory.pass(30 * DAY - MINUTE);
    const before = { ...memory.room.cells };
    lineTo(memory, "ana").must({ type: "round.discard" });
    await flush();
    await memory.pass(60 * MINUTE);
    lineTo(memory, "ana").must({ type: "round.restore" });
    await memory.pass(2 * DAY);
    expect([memory.storage.cells, memory.ledger.status]).toEqual([before, "active"]);
  });
});

test("in an outing, only the block of somebody who runs it shuts a golfer out", async () => {
  const cells = { ...(await hostedNassau()).memory.room.cells, outing: {} };
  expect([isShutOut(cells, "cy", ["ben"]), isShutOut(cells, "cy", ["h"])]).toEqual([false, true]);
});

test("scores that other phones share cannot be thrown away by the host", async () => {
  const { ana } = await hostedNassau();
  ana.score("h", 1, 6);
  expect(() => ana.must({ type: "round.discard" })).toThrow();
});

describe("a settled dispute", () => {
  const ABOUT = { by: "ben", entry: "score/h/1" };
  async function disputed() {
    const game = await hostedNassau();
    game.ana.score("h", 1, 6);
    game.ben.score("h", 1, 4);
    return game;
  }

  test.each([true, false])("is on record, and can be raised again (accept: %s)", async (accept) => {
    const { memory, ana, ben } = await disputed();
    const before = { ...memory.room.cells };
    ana.must({ type: "dispute.settle", ...ABOUT, accept });
    expect(memory.room.log("ben", 0).at(-1)).toMatchObject({
      by: "h",
      changes: { "resolved/ben/score/h/1": { value: 4, was: 6, accepted: accept } },
    });
    expect(ben.command({ type: "dispute.settle", ...ABOUT, accept: !accept }).verdict).toBe("refused");
    ben.command({ type: "dispute.reopen", ...ABOUT });
    expect(memory.room.cells).toEqual(before);
  });

  test("never puts a value on the card that the sender did not see, or undoes a later change", async () => {
    const { memory, ana, ben } = await disputed();
    ben.score("h", 1, 9);
    expect(ana.command({ type: "dispute.settle", ...ABOUT, accept: true, value: 4 }).verdict).toBe("refused");
    ana.must({ type: "dispute.settle", ...ABOUT, accept: true, value: 9 });
    ana.score("h", 1, 5, 9);
    expect(ben.command({ type: "dispute.reopen", ...ABOUT }).verdict).toBe("refused");
    expect(memory.room.cells["score/h/1"]).toBe(5);
  });
});

describe("a player's own seat", () => {
  const edit = (seat, details) => ({ type: "seat.edit", seat, details });

  test("takes their handicap until they have a score, but not a late start", async () => {
    const { ben } = await hostedNassau();
    const verdicts = [
      edit("ben", { handicap: 120 }),
      edit("ben", { handicap: 140 }),
      edit("h", { handicap: 0 }),
      edit("ben", { firstHole: 2 }),
    ].map((action) => ben.command(action).verdict);
    expect(verdicts).toEqual(["applied", "applied", "refused", "refused"]);
    ben.score("ben", 1, 7);
    expect(ben.command(edit("ben", { handicap: 300 })).verdict).toBe("refused");
  });

  test("can be marked as left by anybody in the group, but is let off only by somebody else", async () => {
    const { memory, ben } = await hostedNassau();
    const before = { withdrawn: false, letOff: false, ...memory.room.cells["seat/h"] };
    const verdicts = (...actions) => new Set(actions.map((action) => ben.command(action).verdict));
    expect(
      verdicts(
        edit("h", { lastHole: 3 }),
        edit("h", { letOff: true }),
        edit("h", before),
        edit("h", { withdrawn: true }),
        edit("ben", { lastHole: 3 }),
      ),
    ).toEqual(new Set(["applied"]));
    expect(
      verdicts(
        edit("ben", { letOff: true }),
        edit("ben", { withdrawn: true }),
        edit("h", { lastHole: 3, handicap: 10 }),
      ),
    ).toEqual(new Set(["refused"]));
  });

  test("follows their profile, unless the group has agreed another handicap", async () => {
    const { memory, ana } = await hostedNassau(["ben"], { started: false });
    const save = (handicap, was) => {
      memory.room.change(
        "room.handicap",
        "ben",
        rehandicapping(memory.room.cells, { ...golfer("ben"), handicap }, was).changes,
      );
      return memory.room.cells["seat/ben"].handicap;
    };
    expect([save(120, null), save(114, 120)]).toEqual([120, 114]);
    ana.must(edit("ben", { handicap: 90 }));
    expect(save(180, 114)).toBe(90);
  });

  test("has their profile's name, and another only if that one is taken", async () => {
    const { cells } = (await hostedNassau()).memory.room;
    const nameOf = (name) =>
      joining(cells, { user: "new", name, handicap: null }, "new", "Big Ben").changes["seat/new"].name;
    expect([nameOf("Cy"), nameOf("BEN")]).toEqual(["Cy", "Big Ben"]);
  });
});

test("a call is changed by naming what it replaces, with its fields in any order", async () => {
  const { ana, ben } = await hostedNassau();
  const press = { type: "call.set", bet: "nassau", hole: 2, kind: "press", key: "front" };
  const value = { by: "h", against: "ben", leg: "front", declined: false };
  ana.must({ ...press, value, was: null });
  expect(ben.command({ ...press, value: null, was: { ...value, declined: true } }).verdict).toBe("held");
  const was = Object.fromEntries(Object.entries(value).reverse());
  expect(ana.command({ ...press, value: null, was }).verdict).toBe("applied");
});
