/** What team games have in common: they are played as a match, or on totals. */

import type { BetCard } from "../bets/bet-card.ts";
import type { Outcome } from "../bets/game.ts";
import { type Maximum, maximumOptions, maximumTerms, pickUpRule } from "../bets/maximum.ts";
import type { Option, OptionValues } from "../bets/options.ts";
import type { Mode } from "../handicaps/allowances.ts";
import { msg, type RuleText, type Text } from "../message.ts";
import { duelsRule, duelsTerms, tooManyDuels, wheelOption } from "./duels.ts";
import { matchTerms, modeOption, playMatches } from "./head-to-head.ts";
import { HELD_RULE } from "./leaving.ts";
import { MATCH_RULES } from "./match.ts";
import { playMedal } from "./medal.ts";
import { payingOptions, payingProblem, payingRules, payingTerms } from "./paying.ts";
import { pressOptions, pressRules, pressTerms } from "./press-rules.ts";
import { unfinishedOption, unfinishedRule } from "./unfinished.ts";

const inMatch = <Value>(option: Option<Value>): Option<Value> => ({
  ...option,
  when: (options) => options.mode === "match" && (option.when?.(options) ?? true),
});

export const teamOptions = {
  mode: modeOption("match"),
  presses: inMatch({ ...pressOptions.presses, unfolded: false }),
  autoAt: inMatch(pressOptions.autoAt),
  pressWhen: inMatch(pressOptions.pressWhen),
  maxPresses: inMatch(pressOptions.maxPresses),
  pressDoubles: inMatch(pressOptions.pressDoubles),
  wheel: inMatch(wheelOption),
  ...payingOptions("winner", "stroke", ({ mode }) => mode === "stroke"),
  ...maximumOptions(({ mode }) => mode === "stroke"),
  unfinished: unfinishedOption,
};

type Rules = OptionValues<typeof teamOptions>;

export const teamRules = (rules: Rules): RuleText[] => [
  ...(rules.mode === "match"
    ? [...MATCH_RULES, duelsRule(rules.wheel, "match"), ...pressRules(rules)]
    : [msg("total.lowestWins"), pickUpRule(rules), HELD_RULE, ...payingRules(rules, "stroke")]),
  unfinishedRule(rules.unfinished),
];

export const teamTerms = (card: BetCard, rules: Rules): Text[] =>
  rules.mode === "match"
    ? [...duelsTerms(card, rules.wheel), matchTerms(card), ...pressTerms(rules)]
    : [msg("match.terms", { mode: "stroke" }), payingTerms(rules, card, "stroke"), ...maximumTerms(rules)];

export const isOnTotals = ({ mode }: Record<string, unknown>): boolean => mode === "stroke";

export const inStrokeMode = (rules: Maximum & { mode: Mode }): Maximum | false =>
  rules.mode === "stroke" && rules;

export const teamProblem = (card: BetCard, rules: Rules): Text | undefined =>
  rules.mode === "match" ? tooManyDuels(card, rules.wheel) : payingProblem(rules);

export const playTeams = (card: BetCard, rules: Rules & { balls?: number }): Outcome =>
  rules.mode === "match" ? playMatches(card, rules) : playMedal(card, rules);
