/** From a golfer's files to rounds. The import screen and `scores:read` both come through here. */

import { calendarIn } from "../../protocol/time-zone.ts";
import { t } from "../../words/translate.ts";
import { type DateQuestion, settleDates } from "../table/date-order.ts";
import { type DateOrder, isDate, readDate } from "../table/dates.ts";
import { quote, ReadError, type Warn } from "../table/errors.ts";
import { type Content, type InputFile, openFile } from "../table/open.ts";
import type { Worksheet } from "../table/sheet.ts";
import { dotcard } from "./apps/dotcard.ts";
import { eighteenBirdies } from "./apps/eighteen-birdies.ts";
import { garmin, isGarminGolfFile } from "./apps/garmin.ts";
import { hole19 } from "./apps/hole19.ts";
import type { AppContext } from "./apps/json.ts";
import type { Draft } from "./draft.ts";
import { type AskHoles, type FoundRound, finish } from "./finish.ts";
import { type Column, type ColumnFixes, readSheets } from "./sheets/read-sheets.ts";
import { refuseUnsupported, WHAT_IS_READ } from "./unsupported.ts";

const APPS = [eighteenBirdies, hole19, garmin, dotcard];

export interface ReadOptions {
  /** Where the golfer is, for exports that give a moment and not a date. */
  timeZone: string;
  dateOrder?: DateOrder;
  columns?: ColumnFixes;
  encoding?: string;
  /** What a total is for, where it could be either. */
  holes?: 9 | 18;
}

export interface FileReading {
  /** The apps that the files came from. Empty for home-made sheets. */
  apps: string[];
  /** What was skipped or assumed, each with its reason. */
  warnings: string[];
  isEncodingGuessed: boolean;
  /** Until this is answered with `dateOrder`, the dates that hang on it are null. */
  question: DateQuestion | null;
  /** The first sheet's columns as they were understood. */
  columns: Column[];
}

export interface Reading extends FileReading {
  rounds: FoundRound[];
  /** A total that could be for nine holes or 18. Nothing is to be imported until `holes` says which. */
  doubtfulTotal: number | null;
}

function openAll(files: InputFile[], warn: Warn, encoding?: string): Content[] {
  const pick = (names: string[]): string[] =>
    names.some(isGarminGolfFile) ? names.filter(isGarminGolfFile) : names;
  return files.flatMap((file) => openFile(file, { warn, encoding, pick }));
}

function readApp(content: Content & { kind: "json" }, context: AppContext): { app: string; drafts: Draft[] } {
  for (const app of APPS) {
    const drafts = app.read(content.value, context);
    if (drafts) return { app: app.name, drafts };
  }
  throw new ReadError(t`${content.name} is JSON, but not a known export of scores. ${WHAT_IS_READ}`);
}

interface Taker {
  /** Takes a sheet that is not of scores, which is then left unread. */
  claim?(sheet: Worksheet, warn: Warn): boolean;
  /** `file` is named where there are several. */
  take(draft: Draft, date: string | null, warn: Warn, file: string | null): void;
}

/** Throws `ReadError` when no file can be read. */
export function readDrafts(files: InputFile[], options: ReadOptions, taker: Taker): FileReading {
  const reading: FileReading = {
    apps: [],
    warnings: [],
    isEncodingGuessed: false,
    question: null,
    columns: [],
  };
  const warnOfAll: Warn = (warning, about) => {
    reading.warnings.push(warning);
    reading.isEncodingGuessed ||= about === "encoding";
  };
  const contents = openAll(files, warnOfAll, options.encoding);
  const json = contents.flatMap((content) => (content.kind === "json" ? [content.value] : []));
  const calendar = calendarIn(options.timeZone);

  function draftsOf(content: Content, warn: Warn): Draft[] {
    refuseUnsupported(content);
    if (content.kind === "json") {
      const { app, drafts } = readApp(content, { warn, calendar, files: json });
      if (!reading.apps.includes(app)) reading.apps.push(app);
      return drafts;
    }
    const sheets = content.sheets.filter((sheet) => !taker.claim?.(sheet, warn));
    if (sheets.length === 0) return [];
    const isFirst = reading.columns.length === 0;
    const { drafts, columns } = readSheets(sheets, (isFirst && options.columns) || {}, warn);
    if (isFirst) reading.columns = columns;
    if (drafts.length === 0 && contents.length > 1) warn(t("Skipped: no hole scores were found in it."));
    return drafts;
  }

  function readContent(content: Content, warn: Warn): void {
    const drafts = draftsOf(content, warn);
    const texts = drafts.flatMap((draft) => draft.date || []);
    const { dates, question } = settleDates(texts, options.dateOrder);
    reading.question ??= question;
    for (const text of dates.keys()) {
      if (!isDate(readDate(text))) warn(t`${quote(text)} is not a whole date, so its rounds have none.`);
    }
    const file = contents.length > 1 ? content.name : null;
    for (const draft of drafts) taker.take(draft, dates.get(draft.date ?? "") ?? null, warn, file);
  }

  for (const content of contents) {
    try {
      readContent(
        content,
        contents.length > 1 ? (warning) => warnOfAll(`${content.name}: ${warning}`) : warnOfAll,
      );
    } catch (error) {
      if (!(error instanceof ReadError) || contents.length === 1) throw error;
      warnOfAll(error.message);
    }
  }
  return reading;
}

/** A file that can be read, but has no scores, gives no rounds. */
export function readScores(files: InputFile[], options: ReadOptions): Reading {
  const rounds: FoundRound[] = [];
  const doubtful: number[] = [];
  const ask: AskHoles = (strokes) => {
    doubtful.push(strokes);
    return options.holes ?? 18;
  };
  const reading = readDrafts(files, options, {
    take(draft, date, warn) {
      const found = finish(draft, date, warn, ask);
      if (found) rounds.push(found);
    },
  });
  return { ...reading, rounds, doubtfulTotal: doubtful[0] ?? null };
}

/** Why a reading has no rounds, for its owner. */
export function whyNoRounds({ apps, columns }: Reading): string {
  if (apps.includes("Garmin")) return t("No scores were found. Garmin keeps them in Golf-SCORECARD.json.");
  if (apps.length > 0) return t`This ${apps[0]} export has no rounds with scores.`;
  const roles = columns.map((column) => column.role);
  const isCourse = roles.includes("hole") && roles.includes("par") && !roles.includes("player");
  return `${isCourse ? t("This is a course's card, with no scores on it.") : t("No hole scores were found.")} ${WHAT_IS_READ}`;
}
