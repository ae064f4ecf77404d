import type { Sum } from "../../golf/money/units.ts";
import type { Score } from "../../golf/round.ts";
import { inWords } from "./grammar.ts";

const box = (score: Score | null): string =>
  score === null ? "blank" : typeof score === "number" ? `${score}` : "picked up";

/** Why a finished round's money changed. None holds a name, since they outlive a deleted account. */
export const correction = {
  causes: (a: { named: string[]; more: number }) =>
    [...a.named, ...(a.more > 0 ? [`and ${a.more} more`] : [])].join("; "),
  score: (a: { hole: number; was: Score | null; now: Score | null }) =>
    `hole ${a.hole}, ${box(a.was)} to ${box(a.now)}`,
  likely: (a: { hole: number }) => `a most likely score on hole ${a.hole}`,
  putts: (a: { hole: number }) => `the putts on hole ${a.hole}`,
  call: (a: { hole: number }) => `a call on hole ${a.hole}`,
  stake: (a: { was: Sum; now: Sum }) =>
    `stake ${inWords(a.was.amount, a.was.unit)} to ${inWords(a.now.amount, a.now.unit)}`,
  playerAdded: "a player was added",
  playerRemoved: "a player was taken off",
  reseated: (a: { was: string; now: string }) => `${a.now} played, and not ${a.was}`,
  handicap: "a handicap or tee was changed",
  attendance: "who played was changed",
  betAdded: "a bet was added",
  betRemoved: "a bet was called off",
  bet: "a bet was changed",
  brought: "a total from an earlier round was changed",
  holes: "the holes played were changed",
  lossLimit: "the loss limit was changed",
  buyIns: "the buy-ins were changed",
  course: "the course's card was changed",
};
