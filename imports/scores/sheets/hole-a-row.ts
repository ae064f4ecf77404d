/** A table with a hole in each row: one column of strokes, or one for each player. */

import { t } from "../../../words/translate.ts";
import { quote, type Warn } from "../../table/errors.ts";
import { parseNumber } from "../../table/numbers.ts";
import { placeOf, type Row } from "../../table/sheet.ts";
import { type Draft, type Facts, HOLE_FACTS, put } from "../draft.ts";
import type { Block } from "./blocks.ts";
import { columnOf, factsReader, withoutDittos } from "./facts.ts";
import { areStrokes, isTeam, numbersIn, readLabel } from "./lines.ts";
import { holeOf, roleOf } from "./roles.ts";
import { readTitles } from "./titles.ts";

interface ScoreColumn {
  column: number;
  player?: string;
}

const SUBTOTAL = /^(?:out|in|tot(?:al)?|front|back|sum|[fb]9)\b/i;

const valuesIn = (rows: Row[], column: number): string[] => rows.map(({ cells }) => cells[column] ?? "");

function scoreColumns({ header, roles }: Block, rows: Row[]): ScoreColumn[] {
  const holdsStrokes = (column: number): boolean => {
    const values = valuesIn(rows, column);
    return numbersIn(values).length > 0 && areStrokes(values);
  };
  const stated = roles.flatMap((role, column) => (role === "strokes" ? column : []));
  // Beside "Gross", a column called "Score" or "Strokes" is the net or the strokes received.
  const gross = stated.find((column) => /gross/i.test(header.cells[column] ?? ""));
  const column = gross ?? stated.find(holdsStrokes) ?? stated[0];
  if (column !== undefined) return [{ column }];
  if (roles.includes("player")) return [];
  return header.cells.flatMap((heading, column) => {
    const { name, kind = "strokes" } = readLabel([heading]);
    const isPlayer = roles[column] === "ignore" && name && kind === "strokes" && !isTeam(name);
    return isPlayer && holdsStrokes(column) ? { column, player: name } : [];
  });
}

/** The columns that tell one round from another. An id that is new in every row tells nothing. */
function roundColumns({ roles }: Block, rows: Row[]): number[] {
  return roles.flatMap((role, column) => {
    const isKey = role === "round" || role === "year" || role === "day";
    return isKey && new Set(valuesIn(rows, column)).size < rows.length ? column : [];
  });
}

function holeRows(block: Block, warn: Warn): (Row & { number: number })[] {
  const column = columnOf(block, "hole");
  return withoutDittos(block.body).flatMap((row) => {
    const text = row.cells[column] ?? "";
    const number = holeOf(roleOf(text))?.number;
    if (number) return { ...row, number };
    if (!row.cells.some((cell) => SUBTOTAL.test(cell)) && numbersIn(row.cells).length > 0) {
      warn(t`${placeOf(block, row)}: Skipped: ${quote(text)} is not a hole from 1 to 18.`);
    }
    return [];
  });
}

export function readHoleARow(block: Block, warn: Warn): Draft[] {
  const rows = holeRows(block, warn);
  const columns = scoreColumns(block, rows);
  const keys = roundColumns(block, rows);
  const isCard = !block.roles.some((role) => ["date", "course", "player", "round"].includes(role));
  const titles = readTitles(block.titles, isCard ? "card" : "table");
  // In this layout "Hcp" is the hole's unless a player has a column, "Total" may be a running one, and "Points" the hole's.
  const roles = block.roles.map((role, column) => {
    if (role === "handicap" && new Set(valuesIn(rows.slice(0, 9), column)).size > 6) return "rating";
    return role === "total" || role === "points" || (role === "round" && !keys.includes(column))
      ? "ignore"
      : role;
  });
  const factsOf = factsReader({ ...block, roles });
  const open = new Map<string, Draft>();
  const drafts: Draft[] = [];
  let above: { number: number; facts: Facts; ids: unknown[] } = { number: 0, facts: {}, ids: [] };

  for (const row of rows) {
    const own = factsOf(row);
    const ownIds = keys.map((column) => parseNumber(row.cells[column] ?? "") ?? row.cells[column] ?? "");
    // What is written only on a round's first hole holds for the holes that follow it.
    const follows = row.number === above.number + 1 && (!own.player || own.player === above.facts.player);
    const facts = follows ? { ...above.facts, ...own } : own;
    const ids = ownIds.map((id, at) => (follows && id === "" ? above.ids[at] : id));
    above = { number: row.number, facts, ids };
    for (const { column, player = facts.player ?? titles.player } of columns) {
      const day = facts.date?.replace(/[T ]\d\d?:\d\d.*/, "");
      const key = JSON.stringify([ids, day, facts.course, player]).toLowerCase();
      let draft = open.get(key);
      if (!draft || draft.holes.has(row.number)) {
        draft = { ...titles, ...facts, player, place: placeOf(block, row), holes: new Map() };
        open.set(key, draft);
        drafts.push(draft);
      }
      draft.holes.set(row.number, {});
      for (const fact of HOLE_FACTS) {
        put(draft.holes, row.number, fact, row.cells[fact === "strokes" ? column : roles.indexOf(fact)]);
      }
    }
  }
  return drafts;
}
