import type { ReactNode } from "react";
import { inWords, list } from "#language/grammar.ts";
import { lines } from "../../golf/message.ts";
import { addSums, type Sum } from "../../golf/money/units.ts";
import { t } from "../../words/translate.ts";

/** Where I stand in a book, in words, since a sign alone leaves people guessing which way it runs. */
export function howIStand(sums: Sum[]): string[] {
  const those = (sign: number): string =>
    list(
      addSums(sums).flatMap(({ unit, amount }) =>
        Math.sign(amount) === sign ? inWords(Math.abs(amount), unit).replace(" ", "\u00a0") : [],
      ),
    );
  return lines(those(1) && t`You are owed ${those(1)}`, those(-1) && t`You owe ${those(-1)}`);
}

export function InAll({ sums, children }: { sums: Sum[]; children?: ReactNode }): ReactNode {
  const stand = howIStand(sums);
  return (
    <section
      aria-label={t("In all")}
      className="fairway flex flex-wrap items-center justify-between gap-3 rounded-2xl p-4 lg:px-8"
    >
      <div className="min-w-0">
        <h2 className="text-xs font-bold tracking-widest text-flag uppercase">{t("In all")}</h2>
        {(stand.length > 0 ? stand : [t("You are all square")]).map((line) => (
          <p key={line} className="font-display text-2xl leading-tight font-semibold lg:text-3xl">
            {line}
          </p>
        ))}
      </div>
      {children}
    </section>
  );
}
