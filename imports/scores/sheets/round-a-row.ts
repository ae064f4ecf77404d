/** A table with a round in each row. */

import { t } from "../../../words/translate.ts";
import { quote, type Warn } from "../../table/errors.ts";
import { placeOf, type Row } from "../../table/sheet.ts";
import type { Draft, Facts } from "../draft.ts";
import { addCourse, draftAcross, readAcross, scoreCells } from "./across.ts";
import type { Block } from "./blocks.ts";
import { factsReader, withoutDittos } from "./facts.ts";
import { areRatings, areStrokes, type LineKind, numbersIn, readLabel } from "./lines.ts";
import { isScoreColumn, type Role } from "./roles.ts";
import { readTitles } from "./titles.ts";

/** Some sheets write the date and course once for each group, as if the cells were merged. */
function fillGroups(drafts: Draft[], warn: Warn): void {
  const groups: Draft[][] = [];
  for (const draft of drafts) {
    if (draft.date || draft.course) groups.push([draft]);
    else groups.at(-1)?.push(draft);
  }
  const isGroup = (group: Draft[]): boolean =>
    new Set(group.map(({ player }) => player)).size === group.length;
  const days = new Set(groups.map(([first]) => `${first?.date} ${first?.course}`));
  const filled = groups.filter((group) => group.length > 1).length;
  if (filled <= groups.length / 2 || days.size < groups.length || !groups.every(isGroup)) return;
  for (const [first, ...rest] of groups) {
    for (const draft of rest) Object.assign(draft, { date: first?.date, course: first?.course });
  }
  warn(t("Rows with no date or course were given those of the row above."));
}

/** In a row that is plainly a round, only these words change what it holds. Others may be a tee or a team. */
const MEASURE = /^(?:nett?|putts|points|par)$/i;
const EXTREME = /^(?:min|max|low)$/i;

function labelOf(block: Block, row: Row, { player, date = "" }: Facts): { kind: LineKind; text: string } {
  const firstHole = block.roles.findIndex(isScoreColumn);
  const cells = row.cells.filter((_, column) => column < firstHole || block.roles[column] === "player");
  const isRound = player ? !readLabel([player]).kind : /\d/.test(date);
  const labels = cells.filter((cell) => cell && (!isRound || MEASURE.test(cell)));
  const { kind = "strokes" } = readLabel(labels);
  const scores = scoreCells(block, row);
  const text = labels[0] ?? player ?? date;
  if (kind === "rating" ? areRatings(scores) : kind !== "strokes") return { kind, text };
  return { kind: areStrokes(scores) && (isRound || !EXTREME.test(text)) ? "strokes" : "derived", text };
}

/** A list of rounds with a total each, and no holes. A league's may go by week, and have only points. */
export function readTotals(block: Block): Draft[] {
  // Columns of scores that nobody has explained may be holes, and their owner is asked first.
  const [first] = block.body;
  const unexplained = numbersIn(first?.cells.filter((_, column) => block.roles[column] === "ignore") ?? []);
  const mayHaveHoles =
    unexplained.filter((number) => Number.isInteger(number) && number > 1 && number < 13).length >= 8;
  const has = (...roles: Role[]): boolean => roles.some((role) => block.roles.includes(role));
  const isLeagues = has("player", "lastName") && has("date", "round") && has("total", "points");
  if (mayHaveHoles || !(isLeagues || (has("total") && has("date")))) return [];
  const factsOf = factsReader(block);
  return withoutDittos(block.body)
    .map((row) => draftAcross(block, row, factsOf(row)))
    .filter(({ date, total, player }) => (date && total) || (isLeagues && player));
}

export function readRoundARow(block: Block, warn: Warn): Draft[] {
  let titles = readTitles(block.titles, "table");
  const factsOf = factsReader(block);
  if (block.roles.includes("version")) return block.body.map((row) => draftAcross(block, row, factsOf(row)));
  const drafts: Draft[] = [];
  const course: Draft["holes"] = new Map();
  for (const row of withoutDittos(block.body)) {
    const facts = factsOf(row);
    const { kind, text } = labelOf(block, row, facts);
    const last = drafts.at(-1);
    if (kind === "par" || kind === "rating") {
      readAcross(block, row, kind, course);
      // A card may give its date and course once, on the line of pars.
      titles = { ...titles, date: facts.date ?? titles.date, course: facts.course ?? titles.course };
    } else if (kind === "putts" || kind === "fairway") {
      if (last) readAcross(block, row, kind, last.holes);
    } else if (kind === "derived") {
      warn(t`${placeOf(block, row)}: Skipped: ${quote(text)} is not a player's strokes.`);
    } else {
      const draft = draftAcross(block, row, { ...titles, ...facts });
      addCourse(draft, course);
      drafts.push(draft);
    }
  }
  fillGroups(drafts, warn);
  return drafts;
}
