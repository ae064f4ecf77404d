import type { ReactNode } from "react";
import { t } from "../../../words/translate.ts";
import type { Play } from "../../data/sync/play.ts";
import { Button } from "../../kit/button.tsx";
import { roundPath } from "../../kit/paths.ts";
import { useNavigate } from "../../kit/router.tsx";
import { openOuting } from "./opening.ts";

/** Turns the round that is being set up into an outing, with the players and bets that it has. */
export function MoreGroups({ play }: { play: Play }): ReactNode {
  const navigate = useNavigate();
  const grow = (): void => {
    if (play.send(openOuting())) navigate(roundPath("/outing", play.id), { replace: true });
  };
  return (
    <Button variant="link" size="small" onClick={grow}>
      {t("More than one group? Make it an outing")}
    </Button>
  );
}
