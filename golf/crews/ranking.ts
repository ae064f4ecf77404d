/** How any season is ranked, a league's or not: each round's figure comes to one, and those who are level share a place. */
import { higherFirst, sum, toAHundredth } from "../math.ts";

export interface Counting {
  count: "total" | "average";
  /** Only each player's best so many rounds count. */
  best: number | null;
}

/** Strokes are added up only against as many rounds, so that nobody leads by staying at home. */
export function seasonFigure(
  figures: number[],
  { count, best }: Counting,
  lowestLeads: boolean,
): { figure: number | null; merit: number[] } {
  const sign = lowestLeads ? -1 : 1;
  const counted = figures.toSorted((a, b) => sign * (b - a)).slice(0, best ?? undefined);
  if (counted.length === 0) return { figure: null, merit: [0, 0] };
  const figure = toAHundredth(sum(counted) / (count === "average" ? counted.length : 1));
  return { figure, merit: [lowestLeads && count === "total" ? counted.length : 1, sign * figure] };
}

/** The highest merit first. Rows that are level keep their order. */
export function inPlaces<Row extends { merit: number[] }>(rows: Row[]): (Row & { place: number })[] {
  let place = 0;
  return rows
    .toSorted((a, b) => higherFirst(a.merit, b.merit))
    .map((row, at, sorted) => {
      const above = sorted[at - 1];
      if (!above || higherFirst(above.merit, row.merit) !== 0) place = at + 1;
      return { ...row, place };
    });
}
