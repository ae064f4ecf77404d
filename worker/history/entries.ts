/** A golfer's rounds, played and imported, newest first. Every query reads one range of their own rows. */
import { and, desc, eq, lte, type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import { importedRounds } from "../../drizzle/history.ts";
import { outlines, rounds, seats } from "../../drizzle/ledger.ts";
import type { Sum } from "../../golf/money/units.ts";
import type { Scorecard } from "../../golf/stats/card.ts";
import type { Calendar } from "../../protocol/time-zone.ts";
import type { Db } from "../db.ts";
import { type Outline, ownCard, type SeatOutline, unpacked } from "../round/results/outline.ts";

/** A place in the order of rounds. */
export interface Mark {
  at: number;
  id: string;
}

export interface PlayedRound extends Outline {
  id: string;
  seat: SeatOutline;
  earned: number;
  balance: number;
  cash: Sum[];
}

export interface HistoryItem extends Mark {
  card: Scorecard;
  played: PlayedRound | null;
  editedFrom: string | null;
}

/** Whose history it is, and where they are, which decides the date of an evening's round. */
export interface Owner {
  db: Db;
  user: string;
  calendar: Calendar;
}

type Source = (owner: Owner, limit: number, before?: Mark) => Promise<HistoryItem[]>;

const newestFirst = (a: Mark, b: Mark): number => b.at - a.at || (a.id < b.id ? 1 : -1);

/** The first condition adds nothing to the second, but it is the one that an index can serve. */
const olderThan = (mark: Mark | undefined, at: SQLiteColumn, id: SQLiteColumn | SQL): SQL | undefined =>
  mark && and(lte(at, mark.at), sql`(${at}, ${id}) < (${mark.at}, ${mark.id})`);

const importedEntries: Source = async ({ db, user }, limit, before) => {
  const { userId, playedAt, id, card, editedFrom } = importedRounds;
  const rows = await db
    .select({ at: playedAt, id, card, editedFrom })
    .from(importedRounds)
    .where(and(eq(userId, user), olderThan(before, playedAt, id)))
    .orderBy(desc(playedAt), desc(id))
    .limit(limit);
  return rows.map((row) => ({ ...row, played: null }));
};

const playedEntries: Source = async ({ db, user, calendar }, limit, before) => {
  const id = sql<string>`'dotcard:' || ${seats.roundId}`;
  const rows = await db
    .select({ id, mine: seats, title: rounds.title, course: rounds.course, bytes: outlines.outline })
    .from(seats)
    .innerJoin(rounds, eq(rounds.id, seats.roundId))
    .innerJoin(outlines, eq(outlines.roundId, seats.roundId))
    .where(
      and(
        eq(seats.userId, user),
        eq(seats.consent, "accepted"),
        eq(seats.status, "completed"),
        eq(seats.plays, true),
        olderThan(before, seats.playedAt, id),
      ),
    )
    .orderBy(desc(seats.playedAt), desc(seats.roundId))
    .limit(limit);
  return rows.flatMap(({ id, mine, title, course, bytes }) => {
    const outline = unpacked(bytes);
    const seat = outline.seats.find((candidate) => candidate.id === mine.seatId);
    if (!seat) return [];
    const card = { date: calendar(mine.playedAt), note: title || null, course, ...ownCard(seat) };
    const { roundId, earned, balance, cash } = mine;
    const played = { ...outline, id: roundId, seat, earned, balance, cash };
    return { id, at: mine.playedAt, card, played, editedFrom: null };
  });
};

/** An outing's outline is large, so few are held at once. */
const BATCHES: [Source, number][] = [
  [playedEntries, 100],
  [importedEntries, 1000],
];

/** What `keep` makes of the newest entries before a mark, oldest first. */
export async function newestEntries<Kept>(
  owner: Owner,
  keep: (entry: HistoryItem) => Kept,
  most: number,
  mark?: Mark,
): Promise<Kept[]> {
  const all: (Mark & { kept: Kept })[] = [];
  const drain = async (source: Source, size: number, left: number, before?: Mark): Promise<void> => {
    const batch = (await source(owner, Math.min(size, left), before)).map((entry) => ({
      at: entry.at,
      id: entry.id,
      kept: keep(entry),
    }));
    all.push(...batch);
    if (batch.length === size && left > size) await drain(source, size, left - size, batch.at(-1));
  };
  await Promise.all(BATCHES.map(([source, size]) => drain(source, size, most, mark)));
  return all
    .sort(newestFirst)
    .slice(0, most)
    .reverse()
    .map(({ kept }) => kept);
}

export const allEntries = <Kept>(
  owner: Owner,
  keep: (entry: HistoryItem) => Kept,
  before?: Mark,
): Promise<Kept[]> => newestEntries(owner, keep, Infinity, before);
