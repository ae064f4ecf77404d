/** A league's rules in plain sentences, and what stops a set of them from working. */
import { maximumTerms } from "../bets/maximum.ts";
import { lines, msg, type RuleMessage, type RuleText } from "../message.ts";
import { worthOf } from "./match.ts";
import type { ByMatches, ByPlaces, LeagueRules } from "./rules.ts";
import { playOffWeeks, type SeasonPlan } from "./schedule.ts";
import { lowestLeads } from "./standings.ts";

export interface ByLaw {
  topic: "format" | "points" | "handicaps" | "absences" | "standings";
  heading: RuleMessage;
  sentences: RuleText[];
}

const hasBonuses = ({ bonuses }: LeagueRules): boolean =>
  bonuses.turningUp + bonuses.birdie + bonuses.prize > 0 || bonuses.stableford !== null;

const matchLaws = ({ teamSize, holes }: LeagueRules, { singles, team, bye }: ByMatches): RuleText[] =>
  lines(
    singles && msg("byLaw.singles", { teamSize, ...singles, worth: worthOf(singles, holes) }),
    team && msg("byLaw.team", { teamSize, ...team, worth: worthOf(team, holes) }),
    msg("byLaw.matchTies"),
    bye > 0 && msg("byLaw.bye", { points: bye }),
  );

const placeLaws = ({ teamSize }: LeagueRules, scoring: ByPlaces): RuleText[] =>
  lines(
    msg("byLaw.measure", { measure: scoring.measure, allowance: scoring.allowance }),
    (teamSize > 1 || scoring.places.some(({ size }) => size > 1)) &&
      msg("byLaw.balls", { balls: scoring.balls }),
    ...scoring.places.map((table) => msg("byLaw.places", table)),
    scoring.places.length === 0 && msg("byLaw.scoresCount"),
    msg(scoring.ties === "countback" ? "byLaw.countback" : "byLaw.sharedPlaces"),
    !scoring.firstTimersWin && msg("byLaw.firstTimers"),
  );

function handicapLaws({ handicap: rule }: LeagueRules): RuleText[] {
  if (rule.kind === "quota") return [msg("byLaw.movingQuota", rule)];
  if (rule.kind === "index" || rule.kind === "fixed") return [msg(`byLaw.${rule.kind}`)];
  const max = rule.max !== null && msg("byLaw.maxHandicap", { max: rule.max });
  if (rule.kind === "cuts")
    return lines(msg("byLaw.cuts", rule), ...rule.bands.map((band) => msg("byLaw.band", band)), max);
  const { holeMaximum, ...average } = rule;
  return lines(
    msg("byLaw.average", average),
    ...maximumTerms(holeMaximum).map((most) => msg("byLaw.handicapMaximum", { most })),
    max,
    msg("byLaw.newcomer", { percent: rule.newcomer }),
  );
}

export function byLawsOf(rules: LeagueRules): ByLaw[] {
  const { scoring, bonuses, absence, standings, maximum, flights } = rules;
  return [
    {
      topic: "format",
      heading: msg("byLaw.formatHeading"),
      sentences: lines(
        msg("byLaw.format", { holes: rules.holes, teamSize: rules.teamSize }),
        ...maximumTerms(maximum).map((most) => msg("byLaw.maximum", { most })),
        flights > 1 && msg("byLaw.flights", { flights }),
      ),
    },
    {
      topic: "points",
      heading: msg("byLaw.pointsHeading"),
      sentences: lines(
        ...(scoring.kind === "matches" ? matchLaws(rules, scoring) : placeLaws(rules, scoring)),
        hasBonuses(rules) && msg("byLaw.bonuses", bonuses),
      ),
    },
    {
      topic: "handicaps",
      heading: msg("byLaw.handicapsHeading"),
      sentences: [...handicapLaws(rules), msg("byLaw.fixedAtTheStart")],
    },
    {
      topic: "absences",
      heading: msg("byLaw.absencesHeading"),
      sentences:
        scoring.kind === "matches"
          ? [msg("byLaw.subs", { cap: absence.subCap }), msg("byLaw.absence", absence)]
          : [msg("byLaw.subs", { cap: null }), msg("byLaw.missedWeek")],
    },
    {
      topic: "standings",
      heading: msg("byLaw.standingsHeading"),
      sentences: lines(
        msg("byLaw.standings", { count: standings.count, best: standings.best, strokes: lowestLeads(rules) }),
        standings.tieBreaks.length > 0 && msg("byLaw.tieBreaks", { tieBreaks: standings.tieBreaks }),
      ),
    },
  ];
}

/** `entrants` is how many the league has, where that is known. */
export function rulesProblem(rules: LeagueRules, entrants: number | null): RuleText | undefined {
  const { scoring, handicap, teamSize, flights } = rules;
  const matches = scoring.kind === "matches" ? scoring : undefined;
  const places = scoring.kind === "places" ? scoring : undefined;
  const worth = [matches?.singles, matches?.team].map((rule) => (rule ? worthOf(rule, rules.holes) : 0));
  const bands = handicap.kind === "cuts" ? handicap.bands.map(({ upTo }) => upTo) : [];
  return lines(
    handicap.kind === "average" &&
      handicap.best > handicap.ofLast &&
      msg("leagueProblem.bestOf", { best: handicap.best, ofLast: handicap.ofLast }),
    bands.some((upTo, at) => upTo <= (bands[at - 1] ?? -1)) && msg("leagueProblem.bands"),
    handicap.kind === "quota" && places?.measure !== "quota" && msg("leagueProblem.quotaOnly"),
    entrants !== null &&
      flights > Math.max(1, entrants) &&
      msg("leagueProblem.flights", { flights, entrants, teamSize }),
    matches && worth.every((points) => points === 0) && msg("leagueProblem.noPoints"),
    matches?.team && teamSize === 1 && msg("leagueProblem.noTeams"),
    matches?.team &&
      matches.team.balls > teamSize &&
      msg("leagueProblem.balls", { balls: matches.team.balls, teamSize }),
    places &&
      new Set(places.places.map(({ size }) => size)).size < places.places.length &&
      msg("leagueProblem.twoTables"),
    lowestLeads(rules) && hasBonuses(rules) && msg("leagueProblem.bonusOnStrokes"),
  )[0];
}

export const planProblem = (rules: LeagueRules, plan: SeasonPlan, entrants: number): RuleText | undefined =>
  lines(
    rules.scoring.kind === "matches" && entrants < 2 && msg("leagueProblem.tooFew"),
    plan.weeks + playOffWeeks(plan.playOffs) === 0 && msg("leagueProblem.noWeeks"),
    plan.parts > Math.max(1, plan.weeks) &&
      msg("leagueProblem.parts", { parts: plan.parts, weeks: plan.weeks }),
    plan.positionWeeks && plan.weeks < plan.parts * 2 && msg("leagueProblem.positionTooSoon"),
    rules.scoring.kind === "places" &&
      (plan.playOffs > 0 || plan.positionWeeks) &&
      msg("leagueProblem.needsMatches"),
    (plan.playOffs > entrants || plan.playOffs === 1) &&
      msg("leagueProblem.playOffs", { playOffs: plan.playOffs, entrants }),
  )[0];
