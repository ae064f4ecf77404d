/** What importing a round would do, in words. */

import { list } from "#language/grammar.ts";
import type { CardHole, Scorecard } from "../../../golf/stats/card.ts";
import { totalsOf } from "../../../golf/stats/round.ts";
import type { RoundMatch } from "../../../protocol/history/matching.ts";
import type { PastRound } from "../../../protocol/history/views.ts";
import { t } from "../../../words/translate.ts";
import { formatDate } from "../words.ts";

function changesTo(was: Scorecard, now: Scorecard): string[] {
  const line = (card: Scorecard, fact: keyof CardHole): string =>
    card.holes.flatMap((hole) => (hole[fact] === null ? [] : [hole.number, hole[fact]])).join();
  const differs = (fact: keyof CardHole): boolean => line(was, fact) !== line(now, fact);
  const isRerated = was.tee?.rating !== now.tee?.rating || was.tee?.slope !== now.tee?.slope;
  const gross = totalsOf(was).gross;
  return [
    was.date !== now.date &&
      (was.date ? t`the date (was ${formatDate(was.date)})` : t("the date (was missing)")),
    (differs("strokes") || gross !== totalsOf(now).gross) && t`the scores (were ${gross})`,
    was.course !== now.course && t("the course"),
    isRerated && t("the rating"),
    differs("par") && t("the pars"),
    was.handicap !== now.handicap && t("the handicap"),
  ].filter((change) => change !== false);
}

export function describeMatch({ kept, update }: RoundMatch<PastRound>): string {
  if (!update) return t("Already in your history");
  const changes = list(changesTo(kept.card, update));
  return changes ? t`You have this round. Updates ${changes}` : t("You have this round. Updates its details");
}
