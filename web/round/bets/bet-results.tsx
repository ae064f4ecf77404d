import type { ReactNode } from "react";
import { awardsBehind } from "../../../golf/bets/why.ts";
import { unitOf } from "../../../golf/money/units.ts";
import { t } from "../../../words/translate.ts";
import type { Play } from "../../data/sync/play.ts";
import { Fold } from "../../kit/fold.tsx";
import { useWideScreen } from "../../kit/wide-screen.ts";
import { BetCards } from "./board/bet-cards.tsx";
import { Forgiven } from "./forgiven.tsx";
import { Awards, useExplained } from "./why.tsx";

/** Each bet's result, with the awards behind it. */
export function BetResults({ play: stored }: { play: Play }): ReactNode {
  const settlement = useExplained(stored);
  const wide = useWideScreen();
  const play = { ...stored, settlement: () => settlement };
  return (
    <>
      <BetCards play={play} folded={!wide}>
        {({ id, stake }, { awards, currency }) =>
          awards.length > 0 && (
            <Fold
              title={currency || stake === 0 ? t("How it was won") : t("How the dots were won")}
              className="-my-2"
            >
              <Awards
                round={play.round}
                awards={awardsBehind(settlement, { bet: id })}
                unit={unitOf({ currency })}
              />
            </Fold>
          )
        }
      </BetCards>
      <Forgiven play={play} />
    </>
  );
}
