import type { ReactNode } from "react";
import { t } from "../../../words/translate.ts";
import type { Play } from "../../data/sync/play.ts";
import { Button } from "../../kit/button.tsx";
import { BetStatements } from "../bets/bet-statements.tsx";
import { betName } from "../bets/names.ts";
import { Agreement } from "./agreement.tsx";
import { MissingPars } from "./missing-pars.tsx";

/** What everybody is agreeing to, and the button that commits them. Tapped too `early`, it says why not. */
export function StartRound({ play, early }: { play: Play; early?: boolean }): ReactNode {
  return (
    <Agreement
      bets={play.round.bets.map((bet) => betName(play.round, bet))}
      terms={
        <>
          <MissingPars round={play.round} />
          <BetStatements play={play} />
        </>
      }
    >
      <Button
        size="large"
        aria-disabled={early}
        onClick={() => play.send({ type: "round.start", at: Date.now() })}
      >
        {t("Start Round")}
      </Button>
    </Agreement>
  );
}
