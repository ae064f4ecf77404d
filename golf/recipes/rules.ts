/** A recipe's rules card, and its terms in a few words. */
import type { BetCard } from "../bets/bet-card.ts";
import { maximumTerms, pickUpRule } from "../bets/maximum.ts";
import { ALL_HOLES } from "../course/holes.ts";
import { clauses, lines, msg, type RuleText, type Text } from "../message.ts";
import { matchTerms } from "../play/head-to-head.ts";
import { HELD_RULE } from "../play/leaving.ts";
import { MATCH_RULES } from "../play/match.ts";
import { byPlace, payingRules, payingTerms } from "../play/paying.ts";
import { pressRules, pressTerms } from "../play/press-rules.ts";
import { prizeTerms } from "../play/prizes.ts";
import { PAID_AS_PLAYED } from "../play/running.ts";
import { unfinishedRule } from "../play/unfinished.ts";
import { isByTheHole } from "./by-the-hole.ts";
import { formatOn, SHARES } from "./formats.ts";
import { addsUpStrokes, type HouseRules, mostBalls } from "./house-rules.ts";
import { layOut } from "./layout.ts";
import { contestsOf, isOnStrokes, type Part, type Recipe } from "./recipe.ts";

const unitOf = (part: Part): "stroke" | "point" => (isOnStrokes(part) ? "stroke" : "point");

function formatRules(recipe: Recipe): RuleText[] {
  const formats = [...new Set(recipe.formats)];
  if (formats.every((format) => format === "own")) return [];
  return formats.map((format) => {
    const holes =
      formats.length > 1 ? ALL_HOLES.filter((hole) => formatOn(recipe, hole) === format) : undefined;
    return msg("recipe.format", { format, holes, shares: SHARES[format]?.[2] });
  });
}

function payRules(recipe: Recipe, part: Part, rules: HouseRules): RuleText[] {
  const { pay } = part;
  if (pay === "match") return [msg("recipe.matchRule", { points: !isOnStrokes(part) })];
  if (pay === "shares") return [msg("recipe.shares")];
  const [how = "", ...more] = payingRules({ ...rules, payout: pay }, unitOf(part));
  // Ties are the same in every part, and are said once.
  return recipe.parts.length > 1 ? [how] : [how, ...more];
}

function partRules(recipe: Recipe, part: Part, rules: HouseRules): RuleText[] {
  const { contests, singles, allowance, times, quota, count, over } = part;
  const teams =
    !singles && recipe.sides !== "players" && !recipe.formats?.every((format) => format in SHARES);
  return lines(
    singles && msg("recipe.singles"),
    allowance !== undefined && msg("recipe.allowance", { percent: allowance }),
    ...contests.map((contest) => msg("recipe.contest", { contest, teams, alone: contests.length === 1 })),
    times && Object.values(times).some(Boolean) && msg("recipe.times", times),
    quota && msg("recipe.quota", quota),
    count && msg("recipe.count", count),
    over !== "round" && msg("recipe.over", { over }),
    ...payRules(recipe, part, rules),
  );
}

export function rulesOf(recipe: Recipe, rules: HouseRules): RuleText[] {
  const { sides, every, parts, allowance, buyIn = false } = recipe;
  const any = (test: (part: Part) => boolean) => parts.some(test);
  const waits = any((part) => part.pay === "match" || byPlace(part.pay) || isOnStrokes(part));
  return lines(
    msg("recipe.sides", { sides, every }),
    ...formatRules(recipe),
    allowance !== undefined && msg("recipe.ownAllowance", { percent: allowance }),
    ...parts.flatMap((part, at) => {
      const said = partRules(recipe, part, rules);
      return parts.length > 1
        ? msg("recipe.part", { place: at + 1, stakes: part.stakes ?? 1, buyIn, rules: said })
        : said;
    }),
    buyIn && msg("recipe.buyIn"),
    ...(parts.length > 1 && any(({ pay }) => byPlace(pay))
      ? payingRules({ ...rules, payout: "winner" }).slice(1)
      : []),
    ...(any(({ pay }) => pay === "match") ? [...MATCH_RULES.slice(1), ...pressRules(rules)] : []),
    parts.length > 1 && rules.onePrize && msg("prizes.onePrizeRule"),
    mostBalls(recipe) > 2 && Number.isFinite(mostBalls(recipe)) && msg("recipe.fewerBalls"),
    rules.blindDraw && msg("recipe.blindDrawRule"),
    any(addsUpStrokes) && pickUpRule(rules),
    contestsOf(recipe).some(({ of }) => of === "putts") && msg("recipe.missingPutts"),
    any((part) => part.pay !== "match" && !isByTheHole(recipe, part)) && HELD_RULE,
    waits ? unfinishedRule(rules.unfinished) : PAID_AS_PLAYED,
  );
}

function stakeTerms(recipe: Recipe, card: BetCard, rules: HouseRules): Text {
  const { parts, buyIn = false } = recipe;
  const [part] = parts;
  const stake = msg("common.amount", { amount: card.stake, unit: card.unit });
  if (!part || parts.length > 1 || buyIn) {
    const pots = layOut(recipe, card, rules.added).flatMap(({ part, card, prizes }) =>
      part.pay === "pot" ? [...prizes.values()].map((prize) => prizeTerms(card, { ...rules, ...prize })) : [],
    );
    const alike = new Set(pots.map((pot) => JSON.stringify(pot))).size === 1 && pots[0];
    return clauses(
      msg("recipe.partsTerms", { stake, buyIn, parts: parts.length }),
      alike && msg("recipe.eachPot", { prizes: alike, pots: pots.length }),
    );
  }
  const staked = { ...card, stake: card.stake * (part.stakes ?? 1) };
  if (part.pay === "match") return matchTerms(staked);
  if (part.pay === "shares") return msg("recipe.sharesTerms", { stake });
  if (card.sides.length === 1) return msg("recipe.aloneTerms", { per: unitOf(part) });
  return payingTerms({ ...rules, payout: part.pay }, staked, unitOf(part));
}

export function termsOf(recipe: Recipe, card: BetCard, rules: HouseRules): Text {
  const [part, other] = recipe.parts;
  return clauses(
    part?.quota && msg("recipe.quotaTerms", { base: part.quota.base }),
    stakeTerms(recipe, card, rules),
    part && !other && part.over !== "round" && msg("recipe.overTerms", { over: part.over }),
    ...pressTerms(rules),
    ...maximumTerms(rules),
  );
}
