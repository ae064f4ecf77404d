/** An outing is a round with many groups. This reads who runs it, and one group's share of it. */

import { isPot } from "../../golf/money/pots.ts";
import type { GroupId, Round, SeatId } from "../../golf/round.ts";
import { type Settlement, settleRound } from "../../golf/settle.ts";
import { t } from "../../words/translate.ts";
import { type Cells, type Changes, cell, cellsOf, familyOf, withChanges } from "./cells.ts";
import { holderOf, readBets, readRound } from "./read.ts";
import { readResult } from "./result.ts";

export const groupNumber = (group: GroupId): number => Number(group.slice(1));
export const groupId = (number: number): GroupId => `g${number}`;
export const groupName = (group: GroupId): string => t`Group ${groupNumber(group)}`;

/** The organiser and the co-hosts, who may keep any group's card. */
export const runsField = (cells: Cells, seat: SeatId): boolean =>
  cells.host === seat || cells[`cohost/${seat}`] === true;

/** The cards that a seat's phones follow, the one on screen first. */
export function cardsKeptBy(cells: Cells, seat: SeatId): GroupId[] {
  const own = cells[`seat/${seat}`]?.group;
  const opened = (runsField(cells, seat) && cells[`keeping/${seat}`]) || [];
  return [...new Set([...opened.filter((group) => cells[`group/${group}`]), ...(own ? [own] : [])])];
}

export const hasFinished = (cells: Cells, group: GroupId | null | undefined): boolean =>
  cells[`finished/${group}`] === true;

/** These groups as a round of their own: their players, their bets, and the cash paid into those. */
export function groupsAlone(cells: Cells, groups: GroupId[], field: Round = readRound(cells)): Round {
  const isTheirs = (group: GroupId | null | undefined): boolean => groups.includes(group ?? "");
  return {
    ...field,
    groups: field.groups.filter(({ id }) => isTheirs(id)),
    seats: field.seats.filter(({ group }) => isTheirs(group)),
    bets: field.bets.filter(({ group }) => isTheirs(group)),
    fieldBets: field.bets.filter(({ group }) => !group),
    buyIns: field.buyIns?.filter(({ bet }) => isTheirs(cells[`bet/${bet}`]?.group)),
    ended: field.ended || groups.every((group) => hasFinished(cells, group)),
  };
}

/** What these groups' own bets have settled. A match that has left a reopened group stays paid there, and only there. */
export function resultsOfGroups(cells: Cells, groups: GroupId[]): Settlement[] {
  const round = readRound(cells);
  const ended = cells.result !== undefined;
  const held = (ended ? [] : cellsOf(cells, "reopened")).flatMap(([, { bets }]) =>
    bets.map(({ bet }) => bet),
  );
  const field = { ...round, ended, bets: round.bets.filter(({ id }) => !held.includes(id)) };
  return groups.flatMap((group) =>
    ended || hasFinished(cells, group)
      ? settleRound(groupsAlone(cells, [group], field))
      : (cells[`reopened/${group}`] ?? []),
  );
}

/** What the ledger holds: the round's result, or until there is one, that of each group that has had one. */
export function resultsSoFar(cells: Cells): Settlement[] {
  const result = readResult(cells);
  const groups = [...cellsOf(cells, "finished"), ...cellsOf(cells, "reopened")].map(([group]) => group);
  return result ? [result] : resultsOfGroups(cells, groups);
}

/** Whether the round has had a result, or this group has, though its card may be open again. */
const hasSettled = (cells: Cells, group: GroupId | null | undefined): boolean =>
  cells.result !== undefined || hasFinished(cells, group) || cells[`reopened/${group}`] !== undefined;

/** Those who have had a result in a bet, or held its pot, wherever they are now. */
export function bookedSeats(cells: Cells): Set<SeatId> {
  const staked = readBets(cells).flatMap((bet) =>
    hasSettled(cells, bet.group)
      ? [...bet.seats, ...(isPot(bet) ? [holderOf(cells, bet.id)] : [])]
      : bet.seats.filter((seat) => hasSettled(cells, cells[`seat/${seat}`]?.group)),
  );
  return new Set([...staked, ...cellsOf(cells, "booked").map(([seat]) => seat)]);
}

/** Whether the ledger has what this seat won or lost. */
export const hasResult = (cells: Cells, seat: SeatId): boolean =>
  hasSettled(cells, cells[`seat/${seat}`]?.group) || bookedSeats(cells).has(seat);

const BEARS_ON_BOOKING = new Set(["seat", "bet", "pot", "finished", "reopened"]);

/**
 * Marks whoever these changes part from their result, by a move, a removal or a bet called off. The ledger keeps that
 * result until those it costs agree to a change, so the seat must go on counting as one that has had it.
 */
export function keepingBooked(before: Cells, changes: Changes): Changes {
  const bears = Object.keys(changes).some((key) => BEARS_ON_BOOKING.has(familyOf(key)));
  const booked = bears ? [...bookedSeats(before)] : [];
  if (booked.length === 0) return changes;
  const still = bookedSeats(withChanges(before, changes));
  const parted = booked.filter((seat) => !still.has(seat));
  return Object.assign({}, changes, ...parted.map((seat) => cell(`booked/${seat}`, true)));
}
