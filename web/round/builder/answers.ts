/** What each answer starts as, and which questions the other answers leave open. */
import { houseGame } from "../../../golf/recipes/compile.ts";
import { canBeSwept, hasFixedTeams, senseless } from "../../../golf/recipes/faults.ts";
import { isOneBall } from "../../../golf/recipes/formats.ts";
import {
  type Balls,
  type Contest,
  type HouseRecipe,
  isClaimed,
  isOnStrokes,
  type Part,
  type Points,
  type Recipe,
  type Scored,
  scoredIn,
} from "../../../golf/recipes/recipe.ts";
import { newShortId } from "../../../protocol/ids.ts";

export type Way = Points["for"] | "one" | "any";

const POINTS: { [For in Points["for"]]: Points } = {
  strokes: { for: "strokes" },
  margin: { for: "margin" },
  table: { for: "table", table: [5, 4, 3, 2, 1, 0] },
  low: { for: "low", worth: 1, ties: "push" },
  high: { for: "high", worth: 1 },
  each: { for: "each", worth: 1 },
  places: { for: "places", places: [5, 3, 1] },
};

export const BALLS: { [Take in Balls["take"]]: Balls } = {
  best: { take: "best", counts: [1] },
  byPar: { take: "byPar", counts: [3, 2, 1] },
  mixed: { take: "mixed", gross: 1, net: 1 },
  chosen: { take: "chosen", each: 10 },
  all: { take: "all" },
  worst: { take: "worst" },
  average: { take: "average" },
  ranger: { take: "ranger" },
};

export const NEW_PART: Part = {
  contests: [{ of: "net", points: POINTS.strokes }],
  over: "round",
  pay: "winner",
};

export const NEW_CONTEST: Contest = { of: "net", points: POINTS.low };

export const wayOf = (contest: Contest): Way => (isClaimed(contest) ? contest.of : contest.points.for);

/** The contest scored another way, on the same holes and balls. */
export function scoredBy(contest: Contest, way: Way): Contest {
  const { pars, holes } = contest;
  if (way === "one" || way === "any") {
    return isClaimed(contest)
      ? { ...contest, of: way }
      : { pars, holes, of: way, feat: `own-${newShortId()}`, name: "", worth: 1 };
  }
  const before: Partial<Scored> = isClaimed(contest) ? { pars, holes } : contest;
  const of = before.of === "putts" && (way === "table" || way === "each") ? "net" : (before.of ?? "net");
  return { ...before, of, points: POINTS[way], needs: way === "each" ? "birdie" : undefined };
}

const changesSides = ({ sides }: Recipe): boolean => sides === "rotating" || sides === "defender";

/** The questions that have an answer worth giving. */
export function asked(recipe: Recipe, part: Part) {
  const points = !isOnStrokes(part);
  const fixed = !changesSides(recipe);
  const oneBall = recipe.formats?.every(isOneBall) ?? false;
  return {
    balls: recipe.sides !== "players" && recipe.sides !== "defender" && !oneBall && !part.singles,
    singles: hasFixedTeams(recipe) && !recipe.formats?.some(isOneBall),
    times: points,
    sweep: part.contests.length > 1 && part.contests.every(canBeSwept),
    press: fixed && part.pay !== "match",
    quota: fixed && part.pay !== "match" && scoredIn(part.contests).some((c) => c.points.for === "table"),
    count: fixed && part.pay !== "match" && part.over === "round" && !part.quota,
    over: fixed,
    pay: recipe.sides !== "defender",
  };
}

function tidiedPart(recipe: Recipe, given: Part): Part {
  const pay = recipe.sides === "defender" ? "pairwise" : given.pay;
  const part = { ...given, pay, singles: asked(recipe, given).singles && given.singles ? true : undefined };
  const open = asked(recipe, part);
  const { times } = part;
  const contests = part.contests.map((contest): Contest => {
    if (isClaimed(contest)) return contest;
    const { points } = contest;
    const undefended = points.for === "low" && points.ties === "defender" && recipe.sides !== "defender";
    return {
      ...contest,
      ...(!open.balls && { balls: undefined, allParBonus: undefined }),
      ...(contest.of === "putts" && { needs: undefined, allParBonus: undefined }),
      ...(undefended && { points: { ...points, ties: "push" } }),
    };
  });
  return {
    ...part,
    contests,
    times:
      open.times && times
        ? {
            ...times,
            sweep: open.sweep ? times.sweep : undefined,
            press: open.press ? times.press : undefined,
          }
        : undefined,
    quota: open.quota ? part.quota : undefined,
    count: open.count ? part.count : undefined,
    over: open.over ? part.over : "round",
    pay: pay === "shares" && !open.times ? "pot" : pay,
  };
}

function usualStill(recipe: HouseRecipe): HouseRecipe["usual"] {
  if (!recipe.usual || senseless(recipe)) return recipe.usual;
  const { options } = houseGame("house-example", { ...recipe, usual: undefined });
  const kept = Object.entries(recipe.usual).filter(([name, value]) => options[name]?.accepts(value));
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

/** Drops the answers to questions that are no longer asked, since nobody could see them to change them. */
export function tidied(given: HouseRecipe): HouseRecipe {
  const recipe = {
    ...given,
    every: given.sides === "rotating" ? given.every : undefined,
    formats: hasFixedTeams(given) ? given.formats : undefined,
  };
  const parts = recipe.parts.map((part) => tidiedPart(recipe, part));
  const several = parts.length > 1 || parts[0]?.over !== "round";
  const left = { ...recipe, parts, buyIn: several ? recipe.buyIn : undefined };
  return JSON.parse(JSON.stringify({ ...left, usual: usualStill(left) }));
}
