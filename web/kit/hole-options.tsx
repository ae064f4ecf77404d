import type { ReactNode } from "react";
import { t } from "../../words/translate.ts";

/** The choices of a `Select` whose value is a hole's number. */
export function HoleOptions({ holes, prefix = t("Hole") }: { holes: number[]; prefix?: string }): ReactNode {
  return holes.map((hole) => (
    <option key={hole} value={hole}>
      {prefix} {hole}
    </option>
  ));
}
