/** Every route of a crew in every role, and each of a crew's limits. */
import { describe, expect, test } from "vitest";
import { MAX_FIELD } from "../../../golf/bets/bets.ts";
import { LEAGUE_TEMPLATES } from "../../../golf/league/templates.ts";
import { CREW_LIMITS } from "../../../protocol/crews/crews.ts";
import { LEAGUE_LIMITS } from "../../../protocol/crews/league.ts";
import { CREW_LINK } from "../../../protocol/crews/views.ts";
import { MOST_HOUSE_GAMES } from "../../../protocol/house-games.ts";
import { newLongId } from "../../../protocol/ids.ts";
import { MOST_PEOPLE } from "../../../protocol/tab/tab.ts";
import { api } from "../../../worker/api.ts";
import { rows } from "../rounds/support.ts";
import { Browser, newGuest, PASSWORD, signUp } from "../support/golfers.ts";
import { claim, debtsOf, linkFor, personCalled, playSkin } from "../tab/support.ts";
import { HOUSE_GAME, inDays, newCrew } from "./support.ts";

const SCHEDULE = {
  ...{ date: inDays(0), time: null, zone: "UTC", every: "week", windows: false, skip: [] },
  plan: { weeks: 3, parts: 1, positionWeeks: false, playOffs: 0, nines: "front" },
};
const BONUS = { kind: "bonus", points: 1, note: "Pin" };

/** A league that Al runs. Di has been taken off it and is square, and Ed has too, but owes his dues. */
async function cast() {
  const names = ["Al", "Bo", "Di", "Ed", "Sub"];
  const [organiser, member, left, owing, sub] = await Promise.all(names.map((name) => newGuest(name)));
  const crew = await newCrew(organiser, ["Al", "Bo", "Cy", "Di", "Ed", { name: "Sub", role: "sub" }], {
    kind: "league",
  });
  for (const [at, golfer] of [member, left, owing, sub].entries()) await crew.join(golfer, names[at + 1]);
  const dues = (await crew.bill("dues", 500, ["Ed"])).entry;
  for (const name of ["Di", "Ed"]) await crew.must("DELETE", `/members/${crew.idOf(name)}`);
  await crew.must("PATCH", `${crew.season}/league/rules`, LEAGUE_TEMPLATES.singles);
  const put = ["Al", "Bo", "Cy"].map((id, seed) => ({
    ...{ id, seed, name: null, division: null, flight: null },
    people: [crew.idOf(id)],
  }));
  await crew.must("PATCH", `${crew.season}/league/entrants`, { put, remove: [] });
  await crew.must("PUT", `${crew.season}/league/schedule`, SCHEDULE);
  const weeks = (await crew.must("GET", `${crew.season}/league/weeks`)).weeks.map(({ id }) => id);
  const rival = await newGuest("Zed");
  const theirs = await newCrew(rival, ["Zed", "Yu"], { kind: "league" });
  const outsiders = { visitor: new Browser(), rival, left, linked: await newGuest("Lin") };
  return { crew, theirs, weeks, dues, people: { ...outsiders, owing, sub, member, organiser } };
}

/* Each is the first role, in the order of `people`, that is let in. `linked` has the link, and has not joined. */
const [LINK, BOOK, MEMBERS, OWN, ORGANISERS] = ["linked", "owing", "sub", "member", "organiser"];

/** In an order in which each can be done. `status` is for one that is let in, and then refused for another cause. */
function triesAt({ crew, dues }) {
  const [al, bo, cy, ed] = ["Al", "Bo", "Cy", "Ed"].map(crew.idOf);
  const owed = { kind: "dues", what: "Dues", unit: "USD", amount: 5, paidBy: null, shares: { [cy]: 1 } };
  const [E, S] = ["/events/:event", "/seasons/:season"];
  const [L, W] = [`${S}/league`, `${E}/week`];
  const reading = (who, ...paths) => paths.map((path) => ["GET", path, who]);
  return [
    ...reading(LINK, "", E, W, S, `${S}/events`, L, `${L}/weeks`, `${L}/facts`),
    ...reading(BOOK, "/book", "/book/parts", "/entries", "/rounds", `${L}/table.csv`),
    ...reading(BOOK, `${S}/winnings`, `${S}/results.csv`, `${S}/standings.csv`),
    ["GET", "/imports", ORGANISERS],
    ["PUT", "/imports/:season", ORGANISERS, {}, { status: 400 }],
    ["DELETE", "/imports/:season", ORGANISERS],
    ["PUT", "", ORGANISERS, { kind: "league", name: "Ours", currency: "USD" }],
    ["PATCH", "", ORGANISERS, { name: "Ours" }],
    ["POST", "/members", ORGANISERS, { members: [{ name: "Flo" }] }],
    ["POST", "/confirmations", ORGANISERS, { members: [bo] }],
    ["PATCH", "/members/:member", ORGANISERS, { flight: "A" }],
    ["PUT", "/members/:member/account", ORGANISERS, { admit: false }],
    ["DELETE", "/members/:member/account", ORGANISERS],
    ["PATCH", `${L}/rules`, ORGANISERS, {}],
    ["PATCH", `${L}/entrants`, ORGANISERS, { put: [], remove: [] }],
    ["PUT", `${L}/starts/:member`, ORGANISERS, { handicap: 900 }],
    ["PUT", `${L}/corrections`, ORGANISERS, { apply: true, edition: 0 }],
    ["GET", `${L}/prizes`, BOOK],
    [
      "PUT",
      `${L}/prizes`,
      ORGANISERS,
      { unit: "USD", places: { week: [], part: [], table: [], playOffs: [] } },
    ],
    ["PUT", E, ORGANISERS, { date: inDays(0), zone: "UTC" }],
    ["PATCH", E, ORGANISERS, { name: "Medal" }],
    ["PATCH", W, ORGANISERS, {}],
    ["PUT", `${W}/adjustments/:made`, ORGANISERS, { ...BONUS, entrant: "Bo" }],
    ["DELETE", `${W}/adjustments/:made`, ORGANISERS],
    ["PUT", `${W}/handicaps/:member`, ORGANISERS, { handicap: 900 }],
    ["PUT", `${W}/subs/:member`, ORGANISERS, { sub: null }],
    ["DELETE", `${W}/subs/:member`, ORGANISERS],
    ["PUT", `${W}/subs/:member`, OWN, { sub: null }, { member: bo }],
    ["DELETE", `${W}/subs/:member`, OWN, undefined, { member: bo }],
    ["PATCH", `${E}/answers/:member`, OWN, { answer: "in" }, { member: bo }],
    ["PATCH", `${E}/answers/:member`, ORGANISERS, { handicap: 300 }, { member: bo }],
    ["PATCH", `${E}/answers/:member`, ORGANISERS, { answer: "in" }],
    ["POST", `${E}/guests`, MEMBERS, { name: "Pat", handicap: null }],
    ["POST", `${E}/draw`, ORGANISERS],
    ["POST", `${E}/moves/:member`, ORGANISERS, { group: 0 }],
    ["POST", `${E}/outing`, MEMBERS, undefined, { status: 409, only: "sub" }],
    ["PUT", `${E}/scores/:member`, ORGANISERS, { gross: 40, points: null }],
    ["DELETE", `${E}/scores/:member`, ORGANISERS],
    ["PUT", `${E}/status`, ORGANISERS, { status: "cancelled" }],
    ["PUT", `${W}/make-ups/:made`, ORGANISERS, { date: null }],
    ["DELETE", W, ORGANISERS],
    ["DELETE", E, ORGANISERS],
    ["PUT", `${L}/schedule`, ORGANISERS, SCHEDULE],
    ["PUT", "/rounds/:round", ORGANISERS, { event: null }],
    ["DELETE", "/rounds/:round", ORGANISERS],
    ["PATCH", S, ORGANISERS, { name: "Spring" }],
    ["PUT", S, ORGANISERS, { name: "Spring" }],
    ["PUT", "/bills/:entry", ORGANISERS, owed],
    ["PUT", "/bills/:entry", MEMBERS, { ...owed, kind: "expense", paidBy: al }],
    ["PUT", "/payments/:entry", ORGANISERS, { from: cy, to: al, unit: "USD", amount: 5 }],
    ["PUT", "/entries/:entry/dispute", ORGANISERS, { disputed: true }, { entry: dues, status: 403 }],
    ["DELETE", "", ORGANISERS, undefined, { status: 409 }],
    ["DELETE", "/members/:member", ORGANISERS],
    ["DELETE", "/entries/:entry", ORGANISERS, undefined, { entry: dues }],
    ["DELETE", "/members/:member", ORGANISERS, undefined, { member: ed }],
    ["POST", "/link", ORGANISERS],
  ];
}

describe("who may do what in a crew", () => {
  test("each route lets in the roles that docs/routes.md names, and reaches into no other crew", async () => {
    const stage = await cast();
    const { crew, theirs, people } = stage;
    const tries = triesAt(stage);
    const served = api.routes
      .filter(({ method, path }) => method !== "ALL" && path.startsWith("/api/crews/:id"))
      .map(({ method, path }) => `${method} ${path.replace("/api/crews/:id", "")}`);
    const tried = tries.map(([method, path]) => `${method} ${path}`);
    // Any login may decline an invitation, which changes nothing unless it has one.
    expect(new Set([...tried, "DELETE /invitation"])).toEqual(new Set(served));

    const round = (await playSkin(people.organiser, ["Cy"])).id;
    const ids = { event: stage.weeks[0], season: crew.season.split("/")[2], member: crew.idOf("Cy"), round };
    const roles = Object.keys(people);
    for (const [method, route, first, body, { status = 200, only, ...given } = {}] of tries) {
      const named = { ...ids, made: newLongId(), entry: newLongId(), ...given };
      const path = route.replace(/:(\w+)/g, (_, name) => named[name]);
      if (/:(event|season|member)/.test(route) && !route.startsWith("/imports")) {
        const answer = await people.rival.fetch(method, theirs.path + path, body);
        expect(answer.status, `${method} ${route}, through another crew`).toBe(404);
      }
      for (const [at, role] of roles.entries()) {
        const link = role === "linked" ? { [CREW_LINK]: crew.link } : {};
        const found = (await people[role].fetch(method, crew.path + path, body, link)).status;
        const isOutside = at <= roles.indexOf(LINK);
        const refusals = role === "visitor" ? [401, 404] : isOutside ? [404] : [403, 404];
        const expected = at < roles.indexOf(first) ? refusals : [!only || only === role ? status : 200];
        expect(expected, `${method} ${route} as ${role}`).toContain(found);
      }
    }
  }, 240_000);

  test("somebody who has been taken off can settle up, and has no more say or way in", async () => {
    const { crew, weeks, people } = await cast();
    const { organiser, member, owing } = people;
    const { entry } = await crew.bill("expense", 900, ["Bo"], "Al", {}, member);
    await crew.must("DELETE", `/members/${crew.idOf("Bo")}`);
    expect((await member.ask("DELETE", `${crew.path}/entries/${entry}`)).body.code).toBe("left");

    const event = `/events/${weeks[0]}`;
    for (const name of ["Al", "Cy"])
      await crew.must("PATCH", `${event}/answers/${crew.idOf(name)}`, { answer: "in" });
    await crew.must("POST", `${event}/outing`);
    const codeFor = async (golfer) => (await crew.must("GET", event, undefined, golfer)).code;
    expect([await codeFor(organiser), await codeFor(owing)]).toEqual([expect.any(String), null]);

    const payment = newLongId();
    const [from, to] = [owing, organiser].map(({ id }) => `user:${id}`);
    await crew.must("PUT", `/payments/${payment}`, { from, to, unit: "USD", amount: 100 }, owing);
    await crew.must("DELETE", `/entries/${payment}`, undefined, owing);
  });

  test("a round that is given an event's id neither deletes that event nor hides it", async () => {
    const { crew, theirs, weeks, people } = await cast();
    const collect = async (golfer, into, id, event) => {
      await golfer.ask("PUT", `/rounds/${id}`);
      return (await golfer.ask("PUT", `${into.path}/rounds/${id}`, { event })).status;
    };
    expect([
      await collect(people.rival, theirs, weeks[0], (await theirs.plan()).split("/")[2]),
      await collect(people.member, crew, weeks[1], weeks[2]),
    ]).toEqual([409, 409]);
    expect((await crew.must("GET", `${crew.season}/events`)).events).toHaveLength(3);
  });

  test("an invitation from a golfer whom I have blocked does not reach me", async () => {
    const [al, bo] = [await signUp("al"), await signUp("bo")];
    await playSkin(al, [bo]);
    const crew = await newCrew(al, ["Al"]);
    await crew.must("POST", "/members", { members: [{ name: "Bo", person: `user:${bo.id}` }] });
    const listed = async () => (await bo.ask("GET", "/crews")).body.crews.length;
    expect(await listed()).toBe(1);
    await bo.ask("POST", `/friends/${al.id}/block`);
    expect(await listed()).toBe(0);
  });
});

/** Copies a row until there are so many, since making each through its route would take minutes. */
async function fill(table, key, where, value, count) {
  const names = (await rows("SELECT name FROM pragma_table_info(?)", table)).map(({ name }) => name);
  const unique = [key, "link", "feed", "code"];
  const copy = names.map((name) => (unique.includes(name) ? `"${name}" || n` : `"${name}"`));
  await rows(
    `WITH RECURSIVE more (n) AS (SELECT count(*) FROM ${table} WHERE ${where} = ?1 UNION ALL SELECT n + 1 FROM more WHERE n < ?2)
     INSERT INTO ${table} SELECT ${copy} FROM more, (SELECT * FROM ${table} WHERE ${where} = ?1 LIMIT 1) WHERE n < ?2`,
    value,
    count,
  );
}

const statusesOf = async (answers) => (await Promise.all(answers)).map(({ status }) => status).sort();

test("nobody gets into more than 150 crews by joining two at once, claiming or merging a name, or logging in", async () => {
  const [al, bo, guest] = [await newGuest("al"), await signUp("bo"), await newGuest("robert")];
  await playSkin(al, ["Bob"]);
  const crews = [];
  for (const _ of [1, 2, 3]) crews.push(await newCrew(al, ["Al"]));
  await crews[2].must("POST", "/members", {
    members: [{ name: "Bob", person: (await personCalled(al, "Bob")).id }],
  });
  await crews[2].must("PATCH", "", { name: crews[2].id });
  await crews[2].tap(guest, null);
  await fill("crews", "id", "name", crews[2].id, CREW_LIMITS.crews);
  await rows(
    "INSERT INTO members (crew_id, person, name) SELECT id, ?2, 'Bo' FROM crews WHERE name = ?1 AND id != ?1",
    crews[2].id,
    `user:${bo.id}`,
  );
  const joining = crews
    .slice(0, 2)
    .map(({ link }) => bo.ask("POST", "/crew-links/join", { link, member: null }));
  expect(await statusesOf(joining)).toEqual([200, 409]);
  const loggingIn = guest.ask("POST", "/auth/sign-in/email", { email: bo.email, password: PASSWORD });
  for (const { body } of [await claim(bo, await linkFor(al, "Bob")), await loggingIn])
    expect(body.message).toContain("at most 150 crews");
  expect([(await guest.ask("GET", "/crews")).body.crews.length, await debtsOf(bo)]).toEqual([1, []]);

  // Nobody could claim a name that was merged past the limit.
  const { id } = (await al.ask("PUT", "/tab/people", { name: "Rob", handicap: null, handles: {} })).body;
  await rows(
    "INSERT INTO members (crew_id, person, name) SELECT crew_id, ?2, 'Rob' FROM members WHERE person = ?1",
    `user:${bo.id}`,
    id,
  );
  const merging = await al.ask("PUT", "/tab/spellings", { name: "Rob", into: "Bob" });
  expect(merging.body.message).toContain("at most 150 crews");
});

test("each way past a crew's limits is refused, with the limit", async () => {
  const { crew, theirs, weeks, people } = await cast();
  const { organiser } = people;
  async function expectFull(most, method, path, body, golfer = organiser) {
    const answer = await golfer.ask(method, path, body);
    expect([path, answer.status, answer.body.message]).toEqual([
      path,
      409,
      expect.stringContaining(`at most ${most}`),
    ]);
  }
  const [week, season] = [`/events/${weeks[0]}/week`, crew.season.split("/")[2]];
  const spare = await playSkin(organiser, ["Cy"]);

  const bonus = { ...BONUS, entrant: "Bo" };
  await crew.must("PUT", `${week}/adjustments/${newLongId()}`, bonus);
  await fill("adjustments", "id", "event_id", weeks[0], LEAGUE_LIMITS.adjustments);
  await expectFull(300, "PUT", `${crew.path}${week}/adjustments/${newLongId()}`, bonus);

  const day = (await crew.plan()).split("/")[2];
  const added = await playSkin(organiser, ["Cy"]);
  await crew.must("PUT", `/rounds/${added.id}`, { event: day });
  await rows("UPDATE rounds SET title = id WHERE id = ?", added.id);
  await fill("rounds", "id", "title", added.id, CREW_LIMITS.rounds);
  await rows(
    "INSERT OR IGNORE INTO event_rounds (round_id, crew_id, event_id, added_by) SELECT id, ?2, ?3, '' FROM rounds WHERE title = ?1",
    ...[added.id, crew.id, day],
  );
  await expectFull(120, "PUT", `${crew.path}/rounds/${spare.id}`, { event: day });
  await crew.must("PUT", `/rounds/${added.id}`, { event: day });

  const empty = (await crew.plan()).split("/")[2];
  const [scores, total] = [`/events/${weeks[1]}/scores`, { gross: 40, points: null }];
  await crew.must("PUT", `${scores}/${crew.idOf("Bo")}`, total);
  await fill("results", "person", "event_id", weeks[1], MAX_FIELD - 1);
  const typing = (name) => organiser.ask("PUT", `${crew.path}${scores}/${crew.idOf(name)}`, total);
  expect(await statusesOf(["Al", "Sub"].map(typing))).toEqual([200, 409]);
  await expectFull(144, "PUT", `${crew.path}${scores}/${crew.idOf("Cy")}`, total);
  await rows("UPDATE results SET event_id = ?1 WHERE event_id = ?2", empty, weeks[1]);
  await expectFull(144, "PUT", `${crew.path}/rounds/${spare.id}`, { event: empty });
  await rows("DELETE FROM results WHERE event_id = ?", empty);

  await fill("events", "id", "season_id", season, CREW_LIMITS.events);
  await expectFull(400, "PUT", `${crew.path}/events/${newLongId()}`, { date: inDays(9), zone: "UTC" });
  await expectFull(400, "PUT", `${crew.path}${week}/make-ups/${newLongId()}`, { date: null });
  await expectFull(400, "PUT", `${crew.path}/rounds/${spare.id}`, { event: null });

  await fill("seasons", "id", "crew_id", crew.id, CREW_LIMITS.seasons);
  await expectFull(100, "PUT", `${crew.path}/seasons/${newLongId()}`, { name: "Next" });

  await crew.must("DELETE", `/members/${crew.idOf("Cy")}`);
  for (let first = 0; first < 497; first += 100) {
    const members = Array.from({ length: Math.min(100, 497 - first) }, (_, at) => ({
      name: `P${first + at}`,
    }));
    await crew.must("POST", "/members", { members });
  }
  await expectFull(500, "POST", `${crew.path}/members`, { members: [{ name: "Cy" }] });
  await expectFull(500, "PATCH", `${crew.path}/members/${crew.idOf("Cy")}`, { role: "regular" });
  await expectFull(500, "POST", `${crew.path}/events/${weeks[2]}/guests`, { name: "Cy", handicap: null });
  for (const golfer of [people.linked, people.left])
    await expectFull(500, "POST", "/crew-links/join", { link: crew.link, member: null }, golfer);

  const wanting = await newCrew(people.sub, ["Sub", "Zed"]);
  await wanting.join(people.owing, "Zed");
  await wanting.tap(people.rival, "Zed");
  await theirs.must("PATCH", "", { name: theirs.id });
  await fill("crews", "id", "name", theirs.id, CREW_LIMITS.crews);
  await rows(
    "INSERT OR IGNORE INTO members (crew_id, person, name) SELECT id, ?2, 'Zed' FROM crews WHERE name = ?1",
    theirs.id,
    `user:${people.rival.id}`,
  );
  await expectFull(
    150,
    "PUT",
    `/crews/${newLongId()}`,
    { kind: "trip", name: "More", currency: "USD" },
    people.rival,
  );
  await expectFull(
    150,
    "POST",
    "/crew-links/join",
    { link: wanting.link, member: wanting.idOf("Zed") },
    people.rival,
  );
  await expectFull(
    150,
    "PUT",
    `${wanting.path}/members/${wanting.idOf("Zed")}/account`,
    { admit: true },
    people.sub,
  );

  const saving = (name) => ({ name, handicap: null, handles: {} });
  await organiser.ask("PUT", "/tab/people", saving("Pat"));
  await rows(
    `WITH RECURSIVE more (n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM more WHERE n < ?2)
     INSERT INTO persons (id, name, keeper) SELECT ?1 || n, 'Saved', ?1 FROM more`,
    ...[organiser.id, MOST_PEOPLE],
  );
  await rows(
    "INSERT INTO contacts (owner, person, handles) SELECT keeper, id, '{}' FROM persons WHERE keeper = ? AND name = 'Saved'",
    organiser.id,
  );
  for (const name of ["Another", "Cy"]) await expectFull(500, "PUT", "/tab/people", saving(name));
  expect((await organiser.ask("PUT", "/tab/people", saving("Pat"))).status).toBe(200);

  const [author, game] = [await signUp(), { recipe: HOUSE_GAME, crew: null }];
  await author.ask("PUT", `/house-games/${newLongId()}`, game);
  await fill("house_games", "id", "user_id", author.id, MOST_HOUSE_GAMES);
  await expectFull(MOST_HOUSE_GAMES, "PUT", `/house-games/${newLongId()}`, game, author);
});
