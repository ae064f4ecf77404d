/** Answers about crews, their events and seasons, and house games. */
import * as z from "zod/mini";
import { houseRecipe } from "../../golf/recipes/recipe.ts";
import { CREW_KINDS, cup, ROLES, ranking } from "../../protocol/crews/crews.ts";
import * as events from "../../protocol/crews/events.ts";
import { currency } from "../../protocol/round/facts.ts";
import {
  byId,
  course,
  flag,
  idAndName,
  listOf,
  named,
  number,
  numberOrNull,
  roundLabel,
  status,
  sumFields,
  sums,
  text,
  textOrNull,
  texts,
} from "./parts.ts";

const recipe = named("Recipe", houseRecipe);
const kind = z.enum(CREW_KINDS);
const usual = {
  course: z.nullable(course),
  holes: events.eventHoles,
  play: named("Play", events.play),
  bets: named("UsualBets", events.usualBets),
};

export const eventFields = {
  id: text,
  name: textOrNull,
  date: text,
  time: textOrNull,
  startsAt: number,
  courseName: textOrNull,
  holes: events.eventHoles,
  status: z.enum(events.EVENT_STATUSES),
};
export const eventListing = named("EventListing", z.object(eventFields));

export const bothNumbers = z.tuple([number, number]);
const sides = z.tuple([texts, texts]);
const eitherSide = z.nullable(z.literal([0, 1]));

const session = {
  format: events.cupFormat,
  points: number,
  matches: z.array(sides),
  allowance: z.optional(number),
  results: byId(z.object({ finished: flag, leader: eitherSide, up: number, thru: number, spare: number })),
};

const event = named(
  "Event",
  z.object({
    ...eventFields,
    ...usual,
    season: text,
    week: z.nullable(z.object({ opens: textOrNull })),
    repeats: flag,
    zone: text,
    ownBets: flag,
    session: z.nullable(z.object(session)),
    officialAfter: numberOrNull,
    closesAt: numberOrNull,
    drawsAt: numberOrNull,
    opensAt: number,
    outing: textOrNull,
    code: textOrNull,
    playing: texts,
    waiting: texts,
    out: texts,
    attendance: byId(
      z.object({ pots: texts, guestOf: textOrNull, playsFor: textOrNull, handicap: numberOrNull }),
    ),
    groups: z.nullable(listOf({ members: texts, hole: number, time: textOrNull })),
    results: listOf({
      member: text,
      handicap: numberOrNull,
      place: numberOrNull,
      holes: number,
      whole: flag,
      gross: numberOrNull,
      toPar: numberOrNull,
      net: numberOrNull,
      points: numberOrNull,
      front: z.optional(number),
      winnings: sums,
      card: byId(number),
      typed: flag,
    }),
    rounds: listOf({ id: text, status, title: text, addedBy: text, others: texts, mine: flag }),
  }),
);

const unsettled = z.object({ unsettled: listOf({ game: text, lacking: texts }) });

export const CREWS = {
  "GET /crews": z.object({
    crews: listOf({
      id: text,
      kind,
      name: text,
      members: number,
      next: z.nullable(z.object({ date: text, time: textOrNull })),
      link: textOrNull,
    }),
  }),
  "POST /crew-links": z.object({ id: text }),
  "POST /crew-links/join": z.object({ id: text, joined: flag }),
  "GET /crews/:id": z.object({
    id: text,
    kind,
    name: text,
    currency,
    frozen: flag,
    link: text,
    feed: text,
    me: textOrNull,
    asked: textOrNull,
    invited: textOrNull,
    readsBook: flag,
    riding: listOf({ bet: text, ...sumFields }),
    treasurer: textOrNull,
    members: listOf({
      id: text,
      name: text,
      role: z.enum([...ROLES, "left"]),
      handicap: numberOrNull,
      tee: textOrNull,
      team: textOrNull,
      flight: textOrNull,
      quota: numberOrNull,
      organiser: flag,
      joined: flag,
      unconfirmed: flag,
      user: textOrNull,
      playing: numberOrNull,
      wantedBy: textOrNull,
    }),
    usual: z.object(usual),
    seasons: listOf({ id: text, name: text, league: flag }),
    next: z.nullable(event),
    cancelled: z.array(eventListing),
    last: z.nullable(event),
  }),
  "GET /crews/:id/rounds": z.object({
    rounds: listOf({
      id: text,
      ...roundLabel,
      playedAt: number,
      status,
      seats: listOf({ seat: text, name: text, member: textOrNull }),
    }),
  }),

  "GET /crews/:id/events/:event": event,
  "POST /crews/:id/events/:event/outing": z.object({ round: text }),
  "PUT /crews/:id/events/:event/status": unsettled,
  "PUT /crews/:id/events/:event/scores/:member": unsettled,
  "DELETE /crews/:id/events/:event/scores/:member": unsettled,

  "GET /crews/:id/seasons/:season": z.object({
    id: text,
    name: text,
    ranking,
    standings: listOf({
      member: text,
      place: number,
      figure: number,
      rounds: number,
      wins: number,
      points: number,
      gross: number,
      net: number,
    }),
    cup: z.nullable(
      z.extend(cup, {
        sides,
        board: z.object({
          won: bothNumbers,
          projected: bothNumbers,
          needed: bothNumbers,
          total: number,
          winner: eitherSide,
        }),
        sessions: listOf({ ...eventFields, ...session }),
      }),
    ),
    live: flag,
  }),
  "GET /crews/:id/seasons/:season/events": z.object({ events: z.array(eventListing) }),

  "GET /house-games": z.object({
    games: listOf({ id: text, recipe, crew: textOrNull, mayChange: flag }),
    crews: z.array(idAndName),
  }),
};
