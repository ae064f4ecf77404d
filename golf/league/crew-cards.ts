/** A crew's stored results, as a league's cards. */
import { parOf, ratingOf } from "../course/holes.ts";
import type { Result } from "../crews/results.ts";
import { PICKED_UP, type Round, type Tee } from "../round.ts";
import type { CardHole, LeagueCard } from "./season.ts";

/** A card's figures, without whose it is. */
export type CardFigures = Pick<LeagueCard, "holes" | "total" | "rated" | "prizes">;

export const ratedFor = (
  tee: Pick<Tee, "rating" | "slope" | "holes"> | null | undefined,
  holes: number,
): LeagueCard["rated"] =>
  tee?.rating && tee.slope
    ? { rating: Math.round((tee.rating * holes) / tee.holes), slope: tee.slope }
    : null;

/** Points that were written down need no pars. */
export const awaitsPars = ({ lacksPars, total }: Result): boolean =>
  lacksPars === true && (total?.points ?? null) === null;

/** In a league of nine holes, a longer round counts the first nine that were played. A card waits for its pars. */
export function markedFrom(
  { holes, unplayed = [], total, round, tee, prizes = 0, lacksPars }: Result,
  length: number,
): CardFigures {
  if (total) {
    const { gross, points } = total;
    if (lacksPars && points === null) return { holes: [], total: null, rated: null, prizes };
    const handedIn =
      gross === null || lacksPars ? { points: points ?? 0 } : { strokes: gross, par: round.par };
    const rated = ratedFor(tee, round.holes);
    return { holes: [], total: points === null ? handedIn : { ...handedIn, points }, rated, prizes };
  }
  const all = [
    ...holes.map(
      ({ hole, par, rating, gross, pickedUp }): CardHole => ({
        ...{ number: hole, par, rating },
        score: lacksPars ? null : pickedUp ? PICKED_UP : gross,
      }),
    ),
    ...unplayed.map(({ hole, par, rating }) => ({ number: hole, par, rating, score: null })),
  ];
  const counted = all.slice(0, length);
  return { holes: counted, total: null, rated: ratedFor(tee, counted.length), prizes };
}

export const unmarked = (
  card: Pick<Round, "holes">,
  holes: readonly number[],
  tee: Tee | undefined,
): CardFigures => ({
  holes: holes.map((number) => ({
    number,
    par: parOf(card, number),
    rating: ratingOf(card, number),
    score: null,
  })),
  total: null,
  rated: ratedFor(tee, holes.length),
  prizes: 0,
});
