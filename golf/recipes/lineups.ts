/** Who plays whom, and over which holes. */

import type { BetCard } from "../bets/bet-card.ts";
import { msg, type Text } from "../message.ts";
import type { LegId } from "../play/presses.ts";
import { missedBy, partnersInTurn, together } from "../play/sides.ts";
import { ninesOf, runsOf } from "../play/spans.ts";
import type { SeatId, Side } from "../round.ts";
import { isPlayedOn } from "./measure.ts";
import { type Part, type Recipe, scoredIn } from "./recipe.ts";

/** Some holes that are won on their own. */
export interface Stretch {
  id: LegId;
  /** The whole round needs none. */
  name?: Text;
  holes: number[];
}

/** Sides that play one another. */
export interface Pairing {
  card: BetCard;
  /** Set where the part has several. */
  between?: Text;
  stretches: Stretch[];
}

const stretchesEvery = (holes: number[], length: number): Stretch[] =>
  runsOf(holes, length).map((run) => ({ id: "all", ...run }));

export function stretchesOf(card: BetCard, { over }: Part): Stretch[] {
  const { holes } = card;
  if (over === "sixes" || over === "threes") return stretchesEvery(holes, over === "sixes" ? 6 : 3);
  const nines = over === "round" ? [] : ninesOf(card);
  if (nines.length < 2) return [{ id: "all", holes }];
  return over === "nines" ? nines : [...nines, { id: "all", name: msg("recipe.overall"), holes }];
}

const versus = (sides: Side[]): Text => msg("recipe.versus", { sides: sides.map(({ name }) => name) });

/** Each team's lowest handicap against the other's, and so on. Equal handicaps go by the team's own order. */
function singles(card: BetCard): BetCard[] {
  const handicapOf = (seat: SeatId) => card.seats.find(({ id }) => id === seat)?.handicap ?? 0;
  const teams = card.sides.map(({ seats }) => seats.toSorted((a, b) => handicapOf(a) - handicapOf(b)));
  return (teams[0] ?? []).map((_, rank) => {
    const seats = teams.flatMap((team) => team[rank] ?? []);
    return { ...card.among(seats), sides: seats.map((seat) => together([seat])) };
  });
}

/** The defender is first. */
function defenderInTurn(card: BetCard, turn: number): Side[] {
  const rest = card.seats.map(({ id }) => id);
  return [together(rest.splice(turn % rest.length, 1)), together(rest)];
}

/** The holes on which a part has anything to play for. Places are played for once everybody is there. */
function inPlay(card: BetCard, { contests }: Part, holes: number[]): number[] {
  const needsAll = scoredIn(contests).some(
    ({ points }) => points.for === "places" && points.places.length > 2,
  );
  const missed = needsAll ? card.sides.flatMap((side) => missedBy(card, side)) : [];
  return holes.filter(
    (hole) => !missed.includes(hole) && contests.some((contest) => isPlayedOn(contest, card, hole)),
  );
}

export function pairingsOf({ sides, every = 6 }: Recipe, part: Part, card: BetCard): Pairing[] {
  const playable = (stretches: Stretch[]): Stretch[] =>
    stretches
      .map((stretch) => ({ ...stretch, holes: inPlay(card, part, stretch.holes) }))
      .filter(({ holes }) => holes.length > 0);
  if (sides === "rotating" || sides === "defender") {
    return playable(stretchesEvery(card.holes, sides === "defender" ? 1 : every)).map((stretch, turn) => {
      const teams = sides === "defender" ? defenderInTurn(card, turn) : partnersInTurn(card, turn);
      return {
        card: { ...card, sides: teams, holes: stretch.holes },
        between: versus(teams),
        stretches: [stretch],
      };
    });
  }
  const stretches = playable(stretchesOf(card, part));
  if (!part.singles) return [{ card, stretches }];
  return singles(card).map((pair) => ({ card: pair, between: versus(pair.sides), stretches }));
}
