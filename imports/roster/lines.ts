/** A roster with no header, as people type one into a chat. */

import { t } from "../../words/translate.ts";
import { quote, type Warn } from "../table/errors.ts";
import { keyOf, tidy } from "../table/words.ts";
import { MARKUP, type Reading, readEntrant } from "./entry.ts";

export interface Line {
  line: number;
  text: string;
}

const LONGEST_LINE = 2000;

const STAMP = /^\[[\d\s:/.,apm-]{4,30}\]\s*(?:[^:]{1,30}:)?/i;
const CONTACT = /[^\s,;|]+@[^\s,;|]+\.[^\s,;|]+|\(?\d{3,5}\)?[ -]?\d{3}[ .-]?\d{3,4}\b/g;
const DECORATION = /[\p{Extended_Pictographic}\p{Emoji_Modifier}✓•·*@]|\ufe0f|\u200d|\u20e3/gu;
const BULLET = /^(?:[-–—>]\s*(?=\D)|#?\d{1,3}\s?[.):]\s*(?=\p{L}))/u;
const LABEL =
  /\b(?:hcp|hcap|hdcp|handicap|index|(?:plays |playing )?off)\b[.:]?(?=\s*(?:[+\d]|scr|[)\]]|$))/gi;
const HANDICAP = /(?:\+ ?|(?<=[\s(,;])[-−])?\d+(?:[.,]\d+)?|\b(?:scratch|scr|nh|n\/a)\b/gi;
const EDGES = /^[\s,;:|=()[\]–—-]+|[\s,;:|=([–—-]+$/g;

const TITLE_WORD =
  /\b(?:(?:mon|tues|wednes|thurs|fri|satur|sun|to)day|roster|players?|names?|handicaps?|outing|golf|list|sheet|cup|open|classic|league|tournament|club|report|export|20\d\d)\b/;
const SUBHEADING = /^(?:group|team|flight|tee time|total|count)\b/;

/** What an export puts above its rows: "sep=;", or "# Source: the club". */
const PREAMBLE = /^"?(?:sep=|#\s*\p{L})/iu;
/** A name, and a second cell as only a spreadsheet writes one: "2.0E+01", "NaN", "#N/A". */
const SPREADSHEET_CELL = /^([^\d]+?)\s*[,;|]\s*(\d(?:\.\d+)?[Ee][+-]?\d+|NaN|#[A-Z/0]{3,6}[!?]?)$/;

const cleaned = (text: string): string =>
  tidy(
    text
      .replace(MARKUP, " ")
      .replace(STAMP, "")
      .replace(CONTACT, " ")
      .replace(DECORATION, " ")
      .replaceAll('"', " "),
  );

const nameIn = (text: string): string =>
  text
    .replace(/[([]\s*[)\]]/g, " ")
    .replace(EDGES, "")
    .replace(/\s*[;|]\s*/g, " ")
    .replace(/^([^(]*)\)$/, "$1");

/** "Al 12, Bo 8" and "Al, Bo, Cy and Di" are several players, and "Smith, Al 12,4" is one. */
function playersIn(text: string): string[] {
  const scored = text.split(/(?<=\d\)?)\s*(?:[,;/&]|\band\b)\s*(?=\p{L}[^\d]*\d)/u);
  if (scored.length > 1) return scored;
  const names = text.split(/\s*(?:[,;&]|\band\b)\s*/).filter(Boolean);
  return names.length > 2 && !/\d|\b[js]n?r\b/i.test(text) ? names : [text];
}

function readPlayer(text: string, warn: Warn): Reading {
  const [, cellName, cell] = SPREADSHEET_CELL.exec(text) ?? [];
  if (cellName && cell) return readEntrant(cellName, cell, warn);
  const plain = text.replace(LABEL, " ");
  const [handicap = "", another] = plain.match(HANDICAP) ?? [];
  if (another) return { cause: t("It has more than one number. Leave only the handicap.") };
  if (/^[-−]/.test(handicap) && !/[,;|]\s*[-−]/.test(plain)) {
    const number = handicap.slice(1);
    return {
      cause: t`${quote(handicap)} could be a dash or a minus. Write ${number}, or +${number} for a plus.`,
    };
  }
  const name = nameIn(plain.replace(HANDICAP, " "));
  if (!handicap && /^\S+ [^,]+, \S+ \S+$/.test(name)) {
    return { cause: t("It could be one player or two. Give each a line, with the first name first.") };
  }
  const [, stray] = /^\p{Lu}[^,]* [^,]+,\s*(\p{Ll}+)$/u.exec(name) ?? [];
  if (stray)
    return { cause: t`${quote(stray)} is not a handicap. If it is a first name, give it a capital.` };
  return readEntrant(name, handicap, warn);
}

export function readLine(text: string, warn: Warn): Reading[] {
  if (text.length > LONGEST_LINE) return [{ cause: t`A line can be at most ${LONGEST_LINE} characters.` }];
  return playersIn(cleaned(text).replace(BULLET, "")).map((player) => readPlayer(player, warn));
}

/** Numbers that count the players, where no full stop or bracket says so. */
function withoutNumbering(lines: Line[]): Line[] {
  const numbers = lines.flatMap(({ text }) => /^\d+(?=[ ,;|]+\p{L})/u.exec(text) ?? []).map(Number);
  const counts = numbers.length > 1 && numbers.every((number, at) => number === at + 1);
  return counts
    ? lines.map(({ line, text }) => ({ line, text: text.replace(/^\d+[ ,;|]+(?=\p{L})/u, "") }))
    : lines;
}

const looksListed = ({ text }: Line): boolean =>
  BULLET.test(text) || /(?:\d\)?|[,;|]\s*(?:n\/a|nh|nan|scr|scratch|#\S+)?)$/i.test(text);

/** The lines that name players. Titles and headings are left out, each with a note. */
export function playerLines(all: Line[], warn: Warn): Line[] {
  const lines = withoutNumbering(
    all
      .map(({ line, text }) => ({ line, text: text.normalize("NFKC") }))
      .filter(({ text }) => /[\p{L}\d]/u.test(text)),
  );
  const kept: Line[] = [];
  for (const [at, line] of lines.entries()) {
    const key = keyOf(line.text);
    const atTheTop = kept.length === 0 && !BULLET.test(line.text);
    const oddOneOut = at === 0 && lines.length > 3 && !looksListed(line) && lines.slice(1).every(looksListed);
    const isTitle = atTheTop && (TITLE_WORD.test(key) || (oddOneOut && key.split(" ").length > 3));
    if (isTitle || PREAMBLE.test(line.text) || SUBHEADING.test(key) || /^\D*[:?!]$/.test(line.text)) {
      warn(t`Row ${line.line}, ${quote(line.text)}, was taken for a heading and left out.`);
    } else kept.push(line);
  }
  return kept;
}
