import type { ComponentProps, ReactNode } from "react";
import { Hint } from "./note.tsx";
import { Stepper } from "./stepper.tsx";

/** A stepper with its label beside it. */
export function StepperRow({
  hint,
  ...stepper
}: ComponentProps<typeof Stepper> & { hint?: string }): ReactNode {
  return (
    <div className="flex flex-wrap items-center justify-between gap-2">
      <div className="min-w-0 flex-[1_1_5rem]">
        <p className="text-sm font-semibold">{stepper.label}</p>
        {hint && <Hint>{hint}</Hint>}
      </div>
      <Stepper {...stepper} />
    </div>
  );
}
