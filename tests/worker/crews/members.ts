import { describe, expect, test } from "vitest";
import { newLongId } from "../../../protocol/ids.ts";
import { runsField } from "../../../protocol/round/outing.ts";
import { readPeople } from "../../../protocol/round/read.ts";
import { rows } from "../rounds/support.ts";
import { newGuest, PASSWORD, signUp } from "../support/golfers.ts";
import { enter } from "../support/rounds.ts";
import {
  block,
  claim,
  correct,
  debtsOf,
  delivered,
  inboxOf,
  linkFor,
  noticesOf,
  personCalled,
  playSkin,
  tabOf,
  takeSeat,
} from "../tab/support.ts";
import { cardOf, newCrew, usual } from "./support.ts";

async function cast(setUp = {}) {
  const [al, bo, stranger] = [await newGuest("al"), await newGuest("bo"), await newGuest("zed")];
  const crew = await newCrew(al, ["Al", "Bo", "Cy"], setUp);
  await crew.join(bo, "Bo");
  return { al, bo, stranger, crew };
}

describe("a crew", () => {
  test("shows a visitor results and standings, and no amount of money", async () => {
    const { crew } = await cast({ bets: [usual("stroke-play", 7777)] });
    await crew.must("PATCH", crew.season, {
      ranking: { by: "winnings", count: "total", best: null },
      cup: { teams: ["Red", "Blue"], points: 3, stake: { unit: "USD", amount: 7777 } },
    });
    const event = await crew.plan();
    for (const name of ["Al", "Bo"])
      await crew.must("PUT", `${event}/scores/${crew.idOf(name)}`, cardOf(name === "Al" ? "3" : ""));
    await crew.must("PUT", `${event}/status`, { status: "played" });
    for (const rest of ["", event, crew.season, `${crew.season}?by=winnings`]) {
      const [member, visitor] = [await crew.must("GET", rest), (await crew.visit(rest)).body].map((body) =>
        JSON.stringify(body),
      );
      expect([
        rest,
        /:-?7777\b/.test(member),
        /:-?7777\b/.test(visitor),
        visitor.includes('"points":37'),
      ]).toEqual([rest, true, false, true]);
    }
  });

  test("loses nothing when two organisers edit at once, and always keeps one", async () => {
    const { al, bo, crew } = await cast();
    await crew.must("PATCH", `/members/${crew.idOf("Bo")}`, { organiser: true });
    const event = await crew.plan();
    const atOnce = (method, rest, ...bodies) =>
      Promise.all([al, bo].map((golfer, at) => crew.must(method, rest, bodies[at], golfer)));
    await atOnce("PATCH", `/members/${crew.idOf("Cy")}`, { team: "Red" }, { handicap: 90 });
    await atOnce("PATCH", event, { play: { cap: 12 } }, { play: { interval: 7 }, time: "23:00" });
    await atOnce(
      "POST",
      "/members",
      { members: [{ name: "Di" }, { name: "Ed" }] },
      { members: [{ name: "di", quota: 20 }] },
    );
    const { members, next } = await crew.read();
    expect(members.slice(2)).toMatchObject([{ team: "Red", handicap: 90 }, { quota: 20 }, { name: "Ed" }]);
    expect(next).toMatchObject({ time: "23:00", play: { cap: 12, interval: 7 } });
    const leaving = await Promise.all(
      [
        [al, "Al"],
        [bo, "Bo"],
      ].map(([golfer, name]) => golfer.ask("DELETE", `${crew.path}/members/${crew.idOf(name)}`)),
    );
    expect(leaving.map(({ status }) => status).sort()).toEqual([200, 409]);
  });

  test.each([
    ["PATCH", { organiser: false }],
    ["DELETE", undefined],
  ])("takes its open outing from an organiser who is one no longer: %s", async (method, body) => {
    const { al, bo, stranger: cy, crew } = await cast();
    await crew.join(cy, "Cy");
    const path = (name) => `/members/${crew.idOf(name)}`;
    for (const name of ["Bo", "Cy"]) await crew.must("PATCH", path(name), { organiser: true });
    const event = await crew.plan();
    for (const name of ["Bo", "Cy"])
      await crew.must("PATCH", `${event}/answers/${crew.idOf(name)}`, { answer: "in" });
    const { round } = await crew.must("POST", `${event}/outing`, undefined, bo);
    async function running() {
      const { cells } = await enter(cy, round);
      return readPeople(cells).flatMap(({ id, name }) => (runsField(cells, id) ? name : []));
    }
    await crew.must(method, path("Cy"), body);
    expect(await running()).toEqual(["Bo"]);
    await crew.must(method, path("Bo"), body);
    expect(await running()).toEqual(["Al"]);
    await (await enter(al, round)).must({ type: "round.allowWatching", allowed: false });
  });

  /** Bo ran it, and Cy, who joined the crew afterwards, won a $5 pot. Al also organises, but was not there. */
  async function finishedOuting() {
    const { al, bo, stranger: cy, crew } = await cast({ bets: [usual("stroke-play", 500)] });
    await crew.must("PATCH", `/members/${crew.idOf("Bo")}`, { organiser: true });
    const event = await crew.plan();
    for (const [name, answer] of Object.entries({ Al: "out", Bo: "in", Cy: "in" }))
      await crew.must("PATCH", `${event}/answers/${crew.idOf(name)}`, { answer });
    const { round } = await crew.must("POST", `${event}/outing`, undefined, bo);
    const line = await enter(bo, round);
    const seatOf = (name) => readPeople(line.cells).find((each) => each.name === name).id;
    const card = (name, start) => ({ type: "card.enter", seat: seatOf(name), ...cardOf(start) });
    const { code } = (await rows("SELECT code FROM rounds WHERE id = ?", round))[0];
    async function does(by, ...actions) {
      for (const action of actions) await by.must(action);
      await delivered({ code });
    }
    await does(line, card("Bo", "4"), card("Cy", "3"), { type: "round.end" });
    await crew.join(cy, "Cy");
    expect(await crew.balances()).toEqual({ Bo: -500, Cy: 500 });
    return { al, bo, cy, crew, round, line, seatOf, card, does };
  }

  test("takes a finished outing from an organiser who is taken off, and another can correct it", async () => {
    const { al, crew, round, line, card, does } = await finishedOuting();
    await crew.must("DELETE", `/members/${crew.idOf("Bo")}`);
    expect((await line.command({ type: "round.reopen" })).verdict).toBe("refused");
    await does(line);
    expect(await crew.balances()).toEqual({ Bo: -500, Cy: 500 });

    const heirs = await enter(al, round);
    await does(heirs, { type: "round.reopen" });
    expect((await line.command(card("Bo", "1"))).verdict).toBe("refused");
    // A new host is no change of terms, so a corrected score still waits for nobody.
    await does(heirs, card("Bo", "2"), { type: "round.end" });
    expect(await crew.balances()).toEqual({ Bo: 500, Cy: -500 });
  });

  test("keeps a result with the member who has it, whoever the host then says that the name is", async () => {
    const { cy, crew, line, seatOf, does } = await finishedOuting();
    const another = { type: "seat.edit", seat: seatOf("Cy"), details: { person: newLongId() } };
    await does(line, { type: "round.reopen" }, another, { type: "round.end" });
    expect([await crew.balances(), (await noticesOf(cy)).length]).toEqual([{ Bo: -500, Cy: 500 }, 1]);
  });

  test("gives a deleted host's outing to an organiser, and not to a player", async () => {
    const { al, bo, cy, crew, round } = await finishedOuting();
    await crew.must("POST", `/events/${(await crew.read()).last.id}/outing`, undefined, cy);
    await bo.ask("POST", "/account/delete", {});
    expect((await (await enter(cy, round)).command({ type: "round.reopen" })).verdict).toBe("refused");
    await correct({ line: await enter(al, round) });
    expect(await crew.balances()).toEqual({ "Former player": -500, Cy: 500 });
  });

  test.each([
    ["is taken off", "", false],
    ["has their name freed", "/account", false],
    ["is taken off, having handed it to an outsider", "", true],
  ])("takes a round that a member added from them, once the member %s", async (_, path, isHandedOn) => {
    const { al, bo, stranger, crew } = await cast();
    const round = await playSkin(bo, ["Cy", stranger], { winner: "p0" });
    await crew.must("PUT", `/rounds/${round.id}`, { event: null, seats: { p0: crew.idOf("Cy") } }, bo);
    if (isHandedOn) await round.line.must({ type: "round.handOver", seat: "p1" });
    await delivered(round);
    await crew.must("DELETE", `/members/${crew.idOf("Bo")}${path}`);
    for (const golfer of [bo, stranger])
      expect((await (await enter(golfer, round.id)).command({ type: "round.reopen" })).verdict).toBe(
        "refused",
      );
    await (await enter(al, round.id)).must({ type: "round.reopen" });
  });

  test("hands a round to an organiser who has yet to accept its card, and accepts nothing for them", async () => {
    const { al, bo, crew } = await cast();
    const { id, line } = await playSkin(bo, [al], { accept: false });
    await crew.must("PUT", `/rounds/${id}`, { event: null }, bo);
    await crew.must("DELETE", `/members/${crew.idOf("Bo")}`);
    expect((await line.command({ type: "round.reopen" })).verdict).toBe("refused");
    expect(await tabOf(al)).toMatchObject({ debts: [], books: [] });
    await al.ask("PUT", `/rounds/${id}/consent`, { accept: true });
    await correct({ line: await enter(al, id) });
  });

  test("has one spelling of a team or a flight, whenever it is typed", async () => {
    const { crew } = await cast();
    const change = (name, details) => crew.must("PATCH", `/members/${crew.idOf(name)}`, details);
    const spellings = async () => (await crew.read()).members.map(({ team, flight }) => `${team} ${flight}`);
    await change("Al", { team: "OWLS", flight: "A" });
    await change("Bo", { team: "owls." });
    expect(await spellings()).toEqual(["OWLS A", "OWLS null", "null null"]);
    await crew.must("PATCH", crew.season, { cup: { teams: ["Owls", "Hawks"], points: 3, stake: null } });
    const members = [
      { name: "Cy", team: "OWLS", flight: "a" },
      { name: "Di", team: "HAWKS" },
    ];
    await crew.must("POST", "/members", { members });
    expect(await spellings()).toEqual(["Owls A", "Owls null", "Owls A", "Hawks null"]);
  });

  test("takes 500 members, and no more", async () => {
    const { al, crew } = await cast();
    const add = (first, count) =>
      al.ask("POST", `${crew.path}/members`, {
        members: Array.from({ length: count }, (_, at) => ({ name: `P${first + at}` })),
      });
    for (const first of [0, 100, 200, 300]) await add(first, 100);
    expect([(await add(400, 97)).status, (await add(500, 1)).body.message]).toEqual([
      200,
      "A crew takes at most 500 members",
    ]);
    expect(
      (
        await crew.bill(
          "dues",
          100,
          (await crew.read()).members.map(({ name }) => name),
        )
      ).status,
    ).toBe(200);
    expect((await crew.book()).payments).toHaveLength(499);
  });

  test("leaves a name with a balance on a tab for its keeper to give", async () => {
    const { al, bo, stranger, crew } = await withPat();
    await crew.must("PATCH", `/members/${crew.idOf("Bo")}`, { organiser: true });
    await crew.tap(stranger, "Pat");
    const refusal = await bo.ask("POST", `${crew.path}/confirmations`, { members: [crew.idOf("Pat")] });
    expect([refusal.body.message, await debtsOf(stranger), await debtsOf(al)]).toEqual([
      "Pat is on Al's tab too, so it is for them to say",
      [],
      ["me owes Pat 500 USD"],
    ]);
    const pat = await newGuest("patrick");
    await claim(pat, await linkFor(al, "Pat"));
    expect([(await crew.read(pat)).me, (await stranger.ask("GET", "/crews")).body.crews]).toEqual([
      crew.idOf("Pat"),
      [],
    ]);
  });

  /** Pat is a name that Al keeps, and has put in the crew. Al owes it $5 on the tab. */
  async function withPat() {
    const all = await cast();
    const [round, { id }] = [
      await playSkin(all.al, ["Pat"], { winner: "p0" }),
      await personCalled(all.al, "Pat"),
    ];
    await all.crew.must("POST", "/members", { members: [{ name: "Pat", person: id }] });
    await all.crew.read();
    return { ...all, round, pat: id, giveBack: (golfer) => golfer.ask("DELETE", `/tab/claims?name=${id}`) };
  }

  test("frees a name on the same terms as the tab gives it back, and from all its cards", async () => {
    const { al, bo, stranger, crew, round, pat, giveBack } = await withPat();
    const organising = (name, organiser) => crew.must("PATCH", `/members/${crew.idOf(name)}`, { organiser });
    await claim(stranger, await linkFor(al, "Pat"));
    expect((await tabOf(stranger)).claimed).toMatchObject([{ id: pat }]);
    await organising("Pat", true);
    expect((await giveBack(al)).body.code).toBe("organiser");
    await organising("Pat", false);
    await crew.bill("dues", 100, ["Pat"]);
    expect((await giveBack(stranger)).body.message).toContain("Pat owes money in The crew");
    await organising("Bo", true);
    expect((await bo.ask("DELETE", `${crew.path}/members/${pat}/account`)).body.message).toContain(
      "Al's tab",
    );
    await crew.must("DELETE", `/members/${pat}/account`);
    expect([(await stranger.ask("GET", `/rounds/${round.id}`)).status, (await inboxOf(stranger))[0]]).toEqual(
      [404, "unclaimed"],
    );
  });

  test("gives a name that was tapped in two crews to one account, and nothing else of theirs to the other", async () => {
    const { al, stranger, crew, pat } = await withPat();
    const [other, patrick] = [
      await newCrew(al, ["Al", { name: "Pat", person: pat }]),
      await newGuest("patrick"),
    ];
    await other.tap(stranger, "Pat");
    await crew.join(patrick, "Pat");
    await other.must("POST", "/confirmations", { members: [pat] });
    expect([await debtsOf(patrick), await debtsOf(stranger)]).toEqual([["al owes me 500 USD"], []]);
  });

  test("frees a name without taking its old seat from another account that has it by now", async () => {
    const { al, stranger, crew, round, pat } = await withPat();
    const patrick = await newGuest("patrick");
    await claim(stranger, await linkFor(al, "Pat"));
    await takeSeat(round, patrick, "p0", stranger);
    await crew.must("PUT", `/rounds/${round.id}`, { event: null });
    await crew.must("DELETE", `/members/${pat}/account`);
    expect(await debtsOf(patrick)).toEqual(["al owes me 500 USD"]);
  });

  test("can confirm a name whose keeper's account is gone", async () => {
    const { al, bo, stranger, crew, pat } = await withPat();
    await al.ask("POST", "/account/delete", {});
    await crew.tap(stranger, "Pat");
    await crew.must("POST", "/confirmations", { members: [pat] }, bo);
    expect(await debtsOf(stranger)).toEqual(["Former player owes me 500 USD"]);
  });

  test("passes to somebody who has only tapped a name without giving them what it has on a tab", async () => {
    const { al, bo, stranger, crew } = await withPat();
    await crew.must("PATCH", `/members/${crew.idOf("Bo")}`, { organiser: true });
    await crew.must("DELETE", `/members/user:${al.id}`);
    await crew.tap(stranger, "Pat");
    expect((await bo.ask("POST", "/account/delete", {})).status).toBe(200);
    const freeing = await stranger.ask("DELETE", `${crew.path}/members/${crew.idOf("Pat")}/account`);
    expect(freeing.body.message).toBe("Pat is an organiser. Change that first.");
    expect(await debtsOf(al)).toEqual(["me owes Pat 500 USD"]);
  });

  test("gives a name that is taken only on an organiser's word", async () => {
    const { bo, stranger, crew } = await cast();
    expect((await crew.join(stranger, "Al")).code).toBe("taken");
    await crew.bill("expense", 900, ["Al", "Bo", "Cy"], "Bo");
    const newPhone = await newGuest("bo again");
    expect((await crew.join(newPhone, "Bo")).joined).toBe(false);
    expect((await crew.read()).members.find(({ name }) => name === "Bo").wantedBy).toBe("bo again");
    await crew.must("PUT", `/members/${crew.idOf("Bo")}/account`, { admit: true });
    expect((await tabOf(newPhone)).books).toMatchObject([{ sums: [{ amount: 600 }] }]);
    expect([(await crew.read(bo)).me, (await crew.balances(bo)).Bo]).toEqual([null, 600]);
    expect((await bo.ask("GET", "/crews")).body.crews).toMatchObject([{ id: crew.id, link: null }]);
  });

  test("shows whoever taps a name none of its money, and nobody where to pay them, until they are confirmed", async () => {
    const { al, bo, crew } = await cast({ bets: [usual("stroke-play", 7777)] });
    const [cy, nobody] = [await signUp("cy"), await newGuest("zed")];
    await cy.ask("PUT", "/tab/handles", { venmo: "cy-golf" });
    await crew.must("PATCH", "", { treasurer: crew.idOf("Cy") });
    const event = await crew.plan();
    for (const name of ["Al", "Cy"])
      await crew.must("PATCH", `${event}/answers/${crew.idOf(name)}`, { answer: "in" });
    await crew.must("POST", `${event}/outing`);
    for (const name of ["Al", "Cy"])
      await crew.must("PUT", `${event}/scores/${crew.idOf(name)}`, cardOf(name === "Cy" ? "3" : ""));
    await crew.must("PUT", `${event}/status`, { status: "played" });
    await block(cy, al);
    expect([(await crew.tap(cy, "Cy")).joined, (await crew.tap(nobody, null)).joined]).toEqual([true, true]);
    expect((await inboxOf(al)).filter((type) => type === "joined")).toHaveLength(3);

    const PAGES = [
      ...["/book", "/book/parts", "/entries", event].map((page) => crew.path + page),
      ...["/winnings", "/results.csv", "?by=winnings", "/standings.csv?by=winnings"].map(
        (page) => crew.path + crew.season + page,
      ),
      ...["/tab", "/home"],
    ];
    const showing = async (golfer) => {
      const texts = await Promise.all(PAGES.map(async (page) => (await golfer.fetch("GET", page)).text()));
      return PAGES.filter((_, at) => /("amount"|"figure"):-?7777|77\.77|,7777/.test(texts[at]));
    };
    const handlesOfCy = async () =>
      Object.values((await crew.book(bo)).people).find(({ name }) => name === "Cy").handles;
    expect([await showing(cy), await showing(nobody), await handlesOfCy()]).toEqual([[], [], {}]);
    const { body } = await cy.ask("POST", "/account/export", { password: PASSWORD });
    expect([body.crews[0].results.length, JSON.stringify(body).includes('"amount":7777')]).toEqual([
      1,
      false,
    ]);
    for (const [path, json] of [[`${event}/outing`], ["/confirmations", { members: [crew.idOf("Cy")] }]])
      expect((await cy.ask("POST", crew.path + path, json)).status).toBe(403);

    await crew.must("POST", "/confirmations", { members: [crew.idOf("Cy")] });
    expect([await showing(cy), await showing(nobody), await handlesOfCy()]).toEqual([
      PAGES,
      [],
      { venmo: "cy-golf" },
    ]);
  });

  test("lets somebody who has only its link put nothing in its book but a round, which one tap takes out", async () => {
    const { al, stranger, crew } = await cast();
    await crew.must("POST", "/members", { members: [{ name: "Di" }] });
    await crew.read();
    const { entry } = await crew.bill("expense", 900, ["Al", "Bo", "Cy"], "Cy");
    const before = await crew.balances();
    await crew.tap(stranger, "Cy");
    const paid = { from: crew.idOf("Cy"), to: `user:${al.id}`, unit: "USD", amount: 70 };
    const tries = [
      await stranger.ask("DELETE", `${crew.path}/entries/${entry}`),
      await stranger.ask("PUT", `${crew.path}/entries/${entry}/dispute`, { disputed: true }),
      await stranger.ask("PUT", `${crew.path}/payments/${newLongId()}`, paid),
      await crew.bill("expense", 700, ["Bo"], "Cy", {}, stranger),
    ];
    expect(tries.map(({ body }) => body.code)).toEqual(Array(4).fill("unconfirmed"));
    const round = await playSkin(stranger, ["Di"]);
    const add = (name) =>
      stranger.ask("PUT", `${crew.path}/rounds/${round.id}`, { event: null, seats: { p0: crew.idOf(name) } });
    expect([(await add("Al")).status, (await add("Di")).status]).toEqual([403, 200]);
    expect((await crew.read()).last.results).toHaveLength(2);

    await crew.must("DELETE", `/members/${crew.idOf("Cy")}/account`);
    expect([
      await crew.balances(),
      (await crew.read()).last,
      (await stranger.ask("GET", crew.path)).status,
    ]).toEqual([before, null, 404]);

    await crew.tap(stranger, "Cy");
    await stranger.ask("POST", "/account/delete", {});
    expect((await crew.read()).members[2]).toMatchObject({ name: "Cy", role: "regular", joined: false });
    expect(await crew.balances()).toEqual(before);
  });

  test.each([
    ["is not them", (crew) => crew.must("DELETE", `/members/${crew.idOf("Cy")}/account`), []],
    [
      "is confirmed",
      (crew) => crew.must("POST", "/confirmations", { members: [crew.idOf("Cy")] }),
      [{ sums: [{ amount: 600 }] }],
    ],
  ])("keeps with a name what somebody who tapped it has won, who %s", async (_, decide, books) => {
    const { al, stranger, crew } = await cast({
      bets: [usual("stroke-play", 300)],
      play: { everybody: true },
    });
    await crew.tap(stranger, "Cy");
    const event = await crew.plan();
    const { round } = await crew.must("POST", `${event}/outing`);
    await crew.must("POST", `${event}/outing`, undefined, stranger);
    for (const name of ["Al", "Bo", "Cy"])
      await crew.must("PUT", `${event}/scores/${crew.idOf(name)}`, cardOf(name === "Cy" ? "3" : ""));
    await crew.must("PUT", `${event}/status`, { status: "played" });
    const before = await crew.balances();
    expect([before.Cy, await tabOf(stranger)]).toMatchObject([600, { debts: [], books: [] }]);

    await decide(crew);
    await correct({ line: await enter(al, round) });
    expect([await crew.balances(), await tabOf(stranger)]).toMatchObject([before, { debts: [], books }]);
  });

  test("takes a name back from whoever tapped it by mistake, with the spellings that went with it", async () => {
    const { al, stranger, crew } = await cast();
    await playSkin(al, ["Pat"]);
    await playSkin(al, ["Patrick"], { winner: "p0" });
    await al.ask("PUT", "/tab/spellings", { name: "Patrick", into: "Pat" });
    await crew.must("POST", "/members", {
      members: [{ name: "Pat", person: (await personCalled(al, "Pat")).id }],
    });
    await crew.read();
    expect((await crew.join(stranger, "Pat")).joined).toBe(true);
    await crew.must("DELETE", `/members/${crew.idOf("Pat")}/account`, undefined, stranger);
    expect([
      await debtsOf(al),
      await debtsOf(stranger),
      (await stranger.ask("GET", crew.path)).status,
    ]).toEqual([[], [], 404]);
  });

  test("shows somebody who was taken off what they are owed, until it is paid", async () => {
    const { al, bo, crew } = await cast();
    await crew.bill("expense", 900, ["Al", "Bo", "Cy"], "Bo", {}, bo);
    await crew.must("DELETE", `/members/${crew.idOf("Bo")}`);
    await crew.must("POST", "/link");
    const { payments } = await crew.book(bo);
    expect([payments, (await crew.read(bo)).link]).toEqual([(await crew.book(al)).payments, ""]);
    expect((await crew.bill("dues", 100, ["Bo"])).body.code).toBe("left");
    for (const payment of payments) await crew.must("PUT", `/payments/${newLongId()}`, payment, bo);
    expect((await bo.ask("GET", crew.path)).status).toBe(404);
  });

  test("has dues paid to its treasurer, on the tab as in its own list", async () => {
    const { al, bo, crew } = await cast();
    await crew.bill("dues", 5000, ["Al", "Bo"]);
    const { payments } = await crew.book(bo);
    expect(payments).toEqual([{ from: `user:${bo.id}`, to: `user:${al.id}`, unit: "USD", amount: 5000 }]);
    expect([(await tabOf(al)).books, (await tabOf(bo)).books]).toMatchObject([
      [{ sums: [{ amount: 5000 }], payments }],
      [{ payments }],
    ]);
    await crew.must("PUT", `/payments/${newLongId()}`, payments[0], bo);
    expect([(await tabOf(al)).books, (await crew.balances()).kitty]).toEqual([[], 10_000]);
  });

  test("keeps a removed expense removed, and counts a disputed one for nobody", async () => {
    const { al, bo, crew } = await cast();
    const { entry, bill } = await crew.bill("expense", 900, ["Al", "Bo", "Cy"], "Al");
    await crew.must("PUT", `/entries/${entry}/dispute`, { disputed: true, reason: "I had water" }, bo);
    expect(await crew.balances()).toEqual({});
    const changed = await crew.bill("expense", 600, ["Al", "Cy"], "Al", { replaces: entry });
    expect(await crew.balances()).toEqual({ Al: 300, Cy: -300 });
    await crew.must("DELETE", `/entries/${changed.entry}`);
    await al.ask("PUT", `${crew.path}/bills/${entry}`, bill);
    expect((await crew.bill("expense", 700, ["Cy"], "Al", { replaces: changed.entry })).body.code).toBe(
      "gone",
    );
    expect(await crew.balances()).toEqual({});
  });

  test("passes to another member when its organiser's account is deleted, with every balance as it was", async () => {
    const { al, bo, crew } = await cast();
    await crew.bill("expense", 900, ["Al", "Bo", "Cy"], "Al");
    expect((await al.ask("POST", "/account/delete", {})).status).toBe(200);
    const { members, me, treasurer } = await crew.read(bo);
    expect([members.find(({ organiser }) => organiser).id, treasurer]).toEqual([me, me]);
    expect(await crew.balances(bo)).toEqual({ "Former player": 600, Bo: -300, Cy: -300 });
  });

  test("collects a round without billing anybody who has not agreed, or anything twice", async () => {
    const { al, bo, stranger, crew } = await cast();
    const namesake = await newGuest("Cy");
    const { id } = await playSkin(al, [bo, namesake, "Di"], { accept: false });
    await bo.ask("PUT", `/rounds/${id}/consent`, { accept: false });
    await crew.must("PUT", `/rounds/${id}`, { event: null, seats: { p1: crew.idOf("Cy"), p2: null } });
    expect([await crew.balances(), (await crew.read()).last.rounds[0].others]).toEqual([
      { Al: 500, Di: -500 },
      ["bo", "Cy"],
    ]);
    expect(
      (await al.ask("PUT", `${(await newCrew(al, ["Al"])).path}/rounds/${id}`, { event: null })).body.code,
    ).toBe("collected");
    const theirs = await playSkin(stranger, [al]);
    expect((await al.ask("PUT", `${crew.path}/rounds/${theirs.id}`, { event: null })).body.code).toBe(
      "stranger",
    );
    await crew.must("DELETE", `/rounds/${id}`);
    expect([await crew.balances(), (await crew.read()).last]).toEqual([{}, null]);
    expect(await debtsOf(al)).toContain("Di owes me 500 USD");

    const typed = await playSkin(al, ["Bobby"]);
    await crew.must("PUT", `/rounds/${typed.id}`, { event: null, seats: { p0: crew.idOf("Bo") } });
    expect(await crew.balances()).toEqual({ Al: 500, Bo: -500 });
    await crew.must("DELETE", `/rounds/${typed.id}`);
    expect([await debtsOf(bo), await debtsOf(al)]).toEqual([
      [],
      expect.arrayContaining(["Bobby owes me 500 USD"]),
    ]);
  });
});
