import { clsx } from "clsx";
import type { ReactNode } from "react";
import { plural } from "#language/grammar.ts";
import type { Sum, Unit } from "../../golf/money/units.ts";
import { withSign } from "../../words/format.ts";

interface Props {
  value: number;
  unit?: Unit;
  className?: string;
}

/** Dots or money, won or lost. The sign says which, and the colour only agrees. */
export function Amount({ value, unit = "dots", className }: Props): ReactNode {
  const tone = value > 0 ? "text-win" : value < 0 ? "text-destructive" : "text-muted-foreground";
  return <span className={clsx("amount", tone, className)}>{withSign(value, unit)}</span>;
}

/** A figure for each unit, one above the other. Dots are named when they are beside money, or if asked. */
export function Sums({
  sums,
  named,
  className,
}: {
  sums: Sum[];
  named?: boolean;
  className?: string;
}): ReactNode {
  return (
    <span className={clsx("sums", className)}>
      {sums.map(({ unit, amount }) => (
        <span key={unit} className="whitespace-nowrap">
          <Amount value={amount} unit={unit} />
          {unit === "dots" && (named || sums.length > 1) && (
            <span className="font-sans text-xs font-normal text-muted-foreground">
              {" "}
              {plural(amount, "dot")}
            </span>
          )}
          {sums.length > 1 && " "}
        </span>
      ))}
    </span>
  );
}
