/** Who is there on a hole, and on whose side. */

import type { BetCard, Lineup } from "../bets/bet-card.ts";
import { memo } from "../math.ts";
import { msg, player, type Text } from "../message.ts";
import type { SeatId, Side } from "../round.ts";
import { heldTo, isSpared } from "./leaving.ts";

export function seatsIn(sides: Side[]): SeatId[] {
  const seats: SeatId[] = [];
  for (const side of sides) for (const seat of side.seats) seats.push(seat);
  return seats;
}

/** Everybody whose ball can count for a side, which includes a partner who has since been let off. */
export const teamOf = (side: Lineup): SeatId[] => side.team ?? side.seats;

export const sideOf = <Each extends Pick<Side, "seats">>(sides: Each[], seat: SeatId): Each | undefined =>
  sides.find((side) => side.seats.includes(seat));

/** A side made for the occasion, named after its players. */
export const together = (seats: SeatId[]): Side => ({
  name: seats.length === 1 ? player(seats[0] ?? "") : msg("common.list", { items: seats.map(player) }),
  seats,
});

export const isOn = (card: BetCard, side: Lineup, hole: number): boolean =>
  teamOf(side).some((seat) => card.plays(seat, hole));

/** The holes that were played before any of a side had arrived. */
export const missedBy = (card: BetCard, { seats }: Side): number[] =>
  seats.map(card.missed).reduce((all, own) => all.filter((hole) => own.includes(hole)));

/** Whether this many sides pass a test. It stops counting there, since a field is long. */
function enough(sides: Side[], needed: number, passes: (side: Side) => boolean): boolean {
  let passed = 0;
  return sides.some((side) => passes(side) && ++passed >= needed);
}

/** A side with only those of its players who win or pay for these holes: they were there, and are not let off. */
export function asPlayed(card: BetCard, side: Lineup, holes: number[]): Lineup {
  const seats = side.seats.filter(
    (seat) => holes.some((hole) => card.plays(seat, hole)) && !isSpared(card, seat, holes),
  );
  return seats.length === side.seats.length ? side : { name: side.name, seats, team: teamOf(side) };
}

export const sidesOver = (card: BetCard, holes: number[]): Lineup[] =>
  card.sides.map((side) => asPlayed(card, side, holes)).filter((side) => side.seats.length > 0);

/** Nearly always, everybody is there. */
export const sidesOn = (card: BetCard, hole: number): Lineup[] =>
  card.sides.every(
    ({ seats }) => seats.length > 0 && seats.every((seat) => card.plays(seat, hole) && !card.letOff(seat)),
  )
    ? card.sides
    : sidesOver(card, [hole]);

export const playersOn = (card: BetCard, hole: number): SeatId[] =>
  card.seats.map((seat) => seat.id).filter((seat) => card.plays(seat, hole));

/** Whether everybody who is on a hole has a score for it. */
export const isScored = (card: BetCard, hole: number): boolean =>
  card.seats.every(({ id }) => !card.plays(id, hole) || card.gross(id, hole) !== undefined);

export const isOver = (card: BetCard): boolean =>
  card.ended || card.holes.every((hole) => isScored(card, hole));

const without = (card: BetCard, seats: SeatId[]): BetCard =>
  card.among(
    card
      .expected()
      .filter((side) => !side.some(({ id }) => seats.includes(id)))
      .flatMap((side) => side.map(({ id }) => id)),
  );

/**
 * The card for something that is won over a stretch of holes. It begins once two sides are there, and
 * a side that arrives after that is not in it, while one that leaves still is. Arrival goes by each side's own
 * order of play.
 */
export function stretch(card: BetCard, holes: number[]): BetCard {
  const needed = Math.min(2, card.sides.length);
  const missed = memo((side: Side) => missedBy(card, side));
  const present = card.sides.filter((side) => holes.some((hole) => isOn(card, side, hole)));
  const played = holes.filter((hole) => enough(present, needed, (side) => !missed(side).includes(hole)));
  const late = present.filter((side) => missed(side).some((hole) => played.includes(hole)));
  // Nobody plays off a latecomer who is not in it. Anybody else's absence leaves the strokes as they were dealt.
  const dealt = late.length > 0 ? without(card, seatsIn(late)) : card;
  const held = heldTo(dealt, played);
  const sides = sidesOver({ ...held, sides: present.filter((side) => !late.includes(side)) }, played);
  if (sides.length < Math.max(1, needed)) return { ...card, sides: [], holes };
  const entered = new Set(sides.flatMap(teamOf));
  return { ...held, seats: held.seats.filter(({ id }) => entered.has(id)), sides, holes: played };
}

/** The same words, or the same figure, for each player of a side. */
export function bySide<Value>(sides: Side[], of: (side: Side) => Value): Record<SeatId, Value> {
  const values: Record<SeatId, Value> = {};
  for (const side of sides) {
    const value = of(side);
    for (const seat of side.seats) values[seat] = value;
  }
  return values;
}

/** A side's total from the earlier rounds of a longer event, if it played them. */
export const broughtBy = ({ before }: BetCard, side: Lineup): number | undefined =>
  before &&
  teamOf(side)
    .map((seat) => before.totals[seat])
    .find((total) => total !== undefined);

export const areEven = (sides: Side[]): boolean =>
  sides.every(({ seats }) => seats.length === sides[0]?.seats.length);

/** Why these sides cannot each play one ball, if they cannot. */
export function oneBallProblem({ seats, sides }: BetCard, game: Text, most: number): Text | undefined {
  const large = sides.find((side) => side.seats.length > most);
  if (large) return msg("oneBall.tooLarge", { team: large.name, game, most });
  const groupOf = new Map(seats.map(({ id, group }) => [id, group]));
  const apart = sides.find((side) => new Set(side.seats.map((seat) => groupOf.get(seat))).size > 1);
  return apart && msg("oneBall.apart", { team: apart.name });
}

/** The first player on the card partners each of the other three in turn. */
export function partnersInTurn(card: BetCard, turn: number): Side[] {
  const rest = card.seats.map(({ id }) => id);
  return [together([...rest.splice(0, 1), ...rest.splice(turn % 3, 1)]), together(rest)];
}

export const inPairs = (card: BetCard): boolean =>
  card.sides.length === 2 && card.sides.every((side) => side.seats.length === 2);

/** Whether all four players have a score on a hole. */
export const isFourBall = (card: BetCard, hole: number): boolean =>
  card.seats.every(({ id }) => card.gross(id, hole) !== undefined);
