import { type ReactNode, Suspense } from "react";
import { useAfterPaint } from "./after-paint.ts";
import { CrashGuard } from "./crash-guard.tsx";
import { useHydrated } from "./hydrated.tsx";

/** A part that a screen neither waits for nor fails with. The build leaves it out of a page that it draws. */
export function Extra({ children }: { children: ReactNode }): ReactNode {
  if (!useAfterPaint(useHydrated())) return null;
  return (
    <CrashGuard instead={null}>
      <Suspense>{children}</Suspense>
    </CrashGuard>
  );
}
