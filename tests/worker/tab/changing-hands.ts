import { env } from "cloudflare:workers";
import { describe, expect, test } from "vitest";
import { newLongId } from "../../../protocol/ids.ts";
import { readClaims } from "../../../protocol/round/read.ts";
import { deleteAccount } from "../../../worker/accounts/deletion.ts";
import { endAndPay } from "../rounds/support.ts";
import { newGuest } from "../support/golfers.ts";
import {
  answer,
  askFor,
  claim,
  correct,
  crewOf,
  debtsOf,
  delivered,
  inboxOf,
  linkFor,
  mark,
  noticesOf,
  payUp,
  personCalled,
  playSkin,
  proposals,
  tabOf,
  takeSeat,
} from "./support.ts";

describe("a seat that has won or lost", () => {
  test("cannot be asked for by its name, or given to somebody who asked before the end", async () => {
    const [al, bo, early, late] = await Promise.all(["al", "bo", "early", "late"].map(newGuest));
    const round = await playSkin(al, ["Pat", bo], {
      winner: "p0",
      inPlay: async (round) => {
        await round.line.must({ type: "round.share" });
        await delivered(round);
        expect((await early.ask("POST", "/join/claim", { code: round.code, seat: "p0" })).status).toBe(200);
      },
    });
    expect(readClaims(round.line.cells)).toEqual([]);
    const { status, body } = await askFor(round, late, "p0");
    expect([status, body.message]).toEqual([403, expect.stringMatching(/a link/)]);
    await endAndPay(round.line);
    expect(await debtsOf(bo)).toEqual(["me owes Pat 500 USD"]);
  });

  test("is for the account that was invited to it to accept", async () => {
    const [al, bo, other] = await Promise.all(["al", "bo", "other"].map(newGuest));
    const round = await playSkin(al, [bo], { winner: "p0", accept: false });
    expect((await askFor(round, other, "p0")).body.message).toMatch(/log in to the account that was invited/);
  });

  test("does not change hands without those who owe it being told", async () => {
    const [al, bo, kim] = await Promise.all(["al", "bo", "kim"].map(newGuest));
    const round = await playSkin(al, ["Pat", bo], { winner: "p0" });
    await correct(round, { type: "seat.edit", seat: "p0", details: { name: "Kim", person: newLongId() } });
    expect([await debtsOf(bo), await inboxOf(bo)]).toEqual([
      ["me owes Kim 500 USD"],
      expect.arrayContaining(["reseated"]),
    ]);
    await claim(kim, await linkFor(al, "Kim"));
    expect([(await inboxOf(al))[0], (await inboxOf(bo))[0]]).toEqual(["claimed", "claimed"]);
  });

  test("takes with it a correction that was waiting for an answer", async () => {
    const [al, pat, again] = await Promise.all(["al", "pat", "paddy"].map(newGuest));
    const round = await playSkin(al, [pat]);
    await correct(round, { type: "bet.edit", bet: "skin", terms: { stake: 900 } });
    await takeSeat(round, again, "p0", pat);
    expect([await noticesOf(pat), await debtsOf(again)]).toEqual([[], ["me owes al 500 USD"]]);
    await answer(again, (await noticesOf(again))[0].id, false);
    expect(await debtsOf(again)).toEqual(["me owes al 900 USD"]);
  });

  test("does not make a refused correction count by going back to a name, and asks whoever has it next", async () => {
    const [al, pat, again] = await Promise.all(["al", "pat", "paddy"].map(newGuest));
    const round = await playSkin(al, ["Pat"]);
    await claim(pat, await linkFor(al, "Pat"));
    await correct(round, { type: "bet.edit", bet: "skin", terms: { stake: 900 } });
    await answer(pat, (await noticesOf(pat))[0].id, true);
    await al.ask("DELETE", `/tab/claims?name=${(await tabOf(pat)).claimed[0].id}`);
    await correct(round);
    expect(await debtsOf(al)).toEqual(["Pat owes me 500 USD"]);
    await claim(again, await linkFor(al, "Pat"));
    await answer(again, (await noticesOf(again))[0].id, false);
    expect(await debtsOf(again)).toEqual(["me owes al 900 USD"]);
  });
});

describe("what was paid stays paid", () => {
  test("when a name is taken by a guest, who then moves to another browser", async () => {
    const [al, pat, again] = [await newGuest("al"), await newGuest("patrick"), await newGuest("paddy")];
    const round = await playSkin(al, ["Pat"]);
    const other = await playSkin(al, ["Pat"], { winner: "p0", stake: 200 });
    await mark(al, { ...(await proposals(al))[0], amount: 100 });
    await claim(pat, await linkFor(al, "Pat"), [other.id]);
    expect([await debtsOf(al), await debtsOf(pat)]).toEqual([
      ["patrick owes me 200 USD"],
      ["me owes al 200 USD"],
    ]);
    expect((await pat.ask("GET", `/tab/rounds/${round.id}`)).body.paid).toMatchObject([{ amount: 300 }]);

    const { id } = await payUp(pat);
    await takeSeat(round, again, "p0", pat);
    expect([await debtsOf(al), await debtsOf(pat), await debtsOf(again)]).toEqual([[], [], []]);
    await pat.ask("DELETE", `/tab/payments/${id}`);
    expect([await debtsOf(pat), await debtsOf(again)]).toEqual([[], ["me owes al 200 USD"]]);
  });

  test("when the seat was the winner's, in a round that was set against another", async () => {
    const [al, pat] = [await newGuest("al"), await newGuest("patrick")];
    const lost = await playSkin(al, ["Pat"]);
    await playSkin(al, ["Pat"], { winner: "p0", stake: 200 });
    await payUp(al);
    await claim(pat, await linkFor(al, "Pat"), [lost.id]);
    expect([await debtsOf(al), await debtsOf(pat)]).toEqual([[], []]);
  });

  test("when a name is claimed, for somebody who knows it from other cards too", async () => {
    const [al, bo, pat] = [await newGuest("al"), await newGuest("bo"), await newGuest("patrick")];
    await playSkin(al, ["Pat", bo], { winner: "p0" });
    await playSkin(bo, ["Pat"], { winner: "p0" });
    for (const payment of await proposals(bo)) await mark(bo, payment);
    await claim(pat, await linkFor(al, "Pat"));
    expect([await debtsOf(bo), await debtsOf(pat)]).toEqual([[], ["al owes me 500 USD"]]);
  });

  test("on the tab of somebody who has yet to accept the card", async () => {
    const [al, bo] = [await newGuest("al"), await newGuest("bo")];
    await playSkin(al, [bo], { stake: 100 });
    const { id } = await playSkin(al, [bo], { accept: false });
    await mark(al, { ...(await proposals(al))[0], amount: 600 });
    expect(await debtsOf(bo)).toEqual([]);
    for (const accept of [false, true]) {
      await bo.ask("PUT", `/rounds/${id}/consent`, { accept });
      expect([await debtsOf(al), await debtsOf(bo)]).toEqual([[], []]);
    }
  });

  test("between two names, when the round gets another host, and when whoever marked it is deleted", async () => {
    const [al, bo] = [await newGuest("al"), await newGuest("bo")];
    const round = await playSkin(al, ["Cy", "Di", bo], { winner: "p0" });
    for (const payment of await proposals(al)) await mark(al, payment);
    await round.line.must({ type: "round.handOver", seat: "p2" });
    await delivered(round);
    expect([await debtsOf(al), await debtsOf(bo)]).toEqual([[], ["me owes Cy 500 USD"]]);

    await deleteAccount(env, al.id);
    expect((await bo.ask("GET", `/tab/rounds/${round.id}`)).body.debts).toMatchObject([
      { from: "p2", to: "p0", amount: 500 },
    ]);
  });

  test("when a name is corrected on its card", async () => {
    const al = await newGuest("al");
    const round = await playSkin(al, ["Ptt"]);
    await payUp(al);
    await correct(round, { type: "seat.edit", seat: "p0", details: { name: "Pat" } });
    expect([await debtsOf(al), await personCalled(al, "Ptt")]).toEqual([[], undefined]);
  });
});

test("a crew pays back somebody who has paid and is then taken off the card, until they are put back", async () => {
  const al = await newGuest("al");
  const round = await playSkin(al, ["Cy", "Di"]);
  const [me, cy, di] = [
    `user:${al.id}`,
    (await personCalled(al, "Cy")).id,
    (await personCalled(al, "Di")).id,
  ];
  const crew = await crewOf(me, cy, di);
  await crew.collect(round);
  for (const owed of await crew.payments()) await crew.mark(al, owed);
  await correct(round, { type: "seat.remove", seat: "p0" });
  expect([await crew.payments(), await debtsOf(al)]).toMatchObject([[{ from: me, to: cy, amount: 500 }], []]);
  await correct(round, { type: "seat.restore", seat: "p0" });
  expect([await crew.payments(), await debtsOf(al)]).toEqual([[], []]);
});

test("cash paid at the course is owed back to a player who is taken off the card", async () => {
  const al = await newGuest("al");
  const round = await playSkin(al, ["Cy", "Di"]);
  await round.line.must({ type: "round.settle", settled: true });
  await correct(round, { type: "seat.remove", seat: "p0" });
  expect(await debtsOf(al)).toEqual(["me owes Cy 500 USD"]);
});
