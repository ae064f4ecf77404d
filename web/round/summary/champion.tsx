import { Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { count, inWords, list, someOf, toPar } from "#language/grammar.ts";
import {
  championsOf,
  finishingOrder,
  isUnstaked,
  ranksByBalance,
  unstakedWinners,
} from "../../../golf/bets/champions.ts";
import { mainBetOf, placesIn } from "../../../golf/bets/main-game.ts";
import { ALL_HOLES } from "../../../golf/course/holes.ts";
import { nassau } from "../../../golf/games/nassau.ts";
import { isMoney } from "../../../golf/money/purses.ts";
import { tally } from "../../../golf/scores/gross.ts";
import { signed } from "../../../words/format.ts";
import { say } from "../../../words/say.ts";
import { t } from "../../../words/translate.ts";
import type { Play } from "../../data/sync/play.ts";

interface Headline {
  kicker: string;
  names: string;
  figure: string;
}

/** An outing's champion is the winner of its main game, and it has none until the last card is in. */
function outingHeadline({ status, round, settlement }: Play): Headline | undefined {
  if (status !== "completed")
    return {
      kicker: t("Your group"),
      names: t("The field is still out"),
      figure: t("The result comes with the last card"),
    };
  const bet = mainBetOf(round);
  const result = settlement().bets.find((each) => each.bet === bet?.id);
  const places = bet && result ? placesIn(bet, result) : {};
  const winners = round.seats.filter(({ id }) => places[id] === 1).map(({ name }) => name);
  if (!result || winners.length === 0) return undefined;
  return {
    kicker: winners.length > 1 ? t("Champions") : t("Champion"),
    names: someOf(winners),
    figure: say(result.name),
  };
}

export function headlineOf(play: Play): Headline {
  const ofOuting = play.cells.outing && outingHeadline(play);
  if (ofOuting) return ofOuting;
  const champions = championsOf(play.round, play.settlement());
  const [first] = champions;
  const [alone, second] = play.round.seats;
  if (alone && !second) {
    const { gross, played, toPar: over } = tally(play.round, alone, ALL_HOLES);
    return { kicker: count(played, "hole"), names: alone.name, figure: `${gross} (${toPar(over)})` };
  }
  if (play.round.bets.length === 0) {
    const lowest = finishingOrder(play.round, play.settlement()).filter(({ place }) => place === 1);
    const card = lowest[0] && tally(play.round, lowest[0].seat, ALL_HOLES);
    const names = someOf(lowest.map(({ seat }) => seat.name));
    if (card?.played)
      return { kicker: t("Low gross"), names, figure: `${card.gross} (${toPar(card.toPar)})` };
  }
  if (isUnstaked(play.round, play.settlement())) {
    const winners = unstakedWinners(play.round).map(({ name }) => name);
    const kicker = winners.length > 1 ? t("Winners") : t("Winner");
    if (winners.length > 0) return { kicker, names: someOf(winners), figure: t("Played for no stake") };
  }
  if (!first) return { kicker: t("No champion"), names: t("All square"), figure: t("Nobody is ahead") };
  // The most skins can be worth less than a late arrival's one, and then the balance is nothing to boast of.
  const furthestUp = finishingOrder(play.round, play.settlement()).every(
    ({ balance }) => balance <= first.balance,
  );
  const byBalance = ranksByBalance(play.round) || (play.round.bets[0]?.game !== nassau.id && furthestUp);
  const unit = first.sums.find(({ amount }) => amount !== 0)?.unit ?? "dots";
  // Where there is money, dots have to be named.
  const up = play.settlement().purses.some(isMoney)
    ? `+${inWords(first.balance, unit)}`
    : signed(first.balance);
  const dots = count(first.earned, "dot");
  const figure = byBalance ? t`${up} on the day` : furthestUp ? dots : t`${dots} earned`;
  return {
    kicker: champions.length > 1 ? t("Champions") : t("Champion"),
    names: list(champions.map(({ seat }) => seat.name)),
    figure: champions.length > 1 ? t`${figure} each` : figure,
  };
}

/** `children` are the parts that the title was won in. */
export function Champion({ play, children }: { play: Play; children: ReactNode }): ReactNode {
  const { kicker, names, figure } = headlineOf(play);
  return (
    <div className="rounded-2xl border bg-card shadow-xs">
      <section aria-label={t("Champion")} className="flex flex-wrap items-center gap-3 px-4 py-3">
        <span className="flex size-13 shrink-0 items-center justify-center rounded-full bg-flag text-ink">
          <Trophy aria-hidden className="size-7" />
        </span>
        <div className="min-w-0 flex-[1_1_9rem]">
          <h2 className="text-xs font-bold tracking-widest text-primary uppercase">{kicker}</h2>
          <p className="font-display text-xl leading-tight font-semibold">{names}</p>
          <p className="text-sm">{figure}</p>
        </div>
      </section>
      {children}
    </div>
  );
}
