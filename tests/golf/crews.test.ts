import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { boardOf, matchKey, playCupMatch } from "../../golf/crews/cup.ts";
import { balancedTeams, pairByHandicap } from "../../golf/crews/cup-draw.ts";
import { debtsOf, paymentsDue } from "../../golf/crews/money.ts";
import { resultsOf, scoreIn } from "../../golf/crews/results.ts";
import { rollOvers } from "../../golf/crews/roll-overs.ts";
import { lineUp } from "../../golf/crews/sign-up.ts";
import { runsOf, standingsOf, USUAL_RANKING } from "../../golf/crews/standings.ts";
import { familiarity, joined, mended, moved, teeTimeOf } from "../../golf/crews/tee-sheet.ts";
import { settleOnTotals } from "../../golf/crews/totals.ts";
import { asUsual, fieldBet } from "../../golf/crews/usual-bets.ts";
import { drawGroups } from "../../golf/field/draw.ts";
import { markedFrom } from "../../golf/league/crew-cards.ts";
import { range, sum } from "../../golf/math.ts";
import { netOf, reversed } from "../../golf/money/purses.ts";
import { settleBet } from "../../golf/settle.ts";
import { Dice } from "../sim/support/dice.ts";
import { settleRound } from "./support/in-english.ts";
import { betOn, fours, roundOf } from "./support/rounds.ts";

const dice = new Dice(16);
const random = () => dice.next();
const sheetOf = (text) => text.split(" ").map((group) => [...group.replace("-", "")]);
const written = (sheet) => sheet.map((group) => group.join("") || "-").join(" ");
const results = (round) => resultsOf(round, settleRound(round).bets);

test("the first to say so are in, and a drop-out's place goes to whoever has waited longest", () => {
  const answers = [..."dcba"].map((member, at) => ({ member, answer: "in", at }));
  expect(lineUp(answers, 2)).toEqual({ playing: ["d", "c"], waiting: ["b", "a"], out: [] });
  answers[0] = { member: "d", answer: "out", at: 9 };
  expect(lineUp(answers, 2)).toEqual({ playing: ["c", "b"], waiting: ["a"], out: ["d"] });
});

describe("the tee sheet", () => {
  test.each([
    ["one", "all", "1+0 1+8 1+16"],
    ["one", "back", "10+0 10+8 10+16"],
    ["two", "all", "1+0 10+0 1+8"],
    ["shotgun", "back", "10+0 11+0 12+0"],
  ])("off %s on %s", (from, holes, times) => {
    const starts = range(0, 2).map((place) => teeTimeOf(place, { from, interval: 8 }, holes));
    expect(starts.map(({ hole, after }) => `${hole}+${after}`).join(" ")).toBe(times);
  });

  test.each([
    ["a waiting player takes the place", "abcd efgh", "abcdefhx", "abcd efhx"],
    ["a four becomes a three", "abcd efgh", "abdefgh", "abd efgh"],
    ["somebody left alone joins a group, whose time stays", "ab cde fghi", "acdefghi", "- cdea fghi"],
    ["or is joined, when every group is full", "ab cdef", "acdef", "af cde"],
    ["a latecomer does not go out alone", "abcd efgh", "abcdefghx", "abcd efg xh"],
  ])("%s", (_, before, playing, after) => {
    expect(written(mended(sheetOf(before), [...playing], 4, []))).toBe(after);
  });

  test("one drop-out moves one other player at most, and mending again changes nothing", () => {
    fc.assert(
      fc.property(
        fc.integer({ min: 3, max: 40 }),
        fc.integer({ min: 2, max: 5 }),
        fc.nat(),
        (players, size, pick) => {
          const units = range(1, players).map((id) => [{ id: `p${id}`, handicap: id }]);
          const sheet = drawGroups(units, size, { method: "random" }, random).map((group) =>
            group.map(({ id }) => id),
          );
          const playing = sheet.flat().toSpliced(pick % players, 1);
          const after = mended(sheet, playing, size, []);
          const placeIn = (groups, id) => groups.findIndex((group) => group.includes(id));
          expect(after.flat().toSorted()).toEqual(playing.toSorted());
          expect(playing.filter((id) => placeIn(sheet, id) !== placeIn(after, id)).length).toBeLessThan(2);
          expect(mended(after, playing, size, [])).toEqual(after);
        },
      ),
      { seed: 16 },
    );
  });

  test("a player is moved, swapped, or put in a new group", () => {
    const sheet = sheetOf("abc de");
    expect(
      [moved(sheet, "a", 1, null), moved(sheet, "a", 1, "d"), moved(sheet, "a", 2, null)].map(written),
    ).toEqual(["bc dea", "dbc ea", "bc de a"]);
  });
});

describe("the draw", () => {
  const players = range(0, 19).map((n) => ({ id: `p${n}`, handicap: 15 * n }));
  const idsOf = (groups) => groups.map((group) => group.map(({ id }) => id));

  test("keeps teams and opponents together", () => {
    const ids = players.map(({ id }) => id);
    const units = joined(
      [
        ["p0", "p19"],
        ["p1", "p18"],
        ["p0", "p1"],
        ["p5", "p6"],
        ["p7", "gone"],
      ],
      ids,
    );
    const walking = units.map((unit) => players.filter(({ id }) => unit.includes(id)));
    const groups = idsOf(drawGroups(walking, 4, { method: "balanced" }, random));
    expect(groups.map((group) => group.length)).toEqual([4, 4, 4, 4, 4]);
    expect(groups.find((group) => group.includes("p0")).toSorted()).toEqual(["p0", "p1", "p18", "p19"]);
    expect(groups.find((group) => group.includes("p5"))).toContain("p6");
  });

  test("sends nobody out alone behind a match", () => {
    const groups = drawGroups([players.slice(0, 4), [players[4]]], 4, { method: "random" }, random);
    expect(groups.map((group) => group.length)).toEqual([5]);
  });

  test.each(["random", "balanced"])("%s, it gives nobody last week's partner", (method) => {
    const sheets = [];
    for (const _ of range(1, 6)) {
      const lately = familiarity(sheets);
      const how = { method, familiarity: (one, other) => lately(one.id, other.id) };
      const sheet = idsOf(
        drawGroups(
          players.map((player) => [player]),
          4,
          how,
          random,
        ),
      );
      const lastWeek = familiarity(sheets.slice(0, 1));
      const repeats = sheet.flatMap((group) =>
        group.filter((one) => group.some((other) => one !== other && lastWeek(one, other))),
      );
      expect(repeats).toEqual([]);
      sheets.unshift(sheet);
    }
  });
});

describe("results", () => {
  test("the champion is the winner of the main game, though the skins paid more", () => {
    const round = roundOf("skins", {
      cards: { A: fours("333999"), B: fours("444444"), C: fours("555555") },
      stake: 50,
      ended: true,
    });
    round.bets.push(betOn("stroke-play", [..."ABC"]));
    const [{ balances }] = settleRound(round).purses;
    expect(balances.A).toBeGreaterThan(balances.C);
    expect([..."ABC"].map((seat) => results(round).get(seat).place)).toEqual([2, 1, 2]);
  });

  test("those who tie are all champions, though the pot does not divide evenly", () => {
    const cards = { A: fours(), B: fours(), C: fours(), D: fours("5") };
    const round = roundOf("stableford", {
      cards,
      stake: 100,
      options: { payout: "winner", tie: "split" },
      ended: true,
    });
    expect([..."ABCD"].map((seat) => results(round).get(seat).place)).toEqual([1, 1, 1, 4]);
  });

  test.each([
    ["a stake on each six", { over: "sixes", blindDraw: false }, [2000, 2000, 2000]],
    ["a pot in whole dollars", { payout: "pot", places: [100, 0, 0, 0, 0], whole: true }, [700, 700, 600]],
  ])("a team of three are all champions, when they share %s", (_, options, won) => {
    const cards = Object.fromEntries(
      [..."ABCDEFG"].map((seat, at) => [seat, (at < 3 ? "4" : "5").repeat(18)]),
    );
    const round = roundOf("team-quota", { cards, teams: "ABC DEFG", stake: 500, options, ended: true });
    round.bets[0].currency = "USD";
    const { balances } = settleBet(round, round.bets[0]);
    expect([..."ABC"].map((seat) => balances[seat])).toEqual(won);
    expect([..."ABCD"].map((seat) => results(round).get(seat).place)).toEqual([1, 1, 1, 4]);
  });

  test("those who tie are all champions, though whole dollars leave them one apart", () => {
    const cards = { A: fours(), B: fours(), C: fours("5") };
    const options = { payout: "pot", places: [100, 0, 0, 0, 0], whole: true };
    const round = roundOf("stroke-play", { cards, stake: 500, options, ended: true });
    round.bets[0].currency = "USD";
    expect([..."ABC"].map((seat) => results(round).get(seat).place)).toEqual([1, 1, 3]);
  });

  test.each([11.8, 12.4, 12.5, -1.6])("a handicap of %d nets as it does on a leaderboard", (handicap) => {
    const result = results(roundOf("stroke-play", { cards: { A: fours() }, handicaps: { A: handicap } })).get(
      "A",
    );
    const strokes = Math.round(handicap);
    expect(scoreIn(result, null)).toMatchObject({
      gross: 72,
      net: -strokes,
      points: 36 + strokes,
      whole: true,
    });
  });

  test("an event that is official after nine holes counts each player's first nine", () => {
    const round = results(
      roundOf("stroke-play", { cards: { A: "444444444 99", B: "33333" }, firstHole: 10 }),
    );
    expect(scoreIn(round.get("A"), 9)).toMatchObject({ holes: 9, whole: true, gross: 36, points: 18 });
    expect(scoreIn(round.get("B"), 9)).toMatchObject({ holes: 5, whole: false });
  });

  const weeks = [
    { A: fours("3"), B: fours("5"), C: fours("33") },
    { A: fours("55"), B: fours("3") },
  ].flatMap((cards) =>
    [...results(roundOf("skins", { cards, ended: true }))].map(([member, result]) => ({
      member,
      result,
      officialAfter: null,
    })),
  );

  test.each([
    [{}, "1 B 72, 2 A 71, 3 C 38"],
    [{ count: "average" }, "1 C 38, 2 B 36, 3 A 35.5"],
    [{ best: 1 }, "1 C 38, 2 B 37, 2 A 37"],
    [{ by: "gross" }, "1 B 0, 2 A 1, 3 C -2"],
    [{ by: "game:skins" }, "1 C 2, 1 B 2, 3 A 0"],
    [{ by: "game:wolf" }, ""],
  ])("standings by %j", (ranking, table) => {
    const { by } = { ...USUAL_RANKING, ...ranking };
    const runs = [weeks.slice(0, 1), weeks.slice(1)].flatMap((some) => runsOf(some, by, "USD"));
    const rows = standingsOf(runs, { ...USUAL_RANKING, ...ranking });
    expect(rows.map(({ place, member, figure }) => `${place} ${member} ${figure}`).join(", ")).toBe(table);
  });
});

describe("totals alone", () => {
  const cards = { A: fours("33"), B: fours("555"), C: fours("6") };
  const setup = { cards, handicaps: { A: 2, B: 10, C: 5 }, ended: true, stake: 30, rule: { basis: "full" } };

  test.each([
    ["stroke-play", { gross: 75, points: null }],
    ["stableford", { gross: null, points: 43 }],
    ["quota", { gross: null, points: 33 }],
  ])("pay %s as the card would have", (game, total) => {
    for (const payout of ["pairwise", "leader", "winner", "pot"]) {
      const round = roundOf(game, { ...setup, options: { payout } });
      const { balances } = settleBet(round, round.bets[0]);
      const { B: _, ...scores } = round.scores;
      expect(Object.values(balances).some(Boolean)).toBe(true);
      expect(settleOnTotals({ ...round, scores }, round.bets[0], { B: total }).balances).toEqual(balances);
    }
  });

  describe("between teams", () => {
    const cards = { A: fours("33"), B: fours("555"), C: fours("444444444 33"), D: fours("5"), E: fours("3") };
    const handicaps = { A: 2, B: 10, C: 5, D: 7, E: 3 };
    const total = (front, back) => ({ gross: null, points: front + back, front });
    const QUOTA = { A: total(22, 18), B: total(15, 18), C: total(18, 22) };
    function played(game, teams, options) {
      const { E: _, ...four } = cards;
      const inIt = teams.includes("E") ? cards : four;
      const round = roundOf(game, { ...setup, cards: inIt, handicaps, teams, options });
      const typed = (totals) => {
        const scores = Object.fromEntries(Object.entries(round.scores).filter(([seat]) => !(seat in totals)));
        return settleOnTotals({ ...round, scores }, round.bets[0], totals);
      };
      return { typed, onCards: settleBet(round, round.bets[0]) };
    }

    test.each([
      ["team-quota", "AB CD", { over: "round" }, QUOTA],
      ["team-quota", "AB CD", { over: "nassau" }, QUOTA],
      ["team-quota", "AD BCE", { over: "nassau" }, QUOTA],
      ["team-stableford", "AB CD", {}, { B: { gross: null, points: 43 } }],
    ])("pay %s for %s, %j, as the cards would have", (game, teams, options, totals) => {
      for (const payout of ["leader", "winner", "pot"]) {
        const { typed, onCards } = played(game, teams, { ...options, payout });
        expect(Object.values(onCards.balances).some(Boolean)).toBe(true);
        expect(typed(totals)).toMatchObject({ balances: onCards.balances, points: onCards.points });
      }
    });

    test("are not enough without the nines that are played for, or where only the best balls count", () => {
      const whole = { B: { gross: null, points: 33 } };
      expect(played("team-quota", "AB CD", { over: "nassau" }).typed(whole)).toEqual({ lacking: ["B"] });
      expect(played("team-stableford", "AB CD", { balls: 1 }).typed(whole)).toEqual({ lacking: ["B"] });
    });
  });

  test("can't settle a game that goes by holes", () => {
    const round = roundOf("skins", setup);
    expect(settleOnTotals(round, round.bets[0], { B: { gross: 75, points: null } })).toEqual({
      lacking: ["B"],
    });
  });
});

describe("a usual bet", () => {
  const round = roundOf("quota", {
    cards: { A: fours(), B: fours(), C: fours() },
    handicaps: { A: 4, B: 10, C: 6 },
  });
  const usual = asUsual(round, round.bets[0], false);
  const entrants = {
    A: { team: "Red", quota: 40, pots: [usual.id] },
    B: { team: "Blue", quota: 20, pots: [] },
    C: { team: "Red", quota: null, pots: [usual.id] },
  };

  test("is played off the roster's quotas", () => {
    expect(settleBet(round, fieldBet(round, usual, entrants, random)).points).toEqual({ A: -4, B: 16, C: 6 });
  });

  test("takes those who asked to be in it, or the fixed teams", () => {
    expect(fieldBet(round, { ...usual, optional: true }, entrants, random).seats).toEqual(["A", "C"]);
    expect(fieldBet(round, { ...usual, teams: "fixed" }, entrants, random).sides).toEqual([
      { name: "Red", seats: ["A", "C"] },
      { name: "Blue", seats: ["B"] },
    ]);
  });
});

describe("the cup", () => {
  const teams = [
    ["Al", "Bo"],
    ["Cy", "Di"],
  ];
  function sessionOf(format, holes, points, matches, cards, setup = {}) {
    const round = { ...roundOf("stroke-play", { cards, ...setup }), bets: [] };
    const played = matches.map((match) => [matchKey(match), playCupMatch(round, { format }, holes, match)]);
    return { format, points, matches, results: Object.fromEntries(played) };
  }
  const singles = sessionOf(
    "singles",
    "all",
    2,
    [
      [["Al"], ["Cy"]],
      [["Bo"], ["Di"]],
    ],
    { Cy: "33333333333", Al: "44444444444", Di: "444", Bo: "434" },
  );

  test("has points won, projected and needed, and counts sessions that are not yet paired", () => {
    const foursomes = sessionOf(
      "foursomes",
      "front",
      1,
      [teams],
      { Al: fours("35", 9), Bo: "", Cy: fours("", 9), Di: "" },
      { holes: 9 },
    );
    expect(
      boardOf(1, teams, [foursomes, singles, { format: "singles", points: 1, matches: [], results: {} }]),
    ).toEqual({
      won: [0.5, 2.5],
      projected: [2.5, 2.5],
      total: 7,
      needed: [3.5, 1.5],
      winner: null,
    });
    expect(Object.values(singles.results)).toEqual([
      { finished: true, leader: 1, up: 10, thru: 10, spare: 8 },
      { finished: false, leader: 0, up: 1, thru: 3, spare: 0 },
    ]);
  });

  test("from the first release plays a missing handicap as scratch, where a new one waits for it", () => {
    const round = {
      ...roundOf("stroke-play", {
        cards: { Al: fours(), Cy: fours() },
        handicaps: { Al: 2 },
        seats: { Cy: { handicap: null } },
        ended: true,
      }),
      bets: [],
    };
    const leaderOf = (allowance) =>
      playCupMatch(round, { format: "singles", allowance }, "all", [["Al"], ["Cy"]])?.leader;
    expect([leaderOf(100), leaderOf(undefined)]).toEqual([0, undefined]);
  });

  test("is not won on day one because day two is not planned yet", () => {
    const dayOne = { ...singles, matches: singles.matches.slice(0, 1) };
    expect([2, 6].map((points) => boardOf(points, teams, [dayOne]).winner)).toEqual([1, null]);
  });

  test("has teams that are balanced and paired by handicap, with the odd player left out", () => {
    const players = [..."abcdefghi"].map((id, place) => ({ id, handicap: 10 * place }));
    const picked = balancedTeams(players);
    expect(written(picked)).toBe("adehi bcfg");
    const sides = picked.map((ids) => players.filter(({ id }) => ids.includes(id)));
    expect(written(pairByHandicap(sides, 2).map((match) => match.flat()))).toBe("ahbg decf");
  });
});

describe("the money", () => {
  const bill = (kind, amount, shares, paidBy = null) =>
    debtsOf({ kind, amount, shares, paidBy, unit: "USD" }, "kitty");

  test("an expense is split to the cent", () => {
    expect(netOf(bill("expense", 10_000, { a: 1, b: 1, c: 1 }, "z"), "USD")).toEqual({
      a: -3334,
      b: -3333,
      c: -3333,
      z: 10_000,
    });
    expect(netOf(bill("expense", 10_000, { a: 2, b: 1, c: 0, d: 4 }, "a"), "USD")).toEqual({
      a: 7143,
      b: -1429,
      d: -5714,
    });
  });

  test("dues and prizes go through the treasurer, who hands the kitty on to the next", () => {
    const due = (debts, treasurer) =>
      paymentsDue(
        Object.entries(netOf(debts, "USD")).map(([person, amount]) => ({ person, amount, unit: "USD" })),
        "kitty",
        treasurer,
      );
    const debts = [...bill("dues", 50, { a: 1, b: 1, t: 1 }), ...bill("prize", 30, { b: 1 })];
    expect(due(debts, "t")).toEqual([
      { from: "a", to: "t", amount: 50, unit: "USD" },
      { from: "b", to: "t", amount: 20, unit: "USD" },
    ]);
    const paid = [...debts, ...due(debts, "t").map(reversed)];
    expect([due(paid, "t"), due(paid, "a")]).toEqual([
      [],
      [{ from: "t", to: "a", amount: 120, unit: "USD" }],
    ]);
  });
});

test("a card on a course with gaps has no figure against par", () => {
  const played = roundOf("skins", { cards: { A: fours("5"), B: fours() }, ended: true });
  const round = {
    ...played,
    hasCourse: true,
    holes: played.holes.with(0, { number: 1, par: null, rating: 1 }),
  };
  const result = results(round).get("A");
  expect(scoreIn(result, null)).toMatchObject({ gross: 73, toPar: null, net: null, points: null });
  expect(
    standingsOf(runsOf([{ member: "a", result, officialAfter: null }], "points", "dots"), USUAL_RANKING),
  ).toEqual([]);
  expect(markedFrom(result, 18).holes.filter(({ score }) => score !== null)).toEqual([]);
});

test.each([
  ["twos", {}, { A: "2" }, [-12, -12, -12, -12], [48, 0, 0, 0]],
  ["big-game", {}, { A: "3" }, [-3, -3, -3, -3], [12, 0, 0, 0]],
  ["gross-skins", { flights: 2 }, { A: "3" }, [-12, -12, -12, -12], [24, 0, -12, -12]],
])("%s that nobody wins rolls over", (game, options, starts, first, second) => {
  const week = (start) => {
    const cards = Object.fromEntries([..."ABCD"].map((who) => [who, fours(start[who])]));
    const round = roundOf(game, { cards, options, stake: 12, ended: true });
    return {
      rolling: [game],
      players: [...results(round)].map(([member, { games }]) => ({ member, games })),
    };
  };
  const nets = rollOvers([week({}), week(starts)], "kitty").payments.map((paid) =>
    [..."ABCD"].map((who) =>
      sum(paid.map(({ from, to, amount }) => amount * ((to === who) - (from === who)))),
    ),
  );
  expect(nets).toEqual([first, second]);
});

test("one prize a player holds between pots that are settled on totals", () => {
  const options = { onePrize: true, places: [100, 0, 0, 0, 0] };
  const round = roundOf("gross-pot", { cards: { A: "", B: "", C: "" }, stake: 2, options });
  round.bets.push(betOn("net-pot", [..."ABC"], { options }));
  const totals = {
    A: { gross: 70, points: null },
    B: { gross: 75, points: null },
    C: { gross: 80, points: null },
  };
  expect(round.bets.map((bet) => settleOnTotals(round, bet, totals).balances)).toEqual([
    { A: 4, B: -2, C: -2 },
    { A: -1, B: 2, C: -1 },
  ]);
});
