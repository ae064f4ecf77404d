import type { ReactNode } from "react";
import { evenSides, gameOf } from "../../../golf/bets/bets.ts";
import { t } from "../../../words/translate.ts";
import type { Play } from "../../data/sync/play.ts";
import { Card } from "../../kit/card.tsx";
import { Switch } from "../../kit/switch.tsx";

/** Whether the round's first bet is played in teams, where its game leaves the choice. */
export function TeamSwitch({ play }: { play: Play }): ReactNode {
  const [bet] = play.round.bets;
  if (!bet || gameOf(bet)?.teams !== "optional") return null;
  return (
    <Card className="py-2">
      <Switch
        label={t("Team Game")}
        checked={bet.sides !== null}
        onChange={(teams) =>
          play.send({ type: "bet.edit", bet: bet.id, terms: { sides: teams ? evenSides([]) : null } })
        }
      />
    </Card>
  );
}
