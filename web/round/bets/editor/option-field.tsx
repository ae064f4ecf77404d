import type { ReactNode } from "react";
import { optionsOf } from "../../../../golf/bets/bets.ts";
import { applies, type Item, type Option } from "../../../../golf/bets/options.ts";
import { maxStakeIn } from "../../../../golf/money/units.ts";
import type { Bet } from "../../../../golf/round.ts";
import { t } from "../../../../words/translate.ts";
import { Labelled } from "../../../kit/field.tsx";
import { MoneyInput } from "../../../kit/money-input.tsx";
import { Hint } from "../../../kit/note.tsx";
import { Picker } from "../../../kit/picker.tsx";
import { Segmented } from "../../../kit/segmented.tsx";
import { StepperRow } from "../../../kit/stepper-row.tsx";
import { Switch } from "../../../kit/switch.tsx";
import { optionInWords } from "../option-in-words.ts";
import { Term } from "../term.tsx";
import type { Editing } from "./editing.ts";
import { ItemsField } from "./items-field.tsx";

/** The most letters that fit in one row of segments on a phone. */
const ROW_OF_LETTERS = 36;

/** A game's house rules: those shown at once, or the rest. */
export function OptionFields({ game, bet, onChange, unfolded }: Editing & { unfolded: boolean }): ReactNode {
  const values = optionsOf(game, bet);
  return Object.entries(game.options)
    .filter(
      ([, option]) => Boolean(option.unfolded) === unfolded && applies(option, values, Boolean(bet.currency)),
    )
    .map(([name, option]) => (
      <OptionField
        key={name}
        option={option}
        currency={bet.currency}
        value={values[name]}
        onChange={(value) => onChange({ options: { ...values, [name]: value } })}
      />
    ));
}

interface Props {
  option: Option;
  currency: Bet["currency"];
  value: unknown;
  onChange(value: unknown): void;
}

function OptionField({ option: given, currency, value, onChange }: Props): ReactNode {
  const option = optionInWords(given);
  const { label, hint } = option;
  function figure(name: string, now: number, change: (next: number) => void, help?: string): ReactNode {
    if (option.control !== "number" && option.control !== "table") return null;
    const zero = option.control === "number" ? option.zero : undefined;
    const max = option.isStake ? maxStakeIn(currency ?? "dots") * (option.upTo ?? 1) : option.max;
    if (!option.isStake || !currency) {
      return (
        <StepperRow
          key={name}
          label={name}
          hint={help}
          zero={zero}
          min={option.min}
          max={max}
          value={now}
          onChange={change}
        />
      );
    }
    return (
      <Labelled key={name} label={name} hint={help}>
        {(control) => (
          <MoneyInput
            {...control}
            placeholder={zero}
            currency={currency}
            max={max}
            value={now || null}
            onChange={(amount) => change(amount ?? 0)}
          />
        )}
      </Labelled>
    );
  }
  switch (option.control) {
    case "toggle":
      return <Switch label={label} hint={hint} checked={value === true} onChange={onChange} />;
    case "choice":
      return <ChoiceField {...option} value={String(value)} onChange={onChange} />;
    case "number":
      return figure(label, Number(value), onChange, hint);
    case "table": {
      const figures = value as number[];
      const rows = option.rows.map((row, place) =>
        figure(row, figures[place] ?? 0, (next) => onChange(figures.with(place, next))),
      );
      // Most pots have no fixed prizes, so their five boxes stay folded.
      return option.isStake ? (
        <Term
          name={label}
          now={figures.some(Boolean) ? undefined : t("None")}
          startOpen={figures.some(Boolean)}
        >
          <Hint>{hint}</Hint>
          {rows}
        </Term>
      ) : (
        <Group label={label} hint={hint}>
          {rows}
        </Group>
      );
    }
    case "items":
      return (
        <Group label={label} hint={hint}>
          <ItemsField {...option} items={value as Item[]} onChange={onChange} />
        </Group>
      );
  }
}

interface ChoiceProps<Value extends string> {
  label: string;
  hint?: string;
  choices: Record<Value, string>;
  value: Value;
  onChange(value: Value): void;
}

export function ChoiceField<Value extends string>(props: ChoiceProps<Value>): ReactNode {
  const { label, hint, choices, value, onChange } = props;
  if (Object.values(choices).join("").length <= ROW_OF_LETTERS) {
    return (
      <div className="flex flex-col gap-1">
        <Segmented label={label} choices={choices} value={value} onChange={onChange} />
        {hint && <Hint>{hint}</Hint>}
      </div>
    );
  }
  return <Picker label={label} hint={hint} choices={choices} value={value} onChange={onChange} />;
}

export function Group(props: { label: string; hint?: string; children: ReactNode }): ReactNode {
  return (
    <fieldset className="flex min-w-0 flex-col gap-2">
      <legend className="mb-1 font-semibold">{props.label}</legend>
      {props.hint && <Hint>{props.hint}</Hint>}
      {props.children}
    </fieldset>
  );
}
