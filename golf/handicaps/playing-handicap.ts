/** From the handicap on a seat to the number that it plays off, by the World Handicap System. */

import { ALL_HOLES, isParKnown, parOf } from "../course/holes.ts";
import { cardFor, teeOf } from "../course/tees.ts";
import { divideRounded, sum } from "../math.ts";
import { lines, msg, type Text } from "../message.ts";
import type { HandicapRule, Round, Seat } from "../round.ts";
import { holesOfGroup } from "../scores/progress.ts";

export const STANDARD_SLOPE = 113;

/** A course handicap is held in 1130ths of a stroke, in which it is exact, and rounded once at the end. */
const STROKE = STANDARD_SLOPE * 10;

export interface HandicapTerms extends Pick<HandicapRule, "convert"> {
  /** In percent. */
  allowance: number;
  /** The allowance is taken only from an index that a rated tee converts. */
  ratedOnly?: boolean;
}

/** A tee's figures for the holes being played. The rating is in tenths. */
export interface RatedTee {
  slope: number;
  rating: number;
  par: number;
  holes: number;
}

const indexFor = (index: number, holes: number): number => (holes === 9 ? divideRounded(index, 2) : index);

const exactly = (index: number, { slope, rating, par, holes }: RatedTee): number =>
  indexFor(index, holes) * slope + (rating - par * 10) * STANDARD_SLOPE;

/** Whole strokes for an index, in tenths, on a rated tee. */
export const strokesForIndex = (index: number, tee: RatedTee, allowance = 100): number =>
  divideRounded(exactly(index, tee) * allowance, STROKE * 100);

const parOver = (card: Pick<Round, "holes">, holes: number[]): number =>
  sum(holes.map((hole) => parOf(card, hole)));

/** The seat's tee, if it is rated. An 18-hole rating is halved for nine holes, a nine's doubled for 18. */
export function ratedTee(round: Round, seat: Seat): RatedTee | undefined {
  const tee = teeOf(round, seat);
  if (!tee || tee.rating === null || tee.slope === null) return undefined;
  const played = holesOfGroup(round, seat.group);
  const scale = played.length / tee.holes;
  const card = cardFor(round, [seat]);
  const par = tee.par ?? (tee.holes === 18 ? parOver(card, ALL_HOLES) : parOver(card, played) / scale);
  return { slope: tee.slope, rating: tee.rating * scale, par: par * scale, holes: played.length };
}

/** The holes that the seat's tee is rated over. */
const ratedHoles = (round: Round, seat: Seat): number[] =>
  teeOf(round, seat)?.holes === 18 ? ALL_HOLES : holesOfGroup(round, seat.group);

function gapsFor(round: Round, seat: Seat): number[] {
  const { holes } = cardFor(round, [seat]);
  return ratedHoles(round, seat).filter((hole) => holes[hole - 1]?.par === null);
}

const hasIndex = (seat: Seat, convert: boolean): boolean =>
  convert && !seat.playsOff && seat.handicap !== null;

/** A par is never guessed. These are the holes whose pars a seat's index needs before it can be converted. */
export function parsToConvert(round: Round, seat: Seat, convert: boolean): number[] {
  if (!round.hasCourse || !hasIndex(seat, convert) || teeOf(round, seat)?.par !== null) return [];
  const gaps = gapsFor(round, seat);
  return gaps.length > 0 && ratedTee(round, seat) ? gaps : [];
}

const teeToConvert = (round: Round, seat: Seat, convert: boolean): RatedTee | undefined =>
  hasIndex(seat, convert) && parsToConvert(round, seat, convert).length === 0
    ? ratedTee(round, seat)
    : undefined;

function exactHandicap(round: Round, seat: Seat, convert: boolean): number {
  const tee = teeToConvert(round, seat, convert);
  const typed = seat.handicap ?? 0;
  return tee ? exactly(typed, tee) : (typed * STANDARD_SLOPE * holesOfGroup(round, seat.group).length) / 18;
}

/** Whole strokes for the holes that the seat's group plays, before any allowance. */
export const courseHandicap = (round: Round, seat: Seat): number =>
  divideRounded(exactHandicap(round, seat, true), STROKE);

/**
 * A handicap gets a player to their own tee's par. Where that is known only as a total, what it is over the pars of
 * their card is worth strokes.
 */
function parAdjustment(round: Round, seat: Seat, convert: boolean): number {
  const tee = teeOf(round, seat);
  if (!tee?.par || !hasIndex(seat, convert)) return 0;
  const [card, played] = [cardFor(round, [seat]), holesOfGroup(round, seat.group)];
  const rated = ratedHoles(round, seat);
  if (gapsFor(round, seat).length > 0) return 0;
  return Math.trunc(
    (tee.par * played.length) / tee.holes - (parOver(card, rated) * played.length) / rated.length,
  );
}

const allowanceFor = (
  seat: Seat,
  tee: RatedTee | undefined,
  { allowance, ratedOnly }: HandicapTerms,
): number => (!tee && (ratedOnly || seat.playsOff) ? 100 : allowance);

/** Whole strokes, in tenths, for the holes that the seat's group plays. */
export function playingHandicap(round: Round, seat: Seat, terms: HandicapTerms): number {
  const tee = teeToConvert(round, seat, terms.convert);
  const allowed = exactHandicap(round, seat, terms.convert) * allowanceFor(seat, tee, terms);
  return 10 * (divideRounded(allowed, STROKE * 100) + parAdjustment(round, seat, terms.convert));
}

/** The handicap, in tenths, of partners who play one ball. `shares` are percentages, lowest handicap first. */
export function teamHandicap(round: Round, seats: Seat[], rule: HandicapTerms, shares: number[]): number {
  const exact = seats.map((seat) => exactHandicap(round, seat, rule.convert)).sort((a, b) => a - b);
  const combined = sum(exact.map((handicap, place) => handicap * (shares[place] ?? 0)));
  // Partners on different tees take the mean of what each tee's par is over that of the card that their ball goes by.
  const overTheirBall = seats.map((seat) => {
    const played = holesOfGroup(round, seat.group).filter((hole) => isParKnown(round, round, hole));
    const own = parOver(cardFor(round, [seat]), played) + parAdjustment(round, seat, rule.convert);
    return own - parOver(cardFor(round, seats), played);
  });
  const adjustment = divideRounded(sum(overTheirBall), Math.max(seats.length, 1));
  return 10 * (divideRounded(combined * rule.allowance, STROKE * 100 * 100) + adjustment);
}

/** The sums behind `playingHandicap`, a line for each step. */
export function handicapWorking(round: Round, seat: Seat, rule: HandicapTerms): Text[] {
  if (seat.handicap === null) return [msg("playsOff.missing")];
  const gaps = parsToConvert(round, seat, rule.convert);
  if (gaps.length > 0) return [msg("playsOff.awaitsPars", { handicap: seat.handicap, holes: gaps })];
  const tee = teeToConvert(round, seat, rule.convert);
  const holes = holesOfGroup(round, seat.group).length;
  const exact = exactHandicap(round, seat, rule.convert) / STANDARD_SLOPE;
  const used = tee ? indexFor(seat.handicap, holes) : exact;
  const allowance = allowanceFor(seat, tee, rule);
  const adjustment = parAdjustment(round, seat, rule.convert);
  return lines(
    msg("playsOff.given", { handicap: seat.handicap, isIndex: Boolean(tee), playsOff: seat.playsOff }),
    holes === 9 && msg("playsOff.halved", { used }),
    tee && msg("playsOff.converted", { used, slope: tee.slope, rating: tee.rating, par: tee.par, exact }),
    allowance !== 100 && msg("playsOff.allowed", { allowance, allowed: (exact * allowance) / 100 }),
    adjustment !== 0 && msg("playsOff.parAdjusted", { strokes: adjustment }),
    msg("playsOff.result", { handicap: playingHandicap(round, seat, rule) }),
  );
}
