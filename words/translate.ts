/**
 * The English of screens and errors stands where it is used, and is its own key in the language's
 * `phrases.json`. t("Save") is looked up as it is, and t`${name} is on the card` as "{0} is on the card".
 */
import language from "#language/phrases.json" with { type: "json" };
import { memo } from "../golf/math.ts";

/** Where the wording depends on a number, it has a form for each of the language's plurals. */
export type Translation = string | Partial<Record<Intl.LDMLPluralRule, string>>;

export const { locale } = language;

const phrases = new Map(Object.entries<Translation>(language.phrases));

export const plurals = memo((type: Intl.PluralRuleType) => new Intl.PluralRules(locale, { type }));

/** A phrase that has no translation yet stays English. */
export function translated(english: string, n: number = 0): string {
  const found = phrases.get(english);
  return (
    (typeof found === "object" ? (found[plurals("cardinal").select(n)] ?? found.other) : found) || english
  );
}

export const phraseOf = (parts: readonly string[]): string =>
  parts.reduce((phrase, part, place) => `${phrase}{${place - 1}}${part}`);

/** The translation's words, with each value where it puts it. The first number chooses the plural. */
export const pieces = <Value>(parts: readonly string[], values: Value[]): (Value | string | undefined)[] =>
  translated(
    phraseOf(parts),
    values.find((value) => typeof value === "number"),
  )
    .split(/\{(\d+)\}/)
    .map((piece, place) => (place % 2 === 0 ? piece : values[Number(piece)]));

/* @__NO_SIDE_EFFECTS__ */
export const t = (
  english: string | TemplateStringsArray,
  ...values: (string | number | null | undefined)[]
): string => (typeof english === "string" ? translated(english) : pieces(english, values).join(""));
