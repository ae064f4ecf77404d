import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { count, sentences } from "#language/grammar.ts";
import type { PastImport } from "../../../protocol/history/views.ts";
import { t } from "../../../words/translate.ts";
import { Button } from "../../kit/button.tsx";
import { Card } from "../../kit/card.tsx";
import { Confirm } from "../../kit/confirm.tsx";
import { formatDay } from "../../kit/time.ts";
import { messageOf, toast, toastError } from "../../kit/toast.ts";
import { removeImport, usePastImports } from "../queries.ts";

const nameOf = ({ name, at }: PastImport): string =>
  name ?? (at === null ? t("Earlier imports") : t("An import"));

const consequence = ({ added, updated }: PastImport): string =>
  sentences(
    added > 0 && t`${count(added, "round")} will leave your history.`,
    updated === 1 && t("1 round that it updated will go back to how it was."),
    updated > 1 && t`${updated} rounds that it updated will go back to how they were.`,
  );

/** Every import that is still in the history, and the way to take one back. */
export function PastImports(): ReactNode {
  const { data } = usePastImports();
  const [doubted, setDoubted] = useState<PastImport>();
  const remove = useMutation({
    mutationFn: removeImport,
    onError: (error) => toastError(t("The import was not removed"), messageOf(error)),
    onSuccess: () => toast({ title: t("Import removed") }),
  });
  if (!data?.length) return null;
  return (
    <Card title={t("Your imports")}>
      <ul className="divide-y">
        {data.map((past) => (
          <li key={past.id} className="flex flex-wrap items-center gap-2 py-2">
            <span className="min-w-0 flex-[1_1_8rem] text-sm text-muted-foreground">
              <b className="block text-base text-foreground">{nameOf(past)}</b>
              {[
                past.at && formatDay(past.at),
                past.added && count(past.added, "round"),
                past.updated && t`${past.updated} updated`,
              ]
                .filter(Boolean)
                .join(" · ")}
            </span>
            <Button
              variant="outline"
              size="small"
              aria-label={t`Remove ${nameOf(past)}`}
              disabled={remove.isPending}
              onClick={() => setDoubted(past)}
            >
              {t("Remove")}
            </Button>
          </li>
        ))}
      </ul>
      {doubted && (
        <Confirm
          title={t("Remove this import?")}
          description={consequence(doubted)}
          action={t("Remove")}
          destructive
          onConfirm={() => remove.mutate(doubted.id)}
          onClose={() => setDoubted(undefined)}
        />
      )}
    </Card>
  );
}
