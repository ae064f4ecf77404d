/** Fields for a league's figures. A field changes its rule only while what is typed in it is sound. */
import { type ReactNode, useState } from "react";
import { sentences } from "#language/grammar.ts";
import { MAXIMUM_NAMES, type Maximum } from "../../../../golf/bets/maximum.ts";
import { explain } from "../../../../words/explain.ts";
import { numeral } from "../../../../words/format.ts";
import { t } from "../../../../words/translate.ts";
import { Field } from "../../../kit/field.tsx";
import { Picker } from "../../../kit/picker.tsx";
import { StepperRow } from "../../../kit/stepper-row.tsx";

export interface Editing<Value> {
  value: Value;
  onChange(value: Value): void;
}

/** As people type one: 1.5, 1,5 or 1½. */
export function readFigure(text: string): number {
  const typed = text.replace("½", ".5").replace("¼", ".25").replace("¾", ".75").normalize("NFKC");
  return Number(typed.replace(",", ".").replace("−", "-").replace(/[\s%]/g, "") || Number.NaN);
}

interface TypedProps<Value> extends Editing<Value> {
  label: string;
  hint?: string;
  placeholder?: string;
  inputMode?: "decimal" | "text";
  written: string;
  /** Undefined for text that is no such value. */
  read(text: string): Value | undefined;
  problem: string;
}

/** Text that is not sound stays, with its problem, so that nobody takes it for saved. */
export function TypedField<Value>({
  value,
  onChange,
  written,
  read,
  problem,
  ...field
}: TypedProps<Value>): ReactNode {
  const [typed, setTyped] = useState<string>();
  const isBad = typed !== undefined && read(typed) === undefined;
  const kept = written ? t`It stays at ${written}.` : t("It stays at none.");
  return (
    <Field
      {...field}
      autoComplete="off"
      value={typed ?? written}
      error={isBad ? sentences(problem, kept) : undefined}
      onFocus={({ target }) => target.select()}
      onBlur={() => isBad || setTyped(undefined)}
      onChange={({ target }) => {
        const next = read(target.value);
        setTyped(target.value);
        if (next !== undefined) onChange(next);
      }}
    />
  );
}

interface Range {
  label: string;
  hint?: string;
  min?: number;
  max?: number;
  step?: number;
}

export const fits = (figure: number, { min = 0, max = 100, step = 0.25 }: Omit<Range, "label">): boolean =>
  figure >= min && figure <= max && Math.abs(figure / step - Math.round(figure / step)) < 1e-6;

/** Points, unless it is told otherwise. With `none`, it can be left empty. */
export function Figure(
  props: Range & (Editing<number> | (Editing<number | null> & { none: string })),
): ReactNode {
  const { label, hint, value, min = 0, max = 100, step = 0.25 } = props;
  const none = "none" in props ? props.none : undefined;
  function read(text: string): number | null | undefined {
    if (none && !text.trim()) return null;
    return fits(readFigure(text), props) ? readFigure(text) : undefined;
  }
  return (
    <TypedField<number | null>
      {...{ label, hint, value, read }}
      placeholder={none}
      inputMode={min < 0 ? "text" : "decimal"}
      written={value === null ? "" : numeral(value)}
      problem={
        step === 1 ? t`Give ${min} to ${max}.` : t`Give ${min} to ${max}, in steps of ${numeral(step)}.`
      }
      onChange={(next) => ("none" in props ? props.onChange(next) : props.onChange(next ?? 0))}
    />
  );
}

export function Percent(props: Editing<number> & { label: string; hint?: string }): ReactNode {
  return <Figure {...props} min={1} max={100} step={1} />;
}

/** Kept in hundredths, and typed in strokes. */
export function Strokes({
  value,
  onChange,
  ...range
}: Range & Editing<number | null> & { none: string }): ReactNode {
  return (
    <Figure
      {...range}
      step={0.01}
      value={value === null ? null : value / 100}
      onChange={(next: number | null) => onChange(next === null ? null : Math.round(next * 100))}
    />
  );
}

const MAXIMUMS = Object.fromEntries(
  Object.entries(MAXIMUM_NAMES).map(([kind, name]) => [kind, explain(name)]),
) as Record<Maximum["maximum"], string>;

export function MaximumFields({ label, value, onChange }: Editing<Maximum> & { label: string }): ReactNode {
  return (
    <>
      <Picker
        label={label}
        choices={MAXIMUMS}
        value={value.maximum}
        onChange={(maximum) => onChange({ ...value, maximum })}
      />
      {value.maximum === "over-par" && (
        <StepperRow
          label={t("Most strokes over par")}
          min={1}
          max={10}
          value={value.overPar}
          onChange={(overPar) => onChange({ ...value, overPar })}
        />
      )}
    </>
  );
}

/** The props of a field for one part of a rule. */
export const partsOf =
  <Rule,>({ value, onChange }: Editing<Rule>) =>
  <Part extends keyof Rule>(part: Part): Editing<Rule[Part]> => ({
    value: value[part],
    onChange: (next) => onChange({ ...value, [part]: next }),
  });
