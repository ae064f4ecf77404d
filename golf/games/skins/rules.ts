import { choice, type OptionValues, toggle } from "../../bets/options.ts";
import { lines, msg, type RuleText } from "../../message.ts";
import { potOptions } from "../../play/prizes.ts";

export const options = {
  carry: toggle({ label: msg("skins.carry"), usual: true, unfolded: true }),
  paying: choice({
    label: msg("skins.paying"),
    choices: { skin: msg("skins.payingSkin"), pot: msg("skins.payingPot") },
    usual: "skin",
  }),
  grossBeatsNet: toggle({
    label: msg("skins.grossBeatsNet"),
    hint: msg("skins.grossBeatsNetHint"),
    usual: false,
  }),
  parOrBetter: toggle({ label: msg("skins.parOrBetter"), usual: false }),
  validated: toggle({ label: msg("skins.validated"), hint: msg("skins.validatedHint"), usual: false }),
  ...potOptions(({ paying }) => paying === "pot"),
};

export type Rules = OptionValues<typeof options>;

export const rulesCard = (rules: Rules): RuleText[] =>
  lines(
    msg("skins.rule"),
    rules.grossBeatsNet && msg("skins.grossRule"),
    rules.parOrBetter && msg("skins.parRule"),
    rules.validated && msg("skins.validatedRule"),
    rules.carry ? msg("skins.carryRule") : msg("skins.noCarryRule"),
    rules.paying === "skin" ? msg("skins.skinRule") : msg("skins.potRule"),
    rules.paying === "pot" && rules.whole && msg("prizes.wholeRule"),
    msg("skins.stopRule"),
  );
