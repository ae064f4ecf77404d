/** Drawing groups and teams. Chance is handed in, so that a draw can be played again. */
import { gameOf, teamName } from "../bets/bets.ts";
import { betProblem } from "../bets/problems.ts";
import { range, split, sum } from "../math.ts";
import type { Bet, Round, Seat, Team } from "../round.ts";

export type DrawMethod = "random" | "balanced";
export type Random = () => number;

type Player = Pick<Seat, "handicap">;

/** The sizes of this many lots, as even as they can be. The smaller come first, since they play faster. */
const evenSizes = (players: number, lots: number): number[] =>
  players === 0 ? [] : split(players, Array(Math.min(lots, players)).fill(1)).reverse();

/** The fewest groups of at most this size: 13 in fours go out as 3, 3, 3 and 4. */
export const groupSizes = (players: number, size: number): number[] =>
  evenSizes(players, Math.ceil(players / size));

const shuffled = <Item>(items: Item[], random: Random): Item[] =>
  items
    .map((item) => ({ item, lot: random() }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ item }) => item);

const totalOf = (players: Player[]): number => sum(players.map(({ handicap }) => handicap ?? 0));
const meanOf = (players: Player[]): number => totalOf(players) / (players.length || 1);

/** Units of players who stay together. */
type Lot<Entrant> = Entrant[][];

/** The largest units go first, each to a lot with the fewest so far. Units in order of handicap are so dealt by flights. */
function deal<Entrant>(units: Entrant[][], sizes: number[], most: number, random: Random): Lot<Entrant>[] {
  const lots = sizes.map((size) => ({ size, players: 0, units: [] as Lot<Entrant> }));
  for (const unit of units.toSorted((a, b) => b.length - a.length)) {
    const open = shuffled(lots, random).sort((a, b) => a.players - b.players);
    const lot = open.find(({ players, size }) => players + unit.length <= size) ??
      open.find(({ players }) => players === 0 || players + unit.length <= most) ?? {
        size: most,
        players: 0,
        units: [],
      };
    if (!lots.includes(lot)) lots.push(lot);
    lot.units.push(unit);
    lot.players += unit.length;
  }
  return lots.map(({ units }) => units);
}

/** Swaps two units of one size between the lots, if that lowers their cost. Returns whether it did. */
function improve<Entrant>(
  first: Lot<Entrant>,
  second: Lot<Entrant>,
  costOf: (lot: Entrant[]) => number,
): boolean {
  const cost = (): number => costOf(first.flat()) + costOf(second.flat());
  const before = cost();
  if (before === 0) return false;
  for (const [here, one] of first.entries()) {
    for (const [there, other] of second.entries()) {
      if (one.length !== other.length) continue;
      [first[here], second[there]] = [other, one];
      if (cost() < before - Number.EPSILON * before * 8) return true;
      [first[here], second[there]] = [one, other];
    }
  }
  return false;
}

const MOST_PASSES = 50;
/** Last week's partner again is as bad as a group whose average handicap is three strokes out, in tenths squared. */
const REPEAT_COST = 30 ** 2;

export interface Drawing<Entrant> {
  method: DrawMethod;
  /** How lately two players were partners: 1 for last time, and 0 for never. */
  familiarity?: (one: Entrant, other: Entrant) => number;
}

function arrange<Entrant extends Player>(
  units: Entrant[][],
  sizes: number[],
  most: number,
  { method, familiarity }: Drawing<Entrant>,
  random: Random,
): Entrant[][] {
  const waiting = shuffled(units, random);
  if (method === "balanced") waiting.sort((a, b) => meanOf(a) - meanOf(b));
  const lots = deal(waiting, sizes, most, random);
  const mean = meanOf(units.flat());
  function costOf(lot: Entrant[]): number {
    const uneven = method === "balanced" ? (lot.length * (meanOf(lot) - mean) ** 2) / most : 0;
    const repeats = familiarity
      ? lot.map((one, at) => sum(lot.slice(0, at).map((other) => familiarity(one, other))))
      : [];
    return uneven + REPEAT_COST * sum(repeats);
  }
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const swaps = lots.flatMap((lot, at) =>
      lots.slice(at + 1).filter((other) => improve(lot, other, costOf)),
    );
    if (swaps.length === 0) break;
  }
  return lots.map((lot) => lot.flat());
}

/** Lots of exactly these sizes. */
export function draw<Entrant extends Player>(
  players: Entrant[],
  sizes: number[],
  method: DrawMethod,
  random: Random,
): Entrant[][] {
  const units = players.map((player) => [player]);
  return arrange(units, sizes, Math.max(...sizes), { method }, random);
}

const LARGEST_GROUP = 6;

/**
 * The fewest groups of a size, the smaller first. A unit, such as a team or a match, stays together unless no group
 * could hold it. Nobody goes out alone while a group can take one more.
 */
export function drawGroups<Entrant extends Player>(
  units: Entrant[][],
  size: number,
  how: Drawing<Entrant>,
  random: Random,
): Entrant[][] {
  const walking = units.flatMap((unit) =>
    unit.length > LARGEST_GROUP ? unit.map((each) => [each]) : [unit],
  );
  const groups = arrange(walking, groupSizes(units.flat().length, size), size, how, random)
    .filter((group) => group.length > 0)
    .sort((a, b) => a.length - b.length);
  const [first, second, ...rest] = groups;
  return first?.length === 1 && second && second.length < LARGEST_GROUP
    ? [...rest, [...second, ...first]]
    : groups;
}

export const TEAM_PLANS = ["two", "groups", "pairs", "threes", "fours"] as const;
export type TeamPlan = (typeof TEAM_PLANS)[number];

const TEAM_SIZES = { pairs: 2, threes: 3, fours: 4 };

const inGroups = (players: Seat[]): Seat[][] =>
  [...new Set(players.map(({ group }) => group))]
    .sort((a, b) => a.localeCompare(b, "en", { numeric: true }))
    .map((group) => players.filter((player) => player.group === group));

export interface TeamDraw {
  plan: TeamPlan;
  method: DrawMethod;
  /** Partners who play one ball have to walk together. */
  oneBall?: boolean;
}

function teamsOf(players: Seat[], { plan, method, oneBall }: TeamDraw, random: Random): Seat[][] {
  if (plan === "groups") return inGroups(players);
  if (plan === "two") return draw(players, evenSizes(players.length, 2), method, random);
  const size = TEAM_SIZES[plan];
  if (oneBall)
    return inGroups(players).flatMap((group) => draw(group, groupSizes(group.length, size), method, random));
  // An odd player makes one team larger, where a team of one could not count its balls.
  return draw(
    players,
    evenSizes(players.length, Math.max(2, Math.floor(players.length / size))),
    method,
    random,
  );
}

/** At least two sides, even before there is anybody to put on them. */
export function drawTeams(players: Seat[], how: TeamDraw, random: Random): Team[] {
  const teams = teamsOf(players, how, random);
  return range(1, Math.max(2, teams.length)).map((number) => ({
    name: teamName(number),
    seats: teams[number - 1]?.map(({ id }) => id) ?? [],
  }));
}

/** The plan that would give teams like these. */
export function planOf(players: Seat[], sides: Team[]): TeamPlan {
  const teams = sides.filter(({ seats }) => seats.length > 0);
  const groups = inGroups(players);
  const isTeam = (group: Seat[]): boolean =>
    teams.some(({ seats }) => group.every(({ id }) => seats.includes(id)));
  if (groups.length > 1 && groups.length === teams.length && groups.every(isTeam)) return "groups";
  if (teams.length <= 2) return "two";
  const size = Math.floor(players.length / teams.length);
  return size <= 2 ? "pairs" : size === 3 ? "threes" : "fours";
}

/** In tenths. Somebody without a handicap counts as scratch, as they do in a draw. */
export const averageHandicap = (players: Player[]): number => Math.round(meanOf(players));

/** A new field bet's teams: two even sides, or for one ball, each group or else pairs within it. */
export function withUsualTeams(round: Round, bet: Bet, random: Random): Bet {
  if (!bet.sides) return bet;
  const oneBall = gameOf(bet)?.oneBall !== undefined;
  const drawn = (plan: TeamPlan): Bet => ({
    ...bet,
    sides: drawTeams(round.seats, { plan, method: "balanced", oneBall }, random),
  });
  if (!oneBall) return drawn("two");
  return betProblem(round, drawn("groups")) ? drawn("pairs") : drawn("groups");
}
