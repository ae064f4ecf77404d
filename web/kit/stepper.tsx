import { Minus, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { t } from "../../words/translate.ts";
import { Button } from "./button.tsx";
import { NumberInput } from "./number-input.tsx";

interface Props {
  /** Names the field and its buttons. Show a label of your own beside it. */
  label: string;
  value: number;
  min: number;
  max: number;
  /** What 0 means, such as "No limit". */
  zero?: string;
  onChange(value: number): void;
}

export function Stepper({ label, value, min, max, zero, onChange }: Props): ReactNode {
  return (
    <div className="flex shrink-0 items-center gap-1">
      <Button
        variant="soft"
        size="icon"
        aria-label={t`Less: ${label}`}
        disabled={value <= min}
        onClick={() => onChange(value - 1)}
      >
        <Minus />
      </Button>
      <NumberInput
        aria-label={label}
        value={zero && value === 0 ? null : value}
        placeholder={zero}
        min={min}
        max={max}
        onChange={(next) => onChange(next ?? Math.max(min, 0))}
        className={`${zero ? "w-[5rem]" : "w-[3.5rem]"} px-1 text-center font-semibold placeholder:text-sm placeholder:font-normal`}
      />
      <Button
        variant="soft"
        size="icon"
        aria-label={t`More: ${label}`}
        disabled={value >= max}
        onClick={() => onChange(value + 1)}
      >
        <Plus />
      </Button>
    </div>
  );
}
