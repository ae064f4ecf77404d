/** An outing's leaderboard. Anybody may see it, so it is built from names and figures, and never from amounts. */

import { betCard } from "../bets/bet-card.ts";
import { gameOf, optionsOf } from "../bets/bets.ts";
import { waitingFor } from "../bets/waiting.ts";
import { higherFirst, sum } from "../math.ts";
import type { Text } from "../message.ts";
import { isOn } from "../play/sides.ts";
import { ownCard } from "../play/totals.ts";
import type { Bet, BetId, GroupId, Round, Seat, SeatId } from "../round.ts";
import { type Grid, readGrid } from "../scores/grid.ts";
import { fullStrokes, tally } from "../scores/gross.ts";
import { holesOfSeat, scoreOf } from "../scores/progress.ts";
import { type BetResult, meritOf, settlerOf } from "../settle.ts";

export interface BoardPlayer {
  seat: SeatId;
  name: string;
  group: GroupId;
  thru: number;
  /** Holes that still need a score. */
  left: number;
  gross: number;
  toPar: number;
  /** To par, off the full handicap. */
  net: number;
  withdrawn: boolean;
}

export interface BoardBet {
  bet: BetId;
  name: Text;
  problem: Text | null;
  /** The leaders first. */
  rows: { name: Text; seats: SeatId[]; standing: Text }[];
  /** What single holes were won: a skin, a pin. */
  holes: { hole: number; seats: SeatId[] }[];
  /** The players whose cards are not all in. */
  waitingFor: SeatId[];
}

export interface FieldBoard {
  players: BoardPlayer[];
  bets: BoardBet[];
}

function playerLine(round: Round, seat: Seat): BoardPlayer {
  const holes = holesOfSeat(round, seat);
  const { played, gross, toPar } = tally(round, seat, holes);
  const strokes = fullStrokes(round, seat);
  const given = sum(holes.map((hole) => (scoreOf(round, seat.id, hole) ? (strokes[hole] ?? 0) : 0)));
  return {
    seat: seat.id,
    name: seat.name,
    group: seat.group,
    thru: played,
    left: holes.length - played,
    gross,
    toPar,
    net: toPar - given,
    withdrawn: seat.withdrawn === true,
  };
}

function betLines(round: Round, bet: Bet, grid: Grid, result: BetResult): BoardBet {
  const game = gameOf(bet);
  const card = betCard(round, bet, grid);
  const { name, problem, standings, balances, points, awards } = result;
  const merit = meritOf(result);
  const balls = game?.balls?.(optionsOf(game, bet)) ?? 1;
  const byTheHole = game?.wonByTheHole;
  const won = awards.flatMap(({ holes, earned }) => {
    const [hole, seats] = [holes.at(-1), Object.keys(earned)];
    return byTheHole && hole && seats.length > 0 ? { hole, seats } : [];
  });
  const winners = new Set(won.flatMap(({ seats }) => seats));
  const rows = card.sides
    .filter(({ seats }) => !byTheHole || seats.some((seat) => winners.has(seat)))
    .map((side) => {
      const [seat = ""] = side.seats;
      const place = merit[seat] ?? Number.MIN_SAFE_INTEGER;
      const won = balances[seat] ?? 0;
      const throughout = byTheHole || card.holes.every((hole) => isOn(card, side, hole));
      // A points game goes by its places: its winnings count only the holes that everyone has played.
      const keys = game?.counts
        ? [place, points?.[seat] ?? 0, won]
        : [Number(throughout || won > 0), won, place];
      const { thru, over } = ownCard(card, side, balls);
      return { side, seat, keys: [...keys, thru > 0 ? -over : Number.MIN_SAFE_INTEGER] };
    })
    .sort((a, b) => higherFirst(a.keys, b.keys));
  return {
    bet: bet.id,
    name,
    problem,
    rows: rows.map(({ side, seat }) => ({
      name: side.name,
      seats: side.seats,
      standing: standings[seat] ?? "",
    })),
    holes: won,
    waitingFor: waitingFor(round, bet).map(({ seat }) => seat.id),
  };
}

export function fieldBoard(round: Round): FieldBoard {
  const grid = readGrid(round);
  const settle = settlerOf(round, grid);
  return {
    players: round.seats.map((seat) => playerLine(round, seat)),
    bets: round.bets.filter(({ group }) => !group).map((bet) => betLines(round, bet, grid, settle(bet))),
  };
}

export type PlacedPlayer = BoardPlayer & { place: number | null; tied: boolean };

/** Places by a score to par, shared by ties. Those who have not started or have withdrawn come last, unplaced. */
export function byScore(players: BoardPlayer[], score: "toPar" | "net"): PlacedPlayer[] {
  const placed = players
    .filter(({ thru, withdrawn }) => thru > 0 && !withdrawn)
    .sort((a, b) => a[score] - b[score] || b.thru - a.thru);
  const scores = placed.map((player) => player[score]);
  const placeOf = (value: number): Pick<PlacedPlayer, "place" | "tied"> => ({
    place: scores.indexOf(value) + 1,
    tied: scores.indexOf(value) < scores.lastIndexOf(value),
  });
  return [
    ...placed.map((player) => ({ ...player, ...placeOf(player[score]) })),
    ...players
      .filter((player) => !placed.includes(player))
      .map((player) => ({ ...player, place: null, tied: false })),
  ];
}
