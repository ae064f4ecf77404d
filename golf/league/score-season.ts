/** A season, week by week: each is played off the handicaps that the weeks before it left. */
import { sum } from "../math.ts";
import type { RuleMessage } from "../message.ts";
import { type CountedCard, hasStarted } from "./cards.ts";
import { dayTarget, dueFor, type Form, formAfter, openingForm } from "./handicaps.ts";
import type { LeagueRules } from "./rules.ts";
import type { Entrant, LeaguePlayer, PersonId, Season, Week } from "./season.ts";
import { scoreWeek, type WeekScore } from "./week.ts";

export interface PlayedOff {
  handicap: number;
  /** What the rule gives today. It differs once an earlier card has been corrected. */
  due: number | null;
  working: RuleMessage;
}

export interface ScoredWeek extends WeekScore {
  week: Week;
  /** In a league of matches, the absent are here too. */
  handicaps: Record<PersonId, PlayedOff>;
  /** Those with a card who cannot take a place. */
  barred: PersonId[];
}

/** Where a season stands between two weeks. */
export interface Interval {
  rules: LeagueRules;
  /** Each in its flight. */
  entrants: Entrant[];
  players: Map<PersonId, LeaguePlayer>;
  forms: Map<PersonId, Form>;
  /** Those who have played before. */
  veterans: Set<PersonId>;
}

export interface ScoredSeason extends Interval {
  weeks: ScoredWeek[];
}

const stranger = (id: PersonId): LeaguePlayer => ({ id, guest: false, start: null, index: null, past: [] });

/** Flights A, B and so on, of even size, by the handicaps that the season began with. */
function inFlights(rules: LeagueRules, entrants: Entrant[], forms: Map<PersonId, Form>): Entrant[] {
  if (rules.flights === 1) return entrants;
  const sign = rules.handicap.kind === "quota" ? -1 : 1;
  const handicapOf = ({ people }: Entrant): number =>
    sum(people.map((person) => sign * (forms.get(person)?.handicap ?? sign * Infinity))) / people.length;
  const order = entrants.toSorted((a, b) => handicapOf(a) - handicapOf(b) || 0);
  const letterOf = (entrant: Entrant): string =>
    String.fromCharCode(65 + Math.floor((order.indexOf(entrant) * rules.flights) / order.length));
  return entrants.map((entrant) => ({ ...entrant, flight: entrant.flight ?? letterOf(entrant) }));
}

export const linedUp = <Side extends Entrant>(entrants: Side[], { lineUps }: Pick<Week, "lineUps">): Side[] =>
  entrants.map((entrant) => ({ ...entrant, people: lineUps?.[entrant.id] ?? entrant.people }));

type Terms = Pick<ScoredWeek, "week" | "handicaps" | "barred">;

const playedIn = ({ week, handicaps }: Terms): CountedCard[] =>
  week.cards.map((card) => ({ ...card, handicap: handicaps[card.person]?.handicap ?? 0 }));

/** A week whose handicaps are known. A phone does this again with the scores that it has just taken. */
export function scoreOnTerms(rules: LeagueRules, entrants: Entrant[], terms: Terms): ScoredWeek {
  const { week, handicaps, barred } = terms;
  const handicapOf = (person: PersonId): number => handicaps[person]?.handicap ?? 0;
  const field = { week, cards: playedIn(terms), handicapOf };
  const score = scoreWeek(rules, linedUp(entrants, week), field, (person) => barred.includes(person));
  return { ...score, week, handicaps, barred };
}

export function scoreNext({ rules, entrants, players, forms, veterans }: Interval, week: Week): ScoredWeek {
  const playerOf = (id: PersonId): LeaguePlayer => players.get(id) ?? stranger(id);
  const formOf = (id: PersonId): Form => forms.get(id) ?? openingForm(rules, playerOf(id));
  const handicaps: ScoredWeek["handicaps"] = {};
  const matched = rules.scoring.kind === "matches" ? linedUp(entrants, week) : [];
  for (const person of matched.flatMap(({ people }) => people)) {
    const { handicap: due, working } = formOf(person);
    handicaps[person] = { handicap: week.absent?.[person] ?? due ?? 0, due, working };
  }
  for (const card of week.cards) {
    const { handicap: due, working } = dueFor(rules, playerOf(card.person), formOf(card.person), card);
    handicaps[card.person] = { handicap: card.handicap ?? due ?? 0, due, working };
  }
  // On a league's very first day everybody is new, and somebody has to win.
  const barsNewcomers = rules.scoring.kind === "places" && !rules.scoring.firstTimersWin && veterans.size > 0;
  const barred = week.cards
    .map(({ person }) => person)
    .filter((person) => playerOf(person).guest || (barsNewcomers && !veterans.has(person)));
  return scoreOnTerms(rules, entrants, { week, handicaps, barred });
}

export function scoreSeason(rules: LeagueRules, season: Season): ScoredSeason {
  const seen = season.weeks.flatMap(({ cards }) => cards.map(({ person }) => stranger(person)));
  const players = new Map([...seen, ...season.players].map((player) => [player.id, player]));
  const forms = new Map([...players].map(([id, player]) => [id, openingForm(rules, player)]));
  const veterans = new Set(
    season.players.filter(({ past }) => past.some((score) => score !== null)).map(({ id }) => id),
  );
  const now = { rules, entrants: inFlights(rules, season.entrants, forms), players, forms, veterans };
  const weeks = season.weeks.map((week) => {
    const scored = scoreNext(now, week);
    if (week.state === "played") {
      const cards = playedIn(scored);
      const started = new Map(cards.filter(hasStarted).map((card) => [card.person, card]));
      const day = dayTarget(rules, cards);
      for (const [id, form] of forms) forms.set(id, formAfter(rules, form, started.get(id), day));
      for (const id of started.keys()) veterans.add(id);
    }
    return scored;
  });
  return { ...now, weeks };
}

/** The most weeks that any rule looks back over. */
const LONGEST_MEMORY = 40;

/** What each player takes into the next season. */
export const carried = ({ forms }: ScoredSeason): Map<PersonId, Pick<LeaguePlayer, "start" | "past">> =>
  new Map(
    [...forms].map(([id, { handicap, scores }]) => [
      id,
      { start: handicap, past: scores.slice(-LONGEST_MEMORY) },
    ]),
  );
