/** From the facts of a round to who owes whom. */

import { awaitedPars, parsForStrokes } from "./bets/bet-boxes.ts";
import { betCard } from "./bets/bet-card.ts";
import { gameOf, optionsOf } from "./bets/bets.ts";
import type { Amounts, Outcome } from "./bets/game.ts";
import { forgiveness } from "./bets/loss-limit.ts";
import { type PassOver, passingOver } from "./bets/one-prize.ts";
import { addUp, balanceOf, inWholeAmounts } from "./bets/pay.ts";
import { betProblem } from "./bets/problems.ts";
import { facts, msg, type Text } from "./message.ts";
import { byPair } from "./money/pairs.ts";
import { debtsOf, paidIn, throughHolder } from "./money/pots.ts";
import type { Purse } from "./money/purses.ts";
import { type Currency, type Unit, unitOf, unitsAmong } from "./money/units.ts";
import type { Bet, BetId, Round } from "./round.ts";
import { type Grid, readGrid } from "./scores/grid.ts";

export interface BetResult extends Omit<Outcome, "offers" | "merit"> {
  bet: BetId;
  game: string;
  name: Text;
  /** Why the bet pays nothing, when it cannot be played as it is set up. */
  problem: Text | null;
  /** Set when its amounts are money. What it earns is always dots. */
  currency?: Currency;
  balances: Amounts;
  earned: Amounts;
}

/** Plain data throughout: a finished round keeps the settlement that it was paid on. */
export interface Settlement {
  bets: BetResult[];
  /** False when a bet's rules are unknown to this version, so that no total can be trusted. */
  whole: boolean;
  /** One for each unit played for, money first. A round with no money in it has the dots' alone. */
  purses: Purse[];
  /** Dots towards each player's level. */
  earned: Amounts;
}

const NOT_PLAYED: Outcome = { awards: [], legs: [], standings: {} };

const barsIn = (round: Round, grid?: Grid): ((bet: Bet) => PassOver) =>
  passingOver(round, (bet, first) => playBet(round, bet, grid, first));

export function playBet(
  round: Round,
  bet: Bet,
  grid?: Grid,
  passOver: PassOver = barsIn(round, grid)(bet),
): Outcome & { problem: Text | null } {
  const game = gameOf(bet);
  if (!game) return { ...NOT_PLAYED, problem: msg("bet.needsUpdate") };
  const card = betCard(round, bet, grid, passOver);
  const problem = betProblem(round, bet, card) ?? null;
  if (problem) return { ...NOT_PLAYED, problem };
  const outcome = game.play(card, optionsOf(game, bet));
  const inWhole = inWholeAmounts();
  for (const award of outcome.awards) award.amounts = inWhole(award.amounts);
  const holes = awaitedPars(round, bet).filter(
    (hole) => card.holes.includes(hole) && card.seats.some(({ id }) => card.written(id, hole)),
  );
  for (const { id } of holes.length > 0 ? card.seats : [])
    outcome.standings[id] = facts(outcome.standings[id], msg("bet.needsPars", { holes, ended: round.ended }));
  const gaps = parsForStrokes(round, bet);
  for (const { id } of gaps.length > 0 ? card.seats : [])
    outcome.standings[id] = msg("bet.strokesNeedPars", { holes: gaps });
  for (const { id } of card.lacking) outcome.standings[id] = msg("bet.needsHandicap");
  return Object.assign(outcome, { problem });
}

/** A result is stored, so what only a live screen needs of the outcome is kept beside it. */
const beside = new WeakMap<BetResult, Pick<Outcome, "offers" | "merit">>();

/** For a result that has just been worked out. */
export const meritOf = (result: BetResult): Amounts => beside.get(result)?.merit ?? {};

/** A bet's offers. Given its result on this same round, it need not be played again. */
export const offersOf = (round: Round, bet: Bet, result?: BetResult): Outcome["offers"] =>
  ((result && beside.get(result)) ?? playBet(round, bet)).offers;

export function settleBet(round: Round, bet: Bet, grid?: Grid, passOver?: PassOver): BetResult {
  const { offers, merit, ...outcome } = playBet(round, bet, grid, passOver);
  const result = Object.assign(outcome, bet.currency ? { currency: bet.currency } : {}, {
    bet: bet.id,
    game: bet.game,
    name: gameOf(bet)?.name ?? bet.game,
    balances: balanceOf(outcome.awards, bet.seats),
    earned: addUp(
      outcome.awards.map((award) => award.earned),
      bet.seats,
    ),
  });
  beside.set(result, { offers, merit });
  return result;
}

/** For settling several of a round's bets: what they have in common is worked out once. */
export function settlerOf(round: Round, grid: Grid = readGrid(round)): (bet: Bet) => BetResult {
  const bars = barsIn(round, grid);
  return (bet) => settleBet(round, bet, grid, bars(bet));
}

function purseOf(round: Round, bets: BetResult[], unit: Unit): Purse {
  const owed = addUp(
    bets.filter((bet) => unitOf(bet) === unit).map((bet) => bet.balances),
    round.seats.map((seat) => seat.id),
  );
  const limit = forgiveness(round, owed, unit);
  const balances = addUp([owed, limit?.amounts ?? {}]);
  const pots = bets.flatMap((bet) => {
    // Nobody holds dots in their pocket, so they are netted like any other bet's.
    const holder = unit !== "dots" && unitOf(bet) === unit && round.potHolders?.[bet.bet];
    return holder ? throughHolder(bet.balances, holder) : [];
  });
  const purse = { unit, limit, balances, ...(pots.length > 0 && { pots }) };
  const debts = [
    ...debtsOf(
      purse,
      round.seats.map((seat) => seat.id),
    ),
    ...paidIn(round.buyIns ?? []).filter((debt) => debt.unit === unit),
  ];
  return { ...purse, transfers: byPair(debts).map(({ unit: _, ...transfer }) => transfer) };
}

export const settleRound = (round: Round): Settlement =>
  settlementOf(round, round.bets.map(settlerOf(round)));

/** What the results of a round's bets come to. */
export function settlementOf(round: Round, bets: BetResult[]): Settlement {
  const seats = round.seats.map((seat) => seat.id);
  const units = unitsAmong([...bets.map(unitOf), ...(round.buyIns ?? []).map(({ unit }) => unit)]);
  return {
    bets,
    whole: round.bets.every(gameOf),
    purses: (units.length > 0 ? units : ["dots" as const]).map((unit) => purseOf(round, bets, unit)),
    earned: addUp(
      bets.map((bet) => bet.earned),
      seats,
    ),
  };
}

/** What a group should look at before it pays: bets that cannot be played, and calls that are missing or in doubt. */
export const looseEnds = ({ bets }: Settlement): Text[] =>
  bets.flatMap(
    ({ problem, flags = [] }) =>
      problem ?? flags.flatMap(({ message, cancelled }) => (cancelled ? [] : message)),
  );
