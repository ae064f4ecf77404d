import type { ReactNode } from "react";
import type { Team } from "../../../../golf/round.ts";
import { t } from "../../../../words/translate.ts";
import { Switch } from "../../../kit/switch.tsx";
import type { Editing } from "./editing.ts";

/** Whether a bet takes in latecomers, and whether it is played in teams, which start as `split` makes them. */
export function EntrySwitches({
  game,
  bet,
  split,
  onChange,
}: Omit<Editing, "round"> & { split(): Team[] }): ReactNode {
  return (
    <>
      <Switch
        label={t("Put in anyone who joins")}
        checked={bet.open}
        onChange={(open) => onChange({ open })}
      />
      {game.teams === "optional" && (
        <Switch
          label={t("Play in teams")}
          checked={bet.sides !== null}
          onChange={(teams) => onChange({ sides: teams ? split() : null })}
        />
      )}
    </>
  );
}
