import type { ReactNode } from "react";
import { gameOf } from "../../../../golf/bets/bets.ts";
import { unitOf } from "../../../../golf/money/units.ts";
import type { Bet } from "../../../../golf/round.ts";
import type { BetResult } from "../../../../golf/settle.ts";
import { t } from "../../../../words/translate.ts";
import type { Play } from "../../../data/sync/play.ts";
import { Amount } from "../../../kit/amount.tsx";
import { Badge } from "../../../kit/badge.tsx";
import { Card } from "../../../kit/card.tsx";
import { Fold } from "../../../kit/fold.tsx";
import { rich } from "../../../kit/rich.ts";
import { playsAlone } from "../../players/alone.ts";
import { betStatement, resultName } from "../names.ts";
import { BetDetail } from "./bet-detail.tsx";

const OPEN_AT_ONCE = 3;

interface Props {
  play: Play;
  /** Every card starts folded, under a total that one bet need not repeat. */
  folded?: boolean;
  /** What goes at the foot of each card. */
  children(bet: Bet, result: BetResult): ReactNode;
}

/** A card for each bet, mine first. Past a few, they start folded to a line each. */
export function BetCards({ play, folded, children }: Props): ReactNode {
  const { round, seat } = play;
  const isMine = (result: BetResult): boolean => seat in result.balances;
  const results = play.settlement().bets.toSorted((a, b) => Number(isMine(b)) - Number(isMine(a)));
  return results.map((result, place) => {
    const bet = round.bets.find(({ id }) => id === result.bet);
    if (!bet) return null;
    const name = resultName(round, result);
    const title = (
      <span className="flex min-w-0 flex-1 flex-wrap items-center gap-x-2">
        <h2 className="min-w-0 flex-[1_1_min-content] font-display text-lg leading-tight font-semibold">
          {name}
        </h2>{" "}
        {(result.problem || result.flags?.some(({ cancelled }) => !cancelled)) && (
          <Badge variant="flag">{t("Check")}</Badge>
        )}{" "}
        {isMine(result) &&
          !(folded && results.length === 1) &&
          !result.problem &&
          !playsAlone(play) &&
          (bet.stake > 0 || result.balances[seat] !== 0) && (
            <span className="shrink-0 text-sm font-normal text-muted-foreground">
              {rich`You ${<Amount value={result.balances[seat] ?? 0} unit={unitOf(result)} className="text-base" />}`}
            </span>
          )}
      </span>
    );
    return (
      <Card key={bet.id} aria-label={name} className="py-0.5">
        <Fold title={title} startOpen={!folded && (place === 0 || results.length <= OPEN_AT_ONCE)}>
          <Statement play={play} bet={bet} />
          <BetDetail play={play} bet={bet} result={result} />
          {children(bet, result)}
        </Fold>
      </Card>
    );
  });
}

/** A part of its own, so that it is worked out only for a card that is open. */
function Statement({ play, bet }: { play: Play; bet: Bet }): ReactNode {
  return (
    gameOf(bet) && <p className="-mt-1 text-sm text-muted-foreground">{betStatement(play.round, bet)}</p>
  );
}
