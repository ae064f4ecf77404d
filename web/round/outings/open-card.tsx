import type { ReactNode } from "react";
import type { GroupId } from "../../../golf/round.ts";
import { groupName } from "../../../protocol/round/outing.ts";
import { t } from "../../../words/translate.ts";
import type { Play } from "../../data/sync/play.ts";
import { Button } from "../../kit/button.tsx";
import { roundPath } from "../../kit/paths.ts";
import { useNavigate } from "../../kit/router.tsx";

/** Puts a group's card on the organiser's or a co-host's phone, and goes to it. */
export function OpenCard({ play, group }: { play: Play; group: GroupId }): ReactNode {
  const navigate = useNavigate();
  const open = (): void => {
    if (play.send({ type: "group.keep", group })) navigate(roundPath("/multiplayer-round", play.id));
  };
  return (
    <Button variant="soft" size="small" aria-label={t`Open card: ${groupName(group)}`} onClick={open}>
      {t("Open card")}
    </Button>
  );
}
