/** Small things that every screen of a league needs. */

import { holeSpan, toPar } from "#language/grammar.ts";
import type { Contested } from "../../../golf/league/match.ts";
import type { LeagueRules } from "../../../golf/league/rules.ts";
import { lowestLeads } from "../../../golf/league/standings.ts";
import type { Berth } from "../../../golf/league/team-match.ts";
import type { LeagueEntrant } from "../../../protocol/crews/league.ts";
import type { LeagueView, WeekView } from "../../../protocol/crews/league-views.ts";
import { numeral, signed } from "../../../words/format.ts";
import { t } from "../../../words/translate.ts";
import { crewPath } from "../../kit/paths.ts";
import { type CrewProps, nameIn } from "../crew.ts";

export interface LeagueProps extends CrewProps {
  league: LeagueView;
}

export interface WeekProps extends CrewProps {
  view: WeekView;
}

export const STEPS = { rules: t("Rules"), entrants: t("Players"), schedule: t("Schedule") } as const;
export type Step = keyof typeof STEPS;

export const setUpPath = ({ id }: { id: string }, step: Step): string =>
  `${crewPath(id, "league")}&step=${step}`;

export const lastSeasonPath = ({ id }: { id: string }): string => crewPath(id, "last-season");

export const trialPath = ({ id }: { id: string }, season: string): string =>
  `${crewPath(id, "trial")}&season=${season}`;

export const playerPath = ({ id }: { id: string }, season: string, person: string): string =>
  `${crewPath(id)}&season=${season}&player=${encodeURIComponent(person)}`;

type Entrants = { entrants: LeagueEntrant[] };

export const playersOf = (crew: CrewProps["crew"], people: string[]): string =>
  people.map((person) => nameIn(crew, person)).join(" & ");

export function sideName(crew: CrewProps["crew"], { entrants }: Entrants, id: string | null): string {
  const entrant = entrants.find((each) => each.id === id);
  return entrant ? (entrant.name ?? playersOf(crew, entrant.people)) : t("Bye");
}

export const versus = ([one, other]: string[]): string => t`${one} v ${other}`;

export const matchName = (crew: CrewProps["crew"], league: Entrants, sides: (string | null)[]): string =>
  versus(sides.map((side) => sideName(crew, league, side)));

export const sideOf = ({ entrants }: Entrants, person: string | null): LeagueEntrant | undefined =>
  entrants.find(({ people }) => people.includes(person ?? ""));

/** A sub's side is the one that they play for. */
export const sideIn = (view: WeekView, person: string | null): LeagueEntrant | undefined =>
  sideOf(view, view.week.cards.find((card) => card.person === person)?.playsFor ?? person);

export function berthName(crew: CrewProps["crew"], { person, player, filledBy }: Berth): string {
  const [own, other] = [nameIn(crew, person), nameIn(crew, player)];
  return {
    self: own,
    sub: t`${other}, for ${own}`,
    ghost: t`${own}'s ghost`,
    "blind-draw": t`${other}, drawn for ${own}`,
    nobody: t`${own} (forfeit)`,
  }[filledBy];
}

export const stakeName = ({ kind, holes }: Contested): string =>
  kind === "total" ? t("Net total") : kind === "match" ? t("Most holes") : holeSpan(holes);

/** From hundredths. One that is better than scratch has a plus. */
export const strokesText = (handicap: number | null | undefined): string =>
  handicap === null || handicap === undefined
    ? "–"
    : `${handicap < 0 ? "+" : ""}${numeral(Math.abs(handicap) / 100)}`;

export const isByQuota = ({ handicap }: LeagueRules): boolean => handicap.kind === "quota";

export const handicapLabel = (rules: LeagueRules, handicap: number | null): string =>
  isByQuota(rules) ? t`Quota ${strokesText(handicap)}` : t`Handicap ${strokesText(handicap)}`;

export const isByMatches = ({ scoring }: LeagueRules): boolean => scoring.kind === "matches";

/** What the table is of: points, or else the scores themselves. */
export function pointsText(rules: LeagueRules, points: number | null | undefined): string {
  if (points === null || points === undefined) return "–";
  const { scoring } = rules;
  if (lowestLeads(rules)) return toPar(points);
  return scoring.kind === "places" && scoring.places.length === 0 && scoring.measure === "quota"
    ? signed(points)
    : numeral(points);
}

export function scoreText({ scoring }: LeagueRules, score: number | null): string {
  if (score === null) return t("NR");
  return scoring.kind === "places" && scoring.measure === "stableford" ? numeral(score) : toPar(score);
}
