/** Looking into JSON whose shape nobody has promised. Whatever is missing or of another type reads as empty. */

import type { Calendar } from "../../../protocol/time-zone.ts";
import { t } from "../../../words/translate.ts";
import { readDate } from "../../table/dates.ts";
import type { Warn } from "../../table/errors.ts";
import { parseNumber } from "../../table/numbers.ts";
import { tidy } from "../../table/words.ts";
import { type Draft, type DraftHole, isHoleNumber } from "../draft.ts";

export interface AppContext {
  warn: Warn;
  calendar: Calendar;
  /** Every JSON file that was chosen, since one may name the courses of another. */
  files: unknown[];
}

export interface AppFormat {
  name: string;
  /** The file's rounds, or undefined if it is not in this format. */
  read(file: unknown, context: AppContext): Draft[] | undefined;
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

const squeeze = (key: string): string => key.toLowerCase().replace(/[\s_-]/g, "");

function field(value: unknown, key: string): unknown {
  if (!isObject(value) || Array.isArray(value)) return undefined;
  if (Object.hasOwn(value, key)) return value[key];
  const wanted = squeeze(key);
  return Object.entries(value).find(([other]) => squeeze(other) === wanted)?.[1];
}

/** The value at a path such as "course.name", whatever the case of its keys. */
export const at = (value: unknown, path: string): unknown => path.split(".").reduce(field, value);

export const textOf = (value: unknown): string =>
  isObject(value) || value === null || value === undefined ? "" : tidy(String(value));

export const textAt = (value: unknown, path: string): string => textOf(at(value, path));

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : isObject(value) ? [value] : []);

export const listAt = (value: unknown, path: string): unknown[] => listOf(at(value, path));

export const entriesOf = (value: unknown): [string, unknown][] =>
  isObject(value) ? Object.entries(value) : [];

/** The rounds of a file that wraps them in `data` or `rounds`, or does not wrap them at all. */
export const roundsOf = (file: unknown): unknown[] => listOf(at(file, "data") ?? at(file, "rounds") ?? file);

export const idAt = (source: string, value: unknown, path: string): string =>
  `${source}:${textAt(value, path)}`;

/** A moment becomes its date where the golfer is. A text that is not one in UTC has its date already. */
export function dateOf(text: string, calendar: Calendar): string {
  const number = parseNumber(text) ?? 0;
  const [, day, clock] = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d)[\d:.]* ?(?:Z|UTC|GMT)$/i.exec(text) ?? [];
  const time = number > 1e8 ? number * (number < 1e11 ? 1000 : 1) : Date.parse(`${day}T${clock}Z`);
  return Number.isFinite(time) && readDate(text)["day-first"] ? calendar(time) : text;
}

/** Holes by their own numbers, since an export leaves out those that were not played. */
export function holesOf(
  entries: unknown[],
  read: (entry: unknown, position: number) => DraftHole & { number: string },
  warn: Warn,
): Draft["holes"] {
  const holes: Draft["holes"] = new Map();
  for (const [position, entry] of entries.entries()) {
    const { number: text, ...hole } = read(entry, position);
    const number = parseNumber(text);
    if (isHoleNumber(number) && !holes.get(number)?.strokes) holes.set(number, hole);
    else if (hole.strokes) warn(t("A score was left out: its hole is repeated, or is not from 1 to 18."));
  }
  return holes;
}

/** Drafts each round, giving it a place and warnings that name that place. */
export const eachRound = (
  rounds: unknown[],
  warn: Warn,
  draft: (round: unknown, warn: Warn) => Omit<Draft, "place"> | Omit<Draft, "place">[],
): Draft[] =>
  rounds.flatMap((round, position) => {
    const place = t`Round ${position + 1}`;
    return [draft(round, (warning) => warn(`${place}: ${warning}`))]
      .flat()
      .map((rest) => ({ ...rest, place }));
  });
