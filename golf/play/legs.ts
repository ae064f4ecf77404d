/** Putting a bet together from parts that are each won on their own. */

import type { BetCard } from "../bets/bet-card.ts";
import type { Amounts, Award, Leg, Outcome } from "../bets/game.ts";
import { addUp, each } from "../bets/pay.ts";
import { clauses, facts, msg, type Text } from "../message.ts";
import type { SeatId } from "../round.ts";
import { sameValue } from "../same-value.ts";

/** What a leg is called and played for. */
export interface Terms extends Pick<Leg, "name" | "holes" | "stake" | "press" | "between"> {
  /** Where and why a press began. */
  began?: Text;
}

export interface PlayedLeg {
  leg: Leg;
  awards: Award[];
  standings: Record<SeatId, Text>;
  merit?: Amounts;
  started: boolean;
}

/** "Front 9, Al v Bo", where the bet holds more than one match. */
export const titleOf = ({ name, between }: Pick<Leg, "name" | "between">): Text =>
  between ? clauses(name, between) : name;

/** Built field by field: a bet with presses has dozens of legs, and spreading is slow. */
export function legOf(terms: Terms, holes: number[], state: Leg["state"], score: Text): Leg {
  const leg: Leg = { name: terms.name, holes, state, winners: [], score, stake: terms.stake };
  if (terms.press) leg.press = true;
  if (terms.between) leg.between = terms.between;
  return leg;
}

export const notPlayed = (terms: Terms): PlayedLeg => ({
  leg: legOf(terms, terms.holes, "void", msg("leg.notPlayed")),
  awards: [],
  standings: {},
  started: false,
});

/** The legs worth telling a player about: those in play, or else the next, or else the last decided. */
function inView(played: PlayedLeg[], seat: SeatId): PlayedLeg[] {
  const theirs = played.filter(({ standings }) => seat in standings);
  const open = theirs.filter(({ leg }) => leg.state === "open");
  const live = open.filter(({ leg, started }) => started || leg.press);
  if (open.length === 0) return theirs.filter(({ leg }) => !leg.press);
  return live.length > 0 ? live : open.slice(0, 1);
}

const PRESS = msg("press.name");

/** A bet made of legs. A player's points are the legs that they won. */
export function outcomeOf(card: BetCard, played: PlayedLeg[]): Outcome {
  const named = played.some(({ leg }) => !sameValue(leg.name, played[0]?.leg.name ?? ""));
  const standingOf = (seat: SeatId): Text => {
    const shown = inView(played, seat);
    if (shown.length > 1 && shown.every(({ leg }) => leg.state === "void")) return msg("leg.notFinished");
    if (shown.length === 0) return msg("leg.notIn");
    const rows: { label: Text; parts: Text[] }[] = [];
    for (const { leg, standings } of shown) {
      const label = leg.press ? PRESS : leg.name;
      const row = rows.find((other) => sameValue(other.label, label));
      if (row) row.parts.push(standings[seat] ?? "");
      else rows.push({ label, parts: [standings[seat] ?? ""] });
    }
    return facts(
      ...rows.map(({ label, parts }) =>
        named ? msg("common.labelled", { label, text: clauses(...parts) }) : clauses(...parts),
      ),
    );
  };
  const seats = card.seats.map((seat) => seat.id);
  return {
    awards: played.flatMap(({ awards }) => awards),
    legs: played.map(({ leg }) => leg),
    standings: Object.fromEntries(seats.map((seat) => [seat, standingOf(seat)])),
    merit: addUp(played.map(({ merit = {} }) => merit)),
    points: addUp(
      played.map(({ leg }) => each(leg.winners, 1)),
      seats,
    ),
  };
}
