import { t } from "../../../words/translate.ts";
import { put } from "../draft.ts";
import {
  type AppFormat,
  at,
  dateOf,
  eachRound,
  entriesOf,
  holesOf,
  idAt,
  listAt,
  roundsOf,
  textAt,
  textOf,
} from "./json.ts";

/** The two files that matter among the thousands in an account's export. */
export const isGarminGolfFile = (path: string): boolean =>
  /golf-(?:scorecard|course)[^/]*\.json$/i.test(path);

const isOfType = (file: unknown, type: string): boolean => textAt(file, "type").toUpperCase() === type;

/** Older exports have one map of names by id, newer ones a list of such maps. */
const courseNames = (files: unknown[]): Map<string, unknown> =>
  new Map(
    files
      .filter((file) => isOfType(file, "COURSE"))
      .flatMap((file) => listAt(file, "data").flatMap(entriesOf)),
  );

export const garmin: AppFormat = {
  name: "Garmin",
  read(file, { warn, calendar, files }) {
    if (isOfType(file, "COURSE")) return [];
    const rounds = roundsOf(file);
    if (!isOfType(file, "SCORECARD") && !rounds.some((round) => at(round, "courseSnapshotId")))
      return undefined;
    const courses = courseNames(files);
    if (courses.size === 0)
      warn(t("Garmin keeps course names in Golf-COURSE.json. Choose it too, or the whole zip."));
    return eachRound(rounds, warn, (round, warn) => {
      const holes = holesOf(
        listAt(round, "holes"),
        (hole) => ({
          number: textAt(hole, "number"),
          strokes: textAt(hole, "strokes"),
          putts: textAt(hole, "putts"),
          fairway: textAt(hole, "fairwayShotOutcome"),
        }),
        warn,
      );
      const ratings = textAt(round, "courseHandicapStr").slice(0, 36).match(/\d\d/g) ?? [];
      for (const [position, rating] of ratings.entries()) put(holes, position + 1, "rating", rating);
      return {
        id: idAt("garmin", round, "id"),
        date: textAt(round, "formattedStartTime") || dateOf(textAt(round, "startTime"), calendar),
        course: textOf(courses.get(textAt(round, "courseSnapshotId"))),
        player: textAt(round, "roundPlayerName"),
        tee: textAt(round, "teeBox"),
        courseRating: textAt(round, "teeBoxRating"),
        slope: textAt(round, "teeBoxSlope"),
        total: textAt(round, "strokes"),
        holes,
      };
    });
  },
};
