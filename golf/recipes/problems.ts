/** What stops a sound recipe from being played by these players, on these holes. */

import type { BetCard } from "../bets/bet-card.ts";
import { mostPartners } from "../handicaps/allowances.ts";
import { sum } from "../math.ts";
import { msg, type Text } from "../message.ts";
import { prizeProblem } from "../play/prizes.ts";
import { areEven, inPairs, oneBallProblem } from "../play/sides.ts";
import { isOneBall, SHARES } from "./formats.ts";
import type { HouseRules } from "./house-rules.ts";
import { stretchesOf } from "./lineups.ts";
import { ballsNeeded, isOwnQuota, largestTeam } from "./measure.ts";
import { contestsOf, type Recipe, scoredIn } from "./recipe.ts";

/** A Nassau between every two of sixteen sides. */
const MOST_MATCHES = 360;

function formatProblem({ formats = [] }: Recipe, card: BetCard, game: Text): Text | undefined {
  if (!formats.some(isOneBall)) return undefined;
  const most = Math.min(...formats.map((format) => mostPartners(SHARES[format] ?? { 6: [] })));
  return oneBallProblem(card, game, most);
}

function shortTeam(recipe: Recipe, card: BetCard): Text | undefined {
  if (areEven(card.sides)) return undefined;
  const size = largestTeam(card);
  const needed = scoredIn(contestsOf(recipe)).flatMap((contest) =>
    card.holes
      .map((hole) => ballsNeeded(contest, card.par(hole), hole, size))
      .filter((balls) => !isOwnQuota(recipe, contest, balls, size)),
  );
  const balls = Math.max(1, ...needed);
  const short = card.sides.find(({ seats }) => seats.length < balls);
  return short && msg("recipe.shortTeam", { team: short.name, players: short.seats.length, balls });
}

export function problemOf(recipe: Recipe, card: BetCard, rules: HouseRules, game: Text): Text | undefined {
  const { parts } = recipe;
  const { length: sides } = card.sides;
  if (recipe.sides === "pairs" && !inPairs(card)) return msg("recipe.needsPairs", { game });
  if (parts.some(({ singles }) => singles) && (sides !== 2 || !areEven(card.sides))) {
    return msg("recipe.needsEvenTeams", { game });
  }
  for (const { points } of recipe.sides === "rotating" || recipe.sides === "defender"
    ? []
    : scoredIn(contestsOf(recipe))) {
    const places = points.for === "places" ? points.places.length : sides;
    if (places !== sides) return msg("recipe.needsSides", { game, sides: places });
  }
  if (parts.some(({ count }) => count?.only === "crissCross") && card.holes.length < 18) {
    return msg("recipe.needs18", { game });
  }
  const matches = sum(parts.map((part) => (part.pay === "match" ? stretchesOf(card, part).length : 0)));
  if ((matches * sides * (sides - 1)) / 2 > MOST_MATCHES) return msg("recipe.tooManyMatches", { game });
  return (
    formatProblem(recipe, card, game) ??
    (rules.blindDraw ? undefined : shortTeam(recipe, card)) ??
    (parts.some(({ pay }) => pay === "pot") ? prizeProblem(rules) : undefined)
  );
}
