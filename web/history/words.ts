import { count } from "#language/grammar.ts";
import { BACK_NINE } from "../../golf/course/holes.ts";
import { loopOf, playedHoles, type Scorecard } from "../../golf/stats/card.ts";
import type { Rating } from "../../golf/stats/round.ts";
import { decimals } from "../../words/format.ts";
import { t } from "../../words/translate.ts";
import { formatDay } from "../kit/time.ts";

/** Without a zone, the text is read as the phone's own noon, and so keeps its day. */
export const formatDate = (date: string | null): string =>
  date ? formatDay(Date.parse(`${date}T12:00`)) : t("No date");

export const formatTenths = (tenths: number): string => decimals(tenths / 10, 1);

/** An index better than scratch is a "plus". */
export const formatIndex = (tenths: number): string =>
  `${tenths < 0 ? "+" : ""}${formatTenths(Math.abs(tenths))}`;

export function lengthOf(card: Scorecard): string {
  if (card.total) return t`${card.total.holes} holes, total only`;
  const [played, loop] = [playedHoles(card).length, loopOf(card)];
  if (played !== 9 || loop.length !== 9) return count(played, "hole");
  return loop === BACK_NINE ? t("Back nine") : t("Front nine");
}

export function differentialOf(rating: Rating): string | undefined {
  if (rating.differential === null) return undefined;
  const figure = formatTenths(rating.differential);
  return rating.holes < 18 ? t`${rating.holes}-hole differential ${figure}` : t`Differential ${figure}`;
}

export const titleOf = (card: Scorecard): string => card.course ?? card.note ?? t("Unnamed course");
