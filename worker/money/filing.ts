/** Which book bills a round's debts. Those between two members of the crew that has it are the crew's, and the rest the tab's. */
import { asPart, type Debt } from "../../golf/money/booking.ts";
import { byPair } from "../../golf/money/pairs.ts";
import { type Payment, reversed } from "../../golf/money/purses.ts";
import type { SeatId } from "../../golf/round.ts";
import { newLongId } from "../../protocol/ids.ts";
import { isMemberAs } from "./journal/crew-books.ts";
import type { NewEntry } from "./journal/entries.ts";
import { rootOf, selvesOf } from "./journal/people.ts";
import type { Holder } from "./seats.ts";

/** The crew that has a round, and the role of each member, as whoever they are by now. */
export interface Filing {
  crew: string;
  members: Record<string, string>;
  /** The name that each account has tapped, until it is confirmed. */
  tapped: Record<string, string>;
}

/** The `Filing` of the round in `?1`, as JSON. */
export const FILING = `(
  SELECT json_object('crew', crew_id, 'members', json((
    SELECT json_group_object(root, role) FROM (
      SELECT ${rootOf("person")} AS root, role FROM members WHERE crew_id = event_rounds.crew_id ORDER BY role != 'left'))),
    'tapped', json((
      SELECT json_group_object(${rootOf("newcomer")}, person) FROM members
      WHERE crew_id = event_rounds.crew_id AND newcomer != person)))
  FROM event_rounds WHERE round_id = ?1)`;

/**
 * SQL for whether a name is a member of the crew that has a round, or of one that its host is in. Somebody who has yet
 * to be confirmed can seat only names that nobody has taken, and only in a round that the crew can give back.
 */
export function isCrewName(name: string, round: string, host: string): string {
  const hosts = (condition: string): string =>
    `(SELECT crew_id FROM members WHERE ${isMemberAs(selvesOf(host))} AND ${condition})`;
  return `EXISTS (
    SELECT 1 FROM members AS them WHERE them.person = ${name} AND (
      them.crew_id IN (SELECT crew_id FROM event_rounds WHERE round_id = ${round})
        AND (persons.same_as IS NULL OR them.crew_id NOT IN ${hosts("newcomer IS NOT NULL")})
      OR persons.same_as IS NULL AND them.crew_id IN ${hosts("role != 'left' AND newcomer IS NULL")}))`;
}

/** Null is the tab. */
type BookOf = (debt: Payment) => string | null;

/** Somebody who has left the crew stays in its book for the rounds that it has billed them for. */
export function bookOf(
  { filing, lines }: { filing: Filing | null; lines: FiledDebt[] },
  holders: Holder[],
): BookOf {
  const filed = new Set(
    lines.flatMap(({ crew, from, to }) => (crew && crew === filing?.crew ? [from, to] : [])),
  );
  function isBilled({ seat, root, consent }: Holder): boolean {
    const role = filing?.members[root];
    return (consent ?? "accepted") === "accepted" && (role === "left" ? filed.has(seat) : role !== undefined);
  }
  const billed = new Set<SeatId>(holders.filter(isBilled).map(({ seat }) => seat));
  return ({ from, to }) => (filing && billed.has(from) && billed.has(to) ? filing.crew : null);
}

export type FiledDebt = Debt & { crew: string | null };

/** The entries that take what is unpaid to its own book. What was paid stays where it was paid. */
export function moves(round: string, lines: FiledDebt[], book: BookOf): NewEntry[] {
  const crews = new Set([...lines.map(({ crew }) => crew), ...lines.map(book)].flatMap((crew) => crew ?? []));
  const unpaid = (isIn: (line: FiledDebt) => boolean): Payment[] => byPair(lines.filter(isIn));
  return [...crews].flatMap((crew): NewEntry[] => {
    const arriving = [
      ...unpaid((line) => line.crew !== crew && book(line) === crew),
      ...unpaid((line) => line.crew === crew && book(line) !== crew).map(reversed),
    ];
    const moved = asPart("moved", arriving).flatMap((debt) => [
      { ...debt, round, crew },
      { ...reversed(debt), round, crew: null },
    ]);
    return moved.length > 0
      ? [{ id: newLongId(), kind: "moved", at: Date.now(), round, crew, lines: moved }]
      : [];
  });
}
