import { inWords, someOf } from "#language/grammar.ts";
import type { Amounts } from "../../../../golf/bets/game.ts";
import type { Unit } from "../../../../golf/money/units.ts";
import type { Round } from "../../../../golf/round.ts";
import { t } from "../../../../words/translate.ts";
import { nameIn } from "../names.ts";

const common = (amounts: number[]): number | undefined =>
  new Set(amounts).size === 1 ? amounts[0] : undefined;

/**
 * "Al wins 2 dots!": what each loser pays a lone winner, or else what each winner gains. Winners of different
 * amounts have no one figure, so no message.
 */
export function winnerMessage(round: Round, moved: Amounts, unit: Unit): string | undefined {
  const winners = Object.keys(moved).filter((seat) => (moved[seat] ?? 0) > 0);
  const gain = common(Object.values(moved).filter((amount) => amount > 0));
  const loss = common(Object.values(moved).filter((amount) => amount < 0));
  if (gain === undefined) return undefined;
  const names = someOf(winners.map((seat) => nameIn(round, seat)));
  return winners.length > 1
    ? t`${names} win ${inWords(gain, unit)}!`
    : t`${names} wins ${inWords(Math.abs(loss ?? gain), unit)}!`;
}
