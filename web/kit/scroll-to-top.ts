import { useLayoutEffect, useRef } from "react";

/** The first screen stays where it is, since it may have been scrolled before the app arrived. */
export function useScrollToTop(screen: string): void {
  const shown = useRef(screen);
  useLayoutEffect(() => {
    if (shown.current !== screen) window.scrollTo(0, 0);
    shown.current = screen;
  }, [screen]);
}
