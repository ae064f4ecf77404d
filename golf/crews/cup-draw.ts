/** A first draft of the teams and the pairings, for the organiser to adjust. */

import { type Both, both } from "../both.ts";
import { range } from "../math.ts";
import type { MemberId, Player } from "./crew.ts";
import type { Pairing } from "./cup.ts";

const bestFirst = (players: Player[]): MemberId[] =>
  players.toSorted((a, b) => (a.handicap ?? 0) - (b.handicap ?? 0)).map(({ id }) => id);

/** Picks go one, two, two, two and so on, so that the first pick is no advantage. */
export function balancedTeams(players: Player[]): Both<MemberId[]> {
  const picksFirst = (_: MemberId, pick: number): boolean => pick % 4 === 0 || pick % 4 === 3;
  const ranked = bestFirst(players);
  return [ranked.filter(picksFirst), ranked.filter((id, pick) => !picksFirst(id, pick))];
}

/** Singles go in order of handicap. Pairs put each team's best with its worst. */
export function pairByHandicap(teams: Both<Player[]>, side: number): Pairing[] {
  const matches = Math.floor(Math.min(teams[0].length, teams[1].length) / side);
  const sideOf = (team: Player[], match: number): MemberId[] => {
    const playing = bestFirst(team).slice(0, matches * side);
    return playing.filter(
      (_, place) => place === match || (side > 1 && place === playing.length - 1 - match),
    );
  };
  return range(0, matches - 1).map((match) => both((team) => sideOf(teams[team], match)));
}
