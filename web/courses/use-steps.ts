/** Where the course's sheets are. They have a place in the browser's history, and a half-typed card is kept. */
import { useRef, useState } from "react";
import type { SavedCourse } from "../../protocol/courses/courses.ts";
import { recall, remember } from "../kit/remembered.ts";
import { useLocation, useNavigate } from "../kit/router.tsx";
import type { Draft } from "./draft.ts";

/** `front` is the first nine, while a second is being chosen to follow it. */
export type Step =
  | { at: "card" }
  | { at: "pick"; front?: SavedCourse }
  | { at: "type"; front?: SavedCourse; draft: Draft }
  | { at: "halve"; front: SavedCourse; other: SavedCourse };

type Typing = Step & { at: "type" };

const TYPING = "card-being-typed";

/** The card that was left half-typed, in this round or another. */
export const halfTyped = (): (Typing & { round: string }) | undefined => recall(TYPING);

interface Steps {
  isOpen: boolean;
  /** Null where the sheets start. */
  step: Step | null;
  open(): void;
  go(step: Step | null): void;
  close(): void;
}

export function useSteps(round: string): Steps {
  const { pathname, search, hash, state, key } = useLocation();
  const navigate = useNavigate();
  const typing = (): Step | null => (halfTyped()?.round === round && halfTyped()) || null;
  const [step, setStep] = useState(typing);
  const isOpen = state?.courseOf === round;
  /** A second tap must not go back, or forward, a second time. */
  const left = useRef<string>(undefined);
  if (left.current !== key) left.current = undefined;
  function leave(move: () => void): void {
    if (left.current === undefined) move();
    left.current = key;
  }
  return {
    isOpen,
    step,
    open() {
      setStep(typing());
      leave(() => navigate({ pathname, search, hash }, { state: { ...state, courseOf: round } }));
    },
    go(next) {
      if (next?.at === "type") remember(TYPING, { ...next, round });
      else if (step?.at === "type") remember(TYPING, null);
      setStep(next);
    },
    close: () => leave(() => navigate(-1)),
  };
}
