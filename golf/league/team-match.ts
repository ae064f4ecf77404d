/** Two entrants meet: who stands in for whom, who plays whom, and what each side takes. */

import { type Both, mapBoth } from "../both.ts";
import { range } from "../math.ts";
import { drawn } from "../play/blind-draw.ts";
import { type CountedCard, hasStarted, isWhole, strokesOn, wholeStrokes } from "./cards.ts";
import { addedUp, type Duel, playDuel, worthOf } from "./match.ts";
import type { ByMatches, LeagueRules, MatchPoints } from "./rules.ts";
import type { Entrant, LeagueCard, Match, PersonId, Week } from "./season.ts";

/** A place in a side, and the card that fills it. */
export interface Berth {
  person: PersonId;
  filledBy: "self" | "sub" | "ghost" | "blind-draw" | "nobody";
  /** Whose card it is: theirs, their sub's, or the player's who was drawn. */
  player: PersonId;
  handicap: number;
}

export interface Bout extends Duel {
  kind: "singles" | "team";
  sides: Both<Berth[]>;
}

export interface MatchResult extends Match {
  /** Nobody in it has a score yet. */
  waiting: boolean;
  bouts: Bout[];
  points: Both<number>;
}

/** The week as its matches see it. */
export interface WeekField {
  week: Pick<Week, "date" | "state">;
  /** Everybody who has a place in one of its matches, in their order. */
  berths: PersonId[];
  cards: CountedCard[];
  /** What somebody without a card would have played off. */
  handicapOf(person: PersonId): number;
}

type Filled = Berth & { card: CountedCard | null };

export const cardCountingFor = <Own extends LeagueCard>(cards: Own[], person: PersonId): Own | undefined =>
  cards.find(({ playsFor }) => playsFor === person) ??
  cards.find((card) => card.person === person && !card.playsFor);

function ghostOf(person: PersonId, handicap: number, over: number, model: CountedCard): CountedCard {
  const strokes = wholeStrokes(handicap) + over;
  const dealt = strokesOn(model, strokes);
  const par = model.total && "par" in model.total ? model.total.par : undefined;
  return {
    ...model,
    person,
    handicap,
    holes: model.holes.map((hole) => ({ ...hole, score: hole.par + (dealt.get(hole.number) ?? 0) })),
    total: par === undefined ? null : { strokes: par + strokes, par },
  };
}

/** By the date and by places in the week's matches, never by ids, so that an import draws as its preview did. */
function drawFor(person: PersonId, { week, berths }: WeekField, hat: CountedCard[]): CountedCard | undefined {
  const cards = new Map(hat.map((card) => [berths.indexOf(card.playsFor ?? card.person), card]));
  cards.delete(-1);
  const [berth = -1] = drawn([...cards.keys()], `${week.date} ${berths.indexOf(person)}`);
  return cards.get(berth);
}

function fill(rules: LeagueRules, field: WeekField, person: PersonId, present: CountedCard[]): Filled {
  const by = (filledBy: Berth["filledBy"], card: CountedCard | null): Filled => ({
    person,
    filledBy,
    player: card?.person ?? person,
    handicap: card?.handicap ?? field.handicapOf(person),
    card,
  });
  const own = cardCountingFor(field.cards, person);
  if (own) return by(own.playsFor ? "sub" : "self", own);
  const [model] = present;
  const { kind, ghostOver } = rules.absence;
  if (!model || kind === "forfeit") return by("nobody", null);
  const sameHoles = (card: CountedCard): boolean =>
    card.course === model.course && card.holes[0]?.number === model.holes[0]?.number;
  const hat = field.cards.filter((card) => isWhole(card) && sameHoles(card) && !present.includes(card));
  // Until the week is in, or with nobody to draw, a ghost holds the place.
  const card = kind === "blind-draw" && field.week.state === "played" && drawFor(person, field, hat);
  return card
    ? by("blind-draw", card)
    : by("ghost", ghostOf(person, field.handicapOf(person), ghostOver, model));
}

const turnedUp = ({ filledBy }: Berth): boolean => filledBy === "self" || filledBy === "sub";

/** A side with nobody there takes no points from another like it, and a forfeit gives up them all. */
function playBout(
  rules: LeagueRules,
  kind: Bout["kind"],
  rule: MatchPoints,
  sides: Both<Filled[]>,
  balls: number,
): Bout {
  const cards = mapBoth(sides, (side) => side.flatMap(({ card }) => card ?? []));
  const berths = mapBoth(sides, (side) => side.map(({ card: _, ...berth }) => berth));
  const there = mapBoth(sides, (side) => side.some(turnedUp));
  if (!there.includes(true) || cards.some((side) => side.length === 0)) {
    const worth = worthOf(rule, cards.flat()[0]?.holes.length || rules.holes);
    return {
      kind,
      sides: berths,
      strokes: {},
      gross: {},
      stakes: [],
      points: mapBoth(there, (is) => (is ? worth : 0)),
    };
  }
  const duel = playDuel(rule, cards, balls, rules.maximum);
  const capOf = ([berth]: Filled[]): number | null =>
    kind === "team" || berth?.filledBy === "self"
      ? null
      : berth?.filledBy === "sub"
        ? rules.absence.subCap
        : rules.absence.cap;
  const points = mapBoth(sides, (side, at) => Math.min(duel.points[at], capOf(side) ?? Infinity));
  return { ...duel, kind, sides: berths, points };
}

export function playTeamMatch(
  rules: LeagueRules,
  scoring: ByMatches,
  field: WeekField,
  entrants: [Entrant, Entrant | undefined],
): MatchResult {
  const [a, b] = entrants;
  if (!b) {
    const waiting = field.week.state !== "played";
    return { a: a.id, b: null, waiting, bouts: [], points: [waiting ? 0 : scoring.bye, 0] };
  }
  const present = [...a.people, ...b.people].flatMap((person) => cardCountingFor(field.cards, person) ?? []);
  const teeOrder = ({ card }: Filled): number =>
    card && present.includes(card) ? field.cards.indexOf(card) : field.cards.length;
  const sides = mapBoth([a, b], ({ people }) =>
    people
      .map((person) => fill(rules, field, person, present))
      .sort((x, y) => x.handicap - y.handicap || teeOrder(x) - teeOrder(y)),
  );
  const { singles, team } = scoring;
  const pairings = range(0, Math.max(a.people.length, b.people.length) - 1).map((at) =>
    mapBoth(sides, (side) => side.slice(at, at + 1)),
  );
  const played = [
    ...(singles ? pairings.map((pairing) => playBout(rules, "singles", singles, pairing, 1)) : []),
    ...(team ? [playBout(rules, "team", team, sides, team.balls)] : []),
  ];
  const waiting = field.week.state !== "played" && !present.some(hasStarted);
  const bouts = waiting ? played.map((bout): Bout => ({ ...bout, stakes: [], points: [0, 0] })) : played;
  return { a: a.id, b: b.id, waiting, bouts, points: addedUp(bouts) };
}
