import { useSyncExternalStore } from "react";

let wide: MediaQueryList | undefined;
const query = (): MediaQueryList => (wide ??= matchMedia("(min-width: 64rem)"));

function subscribe(changed: () => void): () => void {
  const list = query();
  list.addEventListener("change", changed);
  return () => list.removeEventListener("change", changed);
}

/** For what a phone should not even work out. Anything else is better hidden by a class. */
export const useWideScreen = (): boolean => useSyncExternalStore(subscribe, () => query().matches);
