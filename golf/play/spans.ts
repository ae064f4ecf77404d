/** Cutting a bet's holes into nines, sixes and thirds. */

import type { BetCard } from "../bets/bet-card.ts";
import { choice, type Option } from "../bets/options.ts";
import { BACK_NINE, FRONT_NINE } from "../course/holes.ts";
import { range } from "../math.ts";
import { msg, type Text } from "../message.ts";

export interface Span {
  name: Text;
  holes: number[];
}

export interface Nine extends Span {
  id: "front" | "back";
}

/** The nines that a bet has holes on, each in order of play. */
export function ninesOf(card: BetCard): Nine[] {
  const nines: Nine[] = [
    { id: "front", name: msg("leg.front"), holes: card.holes.filter((hole) => FRONT_NINE.includes(hole)) },
    { id: "back", name: msg("leg.back"), holes: card.holes.filter((hole) => BACK_NINE.includes(hole)) },
  ];
  return nines.filter((nine) => nine.holes.length > 0);
}

const spanOf = (holes: number[]): Span => ({ name: msg("common.holes", { holes }), holes });

/** The last run is shorter if the holes do not divide evenly. */
export const runsOf = (holes: number[], length: number): Span[] =>
  range(0, Math.ceil(holes.length / length) - 1).map((run) =>
    spanOf(holes.slice(run * length, (run + 1) * length)),
  );

/** A bet's holes in three runs, in order of play. */
export function thirdsOf({ holes }: BetCard): Span[] {
  const edge = (third: number) => Math.round((holes.length * third) / 3);
  return [0, 1, 2]
    .map((third) => holes.slice(edge(third), edge(third + 1)))
    .filter((run) => run.length > 0)
    .map(spanOf);
}

export type Period = "nine" | "six" | "round";

export const periodOption = (usual: Period): Option<Period> =>
  choice({
    label: msg("leg.period"),
    choices: { nine: msg("leg.periodNine"), six: msg("leg.periodSix"), round: msg("leg.periodRound") },
    usual,
  });

/** The runs of holes that are each paid on their own. They follow the order of play, wherever it starts. */
export const periodsOf = ({ holes }: BetCard, period: Period): Span[] =>
  runsOf(holes, { nine: 9, six: 6, round: holes.length }[period]);
