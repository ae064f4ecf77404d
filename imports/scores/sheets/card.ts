/** A block laid out like a scorecard: holes across the top, and a label at the start of each line. */

import { t } from "../../../words/translate.ts";
import { quote, type Warn } from "../../table/errors.ts";
import { placeOf } from "../../table/sheet.ts";
import type { Draft, Facts } from "../draft.ts";
import { readStrokes } from "../values.ts";
import { addCourse, draftAcross, readAcross } from "./across.ts";
import type { Block } from "./blocks.ts";
import { cardLines, type Line } from "./card-lines.ts";
import { factsReader } from "./facts.ts";
import { isTeam } from "./lines.ts";
import { readTitles } from "./titles.ts";

export interface CardReading {
  drafts: Draft[];
  /** What its titles said of the day, which holds for the blocks below until theirs say otherwise. */
  heading: Facts;
}

const countScores = ({ scores }: Line): number => scores.filter((cell) => readStrokes(cell)).length;

export function readScorecard(block: Block, earlier: Facts, warn: Warn): CardReading {
  const { lines, stray } = cardLines(block);
  // Where scores are labelled only "Gross", the name is on a line above them or in the title.
  const namesStandApart = lines.some(({ name, kind }) => kind === "strokes" && !name);
  const { owner, ...titles } = readTitles(block.titles, namesStandApart ? "own card" : "card");
  const { date, course: place, note, sharedBall } = titles;
  const heading = date || place || note ? { date, course: place, note, sharedBall } : earlier;
  const factsOf = factsReader(block);
  const course: Draft["holes"] = new Map();
  const drafts: Draft[] = [];
  let player = titles.player ?? owner;
  let last: Draft | undefined;

  const skip = ({ row, name }: Line, reason: string): void => {
    const place = `${placeOf(block, row)}${name ? ` (${name})` : ""}`;
    warn(t`${place}: Skipped: ${reason}.`);
  };

  function reasonToSkip(line: Line): string | undefined {
    const name = line.name ?? (line.kind && player);
    if (countScores(line) === 0) return t("it has no scores");
    if (heading.sharedBall) return t`in ${quote(heading.sharedBall)} a team plays one ball`;
    if (name && isTeam(name)) return t("it is a team's score");
    if (line.kind) return undefined;
    if (namesStandApart && owner) return t("it is not the gross score");
    if (!name && drafts.length > 0) return t("it has no name");
    const isScrap = line.isApart && countScores(line) < 3 && drafts.length > 0;
    return isScrap ? t("it seems to belong to another table") : undefined;
  }

  function readScores(line: Line): void {
    const reason = reasonToSkip(line);
    player = line.name ?? player;
    last = reason
      ? undefined
      : draftAcross(block, line.row, { ...heading, ...titles, ...factsOf(line.row), player });
    if (last) drafts.push(last);
    else if (reason) skip(line, reason);
  }

  for (const line of lines) {
    const { row, name, kind } = line;
    if (kind === "par" || kind === "rating") readAcross(block, row, kind, course);
    else if (kind === "putts" || kind === "fairway") readAcross(block, row, kind, last?.holes ?? new Map());
    else if (!kind && countScores(line) === 0 && (namesStandApart || !name)) player = name ?? player;
    else if (kind !== "derived") readScores(line);
  }
  if (stray) skip(stray, t("from here on, the rows seem to be another table"));
  for (const draft of drafts) addCourse(draft, course);
  return { drafts, heading };
}
