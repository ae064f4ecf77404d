/** Running an outing: opening it, its roster, its co-hosts, and the paper cards that come in. */

import * as z from "zod/mini";
import { gameOf, MAX_FIELD } from "../../golf/bets/bets.ts";
import { msg } from "../../golf/message.ts";
import type { SeatId } from "../../golf/round.ts";
import { t } from "../../words/translate.ts";
import { longId, shortId } from "../ids.ts";
import { LIMITS } from "../limits.ts";
import { type Cells, type Changes, cell, withChanges, write } from "../round/cells.ts";
import {
  handicap,
  holeNumber,
  outing,
  playerName,
  type SeatDetails,
  score,
  seatDetails,
} from "../round/facts.ts";
import { FIRST_GROUP, newSeat } from "../round/opening.ts";
import { groupId, groupNumber, hasFinished, hasResult } from "../round/outing.ts";
import { readRound } from "../round/read.ts";
import { changingBets } from "./entrants.ts";
import { agreeing } from "./entries.ts";
import { forming } from "./groups.ts";
import {
  hasJoined,
  hostHandler,
  playerAt,
  requireActive,
  requireHost,
  requireOpen,
  requireOuting,
  requireRunsField,
  requireVacant,
} from "./guards.ts";
import { handler, refuse } from "./handler.ts";
import { arriving, seating, standingDown } from "./seating.ts";

/** In an outing a newcomer goes in the first group with room that has not teed off, or in a new one. */
export function seatingNewcomer(cells: Cells, seat: SeatId, details: SeatDetails): Changes {
  if (!cells.outing) return seating(cells, seat, arriving(cells, details));
  const { groups, seats, scores } = readRound(cells);
  const vacant = groups.find(({ id, size }) => {
    const players = seats.filter(({ group }) => group === id);
    return players.length < size && !hasFinished(cells, id) && !players.some(({ id }) => scores[id]);
  });
  const last = groups.at(-1) ?? refuse(msg("refusal.noSuchGroup"));
  const group = vacant ?? { ...last, id: groupId(groupNumber(last.id) + 1) };
  if (!vacant && groups.length >= LIMITS.groups) {
    refuse(msg("refusal.tooManyGroups", { most: LIMITS.groups }), "full");
  }
  const formed = vacant ? {} : forming(cells, group);
  const ready = withChanges(cells, formed);
  return { ...formed, ...seating(ready, seat, arriving(ready, { ...details, group: group.id })) };
}

/** The bets of a round that becomes an outing go to the field, except those that only a group can play. */
const keepingBetsInGroup = (cells: Cells): Changes =>
  changingBets(cells, (bet) => (gameOf(bet)?.field ? bet : { ...bet, group: FIRST_GROUP }));

export const fieldCommands = {
  "outing.set": hostHandler(msg("action.setUpOuting"), { outing }, (cells, { outing }) => {
    if (cells.outing) return { outing };
    if (cells.status !== "waiting") refuse(msg("refusal.tooLateForOuting"));
    return { outing, shared: true, watchable: null, ...keepingBetsInGroup(cells) };
  }),

  "roster.add": hostHandler(
    msg("action.addPlayers"),
    {
      players: z
        .array(
          z.object({
            seat: shortId,
            name: playerName,
            handicap: z.nullable(handicap),
            person: z.optional(longId),
            flight: seatDetails.shape.flight,
          }),
        )
        .check(z.maxLength(MAX_FIELD, t`An outing takes at most ${MAX_FIELD} players`)),
      tee: z.optional(z.nullable(shortId)),
    },
    (cells, { players, tee = null }) => {
      requireOuting(cells);
      const growing = { ...cells };
      const changes: Changes = {};
      for (const { seat, name, handicap, person, flight } of players) {
        requireVacant(growing, seat);
        const placed = seatingNewcomer(growing, seat, {
          ...newSeat(name, handicap),
          tee,
          ...(person && { person }),
          ...(flight && { flight }),
        });
        write(growing, placed);
        Object.assign(changes, placed);
      }
      return changes;
    },
  ),

  "seat.cohost": hostHandler(
    msg("action.nameCohost"),
    { seat: shortId, cohost: z.boolean() },
    (cells, { seat, cohost }) => {
      requireOuting(cells);
      if (!cohost) return standingDown(seat);
      return hasJoined(cells, seat) ? cell(`cohost/${seat}`, true) : refuse(msg("refusal.cohostNotJoined"));
    },
  ),

  /** For somebody who tapped the wrong name. It stays on the roster, with its scores and bets. */
  "seat.release": handler({ seat: shortId }, (cells, { seat }, actor) => {
    // Once there is something to owe, nobody can take their own account off it.
    if (seat !== actor.seat || cells.status !== "waiting") requireHost(cells, actor, msg("action.freeName"));
    requireOuting(cells);
    requireOpen(cells);
    // It would take what they won or lost off their tab, unasked.
    if (hasResult(cells, seat)) refuse(msg("refusal.resultStands"));
    if (seat === cells.host) refuse(msg("refusal.organiserStays"));
    return { ...cell(`account/${seat}`, null), ...standingDown(seat) };
  }),

  /** A signed card is the last word, so it replaces what the phones entered. */
  "card.enter": handler(
    { seat: shortId, scores: z.array(z.object({ hole: holeNumber, value: score })).check(z.maxLength(18)) },
    (cells, { seat, scores }, actor) => {
      requireRunsField(cells, actor, msg("action.enterCard"));
      requireOpen(cells);
      requireActive(cells);
      playerAt(cells, seat);
      return Object.assign(
        {},
        ...scores.map(({ hole, value }) => agreeing(cells, `score/${seat}/${hole}`, value)),
      );
    },
  ),
};
