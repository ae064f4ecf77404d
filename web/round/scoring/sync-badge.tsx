import { CloudCheck, Smartphone, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { t } from "../../../words/translate.ts";
import type { Play } from "../../data/sync/play.ts";

function wordsFor({ unsaved, link, pending }: Play): { text: string; Icon: typeof Smartphone } {
  if (unsaved) return { text: t("not saved"), Icon: TriangleAlert };
  if (link === "live" && pending === 0) return { text: t("synced"), Icon: CloudCheck };
  return { text: t("saved on this phone"), Icon: Smartphone };
}

/** Where the scores are, quietly. */
export function SyncBadge({ play, before }: { play: Play; before?: string }): ReactNode {
  const { text, Icon } = wordsFor(play);
  return (
    <span className="flex items-center gap-1">
      {before && <span className="mr-1 truncate">{before}</span>}
      <Icon aria-hidden className="size-3.5 shrink-0" />
      <span className="shrink-0">{text}</span>
    </span>
  );
}
