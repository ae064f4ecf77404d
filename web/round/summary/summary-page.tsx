import { History, Pencil } from "lucide-react";
import { type ReactNode, use, useMemo, useState } from "react";
import { isUnstaked } from "../../../golf/bets/champions.ts";
import { awaitedScores } from "../../../golf/bets/how-far.ts";
import { isForMoney } from "../../../golf/money/purses.ts";
import { settleRound } from "../../../golf/settle.ts";
import { mayReopen } from "../../../protocol/commands/status.ts";
import { say } from "../../../words/say.ts";
import { t } from "../../../words/translate.ts";
import { UnsentRound } from "../../data/offline/unsent-round.tsx";
import type { Play } from "../../data/sync/play.ts";
import { useRollCall } from "../../data/sync/roll-call.ts";
import { WithRound } from "../../data/sync/with-round.tsx";
import { Button } from "../../kit/button.tsx";
import { Columns } from "../../kit/columns.tsx";
import { Extra } from "../../kit/extra.tsx";
import { Note } from "../../kit/note.tsx";
import { Page } from "../../kit/page.tsx";
import { pathOf } from "../../kit/paths.ts";
import type { Poster } from "../../kit/poster/poster.ts";
import { Navigate, useLocation, useNavigate } from "../../kit/router.tsx";
import { formatDay } from "../../kit/time.ts";
import { BetResults } from "../bets/bet-results.tsx";
import { useReceiptToasts } from "../bets/corrections/use-receipt-toasts.ts";
import { ReceiptsSheet } from "../bets/receipts.tsx";
import { playsAlone } from "../players/alone.ts";
import { Totals } from "../scorecard/results.tsx";
import { Scorecard } from "../scorecard/scorecard.tsx";
import { Alerts } from "../scoring/alerts.tsx";
import { BlankBoxes } from "../scoring/blank-boxes.tsx";
import { HostAway } from "../scoring/host-away.tsx";
import { LeagueContext } from "../scoring/league-week.ts";
import { LikelyScores } from "../scoring/likely-scores.tsx";
import { placeOf } from "../scoring/whereabouts.ts";
import { FinalStandings, NassauCards } from "./cards.tsx";
import { Champion } from "./champion.tsx";
import { Chapter } from "./chapter.tsx";
import { MakeCrew } from "./make-crew.tsx";
import { RecordResults } from "./record-results.tsx";
import { ShareResult } from "./share-result.tsx";
import { SkipToFooter } from "./skip-to-footer.tsx";
import { WhatHappened } from "./what-happened.tsx";
import { WhoPays } from "./who-pays.tsx";

export function SummaryPage(): ReactNode {
  return (
    <WithRound title={t("Round Summary")}>
      {(play) =>
        play.status === "waiting" ? <Navigate to={placeOf(play)} replace /> : <Summary live={play} />
      }
    </WithRound>
  );
}

/** A round still in play, as it would be settled if it ended now. */
function asEnded(play: Play): Play {
  if (play.status === "completed") return play;
  const round = { ...play.round, ended: true };
  const settlement = settleRound(round);
  return { ...play, round, settlement: () => settlement };
}

function Summary({ live }: { live: Play }): ReactNode {
  const play = useMemo(() => asEnded(live), [live]);
  useReceiptToasts(live);
  const navigate = useNavigate();
  const cameFrom: string = useLocation().state?.from ?? "/";
  const { cells, round, status } = play;
  const { bets, whole } = play.settlement();
  const missing = status === "active" ? awaitedScores(round).length : 0;
  const nobodyToPay = !play.people.some(({ plays, account }) => plays && account);
  const alone = playsAlone(play);
  const staked = !alone && bets.length > 0 && !isUnstaked(round, play.settlement());
  const { LeagueResult } = use(LeagueContext);
  const [recap, setRecap] = useState<Poster>();
  // A league's week is won in its matches, and not in a side bet.
  const result = whole && (
    <>
      {cells.week && (
        <Extra>
          <LeagueResult play={play} week={cells.week} onRecap={setRecap} />
        </Extra>
      )}
      {staked && <WhoPays play={play} />}
      {!recap && (
        <Champion play={play}>
          <NassauCards play={play} />
        </Champion>
      )}
    </>
  );

  return (
    <Page
      wide="columns"
      title={cells.outing?.name ?? (bets[0] ? t`${say(bets[0].name)} Complete` : t("Round Complete"))}
      subtitle={[cells.course?.name, cells.startedAt && formatDay(cells.startedAt)]
        .filter(Boolean)
        .join(" · ")}
      back={status === "active" ? placeOf(play) : cameFrom}
      actions={whole && <ShareResult play={play} recap={recap} />}
      footer={<RecordResults play={live} />}
    >
      <SkipToFooter />
      <Alerts play={live} />
      <HostAway play={live} />
      {status === "completed" && live.pending > 0 && live.link !== "live" && live.link !== "connecting" && (
        <UnsentRound />
      )}
      <BlankBoxes play={live} at="end" onHole={(hole) => navigate(`${placeOf(play)}&hole=${hole}`)} />
      <LikelyScores play={live} />
      {missing > 0 && (
        <Note tone="warning">
          {missing === 1 ? t("1 score is missing.") : t`${missing} scores are missing.`}{" "}
          {t("This is the result if you stop here.")}
        </Note>
      )}
      {!whole && (
        <Note tone="warning">
          {t("Update to see every bet. The totals will show once the round has ended.")}
        </Note>
      )}
      <Columns lead={result}>
        {whole && !alone && <WhatHappened play={play} />}
        {whole && !alone && !isUnstaked(round, play.settlement()) && <FinalStandings play={play} />}
        <BetResults play={play} />
      </Columns>
      <Chapter title={t("The card")} startOpen={!staked}>
        <Totals play={play} />
        <div className="-mx-4 flex flex-col gap-2">
          <Scorecard play={play} />
        </div>
      </Chapter>
      {nobodyToPay && (
        <Note>
          {t("Could not find player profiles.")}{" "}
          {isForMoney(round)
            ? t("The round is kept in your history.")
            : t("The round is kept in your history, but it earns nobody dots.")}
        </Note>
      )}
      <Corrections play={live} />
    </Page>
  );
}

function Corrections({ play }: { play: Play }): ReactNode {
  const [listing, setListing] = useState(false);
  const navigate = useNavigate();
  useRollCall(play, play.status === "completed" && !play.isHost && play.cells.endedWithoutHost === true);
  const reopen = (): void => {
    const back = pathOf({ id: play.id, status: "active", shared: play.cells.shared ?? false, hosting: true });
    if (play.send({ type: "round.reopen" })) navigate(back, { replace: true });
  };
  return (
    <div className="flex flex-wrap gap-2 *:flex-auto">
      <Button variant="outline" size="small" onClick={() => setListing(true)}>
        <History /> {t("Changes to the card")}
      </Button>
      {play.status === "completed" && mayReopen(play.cells, play.store.actor) && (
        <Button variant="outline" size="small" onClick={reopen}>
          <Pencil /> {t("Reopen to correct")}
        </Button>
      )}
      {play.status === "completed" && <MakeCrew play={play} />}
      {listing && <ReceiptsSheet play={play} onClose={() => setListing(false)} />}
    </div>
  );
}
