/** What a side has on a hole: the balls that count for it, and what they come to. */
import type { BetCard } from "../bets/bet-card.ts";
import { divideRounded, lowest, range } from "../math.ts";
import { isUnreturned, NO_BALL, type SideScore } from "../play/best-ball.ts";
import { teamOf } from "../play/sides.ts";
import type { SeatId, Side } from "../round.ts";
import { puttsIn } from "./feats.ts";
import { formatOn, isOneBall } from "./formats.ts";
import type { Balls, Contest, Recipe, Scored } from "./recipe.ts";

/** Undefined until all of the side's scores are in, or if it is short of players. */
export type Measure = (side: Side, hole: number) => SideScore[] | undefined;

export const isPlayedOn = ({ pars, holes }: Contest, card: BetCard, hole: number): boolean =>
  (!pars?.length || pars.includes(card.par(hole))) && (!holes?.length || holes.includes(hole));

export function ballScore(
  card: BetCard,
  seat: SeatId,
  hole: number,
  of: "net" | "gross",
): SideScore | undefined {
  const strokes = card[of](seat, hole);
  if (strokes === undefined) return undefined;
  const pickedUp = card.pickedUp(seat, hole);
  return {
    strokes,
    rank: pickedUp ? NO_BALL : strokes,
    par: of === "net" ? card.netPar(seat, hole) : card.ownPar(seat, hole),
    unreturned: pickedUp && isUnreturned(card, seat, hole),
    seats: [seat],
  };
}

/** Pick-ups come last, and of those, the ones with no agreed number. */
export const bestFirst = (a: SideScore, b: SideScore): number =>
  a.rank - b.rank || Number(a.unreturned) - Number(b.unreturned) || a.strokes - b.strokes;

const better = (a: SideScore, b: SideScore): SideScore => (bestFirst(a, b) <= 0 ? a : b);

/** A pick-up is the worse ball, though the other may be the higher number. */
function worse(a: SideScore, b: SideScore): SideScore {
  const [ball, other] = better(a, b) === a ? [b, a] : [a, b];
  return other.strokes > ball.strokes ? { ...ball, strokes: other.strokes } : ball;
}

export function addedUp(balls: SideScore[]): SideScore {
  if (balls.length === 1 && balls[0]) return balls[0];
  const all: SideScore = { strokes: 0, rank: 0, par: 0, unreturned: false, seats: [] };
  for (const ball of balls) {
    all.strokes += ball.strokes;
    all.rank += ball.rank;
    all.par += ball.par;
    all.unreturned ||= ball.unreturned;
    all.seats.push(...ball.seats);
  }
  return all;
}

export const largestTeam = ({ sides }: BetCard): number =>
  Math.max(1, ...sides.map((side) => teamOf(side).length));

const BEST: Balls = { take: "best", counts: [1] };

/** How many of a team's balls a hole takes. That is never more than the largest team has. */
export function ballsNeeded({ balls = BEST }: Scored, par: number, hole: number, size: number): number {
  switch (balls.take) {
    case "best":
      return Math.min(size, balls.counts[(hole - 1) % balls.counts.length] ?? 1);
    case "byPar":
      return Math.min(size, balls.counts[Math.min(par, 5) - 3] ?? 1);
    case "mixed":
      return Math.min(size, balls.samePlayer ? Math.max(balls.gross, balls.net) : balls.gross + balls.net);
    case "ranger":
      return Math.min(size, 2);
    case "average":
      return 1;
    default:
      return size;
  }
}

/** Where every ball counts against its own quota, a short team needs no more than it has. */
export const isOwnQuota = ({ parts }: Recipe, contest: Scored, needed: number, size: number): boolean =>
  needed === size && parts.some(({ quota, contests }) => quota && contests.includes(contest));

/** Every way to pick so many of these. */
const choices = <Item>(items: Item[], picks: number): Item[][] =>
  picks === 0
    ? [[]]
    : items.flatMap((item, at) => choices(items.slice(at + 1), picks - 1).map((rest) => [item, ...rest]));

/** The lowest sum of some gross balls and some net ones. A team has few enough to try every pick. */
function mixed(gross: SideScore[], net: SideScore[], rule: Extract<Balls, { take: "mixed" }>): SideScore[] {
  const bestOf = (balls: SideScore[], n: number) => balls.toSorted(bestFirst).slice(0, n);
  if (rule.samePlayer || gross.length === 1) return [...bestOf(gross, rule.gross), ...bestOf(net, rule.net)];
  // Only the best few gross balls can be in the best pick, which bounds the search however large the team.
  const likely = range(0, gross.length - 1)
    .sort((a, b) => bestFirst(gross[a] as SideScore, gross[b] as SideScore))
    .slice(0, rule.gross + rule.net);
  const picks = choices(likely, Math.min(rule.gross, gross.length - 1)).map((players) => [
    ...gross.filter((_, player) => players.includes(player)),
    ...bestOf(
      net.filter((_, player) => !players.includes(player)),
      rule.net,
    ),
  ]);
  return lowest(picks, (balls) => addedUp(balls).rank + Number(addedUp(balls).unreturned) / 2).sort((a, b) =>
    bestFirst(addedUp(a), addedUp(b)),
  )[0] as SideScore[];
}

function average(balls: SideScore[]): SideScore {
  const { strokes, rank, par, ...rest } = addedUp(balls);
  const mean = divideRounded(strokes, balls.length);
  return {
    ...rest,
    strokes: mean,
    rank: rank > NO_BALL / 2 ? NO_BALL : mean,
    par: divideRounded(par, balls.length),
  };
}

export function measureOf(recipe: Recipe, contest: Scored, card: BetCard): Measure {
  const { of, allParBonus } = contest;
  const size = largestTeam(card);
  const putts = of === "putts" ? puttsIn(card) : undefined;
  const ballFor = (seat: SeatId, hole: number) =>
    putts ? putts(seat, hole) : ballScore(card, seat, hole, of === "gross" ? "gross" : "net");

  function counted(team: SeatId[], balls: SideScore[], hole: number): SideScore[] | undefined {
    const rule = contest.balls ?? BEST;
    const needed = ballsNeeded(contest, card.par(hole), hole, size);
    if (balls.length < needed && !isOwnQuota(recipe, contest, needed, size)) return undefined;
    switch (rule.take) {
      case "worst":
        return [balls.reduce(worse)];
      case "average":
        return [average(balls)];
      case "ranger": {
        const ranger = balls.splice((hole - 1) % balls.length, 1);
        return [...ranger, ...balls.sort(bestFirst).slice(0, 1)];
      }
      case "mixed": {
        const all = (by: "net" | "gross") => team.flatMap((seat) => ballScore(card, seat, hole, by) ?? []);
        return mixed(all("gross"), all("net"), rule);
      }
      default:
        if (needed >= balls.length) return balls;
        return needed === 1 ? [balls.reduce(better)] : balls.sort(bestFirst).slice(0, needed);
    }
  }

  return (side, hole) => {
    if (size === 1 && contest.balls?.take !== "mixed") {
      const ball = ballFor(teamOf(side)[0] ?? "", hole);
      return ball && [ball];
    }
    const team = teamOf(side).filter((seat) => card.plays(seat, hole));
    const balls: SideScore[] = [];
    for (const seat of team) {
      const ball = ballFor(seat, hole);
      if (!ball) return undefined;
      balls.push(ball);
    }
    if (balls.length === 0) return undefined;
    if (recipe.formats && isOneBall(formatOn(recipe, hole))) return balls.slice(0, 1);
    const earnsBonus = allParBonus && balls.length > 1 && balls.every(({ rank, par }) => rank <= par);
    const found = counted(team, balls, hole);
    const first = found?.[0];
    return earnsBonus && first
      ? found?.with(0, { ...first, strokes: first.strokes - 1, rank: first.rank - 1 })
      : found;
  };
}
