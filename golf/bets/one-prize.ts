/** One prize a player, across all the pots of a round that have that rule. */
import { memo, sum } from "../math.ts";
import { unitOf } from "../money/units.ts";
import { type Pot, prizesOf } from "../play/prizes.ts";
import type { Bet, Round, SeatId, Side } from "../round.ts";
import type { BetCard } from "./bet-card.ts";
import { gameOf, optionsOf } from "./bets.ts";

/** Asked once for each pot of a bet as it is paid: who is passed over in it. */
export type PassOver = (card: BetCard, order: Side[][], pot: Pot) => SeatId[];

export const NOBODY: PassOver = () => [];

interface Decided {
  bet: Bet;
  card: BetCard;
  order: Side[][];
  pot: Pot;
  barred: SeatId[];
}

export function hasOnePrize(bet: Bet): boolean {
  const game = gameOf(bet);
  return game !== undefined && optionsOf(game, bet).onePrize === true;
}

/**
 * Bars each side from every pot but the one in which it wins most, or the first of those. That moves others up, who
 * may then have two prizes themselves. A player's own prize does not cost their partner the pair's.
 */
function keepBest(pots: Decided[]): void {
  for (;;) {
    const won = pots
      .flatMap(({ card, order, pot, barred }) =>
        prizesOf(card, order, pot, barred).flatMap(({ tied, prizes }) =>
          tied.map(({ seats }) => ({
            seats,
            side: seats.toSorted().join(),
            barred,
            prize: sum(prizes) / tied.length,
          })),
        ),
      )
      .filter(({ prize }) => prize > 0)
      .sort((a, b) => b.prize - a.prize);
    const best = new Map(won.toReversed().map((win) => [win.side, win]));
    const seconds = won.filter((win) => best.get(win.side) !== win);
    if (seconds.length === 0) return;
    // The biggest winners choose first, since what they give up may better somebody else's choice.
    const most = Math.max(...seconds.map(({ side }) => best.get(side)?.prize ?? 0));
    for (const { seats, side, barred } of seconds) if (best.get(side)?.prize === most) barred.push(...seats);
  }
}

/** The bets that share one prize a player have this in common. */
const rivalryOf = (bet: Bet): string => `${bet.group ?? ""}/${unitOf(bet)}`;

/** Finds out by a first `play` of each such bet, in which nobody is passed over. That serves for all of a round's bets. */
export function passingOver(
  round: Round,
  play: (bet: Bet, passOver: PassOver) => unknown,
): (bet: Bet) => PassOver {
  function decide(bets: Bet[], rivalry: string): Decided[] {
    const pots: Decided[] = [];
    for (const bet of bets.filter((each) => rivalryOf(each) === rivalry && hasOnePrize(each))) {
      play(bet, (card, order, pot) => {
        pots.push({ bet, card, order, pot, barred: [...(pot.noReturns ?? [])] });
        return [];
      });
    }
    keepBest(pots);
    return pots;
  }
  const asAgreed = memo((rivalry: string) => decide(round.bets, rivalry));
  // A bet may be tried on other terms, or before it is added.
  const including = (bet: Bet): Bet[] =>
    round.bets.some(({ id }) => id === bet.id)
      ? round.bets.map((other) => (other.id === bet.id ? bet : other))
      : [...round.bets, bet];

  return (bet) => {
    if (!hasOnePrize(bet)) return NOBODY;
    const pots = round.bets.includes(bet) ? asAgreed(rivalryOf(bet)) : decide(including(bet), rivalryOf(bet));
    const own = pots.filter((pot) => pot.bet === bet);
    return () => own.shift()?.barred ?? [];
  };
}
