import { describe, expect, test } from "vitest";
import { newBet } from "../../golf/bets/bets.ts";
import { findGame } from "../../golf/games/catalogue.ts";
import { newLongId } from "../../protocol/ids.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { CLOSE } from "../../protocol/round/heartbeat.ts";
import { newSeat } from "../../protocol/round/opening.ts";
import { readDisputes } from "../../protocol/round/read.ts";
import { joining } from "../../worker/round/room/accounts.ts";
import { DAY, hostedNassau, lineTo, MINUTE } from "./support/hosted-nassau.ts";
import { flush } from "./support/memory-room.ts";

describe("disputes", () => {
  test("a different value waits beside the card, and an equal one never conflicts", async () => {
    const { memory, ana, ben, cy } = await hostedNassau(["ben", "cy"]);
    ana.score("ben", 1, 5);
    expect(cy.score("ben", 1, 5).verdict).toBe("applied");
    expect(ben.score("ben", 1, 4).verdict).toBe("held");
    expect(memory.room.cells["score/ben/1"]).toBe(5);
    cy.must({ type: "dispute.settle", by: "ben", entry: "score/ben/1", accept: true });
    expect(memory.room.cells["score/ben/1"]).toBe(4);
  });

  test.each([
    ["an edit", { type: "score.set", seat: "ben", hole: 1, value: 4, was: 5 }],
    ["settling another", { type: "dispute.settle", by: "cy", entry: "score/ben/1", accept: true }],
  ])("a dispute goes once the card agrees with it through %s", async (_name, action) => {
    const { memory, ana, ben, cy } = await hostedNassau(["ben", "cy"]);
    ana.score("ben", 1, 5);
    ben.score("ben", 1, 4);
    cy.score("ben", 1, 4);
    ana.must(action);
    expect(readDisputes(memory.room.cells)).toEqual([]);
  });
});

describe("finishing", () => {
  test("a correction made while the result is on its way reaches the ledger's card", async () => {
    const { memory, ana, playOut } = await hostedNassau();
    playOut();
    let release = () => {};
    memory.gate = () =>
      new Promise((resolve) => {
        memory.gate = async () => {};
        release = resolve;
      });
    ana.must({ type: "round.end" });
    await flush();
    ana.command({ type: "drinks.set", seat: "h", hole: 1, value: 2, was: 0 });
    ana.must({ type: "dispute.settle", by: "h", entry: "drinks/h/1", accept: true });
    release();
    await flush();
    expect(memory.room.cells.paid).toBe(true);
    expect(memory.ledger.card["drinks/h/1"]).toBe(2);
  });

  test("a complete card ends itself a day after its last change, and an incomplete one never", async () => {
    const { memory, ana, playOut } = await hostedNassau();
    playOut();
    ana.score("h", 18, null, 4);
    await memory.pass(40 * DAY);
    expect(memory.room.cells.status).toBe("active");
    lineTo(memory, "ben").score("h", 18, 4);
    await memory.pass(DAY - 1);
    expect(memory.room.cells.status).toBe("active");
    await memory.pass(1);
    expect(memory.room.cells.paid).toBe(true);
    expect(memory.ledger.seats.map((seat) => seat.earned)).toEqual([15, 0]);
    expect(memory.storage.alarm).toBeNull();
  });

  test.each([
    [9, true, "refused"],
    [10, true, "applied"],
    [119, false, "refused"],
    [120, false, "applied"],
  ])("host away %i minutes, card complete %s: a player's End Round is %s", async (away, full, verdict) => {
    const { memory, ana, playOut } = await hostedNassau();
    if (full) playOut();
    ana.phone.close(1000);
    memory.room.hangUp(ana.phone);
    await memory.pass(away * MINUTE);
    memory.evict();
    expect(lineTo(memory, "ben").command({ type: "round.end" }).verdict).toBe(verdict);
  });

  test("a dead socket that still looks open does not make the host seem to have left earlier", async () => {
    const { memory, ana, playOut } = await hostedNassau();
    playOut();
    const silentSince = memory.clock.now;
    ana.phone.heardAt = () => silentSince;
    await memory.pass(15 * MINUTE);
    const { phone } = lineTo(memory, "ana");
    phone.close(1000);
    memory.room.hangUp(phone);
    expect(lineTo(memory, "ben").command({ type: "round.end" }).verdict).toBe("refused");
  });
});

describe("tidying up", () => {
  test("a game never started expires after 30 days, and is back when its host brings scores", async () => {
    const { memory } = await hostedNassau(["ben"], { started: false });
    await memory.pass(30 * DAY);
    await memory.pass(60 * DAY);
    const [start, ana] = [newLongId(), lineTo(memory, "ana")];
    lineTo(memory, "ben").say({ t: "hello", version: 1, pending: [newLongId()] });
    await flush();
    expect(memory.ledger.status).toBe("discarded");

    ana.say({ t: "hello", version: 1, pending: [start] });
    expect(ana.command({ type: "round.start", at: 1 }, start).verdict).toBe("applied");
    expect(ana.score("ben", 1, 4).verdict).toBe("applied");
    await memory.pass(60 * DAY);
    expect([memory.ledger.status, memory.storage.cells["score/ben/1"]]).toEqual(["active", 4]);
  });

  test("a round that is called off is forgotten", async () => {
    const { memory } = await hostedNassau();
    await memory.pass(31 * DAY);
    lineTo(memory, "ana").must({ type: "round.discard" });
    await flush();
    await memory.pass(30 * DAY);
    expect(memory.storage.load()).toBeUndefined();
  });
});

describe("seats", () => {
  test("a player removed by mistake comes back to the same team and side bets", async () => {
    const { memory, ana } = await hostedNassau(["ben", "cy", "di"]);
    const sides = [
      { name: "Us", seats: ["h", "ben"] },
      { name: "Them", seats: ["cy", "di"] },
    ];
    ana.must({ type: "bet.edit", bet: "nassau", terms: { sides } });
    ana.must({ type: "bet.add", bet: { ...newBet("a", findGame("nassau"), ["h", "di"]), open: false } });
    ana.must({ type: "bet.add", bet: newBet("b", findGame("nassau"), ["h", "cy"]) });
    ana.score("di", 1, 4);
    ana.score("h", 1, 4);
    const before = structuredClone(memory.room.cells);
    ana.must({ type: "seat.remove", seat: "di" });
    ana.must({ type: "seat.restore", seat: "di" });
    expect(memory.room.cells).toEqual(before);
  });

  test.each([
    [["red", "red"], "red"],
    [["red", "blue"], null],
  ])("where the tees are %j, a late arrival plays off %s, from the group's hole", async (tees, tee) => {
    const { memory, ana } = await hostedNassau();
    for (const [place, seat] of ["h", "ben"].entries()) {
      ana.must({ type: "seat.edit", seat, details: { tee: tees[place] } });
      ana.score(seat, 1, 4);
    }
    ana.must({ type: "seat.add", seat: "cy", details: newSeat("Cy", 100) });
    expect(memory.room.cells["seat/cy"]).toMatchObject({ tee, firstHole: 2 });
  });

  test("a removed player's socket closes, and hears nothing of it", async () => {
    const { ana, ben } = await hostedNassau(["ben", "cy"]);
    const heard = ben.frames.length;
    ana.must({ type: "seat.remove", seat: "ben" });
    expect([ben.closed, ben.frames.length]).toEqual([CLOSE.removed, heard]);
  });
});

describe("limits", () => {
  test("a socket past its lease can neither hear nor speak, and no alarm is set for it", async () => {
    const { memory, ana, ben } = await hostedNassau();
    expect(memory.storage.alarm).toBe(memory.clock.now + DAY);
    await memory.pass(30 * MINUTE);
    const heard = ben.frames.length;
    expect(ana.score("h", 1, 4)).toBeUndefined();
    expect(lineTo(memory, "ana").score("h", 1, 5).verdict).toBe("applied");
    expect([ana.closed, ben.closed, ben.frames.length]).toEqual([CLOSE.renew, CLOSE.renew, heard]);
  });

  test("a round cannot grow past what one row of storage holds", async () => {
    const { memory, ana } = await hostedNassau();
    const bet = newBet("", findGame("nassau"), ["h", "ben"]);
    bet.handicap.agreed = Object.fromEntries(Array.from({ length: 2000 }, (_, n) => [`seat${n}xx`, 10]));
    const answers = Array.from({ length: 40 }, (_, n) =>
      ana.command({ type: "bet.add", bet: { ...bet, id: `b${n}` } }),
    );
    expect(JSON.stringify(memory.room.cells).length).toBeLessThan(1_000_000);
    expect(answers.at(-1).reason).toMatch(/too large/);
    expect(ana.score("h", 1, 4).verdict).toBe("applied");
  });

  test("a flood closes the socket, so that no later command overtakes one that was turned away", async () => {
    const { memory, ana } = await hostedNassau();
    let sent = 0;
    while (!ana.closed && sent < 2 * LIMITS.commandBurst) ana.score("h", 1, 4 + (sent++ % 2), null);
    expect(ana.closed).toBe(CLOSE.later);
    expect(sent).toBeGreaterThan(6 * 18 * 10);
    await memory.pass(MINUTE);
    expect(lineTo(memory, "ana").score("h", 2, 4).verdict).toBe("applied");
  });

  test("a round that has used up its changes says so, and can still be ended", async () => {
    const { memory, playOut } = await hostedNassau();
    playOut();
    memory.storage.entries.unshift(...Array(LIMITS.commands).fill(memory.storage.entries[0]));
    memory.evict();
    const ana = lineTo(memory, "ana");
    expect(ana.score("h", 1, 3, 4).reason).toMatch(/at most 20000 changes/);
    ana.must({ type: "round.end" });
  });

  test("a round whose log is full takes only scores and its end", async () => {
    const { memory, ana, playOut } = await hostedNassau();
    memory.storage.bytes += LIMITS.logSize;
    const raise = { type: "bet.edit", bet: "nassau", terms: { stake: 9 } };
    expect(ana.command(raise).reason).toMatch(/changed too much/);
    playOut();
    ana.must({ type: "round.end" });
    expect(ana.command({ type: "round.reopen" }).reason).toMatch(/changed too much/);
  });

  test("a log with many results is read in short pages, which miss nothing", async () => {
    const { memory, ana, playOut } = await hostedNassau();
    playOut();
    for (let stake = 10; stake < 30; stake++) {
      ana.must({ type: "bet.edit", bet: "nassau", terms: { stake } });
      ana.must({ type: "round.end" });
      ana.must({ type: "round.reopen" });
    }
    const pages = [memory.room.log("ana", 0)];
    while (pages.at(-1).length > 0) pages.push(memory.room.log("ana", pages.at(-1).at(-1).revision));
    const results = pages.map((page) => page.filter(({ changes }) => changes.result).length);
    expect(Math.max(...results)).toBeLessThan(10);
    const revisions = (entries) => entries.map(({ revision }) => revision);
    expect(revisions(pages.flat())).toEqual(revisions(memory.storage.log(0, Infinity)));
  });
});

test("a hosted bet turns net when those who join bring handicaps", async () => {
  const { memory, ana } = await hostedNassau([], { started: false });
  const { handicap } = memory.room.cells["bet/nassau"];
  ana.must({ type: "bet.edit", bet: "nassau", terms: { handicap: { ...handicap, undecided: true } } });
  ana.must({ type: "seat.edit", seat: "h", details: { handicap: 100 } });
  const ben = { user: "ben", name: "Ben", handicap: 120 };
  memory.room.change("room.join", "ben", joining(memory.room.cells, ben, "ben").changes);
  expect(memory.room.cells["bet/nassau"].handicap.basis).toBe("off-low");
});
