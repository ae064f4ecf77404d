/** One side against another, for a match's points. */

import type { Maximum } from "../bets/maximum.ts";
import { type Both, mapBoth } from "../both.ts";
import { inLots, sum } from "../math.ts";
import type { Score } from "../round.ts";
import {
  bestBalls,
  type CountedCard,
  grossByHole,
  isWhole,
  less,
  netByHole,
  netOverPar,
  type OverPar,
  strokesOn,
  wholeStrokes,
} from "./cards.ts";
import type { MatchPoints } from "./rules.ts";
import type { PersonId } from "./season.ts";

/** Something that points were played for. */
export interface Contested {
  kind: "hole" | "segment" | "match" | "total";
  holes: number[];
  points: Both<number>;
}

export interface Duel {
  /** The strokes that each player gets in it, by hole. */
  strokes: Record<PersonId, Record<number, number>>;
  /** Their scores, a ghost's too. */
  gross: Record<PersonId, Record<number, Score | null>>;
  stakes: Contested[];
  points: Both<number>;
}

export const addedUp = (parts: { points: Both<number> }[]): Both<number> => [
  sum(parts.map(({ points }) => points[0])),
  sum(parts.map(({ points }) => points[1])),
];

const toLower = ([a, b]: Both<number>, points: number): Both<number> =>
  a === b ? [points / 2, points / 2] : a < b ? [points, 0] : [0, points];

/** All that a match over so many holes is played for. */
export const worthOf = (rule: MatchPoints, holes: number): number =>
  rule.hole * holes + rule.segment * Math.ceil(holes / rule.segmentHoles) + rule.match + rule.total;

function holeStakes(rule: MatchPoints, order: number[], nets: Both<OverPar>): Contested[] {
  const isPlayed = (hole: number): boolean => nets.every((net) => net.has(hole));
  const strokes = (holes: number[]): Both<number> =>
    mapBoth(nets, (net) => sum(holes.map((hole) => net.get(hole) ?? 0)));
  const lost = (holes: number[]): Both<number> => {
    const [a, b] = addedUp(holes.map((hole) => ({ points: toLower(strokes([hole]), 1) })));
    return [b, a];
  };
  const stake = (kind: Contested["kind"], over: number[], by: typeof lost): Contested[] => {
    const holes = over.filter(isPlayed);
    return holes.length > 0 && rule[kind] > 0
      ? [{ kind, holes, points: toLower(by(holes), rule[kind]) }]
      : [];
  };
  const segments = inLots(order, rule.segmentHoles);
  return [
    ...order.flatMap((hole) => stake("hole", [hole], strokes)),
    ...segments.flatMap((holes) => stake("segment", holes, rule.segmentBy === "holes" ? lost : strokes)),
    ...stake("match", order, lost),
  ];
}

/** Off whole handicaps, however the strokes of the holes are limited. */
function totalStake(
  rule: MatchPoints,
  sides: Both<CountedCard[]>,
  balls: number,
  maximum: Maximum,
): Contested[] {
  if (rule.total === 0) return [];
  const nets = mapBoth(sides, (side) =>
    bestBalls(
      side.map((card) => netByHole(card, maximum, rule.allowance)),
      balls,
    ),
  );
  const holes = [...nets[0].keys()].filter((hole) => nets[1].has(hole));
  if (sides.every((side) => side.length === balls && side.every(isWhole))) {
    const totals = mapBoth(sides, (side) =>
      Math.round(100 * sum(side.map((card) => netOverPar(card, maximum, rule.allowance)))),
    );
    return [{ kind: "total", holes, points: toLower(totals, rule.total) }];
  }
  const totals = mapBoth(nets, (net) => sum(holes.map((hole) => net.get(hole) ?? 0)));
  return holes.length > 0 ? [{ kind: "total", holes, points: toLower(totals, rule.total) }] : [];
}

/** Holes are played off the lowest handicap in it. While it is in play, the points are as it stands. */
export function playDuel(
  rule: MatchPoints,
  sides: Both<CountedCard[]>,
  balls: number,
  maximum: Maximum,
): Duel {
  const cards = sides.flat();
  const handicapOf = (card: CountedCard): number => wholeStrokes(card.handicap, rule.allowance);
  const low = Math.min(...cards.map(handicapOf));
  const strokesOf = (card: CountedCard): Map<number, number> =>
    strokesOn(card, handicapOf(card) - low, rule.maxStrokesPerHole);
  const nets = mapBoth(sides, (side) =>
    bestBalls(
      side.map((card) => less(grossByHole(card, maximum), strokesOf(card))),
      balls,
    ),
  );
  const order = cards[0]?.holes.map(({ number }) => number).sort((a, b) => a - b) ?? [];
  const stakes = [...holeStakes(rule, order, nets), ...totalStake(rule, sides, balls, maximum)];
  return {
    strokes: Object.fromEntries(cards.map((card) => [card.person, Object.fromEntries(strokesOf(card))])),
    gross: Object.fromEntries(
      cards.map(({ person, holes }) => [
        person,
        Object.fromEntries(holes.map(({ number, score }) => [number, score])),
      ]),
    ),
    stakes,
    points: addedUp(stakes),
  };
}
