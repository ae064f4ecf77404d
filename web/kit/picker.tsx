import type { ReactNode } from "react";
import { t } from "../../words/translate.ts";
import { Labelled, Select } from "./field.tsx";

interface Props<Value extends string | number> {
  label: ReactNode;
  hint?: ReactNode;
  className?: string;
  disabled?: boolean;
  value: Value | undefined;
  /** In order, or by name. One that is false does not apply. */
  choices: (readonly [Value, string])[] | { [Each in Value & string]?: string | false };
  onChange(value: NoInfer<Value>): void;
}

/** One of many choices, under its label. */
export function Picker<Value extends string | number>(props: Props<Value>): ReactNode {
  const { disabled, value, choices, onChange, ...labels } = props;
  const listed = Array.isArray(choices)
    ? choices
    : (Object.entries(choices).filter(([, text]) => text) as [Value, string][]);
  const pick = (place: number): void => listed[place] && onChange(listed[place][0]);
  return (
    <Labelled {...labels}>
      {(control) => (
        <Select
          {...control}
          disabled={disabled}
          value={value}
          onChange={({ target }) => pick(target.selectedIndex)}
        >
          {listed.map(([choice, text]) => (
            <option key={choice} value={choice}>
              {text}
            </option>
          ))}
        </Select>
      )}
    </Labelled>
  );
}

export const holeChoices = (holes: number[]): [number, string][] =>
  holes.map((hole) => [hole, t`Hole ${hole}`]);
