/** The working behind a leg or an award. It is never stored: it is worked out from the facts when somebody asks. */
import type { Text } from "../message.ts";
import type { Score } from "../round.ts";
import type { Award, Leg } from "./game.ts";

export interface MatchHole {
  hole: number;
  /** Each side's score after strokes. Undefined where the hole was conceded without one. */
  scores: (Score | undefined)[];
  conceded: boolean;
  /** What the first side gained on the hole, and its lead after it. */
  margin: number;
  lead: number;
}

export interface Working {
  lines: Text[];
  match?: { sides: Text[]; holes: MatchHole[] };
}

const workings = new WeakMap<Leg | Award, () => Working>();

export function setWorking(things: (Leg | Award)[], working: () => Working): void {
  for (const thing of things) workings.set(thing, working);
}

/** Only for a result that has just been worked out. */
export const workingOf = (thing: Leg | Award): Working | undefined => workings.get(thing)?.();
