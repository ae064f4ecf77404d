/** Fixed prizes by place, which a league pays from its kitty. */
import type { Amounts } from "../bets/game.ts";
import { addUp, share } from "../bets/pay.ts";
import { inPlaces } from "../crews/ranking.ts";
import { range, split, sum } from "../math.ts";
import { hasStarted } from "./cards.ts";
import { playOffOrder } from "./pairings.ts";
import { linedUp, type ScoredSeason, type ScoredWeek } from "./score-season.ts";
import type { EntrantId, PersonId, Week } from "./season.ts";
import { standingsOf } from "./standings.ts";
import { cardCountingFor } from "./team-match.ts";

export const CONTESTS = ["week", "part", "table", "playOffs"] as const;

/** What each place wins, from the first. Every division and flight has prizes of its own. */
export type Prizes = Record<(typeof CONTESTS)[number], number[]>;

export interface PrizeGiving {
  of: keyof Prizes;
  /** The week that decided it. */
  week: Week;
  won: Amounts;
}

interface Finisher {
  people: PersonId[];
  place: number;
  /** Its division and flight. */
  among: string;
}

/** Sides that tie pool the prizes of the places that they cover, and partners share evenly. */
function paid(finishers: Finisher[], prizes: number[]): Amounts {
  return addUp(
    finishers.map((side) => {
      const tied = finishers.filter(({ place, among }) => place === side.place && among === side.among);
      const pool = sum(prizes.slice(side.place - 1, side.place - 1 + tied.length));
      const own = split(pool, Array(tied.length).fill(1))[tied.indexOf(side)] ?? 0;
      return own > 0 && side.people.length > 0 ? share(own, side.people) : {};
    }),
  );
}

/** A week's prize is for whoever played, so a sub's is the sub's. A week of matches goes by its points. */
function inTheWeek({ entrants }: ScoredSeason, { week, placings, earned }: ScoredWeek): Finisher[] {
  const cards = week.cards.filter(hasStarted);
  const playing = (people: PersonId[]): PersonId[] =>
    people.flatMap((id) => cardCountingFor(cards, id)?.person ?? []);
  if (week.matches.length === 0)
    return placings.flatMap(({ people, place, flight }) =>
      place ? { people: playing(people), place, among: flight ?? "" } : [],
    );
  const sides = linedUp(entrants, week).flatMap(({ id, people, division, flight }) => {
    const { opponent, points = 0 } = earned[id] ?? {};
    const side = { people: playing(people), merit: [points ?? 0], among: `${division} ${flight}` };
    return opponent && side.people.length > 0 ? side : [];
  });
  return [...new Set(sides.map(({ among }) => among))].flatMap((table) =>
    inPlaces(sides.filter(({ among }) => among === table)),
  );
}

/** `isScheduled` says that no more weeks are to be planned, without which no table is ever final. */
export function prizeGivings(season: ScoredSeason, prizes: Prizes, isScheduled: boolean): PrizeGiving[] {
  const peopleOf = (entrant: EntrantId): PersonId[] =>
    season.entrants.find(({ id }) => id === entrant)?.people ?? [];
  const weeks = season.weeks.filter(({ week }) => week.state !== "void" && week.kind !== "fun");
  const forTheTable = weeks.filter(({ week }) => week.kind !== "play-off");
  function after(over: ScoredWeek[], of: keyof Prizes, finishers: () => Finisher[]): PrizeGiving[] {
    const last = over.at(-1)?.week;
    const isOver = over.every(({ week }) => week.state === "played") && (isScheduled || of === "week");
    return last && isOver && prizes[of].length > 0
      ? [{ of, week: last, won: paid(finishers(), prizes[of]) }]
      : [];
  }
  const inTheTable = (part?: number): Finisher[] =>
    standingsOf(season, { part })
      .filter(({ played }) => played > 0)
      .map(({ entrant, place, division, flight }) => ({
        people: peopleOf(entrant),
        place,
        among: `${division} ${flight}`,
      }));
  const inThePlayOffs = (): Finisher[] =>
    inPlaces(
      playOffOrder(season).flatMap((sides, out) =>
        sides.map((id) => ({ people: peopleOf(id), merit: [-out], among: "" })),
      ),
    );
  const parts = Math.max(1, ...forTheTable.map(({ week }) => week.part));
  return [
    ...forTheTable.flatMap((week) => after([week], "week", () => inTheWeek(season, week))),
    ...(parts > 1 ? range(1, parts) : []).flatMap((part) =>
      after(
        forTheTable.filter(({ week }) => week.part === part),
        "part",
        () => inTheTable(part),
      ),
    ),
    ...after(forTheTable, "table", inTheTable),
    ...after(
      weeks.filter(({ week }) => week.kind === "play-off"),
      "playOffs",
      inThePlayOffs,
    ),
  ];
}
