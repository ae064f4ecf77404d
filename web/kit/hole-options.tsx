import type { ReactNode } from "react";
import { t } from "../../words/translate.ts";

interface Props {
  holes: number[];
  label?(hole: number): string;
}

/** The choices of a `Select` whose value is a hole's number. */
export function HoleOptions({ holes, label = (hole) => t`Hole ${hole}` }: Props): ReactNode {
  return holes.map((hole) => (
    <option key={hole} value={hole}>
      {label(hole)}
    </option>
  ));
}
