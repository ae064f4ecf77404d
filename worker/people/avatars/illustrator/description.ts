/** Reads what a description says about a golfer. Whatever it leaves out stays undefined. */
import { CLOTH, HAIR, SKIN } from "./palette.ts";
import * as words from "./vocabulary.ts";

export interface Wishes {
  sex?: keyof typeof words.SEXES;
  age?: number;
  skin?: string;
  haircut?: keyof typeof words.HAIRCUTS;
  hairColour?: string;
  whiskers?: keyof typeof words.WHISKERS | "none";
  whiskerColour?: string;
  hat?: keyof typeof words.HATS | "none";
  hatColour?: string;
  top?: keyof typeof words.TOPS;
  topColour?: string;
  pattern?: keyof typeof words.PATTERNS;
  glasses?: keyof typeof words.GLASSES;
  mood?: keyof typeof words.MOODS;
  freckles?: boolean;
}

const anyOf = (table: words.Words): string => Object.values(table).join("|");
const whole = (pattern: string): RegExp => new RegExp(`\\b(?:${pattern})s?\\b`);

const HAIR_NOUNS = "hair|haired|ponytail|pony tail|braid|bun|afro|dreadlock|dread|bob|curl|mullet";
const WHISKER_NOUNS = "beard|bearded|moustache|mustache|goatee|stubble";
const SKIN_NOUNS = "skin|skinned|complexion";
const NOUNS = [HAIR_NOUNS, WHISKER_NOUNS, SKIN_NOUNS, "eye|eyed|golfer"]
  .concat([words.HATS, words.GLASSES, words.SEXES].map(anyOf), anyOf(words.TOPS).replace("|argyle", ""))
  .join("|");

/** A colour belongs to the noun that ends its phrase, so "red hair blue cap" is two phrases. */
const PHRASE_END = new RegExp(
  `(?<=\\b(?:${NOUNS})s?) (?!is |are )| (?:,|with|in|wearing|on|at|an?) |(?<=\\b(?:is|are) \\w+) and `,
);
const DENIAL =
  /\b(?:no|without|not wearing)(?: an?| any)? (?:\w+ (?=hair|hat|cap|glasses))?\w+(?: n?or(?: an?)? \w+)*/g;

const find = <Name extends string>(table: words.Words<Name>, text: string): Name | undefined =>
  (Object.keys(table) as Name[]).find((name) => whole(table[name]).test(text));

const TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];

function ageIn(text: string): number | undefined {
  const [, tens, units] = new RegExp(`\\b(${TENS.join("|")})( \\w+)? years?\\b`).exec(text) ?? [];
  // A drawing shows no difference between 41 and 49.
  if (tens) return 20 + 10 * TENS.indexOf(tens) + (units ? 5 : 0);
  const [, years, aged, decade] =
    /\b(\d\d?) ?(?:years?|yrs?|yo)\b|\b(?:aged?|i m|i am) (\d\d?)\b|\b([2-9]0) ?s\b/.exec(text) ?? [];
  const age = years ?? aged ?? (decade ? Number(decade) + 5 : find(words.AGES as words.Words, text));
  return age === undefined ? undefined : Number(age);
}

export function readDescription(description: string): Wishes {
  const plain = description
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[,.;:!?]/g, " , ")
    .replace(/[^a-z0-9,]+/g, " ");
  const denied = plain.match(DENIAL)?.join(" ") ?? "";
  const text = plain.replace(DENIAL, ",");
  const phrases = text.split(PHRASE_END);

  /** The colour given to any of the nouns, by its name in the table. */
  const colourOf = <Name extends string>(nouns: string, table: words.Words<Name>): Name | undefined =>
    phrases
      .filter((phrase) => whole(nouns).test(phrase))
      .map((phrase) => find(table, phrase))
      .find(Boolean);
  const clothOf = (nouns: string): string | undefined => paint(CLOTH, colourOf(nouns, words.CLOTH_COLOURS));
  const hairOf = (nouns: string): string | undefined =>
    paint(HAIR, colourOf(nouns, words.HAIR_COLOURS)) ?? clothOf(nouns);

  const bareheaded = find(words.HATS, denied) || /\b(?:bare ?headed|hatless)\b/.test(text);
  const shaven = whole(`${WHISKER_NOUNS}|facial hair`).test(denied) || /\bclean shaven?\b/.test(text);
  const dressedIn = new RegExp(`\\b(?:in|wearing|wears) (?:all )?(${anyOf(words.CLOTH_COLOURS)}) ?(?:,|$)`);
  return {
    sex: find(words.SEXES, text),
    age: ageIn(text),
    skin: paint(SKIN, colourOf(SKIN_NOUNS, words.SKIN_TONES) ?? find(words.SKIN_ALONE, text)),
    haircut: /\b(?:no|without|any|n?or) hair\b/.test(denied) ? "bald" : find(words.HAIRCUTS, text),
    hairColour: hairOf(HAIR_NOUNS) ?? paint(HAIR, find(words.HAIR_ALONE, text)),
    whiskers: find(words.WHISKERS, text) ?? (shaven ? "none" : undefined),
    whiskerColour: hairOf(WHISKER_NOUNS),
    hat: find(words.HATS, text) ?? (bareheaded ? "none" : undefined),
    hatColour: clothOf(anyOf(words.HATS)),
    top: find(words.TOPS, text),
    topColour:
      clothOf(anyOf(words.TOPS)) ?? paint(CLOTH, find(words.CLOTH_COLOURS, dressedIn.exec(text)?.[1] ?? "")),
    pattern: find(words.PATTERNS, text),
    glasses: find(words.GLASSES, text),
    mood: find(words.MOODS, text),
    freckles: /\bfreckle/.test(text),
  };
}

const paint = <Name extends string>(palette: Record<Name, string>, name?: Name): string | undefined =>
  name && palette[name];
