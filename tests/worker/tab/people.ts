import { env } from "cloudflare:workers";
import { describe, expect, test } from "vitest";
import { newLongId } from "../../../protocol/ids.ts";
import { readClaims } from "../../../protocol/round/read.ts";
import { deleteAccount } from "../../../worker/accounts/deletion.ts";
import { logIn } from "../accounts/support.ts";
import { dotsOf } from "../rounds/support.ts";
import { newGuest, signUp } from "../support/golfers.ts";
import {
  claim,
  correct,
  debtsOf,
  delivered,
  entriesOf,
  linkFor,
  mark,
  offerOf,
  payUp,
  personCalled,
  playSkin,
  proposals,
  tabOf,
  takeSeat,
} from "./support.ts";

const typed = (name) => ({ name, person: newLongId() });
const namesOn = async (golfer) => (await tabOf(golfer)).people.map(({ name }) => name.split("_")[0]).sort();

describe("a person is not their name", () => {
  test("which can be corrected in set-up and on the tab", async () => {
    const [al, cy] = [await newGuest("al"), typed("Cy")];
    await playSkin(al, [cy]);
    await playSkin(al, [{ ...cy, name: "Sy" }]);
    expect(await debtsOf(al)).toEqual(["Sy owes me 1000 USD"]);
    await linkFor(al, "Cyrus", cy.person);
    expect([await debtsOf(al), await namesOn(al)]).toEqual([["Cyrus owes me 1000 USD"], ["Cyrus"]]);
  });

  test("and a seat can be said to be somebody else's", async () => {
    const [al, cy] = [await newGuest("al"), typed("Cy")];
    await playSkin(al, [cy], { stake: 100 });
    await correct(await playSkin(al, [cy]), { type: "seat.edit", seat: "p0", details: typed("Ed") });
    expect(await debtsOf(al)).toEqual(["Cy owes me 100 USD", "Ed owes me 500 USD"]);
  });

  test("so two Daves are two people, and a link hands over one of them, until it is given back", async () => {
    const [al, dave, tuesday] = [await newGuest("al"), await newGuest("david"), typed("Dave")];
    await playSkin(al, [tuesday], { winner: "p0", stake: 4000 });
    const saturday = await playSkin(al, [typed("Dave")], { stake: 7000 });
    const key = await linkFor(al, "Dave", tuesday.person);
    expect(await offerOf(dave, key)).toMatchObject({ rounds: [{}], debts: [{ amount: 4000 }] });
    await claim(dave, key);
    expect(await debtsOf(dave)).toEqual(["al owes me 4000 USD"]);
    expect((await dave.ask("GET", `/rounds/${saturday.id}`)).status).toBe(404);

    const [{ id }] = (await tabOf(dave)).claimed;
    expect((await (await newGuest()).ask("DELETE", `/tab/claims?name=${id}`)).status).toBe(404);
    await dave.ask("DELETE", `/tab/claims?name=${id}`);
    expect([await debtsOf(dave), await dotsOf(dave)]).toEqual([[], 0]);
    expect(await debtsOf(al)).toEqual(["Dave owes me 7000 USD", "me owes Dave 4000 USD"]);
  });

  test("even from a card that they have since been taken off", async () => {
    const [al, dave, name] = [await newGuest("al"), await newGuest("david"), typed("Dave")];
    const round = await playSkin(al, [name, "Cy"]);
    await mark(
      al,
      (await proposals(al)).find(({ from }) => from === name.person),
    );
    await claim(dave, await linkFor(al, "Dave"));
    await correct(round, { type: "seat.remove", seat: "p0" });
    await al.ask("DELETE", `/tab/claims?name=${name.person}`);
    await correct(round);
    expect([await debtsOf(al), await debtsOf(dave)]).toEqual([
      ["Cy owes me 500 USD", "me owes Dave 500 USD"],
      [],
    ]);
  });

  test("but not while it has a debt with a seat that the claimant has yet to accept, which would vanish", async () => {
    const [al, dave] = [await newGuest("al"), await newGuest("david")];
    const round = await playSkin(al, ["Dave", dave], { winner: "p0", accept: false });
    await correct(round, { type: "score.set", seat: "p1", hole: 1, value: 2, was: 4 });
    await correct(round, { type: "seat.remove", seat: "p0" });
    const key = await linkFor(al, "Dave");
    expect((await claim(dave, key)).body.code).toBe("unaccepted");
    await dave.ask("PUT", `/rounds/${round.id}/consent`, { accept: true });
    await claim(dave, key);
    expect(await debtsOf(dave)).toEqual(["al owes me 500 USD"]);
  });

  test("and where they were taken for one, the claimant leaves out the other's rounds", async () => {
    const [al, dave] = [await newGuest("al"), await newGuest("david")];
    await playSkin(al, ["Dave"], { winner: "p0", stake: 4000 });
    const saturday = await playSkin(al, ["Dave"], { stake: 7000 });
    await claim(dave, await linkFor(al, "Dave"), [saturday.id]);
    expect(await debtsOf(al)).toEqual(["Dave owes me 7000 USD", "me owes david 4000 USD"]);
    expect((await dave.ask("GET", `/rounds/${saturday.id}`)).status).toBe(404);
  });
});

describe("only a name's keeper can hand it over", () => {
  test("not another player on the card", async () => {
    const [al, bo] = [await newGuest("al"), await newGuest("bo")];
    await playSkin(al, ["Dave", bo], { winner: "p0" });
    const { id } = await personCalled(bo, "Dave");
    expect([await linkFor(bo, "Dave"), await linkFor(bo, "Davy", id)]).toEqual([null, null]);
    expect([await debtsOf(al), await debtsOf(bo)]).toEqual([
      ["me owes Dave 500 USD"],
      ["me owes Davy 500 USD"],
    ]);
  });

  test("and not the rounds of another host who seats that name, though they see one row", async () => {
    const [al, bo, dave, name] = [
      await newGuest("al"),
      await newGuest("bo"),
      await newGuest("david"),
      typed("Dave"),
    ];
    await playSkin(al, [name, bo], { winner: "p0" });
    for (const stake of [100, 200]) await playSkin(bo, [name], { winner: "p0", stake });
    expect(await debtsOf(bo)).toEqual(["me owes Dave 800 USD"]);
    await claim(dave, await linkFor(al, "Dave"));
    await playSkin(al, [name]);
    expect(await debtsOf(dave)).toEqual(["al owes me 500 USD", "bo owes me 500 USD"]);
  });
});

describe("a guest is one person", () => {
  test("who joins from a second browser, and then logs in", async () => {
    const [al, first, second, account] = [
      await newGuest("al"),
      await newGuest("pat"),
      await newGuest("paddy"),
      await signUp("patrick"),
    ];
    await playSkin(al, [first], { stake: 100 });
    const round = await playSkin(al, [first]);
    await payUp(al);
    await takeSeat(round, second, "p0", first);
    expect([await namesOn(al), await debtsOf(al), await debtsOf(second)]).toEqual([["paddy"], [], []]);
    for (const browser of [first, second]) await logIn(browser, account);
    expect([await namesOn(al), await debtsOf(al), await debtsOf(account)]).toEqual([["patrick"], [], []]);
  });

  test("who logs in to an account that has claimed a name on their card, and keeps both debts", async () => {
    const [guest, bo, account] = [await newGuest("pat"), await newGuest("bo"), await signUp("patrick")];
    await playSkin(guest, [bo, "Lee"], { winner: "p0" });
    await claim(account, await linkFor(guest, "Lee"));
    await logIn(guest, account);
    expect(await debtsOf(bo)).toEqual(["patrick owes me 1000 USD"]);
  });

  test("who holds a pot, and logs in to an account that has paid into it", async () => {
    const [guest, account] = [await newGuest("pat"), await signUp("patrick")];
    const before = [{ type: "pot.payIn", bet: "skin", seat: "p0", paid: true }];
    await playSkin(guest, [account, "Lee"], { winner: "p1", terms: { options: { paying: "pot" } }, before });
    const entries = await entriesOf(account);
    await logIn(guest, account);
    expect(await debtsOf(account)).toEqual(["me owes Lee 1000 USD"]);
    expect((await entriesOf(account)).map(({ id }) => id)).toEqual(entries.map(({ id }) => id));
  });

  test("who was invited as a friend first", async () => {
    const [al, guest, account] = [await newGuest("al"), await newGuest("pat"), await signUp("patrick")];
    async function inPlay({ code, line }) {
      await line.must({ type: "round.share" });
      await delivered({ code });
      await guest.ask("POST", "/join/claim", { code, seat: "p0" });
      const { id } = await line.until(() => readClaims(line.cells)[0]);
      await line.must({ type: "claim.settle", claim: id, approve: true });
    }
    await playSkin(al, [account], { accept: false, inPlay });
    await payUp(al);
    await logIn(guest, account);
    expect([await namesOn(al), await debtsOf(al), await debtsOf(account)]).toEqual([["patrick"], [], []]);
  });
});

test("a deleted account's debt stays its own, though its seat was also given a name's id", async () => {
  const [al, bo] = [await newGuest("al"), await newGuest("bo")];
  await playSkin(al, [typed("Bo")], { stake: 100 });
  await playSkin(al, [Object.assign(bo, { person: (await personCalled(al, "Bo")).id })]);
  await deleteAccount(env, bo.id);
  expect(await debtsOf(al)).toEqual(["Bo owes me 100 USD", "Former player owes me 500 USD"]);
});

test("a card that was declined stays so when the account is deleted", async () => {
  const [al, bo] = [await newGuest("al"), await newGuest("bo")];
  const { id } = await playSkin(al, [bo], { accept: false });
  await bo.ask("PUT", `/rounds/${id}/consent`, { accept: false });
  await deleteAccount(env, bo.id);
  expect(await entriesOf(al)).toMatchObject([{ unconfirmed: "declined" }]);
  expect((await tabOf(al)).debts).toMatchObject([{ unconfirmed: true }]);
});

test("regulars, their handicaps and the last round hosted are the account's", async () => {
  const [al, bo, cy] = [await newGuest("al"), await newGuest("bo"), typed("Cy")];
  const { id } = await playSkin(al, [cy]);
  await playSkin(bo, [al]);
  expect((await al.ask("GET", "/tab/regulars")).body).toMatchObject({
    people: [{ ids: [cy.person], name: "Cy", handicap: 124 }, { user: bo.id }],
    lastHosted: { id },
  });
});
