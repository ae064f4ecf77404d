import { describe, expect, test } from "vitest";
import { betCard } from "../../golf/bets/bet-card.ts";
import { newBet } from "../../golf/bets/bets.ts";
import { ALL_HOLES, blankCard } from "../../golf/course/holes.ts";
import { asSeenFrom } from "../../golf/field/bets.ts";
import { byScore } from "../../golf/field/board.ts";
import { draw, drawTeams, groupSizes, planOf, TEAM_PLANS, withUsualTeams } from "../../golf/field/draw.ts";
import { readPaperCard } from "../../golf/field/paper.ts";
import { findGame, GAMES } from "../../golf/games/catalogue.ts";
import { range, sum } from "../../golf/math.ts";
import { newSeat } from "../../protocol/round/opening.ts";
import { say } from "../../words/say.ts";
import { Dice } from "../sim/support/dice.ts";
import { fieldBoard, settleRound } from "./support/in-english.ts";

const dice = new Dice(7);
const random = () => dice.next();
const fieldOf = (size) =>
  range(0, size - 1).map((n) => ({
    ...newSeat(`P${n}`, dice.between(-20, 360), `g${1 + (n >> 2)}`),
    id: `p${n}`,
  }));

function roundOf(seats, bets, scoreOf = (_place) => undefined) {
  const groups = [...new Set(seats.map(({ group }) => group))].map((id) => ({
    id,
    firstHole: 1,
    holes: 18,
    size: 4,
  }));
  const cardOf = (place) =>
    Object.fromEntries(scoreOf(place) ? ALL_HOLES.map((hole) => [hole, scoreOf(place)]) : []);
  const scores = Object.fromEntries(seats.map(({ id }, place) => [id, cardOf(place)]));
  return {
    holes: blankCard(),
    tees: [],
    groups,
    seats,
    bets,
    scores,
    drinks: {},
    calls: [],
    ended: false,
  };
}

describe("the draw", () => {
  test("uneven numbers make threes, which go out first", () => {
    expect([5, 13, 14, 16].map((players) => groupSizes(players, 4).join(""))).toEqual([
      "23",
      "3334",
      "3344",
      "4444",
    ]);
  });

  test.each(["random", "balanced"])("a %s draw places everybody once, in any field", (method) => {
    for (const size of [0, 1, 2, 5, 13, 20, 143, 144]) {
      const players = fieldOf(size);
      const groups = draw(players, groupSizes(size, 4), method, random);
      expect(groups.map(({ length }) => length)).toEqual(groupSizes(size, 4));
      expect(new Set(groups.flat())).toEqual(new Set(players));
    }
  });

  test("balanced groups are within two strokes of one another on average, and differ from week to week", () => {
    for (const size of [18, 20, 63, 144]) {
      const players = fieldOf(size);
      const [first, second] = [0, 1].map(() => draw(players, groupSizes(size, 4), "balanced", random));
      const averages = first.map((group) => sum(group.map(({ handicap }) => handicap)) / group.length);
      expect(Math.max(...averages) - Math.min(...averages)).toBeLessThan(20);
      expect(second).not.toEqual(first);
    }
  });

  test.each(TEAM_PLANS)("teams drawn as %s are known again, and nobody is left alone", (plan) => {
    const players = fieldOf(23);
    const sides = drawTeams(players, { plan, method: "balanced" }, random);
    expect(planOf(players, sides)).toBe(plan);
    expect(Math.min(...sides.map(({ seats }) => seats.length))).toBeGreaterThan(1);
  });
});

test.each([
  ["453445354", [4, 5, 3, 4, 4, 5, 3, 5, 4]],
  ["453 4105 x54", [4, 5, 3, 4, 10, 5, "X", 5, 4]],
  ["45(12)445354", [4, 5, 12, 4, 4, 5, 3, 5, 4]],
  ["4, 5, 12, 4, 4, 5, 3, 5, ４", [4, 5, 12, 4, 4, 5, 3, 5, 4]],
])("the paper card %s", (text, scores) => {
  expect(readPaperCard(text, 9)).toEqual({ scores });
});

test.each([
  ["45344535", /8 scores for 9/],
  ["453445354 37", /Leave out the totals/],
  ["453405354", /"0" is not a score/],
  ["45(16)445354", /"\(16\)" is not a score/],
])("the paper card %s is not taken", (text, problem) => {
  expect(say(readPaperCard(text, 9).problem)).toMatch(problem);
});

test("a group sees the strokes that the whole field's bet gives it", () => {
  const seats = fieldOf(40);
  const bet = newBet(
    "skins",
    findGame("skins"),
    seats.map(({ id }) => id),
  );
  bet.handicap.basis = "off-low";
  const round = roundOf(seats, [bet]);
  const whole = betCard(round, bet);
  for (const { id, group } of seats) {
    const near = betCard(round, asSeenFrom(round, bet, group));
    expect(near.seats.length).toBeLessThanOrEqual(5);
    expect(ALL_HOLES.map((hole) => near.strokes(id, hole))).toEqual(
      ALL_HOLES.map((hole) => whole.strokes(id, hole)),
    );
  }
});

test("partners who play one ball are drawn from one group", () => {
  const seats = fieldOf(12);
  const bet = newBet(
    "bet",
    findGame("chapman"),
    seats.map(({ id }) => id),
  );
  const groupOf = (id) => seats.find((seat) => seat.id === id).group;
  const { sides } = withUsualTeams(roundOf(seats, []), bet, random);
  expect(sides.map((side) => side.seats.map(groupOf).join())).toEqual(
    ["g1", "g1", "g2", "g2", "g3", "g3"].map((id) => `${id},${id}`),
  );
});

test("a team that never turned up does not stop the pot", () => {
  const seats = fieldOf(4);
  const sides = [["p0", "p1"], [], ["p2", "p3"]].map((seats, at) => ({ name: `Team ${at}`, seats }));
  const bet = { ...newBet("teams", findGame("bestball"), ["p0", "p1", "p2", "p3"]), sides };
  const [{ balances }] = settleRound(roundOf(seats, [bet], (place) => (place === 0 ? 4 : 5))).purses;
  expect(balances).toEqual({ p0: 5, p1: 5, p2: -5, p3: -5 });
});

test.each(GAMES.filter(({ field }) => field))("the leaderboard of $name is the same at any stake", (game) => {
  const seats = fieldOf(8);
  const bet = withUsualTeams(
    roundOf(seats, []),
    newBet(
      "bet",
      game,
      seats.map(({ id }) => id),
    ),
    random,
  );
  const boardAt = (terms) =>
    fieldBoard({ ...roundOf(seats, [{ ...bet, ...terms }], (place) => 3 + place), ended: true });
  expect(boardAt({}).bets[0].problem).toBe(null);
  expect(boardAt({ currency: "USD", stake: 7300 })).toEqual(boardAt({}));
});

test("a points game is listed in the order of its places, while groups are on different holes", () => {
  const seats = fieldOf(8);
  const ids = seats.map(({ id }) => id);
  const round = roundOf(seats, [newBet("bet", findGame("stableford"), ids)], (place) => (place < 4 ? 4 : 3));
  for (const id of ids.slice(4)) round.scores[id] = { 1: 3 };
  const standings = fieldBoard(round).bets[0].rows.map(({ standing }) => standing);
  expect([...new Set(standings)]).toEqual(["36 points · tied 1st", "3 points · tied 5th"]);
});

test("the leaderboard shares places, and puts the withdrawn last", () => {
  const seats = fieldOf(5).map((seat, place) => ({
    ...seat,
    handicap: place === 3 ? 360 : 0,
    withdrawn: place === 0,
  }));
  const { players } = fieldBoard(roundOf(seats, [], (place) => [3, 4, 4, 5][place]));
  const order = (score) =>
    byScore(players, score).map(
      ({ place, tied, withdrawn, name }) => `${withdrawn ? "WD" : tied ? "T" : ""}${place ?? ""} ${name}`,
    );
  expect(order("toPar")).toEqual(["T1 P1", "T1 P2", "3 P3", "WD P0", " P4"]);
  expect(order("net")).toEqual(["1 P3", "T2 P1", "T2 P2", "WD P0", " P4"]);
});
