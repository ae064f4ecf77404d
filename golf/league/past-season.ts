/** A season that was kept elsewhere, replayed under a league's rules and held against what was published. */

import type { Result } from "../crews/results.ts";
import { toAHundredth } from "../math.ts";
import type { RuleMessage } from "../message.ts";
import { PICKED_UP } from "../round.ts";
import { parOfCard, strokesOn, wholeStrokes } from "./cards.ts";
import { mirrored, onASeat } from "./handicaps.ts";
import type { LeagueRules } from "./rules.ts";
import { carried, type ScoredSeason, type ScoredWeek, scoreSeason } from "./score-season.ts";
import type { EntrantId, LeagueCard, PersonId, Week } from "./season.ts";

export interface PastSide {
  id: EntrantId;
  /** Its team's name or number. */
  team: string | null;
  /** Its regulars. */
  people: PersonId[];
}

/** A card's handicap is the one that was published, where there was one. */
export interface PastWeek extends Pick<Week, "date" | "kind" | "officialAfter" | "matches" | "cards"> {
  name: string | null;
  course: string | null;
  /** For a side whose sub stood in for nobody that is known. */
  lineUps: Record<EntrantId, PersonId[]>;
  /** As they were published. */
  points: Record<EntrantId, number>;
}

export interface PastSeason {
  sides: PastSide[];
  /** In order of date. */
  weeks: PastWeek[];
}

/** A team that is only numbered is better known by its players, if it has any. */
export function nameOfSide({ id, team, people }: PastSide): string | null {
  if (!team || people.includes(id)) return null;
  if (!/^\d+$/.test(team)) return team;
  return people.length > 0 ? null : `Team ${team}`;
}

export const published = ({ weeks }: PastSeason): [PersonId, number][] =>
  weeks.flatMap(({ cards }) =>
    cards.flatMap(({ person, handicap }): [PersonId, number][] =>
      handicap === null ? [] : [[person, handicap]],
    ),
  );

/** A player, with what the crew's list says of them if they are on it. */
interface Listed {
  id: PersonId;
  role?: string;
  playing?: number | null;
  quota?: number | null;
}

/** Each player starts off their first published handicap. A week's id is its place in the season, unless `ids` gives it. */
export function replayPast(
  rules: LeagueRules,
  past: PastSeason,
  players: Listed[],
  ids: string[] = [],
): ScoredSeason {
  const starts = new Map(published(past).reverse());
  return scoreSeason(rules, {
    players: players.map(({ id, playing = null, quota = null, role }) => {
      const listed = rules.handicap.kind === "quota" && quota !== null ? quota * 100 : null;
      return { id, guest: role === "guest", index: playing, start: starts.get(id) ?? listed, past: [] };
    }),
    entrants: past.sides.map(({ id, people }) => ({ id, people, division: null, flight: null })),
    weeks: past.weeks.map(({ date, kind, officialAfter, matches, cards, lineUps }, at) => ({
      ...{ id: ids[at] ?? String(at), date, kind, officialAfter, matches, cards, lineUps },
      ...{ part: 1, state: "played", teams: null, adjustments: [] },
    })),
  });
}

/** Where no score moves a handicap, the last that was published is the one to go on with. */
export function carriedFrom(past: PastSeason, scored: ScoredSeason): ReturnType<typeof carried> {
  const isStill = scored.rules.handicap.kind === "fixed" || scored.rules.handicap.kind === "index";
  const last = new Map(isStill ? published(past) : []);
  return new Map(
    [...carried(scored)]
      .filter(([id]) => scored.veterans.has(id))
      .map(([id, form]) => [id, { ...form, start: last.get(id) ?? form.start }]),
  );
}

/** A match, or in a league by places one entrant's week. */
export interface PointsCheck {
  /** Its place in the season. */
  week: number;
  sides: { entrant: EntrantId; published: number | null; replayed: number }[];
  agrees: boolean;
}

export interface HandicapCheck {
  week: number;
  person: PersonId;
  published: number;
  due: number;
  working: RuleMessage;
}

function pointsChecks(scored: ScoredWeek, { points }: PastWeek, week: number): PointsCheck[] {
  const { matches, earned } = scored;
  const contests =
    matches.length > 0
      ? matches.map(({ a, b }) => (b ? [a, b] : [a]))
      : Object.keys(scored.placings.length > 0 ? earned : {}).map((entrant) => [entrant]);
  // In a Stableford league, "points" may be those on the card.
  const onCard = (entrant: EntrantId) => scored.scores.find(({ person }) => person === entrant)?.points;
  return contests
    .filter((entrants) => entrants.some((entrant) => entrant in points))
    .map((entrants) => {
      const sides = entrants.map((entrant) => {
        const stated = points[entrant];
        const published = stated === undefined ? null : toAHundredth(stated);
        const isCards = matches.length === 0 && published !== null && published === onCard(entrant);
        return { entrant, published, replayed: isCards ? published : (earned[entrant]?.points ?? 0) };
      });
      return {
        week,
        sides,
        agrees: sides.every(({ published, replayed }) => (published ?? replayed) === replayed),
      };
    });
}

/**
 * Points are replayed off the published handicaps, so that a difference in one rule does not show as a difference in
 * the other. A player's first handicap is where they start, and is no test.
 */
export function proofOf(
  past: PastSeason,
  scored: ScoredSeason,
): { points: PointsCheck[]; handicaps: HandicapCheck[] } {
  const seen = new Set<PersonId>();
  const points: PointsCheck[] = [];
  const handicaps: HandicapCheck[] = [];
  for (const [week, stated] of past.weeks.entries()) {
    const replayed = scored.weeks[week];
    if (!replayed) continue;
    if (stated.kind !== "fun") points.push(...pointsChecks(replayed, stated, week));
    for (const { person, handicap: published } of stated.cards) {
      const { due = null, working } = replayed.handicaps[person] ?? {};
      if (published !== null && due !== null && working && seen.has(person))
        handicaps.push({ week, person, published, due, working });
      seen.add(person);
    }
  }
  return { points, handicaps };
}

/** A card as a crew stores it, which `markedFrom` reads back. A pick-up is net double bogey. */
export function resultFrom(rules: LeagueRules, card: LeagueCard, handicap: number, par: number): Result {
  const strokes = wholeStrokes(rules.handicap.kind === "quota" ? mirrored(rules, handicap) : handicap);
  const dealt = strokesOn(card, strokes);
  const { total, rated } = card;
  const holes = card.holes.map(({ number: hole, ...rest }) => ({ hole, ...rest }));
  const unplayed = holes.flatMap(({ score, ...hole }) => (score === null ? hole : []));
  return {
    ...(unplayed.length > 0 && { unplayed }),
    handicap: onASeat(rules, handicap),
    tee: rated && { id: "rated", name: "", ...rated, par: null, holes: rules.holes },
    round: {
      holes: rules.holes,
      par: parOfCard(card) || par,
      strokes,
    },
    holes: holes.flatMap(({ score, ...hole }) => {
      const strokes = dealt.get(hole.hole) ?? 0;
      if (score === PICKED_UP)
        return { ...hole, strokes, gross: hole.par + strokes + 2, pickedUp: true as const };
      return score === null ? [] : { ...hole, strokes, gross: score };
    }),
    total: total && {
      gross: "strokes" in total ? total.strokes : null,
      points: "points" in total ? total.points : null,
    },
    ...{ place: null, games: [], winnings: [] },
  };
}
