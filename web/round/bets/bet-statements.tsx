import type { ReactNode } from "react";
import { t } from "../../../words/translate.ts";
import type { Play } from "../../data/sync/play.ts";
import { betName, betStatement, stateLossLimits } from "./names.ts";

/** Each bet in one sentence, and the loss limit. */
export function BetStatements({ play: { round } }: { play: Pick<Play, "round"> }): ReactNode {
  return (
    <ul className="flex flex-col gap-1.5 text-sm">
      {round.bets.map((bet) => (
        <li key={bet.id}>
          <b>{betName(round, bet)}:</b> {betStatement(round, bet)}
        </li>
      ))}
      {round.bets.length === 0 && <li>{t("No bets: just the scorecard.")}</li>}
      {stateLossLimits(round) && (
        <li>
          <b>{t("Loss limit:")}</b> {t`nobody loses more than ${stateLossLimits(round)}.`}
        </li>
      )}
    </ul>
  );
}
