import type { ReactNode } from "react";
import { isOrganiser } from "../../../protocol/crews/views.ts";
import { userOf } from "../../../protocol/tab/journal.ts";
import { t } from "../../../words/translate.ts";
import { Button } from "../../kit/button.tsx";
import { Card } from "../../kit/card.tsx";
import { Hint } from "../../kit/note.tsx";
import { toast } from "../../kit/toast.ts";
import { useChange } from "../../money/use-change.ts";
import type { CrewProps } from "../crew.ts";
import { crewApi } from "../queries.ts";

/** For organisers: those who have come in by the link. */
export function Newcomers({ crew }: CrewProps): ReactNode {
  const { make, busy } = useChange();
  const waiting = crew.members.filter(({ unconfirmed }) => unconfirmed);
  if (waiting.length === 0 || !isOrganiser(crew)) return null;
  const confirm = (): void =>
    make(() =>
      crewApi.confirmations.$post({ param: { id: crew.id }, json: { members: waiting.map(({ id }) => id) } }),
    );
  const undo = (id: string, name: string): void =>
    make(
      () =>
        crewApi.members[":member"].account.$delete({
          param: { id: crew.id, member: encodeURIComponent(id) },
        }),
      () => toast({ title: userOf(id) ? t`${name} is off the crew` : t`The name ${name} is free again` }),
    );
  return (
    <Card title={t("Joined by the link")} className="gap-1">
      <Hint>
        {t(
          "They can sign up and play. Confirming gives each of them all that their name owes and is owed, and shows them the money.",
        )}
      </Hint>
      <ul className="max-h-56 divide-y overflow-y-auto">
        {waiting.map(({ id, name }) => (
          <li key={id} className="flex items-center justify-between gap-2">
            <span className="min-w-0">
              <bdi className="font-semibold">{name}</bdi>{" "}
              {userOf(id) && (
                <span className="text-sm text-muted-foreground">{t("was not on your list")}</span>
              )}
            </span>
            <Button
              variant="link"
              size="small"
              className="shrink-0"
              disabled={busy}
              onClick={() => undo(id, name)}
            >
              {t("Not them")}
              <span className="sr-only">: {name}</span>
            </Button>
          </li>
        ))}
      </ul>
      <Button variant="soft" disabled={busy} onClick={confirm}>
        {waiting.length > 1 ? t`Confirm all ${waiting.length}` : t`Confirm ${waiting[0]?.name}`}
      </Button>
    </Card>
  );
}
