/** The house rule for a bet that is undecided when play stops. */

import { choice, type Option } from "../bets/options.ts";
import { msg, type RuleText } from "../message.ts";

export type Unfinished = "void" | "stands";

export const unfinishedOption: Option<Unfinished> = choice({
  label: msg("leg.unfinished"),
  choices: { void: msg("leg.unfinishedVoid"), stands: msg("leg.unfinishedStands") },
  usual: "void",
});

export const unfinishedRule = (unfinished: Unfinished): RuleText =>
  unfinished === "void" ? msg("leg.voidRule") : msg("leg.standsRule");
