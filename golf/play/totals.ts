/** Stroke play over a stretch of holes: the lowest total wins. */

import type { BetCard } from "../bets/bet-card.ts";
import type { Leg } from "../bets/game.ts";
import { earn } from "../bets/pay.ts";
import { setWorking } from "../bets/working.ts";
import { memo, sole } from "../math.ts";
import { lines, msg, sentences, type Text } from "../message.ts";
import type { Side } from "../round.ts";
import { bestNumber, type Counting, parFor } from "./best-ball.ts";
import type { Duel } from "./duels.ts";
import { type Finish, FULL, finishOf, type TotalRules, WALKED_IN } from "./finish.ts";
import { legOf, notPlayed, type PlayedLeg, type Terms, titleOf } from "./legs.ts";
import type { Margins } from "./match.ts";
import { payOut } from "./payouts.ts";
import { paysATie } from "./prizes.ts";
import { placings } from "./ranking.ts";
import { broughtBy, bySide, seatsIn, stretch } from "./sides.ts";

/** Strokes gained on each hole, for pressing a bet that is played on totals. */
export function strokesGained({ card, sides }: Duel): Margins {
  const margins: Margins = new Map();
  for (const hole of card.holes) {
    const first = bestNumber(card, sides[0], hole);
    const second = bestNumber(card, sides[1], hole);
    if (first !== undefined && second !== undefined) margins.set(hole, second - first);
  }
  return margins;
}

/** A side's own strokes so far, and how they stand to par. */
interface OwnCard {
  total: number;
  thru: number;
  over: number;
  /** "+2 thru 5". */
  words: Text;
}

export function ownCard(card: BetCard, side: Side, balls: Counting = 1): OwnCard {
  const brought = broughtBy(card, side);
  let [total, thru, over] = [brought ?? 0, 0, brought === undefined ? 0 : brought - (card.before?.par ?? 0)];
  for (const hole of card.holes) {
    const strokes = bestNumber(card, side, hole, balls);
    if (strokes === undefined) continue;
    total += strokes;
    thru++;
    over += strokes - parFor(card, side, hole, balls);
  }
  return {
    total,
    thru,
    over,
    words:
      thru === 0
        ? msg("leg.notStarted")
        : msg("total.toPar", { over, thru: thru < card.holes.length ? thru : undefined }),
  };
}

/** A field has few holes in common until its last group is in, so a lead on those says little. */
export const isField = ({ sides, seats }: BetCard): boolean =>
  sides.length > 2 && seats.some(({ group }) => group !== seats[0]?.group);

/** How a total stands while it is being played: in all, and for each side. */
function soFar({ places, counted, total, state }: Finish): [score: Text, words: (side: Side) => Text] {
  const [leaders = []] = places;
  const names = leaders.map((side) => side.name);
  const [best = 0, next = best] = places.flat().slice(0, 2).map(total);
  const level = places.length === 1 ? msg("total.allSquare") : msg("total.tiedForLead");
  const unopposed =
    leaders.length === 1 &&
    places
      .flat()
      .slice(1, 2)
      .some((side) => state(side) !== FULL);
  const words = (side: Side) => {
    if (state(side) !== FULL) return msg("total.noReturn");
    if (total(side) > best) return msg("total.behind", { strokes: total(side) - best });
    return unopposed
      ? msg("total.unopposed")
      : best < next
        ? msg("total.ahead", { strokes: next - best })
        : level;
  };
  if (counted.length === 0) return [msg("leg.notStarted"), words];
  if (leaders.length > 1)
    return [places.length === 1 ? level : msg("total.sharedLead", { who: names }), words];
  return [
    unopposed
      ? msg("total.leads", { who: names })
      : best < next
        ? msg("total.leadsBy", { who: names, strokes: next - best })
        : level,
    words,
  ];
}

function howItWasWon({ places, total, state }: Finish, net: boolean): Text {
  const who = (places[0] ?? []).map((side) => side.name);
  const [first, second] = places.flat();
  if (!first || !second) return msg("common.names", { names: who });
  if (state(first) !== FULL) return msg("total.noFullCard", { who, stayed: state(second) === WALKED_IN });
  const best = { who, net, strokes: total(first) };
  if (state(second) !== FULL) return msg("total.beat", { ...best, next: null });
  return best.strokes < total(second)
    ? msg("total.beat", { ...best, next: total(second) })
    : msg("total.level", best);
}

export function playTotal(whole: BetCard, terms: Terms, rules: TotalRules): PlayedLeg {
  const card = stretch(whole, terms.holes);
  const { balls = 1, payout = "winner" } = rules;
  if (card.sides.length === 0) return notPlayed(terms);

  const finish = finishOf(card, rules);
  const { sides, counted, finished, places, total, state } = finish;
  const [leaders = []] = places;
  const { placeOf, merit } = placings(places);
  const working = () => {
    const cards = places
      .flat()
      .map((side) => ({ side: side.name, total: state(side) === FULL ? total(side) : null }));
    return { lines: lines(terms.began, counted.length > 0 && msg("why.totals", { cards, net: card.isNet })) };
  };
  const result = (how: Leg["state"], score: Text, words: (side: Side) => Text): PlayedLeg => {
    const leg = legOf(terms, card.holes, how, score);
    setWorking([leg], working);
    const standings = bySide(sides, (side) => {
      const rival = terms.between && sides.find((other) => other !== side);
      return rival ? msg("match.versus", { standing: words(side), rival: rival.name }) : words(side);
    });
    return { leg, awards: [], standings, merit, started: counted.length > 0 };
  };

  if (!finish.over) {
    const [score, words] = soFar(finish);
    if (!isField(card)) return result("open", score, words);
    const ownOf = memo((side: Side) => ownCard(card, side, balls));
    const standing = (side: Side) => (state(side) === FULL ? ownOf(side).words : msg("total.noReturn"));
    return {
      ...result("open", score, standing),
      merit: {},
      started: sides.some((side) => ownOf(side).thru > 0),
    };
  }
  // The last side left need not play on alone to win.
  const walkover = sides.length > 1 && sole(sides.filter((side) => state(side) !== WALKED_IN));
  if (counted.length === 0 || (!finished && !walkover && rules.unfinished === "void")) {
    return { ...result("void", msg("leg.notFinished"), () => msg("leg.notFinished")), merit: {} };
  }

  const score = leaders.some((side) => state(side) === FULL)
    ? msg("total.score", { net: card.isNet, strokes: Math.min(...leaders.map(total)) })
    : msg("total.noReturn");
  // Where more than first place is paid, coming second is not losing.
  const placesPay = payout === "pot" || payout === "pairwise";
  const words = (side: Side) => {
    if (state(side) !== FULL) return msg("total.noReturn");
    const [place, strokes] = [placeOf[side.seats[0] ?? ""], total(side)];
    if (leaders.includes(side)) return msg("total.won", { strokes, tied: leaders.length > 1 });
    return placesPay && place ? msg("total.placed", { strokes, ...place }) : msg("total.lost", { strokes });
  };
  const isPaid = payout === "pot" && paysATie(rules);
  if ((places.length === 1 && !isPaid) || (leaders.length > 1 && rules.tie === "push"))
    return result("push", score, words);

  const { amounts, pot, earners } = payOut(card, places, (side) => -total(side), {
    ...rules,
    payout,
    stake: terms.stake,
    noReturns: seatsIn(sides.filter((side) => state(side) !== FULL)),
  });
  const reason = sentences(
    msg("total.decided", { leg: titleOf(terms), how: howItWasWon(finish, card.isNet), finished }),
    pot,
    payout === "pairwise" && msg("paying.pairsSettle"),
  );
  const played = result("won", score, words);
  played.leg.winners = seatsIn(leaders);
  const earned = earn(earners, { stake: terms.stake, unit: card.unit });
  played.awards.push({ holes: counted, reason, amounts, earned });
  setWorking(played.awards, working);
  return played;
}
