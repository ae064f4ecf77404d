import { createContext, type ReactNode, use, useDeferredValue, useSyncExternalStore } from "react";

const HydratedContext = createContext(true);

const neverChanges = () => (): void => {};

/** React redraws at once whatever asks it this, so only one part asks. The rest follow in slices. */
export function Hydration({ children }: { children: ReactNode }): ReactNode {
  const hydrated = useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
  return <HydratedContext value={useDeferredValue(hydrated)}>{children}</HydratedContext>;
}

/** False at build time, and while React takes over a page that was drawn then. */
export const useHydrated = (): boolean => use(HydratedContext);
