/** Games in which only some holes count, or only the balls that a team chooses. */
import type { BetCard } from "../bets/bet-card.ts";
import type { Offer } from "../bets/game.ts";
import { divideRounded, memo, sum } from "../math.ts";
import { msg, player } from "../message.ts";
import type { SideScore } from "../play/best-ball.ts";
import { drawn } from "../play/blind-draw.ts";
import { naming } from "../play/calls.ts";
import { isOn, isOver, teamOf } from "../play/sides.ts";
import type { SeatId, Side } from "../round.ts";
import { addedUp, ballScore, bestFirst } from "./measure.ts";
import type { Part } from "./recipe.ts";

type Count = NonNullable<Part["count"]>;

/** A number of holes in 18, over the holes that the bet has. */
const scaled = (holes: number, card: BetCard): number => divideRounded(holes * card.holes.length, 18);

/** Every hole counts until the draw. */
export const blindHoles = (card: BetCard, holes: number): number[] =>
  isOver(card)
    ? drawn(card.holes, card.seed + card.seats[0]?.id).slice(0, Math.max(1, scaled(holes, card)))
    : card.holes;

/** Those that a side has erased, as far as it may. */
function erased(card: BetCard, side: Side, kept: number): number[] {
  const calls = card.calls("erase", naming).filter(({ value }) => teamOf(side).includes(value.by));
  return card.holes
    .slice(0, -1)
    .filter((hole) => calls.some((call) => call.hole === hole))
    .slice(0, scaled(18 - kept, card));
}

/**
 * The holes that count for a side, so far. `cost` is how bad each was, and undefined for one that is not played.
 * A criss-cross goes by the score itself, and a side's best holes by their score against par.
 */
export function holesCounted(
  card: BetCard,
  side: Side,
  count: Count,
  cost: (hole: number, againstPar: boolean) => number | undefined,
): number[] {
  if (count.only === "blind") return blindHoles(card, count.holes);
  if (count.only === "unerased") {
    const gone = erased(card, side, count.holes);
    return card.holes.filter((hole) => !gone.includes(hole));
  }
  const costOf = (hole: number) => cost(hole, count.only === "best") ?? Number.MAX_SAFE_INTEGER;
  const best = card.holes.toSorted((a, b) => costOf(a) - costOf(b) || b - a);
  if (count.only === "crissCross")
    return best.filter((hole, at) => !best.slice(0, at).some((other) => other % 9 === hole % 9));
  return best.slice(0, Math.max(1, scaled(count.holes, card)));
}

export function eraseOffers(card: BetCard, kept: number, hole: number): Offer[] {
  if (!card.holes.slice(0, -1).includes(hole)) return [];
  const calls = card.calls("erase", naming).filter((call) => call.hole === hole);
  return card.sides.flatMap((side) => {
    const left = scaled(18 - kept, card) - erased(card, side, kept).length;
    const made = calls.find(({ value }) => side.seats.includes(value.by));
    if (!made && (left === 0 || !isOn(card, side, hole))) return [];
    const by = made?.value.by ?? side.seats[0] ?? "";
    const prompt = msg("recipe.erase", { side: side.name, left });
    const choices = [{ label: msg("recipe.eraseIt"), value: { by } }];
    return { hole, kind: "erase", key: made?.key ?? by, prompt, by: side.seats, choices };
  });
}

interface Choice {
  /** Undefined until the team's scores are in. */
  score: SideScore | undefined;
  /** The balls that it still had to count on the tee. */
  left: number;
  /** It has no balls to spare. */
  forced: boolean;
}

/** By side and hole. A team counts the balls that it names, and then its best, when it must to make up its number. */
export function choicesIn(card: BetCard, each: number, of: "net" | "gross"): (side: Side) => Choice[] {
  const calls = card.calls("count", naming);
  const isNamed = (seat: SeatId, hole: number) =>
    calls.some((call) => call.hole === hole && call.value.by === seat);
  const size = Math.max(...card.sides.map((side) => teamOf(side).length));
  return memo((side: Side) => {
    const there = card.holes.map((hole) => teamOf(side).filter((seat) => card.plays(seat, hole)));
    const choices: Choice[] = [];
    let left = Math.max(1, scaled(each, card)) * size;
    for (const [at, hole] of card.holes.entries()) {
      const team = there[at] ?? [];
      const later = sum(there.slice(at + 1).map(({ length }) => length));
      const ballsOf = (named: boolean) =>
        team
          .flatMap((seat) => (isNamed(seat, hole) === named && ballScore(card, seat, hole, of)) || [])
          .sort(bestFirst);
      const [named, others] = [ballsOf(true), ballsOf(false)];
      const taken = Math.min(left, Math.max(named.length, left - later), team.length);
      const { strokes, par, ...rest } = addedUp([...named, ...others].slice(0, taken));
      // It is added up as one ball, against par.
      const score = card.par(hole) + strokes - par;
      const isIn = team.length > 0 && named.length + others.length === team.length;
      choices[hole] = {
        score: isIn ? { ...rest, strokes: score, rank: score, par: card.par(hole) } : undefined,
        left,
        forced: left >= later + team.length,
      };
      left -= taken;
    }
    return choices;
  });
}

export function countOffers(card: BetCard, choicesOf: (side: Side) => Choice[], hole: number): Offer[] {
  const made = card.calls("count", naming).filter((call) => call.hole === hole);
  return card.sides.flatMap((side) => {
    const { left = 0, forced = false } = choicesOf(side)[hole] ?? {};
    const prompt = msg("recipe.countBalls", { side: side.name, left });
    return side.seats
      .filter((by) => made.some(({ key }) => key === by) || (left > 0 && !forced && card.plays(by, hole)))
      .map((by) => {
        const choices = [{ label: player(by), value: { by }, seat: by }];
        return { hole, kind: "count", key: by, prompt, by: side.seats, choices };
      });
  });
}
