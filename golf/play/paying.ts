/** The house rules by which a group turns points, or totals, into dots. */

import type { BetCard } from "../bets/bet-card.ts";
import { choice, type Option, type When } from "../bets/options.ts";
import { clauses, lines, msg, type RuleText, type Text } from "../message.ts";
import { type PrizeRules, prizeOptions, prizeProblem, prizeRules, prizeTerms } from "./prizes.ts";

export type Payout = "pairwise" | "leader" | "winner" | "pot";

export interface Paying extends PrizeRules {
  payout: Payout;
  tie: "split" | "countback";
}

/** The payouts that go by finishing order, and so wait for the last card. */
export const byPlace = (payout: unknown): boolean => payout === "winner" || payout === "pot";

export const payingOptions = (
  usual: Payout,
  unit: "point" | "stroke" = "point",
  applies: When = () => true,
): { [Name in keyof Paying]: Option<Paying[Name]> } => ({
  payout: choice({
    label: msg("paying.payout"),
    choices: {
      pairwise: msg("paying.payoutPairwise", { per: unit }),
      leader: msg("paying.payoutLeader", { per: unit }),
      winner: msg("paying.payoutWinner"),
      pot: msg("paying.payoutPot"),
    },
    usual,
    when: applies,
  }),
  ...prizeOptions((options) => applies(options) && options.payout === "pot"),
  tie: choice({
    label: msg("paying.tie"),
    choices: { split: msg("paying.tieSplit"), countback: msg("paying.tieCountback") },
    usual: "split",
    when: (options) => applies(options) && byPlace(options.payout),
  }),
});

export const payingProblem = (rules: Paying): Text | undefined =>
  rules.payout === "pot" ? prizeProblem(rules) : undefined;

export const payingRules = (rules: Paying, unit: "point" | "stroke" = "point"): RuleText[] => [
  ...{
    pairwise: [msg("paying.pairwiseRule", { per: unit })],
    leader: [msg("paying.leaderRule", { per: unit })],
    winner: [msg("paying.winnerRule")],
    pot: prizeRules(rules),
  }[rules.payout],
  ...lines(byPlace(rules.payout) && msg(rules.tie === "split" ? "paying.splitRule" : "paying.countbackRule")),
];

export const payingTerms = (rules: Paying, card: BetCard, unit: "point" | "stroke" = "point"): Text =>
  clauses(
    msg("paying.terms", { stake: card.stake, unit: card.unit, payout: rules.payout, per: unit }),
    rules.payout === "pot" && prizeTerms(card, { ...rules, stake: card.stake }),
    card.before && msg("prizes.broughtTerms"),
  );
