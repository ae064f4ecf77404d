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

interface Phrases {
  byMe(payee: string, sum: string): string;
  toMe(payer: string, sum: string): string;
  others(payer: string, payee: string, sum: string): string;
}

const wording =
  ({ byMe, toMe, others }: Phrases) =>
  ({ me, byName, nameOf }: Names, { from, to, unit, amount }: Payment): string => {
    const sum = inWords(amount, unit);
    if (byName || (from !== me && to !== me)) return others(nameOf(from), nameOf(to), sum);
    return from === me ? byMe(nameOf(to), sum) : toMe(nameOf(from), sum);
  };

/** For where the sum stands apart. */
export const whoPays = wording({
  byMe: (payee) => t`You pay ${payee}`,
  toMe: (payer) => t`${payer} pays you`,
  others: (payer, payee) => t`${payer} pays ${payee}`,
});

export const pays = wording({
  byMe: (payee, sum) => t`You pay ${payee} ${sum}`,
  toMe: (payer, sum) => t`${payer} pays you ${sum}`,
  others: (payer, payee, sum) => t`${payer} pays ${payee} ${sum}`,
});

export const hasPaid = wording({
  byMe: (payee, sum) => t`You paid ${payee} ${sum}`,
  toMe: (payer, sum) => t`${payer} paid you ${sum}`,
  others: (payer, payee, sum) => t`${payer} paid ${payee} ${sum}`,
});

export const owes = wording({
  byMe: (payee, sum) => t`You owe ${payee} ${sum}`,
  toMe: (payer, sum) => t`${payer} owes you ${sum}`,
  others: (payer, payee, sum) => t`${payer} owes ${payee} ${sum}`,
});

export const roundName = ({ title, course }: { title: string | null; course: string | null }): string =>
  atCourse(title || t("Round"), course);
