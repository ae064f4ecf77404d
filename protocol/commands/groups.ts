/** An outing's groups: making them, moving players between them, and each finishing on its own. */

import * as z from "zod/mini";
import { betFault } from "../../golf/bets/problems.ts";
import { dealtTo } from "../../golf/field/bets.ts";
import { abridged } from "../../golf/field/result.ts";
import { msg, player } from "../../golf/message.ts";
import type { Group, GroupId } from "../../golf/round.ts";
import { seatsOf } from "../../golf/scores/progress.ts";
import { t } from "../../words/translate.ts";
import { outingGroup, shortId } from "../ids.ts";
import { LIMITS } from "../limits.ts";
import { type Cells, type Changes, cell, cellsOf, withChanges } from "../round/cells.ts";
import { bet, group } from "../round/facts.ts";
import { cardsKeptBy, groupNumber, hasFinished, resultsOfGroups } from "../round/outing.ts";
import { readPeople, readRound } from "../round/read.ts";
import { requireSameUnit } from "./bets.ts";
import { changingGroups } from "./entrants.ts";
import { groupAt, hostHandler, requireActive, requireOuting, requireRunsField, seatAt } from "./guards.ts";
import { handler, nextOrder, refuse } from "./handler.ts";
import { playersIn } from "./seating.ts";

/** A new group, with its copy of each bet that every group plays. */
export function forming(cells: Cells, { id, ...group }: Group): Changes {
  const copies = cellsOf(cells, "dealt").map(([bet, terms]) =>
    cell(`bet/${bet}${id}`, { ...terms, ...dealtTo(terms, id, []) }),
  );
  return Object.assign(cell(`group/${id}`, group), ...copies);
}

function disbanding(cells: Cells, id: GroupId): Changes {
  const bets = cellsOf(cells, "bet").filter(([, bet]) => bet.group === id);
  return Object.assign(
    cell(`group/${id}`, null),
    cell(`finished/${id}`, null),
    cell(`reopened/${id}`, null),
    ...bets.map(([bet]) => cell(`bet/${bet}`, null)),
  );
}

export const groupCommands = {
  /** The groups become exactly these, and the seats that are named move. One command makes a whole draw. */
  "groups.set": hostHandler(
    msg("action.changeGroups"),
    {
      groups: z
        .array(z.extend(group, { id: outingGroup }))
        .check(
          z.minLength(1),
          z.maxLength(LIMITS.groups, t`An outing takes at most ${LIMITS.groups} groups`),
        ),
      seats: z.optional(z.record(shortId, outingGroup)),
    },
    (cells, { groups, seats = {} }) => {
      requireOuting(cells);
      const kept = new Set(groups.map(({ id }) => id));
      const changes: Changes = {};
      for (const { id, ...group } of groups) {
        Object.assign(
          changes,
          cells[`group/${id}`] ? cell(`group/${id}`, group) : forming(cells, { id, ...group }),
        );
      }
      const moves: Record<string, GroupId> = {};
      for (const { id, plays, group } of readPeople(cells)) {
        const to = seats[id] ?? (plays || kept.has(group) ? group : (groups[0]?.id ?? group));
        if (!kept.has(to)) refuse(msg("refusal.needsGroup", { who: player(id) }));
        if (to !== group) moves[id] = to;
      }
      Object.assign(changes, changingGroups(withChanges(cells, changes), moves));

      const drawn = withChanges(cells, changes);
      const crowded = groups.find(({ id, size }) => playersIn(drawn, id) > size);
      if (crowded)
        refuse(msg("refusal.groupTakes", { group: groupNumber(crowded.id), players: crowded.size }), "full");
      const dropped = cellsOf(cells, "group").filter(([id]) => !kept.has(id));
      return Object.assign(changes, ...dropped.map(([id]) => disbanding(drawn, id)));
    },
  ),

  /**
   * Gives every group, now and to come, its own copy of a bet. With no terms it takes the copies back. New terms
   * leave to each group who is in its copy, on which team, and whether it is on at all.
   */
  "bet.deal": hostHandler(
    msg("action.dealBets"),
    {
      // Short, so that a group's id fits after it.
      bet: shortId.check(z.maxLength(6)),
      terms: z.nullable(z.omit(bet, { id: true, group: true })),
    },
    (cells, { bet: id, terms: bet }) => {
      requireOuting(cells);
      const round = readRound(cells);
      const others = cellsOf(cells, "dealt").filter(([other]) => other !== id);
      if (bet && others.length >= LIMITS.dealtBets) {
        refuse(msg("refusal.tooManyDealt", { most: LIMITS.dealtBets }));
      }
      const order = cells[`dealt/${id}`]?.order ?? nextOrder([...others, ...cellsOf(cells, "bet")]);
      const terms = bet && { ...bet, ...dealtTo(bet, null, []), order };
      const fault = terms && betFault(round, { ...terms, id });
      if (fault) refuse(fault);
      const copies = round.groups
        .filter((group) => !hasFinished(cells, group.id))
        .map(({ id: group }) => {
          const key = `bet/${id}${group}` as const;
          const copy = cells[key];
          if (!terms || (!copy && cells[`dealt/${id}`])) return cell(key, null);
          const seats = copy?.seats ?? seatsOf(round, group).map((seat) => seat.id);
          const entrants = dealtTo(terms, group, seats);
          if (!copy) return cell(key, { ...terms, ...entrants });
          requireSameUnit(cells, id + group, terms);
          const sides = entrants.sides && (copy.sides ?? entrants.sides);
          return cell(key, { ...terms, ...entrants, sides, open: copy.open });
        });
      return Object.assign(cell(`dealt/${id}`, terms), ...copies);
    },
  ),

  /** A finished group's own bets are settled, whatever the rest of the field is doing. */
  "group.finish": handler({ group: shortId, finished: z.boolean() }, (cells, { group, finished }, actor) => {
    requireOuting(cells);
    groupAt(cells, group);
    if (seatAt(cells, actor.seat).group !== group) requireRunsField(cells, actor, msg("action.finishGroup"));
    if (cells.status === "completed") return {};
    requireActive(cells);
    if (finished === hasFinished(cells, group)) return {};
    // Only the room, which has every card, needs it.
    const [result] = finished || cells.held ? [] : resultsOfGroups(cells, [group]);
    return {
      ...cell(`finished/${group}`, finished || null),
      ...cell(`reopened/${group}`, result ? abridged(result, 0) : null),
    };
  }),

  /** Puts a group's card on the sender's phones. The last few stay, so that going back needs no signal. */
  "group.keep": handler({ group: shortId }, (cells, { group }, actor) => {
    requireRunsField(cells, actor, msg("action.openGroup"));
    requireOuting(cells);
    groupAt(cells, group);
    const groups = [...new Set([group, ...cardsKeptBy(cells, actor.seat)])];
    return cell(`keeping/${actor.seat}`, groups.slice(0, LIMITS.cardsKept));
  }),
};
