import type { ReactNode } from "react";
import { gameOf, isNet, withStrokes } from "../../../golf/bets/bets.ts";
import type { Action } from "../../../protocol/round/apply.ts";
import { t } from "../../../words/translate.ts";
import type { Play } from "../../data/sync/play.ts";
import { Hint } from "../../kit/note.tsx";
import { Switch } from "../../kit/switch.tsx";

/** Offered once every player has a handicap. It switches all the round's bets. */
export function HandicapSwitch({ play }: { play: Play }): ReactNode {
  const { seats, bets } = play.round;
  const on = bets.some(isNet);
  if (bets.every((bet) => gameOf(bet)?.scoreless || gameOf(bet)?.gross)) return null;
  if (!on && seats.some(({ handicap }) => handicap === null)) {
    return <Hint>{t("To play off handicaps, give every player one.")}</Hint>;
  }
  return (
    <Switch
      label={t("Handicap Adjusted")}
      hint={t("Apply handicap strokes during scoring")}
      checked={on}
      onChange={(on) =>
        play.send(
          ...bets.map(
            (bet): Action => ({ type: "bet.edit", bet: bet.id, terms: { handicap: withStrokes(bet, on) } }),
          ),
        )
      }
    />
  );
}
