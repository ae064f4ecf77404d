import type { ComponentProps, ReactNode } from "react";
import { PICKED_UP, type Score } from "../../../golf/round.ts";
import { t } from "../../../words/translate.ts";
import { scoreName } from "./scores.ts";

interface Props extends ComponentProps<"button"> {
  /** Undefined for the button that opens the other scores. */
  score: Score | undefined;
  par: number;
  chosen: boolean;
}

export function ScoreButton({ score, par, chosen, ...props }: Props): ReactNode {
  return (
    <button
      type="button"
      aria-pressed={chosen}
      className="flex min-h-12 min-w-0 flex-col items-center justify-center rounded-xl bg-muted leading-none select-none aria-pressed:bg-primary aria-pressed:text-primary-foreground aria-pressed:shadow-sm"
      {...props}
    >
      <span className="text-xl leading-[1.2] font-bold">{score ?? "…"}</span>{" "}
      <span className="max-w-full truncate text-[min(0.6875rem,4vw)] leading-tight font-medium">
        {score === undefined ? t("Other") : score === PICKED_UP ? t("Pick-up") : scoreName(score, par)}
      </span>
    </button>
  );
}
