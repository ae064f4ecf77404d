/** Games for two sides. With more, every pair of sides plays its own, off its own low handicap. */

import type { BetCard, MadeCall } from "../bets/bet-card.ts";
import type { Flag } from "../bets/game.ts";
import { type Option, toggle } from "../bets/options.ts";
import { msg, player, type RuleText, type Text } from "../message.ts";
import type { SeatId, Side } from "../round.ts";
import { flag, seatId } from "./calls.ts";

const MAX_SIDES = 16;

export interface Duel {
  card: BetCard;
  sides: [Side, Side];
  /** Tells this pair's calls from another's, and stays the same when a third side joins. */
  key: string;
  /** Set where the bet holds more than one duel. */
  between?: Text;
}

/** The fields by which a call names its duel: any player from each side. */
export const parties = { by: seatId, against: seatId };

export interface Parties {
  by: SeatId;
  against: SeatId;
}

export function duelOf(card: BetCard, between?: Text): Duel | undefined {
  const [first, second, third] = card.sides;
  if (!first || !second || third) return undefined;
  const key = [first.seats[0], second.seats[0]].sort().join(":");
  return { card, sides: [first, second], key, ...(between && { between }) };
}

/** In a wheel only the first side plays the others. */
export const duelsOf = (card: BetCard, wheel = false): Duel[] =>
  card.sides.slice(0, wheel ? 1 : undefined).flatMap((first, place) =>
    card.sides.slice(place + 1).flatMap((second) => {
      const between =
        card.sides.length > 2 ? msg("match.between", { sides: [first.name, second.name] }) : undefined;
      return duelOf(card.among([...first.seats, ...second.seats]), between) ?? [];
    }),
  );

export const tooManyDuels = (card: BetCard, wheel = false): Text | undefined =>
  !wheel && card.sides.length > MAX_SIDES ? msg("match.tooManySides", { most: MAX_SIDES }) : undefined;

export const rivalOf = ({ sides: [first, second] }: Duel, side: Side): Side =>
  side === first ? second : first;

/** The side that made a call, if the call belongs to this duel. */
export const callerIn = (duel: Duel, { by, against }: Parties): Side | undefined =>
  duel.sides.find((side) => side.seats.includes(by) && rivalOf(duel, side).seats.includes(against));

/** Calls that belong to none of the duels, as when two rivals have since been made partners. */
export const strayFlags = (
  duels: Duel[],
  calls: MadeCall<Parties>[],
  call: "press" | "concession" | "hammer",
): Flag[] =>
  calls
    .filter(
      ({ hole, value }) => !duels.some((duel) => duel.card.holes.includes(hole) && callerIn(duel, value)),
    )
    .map((made) =>
      flag(
        made,
        msg("match.stray", { who: [made.value.by, made.value.against].map(player), hole: made.hole, call }),
      ),
    );

export const partiesFor = (duel: Duel, side: Side): Parties => ({
  by: side.seats[0] ?? "",
  against: rivalOf(duel, side).seats[0] ?? "",
});

/** A margin is the first side's. This turns it into either side's own. */
export const marginFor = (duel: Duel, side: Side, margin: number): number =>
  side === duel.sides[0] ? margin : 0 - margin;

/** "2 up v Bo", where the bet holds more than one duel. */
export const versus = (duel: Duel, side: Side, standing: Text): Text =>
  duel.between ? msg("match.versus", { standing, rival: rivalOf(duel, side).name }) : standing;

export const wheelOption: Option<boolean> = toggle({
  label: msg("match.wheel"),
  hint: msg("match.wheelHint"),
  usual: false,
});

export const duelsRule = (wheel: boolean, bet: "match" | "nassau" | "game"): RuleText =>
  msg("match.duelsRule", { wheel, bet });

export const duelsTerms = (card: BetCard, wheel = false): Text[] =>
  card.sides.length > 2 ? [msg("match.allPlayAll", { hub: wheel ? card.sides[0]?.name : undefined })] : [];
