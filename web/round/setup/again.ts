/** "Same as last time": the last round's players, course and bets, ready to start. */

import { lossLimitsOf } from "../../../golf/bets/loss-limit.ts";
import type { Bet } from "../../../golf/round.ts";
import type { Action } from "../../../protocol/round/apply.ts";
import { FIRST_GROUP, FIRST_SEAT } from "../../../protocol/round/opening.ts";
import { sameName } from "../../../protocol/text.ts";
import { finishedRounds } from "../../data/sync/finished.ts";
import { type Play, playOf } from "../../data/sync/play.ts";
import { openRound } from "../../data/sync/rounds.ts";
import { roundPath } from "../../kit/paths.ts";
import { asKnownNow } from "../players/partners.ts";

/** The last round that I set up for one group, and finished on this phone. */
export const lastHosted = (): Play | undefined =>
  finishedRounds().find(({ seat, cells }) => seat === FIRST_SEAT && !cells.outing);

/** The bets that the round began with. One that was struck along the way was for that day only. */
function usualBets({ round: { bets }, cells: { startedWith } }: Play): Bet[] {
  const usual = bets.filter(({ id, holes }) => startedWith?.includes(id) ?? !holes);
  return (usual.length > 0 ? usual : bets.slice(0, 1)).map(({ before: _, ...bet }) => bet);
}

/** The course and the loss limits. */
export const conditionsOf = ({ round, cells }: Play): Action[] => [
  { type: "card.set", holes: round.holes, tees: round.tees, course: cells.course ?? null },
  ...lossLimitsOf(round).map(
    ({ unit, amount }): Action => ({
      type: "round.limitLoss",
      limit: amount,
      ...(unit !== "dots" && { currency: unit }),
    }),
  ),
];

function setupOf(last: Play): Action[] {
  const { round, people } = last;
  const seating = people.flatMap(({ id: seat, account, order: _, ...was }): Action[] => {
    const details = {
      ...was,
      group: FIRST_GROUP,
      firstHole: null,
      lastHole: null,
      withdrawn: undefined,
      letOff: undefined,
    };
    if (seat === FIRST_SEAT) return [{ type: "seat.edit", seat, details }];
    const user = account?.consent === "declined" ? undefined : account?.user;
    const known = user ? undefined : asKnownNow(was);
    const isFree = known && !people.some((other) => other.id !== seat && sameName(other.name, known.name));
    const now = isFree
      ? { name: known.name, person: known.person, handicap: known.handicap ?? was.handicap }
      : {};
    const invite = user ?? (isFree ? known.user : undefined);
    return was.plays ? [{ type: "seat.add", seat, details: { ...details, ...now }, invite }] : [];
  });
  return [
    ...round.groups.map((group): Action => ({ type: "group.set", group })),
    ...conditionsOf(last),
    ...seating,
    ...usualBets(last).map((bet): Action => ({ type: "bet.add", bet })),
  ];
}

/** Returns where to start it. A hosted round is hosted again, unless there is no signal for a code. */
export function playAgain(last: Play): string {
  const play = playOf(openRound({ name: last.cells[`seat/${FIRST_SEAT}`]?.name ?? "", handicap: null }));
  play.send(...setupOf(last));
  const hosted = last.cells.shared && navigator.onLine && play.send({ type: "round.share" });
  return roundPath(hosted ? "/host-game" : "/round-setup", play.id);
}
