/** What one card comes to: against par, net, and in points. */

import { type Maximum, mostOn } from "../bets/maximum.ts";
import { blankCard } from "../course/holes.ts";
import { dealStrokes } from "../handicaps/strokes.ts";
import { divideRounded, sum, toAHundredth } from "../math.ts";
import { quotaPoints, stablefordPoints } from "../play/par-table.ts";
import { PICKED_UP } from "../round.ts";
import type { LeagueRules } from "./rules.ts";
import type { LeagueCard } from "./season.ts";

/** A card as it counts in its week. */
export interface CountedCard extends LeagueCard {
  handicap: number;
}

/** Strokes over par by hole number. A pick-up is `Infinity`, and a hole still to play is missing. */
export type OverPar = Map<number, number>;

export const NO_MAXIMUM: Maximum = { maximum: "none", overPar: 3 };

export const wholeStrokes = (handicap: number, allowance = 100): number =>
  divideRounded(handicap * allowance, 100 * 100);

/** A fraction of hundredths, rounded once to so many decimals. */
export function rounded(hundredths: number, divisor: number, decimals: number): number {
  const step = 10 ** (2 - decimals);
  return divideRounded(hundredths, divisor * step) * step;
}

export const hasStarted = (card: LeagueCard): boolean =>
  card.total !== null || card.holes.some(({ score }) => score !== null);

export const isWhole = (card: LeagueCard): boolean =>
  card.total !== null || (card.holes.length > 0 && card.holes.every(({ score }) => score !== null));

export const parOfCard = ({ total, holes }: Pick<LeagueCard, "total" | "holes">): number =>
  total && "par" in total ? total.par : sum(holes.map(({ par }) => par));

export function strokesOn(
  card: Pick<LeagueCard, "holes">,
  strokes: number,
  most: number | null = null,
): Map<number, number> {
  const holes = blankCard();
  for (const hole of card.holes) holes[hole.number - 1] = hole;
  const numbers = card.holes.map(({ number }) => number);
  const dealt = dealStrokes({ holes }, numbers, strokes, true);
  return new Map(numbers.map((number) => [number, Math.min(dealt[number] ?? 0, most ?? Infinity)]));
}

export function grossByHole(card: CountedCard, maximum: Maximum): OverPar {
  const strokes =
    maximum.maximum === "net-double-bogey" ? strokesOn(card, wholeStrokes(card.handicap)) : undefined;
  const overPar: OverPar = new Map();
  for (const hole of card.holes) {
    if (hole.score === null) continue;
    const over = hole.score === PICKED_UP ? Infinity : hole.score - hole.par;
    overPar.set(
      hole.number,
      Math.min(over, mostOn(maximum, hole.par, strokes?.get(hole.number) ?? 0) - hole.par),
    );
  }
  return overPar;
}

export const less = (gross: OverPar, strokes: Map<number, number>): OverPar =>
  new Map([...gross].map(([hole, over]) => [hole, over - (strokes.get(hole) ?? 0)]));

export const netByHole = (card: CountedCard, maximum: Maximum, allowance = 100): OverPar =>
  less(grossByHole(card, maximum), strokesOn(card, wholeStrokes(card.handicap, allowance)));

/** A side's best so many balls on each hole that all of them have played. */
export function bestBalls(cards: OverPar[], balls: number): OverPar {
  const holes = [...(cards[0]?.keys() ?? [])].filter((hole) => cards.every((card) => card.has(hole)));
  const on = (hole: number): number[] => cards.map((card) => card.get(hole) ?? 0).sort((a, b) => a - b || 0);
  return new Map(
    holes.map((hole) => [hole, cards.length < balls ? Infinity : sum(on(hole).slice(0, balls))]),
  );
}

/** Strokes over par in all. `Infinity` is a no return. */
export function grossOverPar(card: CountedCard, maximum: Maximum): number {
  if (!card.total) return sum([...grossByHole(card, maximum).values()]);
  return "strokes" in card.total ? card.total.strokes - card.total.par : Infinity;
}

/** A whole card takes off its handicap, decimals and all. Any other takes the strokes of its holes so far. */
export function netOverPar(card: CountedCard, maximum: Maximum, allowance = 100): number {
  if (!isWhole(card)) return sum([...netByHole(card, maximum, allowance).values()]);
  const decimals = card.handicap % 100 === 0 ? 0 : 2;
  return toAHundredth(grossOverPar(card, maximum) - rounded(card.handicap * allowance, 100, decimals) / 100);
}

const handedIn = ({ total }: LeagueCard): number | undefined =>
  total && "points" in total ? total.points : undefined;

const pointsOn = (worth: (overPar: number) => number, holes: OverPar): number =>
  sum([...holes.values()].map(worth));

/** A total of strokes alone says nothing of its points. */
export const hasPoints = (card: LeagueCard): boolean =>
  handedIn(card) !== undefined || (!card.total && hasStarted(card));

export const stablefordOf = (card: CountedCard, allowance = 100): number =>
  handedIn(card) ?? pointsOn(stablefordPoints, netByHole(card, NO_MAXIMUM, allowance));

export const quotaPointsOf = (card: CountedCard): number =>
  handedIn(card) ?? pointsOn(quotaPoints, grossByHole(card, NO_MAXIMUM));

/** A card's line in the week's results. A figure is null where the card cannot give it. */
export interface CardScore extends Pick<CountedCard, "person" | "playsFor"> {
  /** How many holes are in, while some are not. */
  thru: number | null;
  gross: number | null;
  /** Over par. */
  net: number | null;
  /** Stableford points, or the points that count against a quota. */
  points: number | null;
}

export function scoreOn({ maximum, scoring, handicap }: LeagueRules, card: CountedCard): CardScore {
  const holed = card.holes.filter(({ score }) => score !== null);
  const par = parOfCard({ ...card, holes: holed });
  const { measure = "net", allowance = 100 } = scoring.kind === "places" ? scoring : {};
  const known = (figure: number): number | null => (Number.isFinite(figure) ? figure : null);
  return {
    person: card.person,
    playsFor: card.playsFor,
    thru: isWhole(card) ? null : holed.length,
    gross: known(par + grossOverPar(card, maximum)),
    net: handicap.kind === "quota" ? null : known(netOverPar(card, maximum, allowance)),
    points: !hasPoints(card)
      ? null
      : measure === "quota"
        ? quotaPointsOf(card)
        : stablefordOf(card, allowance),
  };
}
