/** A part's contests, in the forms that `golf/play` adds up and compares. */
import type { BetCard } from "../bets/bet-card.ts";
import { divideRounded, memo, sum } from "../math.ts";
import { msg } from "../message.ts";
import type { Counting, SideScore } from "../play/best-ball.ts";
import type { Scoring } from "../play/points.ts";
import { teamOf } from "../play/sides.ts";
import type { Side } from "../round.ts";
import { exact, isCompared, ownPoints } from "./contests.ts";
import { choicesIn, holesCounted } from "./counting.ts";
import { claimsMade } from "./feats.ts";
import { addedUp, ballsNeeded, largestTeam, measureOf } from "./measure.ts";
import {
  type Claimed,
  isClaimed,
  isOnStrokes,
  type Part,
  type Recipe,
  type Scored,
  scoredIn,
} from "./recipe.ts";
import { placesOf, tallyOf } from "./tally.ts";

type OnCard<Value> = (card: BetCard) => (side: Side, hole: number) => Value | undefined;

/** The same, where a hole that does not count gives `instead`. */
function counting<Value>(
  { count }: Part,
  all: OnCard<Value>,
  cost: (value: Value, againstPar: boolean) => number,
  instead: (value: Value) => Value,
): OnCard<Value> {
  if (!count) return memo(all);
  return memo((card: BetCard) => {
    const valueOn = all(card);
    const counted = memo((side: Side) =>
      holesCounted(card, side, count, (hole, againstPar) => {
        const value = valueOn(side, hole);
        return value === undefined ? undefined : cost(value, againstPar);
      }),
    );
    return (side: Side, hole: number) => {
      const value = valueOn(side, hole);
      return value === undefined || counted(side).includes(hole) ? value : instead(value);
    };
  });
}

/** A side's strokes or putts on each hole. */
function strokesOf(recipe: Recipe, part: Part, contest: Scored): OnCard<SideScore> {
  const { balls, of } = contest;
  const all: OnCard<SideScore> = (card) => {
    if (balls?.take === "chosen") {
      const choices = choicesIn(card, balls.each, of === "gross" ? of : "net");
      return (side, hole) => choices(side)[hole]?.score;
    }
    const measure = measureOf(recipe, contest, card);
    return (side, hole) => {
      const counted = measure(side, hole);
      return counted && addedUp(counted);
    };
  };
  // Where sides keep different holes against par, the rest stand at par. Otherwise they are left out.
  const atPar = part.count?.only === "best" || part.count?.only === "unerased";
  return counting(
    part,
    all,
    ({ strokes, par, unreturned }, againstPar) => strokes - (againstPar ? par : 0) + (unreturned ? 1000 : 0),
    ({ par }) => ({ strokes: atPar ? par : 0, rank: 0, par: atPar ? par : 0, unreturned: false, seats: [] }),
  );
}

function pointsOf(recipe: Recipe, part: Part): OnCard<number> {
  const [first, second] = part.contests;
  const all: OnCard<number> = (card) => {
    // Most games of points have one table, and a side needs nobody else's card to know its own.
    if (first && !second && !part.times && !isClaimed(first) && !isCompared(first)) {
      const measure = measureOf(recipe, first, card);
      return (side, hole) => {
        const balls = measure(side, hole);
        return balls && ownPoints(first, balls);
      };
    }
    const [tally, placeOf] = [tallyOf(recipe, part, card), placesOf(card)];
    return (side, hole) => tally[hole]?.points[placeOf(side)];
  };
  return counting(
    part,
    all,
    (points) => -points,
    () => 0,
  );
}

/** What decides a hole in a match, or is added up in a total of strokes. */
export function countingOf(recipe: Recipe, part: Part): Counting {
  const [contest] = scoredIn(part.contests);
  if (contest && isOnStrokes(part)) {
    const strokes = strokesOf(recipe, part, contest);
    return (card, side, hole) => strokes(card)(side, hole);
  }
  const points = pointsOf(recipe, part);
  return (card, side, hole) => {
    const won = points(card)(side, hole);
    return won === undefined
      ? undefined
      : { strokes: won, rank: -won, par: 0, unreturned: false, seats: teamOf(side) };
  };
}

/** The balls that a side has used on a hole, in the game's first part. */
export function ballsUsed(recipe: Recipe): Counting {
  const [part] = recipe.parts;
  if (!part || part.singles) return 1;
  if (isOnStrokes(part)) return countingOf(recipe, part);
  const measures = memo((card: BetCard) =>
    scoredIn(part.contests).map((contest) => measureOf(recipe, contest, card)),
  );
  return (card, side, hole) => {
    const balls = measures(card).flatMap((measure) => measure(side, hole) ?? []);
    return balls.length > 0 ? addedUp(balls) : undefined;
  };
}

/** The points that a side needs over some holes. A team that counts only some balls needs that share of its quotas. */
function targetOf(part: Part, card: BetCard, stretch: number[]): NonNullable<Scoring["target"]> {
  const { base = 0, spread } = part.quota ?? {};
  const [contest] = scoredIn(part.contests).filter(({ points }) => points.for === "table");
  const size = largestTeam(card);
  const quotaOver = (side: Side, holes: number[]): number => {
    let quota = 0;
    for (const seat of teamOf(side)) {
      if (teamOf(side).length > 1 && !card.holes.some((hole) => card.plays(seat, hole))) continue;
      quota += divideRounded(base * holes.length, 18) - sum(holes.map((hole) => card.strokes(seat, hole)));
    }
    return quota;
  };
  return (side, played) => {
    const holes = spread === "whole" ? stretch : played;
    const quota =
      spread === "evenly"
        ? (quotaOver(side, card.holes) * holes.length) / card.holes.length
        : quotaOver(side, holes);
    if (size === 1 || !contest || holes.length === 0) return exact(quota);
    const balls = sum(holes.map((hole) => ballsNeeded(contest, card.par(hole), hole, size)));
    return exact((quota * balls) / (holes.length * size));
  };
}

/** "10 points (4 bingos, 3 bangos, 3 bongos)" */
function featsOf(card: BetCard, contests: Claimed[]): Scoring["describe"] {
  const claims = contests.map((contest) => ({
    contest,
    by: claimsMade(card, contest).filter(({ hole }) => card.holes.includes(hole)),
  }));
  return (side, points) => {
    const made = claims.map(({ contest, by }) => ({
      contest,
      times: by.filter(({ value }) => side.seats.includes(value.by)).length,
    }));
    return msg("recipe.feats", { points, made });
  };
}

/** `card` has all the bet's holes, and `stretch` those that are played for. */
export function scoringOf(recipe: Recipe, part: Part, card: BetCard, stretch: number[]): Scoring {
  const points = pointsOf(recipe, part);
  const pointsOn: Scoring["pointsOn"] = (side, hole, held) => points(held)(side, hole);
  if (part.contests.length > 1 && part.contests.every(isClaimed)) {
    return { pointsOn, describe: featsOf({ ...card, holes: stretch }, part.contests) };
  }
  if (!part.quota) return { pointsOn };
  const target = targetOf(part, card, stretch);
  return {
    pointsOn,
    target,
    describe(side, above) {
      const thru = stretch.filter((hole) =>
        teamOf(side).some((seat) => card.gross(seat, hole) !== undefined),
      ).length;
      if (thru === 0) return msg("recipe.quotaOf", { quota: target(side, stretch) });
      return msg("recipe.quotaStanding", {
        above,
        full: part.quota?.spread === "whole" || thru === stretch.length,
      });
    },
  };
}
