import type { ReactNode } from "react";
import { t } from "../../words/translate.ts";
import { Labelled } from "./field.tsx";
import { HandicapInput, INVALID_HANDICAP, readHandicap } from "./handicap-input.tsx";

interface Props {
  label?: string;
  hint?: string;
  placeholder?: string;
  disabled?: boolean;
  value: string;
  onChange(text: string): void;
}

/** A handicap under its label, which says so as soon as it is not one. */
export function TypedHandicap({ label = t("Handicap"), hint, ...input }: Props): ReactNode {
  return (
    <Labelled
      label={label}
      hint={hint}
      error={readHandicap(input.value) === undefined ? INVALID_HANDICAP : undefined}
    >
      {(control) => <HandicapInput {...control} {...input} />}
    </Labelled>
  );
}
