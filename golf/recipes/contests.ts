/** The points that one contest gives on a hole. */
import { sum } from "../math.ts";
import { NO_BALL, type SideScore } from "../play/best-ball.ts";
import { betterThanAlbatross, pointsFor } from "../play/par-table.ts";
import { addedUp } from "./measure.ts";
import { type Contest, isClaimed, type Points, type Scored } from "./recipe.ts";

const BLITZ_MARGIN = 2;
const TO_PAR = { par: 0, birdie: -1, eagle: -2 };

/** Whether a side's points turn on how the others did. */
export const isCompared = (contest: Contest): boolean =>
  !isClaimed(contest) && contest.points.for !== "table" && contest.points.for !== "each";

const meets = ({ needs }: Scored, { rank, par }: SideScore, balls = 1): boolean =>
  !needs || rank <= (needs === "two" ? 2 * balls : par + TO_PAR[needs] * balls);

/** For a contest that is not compared. */
export function ownPoints(contest: Scored, balls: SideScore[]): number {
  const { points } = contest;
  let total = 0;
  for (const ball of balls) {
    const over = ball.rank - ball.par;
    if (points.for === "table") {
      total += pointsFor(points.table, over) + (points.openEnded ? betterThanAlbatross(over) : 0);
    } else if (points.for === "each" && meets(contest, ball)) total += points.worth;
  }
  return total;
}

/** A share that adds up exactly in binary, so that sides with equal shares come out level. */
export const exact = (share: number): number => Math.round(share * 2 ** 24) / 2 ** 24;

function byPlaces({ places, blitz }: Extract<Points, { for: "places" }>, ranks: number[]): number[] {
  const order = ranks.toSorted((a, b) => a - b);
  const [best = 0, next = 0] = order;
  if (blitz && next - best >= BLITZ_MARGIN) return ranks.map((rank) => (rank === best ? sum(places) : 0));
  return ranks.map((rank) => {
    const shared = places.slice(order.indexOf(rank), order.lastIndexOf(rank) + 1);
    return exact(sum(shared) / shared.length);
  });
}

/** For each of the sides on the hole. The first is the defender, in a game that has one. */
export function comparedPoints(contest: Scored, sides: SideScore[][]): number[] {
  const { points } = contest;
  const scores = sides.map(addedUp);
  // A pick-up loses to any score, and halves with another.
  const ranks = scores.map(({ rank }) => (rank > NO_BALL / 2 ? NO_BALL : rank));
  if (points.for === "places") return byPlaces(points, ranks);

  const mark = points.for === "high" ? Math.max(...ranks) : Math.min(...ranks);
  const first = ranks.indexOf(mark);
  const tied = ranks.filter((rank) => rank === mark).length;
  const to = (each: number) => ranks.map((rank) => (rank === mark ? each : 0));
  if (points.for === "high") return to(tied === 1 ? -points.worth : 0);
  if (points.for !== "low") {
    const others = scores.filter((_, side) => side !== first).map(({ strokes }) => strokes);
    return to(tied === 1 ? Math.max(1, Math.min(...others) - mark) : 0);
  }
  if (!meets(contest, scores[first] as SideScore, sides[first]?.length)) return to(0);
  if (tied === 1 || points.ties === "all") return to(points.worth);
  if (points.ties === "split") return to(exact(points.worth / tied));
  return ranks.map((_, side) => (points.ties === "defender" && side === 0 && first === 0 ? points.worth : 0));
}
