/** One player's name and handicap, from the text of each. */

import { parseHandicap } from "../../golf/handicaps/typed.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { formatHandicap } from "../../words/format.ts";
import { t } from "../../words/translate.ts";
import { quote, type Warn } from "../table/errors.ts";
import { parseNumber } from "../table/numbers.ts";
import { isBlank, tidy } from "../table/words.ts";

export interface Entrant {
  name: string;
  /** In tenths, negative for a plus handicap. */
  handicap: number | null;
  team?: string;
  flight?: string;
  tee?: string;
  quota?: number;
}

/** A player, or why a row is not one. */
export type Reading = Entrant | { cause: string };

/** Left behind by a copy from a web page or a chat. */
export const MARKUP = /<\/?[a-z]{1,8}>|&nbsp;|\*+/gi;
const SUFFIX = /^(?:jr|sr|jnr|snr|ii|iii|iv)\.?$/i;

/** "Smith, John" and "Smith, John, Jr." read as they are said. Undefined when there are more commas than that. */
export function asSaid(name: string): string | undefined {
  const parts = name.split(",").map(tidy).filter(Boolean);
  const names = parts.filter((part) => !SUFFIX.test(part));
  const suffixes = parts.filter((part) => SUFFIX.test(part));
  return names.length > 2 ? undefined : [...names.reverse(), ...suffixes].join(" ");
}

function handicapIn(text: string, name: string, warn: Warn): number | null | undefined {
  const plain = text.normalize("NFKC").replace(/^'/, "").trim();
  if (isBlank(plain) || /^(?:nh|wd|tb[acd])$/i.test(plain)) return null;
  if (/^scr(?:atch)?$/i.test(plain)) return 0;
  const typed = parseHandicap(plain);
  const number = parseNumber(plain);
  if (typed !== undefined || number === undefined) return typed;
  const handicap = parseHandicap(`${number < 0 || plain.startsWith("+") ? "+" : ""}${Math.abs(number)}`);
  // Club software stores a plus handicap as a negative number.
  if (handicap && number < 0)
    warn(t`${name}'s ${plain} was read as a plus handicap, ${formatHandicap(handicap)}.`);
  return handicap;
}

export function readEntrant(nameText: string, handicapText: string, warn: Warn): Reading {
  const name = asSaid(nameText.replace(MARKUP, " "));
  if (name === undefined)
    return { cause: t("It has several commas. Put each player on a line of their own.") };
  if (!/\p{L}/u.test(name)) return { cause: t("It has no name.") };
  if (name.length > LIMITS.name) return { cause: t`A name can be at most ${LIMITS.name} characters.` };
  const handicap = handicapIn(handicapText, name, warn);
  return handicap === undefined
    ? { cause: t`${quote(handicapText)} is not a handicap from +10 to 54.` }
    : { name, handicap };
}
