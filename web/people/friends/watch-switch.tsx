import type { ReactNode } from "react";
import { t } from "../../../words/translate.ts";
import type { Play } from "../../data/sync/play.ts";
import { Switch } from "../../kit/switch.tsx";

/** For the host, before the round or during it. */
export function WatchSwitch({ play }: { play: Play }): ReactNode {
  return (
    <Switch
      label={t("Let friends watch")}
      hint={t("The players' friends see scores and standings live, never stakes or drinks.")}
      checked={play.cells.watchable ?? false}
      onChange={(allowed) => play.send({ type: "round.allowWatching", allowed })}
    />
  );
}
