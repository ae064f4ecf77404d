/** Bets between two sides that can be pressed: a match, a Nassau, a six. */

import type { BetCard } from "../bets/bet-card.ts";
import type { Game, Outcome } from "../bets/game.ts";
import { choice, type Option } from "../bets/options.ts";
import type { Mode } from "../handicaps/allowances.ts";
import { msg, type Text } from "../message.ts";
import type { Counting } from "./best-ball.ts";
import { type Duel, duelsOf, strayFlags } from "./duels.ts";
import { heldTo } from "./leaving.ts";
import { outcomeOf, type Terms } from "./legs.ts";
import { concession, concessionOffers, holesWon, type Margins, playMatch } from "./match.ts";
import type { PressRules } from "./press-rules.ts";
import { type LegId, press, pressesOf } from "./presses.ts";
import { playTotal, strokesGained } from "./totals.ts";
import type { Unfinished } from "./unfinished.ts";

export const DUEL_CALLS: Pick<Game, "calls" | "givesUpHole"> = {
  calls: { press, concede: concession },
  givesUpHole: ({ kind }) => kind === "concede",
};

export const modeOption = (usual: Mode): Option<Mode> =>
  choice({
    label: msg("match.mode"),
    hint: msg("match.modeHint"),
    choices: { stroke: msg("match.modeStroke"), match: msg("match.modeMatch") },
    usual,
    unfolded: true,
  });

export interface DuelRules extends PressRules {
  mode: Mode;
  unfinished: Unfinished;
  /** How many of a side's balls count on each hole of a match. */
  balls?: Counting;
  /** The legs that are never pressed automatically. */
  byHand?: LegId[];
}

export function playDuels(
  card: BetCard,
  duels: { duel: Duel; legs: [LegId, Terms][] }[],
  rules: DuelRules,
): Outcome {
  const { mode, unfinished } = rules;
  const parts = duels.flatMap(({ duel, legs }) => {
    const marginsOf = (of: Duel) => (mode === "match" ? holesWon(of, rules.balls) : strokesGained(of));
    const margins = marginsOf(duel);
    const between = duel.between ? { between: duel.between } : {};
    const heldOver = (holes: number[]): [Duel, Margins] => {
      const held = { ...duel, card: heldTo(duel.card, holes) };
      return held.card === duel.card ? [duel, margins] : [held, marginsOf(held)];
    };
    const play = (terms: Terms) =>
      mode === "match"
        ? playMatch(...heldOver(terms.holes), terms, rules)
        : playTotal(duel.card, { ...terms, ...between }, { tie: "push", unfinished });
    return legs.map(([id, terms]) => {
      const byHand = rules.presses === "auto" && rules.byHand?.includes(id);
      const pressed = pressesOf(
        duel,
        heldOver(terms.holes)[1],
        id,
        terms,
        byHand ? { ...rules, presses: "called" } : rules,
      );
      return { ...pressed, played: [terms, ...pressed.presses].map(play) };
    });
  });
  const all = duels.map(({ duel }) => duel);
  return {
    ...outcomeOf(
      card,
      parts.flatMap(({ played }) => played),
    ),
    flags: [
      ...parts.flatMap(({ flags }) => flags),
      ...strayFlags(all, card.calls("press", press), "press"),
      ...strayFlags(all, card.calls("concede", concession), "concession"),
    ],
    offers: (hole) => [
      ...parts.flatMap(({ offers }) => offers(hole)),
      ...(mode === "match" ? all.flatMap((duel) => concessionOffers(duel, hole)) : []),
    ],
  };
}

/** A cup's match is played for its point alone. */
export const matchTerms = ({ stake, unit }: BetCard): Text =>
  stake > 0 ? msg("match.forStake", { stake, unit }) : msg("match.noStake");

/** A bet that is one match over all its holes, for each pair of sides. */
export function playMatches(card: BetCard, rules: Omit<DuelRules, "mode"> & { wheel?: boolean }): Outcome {
  const legs: [LegId, Terms][] = [["all", { name: msg("match.name"), holes: card.holes, stake: card.stake }]];
  return playDuels(
    card,
    duelsOf(card, rules.wheel).map((duel) => ({ duel, legs })),
    { ...rules, mode: "match" },
  );
}
