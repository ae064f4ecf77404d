/** The house rule of a maximum score on a hole, for a bet on strokes. */

import { msg, type RuleText, type Text } from "../message.ts";
import { choice, number, type Option, type When } from "./options.ts";

export interface Maximum {
  maximum: "none" | "net-double-bogey" | "over-par" | "twice-par";
  overPar: number;
}

export const MAXIMUM_NAMES: Record<Maximum["maximum"], Text> = {
  none: msg("maximum.maximumNone"),
  "net-double-bogey": msg("maximum.maximumNetDoubleBogey"),
  "over-par": msg("maximum.maximumOverPar"),
  "twice-par": msg("maximum.maximumTwicePar"),
};

export const maximumOptions = (
  applies: When = () => true,
): { [Name in keyof Maximum]: Option<Maximum[Name]> } => ({
  maximum: choice({
    label: msg("maximum.maximum"),
    hint: msg("maximum.maximumHint"),
    choices: MAXIMUM_NAMES,
    usual: "none",
    when: applies,
  }),
  overPar: number({
    label: msg("maximum.overPar"),
    min: 1,
    max: 10,
    usual: 3,
    when: (options) => applies(options) && options.maximum === "over-par",
  }),
});

/** The most that a hole counts as, gross, for somebody who gets these strokes on it. */
export const mostOn = ({ maximum, overPar }: Maximum, par: number, strokes: number): number =>
  ({
    none: Infinity,
    "net-double-bogey": par + 2 + strokes,
    "over-par": par + overPar,
    "twice-par": 2 * par,
  })[maximum];

export const pickUpRule = ({ maximum, overPar }: Maximum): RuleText =>
  maximum === "none" ? msg("maximum.noReturnRule") : msg("maximum.rule", { maximum, overPar });

export const maximumTerms = ({ maximum, overPar }: Maximum): Text[] =>
  maximum === "none" ? [] : [msg("maximum.terms", { maximum, overPar })];
