/** How a team plays its ball. */
import {
  ALTERNATE_SHARES,
  GREENSOMES_SHARES,
  SCRAMBLE_SHARES,
  type Shares,
} from "../handicaps/allowances.ts";
import type { Format, Recipe } from "./recipe.ts";

export const SHARES: Partial<Record<Format, Shares>> = {
  scramble: SCRAMBLE_SHARES,
  alternate: ALTERNATE_SHARES,
  greensomes: GREENSOMES_SHARES,
  gruesomes: GREENSOMES_SHARES,
  chapman: GREENSOMES_SHARES,
};

export const isOneBall = (format: Format): boolean => format in SHARES;

export const formatOn = ({ formats = [] }: Recipe, hole: number): Format =>
  formats[Math.floor(((hole - 1) * formats.length) / 18)] ?? "own";
