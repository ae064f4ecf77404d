/** A season's table, from its stored results. */
import { groupBy, sum } from "../math.ts";
import type { Unit } from "../money/units.ts";
import type { MemberId } from "./crew.ts";
import { type Counting, inPlaces, seasonFigure } from "./ranking.ts";
import { type Result, type RoundScore, scoreIn } from "./results.ts";

export const MEASURES = ["points", "net", "gross", "wins", "winnings"] as const;

export interface Ranking extends Counting {
  /** One of the measures, or `game:ID` for a game's own points, or its wins if it keeps none. */
  by: string;
}

export const USUAL_RANKING: Ranking = { by: "points", count: "total", best: null };

export interface MemberResult {
  member: MemberId;
  result: Result;
  officialAfter: number | null;
}

export interface MemberStanding {
  member: MemberId;
  /** Tied players share a place. */
  place: number;
  /** What they are ranked by. */
  figure: number;
  /** The rounds that have one. */
  rounds: number;
  wins: number;
  /** Over all the holes that they played. Gross and net are against par. */
  points: number;
  gross: number;
  net: number;
}

export const gameRankedBy = (by: string): string | undefined => /^game:(.+)$/.exec(by)?.[1];

const inStrokes = (by: string): boolean => by === "net" || by === "gross";

/** A card that was not finished has no total of strokes to compare. */
function figureOf(by: string, result: Result, score: RoundScore, unit: Unit): number | null {
  if (by === "points") return score.points;
  if (inStrokes(by)) return score.whole ? score[by === "net" ? "net" : "toPar"] : null;
  if (by === "wins") return Number(result.place === 1);
  if (by === "winnings") return result.winnings.find((each) => each.unit === unit)?.amount ?? 0;
  const game = gameRankedBy(by) ?? "";
  const bets = result.games.filter((each) => each.game === game);
  if (bets.length === 0) return null;
  return bets.some(({ points }) => points !== null)
    ? Math.max(...bets.map(({ points }) => points ?? 0))
    : Number(bets.some(({ won }) => won));
}

/** What some of a member's rounds come to. Runs add up, so those of finished events can be kept. */
export interface Run extends Pick<MemberStanding, "member" | "wins" | "points" | "gross" | "net"> {
  /** One for each round that has one. */
  figures: number[];
}

function joined(runs: Run[]): Run[] {
  return [...groupBy(runs, ({ member }) => member)].map(([member, own]) => {
    const total = (kind: "wins" | "points" | "gross" | "net"): number => sum(own.map((run) => run[kind]));
    return {
      member,
      figures: own.flatMap(({ figures }) => figures),
      wins: total("wins"),
      points: total("points"),
      gross: total("gross"),
      net: total("net"),
    };
  });
}

export const runsOf = (played: MemberResult[], by: string, unit: Unit): Run[] =>
  joined(
    played.map(({ member, result, officialAfter }) => {
      const score = scoreIn(result, officialAfter);
      const figure = figureOf(by, result, score, unit);
      return {
        member,
        figures: figure === null ? [] : [figure],
        wins: Number(result.place === 1),
        points: score.points ?? 0,
        gross: score.toPar ?? 0,
        net: score.net ?? 0,
      };
    }),
  );

export function standingsOf(runs: Run[], { by, ...counting }: Ranking): MemberStanding[] {
  const rows = joined(runs).flatMap(({ figures, ...run }) => {
    const { figure, merit } = seasonFigure(figures, counting, inStrokes(by));
    return figure === null ? [] : { ...run, figure, merit, rounds: figures.length };
  });
  return inPlaces(rows.sort((a, b) => a.net - b.net)).map(({ merit: _, ...standing }) => standing);
}
