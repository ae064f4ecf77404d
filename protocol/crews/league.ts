/** A league's season, as it is sent to the server. Handicaps are in hundredths, for the league's number of holes. */
import * as z from "zod/mini";
import { MAX_FIELD } from "../../golf/bets/bets.ts";
import { CONTESTS } from "../../golf/league/prizes.ts";
import { leagueRules, MAX_TEAM } from "../../golf/league/rules.ts";
import { WEEK_KINDS } from "../../golf/league/season.ts";
import { t } from "../../words/translate.ts";
import { LIMITS } from "../limits.ts";
import { currency, whole } from "../round/facts.ts";
import { amount } from "../tab/journal.ts";
import { line } from "../text.ts";
import { CREW_LIMITS, teamName } from "./crews.ts";
import { date, memberId, REPEATS, time, zone } from "./events.ts";

export const LEAGUE_LIMITS = {
  weeks: 52,
  parts: 4,
  playOffs: 64,
  adjustments: 300,
  prizes: 20,
  note: 120,
} as const;

/** A single player's is their member's id. */
const entrantId = memberId;

/** Only the parts that are named change. The first time, all of them are needed. */
export const rulesChange = z.partial(leagueRules);

const people = z
  .array(memberId)
  .check(
    z.minLength(1, t("A side needs a player")),
    z.maxLength(MAX_TEAM, t`A side takes at most ${MAX_TEAM}`),
  );

const entrant = z.object({
  id: entrantId,
  name: z.nullable(teamName),
  people,
  division: z.nullable(line(t("A division's name"), LIMITS.name)),
  flight: z.nullable(line(t("A flight's name"), LIMITS.name)),
  seed: whole(t("A seed"), 0, 10 * CREW_LIMITS.members),
});

export const entrantsChange = z.object({
  put: z.array(entrant).check(z.maxLength(CREW_LIMITS.members)),
  remove: z.array(entrantId).check(z.maxLength(CREW_LIMITS.members)),
});

export const newSchedule = z.object({
  plan: z.object({
    weeks: whole(t("The number of weeks"), 0, LEAGUE_LIMITS.weeks),
    parts: whole(t("The parts of a season"), 1, LEAGUE_LIMITS.parts),
    positionWeeks: z.boolean(),
    playOffs: whole(t("The number in the play-offs"), 0, LEAGUE_LIMITS.playOffs),
    nines: z.enum(["alternate", "front", "back"]),
  }),
  /** Of the first week that has not begun. */
  date,
  time: z.nullable(time),
  zone,
  every: z.enum(REPEATS),
  /** Each match finds its own day and course, before the next week starts. */
  windows: z.boolean(),
  skip: z.array(date).check(z.maxLength(LEAGUE_LIMITS.weeks)),
});

/** Only what is named changes. */
export const weekChange = z.partial(
  z.object({
    kind: z.enum(WEEK_KINDS),
    part: whole(t("A part of the season"), 1, LEAGUE_LIMITS.parts),
    opens: z.nullable(date),
    matches: z.array(z.object({ a: entrantId, b: z.nullable(entrantId) })).check(z.maxLength(MAX_FIELD)),
    teams: z.nullable(z.array(people).check(z.maxLength(MAX_FIELD))),
  }),
);

/** With no date, it takes the next week's, and every later week moves back one. */
export const makeUp = z.object({ date: z.nullable(date) });

export const adjustment = z.object({
  entrant: entrantId,
  kind: z.enum(["bonus", "override"]),
  points: z.number(t("Points are a number")).check(
    z.refine((points) => Math.abs(points) <= 1000, t("Points are from -1000 to 1000")),
    z.multipleOf(0.25, t("Points go in quarters")),
  ),
  note: line(t("A note"), LEAGUE_LIMITS.note),
});

/** Null leaves it to the rule. A quota can be higher than any handicap. */
export const setHandicap = z.object({
  handicap: z.nullable(whole(t("A handicap in hundredths"), -1000, 7200)),
});

/** With no sub named, all the subs are asked. */
export const subCall = z.object({ sub: z.nullable(memberId) });

/** `edition` is that of the list that the organiser was shown. */
export const knockVerdict = z.object({ apply: z.boolean(), edition: z.int() });

/** They are money, so they are kept apart from the rules, which a visitor can read. */
export const leaguePrizes = z.object({
  unit: currency,
  places: z.record(
    z.enum(CONTESTS),
    z
      .array(amount)
      .check(z.maxLength(LEAGUE_LIMITS.prizes, t`At most ${LEAGUE_LIMITS.prizes} places have a prize`)),
  ),
});

export type LeaguePrizes = z.infer<typeof leaguePrizes>;
export type RulesChange = z.infer<typeof rulesChange>;
export type LeagueEntrant = z.infer<typeof entrant>;
export type EntrantsChange = z.infer<typeof entrantsChange>;
export type NewSchedule = z.infer<typeof newSchedule>;
export type WeekChange = z.infer<typeof weekChange>;
export type NewAdjustment = z.infer<typeof adjustment>;
export type KnockVerdict = z.infer<typeof knockVerdict>;
