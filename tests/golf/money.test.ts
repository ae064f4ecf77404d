import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { stakedIn } from "../../golf/bets/bets.ts";
import { findGame } from "../../golf/games/catalogue.ts";
import { sum } from "../../golf/math.ts";
import { paying } from "../../golf/money/paying.ts";
import { isPot } from "../../golf/money/pots.ts";
import { clearing, netOf, outstanding, paymentsOf, reversed } from "../../golf/money/purses.ts";
import { parseMoney, readingsOf } from "../../golf/money/typed.ts";
import { CURRENCY_CODES } from "../../golf/money/units.ts";
import { betOutcomes, recordByGame } from "../../golf/stats/record.ts";
import { parse } from "../../protocol/parse.ts";
import { handles, payLinks } from "../../protocol/tab/handles.ts";
import { signedSums } from "../../words/en/grammar.ts";
import { figure } from "../../words/format.ts";
import { betFault, receiptFor, ridingOn, settleRound, stateBet } from "./support/in-english.ts";
import { betOn, fours, roundOf, scored } from "./support/rounds.ts";

const SEEDED = { seed: 7, numRuns: 200 };

describe("typed money", () => {
  test.each([
    ["10", "USD", 1000],
    [" $1,250.50 ", "USD", 125050],
    ["1.250,50 €", "EUR", 125050],
    ["1 250", "EUR", 125000],
    ["1,250", "USD", 125000],
    ["12,5", "EUR", 1250],
    [".25", "USD", 25],
    ["25¢", "USD", 25],
    ["50p", "GBP", 50],
    ["$5", "CAD", 500],
    ["19.99 usd", "USD", 1999],
    ["１，０００", "JPY", 1000],
    ["1.15", "USD", 115],
  ])("%j in %s is %i", (text, currency, amount) => expect(parseMoney(text, currency)).toBe(amount));

  test.each([
    ["", "USD"],
    ["ten", "USD"],
    ["-5", "USD"],
    ["€5", "USD"],
    ["0.255", "USD"],
    ["1e3", "USD"],
    ["5.5", "JPY"],
    ["1.2.3", "USD"],
  ])("%j in %s is refused", (text, currency) => expect(parseMoney(text, currency)).toBeUndefined());

  test("reads back whatever is printed", () => {
    const printed = fc.property(
      fc.nat(1e9),
      fc.constantFrom(...CURRENCY_CODES),
      (amount, currency) => parseMoney(figure(amount, currency), currency) === amount,
    );
    fc.assert(printed, SEEDED);
    expect(
      signedSums([
        { unit: "USD", amount: -125050 },
        { unit: "dots", amount: 1 },
      ]),
    ).toBe("−$1,250.50, +1 dot");
  });
});

describe("a round for money", () => {
  const card = roundOf("nassau", { cards: { Al: fours("3"), Bo: fours() } });
  const seats = ["Al", "Bo"];
  const round = {
    ...card,
    bets: [
      { ...betOn("nassau", seats), id: "n", currency: "USD", stake: 1000 },
      { ...betOn("skins", seats), id: "s", currency: "USD", stake: 25 },
      { ...betOn("match-play", seats), id: "m", currency: "EUR", stake: 500 },
      { ...betOn("skins", seats), id: "d", stake: 3 },
    ],
  };

  test("is settled in each unit apart, and earns dots by whole dollars", () => {
    const settlement = settleRound(round);
    expect(paymentsOf(settlement)).toEqual([
      { from: "Bo", to: "Al", unit: "USD", amount: 2025 },
      { from: "Bo", to: "Al", unit: "EUR", amount: 500 },
      { from: "Bo", to: "Al", unit: "dots", amount: 3 },
    ]);
    expect(settlement.earned).toEqual({ Al: 20 + 1 + 5 + 3, Bo: 0 });
    expect(stateBet(round, round.bets[0])).toContain("$10-$10-$10");
    expect(recordByGame(betOutcomes(settlement.bets, "Al"))[0]).toMatchObject({
      game: "skins",
      won: 2,
      sums: [{ unit: "USD" }, { unit: "dots", amount: 3 }],
    });
  });

  test("has a loss limit for each unit", () => {
    const { purses } = settleRound({ ...round, lossLimits: { dots: 2, USD: 1500 } });
    expect(purses.map(({ balances }) => balances.Bo)).toEqual([-1500, -500, -2]);
    expect(purses[0].limit.reason).toBe("Nobody loses more than $15, so Bo is let off $5.25.");
  });

  test("says in each unit what is riding and what a correction moved", () => {
    const tee = { ...round, scores: {} };
    expect(["USD", "dots"].map((unit) => ridingOn(tee, "Al", 1, unit).win.total)).toEqual([25, 3]);
    expect(receiptFor(round, scored(round, "Al", 1, 4)).summary).toBe(
      "Bo +$20.25, Al −$20.25; Bo +€5, Al −€5; Bo +3, Al −3",
    );
  });

  test("bills only the difference when it is corrected after being settled", () => {
    const paid = paymentsOf(settleRound(round));
    expect(outstanding(settleRound(round), paid)).toEqual([]);
    const limited = settleRound({ ...round, lossLimits: { USD: 2000 } });
    expect(outstanding(limited, paid)).toEqual([{ from: "Al", to: "Bo", unit: "USD", amount: 25 }]);
  });

  test("keeps stakes within the most for their unit", () => {
    const [nassau] = round.bets;
    expect(betFault(round, { ...nassau, stake: 100_001 })).toBe("A stake can be at most $1,000.");
    expect(betFault(round, { ...nassau, currency: null, stake: 5, options: { backStake: 1001 } })).toMatch(
      /cannot be set/,
    );
    const inDots = stakedIn(
      findGame("nassau"),
      { ...nassau, options: { backStake: 2000, autoAt: 2 } },
      "dots",
    );
    expect(inDots).toEqual({ currency: null, stake: 10, options: { backStake: 20, autoAt: 2 } });
  });

  test("never bills a buy-in that was handed over", () => {
    const three = roundOf("skins", { cards: { Al: fours("3"), Bo: fours(), Cy: fours() }, ended: true });
    const pot = { ...three.bets[0], currency: "USD", stake: 2000, options: { paying: "pot" } };
    const buyIns = ["Al", "Bo"].map((from) => ({ from, to: "Cy", unit: "USD", amount: 2000 }));
    const [purse] = settleRound({ ...three, bets: [pot], buyIns, potHolders: { [pot.id]: "Cy" } }).purses;
    expect([isPot(pot), isPot(three.bets[0])]).toEqual([true, false]);
    expect(purse.balances).toEqual({ Al: 4000, Bo: -2000, Cy: -2000 });
    expect(purse.transfers).toEqual([{ from: "Cy", to: "Al", amount: 6000 }]);
    const calledOff = paymentsOf(settleRound({ ...three, bets: [], buyIns }));
    expect(calledOff.map(({ from, amount }) => [from, amount])).toEqual([
      ["Cy", 2000],
      ["Cy", 2000],
    ]);
  });
});

describe("any tab", () => {
  const person = fc.constantFrom("me", ..."abcdefghijk");
  const anyDebts = fc.array(
    fc.record({
      from: person,
      to: person,
      unit: fc.constantFrom("USD", "dots"),
      amount: fc.integer({ min: 1, max: 40 }),
    }),
    { maxLength: 30, size: "max" },
  );

  test("sums to zero, and is cleared by fewer payments than it has people", () => {
    const holds = fc.property(anyDebts, (debts) => {
      const payments = clearing(debts);
      for (const unit of ["USD", "dots"]) {
        const owing = Object.values(netOf(debts, unit)).filter(Boolean);
        expect(sum(owing)).toBe(0);
        expect(payments.filter((payment) => payment.unit === unit).length).toBeLessThan(
          Math.max(owing.length, 1),
        );
        expect(Object.values(netOf([...debts, ...payments.map(reversed)], unit)).filter(Boolean)).toEqual([]);
      }
    });
    fc.assert(holds, { ...SEEDED, numRuns: 60 });
  });
});

test("a handle is read as people paste it, and makes a link with the amount", () => {
  const typed = {
    venmo: "https://venmo.com/u/Al-B?x=1",
    paypal: " www.paypal.com/paypalme/AlB/5 ",
    cashapp: "$alb",
  };
  const { value } = parse(handles, typed);
  expect(payLinks(value, { unit: "USD", amount: 125050 }).map(({ url }) => url)).toEqual([
    "https://venmo.com/Al-B?txn=pay&amount=1250.50&note=Golf",
    "https://paypal.me/AlB/1250.50USD",
    "https://cash.app/$alb/1250.50",
  ]);
  expect(payLinks(value, { unit: "JPY", amount: 500 })).toEqual([
    { name: "PayPal", url: "https://paypal.me/AlB/500JPY" },
  ]);
  expect(payLinks(value, { unit: "dots", amount: 5 })).toEqual([]);
  expect(parse(handles, { paypal: "al@example.com" }).problem).toMatch(/not an email address/);
  expect(parse(handles, { venmo: "al?amount=900" }).problem).toMatch(/Venmo username/);
});

test("a payment pays the oldest debts, with those that run the other way set against them", () => {
  const debts = (...amounts) => amounts.map((amount) => ({ amount }));
  expect(paying(400, [debts(500, -200, 900)])).toEqual(debts(-200, 500, 100));
  expect(paying(300, [debts(500), debts(100, 200)])).toEqual(debts(100, 200));
  expect(paying(900, [debts(500), debts(-100)])).toEqual(debts(500));
});

test("three digits after a point are asked about where a point parts the cents", () => {
  expect([parseMoney("$1.234", "USD"), readingsOf("$1.234", "USD")]).toEqual([undefined, [123, 123400]]);
  expect([parseMoney("1.234", "EUR"), readingsOf("1.234", "EUR")]).toEqual([123400, []]);
});
