import { type ComponentProps, type ReactNode, useEffect, useId, useRef, useState } from "react";
import { parseMoney, readingsOf } from "../../golf/money/typed.ts";
import { CURRENCIES, CURRENCY_CODES, type Currency, type Unit } from "../../golf/money/units.ts";
import { decimals, figure } from "../../words/format.ts";
import { t } from "../../words/translate.ts";
import { Button } from "./button.tsx";
import { Fault, Input, Select } from "./field.tsx";
import { recall, remember } from "./remembered.ts";
import { Sheet } from "./sheet.tsx";

interface Props extends Omit<ComponentProps<"input">, "value" | "onChange" | "max"> {
  value: number | null;
  currency: Currency;
  max: number;
  /** Reports each keystroke, for a form. Otherwise nobody is told of $1 on the way to $10. */
  eager?: boolean;
  /** Null when the field is emptied, and, if eager, while it cannot be read. */
  onChange(value: number | null): void;
}

/** "5" or "2.50", without its sign. */
function digitsOf(amount: number, currency: Currency): string {
  const places = CURRENCIES[currency].decimals;
  const whole = amount / 10 ** places;
  return decimals(whole, Number.isInteger(whole) ? 0 : places);
}

/** An amount of money in minor units. What is being typed stays on screen until the field is left. */
export function MoneyInput({ value, currency, max, eager, onChange, ...props }: Props): ReactNode {
  const [typed, setTyped] = useState<string>();
  const read = (text: string): number | null => {
    const amount = parseMoney(text, currency);
    return amount === undefined || amount > max ? null : amount;
  };
  const [doubt, setDoubt] = useState<string>();
  const [refused, setRefused] = useState<string>();
  // Said while it is typed, since the next tap may leave the screen. "1," is only on its way to an amount.
  const isUnusable =
    typed && /[^.,\s]$/.test(typed) && read(typed) === null && readingsOf(typed, currency).length === 0;
  const wrong = isUnusable ? typed : refused;
  const fault = useId();
  const finish = (): void => {
    if (typed === undefined) return;
    const amount = read(typed);
    if (readingsOf(typed, currency).length > 0) setDoubt(typed);
    else if (amount === null && typed.trim()) setRefused(typed);
    else if (amount !== value) onChange(amount);
    setTyped(undefined);
  };
  // On an iPhone, tapping a button does not leave the field, and Start would go ahead on the old stake.
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (typed === undefined) return;
    const leave = ({ target }: Event): void => {
      if (target !== field.current) finish();
    };
    document.addEventListener("pointerdown", leave);
    return () => document.removeEventListener("pointerdown", leave);
  });
  const question = doubt && (
    <Sheet title={t`How much is "${doubt}"?`} onClose={() => setDoubt(undefined)}>
      {readingsOf(doubt, currency).map((amount) => (
        <Button
          key={amount}
          variant="outline"
          disabled={amount > max}
          onClick={() => {
            onChange(amount);
            setDoubt(undefined);
          }}
        >
          {figure(amount, currency)}
        </Button>
      ))}
    </Sheet>
  );
  return (
    <>
      {question}
      <Input
        ref={field}
        inputMode="decimal"
        autoComplete="off"
        enterKeyHint="done"
        maxLength={20}
        value={typed ?? (value === null ? "" : digitsOf(value, currency))}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => {
          setTyped(target.value);
          setRefused(undefined);
          if (eager) onChange(read(target.value));
        }}
        onBlur={finish}
        onKeyDown={({ key }) => key === "Enter" && finish()}
        {...props}
        {...(wrong && { "aria-invalid": true, "aria-describedby": fault })}
      />
      {wrong && (
        <Fault
          id={fault}
        >{t`"${wrong}" cannot be used. Type a number up to ${figure(max, currency)}.`}</Fault>
      )}
    </>
  );
}

export const usualCurrency = (): Currency =>
  CURRENCY_CODES.find((code) => code === recall("currency")) ?? "USD";

interface SelectProps<Chosen> extends Omit<ComponentProps<"select">, "value" | "onChange"> {
  value: Chosen;
  units: Chosen[];
  onChange(unit: NoInfer<Chosen>): void;
}

export function UnitSelect<Chosen extends Unit>({
  units,
  onChange,
  ...props
}: SelectProps<Chosen>): ReactNode {
  const nameOf = (unit: Unit): string =>
    unit === "dots"
      ? t("Dots")
      : [...new Set([unit, CURRENCIES[unit].symbol.trim().replace(/^[A-Z]+\$/, "$")])].join(" ");
  return (
    <Select
      {...props}
      onChange={({ target }) => {
        if (target.value !== "dots") remember("currency", target.value);
        onChange(target.value as Chosen);
      }}
    >
      {units.map((unit) => (
        <option key={unit} value={unit}>
          {nameOf(unit)}
        </option>
      ))}
    </Select>
  );
}

/** What a bet is played for, with the likeliest choices first. */
export function PlayFor({ unit, onChange }: { unit: Unit; onChange(unit: Unit): void }): ReactNode {
  const id = useId();
  const units = [...new Set<Unit>(["dots", usualCurrency(), ...CURRENCY_CODES])];
  return (
    <div className="flex items-center justify-between gap-3">
      <label htmlFor={id} className="text-sm font-semibold">
        {t("Play for")}
      </label>
      <UnitSelect id={id} className="w-38" units={units} value={unit} onChange={onChange} />
    </div>
  );
}
