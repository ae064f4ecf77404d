/** Starting, ending and reopening a round. */

import * as z from "zod/mini";
import { isPlayedOut } from "../../golf/bets/how-far.ts";
import { betProblem } from "../../golf/bets/problems.ts";
import { abridged } from "../../golf/field/result.ts";
import { msg, type Text } from "../../golf/message.ts";
import { type Settlement, settleRound } from "../../golf/settle.ts";
import { MINUTE } from "../durations.ts";
import { shortId } from "../ids.ts";
import { LIMITS } from "../limits.ts";
import { type Cells, type Changes, cellsOf } from "../round/cells.ts";
import { runsField } from "../round/outing.ts";
import { readPeople, readRound } from "../round/read.ts";
import { handingOver } from "./cash.ts";
import { hasJoined, hostHandler, requireActive, requireHost } from "./guards.ts";
import { type Actor, handler, refuse } from "./handler.ts";

/** How long the host must be away before a player can end a complete card, and any card. */
const HOST_AWAY = { completeCard: 10 * MINUTE, anyCard: 120 * MINUTE } as const;

/** An organiser's phone is in a bag for hours, so in an outing only a co-host stands in. */
export const standsInForHost = (cells: Cells, actor: Actor): boolean =>
  runsField(cells, actor.seat) || (!cells.outing && actor.hostAway >= HOST_AWAY.completeCard);

/** How much longer the host must stay away before this player can end the round. */
export function waitToEnd(cells: Cells, actor: Actor): number {
  if (runsField(cells, actor.seat)) return 0;
  if (cells.outing) return Infinity;
  const needed = isPlayedOut(readRound(cells)) ? HOST_AWAY.completeCard : HOST_AWAY.anyCard;
  return Math.max(0, needed - actor.hostAway);
}

export const mayEnd = (cells: Cells, actor: Actor): boolean =>
  standsInForHost(cells, actor) && waitToEnd(cells, actor) === 0;

/** Those who had to end a round without its host can also put it right, until the host is back. */
export const mayReopen = (cells: Cells, actor: Actor): boolean =>
  cells.host === actor.seat || (!cells.outing && !!cells.endedWithoutHost && standsInForHost(cells, actor));

const resultOf = (cells: Cells): Settlement =>
  abridged(settleRound({ ...readRound(cells), ended: true }), LIMITS.resultSize);

/** Ends the round on the result of these cells, which the ledger then has to catch up with. */
export const ending = (cells: Cells): Changes => ({
  ...Object.fromEntries(cellsOf(cells, "reopened").map(([group]) => [`reopened/${group}`, null])),
  status: "completed",
  // A phone that lacks some of the cards has to wait for the room's.
  result: cells.held ? null : resultOf(cells),
  paid: null,
});

function startProblem(cells: Cells): Text | undefined {
  if (cells.shared && readPeople(cells).length < 2) return msg("refusal.needPlayers");
  const round = readRound(cells);
  if (round.seats.length === 0) return msg("refusal.noPlayers");
  // One group's bet does not hold up a field.
  return round.bets.map((bet) => (bet.group ? undefined : betProblem(round, bet))).find(Boolean);
}

export const statusCommands = {
  "round.share": hostHandler(msg("action.share"), {}, () => ({ shared: true })),

  "round.allowWatching": hostHandler(
    msg("action.allowWatching"),
    { allowed: z.boolean() },
    (cells, { allowed }) =>
      allowed && cells.outing ? refuse(msg("refusal.watchedByLink")) : { watchable: allowed || null },
  ),

  // The room never turns a start down: somebody may have come or gone while the host had no signal,
  // and every score since would be refused with it. A bet that cannot be played says so, and pays nothing.
  "round.start": hostHandler(
    msg("action.start"),
    { at: z.int().check(z.positive()) },
    (cells, { at }, actor) => {
      if (cells.status === "active") return {};
      const problem = actor.atTheTap && startProblem(cells);
      const startedWith = cellsOf(cells, "bet").map(([id]) => id);
      return problem ? refuse(problem) : { status: "active", startedAt: at, startedWith };
    },
  ),

  "round.end": handler({}, (cells, _command, actor) => {
    if (!mayEnd(cells, actor)) refuse(msg("refusal.hostOnly", { action: msg("action.end") }), "forbidden");
    if (cells.status === "completed") return {};
    requireActive(cells);
    return { ...ending(cells), endedWithoutHost: !runsField(cells, actor.seat) || null };
  }),

  "round.reopen": handler({}, (cells, _command, actor) => {
    if (!mayReopen(cells, actor))
      refuse(msg("refusal.hostOnly", { action: msg("action.reopen") }), "forbidden");
    if (cells.status === "active") return {};
    return cells.status === "completed" ? { status: "active" } : refuse(msg("refusal.notStarted"));
  }),

  // Scores that other phones share are not the host's to throw away.
  "round.discard": hostHandler(msg("action.discard"), {}, (cells) =>
    cells.result || (cells.shared && cellsOf(cells, "score").length > 0)
      ? refuse(msg("refusal.hasScores"))
      : { status: "discarded" },
  ),

  "round.restore": handler({}, (cells, _command, actor) => {
    requireHost(cells, actor, msg("action.restore"));
    return cells.status === "discarded" ? { status: cells.startedAt ? "active" : "waiting" } : {};
  }),

  "round.handOver": handler({ seat: shortId }, (cells, { seat }, actor) => {
    requireHost(cells, actor, msg("action.handOver"));
    return hasJoined(cells, seat) ? handingOver(cells, seat) : refuse(msg("refusal.heirNotJoined"));
  }),
};
