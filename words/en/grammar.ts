/** How English counts, lists and ranks. */
import { memo } from "../../golf/math.ts";
import type { Sum, Unit } from "../../golf/money/units.ts";
import { figure, numeral, signed, withSign } from "../format.ts";
import { plurals, translated } from "../translate.ts";

/** British, for lists with no comma before "and". */
const lists = memo((type: Intl.ListFormatType) => new Intl.ListFormat("en-GB", { type }));

/** "dot" or "dots", "is" or "are". */
export const plural = (n: number, one: string, many: string = `${one}s`): string =>
  translated(Math.abs(n) === 1 ? one : many, n);

/** "1 dot", "3 dots". */
export const count = (n: number, one: string, many?: string): string =>
  `${numeral(n)} ${plural(n, one, many)}`;

const SPELLED = ["No", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine"];

/** "Two skins", to start a sentence. */
export const spelled = (n: number, one: string): string => `${SPELLED[n] ?? n} ${plural(n, one)}`;

const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };

/** "1st", "12th", "23rd". */
export const ordinal = (n: number): string => `${n}${ENDINGS[plurals("ordinal").select(n)] ?? "th"}`;

/** "Al, Bo and Cy". */
export const list = (items: readonly string[]): string => lists("conjunction").format(items);

/** "Al, Bo or Cy". */
export const either = (items: readonly string[]): string => lists("disjunction").format(items);

/** Names, unless there are too many to read. */
export const someOf = (names: readonly string[], kind = "player"): string =>
  names.length > 6 ? count(names.length, kind) : list(names);

/** "Al throws", "Al & Bo throw". */
export const does = (side: string, one: string, many: string): string =>
  `${side} ${side.includes(" & ") ? many : one}`;

/** The sentences that apply, out of those written as `condition && "Sentence."`. */
export const sentences = (...all: (string | false | undefined)[]): string => all.filter(Boolean).join(" ");

/** A score against par: "E", "+3", "−2". */
export const toPar = (n: number): string => (n === 0 ? "E" : signed(n));

/** "Hole 7", "Holes 7–12". */
export const holeSpan = (holes: readonly number[]): string =>
  holes.length === 1 ? `Hole ${holes[0]}` : `Holes ${holes[0]}–${holes.at(-1)}`;

/** "3 points up", "Level". */
export const upBy = (n: number, unit: string): string =>
  n === 0 ? "Level" : `${count(Math.abs(n), unit)} ${n > 0 ? "up" : "down"}`;

/** "5 dots", "$5". */
export const inWords = (amount: number, unit: Unit): string =>
  unit === "dots" ? count(amount, "dot") : figure(amount, unit);

/** "+$10, −3 dots". Dots are named only beside money. */
export const signedSums = (sums: readonly Sum[]): string =>
  sums
    .map(({ unit, amount }) =>
      unit === "dots" && sums.length > 1
        ? `${signed(amount)} ${plural(amount, "dot")}`
        : withSign(amount, unit),
    )
    .join(", ");

export const parsOf = (holes: number[]): string =>
  holes.length === 1 ? `the par of hole ${holes[0]}` : `the pars of ${holes.length} holes`;

/** "Skins at Oakmont", or only "Skins". */
export const atCourse = (what: string, course?: string | null): string =>
  course ? `${what} at ${course}` : what;
