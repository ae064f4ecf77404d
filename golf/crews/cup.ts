/** A cup between two teams: sessions of matches, each worth points. A session is an event. */

import { betCard } from "../bets/bet-card.ts";
import { handicapRule, newBet, optionsOf, teamName } from "../bets/bets.ts";
import { type Both, both } from "../both.ts";
import { bestball } from "../games/bestball.ts";
import { matchPlay } from "../games/match-play.ts";
import { alternateShot, chapman, scramble } from "../games/one-ball.ts";
import { sum } from "../math.ts";
import { msg } from "../message.ts";
import { duelsOf } from "../play/duels.ts";
import { holesWon } from "../play/match.ts";
import type { Bet, Round, Seat, SeatId, Team } from "../round.ts";
import { settleBet } from "../settle.ts";
import { EVENT_HOLES, type EventHoles, type MemberId } from "./crew.ts";

export const FORMATS = {
  fourball: { name: msg("cupFormat.fourball"), game: bestball, side: 2 },
  foursomes: { name: msg("cupFormat.foursomes"), game: alternateShot, side: 2 },
  scramble: { name: msg("cupFormat.scramble"), game: scramble, side: 2 },
  chapman: { name: msg("cupFormat.chapman"), game: chapman, side: 2 },
  singles: { name: msg("cupFormat.singles"), game: matchPlay, side: 1 },
} as const;

export type Format = keyof typeof FORMATS;

export type Pairing = Both<MemberId[]>;

export interface CupSession {
  format: Format;
  /** For each match. */
  points: number;
  /** Empty until the pairings are made. */
  matches: Pairing[];
  /** Set for a session from release 0.1.0, which took this off every handicap and played a missing one as scratch. */
  allowance?: number;
}

export interface CupMatchResult {
  finished: boolean;
  /** The team that won or is ahead. */
  leader: 0 | 1 | null;
  /** By how many holes. A match that was conceded has a leader, and is 0 up. */
  up: number;
  thru: number;
  /** The holes that were not needed: the 2 of "3&2". */
  spare: number;
}

/** Results are kept under this, so that a change of pairings cannot give one to another match. */
export const matchKey = (match: Pairing): string => match.map((side) => side.toSorted().join()).join(" v ");

/** A cup match as a bet: match play off the low handicap, for nothing but the points. */
export function matchBet(format: Format, holes: EventHoles, sides: Both<Team>): Bet {
  const { game } = FORMATS[format];
  const bet = newBet(
    "cup",
    game,
    sides.flatMap(({ seats }) => seats),
  );
  const options = { ...bet.options, ...("mode" in game.options && { mode: "match" }) };
  return {
    ...bet,
    open: false,
    stake: 0,
    sides: game.teams === "never" ? null : sides,
    holes: holes === "all" ? null : EVENT_HOLES[holes],
    handicap: handicapRule(game, { sides, options }),
    options,
  };
}

const lineUp = ({ seats, sides }: Bet): string =>
  (sides?.map((side) => side.seats.toSorted().join()) ?? seats).toSorted().join(" ");

/** How a match stands on a card that has all of its players, unless it has not begun. One that was abandoned stands as it was. */
export function playCupMatch(
  played: Round,
  { format, allowance }: Pick<CupSession, "format" | "allowance">,
  holes: EventHoles,
  seats: Both<SeatId[]>,
): CupMatchResult | undefined {
  const isLevel = played.seats.every(({ id, handicap }) => handicap === null || !seats.flat().includes(id));
  const atScratch = (seat: Seat): Seat =>
    seat.handicap === null ? { ...seat, handicap: 0, playsOff: true } : seat;
  const round = isLevel || allowance ? { ...played, seats: played.seats.map(atScratch) } : played;
  const usual = matchBet(
    format,
    holes,
    both((team) => ({ name: teamName(team + 1), seats: seats[team] })),
  );
  // The group's own bet on this match has its concessions and any strokes that were agreed.
  const own = round.bets.find(
    (bet) =>
      bet.game === usual.game &&
      lineUp(bet) === lineUp(usual) &&
      optionsOf(FORMATS[format].game, bet).mode !== "stroke",
  );
  const bet = own
    ? { ...usual, id: own.id, handicap: own.handicap }
    : { ...usual, handicap: { ...usual.handicap, allowance: allowance ?? null } };
  const { legs, problem } = settleBet(round, bet);
  const card = betCard(round, bet);
  const [[leg], [duel]] = [legs, duelsOf(card)];
  if (problem || card.lacking.length > 0 || !leg || !duel) return undefined;

  let [lead, thru] = [0, 0];
  for (const margin of holesWon(duel).values()) {
    if (Math.abs(lead) > card.holes.length - thru) break;
    lead += margin;
    thru++;
  }
  if (thru === 0) return undefined;
  const teamOf = (seat: SeatId | undefined): 0 | 1 => (seats[0].includes(seat ?? "") ? 0 : 1);
  const ahead = lead === 0 ? null : teamOf(duel.sides[lead > 0 ? 0 : 1].seats[0]);
  const leader = leg.state === "won" ? teamOf(leg.winners[0]) : ahead;
  const [up, left] = [leader === ahead ? Math.abs(lead) : 0, card.holes.length - thru];
  return { finished: leg.state !== "open", leader, up, thru, spare: up > left ? left : 0 };
}

export interface CupScore {
  won: Both<number>;
  /** If every match in play ended as it stands. */
  projected: Both<number>;
  /** To win outright. */
  needed: Both<number>;
  total: number;
  winner: 0 | 1 | null;
}

export type PlayedSession = CupSession & { results: Record<string, CupMatchResult> };

/** Until it is paired, a session counts for as many matches as the smaller team can fill. */
export const pointsIn = ({ matches, points, format }: CupSession, teams: Both<MemberId[]>): number =>
  points * (matches.length || Math.floor(Math.min(teams[0].length, teams[1].length) / FORMATS[format].side));

/** The points that are played for are fixed at the start, so that sessions which are not planned yet still count. */
export function boardOf(playedFor: number, teams: Both<MemberId[]>, sessions: PlayedSession[]): CupScore {
  const matches = sessions.flatMap(({ matches, results, points }) =>
    matches.flatMap((match) => {
      const result = results[matchKey(match)];
      return result ? { ...result, points } : [];
    }),
  );
  const pointsFrom = (some: typeof matches): Both<number> =>
    both((team) =>
      sum(some.map(({ leader, points }) => points * (leader === null ? 0.5 : Number(leader === team)))),
    );
  const won = pointsFrom(matches.filter(({ finished }) => finished));
  const total = Math.max(playedFor, sum(sessions.map((session) => pointsIn(session, teams))));
  const needed = both((team) => Math.max(0, total / 2 + 0.5 - won[team]));
  return {
    won,
    projected: pointsFrom(matches),
    needed,
    total,
    winner: needed[0] === 0 ? 0 : needed[1] === 0 ? 1 : null,
  };
}
