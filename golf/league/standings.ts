/** The table, and how it moved. */

import { inPlaces, seasonFigure } from "../crews/ranking.ts";
import { higherFirst, sum, toAHundredth } from "../math.ts";
import { lowerWins } from "./places.ts";
import type { LeagueRules, TieBreak } from "./rules.ts";
import type { ScoredSeason, ScoredWeek } from "./score-season.ts";
import type { Entrant, EntrantId } from "./season.ts";
import type { Earned } from "./week.ts";

export interface Standing extends Pick<Entrant, "division" | "flight"> {
  entrant: EntrantId;
  /** Among those of the same division and flight. Those who are level share it. */
  place: number;
  /** The total, average or best so many, as the rules have it. Null before a first week. */
  points: number | null;
  played: number;
  won: number;
  halved: number;
  lost: number;
  averageNet: number | null;
  /** What put them behind the entrant above, on the same points. */
  tieBreak: TieBreak | null;
}

interface Scope {
  /** One half, or other part, of the season. */
  part?: number;
  /** Counts weeks in play as they stand. */
  live?: boolean;
  /** One order for everybody, whatever their division or flight. */
  overall?: boolean;
}

/** Whether the table is of strokes, so that the lowest leads. */
export const lowestLeads = ({ scoring }: LeagueRules): boolean =>
  scoring.kind === "places" && scoring.places.length === 0 && lowerWins(scoring);

const mean = (figures: number[]): number | null =>
  figures.length > 0 ? toAHundredth(sum(figures) / figures.length) : null;

const countedWeeks = ({ weeks }: ScoredSeason, { part, live }: Scope): ScoredWeek[] =>
  weeks.filter(
    ({ week }) =>
      (week.kind === "regular" || week.kind === "position") &&
      (week.state === "played" || (live && week.state === "open")) &&
      (part === undefined || week.part === part),
  );

type Line = Omit<Standing, "place" | "tieBreak"> & { weeks: Earned[]; merit: number[] };

function lineOf(rules: LeagueRules, { id, division, flight }: Entrant, counted: ScoredWeek[]): Line {
  const weeks = counted.flatMap(({ earned }) => earned[id] ?? []).filter(({ points }) => points !== null);
  const figures = weeks.map(({ points }) => points ?? 0);
  const { figure: points, merit } = seasonFigure(figures, rules.standings, lowestLeads(rules));
  const results = (result: Earned["result"]): number => weeks.filter((week) => week.result === result).length;
  return {
    entrant: id,
    division,
    flight,
    points,
    played: weeks.length,
    won: results("won"),
    halved: results("halved"),
    lost: results("lost"),
    averageNet: mean(weeks.flatMap(({ net }) => net ?? [])),
    weeks,
    merit,
  };
}

/** More is better. `level` is everybody on the same points. */
const TIE_BREAK: Record<TieBreak, (line: Line, level: Line[], sign: number) => number> = {
  record: ({ won, halved, lost }) => won * 2 + halved - lost / 1000,
  "head-to-head": ({ weeks }, level) =>
    sum(
      weeks
        .filter(({ opponent }) => level.some(({ entrant }) => entrant === opponent))
        .map(({ result }) => (result === "won" ? 1 : result === "lost" ? -1 : 0)),
    ),
  "average-net": ({ averageNet }) => -(averageNet ?? Infinity),
  "last-week": ({ weeks }, _, sign) => sign * (weeks.at(-1)?.points ?? 0),
};

function inOrder(rules: LeagueRules, lines: Line[]): Standing[] {
  const { tieBreaks } = rules.standings;
  const sign = lowestLeads(rules) ? -1 : 1;
  const rows = inPlaces(
    lines.map((line) => {
      const level = lines.filter(({ merit }) => higherFirst(merit, line.merit) === 0);
      const breaks = tieBreaks.map((name) => TIE_BREAK[name](line, level, sign));
      return { line, breaks, merit: [...line.merit, ...breaks] };
    }),
  );
  return rows.map(({ line: { weeks: _, merit: onPoints, ...line }, breaks, place }, at) => {
    const above = rows[at - 1];
    const isTied = above && higherFirst(above.line.merit, onPoints) === 0;
    return {
      ...line,
      place,
      tieBreak: (isTied && tieBreaks.find((_, step) => breaks[step] !== above.breaks[step])) || null,
    };
  });
}

/** Division by division and flight by flight, each in its order. */
export function standingsOf(season: ScoredSeason, scope: Scope = {}): Standing[] {
  const counted = countedWeeks(season, scope);
  const lines = season.entrants.map((entrant) => lineOf(season.rules, entrant, counted));
  const tableOf = ({ division, flight }: Line): string =>
    scope.overall ? "" : JSON.stringify([division, flight]);
  return [...new Set(lines.map(tableOf))].sort().flatMap((table) =>
    inOrder(
      season.rules,
      lines.filter((line) => tableOf(line) === table),
    ),
  );
}

/** The table after each week that counts, for a chart of the season. */
export const seasonSoFar = (season: ScoredSeason): { week: string; standings: Standing[] }[] =>
  countedWeeks(season, {}).map(({ week }, at, counted) => ({
    week: week.id,
    standings: standingsOf({ ...season, weeks: counted.slice(0, at + 1) }),
  }));
