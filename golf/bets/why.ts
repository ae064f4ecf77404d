import { msg, type Text } from "../message.ts";
import { type Unit, unitOf } from "../money/units.ts";
import type { BetId, Round, SeatId } from "../round.ts";
import { type BetResult, type Settlement, settlerOf } from "../settle.ts";
import type { Award } from "./game.ts";
import { difference } from "./pay.ts";
import { type Working, workingOf } from "./working.ts";

export interface Reason extends Award {
  /** Null for the loss limit, which belongs to the whole round. */
  bet: BetId | null;
  name: Text;
  unit: Unit;
  working?: () => Working | undefined;
}

/** The figure being asked about: a player's, a bet's, a hole's, or any of those together. */
export interface Question {
  seat?: SeatId;
  bet?: BetId;
  hole?: number;
  /** The place of one of the bet's legs. */
  leg?: number;
}

/** Each leg that is won has one award, in the same order. An abridged result has one for them all. */
function ofLeg({ legs, awards }: BetResult, leg: number | undefined): Award[] {
  const won = legs.flatMap(({ state }, place) => (state === "won" ? place : []));
  const award = awards[won.indexOf(leg ?? -1)];
  return award ? [award] : awards;
}

/**
 * A stored result with its reasons and working, which a large outing does not keep. They are worked out again
 * from the facts, and used for each bet that still comes to what was paid.
 */
export function withWorking(round: Round, settlement: Settlement, only?: BetId): Settlement {
  const settle = settlerOf(round);
  const bets = settlement.bets.map((paid) => {
    const bet = round.bets.find(({ id }) => id === paid.bet && id === (only ?? id));
    const fresh = bet && settle(bet);
    const sameLegs = paid.legs.length === 0 || paid.legs.length === fresh?.legs.length;
    return fresh && sameLegs && paysTheSame(fresh, paid) ? fresh : paid;
  });
  return { ...settlement, bets };
}

export const paysTheSame = (a: BetResult, b: BetResult): boolean =>
  Object.keys(difference(a.balances, b.balances)).length === 0;

/** The awards behind a figure. */
export function awardsBehind(settlement: Settlement, { seat, bet, hole, leg }: Question): Reason[] {
  const all: Reason[] = [
    ...settlement.bets.flatMap((result) =>
      ofLeg(result, leg).map((award) => ({
        ...award,
        bet: result.bet,
        name: result.name,
        unit: unitOf(result),
        working: () => workingOf(award),
      })),
    ),
    ...settlement.purses.flatMap(({ limit, unit }) =>
      limit ? [{ ...limit, bet: null, name: msg("bet.lossLimit"), unit }] : [],
    ),
  ];
  return all.filter(
    (award) =>
      (bet === undefined || award.bet === bet) &&
      (hole === undefined || award.holes.at(-1) === hole) &&
      (seat === undefined || Boolean(award.amounts[seat] || award.earned[seat])),
  );
}
