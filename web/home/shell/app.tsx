import { QueryClientProvider } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { queryClient } from "../../data/api/queries.ts";
import { MyChannel } from "../../data/live/my-channel.ts";
import { OfflineCare } from "../../data/offline/offline-care.tsx";
import { CrashGuard } from "../../kit/crash-guard.tsx";
import { Extra } from "../../kit/extra.tsx";
import { Hydration } from "../../kit/hydrated.tsx";
import { lazyPart } from "../../kit/lazy-part.ts";
import { useLocation } from "../../kit/router.tsx";
import { useScrollToTop } from "../../kit/scroll-to-top.ts";
import { LeagueContext } from "../../round/scoring/league-week.ts";
import { NavFrame } from "./nav-frame.tsx";
import { Screens } from "./screens.tsx";

const onCourse = () => import("../../crews/league/week/on-course.tsx");
const LEAGUE = {
  LeagueLine: lazyPart(onCourse, "LeagueLine"),
  LeagueResult: lazyPart(onCourse, "LeagueResult"),
};

/** It needs a router around it: the browser's, or the build's. */
export function App(): ReactNode {
  const { pathname } = useLocation();
  useScrollToTop(pathname);
  return (
    <QueryClientProvider client={queryClient}>
      <Hydration>
        <NavFrame screen={pathname}>
          <CrashGuard screen={pathname}>
            {/* No fallback: once one is shown, React holds the screen back for 300 ms. */}
            <LeagueContext value={LEAGUE}>
              <Screens />
            </LeagueContext>
          </CrashGuard>
        </NavFrame>
        <MyChannel screen={pathname} />
        <Extra>
          <OfflineCare />
        </Extra>
      </Hydration>
    </QueryClientProvider>
  );
}
