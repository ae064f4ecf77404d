/** Settling an event for which somebody has only a total. A game that is decided hole by hole can't be. */

import { betCard } from "../bets/bet-card.ts";
import { gameOf, optionsOf } from "../bets/bets.ts";
import type { BetFigures } from "../bets/main-game.ts";
import { type PassOver, passingOver } from "../bets/one-prize.ts";
import { addUp, inWholeAmounts } from "../bets/pay.ts";
import { divideRounded, sum } from "../math.ts";
import { flightsOf, inFlight } from "../play/flights.ts";
import type { Paying } from "../play/paying.ts";
import { payOut } from "../play/payouts.ts";
import { seatsIn } from "../play/sides.ts";
import type { Bet, Round, SeatId } from "../round.ts";
import { settleBet } from "../settle.ts";
import type { Total } from "./results.ts";
import { settleTeamsOnTotals } from "./team-totals.ts";

const ON_STROKES = ["stroke-play", "net-pot", "gross-pot"];
const ON_POINTS = ["stableford", "modified-stableford", "stableford-pot", "quota"];

/** The total that is enough for a bet between single players, if one is. */
export function totalNeededBy({ game, holes }: Pick<Bet, "game" | "holes">): "gross" | "points" | undefined {
  if (holes) return undefined;
  return ON_STROKES.includes(game) ? "gross" : ON_POINTS.includes(game) ? "points" : undefined;
}

/** A tie is split, since there are no holes to count back on. Where it can't be settled, the seats that lack a score for it. */
export function settleOnTotals(
  round: Round,
  bet: Bet,
  totals: Record<SeatId, Total>,
  passOver: PassOver = passingOver(round, (other, first) => settleOnTotals(round, other, totals, first))(bet),
): BetFigures | { lacking: SeatId[] } {
  const game = gameOf(bet);
  const withoutCard = bet.seats.filter((seat) => seat in totals);
  if (!game || withoutCard.length === 0) return settleBet(round, bet, undefined, passOver);
  if (bet.sides) return settleTeamsOnTotals(round, bet, totals, passOver);
  const needed = totalNeededBy(bet);
  const lacking = withoutCard.filter((seat) => !needed || totals[seat]?.[needed] === null);
  if (!needed || lacking.length > 0) return { lacking };

  // Once a round has ended, somebody with no hole scores is a no-show, and gets no strokes.
  const inPlay = { ...round, ended: false };
  const card = betCard(inPlay, bet, undefined, passOver);
  const rules = optionsOf(game, bet) as unknown as Paying & { base?: number };
  const onCards = settleBet(inPlay, bet).points ?? {};
  function figureOf(seat: SeatId): number {
    const total = totals[seat]?.[needed ?? "gross"];
    if (typeof total !== "number") return onCards[seat] ?? 0;
    const strokes = sum(card.holes.map((hole) => card.strokes(seat, hole)));
    const brought = card.before?.totals[seat] ?? 0;
    if (needed === "gross") return brought + total - strokes;
    const quota = rules.base === undefined ? 0 : divideRounded(rules.base * card.holes.length, 18) - strokes;
    return brought + total - quota;
  }
  const points = Object.fromEntries(bet.seats.map((seat) => [seat, figureOf(seat)]));
  const merit = ({ seats: [seat = ""] }: { seats: SeatId[] }): number =>
    (needed === "gross" ? -1 : 1) * (points[seat] ?? 0);
  const flights = flightsOf(card, bet.options).map(({ card: flight }, at, all) => {
    const finished = flight.sides.filter(
      ({ seats: [seat = ""] }) => seat in totals || card.holes.every((hole) => card.gross(seat, hole)),
    );
    const levels = [...new Set(finished.map(merit))].sort((a, b) => b - a);
    const places = levels.map((level) => finished.filter((side) => merit(side) === level));
    const dropouts = flight.sides.filter((side) => !finished.includes(side));
    // A card that is not returned is behind every full one.
    const scoreOf = (side: { seats: SeatId[] }): number =>
      finished.some((other) => other === side) ? merit(side) : (levels.at(-1) ?? 0) - 1;
    const paying = { ...inFlight(rules, all.length, at), stake: bet.stake, noReturns: seatsIn(dropouts) };
    const { amounts } = payOut(flight, dropouts.length > 0 ? [...places, dropouts] : places, scoreOf, paying);
    return { amounts: inWholeAmounts()(amounts), winners: places[0]?.flatMap(({ seats }) => seats) ?? [] };
  });
  return {
    ...{
      bet: bet.id,
      game: bet.game,
      points,
      balances: addUp(
        flights.map(({ amounts }) => amounts),
        bet.seats,
      ),
    },
    ...(bet.currency && { currency: bet.currency }),
    legs: flights.map(({ winners }) => ({ winners })),
  };
}
