import { clsx } from "clsx";
import type { ReactNode } from "react";
import { count, list } from "#language/grammar.ts";
import { t } from "../../../words/translate.ts";

interface Props {
  /** Their names. Several are listed above the terms, where none can scroll out of sight. */
  bets: string[];
  terms: ReactNode;
  children: ReactNode;
}

/** What is being agreed to, and the button that agrees. However long the terms, they leave the screen to the form. */
export function Agreement({ bets, terms, children }: Props): ReactNode {
  return (
    <div data-wide className="grid grid-cols-1 items-center gap-2 lg:grid-cols-[1fr_16rem] lg:gap-6">
      {bets.length > 1 && (
        <p className="-mb-1 text-sm font-bold lg:col-span-full lg:-mb-5">
          {count(bets.length, "bet")}: {list(bets)}
        </p>
      )}
      <section
        aria-label={t("The bets")}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
        tabIndex={0}
        className={clsx(
          "scroll-shadow overflow-y-auto text-sm",
          bets.length > 1 ? "max-h-[25dvh]" : "max-h-[min(6rem,15dvh)]",
        )}
      >
        {terms}
      </section>
      {children}
    </div>
  );
}
