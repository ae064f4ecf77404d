import type { ReactNode } from "react";
import type { Bet } from "../../../golf/round.ts";
import { cellsOf } from "../../../protocol/round/cells.ts";
import { groupName } from "../../../protocol/round/outing.ts";
import { t } from "../../../words/translate.ts";
import type { Play } from "../../data/sync/play.ts";
import { Card } from "../../kit/card.tsx";
import { Fold } from "../../kit/fold.tsx";
import { betStatement, gameName } from "../bets/names.ts";

const OPEN_UP_TO = 4;

/** The bets that only one group has, such as a trip's cup matches. */
export function ownBets({ cells, field }: Play): Bet[] {
  const dealt = cellsOf(cells, "dealt");
  return field.bets.filter(({ id, group }) => group && !dealt.some(([original]) => id === original + group));
}

export function OwnBets({ play }: { play: Play }): ReactNode {
  const bets = ownBets(play);
  if (bets.length === 0) return null;
  return (
    <Card className="py-1">
      <Fold title={t`The groups' own bets (${bets.length})`} startOpen={bets.length <= OPEN_UP_TO}>
        {bets.map((bet) => (
          <p key={bet.id} className="text-sm">
            <b className="block">
              {groupName(bet.group ?? "")}: {gameName(bet)}
            </b>{" "}
            {betStatement(play.field, bet)}
          </p>
        ))}
      </Fold>
    </Card>
  );
}
