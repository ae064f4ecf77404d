/** Match play: holes won, not strokes taken. */

import * as z from "zod/mini";
import type { Offer } from "../bets/game.ts";
import { collect, earn } from "../bets/pay.ts";
import { setWorking, type Working } from "../bets/working.ts";
import { sum } from "../math.ts";
import { lines, msg, type Text } from "../message.ts";
import { PICKED_UP, type Side } from "../round.ts";
import { bestBall, bestNumber, type Counting, NO_BALL } from "./best-ball.ts";
import { callerIn, type Duel, marginFor, parties, partiesFor, rivalOf, versus } from "./duels.ts";
import { holesForfeited } from "./leaving.ts";
import { legOf, notPlayed, type PlayedLeg, type Terms } from "./legs.ts";
import { asPlayed, bySide, isOn, missedBy } from "./sides.ts";
import type { Unfinished } from "./unfinished.ts";

/** What the first side gained on each hole that has been decided. */
export type Margins = Map<number, number>;

export const concession = z.strictObject(parties);

export const MATCH_RULES = [msg("match.holeRule"), msg("match.concessionRule"), msg("match.leavingRule")];

/** Holes won and lost. A concession decides a hole whatever the scores, and one from each side halves it. */
export function holesWon(duel: Duel, balls: Counting = 1): Margins {
  const { card, sides } = duel;
  const conceded = card.calls("concede", concession).flatMap(({ hole, value }) => {
    const side = callerIn(duel, value);
    return side ? [{ hole, margin: marginFor(duel, side, -1) }] : [];
  });
  const margins: Margins = new Map();
  for (const hole of card.holes) {
    const given = conceded.filter((call) => call.hole === hole).map(({ margin }) => margin);
    const first = bestBall(card, sides[0], hole, balls);
    const second = bestBall(card, sides[1], hole, balls);
    if (given.length > 0 && bothOn(duel, hole)) margins.set(hole, Math.sign(sum(given)));
    else if (first !== undefined && second !== undefined) margins.set(hole, Math.sign(second - first));
  }
  return margins;
}

export const bothOn = ({ card, sides }: Duel, hole: number): boolean =>
  sides.every((side) => isOn(card, side, hole));

export const concessionOffers = (duel: Duel, hole: number): Offer[] =>
  duel.card.holes.includes(hole) && bothOn(duel, hole)
    ? duel.sides.map((side) => {
        const made = duel.card
          .calls("concede", concession)
          .find((call) => call.hole === hole && callerIn(duel, call.value) === side);
        const { by, against } = made?.value ?? partiesFor(duel, side);
        const label = msg("match.conceder", { who: side.name, to: rivalOf(duel, side).name });
        return {
          hole,
          kind: "concede",
          key: made?.key ?? `${by}:${against}`,
          prompt: msg("match.concede"),
          by: side.seats,
          choices: [{ label, value: { by, against }, side: side.seats }],
          rare: true,
        };
      })
    : [];

/** The side that has left a match, once the holes that it was there for are in. */
function walkedOff({ card, sides }: Duel, margins: Margins, holes: number[]): Side | undefined {
  return sides.find((side) => {
    const forfeited = holesForfeited(card, side, holes);
    const allIn = () =>
      holes.every((hole) => margins.has(hole) || forfeited.includes(hole) || !isOn(card, side, hole));
    return forfeited.length > 0 && (allIn() || (card.ended && forfeited.some((hole) => margins.has(hole))));
  });
}

function holeByHole(
  { card, sides }: Duel,
  margins: Margins,
  counted: number[],
  balls?: Counting,
): Working["match"] {
  const conceded = card
    .calls("concede", concession)
    .filter(({ value }) => callerIn({ card, sides, key: "" }, value));
  let lead = 0;
  const holes = counted.map((hole) => {
    const margin = margins.get(hole) ?? 0;
    lead += margin;
    const scores = sides.map((side) =>
      (bestBall(card, side, hole, balls) ?? 0) > NO_BALL / 2
        ? PICKED_UP
        : bestNumber(card, side, hole, balls),
    );
    return { hole, scores, conceded: conceded.some((call) => call.hole === hole), margin, lead };
  });
  return { sides: sides.map(({ name }) => name), holes };
}

interface MatchRules {
  unfinished: Unfinished;
  balls?: Counting;
}

/** One match, on a card that holds its sides to its holes. It begins on the first that both are there for. */
export function playMatch(duel: Duel, margins: Margins, agreed: Terms, rules: MatchRules): PlayedLeg {
  const { card, sides } = duel;
  const terms = duel.between ? { ...agreed, between: duel.between } : agreed;
  if (!terms.holes.some((hole) => bothOn(duel, hole))) return notPlayed(terms);
  const missed = sides.flatMap((side) => missedBy(card, side));
  const holes = terms.holes.filter((hole) => !missed.includes(hole));
  const leaver = walkedOff(duel, margins, holes);
  const forfeited = leaver ? holesForfeited(card, leaver, holes) : [];

  const counted: number[] = [];
  let lead = 0;
  for (const hole of holes) {
    if (Math.abs(lead) > holes.length - counted.length) break;
    if (!margins.has(hole) || forfeited.includes(hole)) continue;
    lead += margins.get(hole) ?? 0;
    counted.push(hole);
  }
  const left = holes.length - counted.length;
  const up = Math.abs(lead);
  const undecided = left > 0 && up <= left;
  const conceder = undecided ? leaver : undefined;
  const leader = conceder ? rivalOf(duel, conceder) : sides[lead > 0 ? 0 : 1];
  const working = (): Working => ({
    lines: lines(terms.began, card.isNet && msg("why.afterStrokes")),
    match: holeByHole(duel, margins, counted, rules.balls),
  });
  const result = (state: PlayedLeg["leg"]["state"], score: Text, words: (side: Side) => Text): PlayedLeg => {
    const leg = legOf(terms, holes, state, score);
    setWorking([leg], working);
    return {
      leg,
      awards: [],
      standings: bySide(sides, (side) => versus(duel, side, words(side))),
      merit: bySide(sides, (side) => (lead === 0 && !conceder ? 0 : side === leader ? 1 : -1)),
      started: counted.length > 0,
    };
  };

  if (undecided && !conceder) {
    const stopped = card.ended || holes.every((hole) => margins.has(hole) || !bothOn(duel, hole));
    if (!stopped) {
      const standing = (side: Side) =>
        msg("match.standing", { lead: marginFor(duel, side, lead), dormie: up === left });
      const score = lead
        ? msg("common.labelled", { label: leader.name, text: standing(leader) })
        : standing(leader);
      return result("open", counted.length === 0 ? msg("leg.notStarted") : score, standing);
    }
    if (sides.some((side) => asPlayed(card, side, holes).seats.length === 0)) {
      return result("void", msg("match.letOff"), () => msg("match.letOff"));
    }
    if (rules.unfinished === "void" || counted.length === 0)
      return result("void", msg("leg.notFinished"), () => msg("leg.notFinished"));
  }
  if (lead === 0 && !conceder) return result("push", msg("match.halved"), () => msg("match.halved"));

  const over = conceder ? [...counted, ...forfeited] : counted;
  const winner = asPlayed(card, leader, over);
  const loser = asPlayed(card, rivalOf(duel, leader), over);
  const spare = up > left ? left : 0;
  const score = conceder ? msg("match.conceded") : msg("match.score", { lead: up, left: spare });
  const played = result("won", score, (side) => {
    if (conceder) return side === leader ? msg("match.wonByConcession") : score;
    return msg("match.result", { lead: marginFor(duel, side, lead), left: spare });
  });
  const reason = conceder
    ? msg("match.walkedOff", {
        leg: terms.name,
        loser: loser.name,
        winner: winner.name,
        lead: marginFor(duel, conceder, lead),
        left,
      })
    : msg("match.won", {
        leg: terms.name,
        winner: winner.name,
        loser: loser.name,
        score,
        stopped: up <= left,
      });
  played.leg.winners = winner.seats;
  played.awards.push({
    holes: counted,
    reason,
    amounts: collect(winner, [loser], terms.stake),
    earned: earn(winner.seats, { stake: terms.stake, unit: card.unit }),
  });
  setWorking(played.awards, working);
  return played;
}
