import type { ReactNode } from "react";
import { needsPars } from "../../../golf/bets/problems.ts";
import type { Round } from "../../../golf/round.ts";
import { t } from "../../../words/translate.ts";

/** Said beside Start Round, since the place to enter them can be a long way down the screen. */
export function MissingPars({ round }: { round: Round }): ReactNode {
  return (
    round.bets.some((bet) => needsPars(round, bet)) && (
      <p className="mb-1 font-semibold">{t("Pars are missing. Tap them in, or on each tee.")}</p>
    )
  );
}
