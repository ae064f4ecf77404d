/** A week in which everybody plays the field, for points by place. */

import { inPlaces } from "../crews/ranking.ts";
import { sum, toAHundredth } from "../math.ts";
import { quotaPoints, stablefordPoints } from "../play/par-table.ts";
import { COUNTBACK } from "../play/ranking.ts";
import {
  bestBalls,
  type CountedCard,
  grossByHole,
  grossOverPar,
  hasPoints,
  hasStarted,
  NO_MAXIMUM,
  netByHole,
  netOverPar,
  type OverPar,
  quotaPointsOf,
  stablefordOf,
} from "./cards.ts";
import { mirrored } from "./handicaps.ts";
import type { ByPlaces, LeagueRules } from "./rules.ts";
import type { PersonId } from "./season.ts";

export interface Contender {
  people: PersonId[];
  cards: CountedCard[];
  flight: string | null;
  /** A guest, or a first-timer where those cannot win. */
  barred: boolean;
}

export interface Placing extends Pick<Contender, "people" | "flight"> {
  /** Strokes over par, Stableford points, or points over the quota. Null is a no return. */
  score: number | null;
  /** Within the flight. Null for a side that cannot win. */
  place: number | null;
  points: number;
}

export const lowerWins = ({ measure }: ByPlaces): boolean => measure === "net" || measure === "gross";

/** A card still in play owes only the share of its quota that its holes so far stand for. */
function quotaOf(rules: LeagueRules, card: CountedCard): number {
  const quota = rules.handicap.kind === "quota" ? card.handicap : mirrored(rules, card.handicap);
  const played = card.total ? rules.holes : card.holes.filter(({ score }) => score !== null).length;
  return (quota * played) / rules.holes / 100;
}

/** A side's figure on each hole, in its measure. */
function byHole(rules: LeagueRules, scoring: ByPlaces, cards: CountedCard[]): OverPar {
  const { measure, allowance, balls } = scoring;
  const worth = measure === "stableford" ? stablefordPoints : measure === "quota" ? quotaPoints : undefined;
  const maximum = worth ? NO_MAXIMUM : rules.maximum;
  const each = cards.map((card) => {
    const over =
      measure === "net" || measure === "stableford"
        ? netByHole(card, maximum, allowance)
        : grossByHole(card, maximum);
    // Points are negated, so that the best balls are the lowest in every measure.
    return worth ? new Map([...over].map(([hole, strokes]) => [hole, -worth(strokes)])) : over;
  });
  return bestBalls(each, Math.min(balls ?? cards.length, worth ? cards.length : Infinity));
}

/** Lower is better. */
function figureOf(rules: LeagueRules, scoring: ByPlaces, { people, cards }: Contender): number {
  const { measure, allowance, balls } = scoring;
  if (measure !== "quota" && balls !== null && balls < people.length) {
    return cards.some(({ total }) => total) ? Infinity : sum([...byHole(rules, scoring, cards).values()]);
  }
  if (lowerWins(scoring) ? cards.length < people.length : !cards.every(hasPoints)) return Infinity;
  const ofCard = {
    net: (card: CountedCard) => netOverPar(card, rules.maximum, allowance),
    gross: (card: CountedCard) => grossOverPar(card, rules.maximum),
    stableford: (card: CountedCard) => -stablefordOf(card, allowance),
    quota: (card: CountedCard) => quotaOf(rules, card) - quotaPointsOf(card),
  }[measure];
  return toAHundredth(sum(cards.map(ofCard)));
}

function countback(rules: LeagueRules, scoring: ByPlaces, { cards }: Contender): number[] {
  const onTheCard = [...byHole(rules, scoring, cards)].sort(([a], [b]) => a - b).map(([, figure]) => figure);
  return COUNTBACK.map((last) => sum(onTheCard.slice(-last)));
}

/** The table for the largest sides that are no larger than these. */
const tableFor = ({ places }: ByPlaces, size: number): number[] =>
  (places.toSorted((a, b) => b.size - a.size).find((table) => table.size <= size) ?? places[0])?.points ?? [];

function placeFlight(rules: LeagueRules, scoring: ByPlaces, contenders: Contender[]): Placing[] {
  const table = tableFor(scoring, Math.max(...contenders.map(({ people }) => people.length)));
  // A total alone has no holes to count back over, so then a tie stands.
  const countsBack = (figure: number): boolean =>
    scoring.ties === "countback" &&
    rows.every((row) => row.figure !== figure || row.side.cards.every(({ total }) => !total));
  const rows = contenders.map((side) => ({ side, figure: figureOf(rules, scoring, side) }));
  const order = inPlaces(
    rows.map(({ side, figure }) => {
      const figures = [figure, ...(countsBack(figure) ? countback(rules, scoring, side) : [])];
      return { side, figure, merit: figures.map((each) => -each) };
    }),
  );
  const placed = inPlaces(order.filter(({ side, figure }) => !side.barred && Number.isFinite(figure)));
  return order.map(({ side, figure }) => {
    const { people, flight } = side;
    const score = Number.isFinite(figure) ? (lowerWins(scoring) ? figure : -figure) || 0 : null;
    const place = placed.find((row) => row.side === side)?.place;
    if (!place) return { people, flight, score, place: null, points: 0 };
    const level = placed.filter((row) => row.place === place).length;
    return {
      people,
      flight,
      score,
      place,
      points: toAHundredth(sum(table.slice(place - 1, place - 1 + level)) / level),
    };
  });
}

export function playPlaces(rules: LeagueRules, scoring: ByPlaces, contenders: Contender[]): Placing[] {
  const started = contenders.filter(({ cards }) => cards.some(hasStarted));
  const flights = [...new Set(started.map(({ flight }) => flight))].sort();
  return flights.flatMap((name) =>
    placeFlight(
      rules,
      scoring,
      started.filter(({ flight }) => flight === name),
    ),
  );
}
