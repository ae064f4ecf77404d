import { type BetCard, betCard } from "../../../golf/bets/bet-card.ts";
import { isNet } from "../../../golf/bets/bets.ts";
import { asSeenFrom } from "../../../golf/field/bets.ts";
import { type Bet, PICKED_UP, type Score, type SeatId } from "../../../golf/round.ts";
import { scoreOf } from "../../../golf/scores/progress.ts";
import type { Action } from "../../../protocol/round/apply.ts";
import { signed } from "../../../words/format.ts";
import { t } from "../../../words/translate.ts";
import type { Facts } from "../../data/sync/play.ts";

/** Partners who play one ball all get its score. */
export const enterScore = (play: Facts, seats: SeatId[], hole: number, value: Score | null): boolean =>
  play.send(
    ...seats.map(
      (seat): Action => ({
        type: "score.set",
        seat,
        hole,
        value,
        was: scoreOf(play.round, seat, hole) ?? null,
      }),
    ),
  );

const NAMES: Record<number, string> = {
  "-3": t("Albatross"),
  "-2": t("Eagle"),
  "-1": t("Birdie"),
  0: t("Par"),
  1: t("Bogey"),
  2: t("Double"),
  3: t("Triple"),
};

export const scoreName = (score: Score, par: number): string =>
  score === PICKED_UP ? t("Picked up") : score === 1 ? t("Ace") : (NAMES[score - par] ?? signed(score - par));

/** The bets that give strokes to somebody in my group. The card's dots are for one of them at a time. */
export const netBets = ({ round, cells, group }: Facts): Bet[] =>
  [...round.bets, ...(round.fieldBets ?? [])].filter(
    (bet) => isNet(bet) && bet.seats.some((seat) => cells[`seat/${seat}`]?.group === group),
  );

export function strokeCard(play: Facts, bet: Bet | undefined = netBets(play)[0]): BetCard | undefined {
  const { round, field, group } = play;
  return (
    bet &&
    (round.fieldBets?.includes(bet) ? betCard(field, asSeenFrom(field, bet, group)) : betCard(round, bet))
  );
}
