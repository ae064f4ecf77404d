/** The house rules for presses, and how they are put to the group. */

import { choice, number, type OptionValues, toggle } from "../bets/options.ts";
import { lines, msg, type RuleText, type Text } from "../message.ts";

const pressing = ({ presses }: Record<string, unknown>): boolean => presses !== "none";

export const pressOptions = {
  presses: choice({
    label: msg("press.presses"),
    hint: msg("press.pressesHint"),
    choices: {
      none: msg("press.pressesNone"),
      called: msg("press.pressesCalled"),
      auto: msg("press.pressesAuto"),
    },
    usual: "none",
    unfolded: true,
  }),
  autoAt: number({
    label: msg("press.autoAt"),
    min: 1,
    max: 9,
    usual: 2,
    when: ({ presses }) => presses === "auto",
  }),
  pressWhen: choice({
    label: msg("press.pressWhen"),
    choices: {
      down: msg("press.pressWhenDown"),
      "two-down": msg("press.pressWhenTwoDown"),
      any: msg("press.pressWhenAny"),
    },
    usual: "down",
    when: pressing,
  }),
  maxPresses: number({
    label: msg("press.maxPresses"),
    min: 0,
    max: 17,
    zero: msg("press.maxPressesZero"),
    usual: 0,
    when: pressing,
  }),
  pressDoubles: toggle({
    label: msg("press.doubles"),
    hint: msg("press.doublesHint"),
    usual: false,
    when: pressing,
  }),
};

export type PressRules = OptionValues<typeof pressOptions>;

export function pressRules({ presses, autoAt, pressWhen, maxPresses, pressDoubles }: PressRules): RuleText[] {
  if (presses === "none") return [];
  return lines(
    msg("press.rule", { when: pressWhen }),
    presses === "auto" && msg("press.autoRule", { down: autoAt }),
    pressDoubles && msg("press.doublesRule"),
    maxPresses > 0 && msg("press.limitRule", { most: maxPresses }),
  );
}

export const pressTerms = ({ presses, autoAt, pressDoubles }: PressRules): Text[] =>
  lines(
    presses === "called" && msg("press.calledTerms"),
    presses === "auto" && msg("press.autoTerms", { down: autoAt }),
    presses !== "none" && pressDoubles && msg("press.doublesTerms"),
  );
