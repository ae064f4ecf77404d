/** Which of a file's rounds a history already has. The preview and the server both ask here, so they agree. */
import { type CardHole, playedHoles, type Scorecard } from "../../golf/stats/card.ts";
import { totalsOf } from "../../golf/stats/round.ts";
import type { PortableRound } from "./history.ts";

export interface KeptRound {
  id: string;
  card: Scorecard;
  /** Truthy for a round that was played here, which no file changes. */
  played: unknown;
  /** Its likeness before its owner edited it, by which its file still knows it. */
  editedFrom: string | null;
}

export interface RoundMatch<Kept> {
  kept: Kept;
  /** The card with what the file adds or corrects. Null if that is nothing. */
  update: Scorecard | null;
  /** It has the same id, or the same date and scores. Otherwise it is only very like it. */
  isCertain: boolean;
}

/** How many rounds of one day are compared hole by hole. Nobody plays more. */
const MOST_A_DAY = 12;

const plain = (text: string | null): string => text?.toLowerCase() ?? "";

const scoresOf = (card: Scorecard): unknown =>
  card.total ?? playedHoles(card).map(({ number, strokes }) => [number, strokes]);

const occasionOf = (card: Scorecard): string => card.date ?? [card.course, card.note].join().toLowerCase();

/** The same scores on the same day are the same round, however two apps spell its course. */
export const likenessOf = (card: Scorecard): string => JSON.stringify([occasionOf(card), scoresOf(card)]);

const sourceOf = (id: string | null): string => id?.slice(0, id.indexOf(":")) ?? "sheet";

/** "Elm Park" may be "Elm Park GC", and a round with no course may have been anywhere. */
const mayBeOneCourse = (a: Scorecard, b: Scorecard): boolean =>
  plain(a.course).includes(plain(b.course)) || plain(b.course).includes(plain(a.course));

/** Day and month changed places, or one of the two has no date. */
function isRedated(a: Scorecard, b: Scorecard): boolean {
  if (!mayBeOneCourse(a, b)) return false;
  if (a.date && b.date) return a.date.replace(/-(\d\d)-(\d\d)$/, "-$2-$1") === b.date;
  return a.date !== b.date && plain(a.note) === plain(b.note) && !a.total;
}

/** At least three scores in four agree, which two different rounds all but never do. */
function isCorrected(a: Scorecard, b: Scorecard): boolean {
  if (!mayBeOneCourse(a, b)) return false;
  if (a.total && b.total) return a.total.holes === b.total.holes && a.date !== null;
  if (a.total || b.total) return totalsOf(a).gross === totalsOf(b).gross;
  const [fewer = [], more = []] = [playedHoles(a), playedHoles(b)].sort((x, y) => x.length - y.length);
  const agreed = fewer.filter((hole) =>
    more.some(({ number, strokes }) => number === hole.number && strokes === hole.strokes),
  );
  return agreed.length >= Math.max(0.75 * fewer.length, 5);
}

/** `first`, with its gaps filled from `second`. */
const filled = <Facts extends object>(first: Facts, second: Facts | null | undefined): Facts => ({
  ...first,
  ...Object.fromEntries(
    Object.entries(second ?? {}).filter(([fact]) => (first[fact as keyof Facts] ?? null) === null),
  ),
});

function combine(first: Scorecard, second: Scorecard): Scorecard {
  const holes = new Map<number, CardHole>(second.holes.map((hole) => [hole.number, hole]));
  for (const hole of first.holes) holes.set(hole.number, filled(hole, holes.get(hole.number)));
  const [best, other] = first.tee?.rating ? [first.tee, second.tee] : [second.tee, first.tee];
  const { total, ...card } = {
    ...filled(first, second),
    tee: best ? { ...filled(best, other), name: first.tee?.name ?? second.tee?.name ?? null } : other,
    holes: [...holes.values()].sort((a, b) => a.number - b.number),
  };
  return total && playedHoles(card).length === 0 ? { ...card, total } : card;
}

/** For comparing two cards, whatever the order of their keys. */
const factsOf = (card: Scorecard): string =>
  JSON.stringify(card, (_, value) =>
    value?.constructor === Object
      ? Object.entries(value)
          .filter(([, fact]) => fact !== undefined)
          .sort(([a], [b]) => (a < b ? -1 : 1))
      : value,
  );

/** A file never takes a fact away. It corrects only a round that its owner has not edited. */
function updateOf(kept: KeptRound, { id, ...card }: PortableRound): Scorecard | null {
  if (kept.played) return null;
  const course = sourceOf(id) === sourceOf(kept.id) ? card.course : (kept.card.course ?? card.course);
  const update = kept.editedFrom ? combine(kept.card, card) : combine({ ...card, course }, kept.card);
  return factsOf(update) === factsOf(kept.card) ? null : update;
}

type Test = (round: Scorecard, kept: Scorecard) => boolean;

/**
 * For each round, the kept one that it is, if any. The surest signs are tried first, over the whole file, so a
 * second round of the same day is never taken for a correction of the first. `separate` has the places of rounds
 * that their owner says are only alike.
 */
export function matchRounds<Kept extends KeptRound>(
  rounds: PortableRound[],
  history: Kept[],
  separate: number[] = [],
): (RoundMatch<Kept> | undefined)[] {
  const matches: (RoundMatch<Kept> | undefined)[] = rounds.map(() => undefined);
  const taken = new Set<Kept>();
  const apart = new Set(separate);

  function pair(
    keyOf: (round: PortableRound) => string | null,
    keysOf: (kept: Kept) => string[],
    test?: Test,
  ): void {
    const shelves = new Map<string | null, Kept[]>();
    for (const kept of history.filter((each) => !taken.has(each))) {
      for (const key of keysOf(kept)) shelves.get(key)?.push(kept) ?? shelves.set(key, [kept]);
    }
    for (const [at, round] of rounds.entries()) {
      if (matches[at] || (test && apart.has(at))) continue;
      // Within one app its ids decide, so two rounds there may be alike.
      const mayBe = ({ id }: Kept): boolean =>
        id === round.id || sourceOf(id) !== sourceOf(round.id) || sourceOf(id) === "sheet";
      const kept = (shelves.get(keyOf(round)) ?? [])
        .slice(0, test ? MOST_A_DAY : undefined)
        .find((each) => !taken.has(each) && mayBe(each) && (test?.(round, each.card) ?? true));
      if (!kept) continue;
      taken.add(kept);
      matches[at] = { kept, update: updateOf(kept, round), isCertain: !test };
    }
  }

  const scoresKey = (card: Scorecard): string => JSON.stringify(scoresOf(card));
  pair(
    ({ id }) => id,
    ({ id }) => [id],
  );
  pair(likenessOf, ({ card, editedFrom }) => [likenessOf(card), ...(editedFrom ? [editedFrom] : [])]);
  pair(scoresKey, ({ card }) => [scoresKey(card)], isRedated);
  pair(occasionOf, ({ card }) => [occasionOf(card)], isCorrected);
  return matches;
}
