/** Whose each seat of a round is. A name is matched to a person once, and the answer is stored. */
import { seatPeople } from "../../drizzle/people.ts";
import type { SeatId } from "../../golf/round.ts";
import { newLongId } from "../../protocol/ids.ts";
import type { Consent } from "../../protocol/round/cells.ts";
import { type PersonId, personOf, userOf } from "../../protocol/tab/journal.ts";
import { sameName } from "../../protocol/text.ts";
import { inserting, rowsFor } from "../db.ts";
import { type Booked, type Holder, holderOf } from "./booked.ts";
import { isMemberAs } from "./journal/crew-books.ts";
import { changingLines } from "./journal/entries.ts";
import { minting, selvesOf, THOSE } from "./journal/people.ts";

/** A seat as its room has it. */
export interface Seated {
  id: SeatId;
  name: string;
  user: string | null;
  consent: Consent | null;
  /** The id that the phone gave the name. */
  asked: PersonId | null;
  removed?: boolean;
}

interface Candidate {
  id: PersonId;
  root: PersonId;
  name: string;
  shownWith: PersonId | null;
  mine: number;
  ofCrew: number;
}

const hostsCrews = (condition: string): string =>
  `(SELECT crew_id FROM members WHERE ${isMemberAs(selvesOf("'user:' || ?2"))} AND ${condition})`;

/*
 * Whether a name is a member of the crew that has the round, or of one that its host is in. Somebody who has yet to be
 * confirmed can seat only names that nobody has taken, and only in a round that the crew can give back.
 */
const OF_CREW = `EXISTS (
  SELECT 1 FROM members AS them WHERE them.person = persons.id AND (
    them.crew_id IN (SELECT crew_id FROM event_rounds WHERE round_id = ?1)
      AND (persons.same_as IS NULL OR them.crew_id NOT IN ${hostsCrews("newcomer IS NOT NULL")})
    OR persons.same_as IS NULL AND them.crew_id IN ${hostsCrews("role != 'left' AND newcomer IS NULL")}))`;

/* ?1 is the round, ?2 its host and ?3 the ids asked for. The host's latest regulars come first. */
const CANDIDATES = `
  SELECT id, coalesce(same_as, id) AS root, name, shown_with AS shownWith,
    keeper IS ?2 AND coalesce(same_as, '') NOT GLOB 'user:*' AS mine,
    id IN (SELECT value FROM json_each(?3)) AND ${OF_CREW} AS ofCrew
  FROM persons LEFT JOIN contacts ON owner = ?2 AND person = id
  WHERE keeper = ?2 OR id IN (SELECT value FROM json_each(?3)) ORDER BY seen_at DESC`;

const holderAt = (end: string): string =>
  `${end} = (SELECT person FROM seat_people WHERE round_id = lines.round_id AND seat_id = ${end}_seat)`;

/** A seat that changes hands takes its debts with it, and all that was paid on them. */
export function followingSeats(db: D1Database, rounds: string[]): D1PreparedStatement[] {
  const ends = `${holderAt("debtor")}, ${holderAt("creditor")}`;
  return changingLines(db, ends, `round_id IN ${THOSE}`, JSON.stringify(rounds));
}

const RESEAT = `
  UPDATE seat_people SET person = value ->> 'person', named = value ->> 'person' FROM json_each(?1)
  WHERE round_id = value ->> 'round' AND seat_id = value ->> 'seat' AND consent IS NULL`;

export const roundsOf = (seats: { round: string }[]): string[] => [
  ...new Set(seats.map(({ round }) => round)),
];

/** Says that seats which hold a name are other people's. Follow it with `refile`. */
export const reseating = (
  db: D1Database,
  seats: { round: string; seat: SeatId; person: PersonId }[],
): D1PreparedStatement[] =>
  seats.length === 0
    ? []
    : [db.prepare(RESEAT).bind(JSON.stringify(seats)), ...followingSeats(db, roundsOf(seats))];

const RENAME = `
  UPDATE persons SET name = value ->> 'name' FROM json_each(?1) WHERE persons.id = value ->> 'id' AND keeper = ?2`;

const SHOW_WITH = `
  INSERT INTO contacts (owner, person, shown_with) SELECT id, ?2, ?3 FROM user WHERE id = ?1`;

/* Those on the card who know ?2 from elsewhere go on seeing one row. ?1 lists them, and ?3 has the seat now. */
const SHOW_TOGETHER = `
  INSERT INTO contacts (owner, person, shown_with)
  SELECT user.id, ?2, ?3 FROM json_each(?1) CROSS JOIN user ON user.id = value
  WHERE 'user:' || user.id != ?3 AND (
    user.id IN (SELECT keeper FROM persons WHERE id = ?2)
    OR 'user:' || user.id IN (SELECT creditor FROM lines WHERE debtor = ?2 UNION SELECT debtor FROM lines WHERE creditor = ?2))
  ON CONFLICT DO UPDATE SET shown_with = coalesce(shown_with, ?3)`;

const SHOW_APART = `
  UPDATE contacts SET shown_with = NULL WHERE owner IN ${THOSE} AND person = ?2 AND shown_with = ?3`;

/** Whether the card now says that a name is somebody else. */
export const isRecast = ({ user, asked }: Seated, was: Holder | undefined): boolean =>
  Boolean(was && !user && asked && asked !== was.asked);

/** Who has a seat, unless that is a name that has yet to be looked up. */
function holding(seat: Seated, { holders: stored, filing }: Booked, seats: Seated[]): Holder | undefined {
  const was = holderOf(stored, seat.id);
  const { id, user, consent, asked } = seat;
  if (user) {
    const root = personOf(user);
    // A crew's name keeps its seat, and so its money, while it is played under by somebody who has only tapped it.
    const tapped = consent === "accepted" && filing?.tapped[root];
    if (was && (was.root === root || was.user === user || was.person === tapped))
      return { ...was, consent, asked };
    if (!was && tapped && asked === tapped)
      return { seat: id, person: tapped, root: tapped, consent, named: tapped, asked };
    return { seat: id, person: root, root, consent, named: was?.named ?? null, asked };
  }
  if (!was || isRecast(seat, was)) return undefined;
  if (!userOf(was.person)) return { ...was, consent: null };
  // A guest who logs in to an account that is on the card too leaves a seat behind, which is still theirs.
  const hasTwin = stored.some(
    (other) =>
      other.root === was.root &&
      other.person !== was.person &&
      seats.some(({ id, user }) => id === other.seat && (user || userOf(other.person))),
  );
  const wasLeft = was.name !== null && was.user === null;
  return was.gone || hasTwin || wasLeft ? was : undefined;
}

export interface Seating {
  holders: Holder[];
  statements: D1PreparedStatement[];
}

/**
 * A host can seat their own names and their crew's. Anybody else's becomes a name of their own, shown with it, so that
 * no keeper can hand over a debt from a card that they never saw.
 */
export async function seating(
  db: D1Database,
  stored: Booked,
  host: string | null,
  seats: Seated[],
): Promise<Seating> {
  const { round } = stored;
  const before = new Map(stored.holders.map((holder) => [holder.seat, holder]));
  const holders = new Map<SeatId, Holder>(before);
  const wantedBy = ({ id, asked }: Seated): PersonId | null => {
    const was = before.get(id);
    return was && (!asked || asked === was.asked) ? (was.named ?? asked) : asked;
  };
  const unknown = seats.filter((seat) => {
    const holder = holding(seat, stored, seats);
    if (holder) holders.set(seat.id, holder);
    else holders.delete(seat.id);
    return !holder;
  });
  const candidates = unknown.length
    ? await rowsFor<Candidate>(db, CANDIDATES, round, host, JSON.stringify(unknown.map(wantedBy)))
    : [];

  const minted: { id: PersonId; name: string }[] = [];
  const statements: D1PreparedStatement[] = [];
  // Those with an id choose first, so that a namesake without one cannot take their person.
  for (const seat of unknown.toSorted((a, b) => Number(!a.asked) - Number(!b.asked))) {
    const wanted = wantedBy(seat);
    const known = candidates.find(({ id }) => id === wanted);
    const taken = new Set(seats.map(({ id, removed }) => !removed && holders.get(id)?.root));
    const isFree = (root: PersonId): boolean => !taken.has(root);
    const usable = candidates.filter(({ root }) => seat.removed || isFree(root));
    const found =
      usable.find((each) => each === known && (each.mine || each.ofCrew)) ??
      usable.find(({ mine, shownWith, name }) =>
        wanted ? known && mine && shownWith === known.root : mine && sameName(name, seat.name),
      );
    const isNew = wanted && !known && isFree(wanted);
    const person = found?.id ?? (isNew ? wanted : newLongId());
    if (!found) minted.push({ id: person, name: seat.name });
    if (!found && known && isFree(known.root))
      statements.push(db.prepare(SHOW_WITH).bind(host, person, known.root));
    const root = found?.root ?? person;
    holders.set(seat.id, { seat: seat.id, person, root, consent: null, named: person, asked: seat.asked });
  }
  if (minted.length > 0) statements.push(minting(db, host, minted));

  const renamed = seats.flatMap(({ id, name, user, asked, removed }) => {
    const [was, now] = [before.get(id), holders.get(id)];
    const regular = candidates.find((each) => each.id === asked && each.id === now?.person);
    const isNews = regular
      ? !sameName(regular.name, name)
      : was?.person === now?.person && was?.name && was.name !== name;
    const isName = now && !user && !removed && !userOf(now.root);
    return isNews && isName ? { id: now.person, name } : [];
  });
  if (renamed.length > 0) statements.push(db.prepare(RENAME).bind(JSON.stringify(renamed), host));

  const changed = [...holders.values()].filter((now) =>
    (["person", "consent", "asked"] as const).some((key) => now[key] !== before.get(now.seat)?.[key]),
  );
  const rows = changed.map((holder) => ({ ...holder, roundId: round, seatId: holder.seat }));
  if (rows.length > 0) statements.push(inserting(db, seatPeople, rows, "REPLACE"));
  const users = JSON.stringify(seats.flatMap(({ user }) => user ?? []));
  const passed = changed.flatMap((now) => {
    const was = before.get(now.seat);
    return was && was.person !== now.person ? { was, now } : [];
  });
  if (passed.length > 0) statements.push(...followingSeats(db, [round]));
  for (const { was, now } of passed) {
    if (!now.consent) statements.push(db.prepare(SHOW_APART).bind(users, now.root, was.root));
    else if (was.consent === null || was.consent === "accepted")
      statements.push(db.prepare(SHOW_TOGETHER).bind(users, was.root, now.root));
  }
  return { holders: [...holders.values()], statements };
}
