import type { ReactNode } from "react";
import { LIMITS } from "../../../protocol/limits.ts";
import { FOURSOME } from "../../../protocol/round/opening.ts";
import { t } from "../../../words/translate.ts";
import type { Play } from "../../data/sync/play.ts";
import { Switch } from "../../kit/switch.tsx";
import { mostPlayers } from "./add-player.ts";

export function BigGroupSwitch({ play }: { play: Play }): ReactNode {
  const group = play.round.groups.find(({ id }) => id === play.group);
  if (!group || mostPlayers(play) <= FOURSOME) return null;
  return (
    <Switch
      label={t("Group of five or six")}
      checked={group.size > FOURSOME}
      onChange={(big) =>
        play.send({ type: "group.set", group: { ...group, size: big ? LIMITS.groupSize : FOURSOME } })
      }
    />
  );
}
