/** An imported round while it is being edited. */
import { type CardRow, holesOf, rowsOfTee } from "../../golf/course/card.ts";
import { ALL_HOLES } from "../../golf/course/holes.ts";
import { PICKED_UP } from "../../golf/round.ts";
import { sameValue } from "../../golf/same-value.ts";
import { type CardHole, isKnown, playedHoles, type Scorecard } from "../../golf/stats/card.ts";
import type { SavedCourse } from "../../protocol/courses/courses.ts";
import { type PortableRound, portableRound } from "../../protocol/history/history.ts";
import type { PastRound } from "../../protocol/history/views.ts";
import { type Parsed, parse } from "../../protocol/parse.ts";
import { sameName, tidy } from "../../protocol/text.ts";
import { t } from "../../words/translate.ts";
import { draftOfTee, readTee, type TeeDraft } from "../courses/draft.ts";
import { handicapText, readHandicap } from "../kit/handicap-input.tsx";

export interface RoundDraft {
  date: string;
  course: string;
  handicap: string;
  total: string;
  tee: TeeDraft;
  /** A pick-up is an empty box here, and stays a pick-up until a score is put in it. */
  strokes: CardRow;
  pars: CardRow;
  ratings: CardRow;
}

const holeOn = (card: Scorecard, number: number): CardHole =>
  card.holes.find((hole) => hole.number === number) ?? {
    number,
    strokes: null,
    par: null,
    rating: null,
    putts: null,
    fairway: null,
  };

export function draftOfRound(card: Scorecard): RoundDraft {
  const holes = ALL_HOLES.map((number) => holeOn(card, number));
  const tee = { rating: null, slope: null, par: null, holes: 18 as const, ...card.tee };
  return {
    date: card.date ?? "",
    course: card.course ?? "",
    handicap: handicapText(card.handicap),
    total: String(card.total?.strokes ?? ""),
    tee: draftOfTee({ ...tee, id: "own", name: card.tee?.name ?? "" }),
    strokes: holes.map(({ strokes }) => (strokes === PICKED_UP ? null : strokes)),
    pars: holes.map(({ par }) => par),
    ratings: holes.map(({ rating }) => rating),
  };
}

/** Takes a listed course's card, and the rating of its tee of the same name, or of its only one. */
export function withCardOf(draft: RoundDraft, course: SavedCourse): RoundDraft {
  const { tees } = course;
  const tee =
    tees.find(({ name }) => sameName(name, draft.tee.name)) ?? (tees.length === 1 ? tees[0] : undefined);
  const holes = holesOf({ ...course, ...rowsOfTee(course, tee) });
  return {
    ...draft,
    course: draft.course || course.name,
    tee: tee?.rating ? draftOfTee(tee) : draft.tee,
    pars: holes.map(({ par }, at) => par ?? draft.pars[at] ?? null),
    ratings: holes.map(({ rating }, at) => rating ?? draft.ratings[at] ?? null),
  };
}

export function readRoundDraft({ id, card }: PastRound, draft: RoundDraft): Parsed<PortableRound> {
  const tee = readTee({ ...draft.tee, name: draft.tee.name || t("The tee") }, 0, card.tee?.holes ?? 18);
  if (typeof tee === "string") return { problem: tee };
  const handicap = readHandicap(draft.handicap);
  if (handicap === undefined) return { problem: t("A handicap is from +10 to 54.") };
  const name = tidy(draft.tee.name) || null;
  const holes = ALL_HOLES.map((number, at) => {
    const hole = holeOn(card, number);
    return {
      ...hole,
      strokes: draft.strokes[at] ?? hole.strokes,
      par: draft.pars[at] ?? null,
      rating: draft.ratings[at] ?? null,
    };
  }).filter(isKnown);
  const isTotalOnly = card.total && playedHoles({ holes }).length === 0;
  return parse(portableRound, {
    ...card,
    id,
    date: draft.date || null,
    course: tidy(draft.course) || null,
    handicap,
    tee: name || tee.rating ? { ...tee, name } : null,
    holes,
    total: isTotalOnly ? { ...card.total, strokes: Number(draft.total) } : undefined,
  });
}

/** My other imported rounds at this course, with those of its pars, hole handicaps and rating that they lack. */
export function alikeWith(edited: PortableRound, was: Scorecard, history: PastRound[]): PortableRound[] {
  return history.flatMap(({ id, card, played }) => {
    if (played || id === edited.id || !card.course || !sameName(card.course, was.course ?? "")) return [];
    const isSameTee = sameName(card.tee?.name ?? "", was.tee?.name ?? "");
    const tee = isSameTee && !card.tee?.rating && edited.tee?.rating ? edited.tee : card.tee;
    const before = ALL_HOLES.map((number) => holeOn(card, number));
    const holes = before.map((hole) => {
      const { par, rating } = holeOn(edited, hole.number);
      return { ...hole, par: hole.par ?? par, rating: hole.rating ?? rating };
    });
    const gains = tee !== card.tee || (!card.total && !sameValue(holes, before));
    return gains ? { ...card, id, tee, holes: holes.filter(isKnown) } : [];
  });
}
