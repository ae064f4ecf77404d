import { defineGame } from "../bets/game.ts";
import { maximumOptions, maximumTerms, pickUpRule } from "../bets/maximum.ts";
import { ownBallNet } from "../handicaps/allowances.ts";
import { clauses, msg } from "../message.ts";
import { duelOf } from "../play/duels.ts";
import { DUEL_CALLS, modeOption, playDuels } from "../play/head-to-head.ts";
import type { Terms } from "../play/legs.ts";
import { MATCH_RULES } from "../play/match.ts";
import { pressOptions, pressRules, pressTerms } from "../play/press-rules.ts";
import type { LegId } from "../play/presses.ts";
import { partnersInTurn } from "../play/sides.ts";
import { thirdsOf } from "../play/spans.ts";
import { inStrokeMode } from "../play/team-match.ts";
import { unfinishedOption, unfinishedRule } from "../play/unfinished.ts";

export const sixes = defineGame({
  id: "sixes",
  version: 2,
  name: msg("sixes.name"),
  description: msg("sixes.description"),
  players: { min: 4, max: 4 },
  teams: "never",
  stake: { per: msg("sixes.per"), usual: 5 },
  options: {
    mode: modeOption("match"),
    ...pressOptions,
    ...maximumOptions(({ mode }) => mode === "stroke"),
    unfinished: unfinishedOption,
  },
  net: ({ mode }) => ownBallNet(2, mode),
  onStrokes: inStrokeMode,
  ...DUEL_CALLS,
  rules: (rules) => [
    msg("sixes.rule"),
    msg("sixes.teamRule"),
    ...(rules.mode === "match" ? MATCH_RULES : [msg("sixes.totalRule"), pickUpRule(rules)]),
    ...pressRules(rules),
    unfinishedRule(rules.unfinished),
  ],
  terms: (card, rules) =>
    clauses(
      msg("sixes.terms"),
      msg("match.terms", { mode: rules.mode }),
      msg("hole.stakePer", { amount: card.stake, unit: card.unit, per: "match" }),
      ...pressTerms(rules),
      ...(rules.mode === "stroke" ? maximumTerms(rules) : []),
    ),
  problem: (card) => (card.holes.length < 3 ? msg("sixes.tooShort") : undefined),
  play(card, rules) {
    const duels = thirdsOf(card).flatMap(({ name, holes }, turn) => {
      const match = { ...card, holes, sides: partnersInTurn(card, turn) };
      const duel = duelOf(match, msg("match.between", { sides: match.sides.map(({ name }) => name) }));
      const legs: [LegId, Terms][] = [["all", { name, holes, stake: card.stake }]];
      return duel ? [{ duel, legs }] : [];
    });
    const byHole = duels.flatMap(({ duel, legs }) =>
      legs.flatMap(([, { holes }]) =>
        holes.map((hole) => [hole, { partners: duel.sides.map(({ seats }) => seats) }]),
      ),
    );
    return { ...playDuels(card, duels, rules), byHole: Object.fromEntries(byHole) };
  },
});
