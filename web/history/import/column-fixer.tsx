import type { ReactNode } from "react";
import { ALL_HOLES } from "../../../golf/course/holes.ts";
import type { Column, ColumnFixes } from "../../../imports/scores/sheets/read-sheets.ts";
import type { Role } from "../../../imports/scores/sheets/roles.ts";
import { columnLetters } from "../../../imports/table/sheet.ts";
import { t } from "../../../words/translate.ts";
import { Picker } from "../../kit/picker.tsx";

const CHOICES = new Map<Role, string>([
  ["ignore", t("Not used")],
  ["date", t("Date")],
  ["course", t("Course")],
  ["player", t("Player")],
  ["round", t("Round or week")],
  ...ALL_HOLES.map((hole): [Role, string] => [`strokes:${hole}`, t`Hole ${hole}`]),
  ["hole", t("Hole number")],
  ["strokes", t("Strokes on that hole")],
  ["par", t("Par of that hole")],
  ["putts", t("Putts on that hole")],
  ["total", t("Total")],
  ["tee", t("Tee")],
  ["courseRating", t("Course rating")],
  ["slope", t("Slope")],
  ["handicap", t("Player's handicap")],
]);

/** Naming one hole names the unused columns of scores that follow it, so that nobody has to pick eighteen. */
function fixesFrom(columns: Column[], position: number, role: Role): ColumnFixes {
  const fixes: ColumnFixes = { [position]: role };
  let hole = ALL_HOLES.find((number) => role === `strokes:${number}`) ?? Infinity;
  for (const [at, column] of columns.entries()) {
    const isTaken = columns.some((other) => other.role === `strokes:${hole + 1}`);
    if (hole >= 18 || isTaken) break;
    const looksLikeScores = column.samples.some(
      (text) => Number(text.replace(",", ".")) > 0 && Number.parseInt(text, 10) < 20,
    );
    if (at > position && column.role === "ignore" && looksLikeScores) fixes[at] = `strokes:${++hole}`;
  }
  return fixes;
}

export function ColumnFixer({
  columns,
  more = [],
  onFix,
}: {
  columns: Column[];
  /** Further things that a column may hold. */
  more?: [Role, string][];
  onFix(fixes: ColumnFixes): void;
}): ReactNode {
  const choices = new Map([...CHOICES, ...more]);
  return (
    <div className="tiles-7 gap-3">
      {columns.map(({ heading, samples, role }, position) => {
        const letters = columnLetters(position);
        if (!heading && !samples.some(Boolean)) return null;
        return (
          <Picker
            key={letters}
            label={<span className="block truncate">{heading || t`Column ${letters}`}</span>}
            hint={
              <span className="block truncate">
                {[...new Set(samples.filter(Boolean))].join(", ") || t("Empty")}
              </span>
            }
            value={role}
            choices={choices.has(role) ? [...choices] : [[role, t("As it is headed")], ...choices]}
            onChange={(chosen) => onFix(fixesFrom(columns, position, chosen))}
          />
        );
      })}
    </div>
  );
}
