/** Between a player's result and the text in their box. */

import { EVENT_HOLES } from "../../../golf/crews/crew.ts";
import { readPaperCard } from "../../../golf/field/paper.ts";
import type { TypedScore } from "../../../protocol/crews/events.ts";
import type { EventView, ResultLine } from "../../../protocol/crews/views.ts";
import { say } from "../../../words/say.ts";
import { t } from "../../../words/translate.ts";

export type Kind = "card" | "gross" | "points";

export const lineOf = ({ results }: EventView, member: string): ResultLine | undefined =>
  results.find((each) => each.member === member);

export function writeScore(event: EventView, member: string, kind: Kind): string {
  const line = lineOf(event, member);
  if (!line || (kind === "card") !== Object.keys(line.card).length > 0) return "";
  if (kind === "points" && line.front !== undefined && line.points !== null)
    return `${line.front}+${line.points - line.front}`;
  if (kind !== "card") return String(line[kind] ?? "");
  const marks = EVENT_HOLES[event.holes]
    .flatMap((hole) => line.card[hole] ?? [])
    .map((gross) => (gross > 10 ? `(${gross})` : gross));
  return marks.map((mark, at) => (at > 0 && at % 3 === 0 ? ` ${mark}` : mark)).join("");
}

function readCard(event: EventView, text: string): TypedScore | string {
  const holes = EVENT_HOLES[event.holes];
  const { scores, problem } = readPaperCard(text, holes.length);
  const isEnough =
    scores.length >= (event.officialAfter ?? Infinity) &&
    !readPaperCard(text, scores.length).problem &&
    scores.length < holes.length;
  return problem && !isEnough
    ? say(problem)
    : { scores: scores.map((value, at) => ({ hole: holes[at] ?? 1, value })) };
}

/** Null for an empty box, and a sentence for one that cannot be read. A total keeps the points that were typed, and points the total. */
export function readScore(
  event: EventView,
  member: string,
  kind: Kind,
  text: string,
): TypedScore | string | null {
  if (!text.trim()) return null;
  if (kind === "card") return readCard(event, text);
  const figures =
    text
      .normalize("NFKC")
      .replaceAll("−", "-")
      .match(/[^\s+/]+/g)
      ?.map(Number) ?? [];
  const [first, second] = figures;
  const most = kind === "points" && event.holes === "all" ? 2 : 1;
  if (first === undefined || figures.length > most || !figures.every(Number.isInteger))
    return most === 2 ? t("Give whole points, as in 31 or 14+17.") : t("That is not a whole number.");
  const line = lineOf(event, member);
  const other =
    line?.typed && Object.keys(line.card).length === 0
      ? line
      : { gross: null, points: null, front: undefined };
  if (kind === "gross") return { gross: first, points: other.points, front: other.front };
  return {
    gross: other.gross,
    points: first + (second ?? 0),
    front: second === undefined ? undefined : first,
  };
}
