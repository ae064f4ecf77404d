import { useEffect } from "react";
import type { Facts } from "./play.ts";

const CALL_EVERY = 20_000;

/**
 * Keeps `online` and the host's time away fresh. A dead phone says no goodbye, and a sleeping room sets no
 * timer to notice. Each call wakes the room, so only a screen that is waiting on the answer asks.
 */
export function useRollCall({ store, cells }: Facts, waiting: boolean = true): void {
  const wanted = waiting && cells.shared && !cells.outing;
  useEffect(() => {
    if (!wanted) return;
    const call = (): unknown => document.hidden || store.callRoll();
    call();
    const timer = setInterval(call, CALL_EVERY);
    return () => clearInterval(timer);
  }, [store, wanted]);
}
