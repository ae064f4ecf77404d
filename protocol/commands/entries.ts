/** Scores, drinks and calls: what anyone in a group writes, and what happens when two disagree. */

import * as z from "zod/mini";
import { countsPutts, gameOf } from "../../golf/bets/bets.ts";
import { msg } from "../../golf/message.ts";
import { putted } from "../../golf/recipes/feats.ts";
import type { Call, SeatId } from "../../golf/round.ts";
import { sameValue } from "../../golf/same-value.ts";
import { FAIRWAYS, type HoleStats, MAX_PUTTS } from "../../golf/stats/hole-stats.ts";
import { t } from "../../words/translate.ts";
import { shortId } from "../ids.ts";
import { type Cells, type Changes, cell, type EntryKey, valueAt } from "../round/cells.ts";
import { callPlace, drinks, holeNumber, likelyScore, score, whole } from "../round/facts.ts";
import { hasFinished, runsField } from "../round/outing.ts";
import { arePuttsPlayedFor, readDisputes } from "../round/read.ts";
import { betAt, playerAt, seatAt } from "./guards.ts";
import { type Actor, handler, refuse } from "./handler.ts";

export const callKey = ({ bet, hole, kind, key }: Omit<Call, "value">): EntryKey =>
  `call/${bet}/${hole}/${kind}/${key}`;

function seatsConcerned(cells: Cells, entry: EntryKey): SeatId[] {
  const [family, owner = ""] = entry.split("/");
  return family === "call" ? (cells[`bet/${owner}`]?.seats ?? []) : [owner];
}

/** Anyone may write for their own group, since one person often keeps the card. The host and co-hosts, for any. */
export const mayWrite = (cells: Cells, seat: SeatId, entry: EntryKey): boolean =>
  runsField(cells, seat) ||
  seatsConcerned(cells, entry).some((other) => cells[`seat/${other}`]?.group === seatAt(cells, seat).group);

export function requireRight(cells: Cells, actor: Actor, entry: EntryKey): void {
  if (!mayWrite(cells, actor.seat, entry)) refuse(msg("refusal.notYourGroup"), "forbidden");
  if (cells.status === "waiting" || cells.status === "discarded") refuse(msg("refusal.notStarted"));
}

/** Puts a value on the card. Equal values never conflict, so every dispute that says the same is over. */
export function agreeing(cells: Cells, entry: EntryKey, value: unknown): Changes {
  const changes = cell(entry, value);
  for (const dispute of readDisputes(cells)) {
    if (dispute.entry === entry && sameValue(dispute.value, value))
      changes[`dispute/${dispute.by}/${entry}`] = null;
  }
  return changes;
}

function isInPlay(cells: Cells, entry: EntryKey): boolean {
  const [family, owner] = entry.split("/");
  const { group } = cells[family === "call" ? (`bet/${owner}` as const) : (`seat/${owner}` as const)] ?? {};
  return cells.status === "active" && !hasFinished(cells, group);
}

/**
 * A write says what it replaces. If the cell holds something else by now, or the card is finished, the
 * card stays as it is and the write is kept beside it for someone to settle.
 */
function entering(cells: Cells, actor: Actor, entry: EntryKey, value: unknown, was: unknown): Changes {
  requireRight(cells, actor, entry);
  const dispute = `dispute/${actor.seat}/${entry}` as const;
  const current = valueAt(cells, entry);
  const clean = sameValue(current, value) || (isInPlay(cells, entry) && sameValue(current, was));
  return clean ? { ...agreeing(cells, entry, value), ...cell(dispute, null) } : cell(dispute, { value });
}

const putts = z.nullable(whole(t("Putts"), 0, MAX_PUTTS));

interface Noted extends Partial<HoleStats> {
  seat: SeatId;
  hole: number;
  /** The putts that these replace. */
  was?: number | null;
}

/** The last word stands, even after the round, unless it changes putts that are played for. Those go in as a score does. */
function noting(cells: Cells, actor: Actor, { seat, hole, ...noted }: Noted): Changes {
  const entry = `stats/${playerAt(cells, seat)}/${hole}` as const;
  const current = cells[entry] ?? { putts: null, fairway: null };
  const { putts = current.putts, fairway = current.fairway, was = current.putts } = noted;
  const stored = (stats: HoleStats) => (stats.putts === null && stats.fairway === null ? null : stats);
  if (putts !== current.putts && arePuttsPlayedFor(cells, seat))
    return entering(cells, actor, entry, stored({ putts, fairway }), stored({ ...current, putts: was }));
  requireRight(cells, actor, entry);
  return cell(entry, stored({ putts, fairway }));
}

const onHole = { seat: shortId, hole: holeNumber };

export const entryCommands = {
  "score.set": handler(
    { ...onHole, value: z.nullable(score), was: z.nullable(score) },
    (cells, { seat, hole, value, was }, actor) =>
      entering(cells, actor, `score/${playerAt(cells, seat)}/${hole}`, value, was),
  ),

  "likely.set": handler(
    { ...onHole, value: z.nullable(likelyScore), was: z.nullable(likelyScore) },
    (cells, { seat, hole, value, was }, actor) =>
      entering(cells, actor, `likely/${playerAt(cells, seat)}/${hole}`, value, was),
  ),

  "drinks.set": handler(
    { ...onHole, value: drinks, was: drinks },
    (cells, { seat, hole, value, was }, actor) =>
      entering(cells, actor, `drinks/${playerAt(cells, seat)}/${hole}`, value || null, was || null),
  ),

  "stats.set": handler(
    {
      ...onHole,
      putts: z.optional(putts),
      fairway: z.optional(z.nullable(z.enum(FAIRWAYS))),
      was: z.optional(putts),
    },
    (cells, command, actor) => noting(cells, actor, command),
  ),

  "call.set": handler({ ...callPlace.shape, value: z.unknown(), was: z.unknown() }, (cells, call, actor) => {
    const calls = gameOf(betAt(cells, call.bet))?.calls ?? {};
    const schema = Object.hasOwn(calls, call.kind) ? calls[call.kind] : undefined;
    const parsed = z.nullable(schema ?? refuse(msg("refusal.noSuchCall"))).safeParse(call.value);
    if (!parsed.success) refuse(msg("refusal.badCall"));
    if (call.kind === "putts" && countsPutts(betAt(cells, call.bet))) {
      const [putts, was] = [parsed.data, call.was].map((said) => putted.safeParse(said).data?.putts ?? null);
      return noting(cells, actor, { seat: call.key, hole: call.hole, putts, was });
    }
    return entering(cells, actor, callKey(call), parsed.data, call.was ?? null);
  }),
};
