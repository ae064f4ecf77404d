/** One week's cards, turned into each entrant's points. */
import { sum, toAHundredth } from "../math.ts";
import { PICKED_UP } from "../round.ts";
import {
  type CardScore,
  type CountedCard,
  grossByHole,
  hasPoints,
  hasStarted,
  isWhole,
  NO_MAXIMUM,
  netOverPar,
  scoreOn,
  stablefordOf,
  strokesOn,
  wholeStrokes,
} from "./cards.ts";
import { type Contender, type Placing, playPlaces } from "./places.ts";
import type { ByPlaces, LeagueRules } from "./rules.ts";
import type { Adjustment, Entrant, EntrantId, PersonId, Week } from "./season.ts";
import { cardCountingFor, type MatchResult, playTeamMatch, type WeekField } from "./team-match.ts";

export interface Earned {
  /** With bonuses and adjustments. Null where the week does not count for them. */
  points: number | null;
  bonus: number;
  adjustments: Adjustment[];
  opponent: EntrantId | null;
  result: "won" | "halved" | "lost" | null;
  /** The mean of their own players' whole net cards, over par. */
  net: number | null;
}

export interface WeekScore {
  matches: MatchResult[];
  placings: Placing[];
  scores: CardScore[];
  earned: Record<EntrantId, Earned>;
}

/** Those in the field who cannot take a place. */
type Barred = (person: PersonId) => boolean;

/** A card cut to its first so many holes, off the strokes that fall on them. */
function cutTo(card: CountedCard, first: number): CountedCard {
  const holes = card.holes.slice(0, first);
  if (holes.length === card.holes.length) return card;
  const strokes = strokesOn(card, wholeStrokes(card.handicap));
  return { ...card, holes, handicap: 100 * sum(holes.map(({ number }) => strokes.get(number) ?? 0)) };
}

/** Once a week is in, a blank card is an absence and a blank box a pick-up. */
function asTheyCount(rules: LeagueRules, week: Week, cards: CountedCard[]): CountedCard[] {
  if (week.state !== "played") return cards;
  return cards.filter(hasStarted).map((card) => {
    const cut = cutTo(card, week.officialAfter ?? Infinity);
    // A quota is no count of strokes, and is shared out by the holes played where it is used.
    const { handicap } = rules.handicap.kind === "quota" ? card : cut;
    return {
      ...cut,
      handicap,
      holes: cut.holes.map((hole) => ({ ...hole, score: hole.score ?? PICKED_UP })),
    };
  });
}

function bonusOf({ bonuses }: LeagueRules, card: CountedCard): number {
  if (!hasStarted(card)) return 0;
  const birdies = [...grossByHole(card, NO_MAXIMUM).values()].filter((over) => over < 0).length;
  const { stableford } = bonuses;
  const high =
    stableford && hasPoints(card) && stablefordOf(card) >= stableford.atLeast ? stableford.points : 0;
  return bonuses.turningUp + birdies * bonuses.birdie + card.prizes * bonuses.prize + high;
}

function contendersOf(week: Week, entrants: Entrant[], cards: CountedCard[], barred: Barred): Contender[] {
  const sides = week.teams?.map((people) => ({ people, flight: null })) ?? entrants;
  return sides.map(({ people, flight }) => {
    const own = people.flatMap((person) => cardCountingFor(cards, person) ?? []);
    return { people, flight, cards: own, barred: own.every(({ person }) => barred(person)) };
  });
}

type Basis = Pick<Earned, "points" | "opponent" | "result">;

const UNPLAYED: Basis = { points: null, opponent: null, result: null };

function fromMatches(matches: MatchResult[], { id }: Entrant): Basis {
  const match = matches.find(({ a, b }) => a === id || b === id);
  if (!match) return UNPLAYED;
  const opponent = match.a === id ? match.b : match.a;
  const points = match.points[match.a === id ? 0 : 1];
  // A bye that earns nothing must not drag an average down.
  return { points: match.waiting || (!opponent && !points) ? null : points, opponent, result: null };
}

function fromPlaces(scoring: ByPlaces, placings: Placing[], { people }: Entrant): Basis {
  const own = placings.filter((placing) => placing.people.some((person) => people.includes(person)));
  const figures = own.flatMap(({ points, score }) => (scoring.places.length > 0 ? points : (score ?? [])));
  if (figures.length === 0) return UNPLAYED;
  return {
    points: sum(figures),
    opponent: null,
    result: own.some(({ place }) => place === 1) ? "won" : null,
  };
}

function earnedBy(
  rules: LeagueRules,
  week: Week,
  cards: CountedCard[],
  entrant: Entrant,
  basis: Basis,
): Earned {
  const own = entrant.people.flatMap((person) => cardCountingFor(cards, person) ?? []);
  const bonus = sum(own.map((card) => bonusOf(rules, card)));
  const adjustments = week.adjustments.filter((adjustment) => adjustment.entrant === entrant.id);
  const override = adjustments.findLast(({ kind }) => kind === "override");
  const extra = bonus + sum(adjustments.map(({ kind, points }) => (kind === "bonus" ? points : 0)));
  const nets = own
    .filter((card) => !card.playsFor && isWhole(card) && rules.handicap.kind !== "quota")
    .map((card) => netOverPar(card, rules.maximum))
    .filter(Number.isFinite);
  const points = override?.points ?? basis.points;
  return {
    ...basis,
    points: points === null && extra === 0 ? null : toAHundredth((points ?? 0) + extra),
    bonus,
    adjustments,
    net: nets.length > 0 ? toAHundredth(sum(nets) / nets.length) : null,
  };
}

/** A match goes to the side with more points, overrides included and bonuses left out. */
function decide(match: MatchResult, earned: Record<EntrantId, Earned>): void {
  const [a, b] = [earned[match.a], earned[match.b ?? ""]];
  if (!a || !b) return;
  const [ours = 0, theirs = 0] = [a, b].map(
    ({ adjustments }, at) =>
      adjustments.findLast(({ kind }) => kind === "override")?.points ?? match.points[at],
  );
  if (ours === 0 && theirs === 0) return;
  a.result = ours === theirs ? "halved" : ours > theirs ? "won" : "lost";
  b.result = ours === theirs ? "halved" : ours > theirs ? "lost" : "won";
}

export function scoreWeek(
  rules: LeagueRules,
  entrants: Entrant[],
  field: Omit<WeekField, "berths"> & { week: Week },
  barred: Barred,
): WeekScore {
  const { week } = field;
  if (week.state === "void") return { matches: [], placings: [], scores: [], earned: {} };
  const { scoring } = rules;
  const cards = asTheyCount(rules, week, field.cards);
  const byId = new Map(entrants.map((entrant) => [entrant.id, entrant]));
  const berths = week.matches.flatMap(({ a, b }) => [a, b].flatMap((id) => byId.get(id ?? "")?.people ?? []));
  const matches = week.matches.flatMap(({ a, b }) => {
    const first = byId.get(a);
    return first && scoring.kind === "matches"
      ? playTeamMatch(rules, scoring, { ...field, cards, berths }, [first, byId.get(b ?? "")])
      : [];
  });
  const placings =
    scoring.kind === "places" ? playPlaces(rules, scoring, contendersOf(week, entrants, cards, barred)) : [];
  const earned = Object.fromEntries(
    entrants.map((entrant) => {
      const basis =
        scoring.kind === "places" ? fromPlaces(scoring, placings, entrant) : fromMatches(matches, entrant);
      return [entrant.id, earnedBy(rules, week, cards, entrant, basis)];
    }),
  );
  for (const match of matches) decide(match, earned);
  const scores = cards.filter(hasStarted).map((card) => scoreOn(rules, card));
  return { matches, placings, scores, earned };
}
