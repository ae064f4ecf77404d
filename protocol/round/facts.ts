/** The facts of a round as they cross the wire. */

import * as z from "zod/mini";
import { MAX_HANDICAP, MIN_HANDICAP } from "../../golf/handicaps/typed.ts";
import { CURRENCY_CODES, MAX_ANY_STAKE } from "../../golf/money/units.ts";
import { houseRecipe } from "../../golf/recipes/recipe.ts";
import { MAX_DRINKS, MAX_SCORE, PICKED_UP } from "../../golf/round.ts";
import { t } from "../../words/translate.ts";
import { longId, shortId } from "../ids.ts";
import { LIMITS } from "../limits.ts";
import { line } from "../text.ts";

export function whole(what: string, min: number, max: number): z.ZodMiniInt {
  const message = t`${what} must be a whole number from ${min} to ${max}`;
  return z.int(message).check(z.gte(min, message), z.lte(max, message));
}

export const holeNumber = whole(t("A hole"), 1, 18);
export const par = whole(t("Par"), 3, 6);
export const holeRating = whole(t("A hole handicap"), 1, 18);
export const score = z.union(
  [whole(t("A score"), 1, MAX_SCORE), z.literal(PICKED_UP)],
  t`A score must be a whole number from 1 to ${MAX_SCORE}`,
);
export const likelyScore = whole(t("A most likely score"), 2, MAX_SCORE);
export const drinks = whole(t("Drinks"), 0, MAX_DRINKS);
export const handicap = whole(t("A handicap in tenths"), MIN_HANDICAP, MAX_HANDICAP);
export const currency = z.enum(CURRENCY_CODES, t("Dotcard does not know that currency"));
export const playerName = line(t("A name"), LIMITS.name);

const nineOr18 = z.literal([9, 18]);
const seatIds = z.array(shortId).check(z.maxLength(LIMITS.seats));

export const hole = z.object({
  number: holeNumber,
  par: z.optional(z.nullable(par)),
  rating: z.optional(z.nullable(holeRating)),
});

const teeCard = z
  .object({ pars: z.array(z.nullable(par)), ratings: z.array(z.nullable(holeRating)) })
  .check(
    z.refine(
      ({ pars, ratings }) => [9, 18].includes(pars.length) && pars.length === ratings.length,
      t("A tee's own card has a par and a hole handicap for each of 9 or 18 holes"),
    ),
  );

export const tee = z.object({
  id: shortId,
  name: line(t("A tee's name"), LIMITS.name),
  rating: z.nullable(whole(t("A course rating in tenths"), 200, 900)),
  slope: z.nullable(whole(t("A slope"), 55, 155)),
  par: z.nullable(whole(t("A tee's par"), 27, 80)),
  holes: nineOr18,
  card: z.optional(teeCard),
});

export const course = z.object({
  id: z.nullable(z.string().check(z.maxLength(80))),
  name: line(t("A course's name"), 120),
});

export const group = z.object({
  id: shortId,
  firstHole: holeNumber,
  holes: nineOr18,
  size: whole(t("A group's size"), 1, LIMITS.groupSize),
});

export const seatDetails = z.object({
  /** Who a name is, however it is spelt. Without one, it is the host's regular of that name, or somebody new. */
  person: z.optional(longId),
  group: shortId,
  name: playerName,
  /** False for someone who only keeps score. */
  plays: z.boolean(),
  handicap: z.nullable(handicap),
  playsOff: z.boolean(),
  tee: z.nullable(shortId),
  firstHole: z.nullable(holeNumber),
  lastHole: z.nullable(holeNumber),
  withdrawn: z.optional(z.boolean()),
  letOff: z.optional(z.boolean()),
  flight: z.optional(z.nullable(line(t("A flight's name"), LIMITS.name))),
});

export const betTerms = z.object({
  seats: seatIds,
  sides: z.nullable(
    z
      .array(
        z.object({
          name: line(t("A team's name"), LIMITS.name),
          seats: seatIds,
          absent: z.optional(shortId),
        }),
      )
      .check(z.minLength(2), z.maxLength(LIMITS.seats)),
  ),
  open: z.boolean(),
  holes: z.nullable(z.array(holeNumber).check(z.minLength(1), z.maxLength(18))),
  /** Checked against the most for its unit when the bet is made. */
  stake: whole(t("A stake"), 0, MAX_ANY_STAKE),
  currency: z.optional(z.nullable(currency)),
  handicap: z.object({
    basis: z.enum(["gross", "off-low", "full", "agreed"]),
    convert: z.boolean(),
    allowance: z.nullable(whole(t("An allowance"), 1, 100)),
    oneStrokeAHole: z.boolean(),
    agreed: z.record(shortId, whole(t("Agreed strokes"), 0, 72)),
    undecided: z.optional(z.boolean()),
  }),
  /** Checked against the game's own options when the bet is made. */
  options: z.record(z.string(), z.unknown()),
  before: z.optional(
    z.nullable(
      z.object({
        par: whole(t("The par of earlier rounds"), 0, 2000),
        totals: z.record(shortId, whole(t("A total brought forward"), -2000, 5000)),
        from: z.optional(z.object({ round: longId, bet: shortId, seats: z.record(shortId, shortId) })),
      }),
    ),
  ),
});

const noShow = z.extend(
  z.pick(seatDetails, {
    group: true,
    handicap: true,
    playsOff: true,
    tee: true,
    firstHole: true,
    flight: true,
  }),
  { id: shortId, team: z.nullable(whole(t("A team's place"), 0, LIMITS.seats)) },
);

export const bet = z.extend(betTerms, {
  id: shortId,
  group: z.optional(z.nullable(shortId)),
  game: z.string().check(z.maxLength(40)),
  version: z.int().check(z.positive()),
  recipe: z.optional(houseRecipe),
  noShows: z.optional(z.array(noShow).check(z.maxLength(LIMITS.seats))),
});

export const callPlace = z.object({
  bet: shortId,
  hole: holeNumber,
  kind: z.string().check(z.regex(/^[\w-]{1,24}$/, t("That is not a kind of call"))),
  key: z.string().check(z.regex(/^[\w.:-]{0,40}$/, t("That is not a call's key"))),
});

export const outingName = line(t("An outing's name"), 60);

export const outing = z.object({
  name: outingName,
  /** Whoever has it can see the leaderboard. A new one turns the old link off. */
  key: longId,
  /** Whether somebody with the code can take a name on the roster without being confirmed. */
  trusting: z.boolean(),
  /** The crew whose event it is. */
  crew: z.optional(longId),
});

export type Outing = z.infer<typeof outing>;
export type SeatDetails = z.infer<typeof seatDetails>;
export type BetTerms = z.infer<typeof betTerms>;
export type Course = z.infer<typeof course>;
