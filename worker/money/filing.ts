/** Which book bills a round's debts. Those between two members of the crew that has it are the crew's, and the rest the tab's. */
import { asPart } from "../../golf/money/booking.ts";
import { byPair } from "../../golf/money/pairs.ts";
import { type Payment, reversed } from "../../golf/money/purses.ts";
import type { SeatId } from "../../golf/round.ts";
import { newLongId } from "../../protocol/ids.ts";
import type { Env } from "../env.ts";
import {
  type Booked,
  type FiledDebt,
  type Holder,
  readBooked,
  rootsOf,
  standing,
  stillAsRead,
} from "./booked.ts";
import { type NewEntry, posting } from "./journal/entries.ts";
import { retrying } from "./journal/guard.ts";
import { tellOf } from "./journal/payments.ts";

/** Null is the tab. */
type BookOf = (debt: Payment) => string | null;

/** Somebody who has left the crew stays in its book for the rounds that it has billed them for. */
export function bookOf({ filing, lines }: Booked, holders: Holder[]): BookOf {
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

/** Call when a round, or somebody on its card, has joined or left a crew. */
export async function refile(env: Env, round: string): Promise<void> {
  await retrying(async () => {
    const booked = await readBooked(env.DB, round);
    if (!booked) return;
    const moved = moves(round, standing(booked), bookOf(booked, booked.holders));
    if (moved.length === 0) return;
    await env.DB.batch([stillAsRead(env.DB, booked), ...posting(env.DB, moved)]);
    tellOf(env, rootsOf(booked.holders));
  });
}

/** The same for the rounds that a query names, of which only those in a crew can need it. */
export async function refileAll(env: Env, rounds: string, ...values: unknown[]): Promise<void> {
  const filed = env.DB.prepare(`SELECT round_id FROM event_rounds WHERE round_id IN (${rounds})`);
  for (const [round] of await filed.bind(...values).raw<[string]>()) await refile(env, round);
}
