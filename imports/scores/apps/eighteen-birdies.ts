import { t } from "../../../words/translate.ts";
import { type AppFormat, at, dateOf, eachRound, holesOf, idAt, listAt, textAt, textOf } from "./json.ts";

/** The archive also holds the account's name, phone number and friends. None of that is read. */
export const eighteenBirdies: AppFormat = {
  name: "18Birdies",
  read(file, { warn, calendar }) {
    const archive = at(file, "myData");
    if (!archive) return undefined;
    const clubs = new Map(
      listAt(archive, "clubData.playedClubs").map((club) => [textAt(club, "clubId"), textAt(club, "name")]),
    );
    return eachRound(listAt(archive, "activityData.rounds"), warn, (round, warn) => {
      const strokes = listAt(round, "holeStrokes");
      if (strokes.length === 9 && strokes.some(Boolean))
        warn(t("The file does not say which nine was played, so it is kept as holes 1 to 9."));
      return {
        id: idAt("18birdies", round, "id"),
        date: dateOf(textAt(round, "timestamp"), calendar),
        course: clubs.get(textAt(round, "clubId.id")),
        total: textAt(round, "strokes"),
        length: String(strokes.length),
        holes: holesOf(
          strokes,
          (score, position) => ({ number: `${position + 1}`, strokes: textOf(score) }),
          warn,
        ),
      };
    });
  },
};
