import { type ReactNode, startTransition, useEffect, useState } from "react";

/** A timer set in an animation frame runs once that frame is painted. */
export function afterPaint(work: () => void): void {
  requestAnimationFrame(() => setTimeout(work));
}

/** A value that trails by a frame. `useDeferredValue` may catch up before the browser has painted. */
export function useAfterPaint<Value>(value: Value): Value {
  const [painted, setPainted] = useState(value);
  useEffect(() => {
    // A needless transition would bring this part's deferred values up to date ahead of the screen's.
    if (value !== painted) afterPaint(() => startTransition(() => setPainted(value)));
  }, [value, painted]);
  return painted;
}

/**
 * For what a tap changes away from the thumb. It follows a frame later, so that the tap is painted without it.
 * Not in a transition, which would wait with any other for a file that the signal has yet to bring.
 */
export function Trailing({ children }: { children: ReactNode }): ReactNode {
  const [shown, setShown] = useState(children);
  useEffect(() => afterPaint(() => setShown(children)), [children]);
  return shown;
}
