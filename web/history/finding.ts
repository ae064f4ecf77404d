/** Narrows a history down, by what is typed and by what is picked. */
import { wordsOf } from "../../protocol/courses/words.ts";
import type { PastRound } from "../../protocol/history/views.ts";
import { t } from "../../words/translate.ts";

export const KINDS = {
  eighteen: { label: t("18 holes"), holds: ({ totals }) => totals.holes > 9 },
  nine: { label: t("Nine holes"), holds: ({ totals }) => totals.holes === 9 },
  money: { label: t("For money"), holds: ({ played }) => Boolean(played?.cash.length) },
  played: { label: t("Played here"), holds: ({ played }) => played !== null },
  imported: { label: t("Imported"), holds: ({ played }) => played === null },
  unrated: {
    label: t("Not in my index"),
    holds: ({ card, rating }) => rating.differential === null || card.date === null,
  },
} satisfies Record<string, { label: string; holds(round: PastRound): boolean }>;

/** An empty one lets every round by. */
export type Filter = Record<"q" | "year" | "kind", string>;

const MONTH = new Intl.DateTimeFormat(undefined, { month: "long", timeZone: "UTC" });

export const yearOf = ({ card }: PastRound): string => card.date?.slice(0, 4) ?? "";

/** What a round answers to: its course, games, tee, company, month, year and score. */
export function termsOf(round: PastRound): string[] {
  const { card, played, totals } = round;
  const month = card.date && MONTH.format(new Date(card.date));
  return wordsOf(
    [card.course, card.note, card.tee?.name, played?.others, month, yearOf(round), totals.gross].join(" "),
  );
}

export function finder({ q, year, kind }: Filter): (round: PastRound, terms: string[]) => boolean {
  const words = wordsOf(q);
  const holds = Object.entries(KINDS).find(([name]) => name === kind)?.[1].holds;
  return (round, terms) =>
    (!year || yearOf(round) === year) &&
    (holds?.(round) ?? true) &&
    words.every((word) => terms.some((term) => term.startsWith(word)));
}
