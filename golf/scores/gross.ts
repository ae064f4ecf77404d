/** A player's own card, whatever the bets. */
import { parOf } from "../course/holes.ts";
import { cardFor } from "../course/tees.ts";
import { courseHandicap, playingHandicap } from "../handicaps/playing-handicap.ts";
import { dealStrokes, type Strokes } from "../handicaps/strokes.ts";
import { sum } from "../math.ts";
import { PICKED_UP, type Round, type Seat, type SeatId } from "../round.ts";
import { holesOfGroup, scoreOf, seatsOf } from "./progress.ts";

export function netDoubleBogey(round: Round, seat: Seat, hole: number): number {
  const card = cardFor(round, [seat]);
  const strokes = dealStrokes(card, holesOfGroup(round, seat.group), courseHandicap(round, seat));
  return parOf(card, hole) + 2 + (strokes[hole] ?? 0);
}

/** The strokes that get a player to the par of their own card, for comparing with others outside any bet. */
export const fullHandicap = (round: Round, seat: Seat): number =>
  playingHandicap(round, seat, { convert: true, allowance: 100 }) / 10;

export const fullStrokes = (round: Round, seat: Seat): Strokes =>
  dealStrokes(cardFor(round, [seat]), holesOfGroup(round, seat.group), fullHandicap(round, seat));

/** For want of a most likely score, a pick-up is net double bogey, and never beats a ball that was holed. */
export function pickUpOf(round: Round, seat: Seat, hole: number): number {
  const holed = seatsOf(round, seat.group)
    .map((other) => scoreOf(round, other.id, hole))
    .filter((other) => typeof other === "number");
  return Math.max(netDoubleBogey(round, seat, hole), ...holed);
}

export const likelyScore = (round: Round, seat: SeatId, hole: number): number | undefined =>
  scoreOf(round, seat, hole) === PICKED_UP ? round.likely?.[seat]?.[hole] : undefined;

/** The score as a number. */
export function grossOf(round: Round, seat: Seat, hole: number): number | undefined {
  const score = scoreOf(round, seat.id, hole);
  return score === PICKED_UP ? (likelyScore(round, seat.id, hole) ?? pickUpOf(round, seat, hole)) : score;
}

export interface Tally {
  played: number;
  gross: number;
  toPar: number;
}

/** The total over those of these holes that have a score. */
export function tally(round: Round, seat: Seat, holes: number[]): Tally {
  const played = holes.filter((hole) => scoreOf(round, seat.id, hole) !== undefined);
  const gross = sum(played.map((hole) => grossOf(round, seat, hole) ?? 0));
  const card = cardFor(round, [seat]);
  return { played: played.length, gross, toPar: gross - sum(played.map((hole) => parOf(card, hole))) };
}
