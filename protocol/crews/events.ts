/** A crew's events, and what is said of them: answers, the draw and typed scores. */

import * as z from "zod/mini";
import { MAX_FIELD } from "../../golf/bets/bets.ts";
import { EVENT_HOLES } from "../../golf/crews/crew.ts";
import { FORMATS } from "../../golf/crews/cup.ts";
import { STARTS } from "../../golf/crews/tee-sheet.ts";
import { USUAL_TEAMS } from "../../golf/crews/usual-bets.ts";
import { t } from "../../words/translate.ts";
import { savedCourse } from "../courses/courses.ts";
import { shortId } from "../ids.ts";
import { LIMITS } from "../limits.ts";
import { bet, handicap, holeNumber, outingName, playerName, score, whole } from "../round/facts.ts";
import { line } from "../text.ts";
import { isTimeZone } from "../time-zone.ts";

export const MOST_USUAL_BETS = 20;
export const MOST_REPEATS = 60;

const keysOf = <Key extends string>(record: Record<Key, unknown>): Key[] => Object.keys(record) as Key[];

export const memberId = z.string().check(z.regex(/^[\w:.-]{1,120}$/, t("That is not a member")));
export const eventHoles = z.enum(keysOf(EVENT_HOLES));

export const usualBets = z
  .array(
    z.object({
      // Short, so that a group's id fits after it.
      id: shortId.check(z.maxLength(6)),
      terms: z.omit(bet, { id: true, group: true, seats: true, sides: true, open: true }),
      inEachGroup: z.boolean(),
      teams: z.nullable(z.enum(USUAL_TEAMS)),
      optional: z.boolean(),
      rollsOver: z.optional(z.boolean()),
    }),
  )
  .check(
    z.maxLength(MOST_USUAL_BETS, t`An event takes at most ${MOST_USUAL_BETS} bets`),
    z.refine((bets) => new Set(bets.map(({ id }) => id)).size === bets.length, t("Two bets share an id")),
    z.refine(
      (bets) => bets.filter(({ inEachGroup }) => inEachGroup).length <= LIMITS.dealtBets,
      t`At most ${LIMITS.dealtBets} bets can be given to every group`,
    ),
  );

/** How an event is signed up for, drawn and sent off. */
export const play = z.object({
  /** Regulars are in until they say otherwise, as on a trip. */
  everybody: z.boolean(),
  cap: z.nullable(whole(t("The number of places"), 1, MAX_FIELD)),
  /** Sign-up closes this many hours before the start. */
  closes: z.nullable(whole(t("The hours before the start that sign-up closes"), 0, 24 * 60)),
  from: z.enum(STARTS),
  interval: whole(t("The minutes between groups"), 1, 60),
  size: whole(t("A group's size"), 2, LIMITS.groupSize),
  method: z.enum(["random", "balanced"]),
  /** The members of a team walk together. */
  teamsTogether: z.boolean(),
  /** By name, for those who have none of their own. */
  tee: z.nullable(line(t("A tee's name"), LIMITS.name)),
});

export const USUAL_PLAY: Play = {
  everybody: false,
  cap: null,
  closes: null,
  from: "one",
  interval: 10,
  size: 4,
  method: "balanced",
  teamsTogether: true,
  tee: null,
};

const side = z
  .array(memberId)
  .check(z.minLength(1, t("A match needs a player on each side")), z.maxLength(2));

export const cupFormat = z.enum(keysOf(FORMATS));

const session = z.object({
  format: cupFormat,
  points: whole(t("A match's points"), 0, 10),
  matches: z.array(z.tuple([side, side])).check(z.maxLength(MAX_FIELD / 2)),
});

export const zone = z.string().check(z.maxLength(60), z.refine(isTimeZone, t("That is not a time zone")));

export const date = z.iso
  .date(t("A date is written as 2027-05-08"))
  .check(z.refine((day) => day >= "1970" && day < "2200", t("That date is too far off")));

export const time = z.iso.time({ precision: -1, error: t("A time is written as 08:30") });

const eventDetails = z.object({
  name: z.nullable(outingName),
  date,
  time: z.nullable(time),
  zone,
  course: z.nullable(savedCourse),
  holes: eventHoles,
  play: z.partial(play),
  bets: z.nullable(usualBets),
  session: z.nullable(session),
});

export const REPEATS = ["week", "fortnight", "month"] as const;

/** What is left out is the crew's usual. */
export const newEvent = z.extend(z.partial(eventDetails), {
  date,
  zone,
  repeat: z.optional(z.object({ every: z.enum(REPEATS), until: date })),
});

export const EVENT_STATUSES = ["planned", "played", "cancelled"] as const;
export type EventStatus = (typeof EVENT_STATUSES)[number];

/** Only what is named changes. With `later`, so do the repeats still to come, but for their dates and pairings. */
export const eventChange = z.partial(z.extend(eventDetails, { later: z.boolean() }));

/** Ends an event, calls it off, or puts it back on. */
export const eventEnding = z.object({
  status: z.enum(EVENT_STATUSES),
  officialAfter: z.optional(z.nullable(holeNumber)),
});

/** A member says the first two for themselves. The rest are an organiser's. */
export const answer = z.partial(
  z.object({
    answer: z.nullable(z.enum(["in", "out"])),
    pots: z.array(shortId).check(z.maxLength(MOST_USUAL_BETS)),
    playsFor: z.nullable(memberId),
    handicap: z.nullable(handicap),
    playsOff: z.boolean(),
  }),
);

export const guest = z.object({ name: playerName, handicap: z.nullable(handicap) });

export const move = z.object({
  /** Counted from 0. One past the last makes a new group. */
  group: whole(t("A group"), 0, LIMITS.groups - 1),
  swap: z.optional(z.nullable(memberId)),
});

/** A card, or a total alone. */
export const typedScore = z.union(
  [
    z.object({
      scores: z.array(z.object({ hole: holeNumber, value: score })).check(z.minLength(1), z.maxLength(18)),
    }),
    z
      .object({
        gross: z.nullable(whole(t("A total"), 9, 270)),
        points: z.nullable(whole(t("Points"), -54, 144)),
        front: z.optional(whole(t("The front nine's points"), -27, 72)),
      })
      .check(z.refine(({ gross, points }) => gross !== null || points !== null, t("Give a total or points"))),
  ],
  t("Give a card's scores, or a total from 9 to 270, or points"),
);

export type Play = z.infer<typeof play>;
export type NewEvent = z.infer<typeof newEvent>;
export type Repeat = NonNullable<NewEvent["repeat"]>;
export type EventChange = z.infer<typeof eventChange>;
export type EventEnding = z.infer<typeof eventEnding>;
export type AnswerChange = z.infer<typeof answer>;
export type TypedScore = z.infer<typeof typedScore>;
