import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { t } from "../../words/translate.ts";
import { Button } from "../kit/button.tsx";
import { saveFile } from "../kit/save-file.ts";
import { Sheet } from "../kit/sheet.tsx";
import { messageOf, toastError } from "../kit/toast.ts";
import { fetchExport } from "./queries.ts";

async function download(kind: "csv" | "json"): Promise<void> {
  const history = await fetchExport();
  if (kind === "json") return saveFile("dotcard-rounds.json", "application/json", JSON.stringify(history));
  const { writeCsv } = await import("../../imports/scores/write-csv.ts");
  saveFile("dotcard-rounds.csv", "text/csv", writeCsv(history));
}

export function ExportSheet({ onClose }: { onClose(): void }): ReactNode {
  const { mutate, isPending } = useMutation({
    mutationFn: download,
    onSuccess: onClose,
    onError: (error) => toastError(t("Your rounds were not exported"), messageOf(error)),
  });
  return (
    <Sheet
      title={t("Export my rounds")}
      description={t("Your own card from every round, hole by hole. Either file can be imported again.")}
      onClose={onClose}
    >
      <Button size="large" disabled={isPending} onClick={() => mutate("csv")}>
        {t("CSV, for a spreadsheet")}
      </Button>
      <Button size="large" variant="outline" disabled={isPending} onClick={() => mutate("json")}>
        {t("JSON, for a program")}
      </Button>
    </Sheet>
  );
}
