import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { betCard } from "../../golf/bets/bet-card.ts";
import { optionsOf } from "../../golf/bets/bets.ts";
import { offersOn } from "../../golf/bets/offers.ts";
import { addUp } from "../../golf/bets/pay.ts";
import { receiptFor } from "../../golf/bets/receipt.ts";
import { ridingOn } from "../../golf/bets/riding.ts";
import { stateBet } from "../../golf/bets/statement.ts";
import { ALL_HOLES, orderOfPlay } from "../../golf/course/holes.ts";
import { GAMES } from "../../golf/games/catalogue.ts";
import { memo, sum } from "../../golf/math.ts";
import { balancesIn } from "../../golf/money/purses.ts";
import type { Round } from "../../golf/round.ts";
import { settleRound } from "../../golf/settle.ts";
import { formatName } from "../../words/en/formats.ts";
import { explained } from "../../words/explain.ts";
import { worded } from "../../words/say.ts";
import { anyRound } from "./support/any-round.ts";
import { nobodyGainsByNotFinishing } from "./support/not-finishing.ts";
import { betOn, resultOf, scored } from "./support/rounds.ts";

const SEED = Number(process.env.SEED ?? 72);
const ROUNDS = Number(process.env.ROUNDS ?? 30);
const CHOSEN = GAMES.filter(({ id }) => process.env.GAME?.split(",").includes(id) ?? true);

const BY_THE_CARD =
  "nassau big-game blind-holes one-two-three irish-rumble lone-ranger umbrella six-six-six".split(" ");

const entries = (round: Round) =>
  Object.entries(round.scores).flatMap(([seat, card]) =>
    Object.entries(card).map(([hole, score]) => ({ seat, hole: Number(hole), score })),
  );

const withBet = (round: Round, terms: object): Round => ({
  ...round,
  bets: [{ ...round.bets[0], ...terms }],
});

describe.each(CHOSEN.map((game) => [game.id, game] as const))("%s", (_id, game) => {
  // Recipes and named picks share their code, so each needs fewer.
  const rounds = fc.sample(anyRound(game), {
    seed: SEED,
    numRuns: game.recipe || game.id in formatName ? ROUNDS / 5 : ROUNDS,
  });
  // Most properties compare something with the round as it was drawn, which is settled only once.
  const settled = memo(settleRound);
  const asDrawn = memo((round: Round) => worded(settled(round).bets[0], round.seats));
  const always = (name: string, holds: (round: Round) => void) =>
    test(name, () => {
      for (const round of rounds) holds(round);
    });

  test("the sample has dots changing hands", () => {
    const paying = rounds.filter((round) => Object.values(asDrawn(round).balances).some(Boolean));
    expect(paying.length).toBeGreaterThan(Math.floor(rounds.length / 10));
  });

  nobodyGainsByNotFinishing(rounds, SEED);

  always("every award is whole dots that sum to zero", (round) => {
    for (const { amounts, earned } of asDrawn(round).awards) {
      expect(Object.values({ ...amounts }).every(Number.isSafeInteger)).toBe(true);
      expect(sum(Object.values(amounts))).toBe(0);
      expect(Object.values(earned).every((dots) => Number.isInteger(dots) && dots >= 0)).toBe(true);
    }
  });

  always("it names players only by their seats, and all that it says can be worded", (round) => {
    const [bet] = round.bets;
    const seats = round.seats.map((seat) => ({ ...seat, name: `Zoë ${seat.id}` }));
    const named = { ...round, seats };
    const said = [
      settleRound(named),
      stateBet(named, bet),
      explained([game.rules(bet.options), Object.values(game.options).map(({ hint }) => hint)], []),
      offersOn(named, bet, 3),
    ];
    expect(JSON.stringify(said)).not.toContain("Zoë");
    expect(JSON.stringify(worded(said, seats))).not.toMatch(/\[object|undefined|NaN|Update to see|"code"/);
  });

  always("a loss limit holds, and the transfers clear what is left", (round) => {
    const [{ balances, transfers }] = settleRound({ ...round, lossLimits: { dots: 7 } }).purses;
    expect(Math.min(...Object.values(balances))).toBeGreaterThanOrEqual(-7);
    const paid = transfers.map(({ from, to, amount }) => ({ [from]: amount, [to]: -amount }));
    expect(Object.values(addUp([balances, ...paid])).filter(Boolean)).toEqual([]);
  });

  always("the order of entry does not matter", (round) => {
    const blank = { ...round, scores: {}, calls: round.calls.toReversed() };
    const backwards = entries(round).reduceRight<Round>(
      (so, { seat, hole, score }) => scored(so, seat, hole, score),
      blank,
    );
    expect(settleRound(backwards)).toEqual(settled(round));
  });

  always("a correction gives what a clean entry gives, and its receipt is the difference", (round) => {
    const clean = settled(round);
    for (const { seat, hole, score } of entries(round).slice(0, 1)) {
      const wrong = scored(round, seat, hole, 1);
      const paid = settleRound(wrong).purses[0].balances;
      const corrected = scored(wrong, seat, hole, score);
      expect(settleRound(corrected)).toEqual(clean);
      expect(addUp([paid, receiptFor(wrong, corrected).moves[0]?.moved ?? {}])).toEqual(
        clean.purses[0].balances,
      );
    }
  });

  // Partners who play one ball need only one card, and some side bets need none.
  if (!game.oneBall && !game.scoreless) {
    always("somebody who never came neither pays nor is paid", (round) => {
      const [{ id }] = round.seats;
      const others = entries(round).filter(({ seat }) => seat !== id);
      // After a single hole, a blank card is only unfinished.
      if (new Set(others.map(({ hole }) => hole)).size < 2) return;
      const without = { ...round, scores: { ...round.scores, [id]: {} }, calls: [], ended: true };
      expect(resultOf(without).balances[id]).toBe(0);
    });

    always("somebody who never came changes nobody's strokes", (round) => {
      const [{ id }] = round.seats;
      const dealt = (played: Round) => {
        const card = betCard(played, played.bets[0]);
        return card.seats.map((seat) => card.holes.map((hole) => card.strokes(seat.id, hole)));
      };
      const onTheTee = { ...round, scores: { ...round.scores, [id]: {} }, ended: false };
      expect(dealt({ ...onTheTee, ended: true })).toEqual(dealt(onTheTee));
    });
  }

  // The games that are paid by the hole, and can carry one over.
  if (["skins", "wolf", "hammer", "junk", "closest-to-pin", "low-high"].includes(game.id)) {
    always("a latecomer's payout owes nothing to the holes before they came", (round) => {
      const order = orderOfPlay(round.groups[0]);
      const late = round.seats.find(({ firstHole }) => order.indexOf(firstHole) > 0);
      const { sides, options } = round.bets[0];
      if (!late || (sides && game.teams === "optional") || options.paying === "pot") return;
      const theirs = withBet(round, { holes: order.slice(order.indexOf(late.firstHole)) });
      expect(asDrawn(round).balances[late.id]).toBe(resultOf(theirs).balances[late.id]);
    });
  }

  always("a group that is not in a bet, and its own bet, change nothing", (round) => {
    const twin = (id: string) => `${id}2`;
    const own = { ...round.bets[0], group: "g" };
    const seats = round.seats.map((seat) => ({ ...seat, id: twin(seat.id), group: "h", handicap: -50 }));
    const full = Object.fromEntries(ALL_HOLES.map((hole) => [hole, 9]));
    const outing = {
      ...round,
      groups: [...round.groups, { ...round.groups[0], id: "h", firstHole: 10 }],
      seats: [...round.seats, ...seats],
      scores: { ...round.scores, ...Object.fromEntries(seats.map(({ id }) => [id, full])) },
      bets: [
        own,
        {
          ...betOn(
            "skins",
            seats.map(({ id }) => id),
          ),
          id: "theirs",
          group: "h",
        },
      ],
    };
    expect(resultOf(outing)).toEqual(resultOf({ ...round, bets: [own] }));
  });

  always("a start from another tee only renumbers the holes", (round) => {
    const across = (hole: number) => ((hole + 8) % 18) + 1;
    const moved = (hole: number | null) => hole && across(hole);
    const turned = {
      ...round,
      holes: round.holes.map((hole) => ({ ...round.holes[across(hole.number) - 1], number: hole.number })),
      groups: round.groups.map((group) => ({ ...group, firstHole: across(group.firstHole) })),
      seats: round.seats.map((seat) => ({
        ...seat,
        firstHole: moved(seat.firstHole),
        lastHole: moved(seat.lastHole),
      })),
      calls: round.calls.map((call) => ({ ...call, hole: across(call.hole) })),
      scores: {},
    };
    // A countback goes by the card, and so do a Nassau's nines and these games' holes.
    if (
      BY_THE_CARD.includes(game.id) ||
      round.bets[0].options.over === "nassau" ||
      round.bets[0].options.tie === "countback"
    )
      return;
    const played = entries(round).reduce<Round>(
      (so, { seat, hole, score }) => scored(so, seat, across(hole), score),
      turned,
    );
    expect(resultOf(played).balances).toEqual(asDrawn(round).balances);
  });

  always("whoever wins a bet of one leg never loses by it", (round) => {
    const { legs, balances } = asDrawn(round);
    const winners = legs.length === 1 ? legs[0].winners : [];
    expect(winners.filter((seat) => balances[seat] < 0)).toEqual([]);
  });

  always("renaming the players changes nothing", (round) => {
    const renamed = { ...round, seats: round.seats.map((seat) => ({ ...seat, name: "Pat" })) };
    const { purses, earned } = settled(round);
    expect(settleRound(renamed)).toMatchObject({ purses: [{ balances: purses[0].balances }], earned });
  });

  always("a finished bet ignores later holes", (round) => {
    const order = orderOfPlay(round.groups[0]);
    const short = { ...withBet(round, { holes: order.slice(0, 6) }), ended: false };
    const later = entries(short).filter(({ hole }) => order.indexOf(hole) >= 6);
    const changed = later.reduce((so, { seat, hole }) => scored(so, seat, hole, seat === "A" ? 1 : 9), short);
    expect(resultOf(changed)).toEqual(resultOf(short));
  });

  always("a leg that has been won stays won as the round goes on", (round) => {
    const order = orderOfPlay(round.groups[0]).slice(0, 12);
    const earlier = entries(round)
      .filter(({ hole }) => order.includes(hole))
      .reduce<Round>((so, { seat, hole, score }) => scored(so, seat, hole, score), {
        ...round,
        scores: {},
        ended: false,
      });
    const won = resultOf({ ...earlier, calls: round.calls.filter(({ hole }) => order.includes(hole)) }).legs;
    expect(asDrawn(round).legs).toEqual(expect.arrayContaining(won.filter(({ state }) => state === "won")));
  });

  always("a standing gives away no stake", (round) => {
    expect(resultOf(withBet(round, { stake: 777 })).standings).toEqual(asDrawn(round).standings);
  });

  // No score or count looks like a multiple of this stake, so one that is printed bare is found.
  always("money is never printed as a bare number or as dots, and moves no dots", (round) => {
    const cash = withBet(round, { currency: "USD", stake: 10_001 });
    const settlement = settleRound(cash);
    const { awards, flags = [] } = settlement.bets[0];
    const said = [
      stateBet(cash, cash.bets[0]),
      ...awards.map(({ reason }) => reason),
      ...flags.map(({ message }) => message),
    ];
    expect(worded(said, cash.seats).join(" ")).not.toMatch(/\d{5}|\d dots?/);
    expect(Object.values(balancesIn(settlement, "dots")).filter(Boolean)).toEqual([]);
    expect(sum(Object.values(settlement.purses[0].balances))).toBe(0);
    expect(Object.values(settlement.earned).every(Number.isInteger)).toBe(true);
  });

  always("the calls that it offers are ones that it takes, and all its words are whole", (round) => {
    const [bet] = round.bets;
    const offers = ALL_HOLES.filter((hole) => hole % 4 === 1).flatMap((hole) =>
      offersOn(round, bet, hole, undefined, settled(round).bets[0]),
    );
    for (const { kind, key, choices } of offers) {
      expect(key).toMatch(/^[\w.:-]{0,40}$/);
      expect(choices.every(({ value }) => game.calls[kind].safeParse(value).success)).toBe(true);
    }
    const result = asDrawn(round);
    expect(Object.keys(result.standings).sort()).toEqual(bet.seats);
    const words = [
      result,
      offers,
      stateBet(round, bet),
      explained(game.rules(optionsOf(game, bet)), []),
      ridingOn(round, "A", 5),
    ];
    expect(JSON.stringify(worded(words, round.seats))).not.toMatch(
      /undefined|NaN|Infinity|\b100\d\b beat|beat 100\d/,
    );
  });
});
