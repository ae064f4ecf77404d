/** The bets that a crew plays at each event, and what they become once it is known who is playing. */
import { evenSides, gameOf } from "../bets/bets.ts";
import { drawTeams, planOf, type Random, TEAM_PLANS } from "../field/draw.ts";
import { courseHandicap } from "../handicaps/playing-handicap.ts";
import { divideRounded } from "../math.ts";
import type { Bet, Hole, Round, Seat, SeatId, Team, Tee } from "../round.ts";
import { holesOfGroup } from "../scores/progress.ts";

/** Drawn afresh each time, or the teams that the members are on. */
export const USUAL_TEAMS = [...TEAM_PLANS, "fixed"] as const;

export interface UsualBet {
  id: string;
  terms: Omit<Bet, "id" | "group" | "seats" | "sides" | "open">;
  /** Every group plays its own, where otherwise the whole field plays one. */
  inEachGroup: boolean;
  teams: (typeof USUAL_TEAMS)[number] | null;
  /** A side pot, which only those who ask are in. */
  optional: boolean;
  /** When nobody wins its pot, the stakes go on to the next event, and not back to the players. */
  rollsOver?: boolean | undefined;
}

/** What the crew knows of a seat's player that the card does not. */
export interface MemberTerms {
  team: string | null;
  quota: number | null;
  pots: string[];
}

/** Somebody who is on no team is not in a bet between fixed teams. */
function fixedSides(seats: Seat[], entrants: Record<SeatId, MemberTerms>): Team[] {
  const teamOf = ({ id }: Seat): string | null => entrants[id]?.team ?? null;
  return [...new Set(seats.flatMap((seat) => teamOf(seat) ?? []))].map((name) => ({
    name,
    seats: seats.filter((seat) => teamOf(seat) === name).map(({ id }) => id),
  }));
}

/** A quota is the game's base less a player's strokes, so one from the roster is given as agreed strokes. */
function offQuotas(round: Round, bet: Bet, entrants: Record<SeatId, MemberTerms>): Bet {
  const seats = round.seats.filter(({ id }) => bet.seats.includes(id));
  if (!("base" in bet.options) || seats.every(({ id }) => typeof entrants[id]?.quota !== "number"))
    return bet;
  const holes = bet.holes?.length ?? holesOfGroup(round, seats[0]?.group ?? "").length;
  const scratch = (base: number): number => divideRounded(base * holes, 18);
  const quotaOf = (seat: Seat): number =>
    entrants[seat.id]?.quota ?? scratch(Number(bet.options.base)) - courseHandicap(round, seat);
  const base = Math.max(
    Number(bet.options.base),
    ...seats.map((seat) => Math.ceil((quotaOf(seat) * 18) / holes)),
  );
  const agreed = Object.fromEntries(seats.map((seat) => [seat.id, scratch(base) - quotaOf(seat)]));
  return {
    ...bet,
    options: { ...bet.options, base },
    handicap: { ...bet.handicap, basis: "agreed", agreed },
  };
}

/** The field's bet, with its players and teams. */
export function fieldBet(
  round: Round,
  usual: UsualBet,
  entrants: Record<SeatId, MemberTerms>,
  random: Random,
): Bet {
  const { id, terms, teams, optional } = usual;
  const players = round.seats.filter((seat) => !optional || entrants[seat.id]?.pots.includes(id));
  const oneBall = gameOf(terms)?.oneBall !== undefined;
  const sides =
    teams === "fixed"
      ? fixedSides(players, entrants)
      : teams && drawTeams(players, { plan: teams, method: "balanced", oneBall }, random);
  const seats = sides?.flatMap((side) => side.seats) ?? players.map((seat) => seat.id);
  return offQuotas(round, { ...terms, id, seats, sides, open: !optional && teams !== "fixed" }, entrants);
}

/** The terms of which each group gets a copy. */
export const groupBet = ({ terms, teams }: UsualBet): Omit<Bet, "id"> => ({
  ...terms,
  seats: [],
  sides: teams && evenSides([]),
  open: true,
});

/** A bet that was played, as one to play again. One that some of the field stayed out of becomes a side pot. */
export function asUsual(round: Round, bet: Bet, inEachGroup: boolean): UsualBet {
  const { id, group: _, seats, sides, open: __, before: ___, noShows: ____, ...terms } = bet;
  const basis = terms.handicap.basis === "agreed" ? "off-low" : terms.handicap.basis;
  return {
    id,
    terms: { ...terms, handicap: { ...terms.handicap, basis, agreed: {} } },
    inEachGroup,
    teams: sides && planOf(round.seats, sides),
    optional: !inEachGroup && seats.length < round.seats.length,
  };
}

/** A card with nobody on it yet. */
export const emptyRound = (holes: Hole[], tees: Tee[] = []): Round => ({
  ...{ holes, tees, groups: [], seats: [], bets: [], calls: [] },
  ...{ scores: {}, drinks: {}, ended: false },
});
