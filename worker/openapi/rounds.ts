/** Answers about rounds, and the courses that they are played on. */
import * as z from "zod/mini";
import { recentCourse } from "../../protocol/courses/courses.ts";
import type { Cells, Changes } from "../../protocol/round/cells.ts";
import { currency } from "../../protocol/round/facts.ts";
import type { LogEntry } from "../../protocol/round/frames.ts";
import type { WordedResult } from "../../protocol/round/result.ts";
import {
  byId,
  course,
  flag,
  listOf,
  named,
  number,
  numberOrNull,
  numbers,
  roundLabel,
  score,
  status,
  sums,
  text,
  textOrNull,
  texts,
  unit,
} from "./parts.ts";

export const roundFields = {
  id: text,
  status,
  hostName: text,
  ...roundLabel,
  playedAt: number,
  earned: number,
  balance: number,
  cash: sums,
};

const listing = named(
  "RoundListing",
  z.object({ ...roundFields, shared: flag, hosting: flag, players: texts }),
);

export const openAndLatest = z
  .object({ open: z.array(listing), latest: z.nullable(listing) })
  .check(z.describe("Unfinished rounds, and the latest finished one"));

const ifSo = z.optional(z.literal(true));
const bySeat = byId(number);
const award = named("Award", z.object({ holes: numbers, reason: text, amounts: bySeat, earned: bySeat }));
const transfers = listOf({ from: text, to: text, amount: number });
const purse = { limit: z.nullable(award), balances: bySeat, pots: z.optional(transfers), transfers };

const onHole = z.partial(
  z.object({
    worth: number,
    carried: number,
    pushed: z.enum(["carried", "void"]),
    partners: z.array(texts),
    picked: z.array(texts),
    numbers: listOf({ seats: texts, number, flipped: flag }),
    points: bySeat,
  }),
);

const betResult = z.object({
  bet: text,
  game: text,
  name: text,
  problem: textOrNull,
  currency: z.optional(currency),
  balances: bySeat,
  earned: bySeat,
  awards: z.array(award),
  legs: listOf({
    name: text,
    holes: numbers,
    state: z.enum(["open", "won", "push", "void"]),
    winners: texts,
    score: text,
    stake: number,
    press: ifSo,
    between: z.optional(text),
  }),
  standings: byId(text),
  points: z.optional(bySeat),
  byHole: z.optional(byId(onHole)),
  flags: z.optional(
    listOf({ message: text, hole: number, kind: text, key: text, missing: ifSo, cancelled: ifSo }),
  ),
});

const result = named<WordedResult>(
  "Result",
  z.object({
    bets: z.array(betResult),
    whole: flag,
    earned: bySeat,
    ...purse,
    cash: z.optional(listOf({ unit, ...purse })),
  }),
);

// Most cells have a seat or a hole in their key, and a reader keeps those that it does not know.
const cells = named(
  "Cells",
  z
    .partial(z.looseObject({ status, host: text, startedAt: number, result }))
    .check(z.describe("The round's facts by key, such as `score/SEAT/HOLE`: see docs/protocol.md")),
) as z.ZodMiniType<Cells>;

const changes = byId(z.unknown()).check(
  z.describe("Cells by key. Null is an empty one"),
) as z.ZodMiniType<Changes>;

export const tallyFields = { played: number, gross: number, toPar: number };

const publicResult = named(
  "PublicResult",
  z.object({
    ...roundLabel,
    playedAt: numberOrNull,
    cards: listOf({
      ...tallyFields,
      seat: text,
      name: text,
      holes: listOf({ hole: number, par: number, score: z.optional(score) }),
    }),
    games: listOf({ bet: text, name: text, lines: listOf({ label: text, result: text }) }),
    mine: textOrNull,
  }),
);

const joined = z.object({ id: text, status });
const found = { courses: z.array(course), exact: flag };

export const ROUNDS = {
  "GET /rounds": openAndLatest,
  "PUT /rounds/:id": z.object({ id: text, code: text }),
  "GET /rounds/:id": z.object({
    code: textOrNull,
    seat: textOrNull,
    claiming: ifSo,
    revision: number,
    cells,
  }),
  "GET /rounds/:id/log": z.object({
    entries: listOf({
      revision: number,
      after: z.optional(number),
      at: number,
      type: text as z.ZodMiniType<LogEntry["type"]>,
      by: textOrNull,
      changes,
      before: changes,
    }).check(z.describe("The round's changes, oldest first")),
  }),
  "PUT /rounds/:id/consent": z.object({ status }),
  "PUT /rounds/:id/link": z.object({ id: text, key: text }),
  "POST /results": publicResult,
  "GET /feed/rounds/:id": publicResult,
  "GET /watch/:id": z.object({ welcome: z.literal(true) }),

  "POST /join": joined,
  "POST /join/claim": joined,
  "POST /join/invitation": z.object({ host: textOrNull, ...roundLabel, status, players: number }),
  "POST /join/names": z.object({ names: listOf({ seat: text, name: text, guest: flag }) }),

  "GET /courses/search": z.object({ ...found, canWiden: flag }),
  "GET /courses/wider-search": z.object(found),
  "GET /courses/nearby": z.object({ nearby: listOf({ course, km: number }) }),
  "GET /courses/recent": z.object({ recent: z.array(recentCourse) }),
  "GET /courses/shared": z.object({ shared: listOf({ id: text, name: text, city: textOrNull }) }),
  "GET /courses/:id": z.object({ course }),
  "POST /courses": z.object({ course }),
};
