import type { ReactNode } from "react";
import { t } from "../../words/translate.ts";
import { Note } from "../kit/note.tsx";
import { timeAgo } from "../kit/time.ts";

/** Says that the history on show is the phone's copy. */
export const AsOf = ({ at }: { at: number | undefined }): ReactNode =>
  at !== undefined && (
    <Note>{t`Dotcard can't be reached. This phone saved your history ${timeAgo(at)}.`}</Note>
  );
