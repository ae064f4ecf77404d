/** Random rounds of any game, with any house rules, played through the calls that it offers. */
import fc from "fast-check";
import { evenSides, newBet } from "../../../golf/bets/bets.ts";
import type { Game } from "../../../golf/bets/game.ts";
import { offersOn } from "../../../golf/bets/offers.ts";
import type { Option } from "../../../golf/bets/options.ts";
import { betProblem } from "../../../golf/bets/problems.ts";
import { orderOfPlay } from "../../../golf/course/holes.ts";
import type { Round } from "../../../golf/round.ts";
import { settleBet } from "../../../golf/settle.ts";
import { roundOf } from "./rounds.ts";

const times = <Value>(length: number, value: fc.Arbitrary<Value>) =>
  fc.array(value, { minLength: length, maxLength: length });

function anyValue(option: Option): fc.Arbitrary<unknown> {
  // Added money is paid by somebody who need not be playing, and has tests of its own.
  if (option.fixed || option.upTo) return fc.constant(option.usual);
  if (option.control === "toggle") return fc.boolean();
  if (option.control === "choice") return fc.constantFrom(...Object.keys(option.choices));
  const number = fc.integer({ min: option.min, max: option.max });
  if (option.control === "number") return fc.oneof(fc.constant(option.usual), number);
  if (option.control === "table")
    return fc.oneof(fc.constant(option.usual), times(option.rows.length, number));
  return number.map((value) => [{ id: "own", name: "Fishy", value }]);
}

const sometimes = <Value>(value: fc.Arbitrary<Value>) =>
  fc.oneof({ weight: 5, arbitrary: fc.constant(null) }, { weight: 1, arbitrary: value });

const anyPlayer = fc.record({
  card: times(18, fc.constantFrom(..."23344444555566aX")),
  handicap: fc.integer({ min: -40, max: 400 }),
  arrives: sometimes(fc.nat(5)),
  leaves: sometimes(fc.integer({ min: 6, max: 16 })),
});

/** Makes the calls that the dice pick out of those on offer, hole by hole. */
function withCalls(game: Game, played: Round, dice: number[]): Round {
  const [bet] = played.bets;
  if (Object.keys(game.calls ?? {}).length === 0) return played;
  let round = played;
  let result = settleBet(round, bet);
  for (const [turn, die] of dice.entries()) {
    const hole = orderOfPlay(round.groups[0])[Math.floor(turn / 2)];
    const offers = offersOn(round, bet, hole, undefined, result).filter(
      (offer) => !offer.made && (!offer.rare || die % 5 === 0),
    );
    const offer = offers[die % (offers.length + 1)];
    if (!offer) continue;
    const { value } = offer.choices[Math.floor(die / 7) % offer.choices.length];
    round = {
      ...round,
      calls: [...round.calls, { bet: bet.id, hole, kind: offer.kind, key: offer.key, value }],
    };
    result = settleBet(round, bet);
  }
  return round;
}

export const anyRound = (game: Game): fc.Arbitrary<Round> =>
  fc
    .record({
      players: fc.integer(game.players).chain((players) => times(players, anyPlayer)),
      pars: times(18, fc.constantFrom(..."3445")),
      firstHole: fc.oneof(fc.constant(1), fc.integer({ min: 1, max: 18 })),
      holes: fc.constantFrom<9 | 18>(18, 18, 9),
      played: fc.oneof(fc.constant(18), fc.nat(18)),
      ended: fc.boolean(),
      inTeams: fc.boolean(),
      stake: fc.integer({ min: 1, max: 25 }),
      basis: fc.constantFrom<"gross" | "off-low" | "full">("gross", "off-low", "full"),
      options: fc.record(
        Object.fromEntries(Object.entries(game.options).map(([name, option]) => [name, anyValue(option)])),
      ),
      dice: times(36, fc.noBias(fc.nat(10_000))),
    })
    .map(({ players, pars, played, inTeams, basis, dice, ...setup }) => {
      const order = orderOfPlay(setup);
      const ids = players.map((_, place) => "ABCDEF"[place]);
      const byId = <Value>(of: (player: (typeof players)[0]) => Value) =>
        Object.fromEntries(players.map((player, place) => [ids[place], of(player)]));
      const teams = game.teams === "optional" && inTeams ? evenSides(ids) : newBet("", game, ids).sides;
      const round = roundOf(game, {
        ...setup,
        pars: pars.join(""),
        cards: byId(({ card, arrives, leaves }) =>
          card
            .slice(0, Math.min(played, setup.holes, (leaves ?? 18) + 1))
            .fill("-", 0, arrives ?? 0)
            .join(""),
        ),
        seats: byId(({ handicap, arrives, leaves }) => ({
          handicap,
          firstHole: order[arrives ?? -1] ?? null,
          lastHole: order[leaves ?? -1] ?? null,
        })),
        rule: { basis },
        bet: { sides: teams },
      });
      return { round, dice: dice.slice(0, 2 * Math.min(played, setup.holes)) };
    })
    .filter(({ round }) => !betProblem(round, round.bets[0]))
    .map(({ round, dice }) => withCalls(game, round, dice));
