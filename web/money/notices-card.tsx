import type { ReactNode } from "react";
import { type EntryPage, personOf } from "../../protocol/tab/journal.ts";
import { t } from "../../words/translate.ts";
import { api } from "../data/api/client.ts";
import { Button } from "../kit/button.tsx";
import { Card } from "../kit/card.tsx";
import { actionsOnTab } from "./book.ts";
import { EntryRows } from "./entry-list.tsx";
import { useChange } from "./use-change.ts";

/** What waits for my answer, and what has cost me something since I last looked. */
export function NoticesCard({ user, page }: { user: string; page: EntryPage }): ReactNode {
  const me = personOf(user);
  const { make, busy } = useChange();
  const seen = (id: string): ReactNode => (
    <Button
      variant="soft"
      size="small"
      className="mt-1"
      disabled={busy}
      onClick={() => make(() => api.tab.notices[":id"].$delete({ param: { id } }))}
    >
      {t("Got it")}
    </Button>
  );
  return (
    <Card title={t("News on your tab")} className="gap-0 border-2 border-flag">
      <EntryRows
        me={me}
        label={t("News")}
        pages={[page]}
        rowOf={(entry) => (entry.awaiting === me ? actionsOnTab(me, entry) : { children: seen(entry.id) })}
      />
    </Card>
  );
}
