import { type ReactNode, useEffect, useRef, useState } from "react";
import { mayEnd } from "../../../protocol/commands/status.ts";
import { t } from "../../../words/translate.ts";
import type { Play } from "../../data/sync/play.ts";
import { Button, ButtonLink } from "../../kit/button.tsx";
import { toastError } from "../../kit/toast.ts";
import { FinishCard } from "../outings/finish-card.tsx";
import { EndRound } from "../scoring/end-round.tsx";
import { usePaidToast } from "../scoring/paid-toast.ts";

/** One bar of signal can neither carry a result nor fail, and nobody should be held here by it. */
const PATIENCE = 3000;

const SIGNED_OUT = t("You must be logged in to record results");

/** Where a result is while the ledger does not have it. */
function whereItWaits({ link, pending }: Play): string {
  if (link === "signed-out") return SIGNED_OUT;
  if (pending === 0) return t("The result is safe, and will be recorded shortly.");
  return link === "outdated"
    ? t("Saved on this phone. It will be recorded once you update.")
    : t("Saved on this phone. It will be recorded when there is signal.");
}

/** A result that is waiting for signal has not failed. */
function failureOf({ status, link, refusals }: Play): string | undefined {
  if (status === "completed") return link === "signed-out" ? SIGNED_OUT : undefined;
  const refused = refusals.some(({ command }) => command.type === "round.end");
  return refused ? t("Failed to record results. Please try again.") : undefined;
}

/** The summary's one button, which follows the round into the ledger. */
export function RecordResults({ play }: { play: Play }): ReactNode {
  const paid = usePaidToast(play);
  const failure = !paid && failureOf(play);
  // Once for each cause, however many times the phone tries again.
  const told = useRef(new Set<string>());
  useEffect(() => {
    if (!failure || told.current.has(failure)) return;
    told.current.add(failure);
    toastError(t("Error"), failure);
  }, [failure]);

  const recording = play.status === "completed" && !paid;
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setSlow, recording ? PATIENCE : 0, recording);
    return () => clearTimeout(timer);
  }, [recording]);

  if (play.status === "active" && play.groupOnly) return <FinishCard play={play} />;
  if (play.status === "active") {
    const action = play.cells.shared ? t("End Round") : t("Record Results");
    if (!mayEnd(play.cells, play.store.actor))
      return <Aside>{t("The result is final once the host ends the round.")}</Aside>;
    return (
      <EndRound play={play} action={action}>
        {(end) => (
          <Button variant="flag" size="large" onClick={end}>
            {action}
          </Button>
        )}
      </EndRound>
    );
  }
  if (recording && !slow && (play.link === "live" || play.link === "connecting")) {
    return (
      <Button variant="flag" size="large" disabled>
        {t("Recording Results...")}
      </Button>
    );
  }
  return (
    <div className="flex flex-col gap-2">
      {recording && <Aside>{whereItWaits(play)}</Aside>}
      <ButtonLink to="/" size="large">
        {t("Back to Home")}
      </ButtonLink>
    </div>
  );
}

function Aside({ children }: { children: string }): ReactNode {
  return (
    <p role="status" className="text-center text-sm font-semibold">
      {children}
    </p>
  );
}
