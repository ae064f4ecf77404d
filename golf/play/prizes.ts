/** A pot: what goes into it, and who takes what out. */

import type { BetCard } from "../bets/bet-card.ts";
import type { Amounts, Award } from "../bets/game.ts";
import { number, type Option, table, toggle, type When } from "../bets/options.ts";
import { addUp, each } from "../bets/pay.ts";
import { split, sum } from "../math.ts";
import { lines, msg, player, type RuleText, sentences, type Text } from "../message.ts";
import { CURRENCIES, MAX_ANY_STAKE } from "../money/units.ts";
import type { SeatId, Side } from "../round.ts";
import { isOver, seatsIn } from "./sides.ts";

export interface PotRules {
  /** Money that the pot's holder puts in. */
  added: number;
  /** Nobody is paid in cents. */
  whole: boolean;
}

export interface PrizeRules extends PotRules {
  /** Each place's share of the pot. */
  places: number[];
  /** What each place wins, where that does not depend on the size of the pot. */
  prizes: number[];
  onePrize: boolean;
}

/** A pot that is paid by place. */
export interface Pot extends PrizeRules {
  stake: number;
  /** They must not move up into a prize that somebody else has given up. */
  noReturns?: SeatId[];
}

const PLACES = [1, 2, 3, 4, 5].map((place) => msg("common.place", { place }));

/** A prize can be a hundred times the highest stake. */
const AMOUNT = { min: 0, max: 100 * MAX_ANY_STAKE, isStake: true, upTo: 100 } as const;

const isFixed = ({ prizes }: { prizes?: unknown }): boolean => Array.isArray(prizes) && prizes.some(Boolean);

/** Whether a pot's holder may have to put up money of their own. */
export const isBacked = (rules: { added?: unknown; prizes?: unknown }): boolean =>
  Boolean(rules.added) || isFixed(rules);

export const potOptions = (isPot: When): { [Name in keyof PotRules]: Option<PotRules[Name]> } => ({
  added: number({
    ...AMOUNT,
    label: msg("prizes.added"),
    hint: msg("prizes.addedHint"),
    zero: msg("prizes.none"),
    usual: 0,
    when: (options) => isPot(options) && !isFixed(options),
  }),
  whole: toggle({ label: msg("prizes.whole"), usual: false, inMoney: true, when: isPot }),
});

export const prizeOptions = (isPot: When): { [Name in keyof PrizeRules]: Option<PrizeRules[Name]> } => ({
  places: table({
    label: msg("paying.places"),
    rows: PLACES,
    min: 0,
    max: 100,
    usual: [50, 30, 20, 0, 0],
    when: (options) => isPot(options) && !isFixed(options),
  }),
  prizes: table({
    ...AMOUNT,
    label: msg("prizes.fixed"),
    hint: msg("prizes.fixedHint"),
    rows: PLACES,
    usual: [0, 0, 0, 0, 0],
    when: isPot,
  }),
  ...potOptions(isPot),
  onePrize: toggle({
    label: msg("prizes.onePrize"),
    hint: msg("prizes.onePrizeHint"),
    usual: false,
    when: isPot,
  }),
});

export function prizeProblem(rules: PrizeRules): Text | undefined {
  const weights = isFixed(rules) ? rules.prizes : rules.places;
  if (!weights[0]) return msg("paying.firstPlaceUnpaid");
  const climbs = weights.findIndex((weight, at) => weight > (weights[at - 1] ?? weight));
  return climbs < 0 ? undefined : msg("paying.placesClimb", { place: climbs + 1 });
}

export const prizeRules = (rules: PrizeRules): RuleText[] =>
  lines(
    isFixed(rules)
      ? msg("prizes.fixedRule")
      : msg("paying.potRule", { shares: rules.places.filter(Boolean) }),
    rules.whole && msg("prizes.wholeRule"),
    rules.onePrize && msg("prizes.onePrizeRule"),
  );

/** Splits an amount by weights, in whole dollars if the group wants that. The odd cents then go with the most. */
function splitIn({ unit }: BetCard, whole: boolean, amount: number, weights: number[]): number[] {
  const step = whole && unit !== "dots" ? 10 ** CURRENCIES[unit].decimals : 1;
  const most = weights.indexOf(Math.max(...weights));
  return split(Math.floor(amount / step), weights).map(
    (steps, at) => steps * step + (at === most ? amount % step : 0),
  );
}

function shareIn(
  card: BetCard,
  whole: boolean,
  amount: number,
  seats: SeatId[],
  weights = seats.map(() => 1),
): Amounts {
  const shares = splitIn(card, whole, amount, weights);
  return Object.fromEntries(seats.map((seat, at) => [seat, shares[at] ?? 0]));
}

/** Odd dollars are enough to matter, so they are shared between the sides before they are between partners. */
function shareAmong(card: BetCard, whole: boolean, amount: number, sides: Side[]): Amounts {
  if (!whole) return shareIn(card, whole, amount, seatsIn(sides));
  const shares = splitIn(
    card,
    whole,
    amount,
    sides.map(({ seats }) => seats.length),
  );
  return addUp(sides.map(({ seats }, at) => shareIn(card, whole, shares[at] ?? 0, seats)));
}

/**
 * A place's share is for each player who finishes there, or a large team could win less than it put in. Sides
 * that tie pool the prizes of the places that they cover. The `barred` pay in, but are passed over.
 */
export function prizesOf(
  card: BetCard,
  order: Side[][],
  pot: Pot,
  barred: SeatId[] = [],
): { tied: Side[]; prizes: number[] }[] {
  const mayWin = ({ seats }: Side) => !seats.some((seat) => barred.includes(seat));
  const places = order.map((tied) => tied.filter(mayWin)).filter((tied) => tied.length > 0);
  const players = order.flatMap((tied) =>
    Array<number>(tied.length).fill(seatsIn(tied).length / tied.length),
  );
  const weights = pot.places.slice(0, players.length).map((weight, place) => weight * (players[place] ?? 0));
  const size = pot.stake * seatsIn(order.flat()).length + pot.added;
  const prizes = isFixed(pot) ? pot.prizes.slice(0, players.length) : splitIn(card, pot.whole, size, weights);
  return places.map((tied) => ({ tied, prizes: prizes.splice(0, tied.length).filter(Boolean) }));
}

const paidOut = (prizes: { prizes: number[] }[]): number => sum(prizes.flatMap((tied) => tied.prizes));

/** Whether a tie between everybody does more than hand back their stakes. */
export const paysATie = (pot: Partial<Pot>): boolean => Boolean(pot.added || pot.onePrize) || isFixed(pot);

/** Its holder makes up what the entries do not cover, and what the prizes leave over is handed back. */
export function payPot(
  card: BetCard,
  order: Side[][],
  pot: Pot,
): { amounts: Amounts; reason: Text; earners: SeatId[] } {
  const entrants = seatsIn(order.flat());
  const passedOver = card.passOver(card, order, pot);
  const prizes = prizesOf(card, order, pot, passedOver);
  const spare = pot.stake * entrants.length - paidOut(prizes);
  const won = addUp([
    each(entrants, -pot.stake),
    ...prizes.map(({ tied, prizes }) => shareAmong(card, pot.whole, sum(prizes), tied)),
    spare > 0 ? shareIn(card, pot.whole, spare, entrants) : {},
  ]);

  const { unit } = card;
  let place = 1;
  const paid = prizes.map(({ tied, prizes }) => {
    const [first, who] = [place, tied.map(({ name }) => name)];
    place += tied.length;
    if (prizes.length === 0) return false;
    if (tied.length === 1) return msg("paying.prize", { place: first, who, amount: sum(prizes), unit });
    return msg("paying.sharedPrizes", { place: first, who, prizes, unit });
  });
  const barred = order.flat().filter(({ seats }) => seats.some((seat) => passedOver.includes(seat)));
  const reason = sentences(
    msg("paying.pot", { amount: pot.stake * entrants.length, unit, players: entrants.length }),
    spare < 0 && msg("prizes.putUp", { who: player(card.backer), amount: -spare, unit }),
    barred.length > 0 && msg("prizes.passedOver", { who: barred.map(({ name }) => name) }),
    ...paid,
    spare > 0 && msg("prizes.handedBack", { amount: spare, unit }),
  );
  const earners = entrants.filter((seat) => (won[seat] ?? 0) > 0);
  return { amounts: spare < 0 ? addUp([won, { [card.backer]: spare }]) : won, reason, earners };
}

/** Each prize as it will be if everybody turns up and nobody ties, and who adds to them. */
export function prizeTerms(card: BetCard, pot: Pot): Text | false {
  const prizes = prizesOf(
    card,
    card.sides.map((side) => [side]),
    pot,
  );
  const short = paidOut(prizes) - pot.stake * card.seats.length;
  return (
    card.sides.length > 1 &&
    msg("prizes.terms", {
      prizes: prizes.flatMap((place) => place.prizes),
      unit: card.unit,
      backer: short > 0 ? { who: player(card.backer), amount: short } : undefined,
    })
  );
}

/** What each entrant put into a pot that is divided, and the skins or points that they have in it. */
export interface Division {
  stake: number;
  shares: Amounts;
}

/** Kept beside an award that has just been worked out, since a result is stored. */
const divisions = new WeakMap<Award, Division>();

export const divisionsIn = (awards: Award[]): Division[] =>
  awards.flatMap((award) => divisions.get(award) ?? []);

function dividing(award: Award, division: Division): Award {
  divisions.set(award, division);
  return award;
}

/** Everyone who teed off has a stake in a pot that is divided by skins or points. With none won, nothing is paid. */
export function dividePot(card: BetCard, won: Amounts, rules: PotRules, of: "skin" | "point"): Award[] {
  const weightOf = (seat: SeatId) => Math.max(0, won[seat] ?? 0);
  const teedOff = (seat: SeatId) => card.holes.some((hole) => card.gross(seat, hole) !== undefined);
  const entrants = seatsIn(card.sides).filter((seat) => weightOf(seat) > 0 || teedOff(seat));
  const count = sum(card.sides.map(({ seats: [seat = ""] }) => weightOf(seat)));
  if (!isOver(card) || entrants.length === 0) return [];
  const division = {
    stake: card.stake,
    shares: Object.fromEntries(entrants.map((seat) => [seat, weightOf(seat)])),
  };
  if (count === 0)
    return [dividing({ holes: [], reason: msg("prizes.unwon"), amounts: {}, earned: {} }, division)];
  const { added, whole } = rules;
  const { unit, stake, backer } = card;
  const pot = stake * entrants.length + added;
  const shares = shareIn(card, whole, pot, entrants, entrants.map(weightOf));
  const amounts = addUp([each(entrants, -stake), shares, added > 0 ? { [backer]: -added } : {}]);
  const reason = sentences(
    msg("prizes.divided", { pot, unit, count, of }),
    added > 0 && msg("prizes.putUp", { who: player(backer), amount: added, unit }),
  );
  return [dividing({ holes: [], reason, amounts, earned: {} }, division)];
}
