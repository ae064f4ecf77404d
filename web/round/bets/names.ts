import { either, inWords } from "#language/grammar.ts";
import { gameOf } from "../../../golf/bets/bets.ts";
import { lossLimitsOf } from "../../../golf/bets/loss-limit.ts";
import { stateBet } from "../../../golf/bets/statement.ts";
import type { Text } from "../../../golf/message.ts";
import type { Bet, BetId, Round, SeatId } from "../../../golf/round.ts";
import { say } from "../../../words/say.ts";
import { t } from "../../../words/translate.ts";

export const nameIn = (round: Round, seat: SeatId): string =>
  round.seats.find(({ id }) => id === seat)?.name ?? t("Somebody");

export const gameName = (bet: Parameters<typeof gameOf>[0]): string => say(gameOf(bet)?.name ?? bet.game);

export const betStatement = (round: Round, bet: Bet): string => say(stateBet(round, bet), round.seats);

/** "$20 or 30 dots", when the round has any limit. */
export const stateLossLimits = (round: Round): string =>
  either(lossLimitsOf(round).map(({ amount, unit }) => inWords(amount, unit)));

/** A bet's game, with what tells it from the round's other bets of that game: its players, or a number. */
export function betName(round: Round, bet: Bet): string {
  const game = gameName(bet);
  const twins = round.bets.filter((other) => other.game === bet.game && other.id !== bet.id);
  if (twins.length === 0) return game;
  const samePlayers = ({ seats }: Bet): boolean =>
    seats.length === bet.seats.length && seats.every((seat) => bet.seats.includes(seat));
  if (bet.seats.length === 2 && !twins.some(samePlayers)) {
    const [one, other] = bet.seats.map((seat) => nameIn(round, seat));
    return t`${game}, ${one} v ${other}`;
  }
  const place = round.bets.filter((other) => other.game === bet.game).findIndex(({ id }) => id === bet.id);
  return place > 0 ? `${game} ${place + 1}` : game;
}

/** The name for a result or an award, which may be the loss limit's or belong to a bet that is now off. */
export function resultName(round: Round, result: { bet: BetId | null; name: Text }): string {
  const bet = round.bets.find(({ id }) => id === result.bet);
  return bet && gameOf(bet) ? betName(round, bet) : say(result.name);
}
