/** Turns a draft into a round, and says what it had to leave out. */
import { sum } from "../../golf/math.ts";
import { type CardHole, isKnown, playedHoles } from "../../golf/stats/card.ts";
import { MAX_PUTTS } from "../../golf/stats/hole-stats.ts";
import { type PortableRound, ROUND_KEY } from "../../protocol/history/history.ts";
import { t } from "../../words/translate.ts";
import { quote, type Warn } from "../table/errors.ts";
import type { Draft } from "./draft.ts";
import {
  readBackNine,
  readFairway,
  readHandicap,
  readStrokes,
  readTee,
  readText,
  readWhole,
  readYes,
} from "./values.ts";

export interface FoundRound {
  /** Null for the file's owner, or where it names nobody. */
  player: string | null;
  round: PortableRound;
}

function readHoles(draft: Draft, warn: Warn): CardHole[] {
  const entries = [...draft.holes].sort(([a], [b]) => a - b);
  const isBackNine = readBackNine(draft.nine) && entries.every(([hole]) => hole <= 9);
  return entries
    .map(([hole, facts]): CardHole => {
      const number = isBackNine ? hole + 9 : hole;
      const strokes = readStrokes(facts.strokes);
      if (strokes === undefined) {
        warn(t`Hole ${number} was left out: ${quote(facts.strokes ?? "")} is not a whole number of strokes.`);
      }
      return {
        number,
        strokes: strokes ?? null,
        par: readWhole(facts.par, 3, 6),
        rating: readWhole(facts.rating, 1, 18),
        putts: readWhole(facts.putts, 0, MAX_PUTTS),
        fairway: readFairway(facts.fairway),
      };
    })
    .filter(isKnown);
}

/** No 18 takes fewer strokes than the first, and no nine that is worth keeping more than the second. */
const [BEST_EIGHTEEN, WORST_NINE] = [55, 72];

/** Says how many holes a total is for, where it could be a poor nine or a fine 18. */
export type AskHoles = (strokes: number) => 9 | 18;

/** A total with no hole scores, and how many holes it is for. */
function totalAlone(draft: Draft, strokes: number, warn: Warn, ask: AskHoles): PortableRound["total"] {
  const stated = readWhole(draft.length, 9, 18) ?? (draft.nine ? 9 : null);
  const isNine = stated === 9 || strokes < BEST_EIGHTEEN;
  const holes = isNine ? 9 : stated === null && strokes <= WORST_NINE ? ask(strokes) : 18;
  if (strokes < 2.5 * holes || strokes > 15 * holes) return undefined;
  if (stated === null && isNine) warn(t`A total of ${strokes} was taken to be for nine holes.`);
  return { strokes, holes };
}

export function finish(
  draft: Draft,
  date: string | null,
  warnOfFile: Warn,
  ask: AskHoles,
): FoundRound | undefined {
  const player = readText(draft.player);
  const about = [player, date].filter(Boolean).join(", ");
  const warn: Warn = (warning) => warnOfFile(`${draft.place}${about && ` (${about})`}: ${warning}`);
  const holes = readHoles(draft, warn);
  const scores = playedHoles({ holes }).map((hole) => hole.strokes);
  const total = readWhole(draft.total, 9, 999);
  const alone = scores.length === 0 && total !== null ? totalAlone(draft, total, warn, ask) : undefined;
  if (scores.length === 0 && !alone) {
    warn(
      total
        ? t`Skipped: ${total} is not a round's strokes, and it has no hole scores.`
        : t("Skipped: it has no scores."),
    );
    return undefined;
  }
  if (total && !alone && scores.every((score) => typeof score === "number") && sum(scores) !== total) {
    warn(t`The total says ${total}, but the holes add up to ${sum(scores)}. The holes were kept.`);
  }
  return {
    player,
    round: {
      id: draft.id && ROUND_KEY.test(draft.id) ? draft.id : null,
      date,
      course: readText(draft.course),
      note: readText(draft.note),
      tee: readTee(draft),
      handicap: readHandicap(draft.handicap),
      playsOff: readYes(draft.playsOff),
      sharedBall: readYes(draft.sharedBall),
      holes,
      ...(alone && { total: alone }),
    },
  };
}
