import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, onTestFinished, test } from "vitest";
import { isKnown } from "../../../golf/stats/card.ts";
import { FAIRWAYS } from "../../../golf/stats/hole-stats.ts";
import { writeCsv } from "../../../imports/scores/write-csv.ts";
import { portableRound } from "../../../protocol/history/history.ts";
import { textFile, zipFile } from "./files.ts";
import { briefly, read } from "./rounds.ts";

const json = (value, name = "export.json") => textFile(JSON.stringify(value), name);

describe("18Birdies", () => {
  const round = (id, strokes, holeStrokes) => ({
    id,
    timestamp: Date.parse("2025-05-11T01:30Z"),
    clubId: { id: "c" },
    strokes,
    holeStrokes,
  });
  const archive = json({
    myData: {
      accountData: { userName: "Private Name", mobileNumber: "+15555550100" },
      activityData: { rounds: [round("a", 90, [0, 5, 0, 4]), round("b", 95, [0, 0]), round("c", 0, [])] },
      clubData: { playedClubs: [{ clubId: "c", name: "Elm Park" }] },
    },
  });

  test("holes keep their places, and nothing of the account is read", () => {
    const reading = read(archive);
    expect(briefly(reading)).toEqual(["2025-05-11|Elm Park||2:5 4:4", "2025-05-11|Elm Park||"]);
    expect(reading.rounds[1].round.total).toMatchObject({ holes: 18 });
    expect(reading.warnings.join()).toMatch(/total says 90.*has no scores/);
    expect(JSON.stringify(reading)).not.toMatch(/Private|5555/);
  });

  test("an evening round keeps its day where it was played", () => {
    expect(read(archive, { timeZone: "America/Denver" }).rounds[0].round).toMatchObject({
      id: "18birdies:a",
      date: "2025-05-10",
    });
  });
});

test.each(["data", "rounds"])("Hole19, under %s, goes by each hole's number and has the partners", (key) => {
  const score = (sequence, strokes, more = {}) => ({
    hole: { sequence, par: 4, si: 7 },
    total_of_strokes: strokes,
    ...more,
  });
  const partner = {
    email: "bo@example.com",
    first_name: "Bo",
    last_name: "Lee",
    holes: [{ hole: { sequence: 10 }, total_of_strokes: 3 }],
  };
  const scores = [
    score(13, 9, { scratched: true }),
    score(10, 5, { total_of_putts: 0, fairway_hit: "target" }),
  ];
  const reading = read(
    json({
      [key]: [
        {
          share_id: "f1",
          started_at: "2025-06-01 14:05:00 UTC",
          course: { name: "Elm Park" },
          handicap: 14.2,
          scores,
          multiplayers: [partner],
        },
      ],
    }),
  );
  expect(briefly(reading)).toEqual(["2025-06-01|Elm Park||10:5 13:X", "2025-06-01|Elm Park|Bo Lee|10:3"]);
  expect(reading.rounds.map(({ round }) => round)).toMatchObject([
    { handicap: 142, holes: { 0: { par: 4, rating: 7, putts: 0, fairway: "hit" } } },
    { handicap: null, holes: [{ par: 4, putts: null }] },
  ]);
  expect(JSON.stringify(reading)).not.toContain("example.com");
});

test.each([[{ 9: "Elm Park" }], [[{ 8: "Other" }, { 9: "Elm Park" }]]])(
  "Garmin's zip, with courses as %j",
  (data) => {
    const round = {
      id: 1,
      roundPlayerName: "Al",
      courseSnapshotId: 9,
      startTime: "2025-07-02T01:00:00Z",
      formattedStartTime: "2025-07-01T18:00:00-07:00",
      courseHandicapStr: "0509",
      teeBoxRating: 70.1,
      teeBoxSlope: 124,
      holes: [{ number: 1 }, { number: 2, strokes: 6, handicapScore: 5 }],
    };
    const reading = read(
      zipFile({
        "DI_CONNECT/DI-GOLF/Golf-SCORECARD.json": JSON.stringify({ type: "SCORECARD", data: [round] }),
        "DI_CONNECT/DI-GOLF/Golf-COURSE.json": JSON.stringify({ type: "COURSE", data }),
        "DI_CONNECT/sleep.json": "{",
      }),
    );
    expect(briefly(reading)).toEqual(["2025-07-01|Elm Park|Al|2:6"]);
    expect(reading).toMatchObject({
      warnings: [],
      rounds: [
        { round: { tee: { rating: 701, slope: 124, holes: 18 }, holes: [{ rating: 5 }, { rating: 9 }] } },
      ],
    });
  },
);

describe("Dotcard's own export", { timeout: 60_000 }, () => {
  const maybe = (arbitrary) => fc.option(arbitrary, { freq: 3 });
  const between = (min, max) => fc.integer({ min, max });
  const text = fc.oneof(
    fc.constantFrom(
      "=1+1",
      "+x",
      "-",
      "@a",
      "'=b",
      "N/A",
      "Par",
      "Hole",
      "Net",
      "same",
      '"',
      "a;=b",
      '="x"',
      "Total:",
      "7",
      "Café ⛳",
    ),
    fc.string({ unit: fc.constantFrom(...`ab=+-@'";,|1`), minLength: 1 }),
  );
  const hole = fc.record({
    strokes: maybe(fc.oneof(between(1, 30), fc.constant("X"))),
    par: maybe(between(3, 6)),
    rating: maybe(between(1, 18)),
    putts: maybe(between(0, 9)),
    fairway: maybe(fc.constantFrom(...FAIRWAYS)),
  });
  const round = fc
    .record({
      id: fc.nat().map((n) => `garmin:${n}`),
      date: maybe(fc.constantFrom("2025-03-04", "1999-12-31")),
      course: maybe(text),
      note: maybe(text),
      tee: maybe(
        fc.record({
          name: text,
          rating: maybe(between(200, 900)),
          slope: maybe(between(55, 155)),
          par: maybe(between(27, 80)),
          holes: fc.constantFrom(9, 18),
        }),
      ),
      handicap: maybe(between(-100, 540)),
      playsOff: fc.boolean(),
      sharedBall: fc.boolean(),
      holes: fc
        .array(hole, { maxLength: 18, size: "max" })
        .map((holes) => holes.map((facts, at) => ({ number: at + 1, ...facts })).filter(isKnown)),
    })
    .filter((round) => portableRound.safeParse(round).success);
  const history = fc.record({
    format: fc.constant("dotcard-rounds"),
    version: fc.constant(1),
    player: text,
    rounds: fc.array(round, { minLength: 1, maxLength: 4 }),
  });
  const check = (property) => fc.assert(fc.property(history, property), { seed: 6, numRuns: 60 });

  test.each([
    ["CSV", (history) => textFile(writeCsv(history))],
    ["JSON", json],
    ["an account's download", (history) => json({ profile: {}, history })],
  ])("reads back whole from %s", (_, write) =>
    check((history) => {
      const { rounds, warnings } = read(write(history));
      expect(rounds).toEqual(history.rounds.map((round) => ({ player: history.player, round })));
      expect(warnings).toEqual([]);
    }),
  );

  test("has no cell that a spreadsheet would run, whichever separator it expects", () =>
    check((history) => {
      const csv = writeCsv(history);
      expect(
        Papa.parse(csv, { delimiter: "," })
          .data.flat()
          .filter((cell) => /^[=+\-@]/.test(cell)),
      ).toEqual([]);
      expect(csv).not.toMatch(/;"*[=+\-@]/);
    }));

  test("from a newer version is refused", () => {
    expect(() => read(json({ format: "dotcard-rounds", version: 2, rounds: [] }))).toThrow(/newer Dotcard/);
  });
});

test("scores:read prints rounds, and keeps its questions for standard error", { timeout: 120_000 }, () => {
  const folder = mkdtempSync(join(tmpdir(), "dotcard-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, "scores.csv");
  writeFileSync(path, "Date;Kto;H1;H2;H3\n3/9/25;Al;5;;4");
  const run = (...options) =>
    spawnSync(process.execPath, ["--import", "tsx", "scripts/read-scores.ts", ...options], {
      encoding: "utf8",
      env: { ...process.env, TZ: "America/Denver" },
    });
  const holes = [
    { number: 1, strokes: 5 },
    { number: 3, strokes: 4 },
  ];

  const asked = run(path);
  expect(JSON.parse(asked.stdout)).toEqual([{ date: null, course: null, player: null, holes }]);
  expect(asked.stderr).toMatch(/"3\/9\/25" is ambiguous.*--dates/);
  const archive = join(folder, "18Birdies_archive.json");
  const evening = { id: "a", timestamp: Date.parse("2025-05-11T01:30Z"), holeStrokes: [5, 0, 4] };
  writeFileSync(archive, JSON.stringify({ myData: { activityData: { rounds: [evening] } } }));
  const told = run(path, archive, "--dates", "month-first", "--column", "2=player");
  expect(JSON.parse(told.stdout)).toEqual(
    expect.arrayContaining([
      { date: "2025-03-09", course: null, player: "Al", holes },
      { date: "2025-05-10", course: null, player: null, holes },
    ]),
  );
  expect(run(join(folder, "none.csv"))).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/^There is no file/),
  });
});
