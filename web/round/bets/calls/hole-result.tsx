import type { ReactNode } from "react";
import { unitOf } from "../../../../golf/money/units.ts";
import { t } from "../../../../words/translate.ts";
import type { Facts } from "../../../data/sync/play.ts";
import { Moves } from "../moves.tsx";
import { WhyButton } from "../why-button.tsx";
import { hasMoved, type News } from "./hole-news.ts";
import { winnerMessage } from "./winner-message.ts";

const PUSHED = {
  carried: t("Hole pushed! Dots carry over to next hole."),
  void: t("Hole pushed! Nobody pays."),
};
const PUSHED_FOR_CASH = { ...PUSHED, carried: t("Hole pushed! The stake carries over to next hole.") };

export function HoleResult({ play, hole, news }: { play: Facts; hole: number; news: News }): ReactNode {
  const { state, moved, bet } = news;
  const pushed = bet.currency ? PUSHED_FOR_CASH : PUSHED;
  if (!hasMoved(news)) return state.pushed && <p className="text-sm font-semibold">{pushed[state.pushed]}</p>;
  return (
    <WhyButton play={play} bet={bet.id} hole={hole} className="text-sm">
      <span className="min-w-0 flex-1">
        {state.worth !== undefined && (
          <b className="block">{winnerMessage(play.round, moved, unitOf(bet))}</b>
        )}{" "}
        <Moves round={play.round} amounts={moved} unit={unitOf(bet)} />
      </span>
      <span className="font-semibold text-primary underline underline-offset-4">{t("Why")}</span>
    </WhyButton>
  );
}
