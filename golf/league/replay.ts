/** The same cards under other rules or other handicaps. Nothing here changes what is stored. */
import { sum, toAHundredth } from "../math.ts";
import { sameValue } from "../same-value.ts";
import { mirrored, restated } from "./handicaps.ts";
import type { LeagueRules } from "./rules.ts";
import { type ScoredSeason, scoreSeason } from "./score-season.ts";
import type { EntrantId, PersonId, Season } from "./season.ts";
import { lowestLeads, type Standing, standingsOf } from "./standings.ts";

/** With every handicap left to the rule, but for those that an organiser decided. */
export const unfixed = (season: Season): Season => ({
  ...season,
  weeks: season.weeks.map((week) => {
    const isAgreed = (person: PersonId): boolean => week.agreed?.includes(person) ?? false;
    return {
      ...week,
      cards: week.cards.map((card) => (isAgreed(card.person) ? card : { ...card, handicap: null })),
      absent: Object.fromEntries(Object.entries(week.absent ?? {}).filter(([person]) => isAgreed(person))),
    };
  }),
});

export interface Knock {
  handicaps: { week: string; person: PersonId; from: number; to: number }[];
  points: { week: string; entrant: EntrantId; from: number | null; to: number | null }[];
}

/** What would change if the handicaps already played off were worked out again, as after a late correction. */
export function knockOn(
  rules: LeagueRules,
  season: Season,
  stored: ScoredSeason = scoreSeason(rules, season),
): Knock {
  const knock: Knock = { handicaps: [], points: [] };
  // An index moves outside the league, so an old week was rightly played off an old one.
  if (rules.handicap.kind === "index") return knock;
  const again = scoreSeason(rules, unfixed(season));
  for (const [at, { week, handicaps, earned }] of stored.weeks.entries()) {
    const other = again.weeks[at];
    if (!other || week.state === "void" || week.state === "planned") continue;
    for (const [person, { handicap: from }] of Object.entries(handicaps)) {
      const to = other.handicaps[person]?.handicap ?? from;
      if (to !== from) knock.handicaps.push({ week: week.id, person, from, to });
    }
    for (const [entrant, { points: from }] of Object.entries(earned)) {
      const to = other.earned[entrant]?.points ?? null;
      if (to !== from) knock.points.push({ week: week.id, entrant, from, to });
    }
  }
  return knock;
}

export interface SeasonSummary {
  standings: Standing[];
  /** How many different entrants had the best points of a week. */
  winners: number;
  /** Average points a week for the lowest, middle and highest third of the handicaps. */
  thirds: { from: number; to: number; points: number }[];
  favours: "low" | "high" | "neither";
}

/** The share of the spread between the best and worst average that counts as a lean. */
const LEAN = 0.15;

function summaryOf(season: ScoredSeason, handicapOf: (entrant: EntrantId) => number): SeasonSummary {
  const sign = lowestLeads(season.rules) ? -1 : 1;
  const weeks = season.weeks
    .filter(({ week }) => week.state === "played")
    .map(({ earned }) =>
      Object.entries(earned).flatMap(([entrant, { points }]) => (points === null ? [] : { entrant, points })),
    );
  const winners = weeks.flatMap((week) => {
    const best = Math.max(...week.map(({ points }) => sign * points));
    return week.filter(({ points }) => sign * points === best).map(({ entrant }) => entrant);
  });
  const all = weeks.flat();
  const averages = season.entrants
    .map(({ id }) => ({ handicap: handicapOf(id), own: all.filter(({ entrant }) => entrant === id) }))
    .filter(({ own }) => own.length > 0)
    .map(({ handicap, own }) => ({ handicap, points: sum(own.map(({ points }) => points)) / own.length }))
    .sort((a, b) => a.handicap - b.handicap);
  const thirds = [0, 1, 2]
    .map((third) => averages.filter((_, at) => Math.floor((at * 3) / averages.length) === third))
    .filter((third) => third.length > 0)
    .map((third) => ({
      from: third[0]?.handicap ?? 0,
      to: third.at(-1)?.handicap ?? 0,
      points: toAHundredth(sum(third.map(({ points }) => points)) / third.length),
    }));
  const figures = averages.map(({ points }) => points);
  const edge = sign * ((thirds[0]?.points ?? 0) - (thirds.at(-1)?.points ?? 0));
  const leans = averages.length > 1 && Math.abs(edge) > LEAN * (Math.max(...figures) - Math.min(...figures));
  return {
    standings: standingsOf(season),
    winners: new Set(winners).size,
    thirds,
    favours: !leans ? "neither" : edge > 0 ? "low" : "high",
  };
}

/** What was agreed under one rule means nothing under another. */
const restarted = ({ players, entrants, weeks }: Season, from: LeagueRules, to: LeagueRules): Season =>
  unfixed({
    entrants,
    players: players.map((player) => restated(player, from, to)),
    weeks: weeks.map((week) => ({ ...week, agreed: [] })),
  });

/** The season as it was, and as it would have been. The handicaps played off stand unless their rule is on trial. */
export function tryRules(
  season: Season,
  rules: LeagueRules,
  trial: LeagueRules,
): { now: SeasonSummary; trial: SeasonSummary } {
  const now = scoreSeason(rules, season);
  const sameRule = sameValue(rules.handicap, trial.handicap);
  // Both sides sort entrants by the handicaps that were really played off, so that the thirds are the same people.
  const handicapOf = (id: EntrantId): number => {
    const people = now.entrants.find((entrant) => entrant.id === id)?.people ?? [];
    const figures = now.weeks.flatMap(({ handicaps }) =>
      people.flatMap((person) => handicaps[person]?.handicap ?? []),
    );
    const mean = Math.round(sum(figures) / Math.max(1, figures.length));
    return rules.handicap.kind === "quota" ? mirrored(rules, mean) : mean;
  };
  return {
    now: summaryOf(now, handicapOf),
    trial: summaryOf(scoreSeason(trial, sameRule ? season : restarted(season, rules, trial)), handicapOf),
  };
}
