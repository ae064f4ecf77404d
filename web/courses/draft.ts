/** A card while it is being typed. */
import { type CardRow, filledIn, holesRatedBy, type Rows, repeatIn } from "../../golf/course/card.ts";
import type { Tee } from "../../golf/round.ts";
import { type SavedCourse, savedCourse } from "../../protocol/courses/courses.ts";
import { newShortId } from "../../protocol/ids.ts";
import { type Parsed, parse } from "../../protocol/parse.ts";
import { sameName, tidy } from "../../protocol/text.ts";
import { decimals } from "../../words/format.ts";
import { t } from "../../words/translate.ts";

export interface TeeDraft {
  id: string;
  name: string;
  rating: string;
  slope: string;
  par: string;
  /** What differs from the course's card, on all 18. */
  card?: Rows | undefined;
}

export interface Draft {
  original: SavedCourse;
  name: string;
  city: string;
  holes: 9 | 18;
  /** All 18 stay here, so that trying "9 holes" loses nothing. */
  pars: CardRow;
  ratings: CardRow;
  tees: TeeDraft[];
  part: "card" | "tees";
  /** The id of the tee whose own card is on show. */
  tee?: string | undefined;
  share: boolean;
}

export const blankTee = (): TeeDraft => ({ id: newShortId(), name: "", rating: "", slope: "", par: "" });

const eighteen = (row: CardRow): CardRow => Array.from({ length: 18 }, (_, at) => row[at] ?? null);

export const draftOfTee = ({ id, name, rating, slope, par, card }: Tee): TeeDraft => ({
  id,
  name,
  rating: rating === null ? "" : decimals(rating / 10, 1),
  slope: String(slope ?? ""),
  par: String(par ?? ""),
  ...(card && { card: { pars: eighteen(card.pars), ratings: eighteen(card.ratings) } }),
});

export function draftOf(original: SavedCourse, part: Draft["part"] = "card"): Draft {
  const tees = original.tees.map(draftOfTee);
  return {
    original,
    name: original.name,
    city: original.city ?? "",
    holes: original.pars.length === 9 ? 9 : 18,
    pars: eighteen(original.pars),
    ratings: eighteen(original.ratings),
    tees: tees.length > 0 ? tees : [blankTee()],
    part,
    share: true,
  };
}

/** Null for an empty field, and NaN for what is no number. */
function numberOf(text: string): number | null {
  const plain = text.normalize("NFKC").trim().replace(",", ".");
  return plain === "" ? null : /^\d+\.?\d*$/.test(plain) ? Number(plain) : Number.NaN;
}

const isWithin = (number: number | null, least: number, most: number): boolean =>
  number === null || (Number.isInteger(number) && number >= least && number <= most);

export function readTee(draft: TeeDraft, place: number, cardHoles: 9 | 18): Tee | string {
  const name = tidy(draft.name) || t`Tee ${place + 1}`;
  const typed = numberOf(draft.rating);
  const rating = typed && Math.round(typed * 10);
  const slope = numberOf(draft.slope);
  const par = numberOf(draft.par);
  if (!isWithin(rating, 200, 900)) return t`${name}: a course rating is from 20 to 90, such as 71.2.`;
  if (!isWithin(slope, 55, 155)) return t`${name}: a slope is a whole number from 55 to 155.`;
  if ((rating === null) !== (slope === null))
    return t`${name}: give both the rating and the slope, or neither.`;
  const holes = rating === null ? cardHoles : holesRatedBy(rating);
  const [least, most] = holes === 9 ? [27, 44] : [54, 80];
  if (!isWithin(par, least, most)) return t`${name}: par for ${holes} holes is from ${least} to ${most}.`;
  const card = draft.card && {
    pars: draft.card.pars.slice(0, cardHoles),
    ratings: draft.card.ratings.slice(0, cardHoles),
  };
  return { id: draft.id, name, rating, slope, par, holes, ...(card && filledIn(card) > 0 && { card }) };
}

/** The course, or the first thing to put right. A card for this round alone needs no name. */
export function readDraft(draft: Draft): Parsed<SavedCourse> {
  const ratings = draft.ratings.slice(0, draft.holes);
  const repeat = repeatIn(ratings);
  if (repeat) {
    const [first, second] = [ratings.indexOf(repeat) + 1, ratings.lastIndexOf(repeat) + 1];
    return { problem: t`Holes ${first} and ${second} both have hole handicap ${repeat}.` };
  }
  const tees: Tee[] = [];
  for (const typed of draft.tees.filter(
    ({ name, rating, slope, card }) => card || tidy(name + rating + slope),
  )) {
    const tee = readTee(typed, tees.length, draft.holes);
    if (typeof tee === "string") return { problem: tee };
    if (tees.some(({ name }) => sameName(name, tee.name)))
      return { problem: t`Two tees are called ${tee.name}.` };
    tees.push(tee);
  }
  const name = tidy(draft.name);
  const parsed = parse(savedCourse, {
    ...draft.original,
    name: name || "unnamed",
    city: tidy(draft.city) || null,
    pars: draft.pars.slice(0, draft.holes),
    ratings,
    tees,
  });
  return parsed.problem === undefined ? { value: { ...parsed.value, name } } : parsed;
}
