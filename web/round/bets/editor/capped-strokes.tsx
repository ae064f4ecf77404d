import type { ReactNode } from "react";
import { count, list } from "#language/grammar.ts";
import { cappedStrokes } from "../../../../golf/bets/statement.ts";
import type { Bet, Round } from "../../../../golf/round.ts";
import { t } from "../../../../words/translate.ts";
import { Button } from "../../../kit/button.tsx";
import { Note } from "../../../kit/note.tsx";

/** Says whom the rule of one stroke a hole costs strokes, and offers to lift it. */
export function CappedStrokes({ round, bet, onLift }: { round: Round; bet: Bet; onLift(): void }): ReactNode {
  const costs = cappedStrokes(round, bet).map(({ name, lost }) => t`${name} ${count(lost, "stroke")}`);
  if (costs.length === 0) return null;
  return (
    <Note>
      <p>{t`At most one stroke a hole costs ${list(costs)}.`}</p>
      <Button variant="outline" size="small" onClick={onLift}>
        {t("Give every stroke")}
      </Button>
    </Note>
  );
}
