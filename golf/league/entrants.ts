/** From a roster to a league's entrants. */
import { range } from "../math.ts";
import type { LeagueRules } from "./rules.ts";
import type { Entrant, PersonId } from "./season.ts";

export interface Listed {
  id: PersonId;
  /** In tenths. */
  playing: number | null;
  team: string | null;
  flight: string | null;
}

export type RosterSide = Omit<Entrant, "id"> & { name: string | null };

const lowestFirst = (players: Listed[]): Listed[] =>
  players.toSorted((a, b) => (a.playing ?? Infinity) - (b.playing ?? Infinity) || 0);

/**
 * Lowest handicap first, which is how a knockout is seeded. Somebody on no team is left out of a league of teams. In a
 * league of matches, the roster's flights are the divisions that play among themselves.
 */
export function sidesFrom(roster: Listed[], { teamSize, scoring }: LeagueRules): RosterSide[] {
  const players = lowestFirst(roster);
  const teams =
    teamSize === 1
      ? players.map((player) => [player])
      : [...new Set(players.flatMap(({ team }) => team ?? []))].map((name) =>
          players.filter(({ team }) => team === name),
        );
  return teams.map((team) => {
    const { team: name = null, flight = null } = team[0] ?? {};
    // Where partners differ, the column says who is the A and who the B player.
    const shared = team.every((player) => player.flight === flight) ? flight : null;
    return {
      // A team that is only numbered is better known by its players.
      name: teamSize === 1 || /^\d+$/.test(name ?? "") ? null : name,
      people: team.map(({ id }) => id),
      division: scoring.kind === "matches" ? shared : null,
      flight: scoring.kind === "matches" ? null : shared,
    };
  });
}

/** Which of so many piles each turn goes to, dealt there and back so that they come out even. */
export const snaked = (turn: number, piles: number): number =>
  Math.floor(turn / piles) % 2 === 0 ? turn % piles : piles - 1 - (turn % piles);

/** Low with high. */
export function evenTeams(roster: Listed[], size: number): PersonId[][] {
  const teams = Math.ceil(roster.length / size);
  return range(0, teams - 1).map((team) =>
    lowestFirst(roster).flatMap(({ id }, turn) => (snaked(turn, teams) === team ? id : [])),
  );
}
