import { env } from "cloudflare:workers";
import { describe, expect, test } from "vitest";
import { newLongId } from "../../../protocol/ids.ts";
import { deleteAccount } from "../../../worker/accounts/deletion.ts";
import { newCrew } from "../crews/support.ts";
import { rows } from "../rounds/support.ts";
import { newGuest } from "../support/golfers.ts";
import { enter } from "../support/rounds.ts";
import {
  answer,
  block,
  claim,
  correct,
  debtsOf,
  delivered,
  entriesOf,
  linkFor,
  mark,
  noticesOf,
  playSkin,
  proposals,
  tabOf,
} from "./support.ts";

const calling = (name, seat = "p0", person = newLongId()) => ({
  type: "seat.edit",
  seat,
  details: { name, person },
});
const cast = () => Promise.all(["al", "bo", "cy"].map((name) => newGuest(name)));

describe("calling a name with a result somebody else", () => {
  test("waits for those that it owes, whoever hosts meanwhile", async () => {
    const [al, bo] = await cast();
    const round = await playSkin(al, ["Pat", bo], { winner: "p1" });
    await correct(round, calling("Kim"));
    await round.line.must({ type: "round.handOver", seat: "p1" });
    await delivered(round);
    const [asked, ...others] = await noticesOf(bo);
    expect([asked.note, others, await debtsOf(bo)]).toEqual([
      "Kim played, and not Pat",
      [],
      ["Pat owes me 500 USD", "al owes me 500 USD"],
    ]);
    expect((await answer(al, asked.id, false)).status).toBe(403);
    await answer(bo, asked.id, true, "It was Pat");
    await delivered(round);
    expect([await noticesOf(bo), (await debtsOf(bo))[0]]).toEqual([[], "Pat owes me 500 USD"]);
    await answer(bo, asked.id, false);
    expect(await debtsOf(bo)).toEqual(["Kim owes me 500 USD", "al owes me 500 USD"]);
  });

  test("is asked no more once the host takes it back", async () => {
    const [al, bo] = await cast();
    const pat = { name: "Pat", person: newLongId() };
    const round = await playSkin(al, [pat, bo], { winner: "p1" });
    await correct(round, calling("Kim"));
    expect(await noticesOf(bo)).toHaveLength(1);
    await correct(round, calling("Pat", "p0", pat.person));
    expect([await noticesOf(bo), (await debtsOf(bo))[0]]).toEqual([[], "Pat owes me 500 USD"]);
  });

  test("waits for the winner and for the member who would take on its loss, both", async () => {
    const [al, bo, cy] = await cast();
    const crew = await newCrew(al, ["Al", "Bo", "Cy", "Di"]);
    await crew.join(bo, "Bo");
    await crew.join(cy, "Cy");
    const round = await playSkin(al, [{ name: "Di", person: crew.idOf("Di") }, bo], { winner: "p1" });
    await crew.must("PUT", `/rounds/${round.id}`, { event: null });
    await correct(round, calling("Cy", "p0", crew.idOf("Cy")));
    for (const golfer of [bo, cy]) {
      expect(await crew.balances()).toEqual({ Al: -500, Bo: 1000, Di: -500 });
      await answer(golfer, (await noticesOf(golfer))[0].id, false);
    }
    expect(await crew.balances()).toEqual({ Al: -500, Bo: 1000, Cy: -500 });
    expect((await crew.read()).last.results.map(({ member }) => member)).toContain(crew.idOf("Cy"));
  });

  test("waits for a member who would take on its win, which a corrected score could make a loss", async () => {
    const [al, bo] = await cast();
    const crew = await newCrew(al, ["Al", "Bo", "Di"]);
    await crew.join(bo, "Bo");
    const round = await playSkin(al, [{ name: "Di", person: crew.idOf("Di") }], { winner: "p0" });
    await crew.must("PUT", `/rounds/${round.id}`, { event: null });
    await correct(round, calling("Bo", "p0", crew.idOf("Bo")), {
      type: "score.set",
      seat: "p0",
      hole: 1,
      value: 5,
      was: 3,
    });
    expect(await crew.balances()).toEqual({ Al: 500, Di: -500 });
  });
});

test("taking a round out of a crew takes no winnings from a member", async () => {
  const [al, bo] = await cast();
  const crew = await newCrew(al, ["Al", "Bo"]);
  await crew.join(bo, "Bo");
  const { id } = await playSkin(al, ["Bobby"], { winner: "p0" });
  await crew.must("PUT", `/rounds/${id}`, { event: null, seats: { p0: crew.idOf("Bo") } });
  await crew.must("DELETE", `/rounds/${id}`);
  const other = await newCrew(al, ["Al", "Zed"]);
  await other.must("PUT", `/rounds/${id}`, { event: null, seats: { p0: other.idOf("Zed") } });
  expect([await debtsOf(bo), await other.balances()]).toEqual([["al owes me 500 USD"], {}]);
});

test("taking a round out of a crew bills nobody who has since claimed the name that was on it", async () => {
  const [al, bo] = await cast();
  const crew = await newCrew(al, ["Al", "Di"]);
  const pat = { name: "Pat", person: newLongId() };
  await playSkin(al, [pat], { stake: 100 });
  const { id } = await playSkin(al, [pat]);
  await crew.must("PUT", `/rounds/${id}`, { event: null, seats: { p0: crew.idOf("Di") } });
  await claim(bo, await linkFor(al, "Pat"));
  await crew.must("DELETE", `/rounds/${id}`);
  expect([await debtsOf(bo), await debtsOf(al)]).toEqual([
    ["me owes al 100 USD"],
    ["Di owes me 500 USD", "bo owes me 100 USD"],
  ]);
});

test("a payment from somebody who only shared a card with me waits for me", async () => {
  const [al, bo, cy] = await cast();
  const { id: round } = await playSkin(al, [bo, cy]);
  await mark(cy, { from: `user:${cy.id}`, to: `user:${bo.id}`, unit: "USD", amount: 50_000, round });
  expect([await debtsOf(bo), (await noticesOf(bo)).length]).toEqual([["me owes al 500 USD"], 1]);
});

test("a payment in a crew waits for a payee who was not owed it", async () => {
  const [al, bo, cy] = await cast();
  const crew = await newCrew(al, ["Al", "Bo", "Cy"]);
  await crew.join(bo, "Bo");
  await crew.join(cy, "Cy");
  await crew.bill("expense", 50_000, ["Cy"], "Al");
  const payment = { from: `user:${cy.id}`, to: `user:${bo.id}`, unit: "USD", amount: 50_000 };
  await crew.must("PUT", `/payments/${newLongId()}`, payment, cy);
  expect([(await tabOf(bo)).books, await noticesOf(bo)]).toMatchObject([[], [{ awaiting: payment.to }]]);
});

describe("somebody whom I have blocked costs me nothing unasked", () => {
  test("by saying that a round was settled in cash, or by correcting a score", async () => {
    const [al, bo] = await cast();
    const round = await playSkin(al, [bo], { winner: "p0" });
    await block(bo, al);
    await round.line.must({ type: "round.settle", settled: true });
    await correct(round, { type: "score.set", seat: "h", hole: 1, value: 2, was: 4 });
    expect([await debtsOf(bo), (await entriesOf(bo))[0].awaiting]).toEqual([
      ["al owes me 500 USD"],
      `user:${bo.id}`,
    ]);
  });

  test("by marking a payment to a name that they show me with", async () => {
    const [al, bo] = await cast();
    await playSkin(al, [bo], { winner: "p0" });
    await playSkin(al, ["Pat"], { stake: 1 });
    await al.ask("PUT", "/tab/spellings", { name: `user:${bo.id}`, into: "Pat" });
    await block(bo, al);
    await mark(
      al,
      (await proposals(al)).find(({ amount }) => amount === 500),
    );
    expect(await debtsOf(bo)).toEqual(["al owes me 500 USD"]);
  });

  test("by marking a payment as a crew's organiser", async () => {
    const [al, bo] = await cast();
    const crew = await newCrew(al, ["Al", "Bo"]);
    await crew.join(bo, "Bo");
    await block(bo, al);
    await crew.must("PUT", `/payments/${newLongId()}`, {
      from: `user:${al.id}`,
      to: `user:${bo.id}`,
      unit: "USD",
      amount: 50_000,
    });
    expect(await crew.balances()).toEqual({});
  });
});

test("a change of stake waits as long after the round as on the day, and is shown across a block", async () => {
  const [al, bo] = await cast();
  const round = await playSkin(al, [bo], { at: Date.now() - 200 * 86_400_000 });
  await block(bo, al);
  await correct(round, { type: "bet.edit", bet: "skin", terms: { stake: 100_000 } });
  expect([await debtsOf(bo), await noticesOf(bo)]).toMatchObject([
    ["me owes al 500 USD"],
    [{ note: "stake $5 to $1,000" }],
  ]);
});

describe("a deleted host's outing", () => {
  const hostOf = async ({ id }) => (await rows("SELECT host_seat FROM rounds WHERE id = ?", id))[0].host_seat;
  const outing = () => ({ name: "Saturday", key: newLongId(), trusting: false });

  test.each([
    ["a co-host", true, "p1"],
    ["no mere player once it is over", false, "h"],
  ])("goes to %s, and moves no money", async (_, hasCohost, heir) => {
    const [al, bo, cy] = await cast();
    const round = await playSkin(al, [bo, cy], {
      winner: "p1",
      outing: outing(),
      terms: { options: { paying: "pot" } },
    });
    if (hasCohost) await correct(round, { type: "seat.cohost", seat: "p1", cohost: true });
    await deleteAccount(env, al.id);
    expect([await hostOf(round), await debtsOf(bo), await debtsOf(cy)]).toEqual([
      heir,
      ["me owes Former player 500 USD"],
      ["Former player owes me 1000 USD"],
    ]);
  });

  test("goes to a player while it has to be ended, who cannot agree to a change for anybody else", async () => {
    const [al, bo, cy] = await cast();
    const round = await playSkin(al, [bo, cy], { winner: "p0", outing: outing() });
    for (const action of [{ type: "round.reopen" }, { type: "bet.edit", bet: "skin", terms: { stake: 900 } }])
      await round.line.must(action);
    await deleteAccount(env, al.id);
    await correct({ line: await enter(bo, round.id) });
    expect([await debtsOf(cy), (await noticesOf(cy)).length]).toEqual([["me owes bo 500 USD"], 1]);
  });
});
