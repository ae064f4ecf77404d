import type { Game } from "../../../golf/bets/game.ts";

export const PLAYER_COUNTS = [1, 2, 3, 4];

export const TEAM_FORMATS = {
  twos: (game: Game): boolean => game.teams !== "never" && game.players.max >= 4,
  fours: (game: Game): boolean => game.teams !== "never" && game.field === true,
};

export type TeamFormat = keyof typeof TEAM_FORMATS;

export interface Filter {
  players: number[];
  formats: TeamFormat[];
}

export const NO_FILTER: Filter = { players: [], formats: [] };

export const sizeOf = ({ players, formats }: Filter): number => players.length + formats.length;

/** A game passes if it suits any one of the things ticked. */
export const passes = (game: Game, filter: Filter): boolean =>
  sizeOf(filter) === 0 ||
  filter.players.some((players) => players >= game.players.min && players <= game.players.max) ||
  filter.formats.some((format) => TEAM_FORMATS[format](game));
