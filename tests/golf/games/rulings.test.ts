/** The rulings for a card that is not full, and what is said about them. */

import { describe, expect, test } from "vitest";
import { blanksBehind, pickUpsToAsk } from "../../../golf/bets/blanks.ts";
import { playingShortOf } from "../../../golf/bets/entrants.ts";
import { rulingsOn } from "../../../golf/bets/rulings.ts";
import { withWorking } from "../../../golf/bets/why.ts";
import { workingOf } from "../../../golf/bets/working.ts";
import { abridged } from "../../../golf/field/result.ts";
import type { Round } from "../../../golf/round.ts";
import { say } from "../../../words/say.ts";
import { offersOn, settleRound } from "../support/in-english.ts";
import { betOn, examples, fours, resultOf, roundOf, type Setup } from "../support/rounds.ts";

const sixes = (holes: number) => "6".repeat(holes);
const leaves = (lastHole: number, letOff = false) => ({ Z: { lastHole, letOff } });
const ended = true;

examples("nassau", {
  "leaving on the 18th tee loses all three": {
    cards: { A: fours(), Z: sixes(17) },
    seats: leaves(17),
    ended,
    pays: [3, -3],
  },
  "leaving at the turn voids the back nine": {
    cards: { A: fours(), Z: sixes(9) },
    seats: leaves(9),
    ended,
    pays: [2, -2],
  },
  "the one who stays need not play on alone": {
    cards: { A: fours("", 12), Z: sixes(12) },
    seats: leaves(12),
    ended,
    pays: [3, -3],
  },
  "when both stop it is rain": { cards: { A: fours("", 12), Z: sixes(12) }, ended, pays: [1, -1] },
  "rain before a planned departure is rain": {
    cards: { A: fours("", 12), Z: sixes(12) },
    seats: leaves(15),
    ended,
    pays: [1, -1],
  },
  "somebody who is let off pays only what was decided": {
    cards: { A: fours(), Z: sixes(17) },
    seats: leaves(17, true),
    ended,
    pays: [1, -1],
  },
  "a partner's blanks cost the winners nothing": {
    cards: { A: fours(), B: fours(), C: "5".repeat(18), D: "5555-5555 5555-5555" },
    teams: "AB CD",
    ended,
    pays: [3, 3, -3, -3],
  },
  "a partner who is let off leaves their balls on the card": {
    cards: { A: "5".repeat(18), Z: "333333333 333", C: fours(), D: fours() },
    teams: "AZ CD",
    seats: leaves(12, true),
    ended,
    stake: 2,
    pays: [4, 2, -3, -3],
  },
});

examples("match-play", {
  "leaving concedes, even when dormie up": {
    cards: { A: fours("555"), Z: fours("", 15) },
    seats: leaves(15),
    pays: [1, -1],
    reasons: ["Match: Z left, 3 up with 3 to play, and so conceded to A."],
  },
  "a match that is won stays won": {
    cards: { A: fours("5555"), Z: fours("", 15) },
    seats: leaves(15),
    pays: [-1, 1],
  },
  "it is not conceded before they go": { cards: { A: "3", Z: "4" }, seats: leaves(15), pays: [0, 0] },
  "somebody who is let off concedes nothing": {
    cards: { A: fours("333"), Z: fours("", 15) },
    seats: leaves(15, true),
    options: { unfinished: "stands" },
    ended,
    pays: [0, 0],
  },
});

const carried: Setup = { cards: { A: "443", B: "444", Z: "44" }, seats: leaves(2) };

examples("skins", {
  "a blank on the last hole is a pick-up": {
    cards: { A: `${fours("", 17)}3`, B: fours(), Z: fours("", 17) },
    ended,
    pays: [36, -18, -18],
  },
  "a leaver pays what was carried": { ...carried, pays: [5, -3, -2] },
  "unless they are let off": { ...carried, seats: leaves(2, true), pays: [3, -3, 0] },
  "the last one playing takes it": { ...carried, cards: { A: "4444", Z: "44" }, pays: [2, -2] },
});

examples("hammer", {
  "a leaver pays what was carried": {
    cards: { A: "444", Z: "44" },
    seats: leaves(2),
    options: { carry: true },
    pays: [2, -2],
  },
});

examples("wolf", {
  "a leaver pays for a tie that was carried": {
    cards: { A: "44", B: "43", C: "44", Z: "4" },
    seats: leaves(1),
    options: { tie: "carry" },
    taps: [
      [1, "Lone wolf"],
      [2, "Lone wolf"],
    ],
    pays: [-4, 10, -4, -2],
  },
});

examples("rabbit", {
  "a leaver pays the holder": {
    cards: { A: fours("3", 9), B: fours("", 9), Z: fours("", 8) },
    holes: 9,
    seats: leaves(8),
    pays: [2, -1, -1],
  },
});

examples("stableford", {
  "39 points with a blank beat 36": {
    cards: { A: fours("33333-"), B: fours() },
    options: { payout: "pot", places: [100, 0, 0, 0, 0] },
    ended,
    points: [39, 36],
    pays: [1, -1],
  },
});

examples("vegas", {
  "a pick-up is a 10": { cards: { A: "4", B: "X", C: "4", D: "4" }, pays: [-60, -60, 60, 60] },
  "or the maximum": {
    cards: { A: "4", B: "X", C: "4", D: "4" },
    options: { maximum: "twice-par" },
    pays: [-4, -4, 4, 4],
  },
});

const blowUp = { A: fours("X"), B: fours("9") };

examples("stroke-play", {
  "a pick-up is a no return": {
    cards: { A: fours("X333"), B: fours("999") },
    pays: [-1, 1],
    standings: ["No return", "Won with 87 · +15"],
  },
  "by the stroke, it is one behind the worst full card": {
    cards: { A: fours("X333"), B: fours("999") },
    options: { payout: "pairwise" },
    pays: [-1, 1],
  },
  "par plus two caps a pick-up and a holed ball alike": {
    cards: blowUp,
    options: { maximum: "over-par", overPar: 2 },
    points: [74, 74],
  },
  "so does twice par": { cards: blowUp, options: { maximum: "twice-par" }, points: [76, 76] },
  "net double bogey allows for strokes": {
    cards: blowUp,
    handicaps: { A: 1, B: 0 },
    options: { maximum: "net-double-bogey" },
    points: [74, 74],
  },
  "a net countback takes half the handicap off the back nine": {
    cards: { A: "555555444 555554444", B: "555554444 555554444" },
    handicaps: { A: 11, B: 10 },
    rule: { basis: "full" },
    options: { tie: "countback" },
    pays: [1, -1],
  },
  "a pot says what each place won": {
    cards: { A: fours("3"), B: fours(), C: fours(), D: fours("5") },
    stake: 10,
    options: { payout: "pot" },
    reasons: [
      "Total: A's 71 beat 72. The pot is 40 dots, from 4 players. 1st: A, 20. B and C tied, and share 2nd's 12 and 3rd's 8.",
    ],
  },
});

examples("bestball", {
  "each loser pays one stake, and the winners share": {
    cards: { A: fours("3"), B: fours(), C: fours(), D: fours(), E: fours() },
    teams: "ABC DE",
    stake: 3,
    pays: [2, 2, 2, -3, -3],
  },
  "a no-show does not double their partner's stake": {
    cards: { A: fours("5"), Z: "", C: fours(), D: fours() },
    teams: "AZ CD",
    stake: 10,
    ended,
    pays: [-10, 0, 5, 5],
  },
});

test("odd dots go round the winners", () => {
  const cards = { A: "333", B: "444", C: "444", D: "444", E: "444" };
  expect(resultOf(roundOf("skins", { cards, teams: "ABC DE" })).balances).toEqual({
    A: 2,
    B: 2,
    C: 2,
    D: -3,
    E: -3,
  });
});

test("a most likely score is asked for where it matters, and then counts", () => {
  const round = roundOf("stroke-play", { cards: blowUp });
  const asked = (of: Round) => pickUpsToAsk(of, "g").map(({ seat, hole }) => seat.id + hole);
  const answered = { ...round, likely: { A: { 1: 7 } } };
  expect([asked(round), asked(answered)]).toEqual([["A1"], []]);
  expect(resultOf(answered).points).toEqual({ A: 75, B: 77 });
  expect(asked(roundOf("skins", { cards: blowUp }))).toEqual([]);
  expect(asked(roundOf("nassau", { cards: { ...blowUp, C: "", D: "" }, teams: "AB CD" }))).toEqual([]);
});

test("a blank box is pointed out once the group moves on", () => {
  const blanks = (cards: Setup["cards"], at?: number) =>
    blanksBehind(roundOf("skins", { cards }), "g", at).map(({ seat, ...rest }) => ({ id: seat.id, ...rest }));
  expect(blanks({ A: "44", B: "4" }, 2)).toEqual([]);
  expect(blanks({ A: "44", B: "4" }, 3)).toEqual([{ id: "B", holes: [2], stoppedAfter: 1 }]);
  expect(blanks({ A: "444", B: "4-4" })).toEqual([{ id: "B", holes: [2] }]);
  const conceded = roundOf("match-play", { cards: { A: "44", B: "-4" }, taps: [[1, "B gives it to A"]] });
  expect(blanksBehind(conceded, "g")).toEqual([]);
});

test("a player whose row is blank is not made wolf", () => {
  const round = roundOf("wolf", { cards: { A: "4", B: "", C: "4", D: "4" } });
  expect(offersOn(round, round.bets[0], 2)[0].by).toEqual(["C"]);
});

describe("saying what happened", () => {
  test("the result says who left and picked up, and what each bet made of it", () => {
    const nassau = roundOf("nassau", {
      cards: { A: fours("X"), B: fours(), Z: sixes(9) },
      seats: leaves(9),
      ended,
    });
    const round = { ...nassau, bets: [...nassau.bets, betOn("skins", [..."ABZ"])] };
    const said = rulingsOn(round).map(({ what, bets }) =>
      [what, ...bets.map(({ how }) => how)].map((text) => say(text, round.seats)),
    );
    expect(said).toEqual([
      ["A picked up on hole 1.", expect.stringContaining("no return"), "A pick-up loses to any score."],
      [
        "Z left after hole 9.",
        expect.stringContaining("Back 9 had not begun"),
        expect.stringContaining("goes on without them"),
      ],
    ]);
  });

  test("a press says where and why it began, hole by hole, even from a result that was cut short", () => {
    const round = roundOf("match-play", {
      cards: { A: fours("33445"), B: fours() },
      options: { presses: "auto" },
      ended,
    });
    const stored = JSON.parse(JSON.stringify(abridged(settleRound(round), 0)));
    const working = workingOf(withWorking(round, stored).bets[0].legs[1]);
    expect(say(working.lines[0], round.seats)).toBe(
      "This press began by itself on hole 3, because B had gone 2 down.",
    );
    expect(working.match.holes[2]).toEqual({
      hole: 5,
      scores: [5, 4],
      conceded: false,
      margin: -1,
      lead: -1,
    });
  });

  test("a result that today's rules would pay differently keeps its own reasons", () => {
    const round = roundOf("match-play", { cards: { A: fours("3"), B: fours() }, ended });
    const paid = settleRound(round);
    paid.bets[0] = { ...paid.bets[0], balances: { A: 0, B: 0 }, awards: [] };
    expect(withWorking(round, paid)).toEqual(paid);
  });
});

test("a partner who is taken off the card does not double the other's stake", () => {
  const cards = { A: fours("5"), Z: "", C: fours(), D: fours() };
  const round = roundOf("bestball", { cards, teams: "AZ CD", stake: 10 });
  const short = {
    ...round,
    seats: round.seats.filter(({ id }) => id !== "Z"),
    bets: [playingShortOf(round.bets[0], "Z")],
  };
  expect(resultOf(short).balances).toEqual({ A: -10, C: 5, D: 5 });
});
