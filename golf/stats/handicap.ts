/** A scoring record, and the index after each score in it. All figures are in tenths. */
import { type HandicapIndex, handicapIndex, SCORES_KEPT } from "../handicaps/handicap-index.ts";
import { divideRounded } from "../math.ts";
import type { Scorecard } from "./card.ts";
import { type Rated, type Rating, rate } from "./round.ts";

export const FEWEST_HOLES = 54;
const YEAR_MS = 365 * 24 * 60 * 60 * 1000;
const [SOFT_CAP, HARD_CAP] = [30, 50];

export interface Posted {
  /** When it was played, in milliseconds. */
  at: number;
  card: Scorecard;
}

export interface Revision extends Rated {
  /** What was added for the holes that were not played. */
  expected: number;
  /** What exceptional scores have taken off it. */
  reduction: number;
  /** As the record counts it: the differential, plus `expected`, less `reduction`. */
  counts: number;
  /** Null until 54 holes are in. */
  index: number | null;
}

/** From the scores that count to the index. */
export interface IndexWorking extends Pick<HandicapIndex, "mean" | "less"> {
  /** The year's low, where it holds the index back. */
  low: number | null;
}

export interface ScoringRecord<Round> {
  /** One for each round that was given, whether it counts or not. */
  ratings: Rating[];
  /** Oldest first. */
  scores: (Round & Revision)[];
  /** The latest twenty, newest first, marked where they are among those that make the index. */
  recent: (Round & Revision & { counted: boolean })[];
  /** How many holes all the scores cover. */
  holes: number;
  index: number | null;
  working: IndexWorking | null;
}

/**
 * The differential expected over the holes not played. The official figures are not published, and docs/handicaps.md
 * says what this line rests on. With no index or handicap to go by, the golfer goes on as they began.
 */
function expectedFor({ differential, holes }: Rated, ability: number | null): number {
  if (holes === 18) return 0;
  if (ability === null) return divideRounded(differential * (18 - holes), holes);
  return divideRounded((52 * ability + 1200) * (18 - holes), 900);
}

const reductionFor = (betterBy: number): number => (betterBy >= 100 ? 20 : betterBy >= 70 ? 10 : 0);

/** Past three strokes above the year's low, an index rises at half speed, and stops at five. */
function cap(index: number, low: number): number {
  const rise = index - low;
  return rise > SOFT_CAP ? low + Math.min(SOFT_CAP + divideRounded(rise - SOFT_CAP, 2), HARD_CAP) : index;
}

/** The lowest index held in the year before a moment, once the record has had its twenty scores. */
function lowIndex(scores: (Posted & Revision)[], at: number): number {
  const heldAYearAgo = scores.findLastIndex((score) => score.at < at - YEAR_MS);
  return Math.min(
    ...scores.slice(Math.max(heldAYearAgo, SCORES_KEPT - 1)).map(({ index }) => index ?? Infinity),
  );
}

/** Each round is rated by the index that those before it had made. One without a date has no place in that order. */
export function scoringRecord<Round extends Posted>(oldestFirst: Round[]): ScoringRecord<Round> {
  const ratings: Rating[] = [];
  const scores: (Round & Revision)[] = [];
  let holes = 0;
  let counted: number[] = [];
  let working: IndexWorking | null = null;
  for (const round of oldestFirst) {
    const before = scores.at(-1)?.index ?? null;
    const rating = rate(round.card, before);
    ratings.push(rating);
    if (rating.differential === null || round.card.date === null) continue;

    const low = lowIndex(scores, round.at);
    const expected = expectedFor(rating, before ?? round.card.handicap);
    const counts = rating.differential + expected;
    const latest: Round & Revision = { ...round, ...rating, expected, reduction: 0, counts, index: null };
    scores.push(latest);
    holes += rating.holes;
    const kept = scores.slice(-SCORES_KEPT);
    const reduction = before === null ? 0 : reductionFor(before - counts);
    for (const each of kept) {
      each.reduction += reduction;
      each.counts -= reduction;
    }

    const result = holes >= FEWEST_HOLES && handicapIndex(kept.map(({ counts }) => counts));
    if (!result) continue;
    latest.index = cap(result.index, low);
    counted = result.counted;
    working = { mean: result.mean, less: result.less, low: latest.index < result.index ? low : null };
  }
  const recent = scores
    .slice(-SCORES_KEPT)
    .map((score, place) => ({ ...score, counted: counted.includes(place) }))
    .reverse();
  return { ratings, scores, recent, holes, index: scores.at(-1)?.index ?? null, working };
}
