/** Debts and payments in words, as the reader of a book would say them. */
import { atCourse, inWords } from "#language/grammar.ts";
import type { Payment } from "../../golf/money/purses.ts";
import { t } from "../../words/translate.ts";

export interface Names {
  me: string;
  /** Set for a list that is passed round the table, in which nobody is "you". */
  byName?: boolean;
  nameOf(person: string): string;
}

type Phrases = Record<"byMe" | "toMe" | "others", string>;

const wording =
  (phrases: (payer: string, payee: string, sum: string) => Phrases) =>
  ({ me, byName, nameOf }: Names, { from, to, unit, amount }: Payment): string => {
    const { byMe, toMe, others } = phrases(nameOf(from), nameOf(to), inWords(amount, unit));
    return byName ? others : from === me ? byMe : to === me ? toMe : others;
  };

/** For where the sum stands apart. */
export const whoPays = wording((payer, payee) => ({
  byMe: t`You pay ${payee}`,
  toMe: t`${payer} pays you`,
  others: t`${payer} pays ${payee}`,
}));

export const pays = wording((payer, payee, sum) => ({
  byMe: t`You pay ${payee} ${sum}`,
  toMe: t`${payer} pays you ${sum}`,
  others: t`${payer} pays ${payee} ${sum}`,
}));

export const hasPaid = wording((payer, payee, sum) => ({
  byMe: t`You paid ${payee} ${sum}`,
  toMe: t`${payer} paid you ${sum}`,
  others: t`${payer} paid ${payee} ${sum}`,
}));

export const owes = wording((payer, payee, sum) => ({
  byMe: t`You owe ${payee} ${sum}`,
  toMe: t`${payer} owes you ${sum}`,
  others: t`${payer} owes ${payee} ${sum}`,
}));

export const roundName = ({ title, course }: { title: string | null; course: string | null }): string =>
  atCourse(title || t("Round"), course);
