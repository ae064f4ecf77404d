/** A roster as people really have it: a spreadsheet, a club's export, or a list from a chat. */

import { list } from "#language/grammar.ts";
import { MAX_FIELD } from "../../golf/bets/bets.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { spellingKey } from "../../protocol/text.ts";
import { t } from "../../words/translate.ts";
import { quote, ReadError, type Warn } from "../table/errors.ts";
import { findHeader, type Header } from "../table/header.ts";
import { parseNumber } from "../table/numbers.ts";
import { type InputFile, openFile } from "../table/open.ts";
import type { Row, Worksheet } from "../table/sheet.ts";
import { decodeText } from "../table/text.ts";
import { isBlank, tidy, vocabulary } from "../table/words.ts";
import { isZip } from "../table/zip.ts";
import { type Entrant, type Reading, readEntrant } from "./entry.ts";
import { type Line, playerLines, readLine } from "./lines.ts";

export const MAX_ROSTER_BYTES = 1024 * 1024;
const MOST_ROWS = 1000;
/** It may hold line breaks, which are moved in front of it so that later rows keep their numbers. */
const QUOTED_CELL = /^"[^"]{1,200}"(?=[,;\t])/gm;

export interface Roster {
  players: Entrant[];
  /** Rows that were left out because they could not be read for certain. */
  unclear: (Line & { cause: string })[];
  /** What was skipped or assumed. */
  notes: string[];
}

const fieldOf = vocabulary({
  name: "name,names,player,players,player name,golfer,golfers,golfer name,full name,member,member name,spieler,nom,joueur,nombre,jugador",
  first: "first,first name,firstname,given name,forename,vorname,prenom",
  last: "last,last name,surname,family name,nachname,apellido",
  handicap:
    "handicap,handicaps,hcp,hcap,hdcp,hc,index,handicap index,hcp index,hi,h i,whs,whs index,ghin index,exact handicap,hcpi",
  playing: "course handicap,playing handicap,ch,ph,plays off",
  team: "team,team name,team no,team number,pair,side,squad,equipe,equipo,mannschaft",
  flight: "flight,flt,division,div,grade,class",
  tee: "tee,tees,tee box,tee color,tee colour,tee name,default tee",
  quota: "quota,target,points target,points needed,quota points",
});

export const DETAILS = ["team", "flight", "tee", "quota"] as const;

/** Whom the roster is for: how many it may have, and which of the details can be kept. */
export interface RosterUse {
  most: number;
  details: readonly (typeof DETAILS)[number][];
}

const FOR_AN_OUTING: RosterUse = { most: MAX_FIELD, details: ["flight"] };
const NAME_OF = { team: t("A team's name"), flight: t("A flight's name"), tee: t("A tee's name") };
const MOST_QUOTA = 72;

type Field = NonNullable<ReturnType<typeof fieldOf>>;
type Read = Line & { readings: Reading[] };

const lineOf = ({ line, cells }: Row): Line => ({ line, text: cells.filter(Boolean).join(", ") });
const widthOf = (cells: string[]): number => cells.findLastIndex(Boolean) + 1;

function withDetails(entrant: Entrant, cellOf: (field: Field) => string, use: RosterUse): Reading {
  const detailed = { ...entrant };
  for (const field of use.details) {
    const text = tidy(cellOf(field));
    if (isBlank(text)) continue;
    if (field === "quota") {
      const quota = parseNumber(text);
      if (quota === undefined || !Number.isInteger(quota) || quota < 0 || quota > MOST_QUOTA)
        return { cause: t`${quote(text)} is not a quota, which is a whole number from 0 to ${MOST_QUOTA}.` };
      detailed.quota = quota;
    } else if (text.length > LIMITS.name) {
      return { cause: t`${NAME_OF[field]} can be at most ${LIMITS.name} characters.` };
    } else detailed[field] = text;
  }
  return detailed;
}

/** The headings of the columns that have something in them and are not read. */
function leftOut({ columns, headings, body }: Header<Field>, use: RosterUse): string[] {
  const { name, first, last, handicap, playing } = columns;
  const read = [name, first, last, handicap ?? playing, ...use.details.map((field) => columns[field])];
  return headings.filter(
    (heading, column) => heading && !read.includes(column) && body.some(({ cells }) => cells[column]),
  );
}

function readRow({ columns, headings }: Header<Field>, row: Row, use: RosterUse, warn: Warn): Reading[] {
  const at = (column: number | undefined): string => row.cells[column ?? -1] ?? "";
  const handicap = columns.handicap ?? columns.playing;
  // A comma in "Smith, John" or "12,4" has split a cell that was not quoted.
  if (widthOf(row.cells) > widthOf(headings)) {
    return widthOf(headings) === 2
      ? readLine(row.cells.join(","), warn)
      : [
          {
            cause: t("It has more cells than the header. Put quotation marks round any that holds a comma."),
          },
        ];
  }
  const inTwo = columns.first !== undefined && (columns.last !== undefined || columns.name !== undefined);
  const last = at(columns.last ?? columns.name);
  const name = inTwo ? `${at(columns.first)} ${last}` : at(columns.name ?? columns.last ?? columns.first);
  if (isBlank(name.trim()) && isBlank(at(handicap))) return [];
  if (/^(?:totals?|average|count)\b/i.test(name.trim()) || name.startsWith("#")) {
    warn(t`Row ${row.line} is not a player, and was left out.`);
    return [];
  }
  const reading = readEntrant(name, at(handicap), warn);
  return ["cause" in reading ? reading : withDetails(reading, (field) => at(columns[field]), use)];
}

function headerOf({ rows }: Worksheet): Header<Field> | undefined {
  const header = findHeader(rows, fieldOf);
  const { name, first, last } = header?.columns ?? {};
  return (name ?? first ?? last) === undefined ? undefined : header;
}

function readRows(file: InputFile, use: RosterUse, warn: Warn): Read[] {
  const sheets = openFile(file, { warn, maxBytes: MAX_ROSTER_BYTES })
    .flatMap((content) => (content.kind === "sheets" ? content.sheets : []))
    .filter(({ rows }) => rows.length > 0);
  const sheet = sheets.find(headerOf) ?? sheets[0];
  if (!sheet) throw new ReadError(t`${file.name} has no list of players. Use CSV, .xlsx or plain text.`);
  if (sheet.rows.length > MOST_ROWS) throw new ReadError(t`${file.name} has more than ${MOST_ROWS} rows.`);
  if (sheets.length > 1) warn(t`Only the sheet "${sheet.tab ?? file.name}" was read.`);

  const header = headerOf(sheet);
  if (header) {
    const { handicap, playing } = header.columns;
    if ((handicap ?? playing) === undefined && widthOf(header.headings) > 2) {
      warn(t('No column is headed "Handicap", so no handicaps were read.'));
    }
    const unread = leftOut(header, use).map(quote);
    if (unread.length > 0) {
      warn(
        unread.length > 1
          ? t`The columns ${list(unread)} were left out.`
          : t`The column ${unread[0]} was left out.`,
      );
    }
    const isList = header.headings.filter(Boolean).length === 1;
    if (!isList)
      return header.body.map((row) => ({ ...lineOf(row), readings: readRow(header, row, use, warn) }));
  }
  // Typed lines are read whole, because their commas are not separators.
  const lines = isZip(file.bytes)
    ? sheet.rows.map(({ line, cells }) => ({ line, text: cells.filter(Boolean).join(" | ") }))
    : decodeText(file.bytes, () => {})
        .replace(QUOTED_CELL, (cell) => cell.replace(/[^\n]/g, "") + cell.replaceAll("\n", " "))
        .split("\n")
        .map((text, at) => ({ line: at + 1, text: tidy(text.replaceAll("\t", " | ")) }));
  const below = lines.filter(({ line }) => !header || line >= (header.body[0]?.line ?? Infinity));
  return playerLines(below, warn).map((line) => ({ ...line, readings: readLine(line.text, warn) }));
}

/** A team, flight or tee goes by its first spelling. */
function speltAlike(players: Entrant[]): void {
  for (const field of ["team", "flight", "tee"] as const) {
    const spellings = new Map<string, string>();
    for (const player of players) {
      const text = player[field];
      if (!text) continue;
      const key = spellingKey(text);
      player[field] = spellings.get(key) ?? text;
      spellings.set(key, player[field]);
    }
  }
}

/** Throws `ReadError` for a file that is no roster at all. */
export function readRoster(file: InputFile, use: RosterUse = FOR_AN_OUTING): Roster {
  const roster: Roster = { players: [], unclear: [], notes: [] };
  const rowOf = new Map<string, number>();
  for (const { readings, ...row } of readRows(file, use, (note) => roster.notes.push(note))) {
    for (const reading of readings) {
      const first = "name" in reading && rowOf.get(reading.name.toLowerCase());
      if ("cause" in reading) roster.unclear.push({ ...row, cause: reading.cause });
      else if (first) {
        roster.unclear.push({
          ...row,
          cause: t`${reading.name} is on row ${first} too. Tell them apart with an initial.`,
        });
      } else {
        rowOf.set(reading.name.toLowerCase(), row.line);
        roster.players.push(reading);
      }
    }
  }
  speltAlike(roster.players);
  if (roster.players.length > use.most) {
    throw new ReadError(t`That is ${roster.players.length} players. There is room for at most ${use.most}.`);
  }
  if (roster.players.length + roster.unclear.length === 0) roster.notes.push(t("No players were found."));
  return roster;
}

export const readPastedRoster = (text: string, use?: RosterUse): Roster =>
  readRoster({ name: t("The list"), bytes: new TextEncoder().encode(text) }, use);
