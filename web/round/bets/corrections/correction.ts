/** Telling a correction from ordinary scoring. */

import { type Receipt, receiptFor } from "../../../../golf/bets/receipt.ts";
import type { Round, SeatId } from "../../../../golf/round.ts";
import { sameValue } from "../../../../golf/same-value.ts";
import { oneBallBets, sharedBall } from "../../../../golf/scores/balls.ts";
import { holesOfGroup, missingScores } from "../../../../golf/scores/progress.ts";
import { type Cells, type Changes, familyOf, valueAt } from "../../../../protocol/round/cells.ts";
import { arePuttsPlayedFor, readRound } from "../../../../protocol/round/read.ts";
import { finalResult } from "../../../../protocol/round/result.ts";

/** A change to something that had been agreed or entered already. */
export interface Correction {
  by: SeatId | null;
  at: number;
  /** The cells that were corrected. */
  keys: string[];
  before: Cells;
  after: Cells;
}

/** What the bets are played under. Any change to these during play gets a receipt. */
const TERMS = ["seat", "bet", "lossLimit", "hole", "tees", "course", "group"];

const playersIn = (cells: Cells, bet: string): SeatId[] => cells[`bet/${bet}`]?.seats ?? [];

/** Whether these players had gone on to a later hole. */
function hadMovedOn(round: Round, seats: SeatId[], hole: number): boolean {
  return round.seats.some((seat) => {
    const order = holesOfGroup(round, seat.group);
    const later = order.slice(order.indexOf(hole) + 1);
    return seats.includes(seat.id) && later.some((next) => round.scores[seat.id]?.[next] !== undefined);
  });
}

/** Whether a finished round was paid under older rules, by which it came to something else. */
function wasPaidOtherwise(cells: Cells): boolean {
  const paid = finalResult(cells);
  if (!paid || cells.held) return false;
  const round = readRound(cells);
  return receiptFor(round, round, paid).moves.length > 0;
}

/** Reopening changes no fact, so its receipt is for the round as it would end again. */
export function receiptOf({ keys, before, after }: Correction): Receipt {
  const now = readRound(after);
  return receiptFor(
    readRound(before),
    keys.includes("status") ? { ...now, ended: true } : now,
    finalResult(before),
  );
}

/** Whether a write to this cell is more than scoring as the group goes. */
export function corrects(before: Cells, key: string, after: Changes): boolean {
  if (before.status !== "active" && before.status !== "completed") return false;
  const [family = "", owner = "", hole] = key.split("/");
  if (family === "resolved") return true;
  if (family === "status") return wasPaidOtherwise(before);
  if (family === "stats") {
    const [was, now] = [before, after].map((cells) => cells[key as `stats/${string}`]?.putts ?? null);
    return was !== now && (was !== null || before.status === "completed") && arePuttsPlayedFor(before, owner);
  }
  if (family === "likely") return valueAt(before, key) !== null || before.status === "completed";
  if (family !== "score" && family !== "call") return TERMS.includes(family);
  if (valueAt(before, key) !== null || before.status === "completed") return true;
  return family === "call" && hadMovedOn(readRound(before), playersIn(before, owner), Number(hole));
}

export const changedKeys = (before: Cells, after: Cells): string[] =>
  Object.keys({ ...before, ...after }).filter((key) => !sameValue(valueAt(before, key), valueAt(after, key)));

/** Partners' one ball is written a seat at a time. It is one correction, made by the last of those writes. */
function withWholeBall(correction: Correction): Correction | undefined {
  const { keys, before, after } = correction;
  const [key = ""] = keys;
  const [family, seat = "", hole] = key.split("/");
  const ball = family === "score" && sharedBall(oneBallBets(readRound(after)), seat, Number(hole));
  if (!ball) return correction;
  const all = ball.seats.map((partner) => `score/${partner}/${hole}`);
  if (all.some((other) => valueAt(after, other) !== valueAt(after, key))) return undefined;
  const was = valueAt(before, key);
  const old = was === null ? [] : all.map((other) => [other, was]);
  return { ...correction, keys: all, before: { ...before, ...Object.fromEntries(old) } };
}

export function correctionOf(change: Omit<Correction, "keys">): Correction | undefined {
  const keys = changedKeys(change.before, change.after).filter((key) =>
    corrects(change.before, key, change.after),
  );
  // A player who comes or goes changes their bets too, but the news is the player.
  // In the same way, a dispute that is settled is the news, and not the score that follows from it.
  const news = keys.filter((key) => ["seat", "resolved"].includes(familyOf(key)));
  return keys.length > 0 ? withWholeBall({ ...change, keys: news.length > 0 ? news : keys }) : undefined;
}

/** A slip of the thumb, put right before the group has left the hole. */
export function isSlip({ keys: [key = ""], before }: Correction): boolean {
  const [family, owner = "", hole] = key.split("/");
  if (family !== "score" && family !== "call" && family !== "stats") return false;
  const round = readRound(before);
  if (family === "stats") return !round.ended && !hadMovedOn(round, [owner], Number(hole));
  if (family === "call") return !round.ended && !hadMovedOn(round, playersIn(before, owner), Number(hole));
  const group = round.seats.find(({ id }) => id === owner)?.group ?? "";
  return missingScores(round, group).some((missing) => missing.hole === Number(hole));
}
