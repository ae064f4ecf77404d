/**
 * The English of screens and errors stands where it is used, and is its own key in the language's
 * `phrases.json`. t("Save") is looked up as it is, and t`${name} is on the card` as "{0} is on the card".
 */

import language from "#language/phrases.json" with { type: "json" };
import { memo } from "../golf/math.ts";

/** Where the wording depends on a number, it has a form for each of the language's plurals. */
export type Translation = string | Partial<Record<Intl.LDMLPluralRule, string>>;

export const { locale } = language;

const phrases: Record<string, Translation> = language.phrases;

export const plurals = memo((type: Intl.PluralRuleType) => new Intl.PluralRules(locale, { type }));

function find(phrase: string, n: number = 0): string | undefined {
  const found = Object.hasOwn(phrases, phrase) ? phrases[phrase] : undefined;
  return typeof found === "object" ? (found[plurals("cardinal").select(n)] ?? found.other) : found;
}

/** A phrase that has no translation yet stays English. */
export const translated = (english: string, n?: number): string => find(english, n) || english;

export const inSense = (english: string, sense: string): string => `${english} [${sense}]`;

export const phraseOf = (parts: readonly string[]): string =>
  parts.reduce((phrase, part, place) => `${phrase}{${place - 1}}${part}`);

/** The translation's words, with each value where it puts it. The first number chooses the plural. */
export const pieces = <Piece>(parts: readonly string[], values: Piece[]): (Piece | string | undefined)[] =>
  translated(
    phraseOf(parts),
    values.find((value) => typeof value === "number"),
  )
    .split(/\{(\d+)\}/)
    .map((piece, place) => (place % 2 === 0 ? piece : values[Number(piece)]));

type Value = string | number | null | undefined;

/** `sense` is for a word that means something else on another screen: t("In", "attending"). */
export function t(english: string, sense?: string): string;
export function t(parts: TemplateStringsArray, ...values: Value[]): string;
/* @__NO_SIDE_EFFECTS__ */
export function t(english: string | TemplateStringsArray, ...values: Value[]): string {
  if (typeof english !== "string") return pieces(english, values).join("");
  const [sense] = values;
  return find(sense ? inSense(english, String(sense)) : english) || english;
}
