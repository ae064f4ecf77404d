/** Reads each block of a home-made sheet in the way that its layout asks for. */

import { sum } from "../../../golf/math.ts";
import { t } from "../../../words/translate.ts";
import { findDate } from "../../table/dates.ts";
import type { Warn } from "../../table/errors.ts";
import { parseNumber } from "../../table/numbers.ts";
import { type Worksheet, widthOf } from "../../table/sheet.ts";
import type { Draft, Facts } from "../draft.ts";
import { scoreCells } from "./across.ts";
import { type Block, blocksOf, unexplainedBlock } from "./blocks.ts";
import { type CardReading, readScorecard } from "./card.ts";
import { readHoleARow } from "./hole-a-row.ts";
import { numbersIn } from "./lines.ts";
import { isScoreColumn, type Role, roleOf } from "./roles.ts";
import { readRoundARow, readTotals } from "./round-a-row.ts";
import { inShape } from "./shape.ts";
import { withSub } from "./subs.ts";
import { isLikeACourse } from "./titles.ts";
import { readTracker } from "./tracker.ts";
import { readUnheaded } from "./unheaded.ts";
import { readWeekColumns } from "./week-a-column.ts";

export interface Column {
  heading: string;
  /** Its first few values, to know it by. */
  samples: string[];
  role: Role;
}

/** The owner's corrections to the first table's columns, by position. They hold wherever its header recurs. */
export type ColumnFixes = Record<number, Role>;

const SAMPLES = 3;

/** A column of dates is one, whatever its heading. */
function withDates(block: Block): Block {
  const top = block.body.slice(0, SAMPLES);
  const isDates = (column: number): boolean =>
    top.length > 0 &&
    top.every(({ cells }) => /^\W*(?:\p{L}{3,9}\W*)?\|/u.test(findDate(cells[column] ?? "")?.rest ?? ""));
  const isFree = (role: Role, column: number): boolean =>
    ["ignore", "round"].includes(role) &&
    !/birth|dob|creat|updat|export|join/i.test(block.header.cells[column] ?? "");
  const column = block.roles.includes("date")
    ? -1
    : block.roles.findIndex((role, at) => isFree(role, at) && isDates(at));
  return column < 0 ? block : { ...block, roles: block.roles.with(column, "date") };
}

/** "Name" is the course's where it holds courses' names, and nothing else does. */
function withCourses(block: Block): Block {
  const column = block.roles.indexOf("player");
  if (block.roles.includes("course") || !/^names?$/i.test(block.header.cells[column] ?? "")) return block;
  const names = [...new Set(block.body.flatMap(({ cells }) => cells[column] || []))];
  // A golfer may be called Woods or Park, but not most of a sheet's, and none is called Golf Club.
  const isSure = names.some((name) => /\b(?:golf|country) (?:club|course|links)\b/i.test(name));
  const areMost = names.filter(isLikeACourse).length > Math.max(names.length / 2, 1);
  return isSure || areMost ? { ...block, roles: block.roles.with(column, "course") } : block;
}

/** Of "Score" and "Strokes", one may be to par or net. The total is the one that the holes add up to. */
function withTotal(block: Block): Block {
  const totals = block.roles.flatMap((role, column) => (role === "total" ? column : []));
  const agrees = (column: number): boolean =>
    block.body.some((row) => parseNumber(row.cells[column] ?? "") === sum(numbersIn(scoreCells(block, row))));
  const total = totals.length > 1 ? totals.find(agrees) : undefined;
  if (total === undefined) return block;
  return {
    ...block,
    roles: block.roles.map((role, column) => (role === "total" && column !== total ? "ignore" : role)),
  };
}

/** A list of rounds with no holes, whose "Score" is the round's and whose "Holes" counts them. */
const AS_TOTALS: Partial<Record<Role, Role>> = { strokes: "total", hole: "length", par: "teePar" };

const asTotals = (block: Block): Block => ({
  ...block,
  roles: block.roles.map((role) => AS_TOTALS[role] ?? role),
});

const countsHoles = ({ roles, body }: Block): boolean =>
  body.length > 0 &&
  body.every(({ cells }) => /^(?:9|18|)(?:\.0)?$/.test(cells[roles.indexOf("hole")] ?? "no"));

const understood = (block: Block): Block =>
  withTotal(withCourses(withDates(countsHoles(block) ? asTotals(block) : block)));

function isTable({ roles, header, body }: Block): boolean {
  if (roles.some((role) => role === "date" || role === "course" || role === "round" || role === "year"))
    return true;
  const hasNamedHoles = roles.some(
    (role, column) => isScoreColumn(role) && /\p{L}/u.test(header.cells[column] ?? ""),
  );
  const hasPars = body.some(({ cells }) => /^par$/i.test(cells.find(Boolean) ?? ""));
  return (
    hasNamedHoles &&
    !hasPars &&
    roles.some(
      (role, column) =>
        role === "lastName" || (role === "player" && !/^hole/i.test(header.cells[column] ?? "")),
    )
  );
}

/** A card printed as two nines, one above the other, is one round for each player. */
function joinNines(fronts: Draft[], backs: Draft[]): Draft[] {
  const keyOf = ({ player, date, course, note }: Draft): string =>
    JSON.stringify([player, date, course, note]);
  const holesOf = (draft: Draft): number[] => [...draft.holes.keys()];
  const waiting = new Map(
    fronts.filter((draft) => Math.max(...holesOf(draft)) <= 9).map((draft) => [keyOf(draft), draft]),
  );
  return backs.filter((back) => {
    const front = waiting.get(keyOf(back));
    if (!front || front.nine || Math.min(...holesOf(back)) <= 9) return true;
    Object.assign(front, { holes: new Map([...front.holes, ...back.holes]), total: undefined });
    return !waiting.delete(keyOf(back));
  });
}

function readBlocks(blocks: Block[], warn: Warn): Draft[] {
  const tabDate = findDate(blocks[0]?.tab ?? "")?.text;
  let above: CardReading = { drafts: [], heading: {} };
  const drafts = blocks.flatMap((block) => {
    if (!block.roles.some(isScoreColumn)) {
      return block.roles.includes("hole") ? readHoleARow(block, warn) : readTotals(block);
    }
    if (isTable(block)) return readRoundARow(block, warn);
    const fronts = above.drafts;
    above = readScorecard(block, above.heading, warn);
    return joinNines(fronts, above.drafts);
  });
  // A workbook with a tab for each round names the round there.
  const tab = blocks[0]?.tab ?? "";
  const fromTab: Facts = {
    date: tabDate,
    note: /\d/.test(tab) && !tabDate && !/^\p{L}{5,}\d$/u.test(tab) ? tab : undefined,
  };
  return drafts.map((draft) => ({
    ...withSub(draft),
    date: draft.date ?? fromTab.date,
    note: draft.note ?? fromTab.note,
  }));
}

function withFixes(block: Block, model: Block, fixes: ColumnFixes): Block {
  const isAlike = block.header.cells.every((cell, column) => cell === model.header.cells[column]);
  if (!isAlike || Object.keys(fixes).length === 0) return block;
  const taken = new Set(Object.values(fixes));
  const roles = Array.from({ length: Math.max(block.roles.length, widthOf(block.body)) }, (_, column) => {
    const role = block.roles[column] ?? "ignore";
    return fixes[column] ?? (taken.has(role) ? "ignore" : role);
  });
  return { ...block, roles };
}

const columnsOf = ({ header, roles, body }: Block): Column[] =>
  Array.from({ length: Math.max(roles.length, widthOf(body)) }, (_, column) => ({
    heading: header.cells[column] ?? "",
    samples: body.slice(0, SAMPLES).map(({ cells }) => cells[column] ?? ""),
    role: roles[column] ?? "ignore",
  }));

interface SheetReading {
  drafts: Draft[];
  columns: Column[];
}

function readInBlocks(sheets: Worksheet[], fixes: ColumnFixes, warn: Warn): SheetReading {
  const found = sheets.map((sheet) => blocksOf(sheet).map(understood));
  const [first] = sheets;
  const unexplained = first && found.flat().length === 0 && unexplainedBlock(first, roleOf);
  if (unexplained) {
    const block = understood(asTotals(unexplained));
    const isOwnersToExplain = Object.keys(fixes).length > 0 || block.header.cells.some(Boolean);
    const drafts = isOwnersToExplain ? undefined : readUnheaded(block, warn);
    if (drafts) return { drafts, columns: columnsOf(block) };
    found[0] = [block];
    // A league's totals may have a tab for each half or division.
    for (const [at, sheet] of [...sheets.entries()].slice(1)) {
      const other = unexplainedBlock(sheet, roleOf);
      if (other) found[at] = [understood(asTotals(other))];
    }
  }
  const [model] = found.flat();
  if (!model) return { drafts: [], columns: [] };
  const drafts = found.flatMap((blocks, at) => {
    const read = readBlocks(
      blocks.map((block) => withFixes(block, model, fixes)),
      warn,
    );
    const { tab, rows = [] } = sheets[at] ?? {};
    if (read.length === 0 && rows.length > 0 && sheets.length > 1)
      warn(t`${tab ?? t("A file")}: Skipped: no hole scores were found in it.`);
    return read;
  });
  return { drafts, columns: columnsOf(withFixes(model, model, fixes)) };
}

export function readSheets(given: Worksheet[], fixes: ColumnFixes, warn: Warn): SheetReading {
  const sheets = given.map((sheet) => inShape(sheet, warn));
  const whole = sheets.map((sheet) => readTracker(sheet, warn) ?? readWeekColumns(sheet));
  const { drafts, columns } = readInBlocks(
    sheets.filter((_, at) => !whole[at]),
    fixes,
    warn,
  );
  // Beside the cards, a grid of totals is their summary.
  const kept = whole
    .flatMap((read) => read ?? [])
    .filter(({ holes }) => holes.size > 0 || drafts.length === 0);
  return { drafts: [...kept, ...drafts], columns };
}
