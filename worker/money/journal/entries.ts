/** Writing the journal. Each function gives statements for the caller's batch, and is safe to repeat. */
import { entries } from "../../../drizzle/journal.ts";
import type { Part } from "../../../golf/money/booking.ts";
import type { Payment } from "../../../golf/money/purses.ts";
import type { SeatId } from "../../../golf/round.ts";
import type { EntryKind, PersonId } from "../../../protocol/tab/journal.ts";
import { inserting } from "../../db.ts";
import { selvesOf, THOSE } from "./people.ts";

/** `from` owes `to`. In a round's line they are seats, and its people are whoever has them as it is written. */
export interface NewLine extends Payment {
  round?: string | null;
  part?: Part;
  /** The entry's, unless it is set. Null is the tab. */
  crew?: string | null;
  from: PersonId | SeatId;
}

export interface NewEntry {
  id: string;
  kind: EntryKind;
  at: number;
  by?: PersonId | null;
  round?: string;
  crew?: string | null;
  note?: string | null;
  about?: unknown;
  paid?: Payment;
  awaiting?: PersonId | null;
  disputedBy?: PersonId | null;
  /** Those who are shown it until they have seen or answered it, besides whoever it awaits. */
  flagged?: PersonId[];
  lines: NewLine[];
}

const COUNTS = "awaiting IS NULL AND disputed_by IS NULL AND voided_at IS NULL";

const personAt = (end: "from" | "to"): string => `coalesce(
  (SELECT person FROM seat_people WHERE round_id = value ->> 'round' AND seat_id = value ->> '${end}'), value ->> '${end}')`;
const seatAt = (end: "from" | "to"): string => `iif(value ->> 'round' IS NULL, NULL, value ->> '${end}')`;

const NEW_LINES = `
  SELECT seq, value ->> 'place', ${personAt("from")} AS debtor, ${personAt("to")} AS creditor, value ->> 'unit' AS unit,
    value ->> 'amount' AS amount, value ->> 'crew' AS crew, ${COUNTS} AS counts, value ->> 'round', ${seatAt("from")},
    ${seatAt("to")}, value ->> 'part'
  FROM json_each(?1) CROSS JOIN entries ON entries.id = value ->> 'entry'
  WHERE NOT EXISTS (SELECT 1 FROM lines WHERE entry = seq)`;

const INSERT_LINES = `
  INSERT INTO lines (entry, place, debtor, creditor, unit, amount, crew, counts, round_id, debtor_seat, creditor_seat, part)
  ${NEW_LINES}`;

const tally = (lines: string, sign: 1 | -1): string => `
  INSERT INTO crew_balances (crew, person, unit, amount)
  SELECT crew, iif(side.value > 0, creditor, debtor), unit, sum(${sign} * side.value * amount)
  FROM (${lines}) CROSS JOIN json_each('[1, -1]') AS side WHERE crew IS NOT NULL AND counts GROUP BY 1, 2, 3
  ON CONFLICT DO UPDATE SET amount = amount + excluded.amount`;

/** The one way to change lines that are written, since the crews' balances have to follow. */
export const changingLines = (
  db: D1Database,
  set: string,
  where: string,
  value: string,
): D1PreparedStatement[] =>
  [
    tally(`SELECT * FROM lines WHERE ${where}`, -1),
    `UPDATE lines SET ${set} WHERE ${where}`,
    tally(`SELECT * FROM lines WHERE ${where}`, 1),
  ].map((sql) => db.prepare(sql).bind(value));

export const FLAG = `
  INSERT OR IGNORE INTO unread (person, entry)
  SELECT value ->> 'person', seq FROM json_each(?1) CROSS JOIN entries ON entries.id = value ->> 'entry'`;

export function posting(db: D1Database, posted: NewEntry[]): D1PreparedStatement[] {
  if (posted.length === 0) return [];
  const heads = posted.map(({ round, paid, ...head }) => ({
    ...{ ...head, roundId: round },
    ...{ payer: paid?.from, payee: paid?.to, unit: paid?.unit, amount: paid?.amount },
  }));
  const lines = posted.flatMap(({ id: entry, crew, lines }) =>
    lines
      .filter(({ from, to, amount }) => from !== to && amount !== 0)
      .map((line, place) => ({ crew, ...line, entry, place })),
  );
  const flags = posted.flatMap(({ id: entry, awaiting, flagged = [] }) =>
    flagged.concat(awaiting ?? []).map((person) => ({ person, entry })),
  );
  return [
    inserting(db, entries, heads),
    ...(lines.some(({ crew }) => crew) ? [db.prepare(tally(NEW_LINES, 1)).bind(JSON.stringify(lines))] : []),
    db.prepare(INSERT_LINES).bind(JSON.stringify(lines)),
    ...(flags.length > 0 ? [db.prepare(FLAG).bind(JSON.stringify(flags))] : []),
  ];
}

/** Sets columns of some entries, from `?2` on, and has their lines follow. */
export function restating(
  db: D1Database,
  ids: string[],
  set: string,
  ...values: unknown[]
): D1PreparedStatement[] {
  if (ids.length === 0) return [];
  const those = JSON.stringify(ids);
  return [
    db.prepare(`UPDATE entries SET ${set} WHERE id IN ${THOSE} AND voided_at IS NULL`).bind(those, ...values),
    ...changingLines(
      db,
      `counts = (SELECT ${COUNTS} FROM entries WHERE seq = entry)`,
      `entry IN (SELECT seq FROM entries WHERE id IN ${THOSE})`,
      those,
    ),
  ];
}

/** The rows stay, so that sending one of them again does not bring it back. */
export const voiding = (db: D1Database, ids: string[]): D1PreparedStatement[] =>
  restating(db, ids, "voided_at = ?2", Date.now());

export const unflagging = (db: D1Database, person: PersonId, entry: string): D1PreparedStatement =>
  db
    .prepare(
      `DELETE FROM unread WHERE person IN ${selvesOf("?1")} AND entry = (SELECT seq FROM entries WHERE id = ?2)`,
    )
    .bind(person, entry);
