/** `npm run types` is the test: it fails if a line that is marked here compiles. */
import { byLawsOf } from "../../golf/league/by-laws.ts";
import type { LeagueRules } from "../../golf/league/rules.ts";
import { msg, sentences } from "../../golf/message.ts";
import { explain, explained } from "../../words/explain.ts";
import { say, worded } from "../../words/say.ts";

declare const rules: LeagueRules;
const rule = msg("nassau.tieRule");

// @ts-expect-error A rulebook's sentence.
say(rule);
// @ts-expect-error The same inside another message.
say(sentences(msg("recipe.match"), rule));
// @ts-expect-error The same as an argument.
say(msg("recipe.versus", { sides: [rule] }));
// @ts-expect-error A league's by-laws, deep in other data.
worded({ laws: byLawsOf(rules) }, []);

explain(sentences(msg("recipe.match"), rule));
explained({ laws: byLawsOf(rules) }, []);
