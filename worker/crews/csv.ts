/** A season's results and standings, for a spreadsheet. */

import Papa from "papaparse";
import { ALL_HOLES } from "../../golf/course/holes.ts";
import { scoreIn } from "../../golf/crews/results.ts";
import { decimal } from "../../golf/money/units.ts";
import { guard } from "../../imports/scores/formulas.ts";
import type { LeagueView } from "../../protocol/crews/league-views.ts";
import type { SeasonView } from "../../protocol/crews/views.ts";
import { formatHandicap } from "../../words/format.ts";
import type { Env } from "../env.ts";
import { type Crew, memberAt } from "./crew.ts";
import { listEvents } from "./events.ts";
import { playedIn } from "./standings.ts";

type Cell = string | number | null | undefined;

/** Text is guarded, so that no name runs as a formula. Without the mark, Excel misreads UTF-8. */
const csvOf = (rows: Cell[][]): string =>
  `\ufeff${Papa.unparse(rows.map((row) => row.map((cell) => (typeof cell === "string" ? guard(cell) : cell))))}\r\n`;

export async function resultsCsv(env: Env, crew: Crew, season: string, withMoney: boolean): Promise<string> {
  const [played, listed] = await Promise.all([playedIn(env, season), listEvents(env, season)]);
  const events = new Map(listed.map((event) => [event.id, event]));
  const rows = played.map(({ event: id, member, result, officialAfter }): Cell[] => {
    const { date, name, courseName } = events.get(id) ?? {};
    const { holes, gross, toPar, net, points } = scoreIn(result, officialAfter);
    const won = result.winnings.find(({ unit }) => unit === crew.currency)?.amount ?? 0;
    return [
      ...[
        date,
        name,
        courseName,
        memberAt(crew, member).name,
        result.handicap === null ? null : formatHandicap(result.handicap),
      ],
      ...ALL_HOLES.map((number) => result.holes.find(({ hole }) => hole === number)?.gross),
      ...[
        holes,
        gross,
        toPar,
        net,
        points,
        result.place,
        withMoney ? Number(decimal(won, crew.currency)) : null,
      ],
    ];
  });
  const headings = [
    ...["Date", "Event", "Course", "Player", "Handicap", ...ALL_HOLES.map((hole) => `Hole ${hole}`)],
    ...["Holes", "Gross", "To par", "Net to par", "Points", "Place", `Winnings (${crew.currency})`],
  ];
  return csvOf([headings, ...rows]);
}

export const standingsCsv = (crew: Crew, { standings, ranking }: SeasonView): string =>
  csvOf([
    [
      "Place",
      "Player",
      "Team",
      "Flight",
      "Rounds",
      "Ranked on",
      "Wins",
      "Points",
      "Gross to par",
      "Net to par",
    ],
    ...standings.map(({ place, member, rounds, figure, wins, points, gross, net }) => {
      const { name, team, flight } = memberAt(crew, member);
      const rankedOn = ranking.by === "winnings" ? Number(decimal(figure, crew.currency)) : figure;
      return [place, name, team, flight, rounds, rankedOn, wins, points, gross, net];
    }),
  ]);

export const leagueCsv = (crew: Crew, { standings, entrants }: LeagueView): string =>
  csvOf([
    [
      "Division",
      "Flight",
      "Place",
      "Team",
      "Players",
      "Played",
      "Won",
      "Halved",
      "Lost",
      "Average net to par",
      "Points",
    ],
    ...standings.map(
      ({ division, flight, place, entrant, played, won, halved, lost, averageNet, points }) => {
        const { name, people = [] } = entrants.find(({ id }) => id === entrant) ?? {};
        const players = people.map((person) => memberAt(crew, person).name).join(" & ");
        return [division, flight, place, name, players, played, won, halved, lost, averageNet, points];
      },
    ),
  ]);
