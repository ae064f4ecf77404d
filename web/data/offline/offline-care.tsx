import { type ReactNode, useEffect } from "react";
import { t } from "../../../words/translate.ts";
import { useLocation } from "../../kit/router.tsx";
import { toast } from "../../kit/toast.ts";
import { useSession } from "../session/me.ts";
import { askToKeepStorage, becomeGuest, sendUnsent, strandsScores } from "./errands.ts";
import { startServiceWorker } from "./updates.ts";

const TRY_EVERY = 15_000;

/** Tries now, when signal returns, and every so often: a phone can claim signal that carries nothing. */
function keepTrying(errand: () => Promise<void>): () => void {
  const attempt = (): void => void errand().catch(() => {});
  attempt();
  const timer = setInterval(attempt, TRY_EVERY);
  window.addEventListener("online", attempt);
  return () => {
    clearInterval(timer);
    window.removeEventListener("online", attempt);
  };
}

/** Looks after the service worker, storage and unsent rounds. */
export function OfflineCare(): ReactNode {
  const { me, loading } = useSession();
  const { pathname } = useLocation();
  const user = me?.id;
  const visiting = !me && !loading;

  useEffect(() => void startServiceWorker(), []);

  useEffect(() => (user ? keepTrying(() => sendUnsent(user)) : undefined), [user]);

  // Not on the way in to an account, whose cookie a guest's could overwrite.
  useEffect(
    () => (visiting && pathname !== "/auth" ? keepTrying(becomeGuest) : undefined),
    [visiting, pathname],
  );

  useEffect(() => {
    if (pathname.endsWith("round")) askToKeepStorage();
  }, [pathname]);

  useEffect(() => {
    if (!visiting || !strandsScores()) return;
    toast({ title: t("Scores are waiting on this phone"), description: t("Log in again to send them.") });
  }, [visiting]);

  return null;
}
