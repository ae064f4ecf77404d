/** The link with which somebody known by name takes their rounds to an account, and the way back. */
import { eq } from "drizzle-orm";
import { persons } from "../../drizzle/people.ts";
import { newLongId } from "../../protocol/ids.ts";
import { type PersonId, personOf, userOf } from "../../protocol/tab/journal.ts";
import type { NameToClaim } from "../../protocol/tab/tab.ts";
import { t } from "../../words/translate.ts";
import { dbOf, rowsFor } from "../db.ts";
import type { Env } from "../env.ts";
import { fail } from "../http/errors.ts";
import { notifying } from "../people/notices/notifying.ts";
import { refileAll } from "./booking.ts";
import { playedTogether, ROUNDS_OF } from "./contacts.ts";
import { roomInCrews } from "./journal/crew-books.ts";
import { provided, retrying, within } from "./journal/guard.ts";
import { tellOf } from "./journal/payments.ts";
import { identify, minting, rootOf, selvesOfAll } from "./journal/people.ts";
import { followingSeats } from "./seats.ts";

const ROOMS_AT_ONCE = 10;

const usedUp = (): never => fail(404, "not-found", t("This link has been used, or was taken back"));

interface Invited {
  id: PersonId;
  name: string;
  keeper: string;
  /** A JSON list of the name, and of those that its keeper has made one with it. */
  names: string;
}

const MERGED = `
  SELECT id FROM persons LEFT JOIN contacts ON owner = keeper AND person = id
  WHERE keeper = ?2 AND (id = ?1 OR same_as = ?1 OR (shown_with = ?1 AND same_as IS ?3))`;

async function withMerged(
  db: D1Database,
  { id, name, keeper, sameAs }: typeof persons.$inferSelect,
): Promise<Invited> {
  const merged = await db.prepare(MERGED).bind(id, keeper, sameAs).raw<[PersonId]>();
  return { id, name, keeper: keeper ?? "", names: JSON.stringify(merged.flat()) };
}

/** A claim that was cut off can be finished by whoever began it. */
async function invited(env: Env, key: string, user?: string): Promise<Invited> {
  const person = await dbOf(env).select().from(persons).where(eq(persons.invite, key)).get();
  if (!person || (person.sameAs && userOf(person.sameAs) !== user)) return usedUp();
  if (person.keeper === user) fail(409, "own-link", t`This link is for ${person.name}. Send it to them.`);
  return withMerged(env.DB, person);
}

const THEIRS = "(SELECT value FROM json_each(?1))";

const SEATS = `
  SELECT rounds.id, title, course, played_at AS at
  FROM seat_people AS held CROSS JOIN seats USING (round_id, seat_id) CROSS JOIN rounds ON rounds.id = held.round_id
  WHERE named IN ${THEIRS} AND person = named AND seats.status != 'discarded' ORDER BY played_at DESC`;

type Seat = NameToClaim["rounds"][number];

const side = (end: string, other: string, sign: string): string => `
  SELECT round_id, crew, ${rootOf(other)} AS other, unit, ${sign}amount AS amount
  FROM lines WHERE ${end} IN ${THEIRS} AND ${other} NOT IN ${THEIRS} AND counts
    AND (crew IS NULL OR EXISTS (SELECT 1 FROM crews WHERE id = crew))`;

const OWED = `
  SELECT round_id AS round, coalesce(crew, other) AS "with", (SELECT name FROM crews WHERE id = crew) AS crew, unit,
    sum(amount) AS amount
  FROM (${side("debtor", "creditor", "-")} UNION ALL ${side("creditor", "debtor", "")}) GROUP BY 1, 2, 4`;

type Owed = NameToClaim["debts"][number] & { crew: string | null };

export async function nameToClaim(env: Env, key: string, user?: string): Promise<NameToClaim> {
  const { name, keeper, names } = await invited(env, key, user);
  const [seats, owed] = await Promise.all([
    rowsFor<Seat>(env.DB, SEATS, names),
    rowsFor<Owed>(env.DB, OWED, names),
  ]);
  const people = await identify(env.DB, [personOf(keeper), ...owed.map((debt) => debt.with)]);
  // Whoever has the link is told names, and no account's id.
  const others = [...new Map(owed.map((debt) => [debt.with, debt.crew ?? people.get(debt.with)?.name]))];
  const places = new Map(others.map(([id], place) => [id, `${place}`]));
  return {
    keeper: people.get(personOf(keeper))?.name ?? "",
    name,
    rounds: seats.map(({ id, title, course, at }) => ({ id, title, course, at })),
    debts: owed.map(({ crew: _, ...debt }) => ({ ...debt, with: places.get(debt.with) ?? "" })),
    names: Object.fromEntries(others.map(([, name], place) => [place, name ?? ""])),
  };
}

/** On the card or off it. */
const HELD = `
  SELECT round_id AS round, code, seat_id AS seat FROM seat_people CROSS JOIN rounds ON rounds.id = round_id
  WHERE named IN ${THEIRS} AND person = named`;

/** Resolves with the rounds. */
async function inEachRoom(env: Env, names: string, user: string, theirs: boolean): Promise<string[]> {
  const seats = await rowsFor<{ round: string; code: string; seat: string }>(env.DB, HELD, names);
  for (let done = 0; done < seats.length; done += ROOMS_AT_ONCE) {
    const some = seats.slice(done, done + ROOMS_AT_ONCE);
    await Promise.all(some.map(({ code, seat }) => env.ROOM.getByName(code).vouch(seat, user, theirs)));
  }
  return seats.map(({ round }) => round);
}

const PART = `
  UPDATE seat_people SET person = ?3, named = ?3
  WHERE named IN ${THEIRS} AND person = named AND consent IS NULL AND round_id IN (SELECT value FROM json_each(?2))`;

/** Some of a name's rounds go to a namesake. */
const parting = (
  db: D1Database,
  { name, keeper, names }: Invited,
  rounds: string[],
): D1PreparedStatement[] => {
  const id = newLongId();
  return [
    minting(db, keeper, [{ id, name }]),
    db.prepare(PART).bind(names, JSON.stringify(rounds), id),
    ...followingSeats(db, rounds),
  ];
};

const refileTheirs = (env: Env, people: PersonId[]): Promise<void> =>
  refileAll(env, ROUNDS_OF, JSON.stringify(people));

/** One pointer moves all the money. The rooms follow, for history and dots, and the link goes last. */
export async function claimName(env: Env, key: string, user: string, except: string[] = []): Promise<void> {
  const { DB } = env;
  const me = personOf(user);
  const { id, keeper, names } = await retrying(async () => {
    const person = await invited(env, key, user);
    const seats = await rowsFor<Seat>(DB, SEATS, person.names);
    const others = seats.map((seat) => seat.id).filter((round) => except.includes(round));
    const begun = (await identify(DB, [person.id])).get(person.id)?.id === me;
    if (!begun && (await playedTogether(DB, JSON.parse(person.names), [me])))
      fail(409, "same-card", t("You played in a round with this person, so they can't be you"));
    const owed = await rowsFor<Owed>(DB, OWED, person.names);
    const concerned = owed.filter(({ round, amount }) => amount !== 0 && !others.includes(round ?? ""));
    await within(DB, [roomInCrews([me])]).batch([
      provided(
        DB,
        "EXISTS (SELECT 1 FROM persons WHERE invite = ?1 AND coalesce(same_as, ?2) = ?2)",
        key,
        me,
      ),
      ...(others.length > 0 ? parting(DB, person, others) : []),
      // The keeper's own note of which were one is what undoing this goes by.
      DB.prepare(
        `UPDATE contacts SET shown_with = nullif(?3, person) WHERE owner = ?2 AND person IN ${THEIRS}`,
      ).bind(person.names, person.keeper, person.id),
      DB.prepare(`UPDATE members SET newcomer = NULL WHERE person IN ${selvesOfAll("?1")}`).bind(
        person.names,
      ),
      DB.prepare(`UPDATE persons SET same_as = ?2 WHERE id IN ${selvesOfAll("?1")}`).bind(person.names, me),
      ...notifying(DB, [
        {
          to: [personOf(person.keeper), ...concerned.map((debt) => debt.with)],
          ...{ from: me, cause: `${person.id}/claimed/${user}`, news: { type: "claimed" }, path: "/tab" },
        },
      ]),
    ]);
    return person;
  });
  await inEachRoom(env, names, user, true);
  await refileTheirs(env, [id, me]);
  await DB.prepare(`UPDATE persons SET invite = NULL WHERE id IN ${THEIRS}`).bind(names).run();
  tellOf(env, [me, personOf(keeper)]);
}

/** Its keeper or its claimant makes it a name again, with all its rounds and payments. */
export async function giveBack(env: Env, user: string, id: PersonId): Promise<void> {
  const person = await dbOf(env).select().from(persons).where(eq(persons.id, id)).get();
  const claimant = userOf(person?.sameAs ?? "");
  if (person?.keeper === user && !claimant) return;
  if (!person?.keeper || !claimant || ![claimant, person.keeper].includes(user))
    return fail(404, "not-found", t("That name is not yours to give back"));
  const { names, keeper } = await withMerged(env.DB, person);
  const rounds = await inEachRoom(env, names, claimant, false);
  await env.DB.batch([
    // A round that they have come to host stays theirs.
    env.DB.prepare(
      `UPDATE seat_people SET person = ?2 WHERE named IN ${THEIRS} AND person = named AND consent IS NOT NULL
         AND seat_id = (SELECT host_seat FROM rounds WHERE id = round_id)`,
    ).bind(names, personOf(claimant)),
    ...followingSeats(env.DB, rounds),
    env.DB.prepare(`UPDATE persons SET same_as = nullif(?2, id), invite = NULL WHERE id IN ${THEIRS}`).bind(
      names,
      id,
    ),
  ]);
  await refileTheirs(env, [id]);
  tellOf(env, [personOf(claimant), personOf(keeper)]);
}
