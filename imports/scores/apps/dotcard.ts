import { EXPORT_FORMAT, HISTORY_VERSION } from "../../../protocol/history/history.ts";
import { t } from "../../../words/translate.ts";
import { ReadError } from "../../table/errors.ts";
import { type AppFormat, at, eachRound, holesOf, listAt, roundsOf, textAt } from "./json.ts";

export function checkVersion(version: string): void {
  if (Number(version) > HISTORY_VERSION) {
    throw new ReadError(t("This file was exported by a newer Dotcard. Update the app and try again."));
  }
}

const fromTenths = (tenths: string): string => tenths && String(Number(tenths) / 10);

const isRound = (round: unknown): boolean => listAt(round, "holes").some((hole) => at(hole, "strokes"));

/** Dotcard's export, alone or inside the download of a whole account, and what `scores:read` prints. */
export const dotcard: AppFormat = {
  name: "Dotcard",
  read(whole, { warn }) {
    const file = at(whole, "history") ?? whole;
    const rounds = roundsOf(file);
    if (textAt(file, "format") !== EXPORT_FORMAT && !rounds.some(isRound)) return undefined;
    checkVersion(textAt(file, "version"));
    return eachRound(rounds, warn, (round, warn) => ({
      id: textAt(round, "id"),
      date: textAt(round, "date"),
      course: textAt(round, "course"),
      player: textAt(round, "player") || textAt(file, "player"),
      note: textAt(round, "note"),
      tee: textAt(round, "tee.name"),
      courseRating: fromTenths(textAt(round, "tee.rating")),
      slope: textAt(round, "tee.slope"),
      teePar: textAt(round, "tee.par"),
      teeHoles: textAt(round, "tee.holes"),
      handicap: fromTenths(textAt(round, "handicap")),
      playsOff: textAt(round, "playsOff"),
      sharedBall: textAt(round, "sharedBall"),
      total: textAt(round, "total.strokes"),
      length: textAt(round, "total.holes"),
      holes: holesOf(
        listAt(round, "holes"),
        (hole) => ({
          number: textAt(hole, "number"),
          strokes: textAt(hole, "strokes"),
          par: textAt(hole, "par"),
          rating: textAt(hole, "rating"),
          putts: textAt(hole, "putts"),
          fairway: textAt(hole, "fairway"),
        }),
        warn,
      ),
    }));
  },
};
