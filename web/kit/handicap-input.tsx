import { clsx } from "clsx";
import type { ComponentProps, ReactNode } from "react";
import { parseHandicap } from "../../golf/handicaps/typed.ts";
import { formatHandicap } from "../../words/format.ts";
import { t } from "../../words/translate.ts";
import { Input } from "./field.tsx";

interface Props extends Omit<ComponentProps<"input">, "value" | "onChange"> {
  /** As typed: read it with `parseHandicap`. */
  value: string;
  /** Names the plus switch, where a screen has several. */
  plusLabel?: string;
  onChange(text: string): void;
}

/** A phone's number pad has no plus sign, so the field comes with a switch for one. */
export function HandicapInput({
  value,
  plusLabel = t("Plus"),
  onChange,
  className,
  ...props
}: Props): ReactNode {
  const plus = value.trimStart().startsWith("+");
  return (
    <div className={clsx("flex min-w-0 gap-1", className)}>
      <Input
        inputMode="decimal"
        autoComplete="off"
        maxLength={8}
        value={value}
        onChange={(event) => onChange(event.target.value)}
        {...props}
      />
      <button
        type="button"
        role="switch"
        aria-checked={plus}
        aria-label={plusLabel}
        onClick={() => onChange(plus ? value.replace("+", "") : `+${value}`)}
        className="min-h-11 min-w-11 shrink-0 rounded-xl px-1 bg-muted text-xs font-semibold text-muted-foreground aria-checked:bg-primary aria-checked:text-primary-foreground"
      >
        {t("Plus")}
      </button>
    </div>
  );
}

export const INVALID_HANDICAP = t("Handicap must be between 0 and 54.0");

/** A typed handicap: null when blank, undefined when it is not one. */
export const readHandicap = (text: string): number | null | undefined =>
  /^\s*\+?\s*$/.test(text) ? null : parseHandicap(text);

export const handicapText = (handicap: number | null): string =>
  handicap === null ? "" : formatHandicap(handicap);
