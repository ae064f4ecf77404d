import { type Play, playOf } from "./play.ts";
import { savedRounds } from "./rounds.ts";

/** The finished rounds that are on this phone, the latest first. */
export const finishedRounds = (): Play[] =>
  savedRounds()
    .map((store) => playOf(store))
    .filter(({ status }) => status === "completed")
    .sort((a, b) => (b.cells.startedAt ?? 0) - (a.cells.startedAt ?? 0));
