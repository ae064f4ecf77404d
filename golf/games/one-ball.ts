/** Games in which partners play one ball. The allowances are the World Handicap System's. */

import { defineGame, type Game } from "../bets/game.ts";
import {
  ALTERNATE_SHARES,
  basisFor,
  GREENSOMES_SHARES,
  type Mode,
  mostPartners,
  SCRAMBLE_SHARES,
  type Shares,
} from "../handicaps/allowances.ts";
import { clauses, msg, type RuleText } from "../message.ts";
import { flighted } from "../play/flights.ts";
import { DUEL_CALLS, modeOption } from "../play/head-to-head.ts";
import { oneBallProblem } from "../play/sides.ts";
import {
  inStrokeMode,
  isOnTotals,
  playTeams,
  teamOptions,
  teamProblem,
  teamRules,
  teamTerms,
} from "../play/team-match.ts";

interface Format extends Pick<Game, "id" | "name" | "description" | "players"> {
  how: RuleText;
  mode: Mode;
  shares: Shares;
}

function oneBallGame({ how, mode, shares, ...about }: Format): Game {
  const most = mostPartners(shares);
  const plain = defineGame({
    ...about,
    version: 2,
    field: true,
    teams: "required",
    stake: { per: msg("oneBall.per"), usual: 5 },
    oneBall: (partners) => shares[partners] ?? [],
    options: { ...teamOptions, mode: modeOption(mode) },
    net: (rules) => ({ basis: basisFor(rules.mode) }),
    onStrokes: inStrokeMode,
    ...DUEL_CALLS,
    rules: (rules) => [
      how,
      msg("oneBall.rule"),
      msg("oneBall.handicapRule", { shares: Object.values(shares) }),
      ...teamRules(rules),
    ],
    terms: (card, rules) => clauses(...teamTerms(card, rules)),
    problem: (card, rules) => oneBallProblem(card, about.name, most) ?? teamProblem(card, rules),
    spans: isOnTotals,
    play: playTeams,
  });
  return flighted(plain, isOnTotals);
}

export const scramble = oneBallGame({
  id: "scramble",
  name: msg("oneBall.scramble"),
  description: msg("oneBall.scrambleDescription"),
  players: { min: 3, max: 6 },
  how: msg("oneBall.scrambleRule"),
  mode: "stroke",
  shares: SCRAMBLE_SHARES,
});

export const alternateShot = oneBallGame({
  id: "alternate-shot",
  name: msg("oneBall.alternateShot"),
  description: msg("oneBall.alternateShotDescription"),
  players: { min: 3, max: 6 },
  how: msg("oneBall.alternateShotRule"),
  mode: "match",
  shares: ALTERNATE_SHARES,
});

export const chapman = oneBallGame({
  id: "chapman",
  name: msg("oneBall.chapman"),
  description: msg("oneBall.chapmanDescription"),
  players: { min: 3, max: 6 },
  how: msg("oneBall.chapmanRule"),
  mode: "match",
  shares: GREENSOMES_SHARES,
});
