/** Handicaps that move by the league's own rule, each with its working. */

import { STANDARD_SLOPE, strokesForIndex } from "../handicaps/playing-handicap.ts";
import { MAX_HANDICAP, MIN_HANDICAP } from "../handicaps/typed.ts";
import { divideRounded, sum } from "../math.ts";
import { msg, type RuleMessage } from "../message.ts";
import {
  type CountedCard,
  grossByHole,
  grossOverPar,
  hasPoints,
  isWhole,
  NO_MAXIMUM,
  parOfCard,
  quotaPointsOf,
  rounded,
  stablefordOf,
  wholeStrokes,
} from "./cards.ts";
import { type ByAverage, type ByCuts, type ByQuota, type LeagueRules, MAX_LEAGUE_HANDICAP } from "./rules.ts";
import type { LeagueCard, LeaguePlayer } from "./season.ts";

/** Where a player's handicap stands between two weeks. */
export interface Form {
  /** In hundredths. Null for a newcomer, whose first card sets it. */
  handicap: number | null;
  working: RuleMessage;
  /** Scores over par in hundredths, oldest first, with a null for each week missed. */
  scores: (number | null)[];
}

/** Two points a hole, less the handicap, is the usual quota. Each gives the other. */
export const mirrored = (rules: LeagueRules, figure: number): number => rules.holes * 200 - figure;

/** The same figure as a seat carries it: in tenths, for 18 holes. Rounded down, so that it gives the same whole strokes. */
export function onASeat(rules: LeagueRules, figure: number): number {
  const handicap = rules.handicap.kind === "quota" ? mirrored(rules, figure) : figure;
  return Math.max(MIN_HANDICAP, Math.min(MAX_HANDICAP, Math.floor((handicap * 18) / rules.holes / 10)));
}

/** A player's start, under rules of another length or with a quota in place of a handicap. */
export function restated<Start extends Pick<LeaguePlayer, "start" | "past">>(
  player: Start,
  from: LeagueRules,
  to: LeagueRules,
): Start {
  const scaled = (figure: number): number => divideRounded(figure * to.holes, from.holes);
  const flips = (from.handicap.kind === "quota") !== (to.handicap.kind === "quota");
  const start = player.start === null ? null : scaled(player.start);
  return {
    ...player,
    start: start !== null && flips ? mirrored(to, start) : start,
    past: player.past.map((score) => score && scaled(score)),
  };
}

const capped = (handicap: number, max: number | null): number =>
  Math.min(handicap, max ?? MAX_LEAGUE_HANDICAP);

const maxOf = ({ handicap: rule }: LeagueRules): number | null => ("max" in rule ? rule.max : null);

function fromIndex(rules: LeagueRules, index: number, card?: LeagueCard): number {
  const { holes } = rules;
  if (card?.rated) return strokesForIndex(index, { ...card.rated, par: parOfCard(card), holes }) * 100;
  return rounded(index * 10 * holes, 18, 0);
}

function averaged(rule: ByAverage, scores: Form["scores"]): Omit<Form, "scores"> | undefined {
  const window = rule.window === "weeks" ? scores : scores.filter((score) => score !== null);
  const recent = window.slice(-rule.ofLast).filter((score) => score !== null);
  const counted = recent.toSorted((a, b) => a - b).slice(0, rule.best);
  if (counted.length === 0) return undefined;
  const uncapped = rounded(sum(counted) * rule.percent, counted.length * 100, rule.decimals);
  const handicap = capped(uncapped, rule.max);
  const { percent } = rule;
  return {
    handicap,
    working: msg("handicapWorking.average", { recent, counted, percent, uncapped, handicap }),
  };
}

export function openingForm(rules: LeagueRules, { start, index, past }: LeaguePlayer): Form {
  const rule = rules.handicap;
  const carried = rule.kind === "average" ? averaged(rule, past) : undefined;
  if (carried) return { ...carried, scores: past };
  if (start !== null && (rule.kind !== "index" || index === null)) {
    return { handicap: start, working: msg("handicapWorking.start"), scores: past };
  }
  if (index === null) return { handicap: null, working: msg("handicapWorking.none"), scores: past };
  const handicap = fromIndex(rules, index);
  return {
    handicap: rule.kind === "quota" ? mirrored(rules, handicap) : capped(handicap, maxOf(rules)),
    working: msg("handicapWorking.index", { index }),
    scores: past,
  };
}

/** A whole card over par, in hundredths and for the league's number of holes. A pick-up is net double bogey. */
function scoreOf(rules: LeagueRules, card: CountedCard): number | null {
  if (!isWhole(card)) return null;
  const rule = rules.handicap.kind === "average" ? rules.handicap : undefined;
  const pickUps = grossByHole(card, { ...NO_MAXIMUM, maximum: "net-double-bogey" });
  const maximum = rule && rule.holeMaximum.maximum !== "none" ? rule.holeMaximum : rules.maximum;
  const holes = [...grossByHole(card, maximum)];
  const overPar = card.total
    ? grossOverPar(card, NO_MAXIMUM)
    : sum(holes.map(([hole, over]) => (Number.isFinite(over) ? over : (pickUps.get(hole) ?? 0))));
  const played = card.holes.length || rules.holes;
  if (!Number.isFinite(overPar) || played < 9) return null;
  const rated = rule?.against === "rating" && card.rated;
  if (!rated) return divideRounded(overPar * 100 * rules.holes, played);
  const overRating = (overPar + parOfCard(card)) * 100 - rated.rating * 10;
  return divideRounded(overRating * STANDARD_SLOPE * rules.holes, rated.slope * played);
}

/** Until the card is whole there is nothing to go by, and the week's points are provisional. */
function fromFirstCard(rules: LeagueRules, card: LeagueCard): Omit<Form, "scores"> {
  const rule = rules.handicap;
  // With no handicap yet, net double bogey is taken at its most generous.
  const unknown = { ...card, handicap: rules.holes * 300 };
  if (rule.kind === "quota") {
    return { handicap: quotaPointsOf(unknown) * 100, working: msg("handicapWorking.firstQuota") };
  }
  const score = scoreOf(rules, unknown);
  if (score === null) return { handicap: null, working: msg("handicapWorking.none") };
  const { newcomer, decimals } = rule.kind === "average" ? rule : { newcomer: 100, decimals: 0 };
  return {
    handicap: capped(rounded(score * newcomer, 100, decimals), maxOf(rules)),
    working: msg("handicapWorking.newcomer", { percent: newcomer, score }),
  };
}

/** What the rule gives a player for this card. */
export function dueFor(
  rules: LeagueRules,
  player: LeaguePlayer,
  form: Form,
  card: LeagueCard,
): Omit<Form, "scores"> {
  if (rules.handicap.kind === "index" && player.index !== null) {
    return { handicap: fromIndex(rules, player.index, card), working: form.working };
  }
  return form.handicap === null
    ? fromFirstCard(rules, card)
    : { handicap: form.handicap, working: form.working };
}

const counts = (card: CountedCard): boolean => isWhole(card) && hasPoints(card);

/** The Stableford score that moves nobody that day, where the rule has one. */
export function dayTarget({ handicap: rule }: LeagueRules, field: CountedCard[]): number | null {
  if (rule.kind !== "cuts") return null;
  if (rule.target !== null) return rule.target;
  const day = field
    .filter(counts)
    .map((card) => stablefordOf(card))
    .filter((points) => points >= rule.averageFrom);
  return day.length > 0 ? divideRounded(sum(day), day.length) : null;
}

function cut(rule: ByCuts, card: CountedCard, day: number | null): Omit<Form, "scores"> {
  const points = stablefordOf(card);
  const target = day ?? points;
  const band = rule.bands.find(({ upTo }) => wholeStrokes(card.handicap) <= upTo) ?? rule.bands.at(-1);
  const each = (points > target ? band?.cut : band?.rise) ?? 0;
  const handicap = capped(card.handicap + (target - points) * each, rule.max);
  return {
    handicap,
    working: msg("handicapWorking.cut", { from: card.handicap, points, target, each, handicap }),
  };
}

function moved(rule: ByQuota, card: CountedCard): Omit<Form, "scores"> {
  const points = quotaPointsOf(card);
  const steps = Math.trunc((points * 100 - card.handicap) / (rule.every * 100));
  const move = Math.max(-rule.most, Math.min(rule.most, steps)) || 0;
  return {
    handicap: Math.max(0, card.handicap + move * 100),
    working: msg("handicapWorking.quota", { from: card.handicap, points, move }),
  };
}

/** `card` is theirs if they played, and `day` is what `dayTarget` gave. */
export function formAfter(
  rules: LeagueRules,
  form: Form,
  card: CountedCard | undefined,
  day: number | null,
): Form {
  const rule = rules.handicap;
  const scores = [...form.scores, card ? scoreOf(rules, card) : null];
  if (rule.kind === "average") return { ...form, ...averaged(rule, scores), scores };
  if (!card || !isWhole(card)) return { ...form, scores };
  if (rule.kind === "cuts" && counts(card)) return { ...cut(rule, card, day), scores };
  if (rule.kind === "quota" && counts(card)) return { ...moved(rule, card), scores };
  if (form.handicap !== null) return { ...form, scores };
  return { handicap: card.handicap, working: msg("handicapWorking.firstRound"), scores };
}
