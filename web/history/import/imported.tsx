import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { count } from "#language/grammar.ts";
import type { ImportOutcome } from "../../../protocol/history/views.ts";
import { t } from "../../../words/translate.ts";
import { Button, ButtonLink } from "../../kit/button.tsx";
import { Empty } from "../../kit/states.tsx";
import { messageOf, toast, toastError } from "../../kit/toast.ts";
import { removeImport } from "../queries.ts";
import { Step } from "./step.tsx";

export interface Outcome extends ImportOutcome {
  sent: number;
}

export function Imported({
  id,
  added,
  updated,
  sent,
  onRestart,
}: Outcome & { onRestart(): void }): ReactNode {
  const known = sent - added.length - updated.length;
  const already =
    known === 1
      ? t("1 round was already in your history.")
      : t`${known} rounds were already in your history.`;
  const done = [
    added.length > 0 && t`${count(added.length, "round")} imported`,
    updated.length > 0 && t`${count(updated.length, "round")} updated`,
  ].filter(Boolean);
  const undo = useMutation({
    mutationFn: () => removeImport(id),
    onError: (error) => toastError(t("The import was not undone"), messageOf(error)),
    onSuccess() {
      toast({ title: t("Import removed") });
      onRestart();
    },
  });
  return (
    <Step
      footer={
        <ButtonLink size="large" to="/history">
          {t("See my history")}
        </ButtonLink>
      }
    >
      <div role="status">
        <Empty title={done.join(", ") || t("Nothing new")} text={known > 0 && already}>
          <Button variant="outline" onClick={onRestart}>
            {t("Import another file")}
          </Button>
          {done.length > 0 && (
            <Button variant="outline" disabled={undo.isPending} onClick={() => undo.mutate()}>
              {t("Undo")}
            </Button>
          )}
        </Empty>
      </div>
    </Step>
  );
}
