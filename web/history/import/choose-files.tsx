import { FileUp } from "lucide-react";
import type { ReactNode } from "react";
import { MAX_BYTES } from "../../../imports/table/limits.ts";
import { t } from "../../../words/translate.ts";
import { Card } from "../../kit/card.tsx";
import { Note } from "../../kit/note.tsx";
import { PastImports } from "./past-imports.tsx";
import { Step } from "./step.tsx";

export type Source = [name: string, how: string];

const SOURCES: Source[] = [
  ["18Birdies", t("18Birdies_archive.json, from 18birdies.com/download-account-data.")],
  ["Hole19", t("The JSON export of your rounds.")],
  [
    "Garmin",
    t(
      "The zip of your account's data. If it is too large, choose Golf-SCORECARD.json and Golf-COURSE.json from its DI-GOLF folder.",
    ),
  ],
  ["Golf League Tracker", t("The CSV of each round's results.")],
  [t("Your own sheet"), t("CSV or .xlsx, with a round a row, a hole a row, or laid out like a card.")],
  ["Dotcard", t("Either kind of export.")],
];

export function FileDrop({ label, onChoose }: { label: string; onChoose(files: File[]): void }): ReactNode {
  return (
    <label className="relative flex flex-col items-center gap-1 rounded-2xl border-2 border-dashed border-input bg-card px-4 py-8 text-center outline-primary hover:bg-muted has-focus-visible:outline-3">
      <FileUp aria-hidden className="size-9 text-primary" />
      <span className="font-display text-xl font-semibold">{label}</span>
      <span className="text-sm text-muted-foreground">{t`CSV, .xlsx, JSON or zip, up to ${MAX_BYTES / 1024 / 1024} MB`}</span>
      <input
        type="file"
        multiple
        onChange={({ target: { files } }) => files?.length && onChoose([...files])}
        className="absolute inset-0 size-full cursor-pointer opacity-0"
      />
    </label>
  );
}

export function Sources({ sources }: { sources: Source[] }): ReactNode {
  return (
    <Card title={t("What you can bring")}>
      <dl className="flex flex-col gap-2">
        {sources.map(([source, how]) => (
          <div key={source}>
            <dt className="font-semibold">{source}</dt>
            <dd className="text-sm text-muted-foreground">{how}</dd>
          </div>
        ))}
      </dl>
    </Card>
  );
}

export function ChooseFiles({ onChoose }: { onChoose(files: File[]): void }): ReactNode {
  return (
    <Step>
      <FileDrop label={t("Choose a file")} onChoose={onChoose} />
      <Note>
        {t(
          "The file is read on this device. Only your own scores and the file's name are sent, after you have seen them. Imported rounds earn no dots.",
        )}
      </Note>
      <PastImports />
      <Sources sources={SOURCES} />
    </Step>
  );
}
