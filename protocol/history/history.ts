/** A golfer's rounds as they are imported and exported. */
import * as z from "zod/mini";
import { PICKED_UP } from "../../golf/round.ts";
import { hasScore, playedHoles, type Scorecard } from "../../golf/stats/card.ts";
import { FAIRWAYS, MAX_PUTTS } from "../../golf/stats/hole-stats.ts";
import { t } from "../../words/translate.ts";
import { handicap, holeNumber, holeRating, par, tee, whole } from "../round/facts.ts";
import { line } from "../text.ts";

export const EXPORT_FORMAT = "dotcard-rounds";
export const HISTORY_VERSION = 1;

export const HISTORY_LIMITS = {
  /** Imported rounds that one account keeps. */
  rounds: 3_000,
  /** Bytes in an import's request, which leaves room for that many full cards. */
  bytes: 8 * 1024 * 1024,
  /** Other apps take worse scores than a round played here does. */
  strokes: 30,
  text: 120,
  page: 20,
  /** The largest page, which the app asks for so that it can search without signal. */
  longPage: 5_000,
} as const;

/** Where a round comes from, and its id there: "garmin:1042". */
export const ROUND_KEY = /^[a-z\d]{1,12}:[\w-]{1,64}$/;
const roundKey = z.string().check(z.regex(ROUND_KEY, t("That is not a round's id")));

export interface PortableRound extends Scorecard {
  /** Null for a round from a sheet, which has only its scores to be known by. */
  id: string | null;
}

const text = (what: string) => z.nullable(line(what, HISTORY_LIMITS.text));

const cardHole = z.object({
  number: holeNumber,
  strokes: z.nullable(
    z.union(
      [whole(t("A score"), 1, HISTORY_LIMITS.strokes), z.literal(PICKED_UP)],
      t`A score must be a whole number from 1 to ${HISTORY_LIMITS.strokes}`,
    ),
  ),
  par: z.nullable(par),
  rating: z.nullable(holeRating),
  putts: z.nullable(whole(t("Putts"), 0, MAX_PUTTS)),
  fairway: z.nullable(z.enum(FAIRWAYS)),
});

/** A list whose length is checked before its items are, so that an overlong one is refused at once. */
const listOf = <Item extends z.ZodMiniType>(item: Item, most: number, message: string) =>
  z.pipe(z.array(z.any()).check(z.maxLength(most, message)), z.array(item));

export const portableRound = z
  .object({
    id: z.nullable(roundKey),
    date: z.nullable(z.iso.date(t("A date must be a real one, as YYYY-MM-DD"))),
    course: text(t("A course's name")),
    note: text(t("A note")),
    tee: z.nullable(z.extend(z.omit(tee, { id: true, card: true }), { name: text(t("A tee's name")) })),
    handicap: z.nullable(handicap),
    playsOff: z.boolean(),
    sharedBall: z.boolean(),
    holes: listOf(cardHole, 18, t("A round has at most 18 holes")),
    total: z.optional(
      z.object({ strokes: whole(t("A total"), 18, 18 * HISTORY_LIMITS.strokes), holes: z.literal([9, 18]) }),
    ),
  })
  .check(
    z.refine(
      ({ holes }) => holes.every(({ number }, at) => number > (holes[at - 1]?.number ?? 0)),
      t("A round's holes must be in order, each once"),
    ),
    z.refine(hasScore, t("A round needs at least one score, or a total")),
    z.refine(
      (card) => !card.total || playedHoles(card).length === 0,
      t("A round with hole scores has no total"),
    ),
  );

export const TOO_MANY_ROUNDS = t`An account keeps at most ${HISTORY_LIMITS.rounds} imported rounds`;

export const importId = z.string().check(z.regex(/^[\w-]{1,64}$/, t("That is not an import's id")));

export const editRequest = z.object({
  version: z.literal(HISTORY_VERSION, t("Reload the app to import: this copy of it is out of date")),
  rounds: listOf(portableRound, HISTORY_LIMITS.rounds, TOO_MANY_ROUNDS),
});

export const importRequest = z.extend(editRequest, {
  /** Made by the phone, so that sending it twice imports once. */
  id: z.optional(importId),
  /** What the list of imports calls it. */
  name: z.optional(line(t("An import's name"), HISTORY_LIMITS.text)),
  /** The places in `rounds` of those that are like a kept round, but are another. */
  separate: z.optional(listOf(z.int(), HISTORY_LIMITS.rounds, TOO_MANY_ROUNDS)),
});
export type ImportRequest = z.infer<typeof importRequest>;

export const removalRequest = z.object({ ids: listOf(roundKey, HISTORY_LIMITS.rounds, TOO_MANY_ROUNDS) });

export interface HistoryExport {
  format: typeof EXPORT_FORMAT;
  version: typeof HISTORY_VERSION;
  player: string;
  /** Oldest first. `out` and `in` are null unless that nine has a score. */
  rounds: (PortableRound & Record<"out" | "in" | "gross" | "differential", number | null>)[];
}
