/** Nobody gains by not finishing, in any game of the catalogue. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { betCard } from "../../../golf/bets/bet-card.ts";
import { gameOf, optionsOf } from "../../../golf/bets/bets.ts";
import { betProblem } from "../../../golf/bets/problems.ts";
import { rulingsOn } from "../../../golf/bets/rulings.ts";
import { orderOfPlay } from "../../../golf/course/holes.ts";
import { sum } from "../../../golf/math.ts";
import { layOut } from "../../../golf/recipes/layout.ts";
import type { Round } from "../../../golf/round.ts";
import { say } from "../../../words/say.ts";
import { resultOf, scored } from "./rounds.ts";

/** Every share of it is whole, so that no odd dot blurs a comparison. */
const STAKE = 720;

/** A finished round of a bet that does not go by the hole. A press is a new bet, so it has none. */
function inFull(round: Round): Round {
  const order = orderOfPlay(round.groups[0]);
  const [bet] = round.bets;
  const game = gameOf(bet);
  const tables = Object.entries(game.options).filter(([, { control }]) => control === "table");
  const options = {
    ...bet.options,
    ...Object.fromEntries(tables.map(([name, { usual }]) => [name, usual])),
    ...("presses" in bet.options && { presses: "none" }),
  };
  const rowOf = (id: string, place: number) =>
    Object.fromEntries(
      order.map((hole) => [hole, round.scores[id][hole] ?? 3 + ((hole * 7 + place * hole) % 4)]),
    );
  return {
    ...round,
    ended: true,
    seats: round.seats.map((seat) => ({ ...seat, firstHole: null, lastHole: null })),
    scores: Object.fromEntries(round.seats.map(({ id }, place) => [id, rowOf(id, place)])),
    bets: [{ ...bet, stake: STAKE, options }],
    calls: round.calls.filter(({ kind }) => !/^(press|concede)/.test(kind)),
  };
}

/** All that is won on its own. A recipe's nine that is won on points is not a leg. */
function partsOf(round: Round): { holes: number[] }[] {
  const [bet] = round.bets;
  const game = gameOf(bet);
  const recipe = game.recipe?.(optionsOf(game, bet));
  const laid = recipe ? layOut(recipe, betCard(round, bet)) : [];
  return [...resultOf(round).legs, ...laid.flatMap(({ prizes }) => [...prizes.keys()])];
}

const worstOn = (round: Round, hole: number, without: string[]) =>
  Math.max(4, ...round.seats.map(({ id }) => (!without.includes(id) && Number(round.scores[id][hole])) || 0));

function marking(round: Round, seats: string[], holes: number[], mark): Round {
  const boxes = seats.flatMap((seat) => holes.map((hole) => [seat, hole] as const));
  return boxes.reduce((so, [seat, hole]) => scored(so, seat, hole, mark(hole)), round);
}

function wonBy(side: string[], round: Round): number {
  const { balances } = resultOf(round);
  return sum(side.map((seat) => balances[seat]));
}

const dice = fc.record({
  player: fc.noBias(fc.nat(99)),
  hole: fc.noBias(fc.nat(99)),
  wholeSide: fc.boolean(),
});

/** Adds its tests over a sample of rounds, each of one bet. */
export function nobodyGainsByNotFinishing(rounds: Round[], seed: number): void {
  const drawn = fc
    .sample(dice, { seed, numRuns: rounds.length })
    .map((die, at) => [rounds[at], die] as const);

  test("whatever happened is put into words", () => {
    const words = drawn.flatMap(([round]) =>
      rulingsOn(round).flatMap(({ what, bets }) =>
        [what, ...bets.map(({ how }) => how)].map((text) => say(text, round.seats)),
      ),
    );
    expect(words.length).toBeGreaterThan(0);
    expect(words.filter((line) => !/^[A-Z].*\.$/.test(line) || /undefined|NaN|Infinity/.test(line))).toEqual(
      [],
    );
  });

  const cases = drawn.flatMap(([any, die]) => {
    const round = inFull(any);
    const [bet] = round.bets;
    const game = gameOf(bet);
    if (game.byTheHole?.(optionsOf(game, bet)) || betProblem(round, bet)) return [];
    const { id } = round.seats[die.player % round.seats.length];
    const { seats: side } = betCard(round, bet).sides.find(({ seats }) => seats.includes(id));
    return [{ round, side, who: game.oneBall || die.wholeSide ? side : [id], die: die.hole }];
  });
  if (cases.length === 0) return;

  function neverBetter(
    name: string,
    holesOf: (round: Round, die: number) => number[],
    instead: (round: Round, who: string[], holes: number[]) => Round,
  ) {
    test(`${name} never does better than holing out in the worst score`, () => {
      for (const { round, side, who, die } of cases) {
        const holes = holesOf(round, die);
        // With nobody else on the hole, it is play that stopped.
        if (who.length === round.seats.length) continue;
        const calls = round.calls.filter(
          (call) => !holes.includes(call.hole) || !who.includes(Object(call.value).by),
        );
        const holedOut = marking({ ...round, calls }, who, holes, (hole) => worstOn(round, hole, who));
        const other = instead(holedOut, who, holes);
        expect(
          wonBy(side, other),
          JSON.stringify({ who, holes, bet: round.bets[0], scores: other.scores }),
        ).toBeLessThanOrEqual(wonBy(side, holedOut));
      }
    });
  }

  const anyHole = (round: Round, die: number) => [orderOfPlay(round.groups[0])[die % round.groups[0].holes]];

  neverBetter("a pick-up", anyHole, (round, who, holes) => marking(round, who, holes, () => "X"));

  neverBetter("a blank", anyHole, (round, who, holes) => marking(round, who, holes, () => undefined));

  neverBetter(
    "leaving, once every part has begun,",
    (round, die) => {
      const order = orderOfPlay(round.groups[0]);
      const begun = Math.max(0, ...partsOf(round).map(({ holes }) => order.indexOf(holes[0])));
      const left = order.slice(begun + 1);
      return left.slice(die % Math.max(1, left.length));
    },
    (round, who, holes) => {
      const order = orderOfPlay(round.groups[0]);
      const lastHole = order[order.length - holes.length - 1];
      const seats = round.seats.map((seat) => (who.includes(seat.id) ? { ...seat, lastHole } : seat));
      return marking({ ...round, seats }, who, holes, () => undefined);
    },
  );
}
