import { env } from "cloudflare:workers";
import { afterEach, describe, expect, test, vi } from "vitest";
import { newLongId } from "../../../protocol/ids.ts";
import { markPayment } from "../../../worker/money/paying.ts";
import { newGuest } from "../support/golfers.ts";
import {
  answer,
  block,
  correct,
  crewOf,
  debtsOf,
  delivered,
  inboxOf,
  mark,
  noticesOf,
  playSkin,
  proposals,
  tabOf,
} from "./support.ts";

afterEach(() => vi.useRealTimers());

/** Al and Bo have accounts, and Cy is a name. All three are in the crew. */
async function cast() {
  const [al, bo, cy] = [await newGuest("al"), await newGuest("bo"), { name: "Cy", person: newLongId() }];
  const ids = { al: `user:${al.id}`, bo: `user:${bo.id}`, cy: cy.person };
  const crew = await crewOf(...Object.values(ids));
  const name = (id) => Object.keys(ids).find((key) => ids[key] === id);
  return {
    ...{ al, bo, cy, ids, crew },
    pay: (from, to, amount) => crew.mark(al, { from: ids[from], to: ids[to], unit: "USD", amount }),
    /** All that Al's tab and the crew ask anybody to pay. */
    bills: async () => [
      ...(await debtsOf(al)),
      ...(await crew.payments())
        .map(({ from, to, amount }) => `${name(from)} pays ${name(to)} ${amount}`)
        .sort(),
    ],
  };
}

async function settleInCash(round, settled = true) {
  await round.line.must({ type: "round.settle", settled });
  await delivered(round);
}

describe("a payment counts once", () => {
  test("and no two phones disagree about it", async () => {
    const [al, bo, cy] = [await newGuest("al"), await newGuest("bo"), await newGuest("cy")];
    for (const [winner, loser, stake] of [
      [al, cy, 1300],
      [bo, al, 600],
      [cy, bo, 200],
    ])
      await playSkin(winner, [loser], { stake });
    const lists = (await Promise.all([al, bo, cy].map(proposals)))
      .flat()
      .map((payment) => JSON.stringify(payment));
    expect([lists.length, new Set(lists).size]).toEqual([6, 3]);
  });

  test("when both sides mark it at the same instant, or from two windows", async () => {
    const [al, bo] = [await newGuest("al"), await newGuest("bo")];
    await playSkin(al, [bo], { stake: 9000 });
    const [debt] = await proposals(al);
    for (const [amount, markers] of [
      [100, [al, bo]],
      [200, [bo, bo, al]],
    ]) {
      // Called directly, so that each has read before any writes.
      const marks = markers.map(({ id }) => markPayment(env, id, newLongId(), { ...debt, amount }));
      expect((await Promise.allSettled(marks)).filter(({ status }) => status === "fulfilled")).toHaveLength(
        1,
      );
    }
    expect(await debtsOf(al)).toEqual(["bo owes me 8700 USD"]);
  });

  test("a day later, or after the host did, unless it is said to be another", async () => {
    const [al, bo, cy] = [await newGuest("al"), await newGuest("bo"), await newGuest("cy")];
    const { id: round } = await playSkin(al, [bo, cy], { winner: "p0" });
    const half = { ...(await proposals(cy))[0], amount: 250 };
    expect((await mark(al, half)).status).toBe(403);
    expect((await mark(al, { ...half, round })).status).toBe(200);
    vi.setSystemTime(Date.now() + 24 * 60 * 60 * 1000);
    expect((await mark(cy, half)).body).toMatchObject({
      code: "marked",
      message: "al has already marked this payment",
    });
    expect((await bo.ask("GET", `/tab/rounds/${round}`)).body.debts).toContainEqual(
      expect.objectContaining({ from: "p1", amount: 250 }),
    );
    await mark(cy, { ...half, another: true });
    expect(await debtsOf(cy)).toEqual([]);
  });

  test("after its round was settled in cash, and its payer is told if that is undone days later", async () => {
    const [al, bo] = [await newGuest("al"), await newGuest("bo")];
    const round = await playSkin(al, [bo, "Cy"], { at: Date.now() - 2 * 24 * 60 * 60 * 1000 });
    const debts = await proposals(al);
    await settleInCash(round);
    for (const debt of debts) expect((await mark(al, debt)).body.code).toBe("marked");
    await settleInCash(round, false);
    expect([await debtsOf(bo), (await inboxOf(bo))[0]]).toEqual([["me owes al 500 USD"], "taken-back"]);
  });

  test("and waits for me if it is more than was owed, or from somebody I have blocked", async () => {
    const [al, bo] = [await newGuest("al"), await newGuest("bo")];
    await playSkin(al, [bo]);
    const [debt] = await proposals(al);
    const { id } = await mark(bo, { ...debt, amount: 50000 });
    expect([await debtsOf(al), await debtsOf(bo)]).toEqual([["bo owes me 500 USD"], ["me owes al 500 USD"]]);
    expect(await noticesOf(al)).toMatchObject([{ id, awaiting: `user:${al.id}` }]);
    expect((await answer(bo, id, false)).status).toBe(403);
    await answer(al, id, false);
    expect([await debtsOf(al), await noticesOf(al)]).toEqual([["me owes bo 49500 USD"], []]);

    await bo.ask("DELETE", `/tab/payments/${id}`);
    await block(al, bo);
    await mark(bo, debt);
    expect([await debtsOf(al), await noticesOf(al)]).toEqual([["bo owes me 500 USD"], []]);
    expect([(await mark(al, debt)).status, await debtsOf(al)]).toEqual([200, []]);
  });
});

describe("a debt is in one book", () => {
  test("a crew bills only what the tab has not been paid, while that payment stands", async () => {
    const { al, bo, cy, ids, crew, bills } = await cast();
    const round = await playSkin(al, [bo, cy]);
    const { id } = await mark(bo, (await proposals(bo))[0]);
    await mark(al, { ...(await proposals(al))[0], amount: 200 });
    await crew.collect(round);
    expect([await bills(), await debtsOf(bo)]).toEqual([["cy pays al 300"], []]);
    expect((await tabOf(al)).books).toMatchObject([
      { id: crew.id, sums: [{ amount: 300 }], payments: [{ from: ids.cy }] },
    ]);
    const onSummary = (golfer) => golfer.ask("GET", `/tab/rounds/${round.id}`);
    expect((await onSummary(bo)).body).toMatchObject({
      crew: { id: crew.id },
      debts: [],
      paid: [{ amount: 700 }],
    });
    expect((await onSummary(await newGuest())).status).toBe(404);

    await answer(al, id, true);
    expect(await bills()).toEqual(["bo pays al 500", "cy pays al 300"]);
    await answer(al, id, false);
    await crew.takeOut(round);
    expect(await bills()).toEqual(["Cy owes me 300 USD"]);
    await crew.collect(round);
    await bo.ask("DELETE", `/tab/payments/${id}`);
    expect(await bills()).toEqual(["bo pays al 500", "cy pays al 300"]);
  });

  test("a payment clears the oldest rounds, and those that were set against them", async () => {
    const { al, bo, crew, bills } = await cast();
    const rounds = [
      await playSkin(al, [bo]),
      await playSkin(al, [bo], { winner: "p0", stake: 200 }),
      await playSkin(al, [bo], { stake: 900 }),
    ];
    await mark(bo, { ...(await proposals(bo))[0], amount: 300 });
    for (const round of rounds.slice(0, 2)) await crew.collect(round);
    expect(await bills()).toEqual(["bo owes me 900 USD"]);
    await crew.collect(rounds[2]);
    expect(await bills()).toEqual(["bo pays al 900"]);
  });

  test("a crew bills nobody who has not accepted the card, and no namesake", async () => {
    const { al, bo, crew, bills } = await cast();
    const round = await playSkin(al, [bo, { name: "Cy", person: newLongId() }], { accept: false });
    await bo.ask("PUT", `/rounds/${round.id}/consent`, { accept: false });
    await crew.collect(round);
    expect(await bills()).toEqual(["Cy owes me 500 USD", "bo owes me 500 USD"]);
    await bo.ask("PUT", `/rounds/${round.id}/consent`, { accept: true });
    expect(await bills()).toEqual(["Cy owes me 500 USD", "bo pays al 500"]);
  });

  test("even if the host, who keeps a name's debts, is not in the crew", async () => {
    const { al, bo, cy, ids } = await cast();
    const round = await playSkin(al, [cy, "Di", bo], { winner: "p0" });
    const crew = await crewOf(ids.bo, ids.cy, (await tabOf(al)).people.find(({ name }) => name === "Di").id);
    await crew.collect(round);
    expect([await debtsOf(al), (await crew.payments()).length]).toEqual([["me owes Cy 500 USD"], 2]);
  });

  test("settling in cash covers what was already marked, and a correction bills the difference", async () => {
    const { al, bo, cy, bills } = await cast();
    const round = await playSkin(al, [bo, cy]);
    await mark(bo, { ...(await proposals(bo))[0], amount: 200 });
    await settleInCash(round);
    expect(await bills()).toEqual([]);
    await correct(round, { type: "bet.edit", bet: "skin", terms: { stake: 400 } });
    expect(await bills()).toEqual(["me owes Cy 100 USD", "me owes bo 100 USD"]);
    await settleInCash(round, false);
    expect(await bills()).toEqual(["Cy owes me 400 USD", "bo owes me 200 USD"]);
  });

  test("a crew asks about a payment for a round that was settled in cash", async () => {
    const { al, bo, cy, crew, pay, bills } = await cast();
    const round = await playSkin(al, [bo, cy]);
    await crew.collect(round);
    await settleInCash(round);
    expect((await pay("bo", "al", 500)).body.code).toBe("marked");
    expect(await bills()).toEqual([]);
  });

  test("a buy-in that was paid in is billed by neither the tab nor the crew", async () => {
    const { al, bo, cy, crew, pay, bills } = await cast();
    const before = [{ type: "pot.payIn", bet: "skin", seat: "p1", paid: true }];
    await crew.collect(
      await playSkin(al, [bo, cy], { winner: "p0", terms: { options: { paying: "pot" } }, before }),
    );
    expect(await bills()).toEqual(["al pays bo 1000"]);
    await pay("al", "bo", 1000);
    expect((await pay("al", "bo", 1000)).body.message).toBe("You have already marked this payment");
    expect(await bills()).toEqual([]);
  });
});
