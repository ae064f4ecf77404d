/** Mistakes that golf apps are known to have made with the rules. */

import { expect, test } from "vitest";
import { betCard } from "../../golf/bets/bet-card.ts";
import { ALL_HOLES, FRONT_NINE } from "../../golf/course/holes.ts";
import { handicapWorking, playingHandicap } from "../../golf/handicaps/playing-handicap.ts";
import { parseHandicap } from "../../golf/handicaps/typed.ts";
import type { Round } from "../../golf/round.ts";
import { tally } from "../../golf/scores/gross.ts";
import { currentHole } from "../../golf/scores/progress.ts";
import { rate } from "../../golf/stats/round.ts";
import { formatHandicap } from "../../words/format.ts";
import { worded } from "../../words/say.ts";
import { settleRound } from "./support/in-english.ts";
import { betOn, fours, resultOf, roundOf, type Setup, scored, tap } from "./support/rounds.ts";

const full = { basis: "full" } as const;
const cardOf = (round: Round) => betCard(round, round.bets[0]);
const rated = (round: Round, ratings: number[]): Round => ({
  ...round,
  holes: round.holes.map((hole, place) => ({ ...hole, rating: ratings[place] ?? null })),
});
const offTee = (setup: Setup, rating: number, slope: number): Round => ({
  ...roundOf("stroke-play", { ...setup, seats: { A: { tee: "t" } } }),
  tees: [{ id: "t", name: "White", rating, slope, par: 72, holes: 18 }],
});

test("nine holes get half of an 18-hole handicap", () => {
  const nine = roundOf("stroke-play", {
    cards: { A: "555554464" },
    handicaps: { A: 20 },
    rule: full,
    holes: 9,
  });
  const round = rated(
    nine,
    FRONT_NINE.map((hole) => hole * 2 - 1),
  );
  expect(resultOf(round).points).toEqual({ A: 33 });
  expect(cardOf(round).net("A", 8)).toBe(5);
});

test("a nine with the even hole handicaps is ranked by itself", () => {
  const nine = roundOf("stroke-play", { cards: { A: "" }, handicaps: { A: 10 }, rule: full, holes: 9 });
  const card = cardOf(rated(nine, [18, 2, 16, 4, 14, 6, 12, 8, 10]));
  expect(FRONT_NINE.filter((hole) => card.strokes("A", hole))).toEqual([2, 4, 6, 8, 9]);
});

test("a round from the 10th goes on to the 12th, and one with 11 holes played reopens on the 12th", () => {
  expect(currentHole(roundOf("stroke-play", { cards: { A: "53" }, firstHole: 10 }), "g")).toBe(12);
  expect(currentHole(roundOf("stroke-play", { cards: { A: fours("", 11) } }), "g")).toBe(12);
});

test("a typed +2 gives strokes back on the two easiest holes", () => {
  const handicap = parseHandicap("+2") ?? 0;
  const card = cardOf(
    roundOf("stroke-play", { cards: { A: fours() }, seats: { A: { handicap } }, rule: full }),
  );
  expect(formatHandicap(handicap)).toBe("+2");
  expect([18, 17, 1].map((hole) => card.net("A", hole))).toEqual([5, 5, 4]);
});

test("a pick-up loses the hole, counts 8 beside an 8, and 7 for a handicap", () => {
  const round = roundOf("match-play", { cards: { A: "X", B: "8" }, handicaps: { A: 18, B: 0 } });
  expect(resultOf(round).standings.B).toBe("1 up");
  expect(cardOf(round).gross("A", 1)).toBe(8);
  const holes = ALL_HOLES.map((number) => ({
    number,
    par: 4,
    rating: number,
    strokes: number > 1 ? 4 : "X",
  }));
  const tee = { rating: 720, slope: 113, par: 72, holes: 18 };
  expect(rate({ handicap: 180, playsOff: false, tee, holes }).adjusted).toBe(7 + 17 * 4);
});

test("correcting hole 3 from the 10th halves it and stays on the 10th", () => {
  const round = roundOf("match-play", { cards: { A: fours("445", 9), B: fours("", 9) } });
  const corrected = scored(round, "A", 3, 4);
  expect([round, corrected].map((each) => resultOf(each).standings.A)).toEqual(["1 down", "All square"]);
  expect(currentHole(corrected, "g")).toBe(10);
});

test("two players can bet on closest to the pin from the 7th tee", () => {
  const round = roundOf("skins", { cards: { A: "444444", B: "344444", C: "444444", D: "444444" } });
  const pin = betOn("closest-to-pin", ["A", "C"], { stake: 2, bet: { holes: [7] } });
  const { bets } = settleRound(tap({ ...round, bets: [...round.bets, pin] }, [7, "A"], pin));
  expect(bets[0]).toEqual(resultOf(round));
  expect(bets[1].balances).toEqual({ A: 2, C: -2 });
});

test("an allowance is taken from the unrounded course handicap, and the working is shown", () => {
  const round = offTee({ cards: { A: "" }, handicaps: { A: 8.7 } }, 720, 125);
  const rule = { convert: true, allowance: 85 };
  expect(playingHandicap(round, round.seats[0], rule)).toBe(80);
  expect(worded(handicapWorking(round, round.seats[0], rule), [])).toEqual([
    "Index 8.7.",
    "8.7 × slope 125 ÷ 113 + rating 72 − par 72 = 9.62.",
    "85% of that is 8.18.",
    "Plays off 8.",
  ]);
});

test("a course handicap includes rating less par", () => {
  const setup = {
    cards: { A: fours("5".repeat(14)) },
    handicaps: { A: 11.8 },
    rule: { ...full, convert: true },
  };
  expect(resultOf(offTee(setup, 683, 122)).points).toEqual({ A: 77 });
});

test("Bingo Bango Bongo is paid by the point, and stands in points with their split", () => {
  const winners = [..."A".repeat(10), ..."B".repeat(10), ..."C".repeat(20), ..."D".repeat(14)];
  const taps = winners.map((by, n): [number, string, string] => [
    Math.floor(n / 3) + 1,
    by,
    ["Bingo", "Bango", "Bongo"][n % 3],
  ]);
  const { balances, standings } = resultOf(
    roundOf("bingo-bango-bongo", { cards: { A: "", B: "", C: "", D: "" }, taps }),
  );
  expect(balances).toEqual({ A: -14, B: -14, C: 26, D: 2 });
  expect(standings.A).toBe("10 points (4 bingos, 3 bangos, 3 bongos) · tied 3rd");
});

test("three birdies and a bogey are two under", () => {
  const round = roundOf("stroke-play", { cards: { A: fours("3335") } });
  expect(tally(round, round.seats[0], ALL_HOLES).toPar).toBe(-2);
});

test("changing a hole's par and handicap keeps the gross and works the rest out again", () => {
  const round = rated(
    roundOf("stableford", { cards: { A: "464" }, handicaps: { A: 8 }, rule: full }),
    [17, 5, 18],
  );
  const changed = { ...round, holes: round.holes.with(1, { number: 2, par: 5, rating: 11 }) };
  expect([round, changed].map((each) => [cardOf(each).gross("A", 2), cardOf(each).net("A", 2)])).toEqual([
    [6, 5],
    [6, 6],
  ]);
  expect(resultOf(scored(changed, "A", 2, 5)).points).toEqual({ A: 6 });
});

test("somebody who joins the skins on the 4th leaves the first three as they were", () => {
  const cards = { A: "3444", B: "4434", C: "4444" };
  const before = resultOf(roundOf("skins", { cards }));
  const after = resultOf(
    roundOf("skins", { cards: { ...cards, D: "---3" }, seats: { D: { firstHole: 4 } } }),
  );
  expect(after.awards.slice(0, -1)).toEqual(before.awards);
  expect(after.awards.at(-1)?.amounts).toEqual({ A: -1, B: -1, C: -1, D: 3 });
});
