/** Layouts that are known but not read. Naming them beats misreading them. */

import { t } from "../../words/translate.ts";
import { ReadError } from "../table/errors.ts";
import type { Content } from "../table/open.ts";
import { keyOf } from "../table/words.ts";
import { at, listAt } from "./apps/json.ts";

export const WHAT_IS_READ = t(
  "Dotcard reads 18Birdies, Hole19, Garmin and Golf League Tracker exports, and sheets with a score for each hole, under headings such as Date, Course, Player, H1, H2.",
);

const TOP_ROWS = 30;

function nameOf(content: Content): string | undefined {
  if (content.kind === "json") {
    const isGhin = listAt(content.value, "scores").some((score) => at(score, "adjusted_gross_score"));
    return isGhin ? t("a GHIN score list") : undefined;
  }
  const cells = content.sheets.flatMap(({ rows }) => rows.slice(0, TOP_ROWS).flatMap((row) => row.cells));
  const keys = new Set(cells.map((cell) => keyOf(cell.toLowerCase())));
  return keys.has("whs id") && keys.has("hdcp") && keys.has("players") ? t("a Squabbit event") : undefined;
}

export function refuseUnsupported(content: Content): void {
  const name = nameOf(content);
  if (name)
    throw new ReadError(t`${content.name} looks like ${name}, which is not supported. ${WHAT_IS_READ}`);
}
