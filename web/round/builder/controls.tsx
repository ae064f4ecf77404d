import type { ReactNode } from "react";
import { Button } from "../../kit/button.tsx";
import { Picker } from "../../kit/picker.tsx";

const ALLOWANCES = [25, 50, 60, 65, 70, 75, 80, 85, 90, 95, 100];

interface AllowanceProps {
  question: string;
  /** What it is called when none is chosen. */
  usual: string;
  value: number | undefined;
  onChange(percent: number | undefined): void;
}

export const AskAllowance = ({ question, usual, value = 0, onChange }: AllowanceProps): ReactNode => (
  <Picker
    label={question}
    choices={{
      ...Object.fromEntries([...ALLOWANCES, value].map((percent) => [percent, `${percent}%`])),
      0: usual,
    }}
    value={String(value)}
    onChange={(percent) => onChange(Number(percent) || undefined)}
  />
);

interface NumbersProps {
  legend: string;
  /** What a screen reader calls each: "Hole 7". */
  label(n: number): string;
  all: number[];
  picked: number[] | undefined;
  onChange(picked: number[] | undefined): void;
}

export function PickNumbers({ legend, label, all, picked = [], onChange }: NumbersProps): ReactNode {
  const toggle = (n: number): void => {
    const next = all.filter((other) => picked.includes(other) !== (other === n));
    onChange(next.length > 0 ? next : undefined);
  };
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1 text-sm font-semibold">{legend}</legend>
      <div className="grid grid-cols-[repeat(auto-fill,minmax(2.75rem,1fr))] gap-1">
        {all.map((n) => (
          <Button
            key={n}
            variant={picked.includes(n) ? "primary" : "outline"}
            aria-pressed={picked.includes(n)}
            aria-label={label(n)}
            className="px-0"
            onClick={() => toggle(n)}
          >
            {n}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}
