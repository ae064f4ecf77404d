/** What a crew keeps of one player's round, so that no page has to settle a card again. */
import { gameOf } from "../bets/bets.ts";
import { type BetFigures, mainBetOf, placesIn } from "../bets/main-game.ts";
import { isParKnown, parOf, ratingOf } from "../course/holes.ts";
import { cardFor } from "../course/tees.ts";
import { sum } from "../math.ts";
import { addSums, type Sum, unitOf } from "../money/units.ts";
import { naming } from "../play/calls.ts";
import { stablefordPoints } from "../play/par-table.ts";
import { PICKED_UP, type Round, type Seat, type SeatId, type Tee } from "../round.ts";
import { ownHoles } from "../scores/balls.ts";
import { fullHandicap, fullStrokes, grossOf } from "../scores/gross.ts";
import { holesOfGroup, scoreOf } from "../scores/progress.ts";
import { type PotEntry, potEntries } from "./roll-overs.ts";

export interface HoleScore {
  hole: number;
  par: number;
  /** The hole handicap. */
  rating: number;
  gross: number;
  /** Received, off the full handicap. */
  strokes: number;
  /** Its gross is then what a pick-up counts as. */
  pickedUp?: true;
}

/** All that was written down, where there is no card. */
export interface Total {
  gross: number | null;
  points: number | null;
  /** How many of those points came on the front nine. */
  front?: number | undefined;
}

export interface GameResult {
  game: string;
  /** In the game's own count, where it keeps one: points, skins. */
  points: number | null;
  won: boolean;
  /** Their stakes in those of the field's pots that nobody may win. */
  pots?: PotEntry[];
}

export interface Result {
  /** On the card, in tenths. */
  handicap: number | null;
  tee: Tee | null;
  /** Of all the holes that their group set out to play: how many, their par, and the whole strokes received. */
  round: { holes: number; par: number; strokes: number };
  /** In order of play. A ball shared with a partner is nobody's own score, and is left out. */
  holes: HoleScore[];
  /** The rest of the round's holes, where there are any. Strokes are dealt over them too. */
  unplayed?: Pick<HoleScore, "hole" | "par" | "rating">[];
  /** The course's card had gaps, so nothing can be said of the round against par. */
  lacksPars?: true;
  /** Closest to the pins and long drives won, where there are any. */
  prizes?: number;
  total: Total | null;
  /** In the main game. Null where there was none, or nobody won it. */
  place: number | null;
  games: GameResult[];
  winnings: Sum[];
}

function holeScores(round: Round, seat: Seat): HoleScore[] {
  const strokes = fullStrokes(round, seat);
  const own = cardFor(round, [seat]);
  return ownHoles(round, seat).flatMap((hole) => {
    const gross = grossOf(round, seat, hole);
    if (gross === undefined) return [];
    const card = { hole, par: parOf(own, hole), rating: ratingOf(own, hole) };
    const pickedUp = scoreOf(round, seat.id, hole) === PICKED_UP;
    return { ...card, gross, strokes: strokes[hole] ?? 0, ...(pickedUp && { pickedUp }) };
  });
}

const PRIZE_CALLS = ["closest", "longest"];

/** A pin that is in two bets is still one pin. A group's own bet is no prize of the field's. */
function prizesOf({ bets, calls }: Round, seat: Seat): number {
  const won = calls.filter(
    ({ bet, kind, value }) =>
      PRIZE_CALLS.includes(kind) &&
      naming.safeParse(value).data?.by === seat.id &&
      bets.some(({ id, group }) => id === bet && !group),
  );
  return new Set(won.map(({ hole, kind }) => `${hole} ${kind}`)).size;
}

/** For each seat that took part. The bets are those that the round was paid on. */
export function resultsOf(
  round: Round,
  bets: BetFigures[],
  totals: Record<SeatId, Total> = {},
): Map<SeatId, Result> {
  const played = round.bets.flatMap((bet) => {
    const figures = bets.find((each) => each.bet === bet.id);
    return figures ? { bet, figures, places: placesIn(bet, figures), potsOf: potEntries(round, bet) } : [];
  });
  const main = played.find(({ bet }) => bet === mainBetOf(round));
  function resultOf(seat: Seat): Result {
    const holes = holesOfGroup(round, seat.group);
    const own = played.filter(({ bet }) => bet.seats.includes(seat.id));
    const [card, scored] = [cardFor(round, [seat]), holeScores(round, seat)];
    const unplayed = holes
      .filter((hole) => !(seat.id in totals) && !scored.some((each) => each.hole === hole))
      .map((hole) => ({ hole, par: parOf(card, hole), rating: ratingOf(card, hole) }));
    const prizes = prizesOf(round, seat);
    return {
      ...(unplayed.length > 0 && { unplayed }),
      ...(!holes.every((hole) => isParKnown(round, card, hole)) && { lacksPars: true }),
      ...(prizes > 0 && { prizes }),
      handicap: seat.handicap,
      tee: round.tees.find(({ id }) => id === seat.tee) ?? null,
      round: {
        holes: holes.length,
        par: sum(holes.map((hole) => parOf(card, hole))),
        strokes: fullHandicap(round, seat),
      },
      holes: scored,
      total: totals[seat.id] ?? null,
      place: main?.places[seat.id] ?? null,
      games: own.map(({ bet, figures, places, potsOf }) => ({
        game: bet.game,
        points: gameOf(bet)?.counts ? (figures.points?.[seat.id] ?? 0) : null,
        won: places[seat.id] === 1,
        ...(potsOf && { pots: potsOf(seat.id) }),
      })),
      winnings: addSums(
        own.map(({ figures }) => ({ unit: unitOf(figures), amount: figures.balances[seat.id] ?? 0 })),
      ),
    };
  }
  const tookPart = ({ id }: Seat): boolean => id in totals || Object.keys(round.scores[id] ?? {}).length > 0;
  return new Map(round.seats.filter(tookPart).map((seat) => [seat.id, resultOf(seat)]));
}

export interface RoundScore {
  holes: number;
  /** Whether it is of every hole that counts. */
  whole: boolean;
  gross: number | null;
  /** Against par. */
  toPar: number | null;
  net: number | null;
  /** Stableford points off the full handicap, or the points that were written down. */
  points: number | null;
  /** The front nine's share of points that were written down. */
  front?: number | undefined;
}

const stablefordOn = ({ gross, strokes, par }: HoleScore): number => stablefordPoints(gross - strokes - par);

/** In an event that was made official early, only a player's first so many holes count. */
export function scoreIn(result: Result, officialAfter: number | null): RoundScore {
  const score = againstItsPars(result, officialAfter);
  return result.lacksPars
    ? { ...score, toPar: null, net: null, points: result.total?.points ?? null }
    : score;
}

function againstItsPars({ holes: card, total, round }: Result, officialAfter: number | null): RoundScore {
  if (total) {
    const toPar = total.gross === null ? null : total.gross - round.par;
    return {
      ...total,
      holes: round.holes,
      whole: true,
      toPar,
      net: toPar === null ? null : toPar - round.strokes,
    };
  }
  const needed = Math.min(officialAfter ?? round.holes, round.holes);
  const holes = card.slice(0, needed);
  const over = (figure: (hole: HoleScore) => number) => (holes.length > 0 ? sum(holes.map(figure)) : null);
  return {
    holes: holes.length,
    whole: holes.length === needed,
    gross: over(({ gross }) => gross),
    toPar: over(({ gross, par }) => gross - par),
    net: over(({ gross, par, strokes }) => gross - par - strokes),
    points: over(stablefordOn),
  };
}
