import { type ReactNode, useEffect, useState } from "react";
import { t } from "../../../words/translate.ts";
import type { Play } from "../../data/sync/play.ts";
import { WithRound } from "../../data/sync/with-round.tsx";
import { afterPaint } from "../../kit/after-paint.ts";
import { Navigate, useNavigate } from "../../kit/router.tsx";
import { preloadScoringFiles } from "../../kit/scoring-files.ts";
import { useReceiptToasts } from "../bets/corrections/use-receipt-toasts.ts";
import { notePlayed } from "../catalogue/played.ts";
import { usePaidToast } from "./paid-toast.ts";
import { RoundScreen } from "./round-screen.tsx";
import { ScoreAnnouncer } from "./score-announcer.tsx";
import { placeOf } from "./whereabouts.ts";

const HOME_AFTER = 2000;

/** One screen serves a round on one phone and a hosted one. */
export function RoundPage(): ReactNode {
  return (
    <WithRound title={t("Round")}>
      {(play) => (
        <>
          <WhileInPlay play={play} />
          {play.cells.shared && <ScoreAnnouncer play={play} />}
        </>
      )}
    </WithRound>
  );
}

/** Goes Home when the round ends on this screen. A round that needs more than that has its summary. */
function WhileInPlay({ play }: { play: Play }): ReactNode {
  const navigate = useNavigate();
  const [wasInPlay] = useState(play.status === "active");
  // Only now, so that they do not hold up the hole on a weak signal.
  useEffect(() => afterPaint(preloadScoringFiles), []);
  useReceiptToasts(play);
  const paid = usePaidToast(play);
  const games = play.round.bets.map(({ game }) => game).join();
  useEffect(() => notePlayed(play.id, games.split(",")), [play.id, games]);
  useEffect(() => {
    if (!paid) return;
    const timer = setTimeout(() => navigate("/", { replace: true }), HOME_AFTER);
    return () => clearTimeout(timer);
  }, [paid, navigate]);

  const correcting = Object.keys(play.cells).some((key) => key.startsWith("dispute/"));
  const closing = wasInPlay && play.status === "completed" && play.link === "live" && !correcting;
  return play.status === "active" || closing ? (
    <RoundScreen key={play.group} play={play} />
  ) : (
    <Navigate to={placeOf(play)} replace />
  );
}
