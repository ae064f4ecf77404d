/** The rules that real leagues publish, each over a short season that was worked out by hand. Every hole is a par 4. */
import { expect, test } from "vitest";
import { planProblem, rulesProblem } from "../../../golf/league/by-laws.ts";
import { eclecticsOf } from "../../../golf/league/eclectic.ts";
import { evenTeams, sidesFrom } from "../../../golf/league/entrants.ts";
import { seedsOf } from "../../../golf/league/pairings.ts";
import { leagueRules } from "../../../golf/league/rules.ts";
import { planSeason } from "../../../golf/league/schedule.ts";
import { standingsOf } from "../../../golf/league/standings.ts";
import { groupsInTurn, walkingIn } from "../../../golf/league/tee-order.ts";
import { LEAGUE_TEMPLATES, USUAL_HANDICAPS, USUAL_PLACES } from "../../../golf/league/templates.ts";
import { card, entrantsOf, handicapsAfter, matchRules, play, pointsIn, scored, week } from "./support.ts";

const PARS = "444444444";
const PLAN = { parts: 1, positionWeeks: false, playOffs: 0, nines: "alternate" };

/** Only rules that the server would take are played. */
function season(rules, entrants, ...rest) {
  expect(rulesProblem(leagueRules.parse(rules), entrants.length)).toBeUndefined();
  return play(rules, entrants, ...rest);
}

const tableOf = (played) => standingsOf(played).map(({ entrant, points }) => `${entrant} ${points}`);

test("pairs play for three points, at 90% in singles and 75% as a team, with triple bogey the most and a new sub off 80%", () => {
  const more = { teamSize: 2, maximum: { maximum: "over-par", overPar: 3 } };
  const rules = matchRules({ match: 1, allowance: 90 }, more, { match: 1, allowance: 75 });
  const first = [card("A", PARS), card("B", "555555555"), card("C", "554444444"), card("D", "555555559")];
  const second = [
    card("A", PARS),
    card("S", "955555555", null, { playsFor: "B" }),
    card("C", "554444444"),
    card("D", "555555555"),
  ];
  const played = season(rules, ["AB", "CD"], [week(first, ["AB-CD"]), week(second, ["AB-CD"])], {
    A: 0,
    B: 10,
    C: 2,
    D: 10,
  });
  // Week 1: C's two strokes halve with A, and B beats D on the 9th. Off 8, both make net par to the 8th, so the team halves.
  expect(pointsIn(played)).toEqual({ AB: 0.5 + 1 + 0.5, CD: 0.5 + 0 + 0.5 });
  // Week 2: S's 9 counts as 7, so S is off 80% of 11, which is 9. D is off 90% of 11, which is 10, and takes the 1st.
  expect([played.weeks[1].handicaps.S.handicap, played.weeks[1].handicaps.D.handicap]).toEqual([900, 1000]);
  expect(pointsIn(played, 1)).toEqual({ AB: 0.5 + 0 + 0.5, CD: 0.5 + 1 + 0.5 });
});

test("sixteen pairs in two divisions play 2 a hole and 2 for the total, off 90% of the best three of four, with ghosts", () => {
  const rules = { ...LEAGUE_TEMPLATES.pairs, handicap: { ...USUAL_HANDICAPS.average, max: 1800 } };
  const sixteen = entrantsOf([..."ABCDEFGHIJKLMNOP"]).map((each, at) => ({
    ...each,
    division: at < 8 ? "East" : "West",
  }));
  const weeks = planSeason(sixteen, { ...PLAN, weeks: 14, parts: 2 });
  expect(weeks.map(({ part, firstHole }) => `${part}/${firstHole}`).slice(5, 9)).toEqual([
    "1/10",
    "1/1",
    "2/10",
    "2/1",
  ]);
  const opponents = weeks.flatMap(({ matches }) =>
    matches.flatMap(({ a, b }) => (a === "A" ? b : b === "A" ? a : [])),
  );
  expect(opponents.sort().join("")).toBe("BBCCDDEEFFGGHH");

  const cards = [card("A", "544444444"), card("B", "555555555"), card("C", "555554444")];
  const starts = { A: { past: [100, 200, 300, 900] }, B: { past: [3000, 3000, 3000, 3000] }, C: 5, D: 9 };
  const played = season(rules, ["AB", "CD"], [week(cards, ["AB-CD"])], starts);
  // A (2) gives C three strokes: A loses the 1st, halves two, wins two and halves four, and is a stroke better net.
  // B (18) gets nine from D's ghost, who is 12 over: B wins every hole and the total, and a ghost earns nothing.
  expect(pointsIn(played)).toEqual({ AB: 12 + 20, CD: 8 });
  expect(handicapsAfter(played)).toMatchObject({ A: 2, B: 18, C: 5, D: 9 });
});

test("a net medal goes by the unrounded mean of the best five scores in eight weeks, and keeps best and worst holes", () => {
  const starts = {
    A: { past: [100, 400, null, 700, 500, null, 900, 600, 400] },
    B: { past: [800, null, 900, 800] },
  };
  const weeks = [week([card("A", "555555444"), card("B", "355555566")]), week([card("A", "644444444")])];
  const played = season(LEAGUE_TEMPLATES.medal, ["A", "B"], weeks, starts);
  // A's +1 is nine weeks old. 4, 4, 5, 6 and 7 make 5.2, and a week later 4, 5, 6, 6 and 7 make 5.6. B is off 8.33.
  expect([pointsIn(played), pointsIn(played, 1)]).toEqual([
    { A: 0.8, B: 0.67 },
    { A: -3.6, B: null },
  ]);
  expect(tableOf(played)).toEqual(["A -1.4", "B 0.67"]);
  const [{ best, worst }] = eclecticsOf(weeks)[0].players;
  expect([best[1], worst[1], best[2], worst[2]]).toEqual([5, 6, 4, 5]);
});

test("fifteen play for 8 points in nine windows with byes, and are seeded by points, record and average net", () => {
  const standings = { count: "total", best: null, tieBreaks: ["record", "average-net"] };
  const rules = matchRules(
    { segment: 2, match: 1, total: 1 },
    { standings, handicap: USUAL_HANDICAPS.fixed },
  );
  const plan = { ...PLAN, weeks: 9, playOffs: 8 };
  const byes = planSeason(entrantsOf([..."ABCDEFGHIJKLMNO"]), plan).flatMap(({ matches }) =>
    matches.filter(({ b }) => !b),
  );
  expect([planProblem(rules, plan, 15), new Set(byes.map(({ a }) => a)).size]).toEqual([undefined, 9]);

  const away = { course: "Elsewhere" };
  const first = [
    card("A", "344544344"),
    card("B", PARS),
    card("C", PARS, null, away),
    card("D", PARS, null, away),
  ];
  const second = [card("A", "544544344"), card("C", PARS), card("B", "344344544"), card("D", PARS)];
  const played = season(rules, [..."ABCD"], [week(first, ["A-B", "C-D"]), week(second, ["A-C", "B-D"])], {
    A: 0,
    B: 0,
    C: 0,
    D: 0,
  });
  // Two threes, most holes and the total make 6-2. A and B each win one so and lose one, and B is a stroke better net.
  expect([pointsIn(played), pointsIn(played, 1)]).toEqual([
    { A: 6, B: 2, C: 4, D: 4 },
    { A: 2, B: 6, C: 6, D: 2 },
  ]);
  expect(seedsOf(played)).toEqual(["C", "B", "A", "D"]);
});

test("teams hand in totals against targets that move by 1 for every 3 points, and by at most 3", () => {
  const teams = [
    ["A", "B"],
    ["C", "D"],
  ];
  const weeks = [
    week([scored("A", 27), scored("B", 18), scored("C", 36), scored("D", 14)], [], { teams }),
    week([scored("A", 22), scored("B", 20), scored("C", 23), scored("D", 21)], [], { teams }),
  ];
  const played = season(LEAGUE_TEMPLATES.quota, [..."ABCD"], weeks, { A: 20, B: 20, C: 20, D: 20 });
  // After the first week the targets are 22, 20, 23 and 18.
  const scores = played.weeks.map(({ placings }) =>
    placings.map(({ people, score }) => `${people.join("")} ${score}`),
  );
  expect(scores).toEqual([
    ["CD 10", "AB 5"],
    ["CD 3", "AB 0"],
  ]);
  expect(handicapsAfter(played)).toEqual({ A: 22, B: 20, C: 23, D: 19 });
});

test("a society cuts by bands from the day's average, counts back, and lets no first-timer win", () => {
  const scoring = { ...USUAL_PLACES, places: [{ size: 1, points: [3, 2, 1] }], firstTimersWin: false };
  const rules = { ...LEAGUE_TEMPLATES["order-of-merit"], scoring, bonuses: LEAGUE_TEMPLATES.singles.bonuses };
  const first = [scored("A", 36), scored("B", 30), scored("C", 24), scored("D", 12)];
  // A is off 8 and B off 14 by now. Each has 37 points, and B's birdie is the later.
  const second = [card("A", "455555554444444444"), card("B", "555555555555554443"), scored("N", 43)];
  const starts = { A: 9, B: 14, C: 22, D: 27, N: 20 };
  // The average of 36, 30 and 24 is 30. D's 12 is left out of it, and D stops at 28.
  expect(handicapsAfter(season(rules, [..."ABCDN"], [week(first)], starts))).toEqual({
    A: 7.8,
    B: 14,
    C: 23.2,
    D: 28,
    N: 20,
  });
  const played = season(rules, [..."ABCDN"], [week(first), week(second)], starts);
  expect(pointsIn(played, 1)).toMatchObject({ N: 0, B: 3, A: 2 });
  // That day's average is 39.
  expect(handicapsAfter(played)).toMatchObject({ A: 8.6, B: 14.6, N: 18.4 });
});

test("an order of merit pays singles, pairs and fours by place, with points for turning up, pins, 37 points and a named bonus", () => {
  const places = [
    { size: 1, points: [12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1] },
    { size: 2, points: [7, 6, 5, 4, 3, 2] },
    { size: 4, points: [4, 3, 2] },
  ];
  const rules = {
    ...LEAGUE_TEMPLATES["order-of-merit"],
    scoring: { ...USUAL_PLACES, places },
    bonuses: { turningUp: 2, birdie: 0, prize: 1, stableford: { atLeast: 37, points: 1 } },
  };
  const cards = (...points) => points.map((each, at) => scored("ABCD"[at], each));
  const [a, ...rest] = cards(37, 35, 30, 28);
  const adjustments = [{ id: "x", entrant: "D", kind: "bonus", points: 1, note: "Best dressed" }];
  const weeks = [
    week([{ ...a, prizes: 2 }, ...rest], [], { adjustments }),
    week(cards(30, 30, 33, 33), [], {
      teams: [
        ["A", "B"],
        ["C", "D"],
      ],
    }),
    week(cards(30, 30, 30, 30), [], { teams: [[..."ABCD"]] }),
  ];
  const played = season(rules, [..."ABCD"], weeks, { A: 9, B: 9, C: 9, D: 9 });
  // Three days of turning up are 6. B, C and D are level on 27, and C and D have the more wins.
  const totals = { A: 12 + 2 + 1 + 6 + 4, C: 10 + 7 + 4, D: 9 + 1 + 7 + 4, B: 11 + 6 + 4 };
  expect(tableOf(played)).toEqual(Object.entries(totals).map(([id, points]) => `${id} ${points + 6}`));
});

test("a roster's teams become the entrants, and the rest can be paired low with high", () => {
  const listed = (id, playing, team = null, flight = null) => ({ id, playing, team, flight });
  const roster = [
    listed("A", 90, "Owls", "East"),
    listed("B", 20, "Owls", "East"),
    listed("C", 50, "7", "A"),
    listed("D", null, "7", "B"),
    listed("E", 10),
  ];
  expect(sidesFrom(roster, LEAGUE_TEMPLATES.pairs)).toEqual([
    { name: "Owls", people: ["B", "A"], division: "East", flight: null },
    { name: null, people: ["C", "D"], division: null, flight: null },
  ]);
  expect(evenTeams(roster.slice(0, 4), 2)).toEqual([
    ["B", "D"],
    ["C", "A"],
  ]);
});

test("teams too large for a group walk as their singles, in turn, and nobody goes out alone", () => {
  const units = walkingIn([[..."ABC"], [..."XYZ"]], 4);
  expect(groupsInTurn(units, 4).map((group) => group.join(""))).toEqual(["AXBY", "CZ"]);
  expect(groupsInTurn([[..."ABCD"], ["E"]], 4)).toEqual([[..."ABCDE"]]);
});
