import { clsx } from "clsx";
import { type ReactNode, useId } from "react";

interface Props<Value extends string> {
  label: string;
  /** The label is then read out only. */
  hideLabel?: boolean;
  value: Value | undefined;
  choices: Record<Value, string>;
  disabled?: boolean;
  onChange(value: Value): void;
}

/** One of a few choices, all in view. */
export function Segmented<Value extends string>(props: Props<Value>): ReactNode {
  const { label, hideLabel, value, choices, disabled, onChange } = props;
  const name = useId();
  return (
    <fieldset disabled={disabled} className="min-w-0 disabled:opacity-60">
      <legend className={clsx("mb-1 text-sm font-semibold", hideLabel && "sr-only")}>{label}</legend>
      <div className="flex flex-wrap gap-0.5 rounded-xl bg-muted p-0.5">
        {(Object.entries(choices) as [Value, string][]).map(([choice, text]) => (
          <label
            key={choice}
            className="relative flex min-h-11 min-w-11 flex-auto items-center justify-center rounded-[10px] px-1.5 py-1 text-center text-sm leading-tight font-semibold text-muted-foreground has-checked:bg-primary has-checked:text-primary-foreground"
          >
            <input
              type="radio"
              name={name}
              checked={choice === value}
              onChange={() => onChange(choice)}
              className="absolute inset-0 size-full cursor-pointer appearance-none rounded-[inherit]"
            />
            {text}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
