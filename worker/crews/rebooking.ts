import { byPair } from "../../golf/money/pairs.ts";
import { rowsFor } from "../db.ts";
import type { Env } from "../env.ts";
import { type NewEntry, posting, voiding } from "../money/journal/entries.ts";
import type { Crew } from "./crew.ts";

export type Booking = Pick<NewEntry, "kind" | "note" | "lines"> & Partial<Pick<NewEntry, "at">>;

interface Booked {
  id: string;
  about: string;
  voided: number | null;
}

const bookedUnder = (env: Env, prefix: string): Promise<Booked[]> =>
  rowsFor(
    env.DB,
    "SELECT id, about, voided_at AS voided FROM entries WHERE id > ?1 || ':' AND id < ?1 || ';'",
    prefix,
  );

function replacing(
  db: D1Database,
  crew: Crew,
  source: string,
  earlier: Booked[],
  entry?: Booking,
): D1PreparedStatement[] {
  const lines = byPair(entry?.lines ?? []);
  const standing = earlier.filter(({ voided }) => !voided);
  if ((standing[0]?.about ?? "[]") === JSON.stringify(lines)) return [];
  const id = `${source}:${earlier.length}`;
  return [
    ...voiding(
      db,
      standing.map(({ id }) => id),
    ),
    ...posting(
      db,
      entry && lines.length > 0 ? [{ at: Date.now(), ...entry, id, crew: crew.id, about: lines, lines }] : [],
    ),
  ];
}

/** Has the book hold these lines for a source, such as a cup, in place of whatever it held for it before. */
export const rebooking = async (
  env: Env,
  crew: Crew,
  source: string,
  entry: Booking,
): Promise<D1PreparedStatement[]> => replacing(env.DB, crew, source, await bookedUnder(env, source), entry);

/** The same for every source under a prefix. One that is no longer due comes out of the book. */
export async function rebookingAll(
  env: Env,
  crew: Crew,
  prefix: string,
  due: Map<string, Booking>,
): Promise<D1PreparedStatement[]> {
  const booked = Map.groupBy(await bookedUnder(env, prefix), ({ id }) =>
    id.slice(prefix.length + 1, id.lastIndexOf(":")),
  );
  return [...new Set([...due.keys(), ...booked.keys()])].flatMap((key) =>
    replacing(env.DB, crew, `${prefix}:${key}`, booked.get(key) ?? [], due.get(key)),
  );
}
