/** The people on my tab, as members to add. */
import type { ReactNode } from "react";
import { t } from "../../../words/translate.ts";
import { Chip } from "../../kit/chip.tsx";
import { useTab } from "../../money/book.ts";
import { type Recruit, recruitsOn } from "../../money/make-crew.tsx";
import { toggled } from "../crew.ts";

export const useRegulars = (there: { name: string }[]): Recruit[] =>
  recruitsOn(useTab().data?.people ?? [], there);

export function RegularChips({
  regulars,
  chosen,
  onChange,
}: {
  regulars: Recruit[];
  chosen: string[];
  onChange(chosen: string[]): void;
}): ReactNode {
  if (regulars.length === 0) return null;
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1 text-sm font-semibold">{t("People on your tab")}</legend>
      <div className="flex flex-wrap gap-1.5">
        {regulars.map(({ person, name }) => (
          <Chip key={person} on={chosen.includes(person)} onClick={() => onChange(toggled(chosen, person))}>
            {name}
          </Chip>
        ))}
      </div>
    </fieldset>
  );
}
