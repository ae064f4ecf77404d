/** The link with which somebody known by name takes their rounds to an account, and the way back. */
import { inLots } from "../../golf/math.ts";
import type { SeatId } from "../../golf/round.ts";
import { newLongId } from "../../protocol/ids.ts";
import { type PersonId, personOf } from "../../protocol/tab/journal.ts";
import type { NameToClaim } from "../../protocol/tab/tab.ts";
import { t } from "../../words/translate.ts";
import { rowsFor } from "../db.ts";
import type { Env } from "../env.ts";
import { fail } from "../http/errors.ts";
import { notifying } from "../people/notices/notifying.ts";
import { playedTogether, refileTheirs } from "./contacts.ts";
import { WITHHELD } from "./debts.ts";
import { roomInCrews } from "./journal/crew-books.ts";
import { provided, retrying, within } from "./journal/guard.ts";
import { tellOf } from "./journal/payments.ts";
import { becoming, identify, linesOf, minting, rootOf, THOSE } from "./journal/people.ts";
import { followingSeats, reseating, roundsOf } from "./seats.ts";

const ROOMS_AT_ONCE = 10;

export interface Name {
  id: PersonId;
  name: string;
  /** Null for a crew's own. */
  keeper: string | null;
  sameAs: PersonId | null;
  /** A JSON list of the name, and of those that its keeper has made one with it. */
  names: string;
}

const NAME = `
  SELECT id, name, keeper, same_as AS sameAs, (
    SELECT json_group_array(other.id) FROM persons AS other LEFT JOIN contacts ON owner = other.keeper AND person = other.id
    WHERE other.id = persons.id OR other.keeper = persons.keeper AND (
      other.same_as = persons.id OR shown_with = persons.id AND other.same_as IS persons.same_as)) AS names
  FROM persons`;

export const nameWith = async (
  db: D1Database,
  column: "id" | "invite",
  value: string,
): Promise<Name | undefined> => (await rowsFor<Name>(db, `${NAME} WHERE ${column} = ?1`, value))[0];

/** A claim that was cut off can be finished by whoever began it. */
async function invited(db: D1Database, key: string, me?: PersonId): Promise<Name> {
  const name = await nameWith(db, "invite", key);
  if (!name || (name.sameAs && name.sameAs !== me))
    return fail(404, "not-found", t("This link has been used, or was taken back"));
  if (keeperOf(name) === me) fail(409, "own-link", t`This link is for ${name.name}. Send it to them.`);
  return name;
}

const keeperOf = ({ keeper }: Name): PersonId => personOf(keeper ?? "");

/** `at` is null for a seat that was taken off its card, or whose round was discarded. */
type Seat = {
  round: string;
  seat: SeatId;
  code: string;
  title: string;
  course: string | null;
  at: number | null;
};

const SEATS = `
  SELECT round_id AS round, seat_id AS seat, code, title, course, iif(seats.status = 'discarded', NULL, played_at) AS at
  FROM seat_people LEFT JOIN seats USING (round_id, seat_id) CROSS JOIN rounds ON rounds.id = round_id
  WHERE named IN ${THOSE} AND person = named ORDER BY played_at DESC`;

type Owed = NameToClaim["debts"][number] & { crew: string | null; withheld: number };

const OWED = `
  SELECT round_id AS round, coalesce(crew, ${rootOf("other")}) AS "with", crews.name AS crew, unit,
    sum(gain) AS amount, sum(gain * (${WITHHELD})) AS withheld
  FROM ${linesOf(THOSE)} LEFT JOIN crews ON crews.id = crew
  WHERE other NOT IN ${THOSE} AND crews.id IS lines.crew GROUP BY 1, 2, 4`;

/** All that goes with a name. */
const heldBy = (db: D1Database, { names }: Name): Promise<[Seat[], Owed[]]> =>
  Promise.all([rowsFor<Seat>(db, SEATS, names), rowsFor<Owed>(db, OWED, names)]);

/** Its keeper, and whoever is on the other end of its debts. */
const concernedBy = (name: Name, owed: Owed[]): PersonId[] => [
  keeperOf(name),
  ...owed.flatMap((debt) => (debt.amount === 0 ? [] : debt.with)),
];

export async function nameToClaim({ DB }: Env, key: string): Promise<NameToClaim> {
  const name = await invited(DB, key);
  const [seats, owed] = await heldBy(DB, name);
  const people = await identify(DB, [keeperOf(name), ...owed.map((debt) => debt.with)]);
  // Whoever has the link is told names, and no account's id.
  const others = [...new Map(owed.map((debt) => [debt.with, debt.crew ?? people.get(debt.with)?.name]))];
  const places = new Map(others.map(([id], place) => [id, `${place}`]));
  return {
    keeper: people.get(keeperOf(name))?.name ?? "",
    name: name.name,
    rounds: seats.flatMap(({ round: id, title, course, at }) =>
      at === null ? [] : { id, title, course, at },
    ),
    debts: owed.map(({ crew: _, withheld: __, ...debt }) => ({ ...debt, with: places.get(debt.with) ?? "" })),
    names: Object.fromEntries(others.map(([, name], place) => [place, name ?? ""])),
  };
}

async function inEachRoom(env: Env, seats: Seat[], user: string, theirs: boolean): Promise<void> {
  for (const lot of inLots(seats, ROOMS_AT_ONCE))
    await Promise.all(lot.map(({ code, seat }) => env.ROOM.getByName(code).vouch(seat, user, theirs)));
}

const IS_OPEN = "EXISTS (SELECT 1 FROM persons WHERE invite = ?1 AND coalesce(same_as, ?2) = ?2)";

/** One pointer moves all the money. The rooms follow, for history and dots, and the link goes last. */
export async function claimName(env: Env, key: string, user: string, except: string[] = []): Promise<void> {
  const { DB } = env;
  const me = personOf(user);
  await retrying(async () => {
    const name = await invited(DB, key, me);
    const names = JSON.parse(name.names);
    if (!name.sameAs && (await playedTogether(DB, names, [me])))
      fail(409, "same-card", t("You played in a round with this person, so they can't be you"));
    const [seats, owed] = await heldBy(DB, name);
    const isMine = ({ round }: { round: string | null }): boolean => !except.includes(round ?? "");
    // It would cancel against nothing on their tab, which would then move by more than the link said.
    if (owed.some((debt) => isMine(debt) && debt.with === me && debt.withheld))
      fail(
        409,
        "unaccepted",
        t("This name has a debt with you on a card that you have not accepted. Accept that first."),
      );
    const namesake = { id: newLongId(), name: name.name };
    const left = seats.filter((seat) => !isMine(seat)).map((seat) => ({ ...seat, person: namesake.id }));
    const to = concernedBy(name, owed.filter(isMine));
    await within(DB, [roomInCrews([me])]).batch([
      provided(DB, IS_OPEN, key, me),
      ...(left.length > 0 ? [minting(DB, name.keeper, [namesake]), ...reseating(DB, left)] : []),
      ...becoming(DB, names, me),
      ...notifying(DB, [
        { to, from: me, cause: `${name.id}/claimed/${user}`, news: { type: "claimed" }, path: "/tab" },
      ]),
    ]);
    await inEachRoom(env, seats.filter(isMine), user, true);
    await refileTheirs(env, [me]);
    await DB.prepare(`UPDATE persons SET invite = NULL WHERE id IN ${THOSE}`).bind(name.names).run();
    tellOf(env, [me, ...to]);
  });
}

/* A round that the account in ?2 has come to host stays theirs. */
const KEEP_HOSTED = `
  UPDATE seat_people SET person = ?2 WHERE named IN ${THOSE} AND person = named AND consent IS NOT NULL
    AND seat_id = (SELECT host_seat FROM rounds WHERE id = round_id)`;

const PART = `UPDATE persons SET same_as = nullif(?2, id), invite = NULL WHERE id IN ${THOSE}`;

/** Makes it a name again, with all its rounds and payments. */
export async function unclaim(env: Env, name: Name, claimant: string, by: string): Promise<void> {
  const { DB } = env;
  const [seats, owed] = await heldBy(DB, name);
  const to = [personOf(claimant), ...concernedBy(name, owed)];
  await inEachRoom(env, seats, claimant, false);
  await DB.batch([
    DB.prepare(KEEP_HOSTED).bind(name.names, personOf(claimant)),
    ...followingSeats(DB, roundsOf(seats)),
    DB.prepare(PART).bind(name.names, name.id),
    ...notifying(DB, [
      { to, from: personOf(by), cause: newLongId(), news: { type: "unclaimed" }, path: "/tab" },
    ]),
  ]);
  await refileTheirs(env, [name.id]);
  tellOf(env, to);
}
