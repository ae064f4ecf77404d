/** Answers about a league's season. */
import * as z from "zod/mini";
import { leagueRules, TIE_BREAKS } from "../../golf/league/rules.ts";
import { WEEK_KINDS } from "../../golf/league/season.ts";
import type { RuleMessage } from "../../golf/message.ts";
import { leaguePrizes, newSchedule } from "../../protocol/crews/league.ts";
import { bothNumbers, eventFields, eventListing } from "./crews.ts";
import {
  byId,
  flag,
  listOf,
  named,
  number,
  numberOrNull,
  numbers,
  score,
  text,
  textOrNull,
  texts,
} from "./parts.ts";

export const rules = named("LeagueRules", leagueRules);

const working = named<RuleMessage>(
  "Message",
  z
    .object({ code: text, args: z.optional(byId(z.unknown())) })
    .check(z.describe("A sentence in codes, which `explain` in words/ puts into words")),
);

const entrants = listOf({
  id: text,
  name: textOrNull,
  people: texts,
  division: textOrNull,
  flight: textOrNull,
  seed: number,
});

const placed = { entrant: text, place: number, points: numberOrNull };

const table = named(
  "LeagueTable",
  listOf({
    ...placed,
    division: textOrNull,
    flight: textOrNull,
    played: number,
    won: number,
    halved: number,
    lost: number,
    averageNet: numberOrNull,
    tieBreak: z.nullable(z.enum(TIE_BREAKS)),
  }),
);

const adjustments = listOf({
  id: text,
  entrant: text,
  kind: z.enum(["bonus", "override"]),
  points: number,
  note: text,
});
const pairing = { a: text, b: textOrNull };
const match = { ...pairing, waiting: flag, points: bothNumbers };
const stage = {
  kind: z.enum(WEEK_KINDS),
  part: number,
  state: z.enum(["planned", "open", "played", "void"]),
};

const week = named(
  "Week",
  z.object({
    id: text,
    date: text,
    ...stage,
    officialAfter: numberOrNull,
    matches: listOf(pairing),
    teams: z.nullable(z.array(texts)),
    lineUps: z.optional(byId(texts)),
    cards: listOf({
      person: text,
      playsFor: textOrNull,
      handicap: numberOrNull,
      holes: listOf({ number, par: number, rating: number, score: z.nullable(score) }),
      total: z.nullable(z.union([z.object({ strokes: number, par: number }), z.object({ points: number })])),
      course: textOrNull,
      rated: z.nullable(z.object({ rating: number, slope: number })),
      prizes: number,
    }),
    absent: z.optional(byId(number)),
    agreed: z.optional(texts),
    adjustments,
  }),
);

const scored = {
  scores: listOf({
    person: text,
    playsFor: textOrNull,
    thru: numberOrNull,
    gross: numberOrNull,
    net: numberOrNull,
    points: numberOrNull,
  }),
  earned: byId(
    z.object({
      points: numberOrNull,
      bonus: number,
      adjustments,
      opponent: textOrNull,
      result: z.nullable(z.enum(["won", "halved", "lost"])),
      net: numberOrNull,
    }),
  ),
  handicaps: byId(z.object({ handicap: number, due: numberOrNull, working })),
};

const side = listOf({
  person: text,
  filledBy: z.enum(["self", "sub", "blind-draw", "ghost", "nobody"]),
  player: text,
  handicap: number,
});

const bouts = listOf({
  kind: z.enum(["singles", "team"]),
  sides: z.tuple([side, side]),
  strokes: byId(byId(number)),
  gross: byId(byId(z.nullable(score))),
  stakes: listOf({
    kind: z.enum(["hole", "segment", "match", "total"]),
    holes: numbers,
    points: bothNumbers,
  }),
  points: bothNumbers,
});

export const LEAGUES = {
  "GET /crews/:id/seasons/:season/league": z.object({
    league: z.nullable(
      z.object({
        season: text,
        rules,
        plan: z.nullable(newSchedule.shape.plan),
        entrants,
        begun: number,
        unfinished: z.nullable(eventListing),
        standings: table,
        parts: z.array(table),
        champion: textOrNull,
        handicaps: byId(z.object({ handicap: numberOrNull, working })),
        knocked: number,
      }),
    ),
  }),
  "GET /crews/:id/seasons/:season/league/weeks": z.object({
    weeks: listOf({ ...eventFields, ...stage, ...scored, opens: textOrNull, matches: listOf(match) }),
    chart: listOf({ week: text, standings: listOf(placed) }),
    eclectics: listOf({
      course: textOrNull,
      holes: listOf({ number, par: number }),
      players: listOf({ person: text, best: byId(number), worst: byId(number), toPar: number }),
    }),
    knock: z.object({
      handicaps: listOf({ week: text, person: text, from: number, to: number }),
      points: listOf({ week: text, entrant: text, from: numberOrNull, to: numberOrNull }),
    }),
    edition: number,
  }),
  "GET /crews/:id/seasons/:season/league/facts": z.object({
    rules,
    entrants,
    players: listOf({
      id: text,
      guest: flag,
      start: numberOrNull,
      index: numberOrNull,
      past: z.array(numberOrNull),
    }),
    weeks: z.array(week),
  }),
  "GET /crews/:id/seasons/:season/league/prizes": z.object({ prizes: z.nullable(leaguePrizes) }),
  "GET /crews/:id/events/:event/week": z.object({
    week,
    rules,
    entrants,
    ...scored,
    matches: listOf({ ...match, bouts }),
    placings: listOf({
      people: texts,
      flight: textOrNull,
      score: numberOrNull,
      place: numberOrNull,
      points: number,
    }),
    barred: texts,
    standings: z.nullable(table),
    provisional: flag,
    subs: listOf({ person: text, sub: textOrNull }),
    seats: byId(byId(text)),
  }),
  "GET /crews/:id/imports": z.object({
    imports: listOf({ id: text, name: text, weeks: number, ended: text }),
  }),
};
