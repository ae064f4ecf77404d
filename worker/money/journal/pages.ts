/** Reading the journal: one entry, or a page of them. */
import { byPair } from "../../../golf/money/pairs.ts";
import type { EntryPage, JournalEntry, PersonId } from "../../../protocol/tab/journal.ts";
import { say } from "../../../words/say.ts";
import { rowsFor } from "../../db.ts";
import { hasBlocked } from "../../people/friends/conditions.ts";
import { answerTo, question } from "../../questions.ts";
import { identify, rootOf } from "./people.ts";

const PAGE = 30;

/** SQL for the answer of whoever has one of a line's seats, where that keeps the line off their tab. Otherwise it is null. */
export const withheldBy = (end: "debtor" | "creditor"): string =>
  `(SELECT nullif(consent, 'accepted') FROM seat_people WHERE round_id = lines.round_id AND seat_id = lines.${end}_seat)`;

/** SQL for whether somebody is shown an entry. A payment that waits is hidden from those who have blocked its maker. */
export const isShownTo = (me: string): string =>
  `NOT (kind = 'payment' AND awaiting IS NOT NULL AND ${hasBlocked(`substr(${me}, 6)`, `substr(${rootOf("by")}, 6)`)})`;

/** Which entries, and which of their lines. In both, the values start at `?1`. */
export interface Reading {
  entries: string;
  lines: string;
  values: unknown[];
}

/** The fields of a row of `entries`, with whoever its people are today. */
const HEAD = `
  'id', entries.id, 'kind', kind, 'at', at, 'note', note, 'about', json(about), 'reason', reason,
  'by', ${rootOf("by")}, 'awaiting', ${rootOf("awaiting")}, 'disputedBy', ${rootOf("disputed_by")},
  'round', json((SELECT json_object('id', id, 'title', title, 'course', course) FROM rounds WHERE id = entries.round_id)),
  'paid', json(iif(payer IS NULL, NULL,
    json_object('from', ${rootOf("payer")}, 'to', ${rootOf("payee")}, 'unit', unit, 'amount', amount)))`;

export interface Entry extends Omit<JournalEntry, "lines" | "unconfirmed"> {
  seq: number;
  crew: string | null;
  voidedAt: number | null;
  /** Those on either end of its lines, or of what it says was paid. */
  parties: PersonId[];
}

const ENTRY = `(
  SELECT json_object(${HEAD}, 'seq', seq, 'crew', crew, 'voidedAt', voided_at, 'parties', json((
    SELECT json_group_array(DISTINCT ${rootOf("who")}) FROM (
      SELECT debtor AS who FROM lines WHERE entry = seq UNION SELECT creditor FROM lines WHERE entry = seq
      UNION SELECT payer UNION SELECT payee) WHERE who IS NOT NULL)))
  FROM entries WHERE id = ?1)`;

export const entryAt = (db: D1Database, id: string): Promise<Entry | null> =>
  answerTo(db, question(ENTRY, id));

const select = ({ entries, lines, values }: Reading, limit: number): string => `
  SELECT seq, json_object(${HEAD},
    'lines', json((
      SELECT json_group_array(json_object('from', ${rootOf("debtor")}, 'to', ${rootOf("creditor")}, 'unit', unit, 'amount', amount))
      FROM lines WHERE entry = seq AND ${lines})),
    'unconfirmed', (
      SELECT min(coalesce(${withheldBy("debtor")}, ${withheldBy("creditor")})) FROM lines WHERE entry = seq AND ${lines})
  ) AS json
  FROM (
    SELECT * FROM entries
    WHERE ${entries} AND voided_at IS NULL AND (at, seq) < (?${values.length + 1}, ?${values.length + 2})
    ORDER BY at DESC, seq DESC LIMIT ${limit}) AS entries
  ORDER BY at DESC, seq DESC`;

/** Those whom a correction's cause names. */
const namedIn = (cause: unknown): PersonId[] =>
  Object.values(Object(cause).args ?? {}).flatMap((arg) => Object(arg).seat ?? []);

const peopleIn = ({ by, awaiting, disputedBy, paid, lines, about }: JournalEntry): PersonId[] =>
  [
    by,
    awaiting,
    disputedBy,
    ...[...lines, paid].flatMap((debt) => [debt?.from, debt?.to]),
    ...namedIn(about),
  ].flatMap((person) => person ?? []);

export async function readPage(
  db: D1Database,
  reading: Reading,
  before?: string,
  size: number = PAGE,
): Promise<EntryPage> {
  const place = before?.split(".").map(Number) ?? [Number.MAX_SAFE_INTEGER, 0];
  const rows = await rowsFor<{ seq: number; json: string }>(
    db,
    select(reading, size + 1),
    ...reading.values,
    ...place,
  );
  const read = rows.slice(0, size).map(({ json }) => JSON.parse(json));
  const people = [...(await identify(db, read.flatMap(peopleIn)))].map(([id, { name }]) => ({ id, name }));
  const entries = read.map((entry): JournalEntry => {
    const cause = entry.kind === "correction" && { note: say(entry.about, people), about: null };
    return { ...entry, ...cause, lines: byPair(entry.lines) };
  });
  return {
    entries,
    names: Object.fromEntries(people.map(({ id, name }) => [id, name])),
    next: rows.length > size ? `${entries.at(-1)?.at}.${rows[size - 1]?.seq}` : null,
  };
}
