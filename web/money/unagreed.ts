import { list, sentences } from "#language/grammar.ts";
import type { EntryPage } from "../../protocol/tab/journal.ts";
import { t } from "../../words/translate.ts";

/** Says that a round's card has moved on from its debts, where a correction has not been agreed. */
export function unagreed({ entries, names }: EntryPage, me: string): string | undefined {
  const open = entries.filter(
    ({ kind, awaiting, disputedBy }) => kind === "correction" && (awaiting || disputedBy),
  );
  if (open.length === 0) return undefined;
  const who = (people: (string | null)[]): string =>
    list(
      [...new Set(people)].flatMap((person) =>
        !person ? [] : person === me ? t("you") : (names[person] ?? t("somebody")),
      ),
    );
  const refusing = who(open.map(({ disputedBy }) => disputedBy));
  const asked = who(open.map(({ awaiting, disputedBy }) => (disputedBy ? null : awaiting)));
  const why = !asked
    ? t`This page shows the corrected result, but the correction was refused by ${refusing}.`
    : !refusing
      ? t`This page shows the corrected result, but the correction is waiting for ${asked} to agree.`
      : t`This page shows the corrected result, but the correction was refused by ${refusing} and is waiting for ${asked} to agree.`;
  return sentences(why, t("For that part, the tab still has the old result."));
}
