import type { ReactNode } from "react";
import { count, toPar } from "#language/grammar.ts";
import type { Scorecard } from "../../golf/stats/card.ts";
import { totalsOf } from "../../golf/stats/round.ts";
import { t } from "../../words/translate.ts";
import { formatDate, lengthOf, titleOf } from "./words.ts";

/** A round in a list: its score, where and when, and any more lines that the list has for it. */
export function RoundLine({ card, children }: { card: Scorecard; children?: ReactNode }): ReactNode {
  const totals = totalsOf(card);
  const details = [
    formatDate(card.date),
    lengthOf(card),
    totals.pickUps > 0 && count(totals.pickUps, "pick-up"),
    card.sharedBall && t("team ball"),
  ];
  return (
    <>
      <span className="flex min-h-14 w-[3.25rem] shrink-0 flex-col items-center justify-center rounded-xl bg-accent text-accent-foreground">
        <span className="font-display text-xl leading-tight font-semibold">{totals.gross || "–"}</span>
        {totals.toPar !== null && <span className="text-xs font-semibold">{toPar(totals.toPar)}</span>}
      </span>
      <span className="flex min-w-0 flex-[1_1_6rem] flex-col text-sm text-muted-foreground">
        <span className="line-clamp-2 text-base leading-tight font-semibold text-foreground">
          {titleOf(card)}
        </span>
        <span>{details.filter(Boolean).join(" · ")}</span>
        {children}
      </span>
    </>
  );
}
