/** A course as it is searched for, saved, and kept on a phone. */
import * as z from "zod/mini";
import { repeatIn } from "../../golf/course/card.ts";
import { t } from "../../words/translate.ts";
import { LIMITS } from "../limits.ts";
import { holeRating, par, playerName, tee } from "../round/facts.ts";
import { line } from "../text.ts";

export const COURSE_LIMITS = {
  name: 120,
  town: 60,
  query: 100,
  results: 20,
  recent: 12,
  /** Courses that one account may save for others to find. */
  saved: 200,
  /** Players whose last tee a course remembers. */
  lastTees: 12,
} as const;

export const courseId = z.string().check(z.regex(/^[\w.:-]{1,80}$/, t("That is not a course's id")));

const degrees = (what: string, most: number): z.ZodMiniNumber<number> => {
  const message = t`${what} must be a number from -${most} to ${most}`;
  return z.number(message).check(z.gte(-most, message), z.lte(most, message));
};
const latitude = degrees(t("A latitude"), 90);
const longitude = degrees(t("A longitude"), 180);

export const savedCourse = z
  .object({
    id: courseId,
    name: line(t("A course's name"), COURSE_LIMITS.name),
    city: z.nullable(line(t("A town"), COURSE_LIMITS.town)),
    state: z.nullable(line(t("A state"), COURSE_LIMITS.town)),
    place: z.nullable(z.object({ lat: latitude, lon: longitude })),
    pars: z.array(z.nullable(par)),
    ratings: z.array(z.nullable(holeRating)),
    tees: z.array(tee).check(z.maxLength(LIMITS.tees, t`A course has at most ${LIMITS.tees} tees`)),
    /** Open data, a golfer's correction of a listed course, or a card that a golfer typed in. */
    source: z.enum(["open", "corrected", "typed"]),
  })
  .check(
    z.refine(({ pars }) => pars.length === 9 || pars.length === 18, t("A card has 9 or 18 holes")),
    z.refine(({ pars, ratings }) => pars.length === ratings.length, t("A card has one hole handicap a hole")),
    z.refine(({ ratings }) => repeatIn(ratings) === undefined, t("Two holes have the same hole handicap")),
    z.refine(({ tees }) => new Set(tees.map(({ id }) => id)).size === tees.length, t("Two tees share an id")),
  );

const lastTee = z.object({ player: playerName, tee: tee.shape.name });

export const recentCourse = z.object({
  course: savedCourse,
  usedAt: z.int().check(z.nonnegative()),
  /** The golfer typed or corrected this card, so it stands in for the listed one. */
  own: z.optional(z.boolean()),
  /** Whether others can find the golfer's card. Sending false withdraws it. */
  listed: z.optional(z.boolean()),
  lastTees: z.optional(z.array(lastTee).check(z.maxLength(COURSE_LIMITS.lastTees))),
});

export const courseQuery = z.object({ q: line(t("A search"), COURSE_LIMITS.query) });

const decimal = z.transform((text: string) => (text.trim() ? Number(text) : Number.NaN));
export const placeQuery = z.object({
  lat: z.pipe(z.pipe(z.string(t("A latitude is required")), decimal), latitude),
  lon: z.pipe(z.pipe(z.string(t("A longitude is required")), decimal), longitude),
});

export type SavedCourse = z.infer<typeof savedCourse>;
export type RecentCourse = z.infer<typeof recentCourse>;
export type Coordinates = NonNullable<SavedCourse["place"]>;
export type SharedCourse = Pick<SavedCourse, "id" | "name" | "city">;
