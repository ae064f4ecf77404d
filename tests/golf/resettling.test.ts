import fc from "fast-check";
import { expect, test } from "vitest";
import { newBet } from "../../golf/bets/bets.ts";
import { offersOn } from "../../golf/bets/offers.ts";
import { passingOver } from "../../golf/bets/one-prize.ts";
import { findGame, GAMES } from "../../golf/games/catalogue.ts";
import { resettler } from "../../golf/resettle.ts";
import { settleRound } from "../../golf/settle.ts";
import { formatName } from "../../words/en/formats.ts";
import { anyRound } from "./support/any-round.ts";
import { fours, roundOf, scored } from "./support/rounds.ts";

const SEED = Number(process.env.SEED ?? 72);
const ROUNDS = Number(process.env.ROUNDS ?? 1);
/** Recipes and named picks share their code, so a few stand for the rest. */
const CHOSEN = GAMES.filter(({ id }, place) => process.env.ROUNDS || !(id in formatName) || place % 6 === 0);

/** Somebody who walks with the group, and is in none of its bets. */
const withMarker = (round) => ({
  ...round,
  seats: [...round.seats, { ...round.seats[0], id: "M", firstHole: null, lastHole: null }],
});

const everyHole = (seat, of) => (round) => ({
  ...round,
  scores: {
    ...round.scores,
    [seat]: Object.fromEntries(
      round.holes.flatMap(({ number }) => {
        const score = of(round.scores[seat]?.[number]);
        return score ? [[number, score]] : [];
      }),
    ),
  },
});

const holedOut = (round) =>
  round.seats.reduce((so, { id }) => everyHole(id, (score) => (score === "X" ? 6 : score))(so), round);

const stayed = (round) => ({ ...round, seats: round.seats.map((seat) => ({ ...seat, lastHole: null })) });

const marks = [everyHole("M", () => 15), everyHole("M", () => undefined)];

const CHANGES = [
  ...marks,
  (round) => ({ ...round, likely: { A: Object.fromEntries(round.holes.map(({ number }) => [number, 9])) } }),
  holedOut,
  ...marks,
  stayed,
  ...marks,
  (round) => ({ ...round, calls: round.calls.slice(1) }),
  everyHole("A", (score) => score && 2),
  (round) => ({ ...round, ended: !round.ended }),
  ...marks,
];

test("whatever changes on the card, the settlement and its offers are those of a fresh one", () => {
  for (const [place, game] of CHOSEN.entries()) {
    for (const start of fc.sample(anyRound(game), { seed: SEED + place, numRuns: ROUNDS })) {
      const settle = resettler();
      let round = withMarker(start);
      settle(round);
      for (const [step, change] of CHANGES.entries()) {
        round = change(round);
        const [kept, fresh] = [settle(round), settleRound(round)];
        const said = (settlement) =>
          JSON.stringify([
            settlement,
            offersOn(round, round.bets[0], step + 1, undefined, settlement.bets[0]),
          ]);
        expect(said(kept), `${game.id}, step ${step}`).toBe(said(fresh));
      }
    }
  }
});

test("a tap plays only the bets that it can change", () => {
  const nassau = findGame("nassau");
  const card = roundOf(nassau, { cards: { A: "444", B: "454", C: "445" } });
  const round = { ...card, bets: [newBet("ab", nassau, ["A", "B"]), newBet("bc", nassau, ["B", "C"])] };
  const settle = resettler();
  const playedAgain = (changed) => {
    const { bets } = settle(round);
    return settle(changed).bets.flatMap((result) => (bets.includes(result) ? [] : result.bet));
  };
  const conceded = { bet: "bc", hole: 4, kind: "concede", key: "B:C", value: { by: "B", against: "C" } };

  expect(playedAgain(scored(round, "A", 4, 5))).toEqual(["ab"]);
  expect(playedAgain(scored(round, "B", 4, 5))).toEqual(["ab", "bc"]);
  expect(playedAgain({ ...round, calls: [conceded] })).toEqual(["bc"]);
  expect(playedAgain({ ...round, drinks: { A: { 1: 2 } } })).toEqual([]);
});

test.each([
  ["a pick-up", { cards: { A: "44X", B: "444" } }],
  ["a hole after leaving", { cards: { A: "44", B: "444" }, seats: { A: { lastHole: 2 } } }],
])("with %s, a bet is played again for the score of somebody who is not in it", (_, card) => {
  const round = withMarker(roundOf(findGame("stroke-play"), card));
  const settle = resettler();
  const [before, after] = [settle(round), settle(scored(round, "M", 3, 15))];
  expect(after.bets[0]).not.toBe(before.bets[0]);
  expect(after).toEqual(settleRound(scored(round, "M", 3, 15)));
});

test("with one prize a player, a score in one pot changes who wins another", () => {
  const card = roundOf("gross-pot", {
    cards: { A: fours("3"), B: fours(), C: fours("5") },
    options: { onePrize: true, places: [100, 0, 0, 0, 0] },
  });
  const [pot] = card.bets;
  const bets = [
    { ...pot, id: "ab", seats: ["A", "B"], stake: 1 },
    { ...pot, id: "ac", seats: ["A", "C"], stake: 5 },
  ];
  const settle = resettler();
  const rounds = [{ ...card, bets }, scored({ ...card, bets }, "C", 1, 2)];
  expect(rounds.map((round) => settle(round).bets[0].balances.A)).toEqual([-1, 1]);
});

test("who is passed over is worked out once for all of a round's pots", () => {
  const card = roundOf("gross-pot", { cards: { A: fours("3"), B: fours() }, options: { onePrize: true } });
  const bets = ["a", "b", "c"].map((id) => ({ ...card.bets[0], id }));
  const played = [];
  bets.forEach(passingOver({ ...card, bets }, ({ id }) => played.push(id)));
  expect(played).toEqual(["a", "b", "c"]);
});
