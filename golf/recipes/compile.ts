/** From a recipe to the same `Game` as one that is written in code. */
import type { BetCard } from "../bets/bet-card.ts";
import type { Game } from "../bets/game.ts";
import { type Option, usualOptions } from "../bets/options.ts";
import { ALL_HOLES } from "../course/holes.ts";
import { ownBallNet } from "../handicaps/allowances.ts";
import { msg, type Text } from "../message.ts";
import { flighted } from "../play/flights.ts";
import { payingProblem } from "../play/paying.ts";
import { isByTheHole } from "./by-the-hole.ts";
import { callsOf } from "./calls.ts";
import { isCompared } from "./contests.ts";
import { senseless } from "./faults.ts";
import { formatOn, isOneBall, SHARES } from "./formats.ts";
import {
  addsUpStrokes,
  type HouseRules,
  houseRulesOf,
  isOneBuyIn,
  mostBalls,
  PLAIN_RULES,
  underRules,
} from "./house-rules.ts";
import { isPot } from "./layout.ts";
import { playRecipe } from "./play.ts";
import { problemOf } from "./problems.ts";
import {
  contestsOf,
  type HouseRecipe,
  houseRecipe,
  isOnStrokes,
  type Part,
  type Recipe,
  scoredIn,
} from "./recipe.ts";
import { rulesOf, termsOf } from "./rules.ts";
import { ballsUsed } from "./scoring.ts";

/** Raised with the games in code, when a change to the rules that they share would pay a stored bet differently. */
const VERSION = 2;

type Values = Record<string, unknown>;

function playersOf(recipe: Recipe): Game["players"] {
  const { sides, parts, formats } = recipe;
  const contests = contestsOf(recipe);
  const [places] = scoredIn(contests).flatMap(({ points }) =>
    points.for === "places" ? points.places.length : [],
  );
  if (sides === "pairs" || sides === "rotating") return { min: 4, max: 4 };
  if (sides === "players" && places) return { min: places, max: places };
  if (sides === "defender" || formats?.some(isOneBall)) return { min: 3, max: 6 };
  if (sides === "teams") return { min: mostBalls(recipe) > 1 ? 4 : 2, max: 6 };
  const needsRival =
    parts.some(
      (part) =>
        part.pay === "match" ||
        part.pay === "shares" ||
        (!isOnStrokes(part) && part.contests.some(isCompared)),
    ) || contests.some(({ of }) => of === "one");
  return { min: needsRival ? 2 : 1, max: 6 };
}

/** Where it can be played, and what the rest of the rules need to know of it. */
function traitsOf(recipe: Recipe, calls: Game["calls"]): Partial<Game> {
  const { sides, parts } = recipe;
  const contests = contestsOf(recipe);
  const scored = scoredIn(contests);
  const scoreless = scored.every(({ of }) => of === "putts");
  const quota = parts.some((part) => part.quota);
  const called = Object.keys(calls).some((kind) => !/^(press|concede)(_|$)/.test(kind));
  const oneGroup = sides === "defender" || contests.some(({ of }) => of === "one") || (called && !scoreless);
  const fixedSize = sides === "pairs" || sides === "rotating" || parts.some(({ singles }) => singles);
  const placed = scored.some(({ points }) => points.for === "places");
  const gross = scored.every(({ of, balls }) => of !== "net" && balls?.take !== "mixed");
  return {
    ...(oneGroup && { oneGroup }),
    ...(!oneGroup && !fixedSize && !placed && { field: true }),
    ...(scoreless ? { scoreless } : quota ? { handicapped: true } : gross && { gross }),
    ...(scored.every(({ needs }) => needs) && !scoreless && { feats: true }),
    ...(parts.every(({ pay }) => pay === "shares") && { wonByTheHole: true }),
    ...((parts.length > 1
      ? !parts.some(isPot)
      : parts.every((part) => !isOnStrokes(part) && part.pay !== "match")) && {
      counts: "point",
    }),
    ...(recipe.allowance && { allowance: recipe.allowance }),
  };
}

function ballsOf(recipe: Recipe): Pick<Game, "oneBall" | "runs" | "sharedDrive"> {
  const { formats = [] } = recipe;
  const runs = [...new Set(formats)].map((format) => {
    const shares = SHARES[format];
    const holes = ALL_HOLES.filter((hole) => formatOn(recipe, hole) === format);
    return { holes, ...(shares && { oneBall: (partners: number) => shares[partners] ?? [] }) };
  });
  const oneBall = runs.find((run) => run.oneBall)?.oneBall;
  return {
    ...(oneBall && { oneBall }),
    ...(oneBall && runs.length > 1 && { runs }),
    ...(formats.includes("shamble") && { sharedDrive: true }),
  };
}

export const staked = (
  per: "player" | "match" | "bet" | "stroke" | "point",
  usual: number,
): Game["stake"] => ({
  per: msg("recipe.per", { per }),
  usual,
});

function stakeOf({ parts, buyIn }: Recipe): Game["stake"] {
  const [first] = parts;
  if (buyIn || (parts.length === 1 && first && isPot(first) && first.over === "round"))
    return staked("player", 5);
  if (parts.every(({ pay }) => pay === "match")) return staked("match", 5);
  if (!parts.some(({ pay }) => pay === "pairwise" || pay === "leader")) return staked("bet", 5);
  return staked(parts.every(isOnStrokes) ? "stroke" : "point", 1);
}

const turnsOnPar = ({ contests, count, times }: Part): boolean =>
  count?.only === "best" ||
  count?.only === "unerased" ||
  times?.birdie === true ||
  contests.some(({ pars }) => pars?.length) ||
  scoredIn(contests).some(
    ({ points, needs, allParBonus, balls }) =>
      points.for === "table" ||
      (needs && needs !== "two") ||
      allParBonus ||
      balls?.take === "byPar" ||
      balls?.take === "chosen",
  );

/** `own` are options that change the recipe itself, such as a table of points. */
export function compile(
  about: Pick<Game, "id" | "name" | "description">,
  cook: (options: Values) => Recipe,
  own: Record<string, Option> = {},
): Game {
  const usual = cook(usualOptions(own));
  const calls = callsOf(usual);
  const traits = traitsOf(usual, calls);
  // A bet's options are asked about many times in one settling.
  const cooked = new WeakMap<Values, { recipe: Recipe; rules: HouseRules }>();
  function read(options: Values) {
    const known = cooked.get(options) ?? {
      recipe: underRules(cook(options), options),
      rules: { ...PLAIN_RULES, ...options },
    };
    cooked.set(options, known);
    return known;
  }
  const recipeFor = (options: Values): Recipe => read(options).recipe;
  const withRules =
    <Result>(work: (recipe: Recipe, card: BetCard, rules: HouseRules) => Result) =>
    (card: BetCard, options: Values): Result =>
      work(recipeFor(options), card, read(options).rules);

  const plain: Game = {
    ...about,
    ...traits,
    ...ballsOf(usual),
    version: VERSION,
    players: playersOf(usual),
    teams:
      usual.sides === "either"
        ? "optional"
        : usual.sides === "teams" || usual.sides === "pairs"
          ? "required"
          : "never",
    stake: stakeOf(usual),
    options: { ...own, ...houseRulesOf(usual) },
    calls,
    recipe: recipeFor,
    givesUpHole: ({ kind }) => usual.parts.length === 1 && kind === "concede",
    net(options, partners) {
      const recipe = recipeFor(options);
      if (recipe.parts.some(({ quota }) => quota)) return { basis: "full" };
      const [first] = recipe.parts;
      const compared =
        first?.pay === "match" || (first && !isOnStrokes(first) && first.contests.some(isCompared));
      if (recipe.formats?.every(isOneBall)) return { basis: compared ? "off-low" : "full" };
      if (compared && first.pay !== "match") return {};
      return ownBallNet(
        usual.sides === "rotating" ? 2 : partners,
        compared ? "match" : "stroke",
        mostBalls(recipe),
      );
    },
    balls: (options) => ballsUsed(recipeFor(options)),
    isPot(options) {
      const recipe = recipeFor(options);
      return recipe.parts.every(isPot) && isOneBuyIn(recipe);
    },
    spans(options) {
      const recipe = recipeFor(options);
      const isTotal = (part: Part) =>
        part.pay !== "match" && part.pay !== "shares" && !isByTheHole(recipe, part);
      return (
        recipe.parts.length === 1 && isOneBuyIn({ ...recipe, buyIn: false }) && recipe.parts.every(isTotal)
      );
    },
    byTheHole: (options) => {
      const recipe = recipeFor(options);
      return recipe.parts.some((part) => isByTheHole(recipe, part));
    },
    onStrokes: (options) => usual.parts.some(addsUpStrokes) && read(options).rules,
    needsPars: (options) => recipeFor(options).parts.some(turnsOnPar),
    rules: (options) => rulesOf(recipeFor(options), read(options).rules),
    terms: withRules(termsOf),
    problem: withRules((recipe, card, rules) => problemOf(recipe, card, rules, about.name)),
    play: withRules(playRecipe),
  };
  const canFlight = traits.field && !traits.scoreless && usual.parts.every(({ pay }) => pay !== "match");
  return withUsual(canFlight ? flighted(plain) : plain, usual.usual);
}

/** The game, with other house rules to start from. */
export const withUsual = (game: Game, usual: Values = {}): Game => ({
  ...game,
  options: Object.fromEntries(
    Object.entries(game.options).map(([name, option]) => [
      name,
      name in usual ? { ...option, usual: usual[name] } : option,
    ]),
  ),
});

const compiled = new WeakMap<HouseRecipe, Game>();

/** A group's own game, from a recipe that has no fault. */
export function houseGame(id: string, recipe: HouseRecipe): Game {
  const known = compiled.get(recipe);
  if (known?.id === id) return known;
  const game = {
    ...compile({ id, name: recipe.name, description: msg("formatAbout.house") }, () => recipe),
    house: recipe,
  };
  compiled.set(recipe, game);
  return game;
}

/** What is wrong with a recipe that has the right shape. */
export function recipeFault(recipe: Recipe): Text | undefined {
  const fault = senseless(recipe);
  if (fault || !recipe.usual) return fault;
  const { options } = compile({ id: "", name: "", description: "" }, () => recipe);
  for (const [rule, value] of Object.entries(recipe.usual)) {
    // The recipe itself says these.
    const option =
      Object.hasOwn(options, rule) && rule !== "payout" && rule !== "base" ? options[rule] : undefined;
    if (!option?.accepts(value) || option.isStake) return msg("recipeFault.usual", { rule });
  }
  const pot = recipe.parts.some(({ pay }) => pay === "pot");
  return payingProblem({ ...PLAIN_RULES, ...usualOptions(options), payout: pot ? "pot" : "winner" });
}

const faults = new WeakMap<Recipe, Text | undefined>();

/** The same for a recipe that a bet holds, which a newer version may have stored. It is worked out once. */
export function faultOf(recipe: HouseRecipe): Text | undefined {
  if (!faults.has(recipe)) {
    faults.set(recipe, houseRecipe.safeParse(recipe).success ? recipeFault(recipe) : msg("bet.needsUpdate"));
  }
  return faults.get(recipe);
}

export const playableGame = (id: string, recipe: HouseRecipe): Game | undefined =>
  faultOf(recipe) ? undefined : houseGame(id, recipe);
