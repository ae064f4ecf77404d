import { useState } from "react";
import { recall, remember } from "./remembered.ts";

const ASK_AGAIN_AFTER = 30 * 24 * 60 * 60 * 1000;

/** An offer that is declined stays away for a month. */
export function useNotNow(name: string): { isDeclined: boolean; decline(): void } {
  const [at, setAt] = useState(() => recall<number>(name) ?? 0);
  return {
    isDeclined: Date.now() - at < ASK_AGAIN_AFTER,
    decline() {
      remember(name, Date.now());
      setAt(Date.now());
    },
  };
}
