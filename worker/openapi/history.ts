/** Answers about one golfer's record. */
import * as z from "zod/mini";
import { FAIRWAYS } from "../../golf/stats/hole-stats.ts";
import { EXPORT_FORMAT, HISTORY_VERSION } from "../../protocol/history/history.ts";
import {
  flag,
  listOf,
  named,
  number,
  numberOrNull,
  numbers,
  score,
  sums,
  text,
  textOrNull,
  texts,
} from "./parts.ts";

const nineOr18 = z.literal([9, 18]);

const tee = z.nullable(
  z.object({
    name: textOrNull,
    rating: numberOrNull,
    slope: numberOrNull,
    par: numberOrNull,
    holes: nineOr18,
  }),
);

const scorecard = {
  date: textOrNull,
  course: textOrNull,
  note: textOrNull,
  tee,
  handicap: numberOrNull,
  playsOff: flag,
  sharedBall: flag,
  holes: listOf({
    number,
    strokes: z.nullable(score),
    par: numberOrNull,
    rating: numberOrNull,
    putts: numberOrNull,
    fairway: z.nullable(z.enum(FAIRWAYS)),
  }),
  total: z.optional(z.object({ strokes: number, holes: nineOr18 })),
};

const rated = { differential: number, adjusted: number, holes: number };
const record = { won: number, lost: number, halved: number };
const points = listOf({ date: text, value: number });
const grossScores = listOf({ date: textOrNull, value: number });
const share = z.object({ made: number, of: number });
const removed = z.object({ removed: number });

const rivalry = named(
  "Rivalry",
  z.object({
    friend: z.object({ id: text, name: text, avatarUrl: textOrNull }),
    rounds: number,
    bets: z.object(record),
    strokes: z.object(record),
  }),
);

export const HISTORY = {
  "GET /history/rounds": z.object({
    rounds: listOf({
      id: text,
      card: z.object(scorecard),
      totals: z.object({ holes: number, gross: number, toPar: numberOrNull, pickUps: number }),
      rating: z.union([z.object(rated), z.object({ differential: z.null(), reason: text })]),
      editedFrom: textOrNull,
      played: z.nullable(
        z.object({ round: text, earned: number, balance: number, cash: sums, others: texts }),
      ),
    }),
    next: textOrNull,
  }),
  "GET /history/overview": z.object({
    rounds: number,
    scoring: z.object({ nine: grossScores, eighteen: grossScores }),
    handicap: z.object({
      index: numberOrNull,
      capped: flag,
      holes: number,
      working: z.nullable(z.object({ mean: number, less: number, low: numberOrNull })),
      recent: listOf({
        id: text,
        date: text,
        course: textOrNull,
        tee,
        ...rated,
        expected: number,
        reduction: number,
        counts: number,
        counted: flag,
        index: numberOrNull,
      }),
      trend: points,
    }),
    dots: z.object({ earned: points, balance: points }),
    averages: z.object({
      byPar: listOf({ par: number, holes: number, average: number }),
      results: numbers,
      putts: share,
      fairways: share,
      greens: share,
    }),
    games: listOf({ game: text, name: text, ...record, sums }),
    rivals: z.array(rivalry),
  }),
  "GET /history/rivals/:user": z.object({ rivalry: z.nullable(rivalry) }),
  "GET /history/export": z.object({
    format: z.literal(EXPORT_FORMAT),
    version: z.literal(HISTORY_VERSION),
    player: text,
    rounds: listOf({
      id: textOrNull,
      ...scorecard,
      out: numberOrNull,
      in: numberOrNull,
      gross: numberOrNull,
      differential: numberOrNull,
    }),
  }),
  "GET /history/imports": z.object({
    imports: listOf({ id: text, name: textOrNull, at: numberOrNull, added: number, updated: number }),
  }),
  "POST /history/imports": z.object({ id: text, added: texts, updated: texts }),
  "DELETE /history/imports": removed,
  "DELETE /history/imports/:id": removed,
};
