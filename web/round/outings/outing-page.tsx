import { type ReactNode, useMemo } from "react";
import { lines } from "../../../golf/message.ts";
import type { Outing } from "../../../protocol/round/facts.ts";
import { runsField } from "../../../protocol/round/outing.ts";
import { t } from "../../../words/translate.ts";
import type { Play } from "../../data/sync/play.ts";
import { WithRound } from "../../data/sync/with-round.tsx";
import { Button } from "../../kit/button.tsx";
import { Page } from "../../kit/page.tsx";
import { crewPath, roundPath } from "../../kit/paths.ts";
import { Navigate, useNavigate, useSearchParams } from "../../kit/router.tsx";
import { Tab, TabList, TabPanel, Tabs } from "../../kit/tabs.tsx";
import { offeredGame } from "../catalogue/house-games.ts";
import { Alerts } from "../scoring/alerts.tsx";
import { SyncBadge } from "../scoring/sync-badge.tsx";
import { placeOf } from "../scoring/whereabouts.ts";
import { WithDraft } from "../setup/draft.tsx";
import { EndOuting } from "./end-outing.tsx";
import { FieldBoard } from "./field-board.tsx";
import { fourAgainstFour, openOuting } from "./opening.ts";
import { OutingBets } from "./outing-bets.tsx";
import { OutingLinks, OutingSettings } from "./outing-details.tsx";
import { TeeSheet } from "./tee-sheet.tsx";
import { boardKeyOf, useBoard } from "./use-board.ts";
import { wholeField } from "./whole-field.ts";

const TITLE = t("Outing");
const VIEWS = {
  groups: t("Groups"),
  board: t("Board"),
  bets: t("Bets"),
  invite: t("Invite", "a tab"),
  setup: t("Setup"),
};
type View = keyof typeof VIEWS;

/** The organiser's desk, from the roster to the last card. */
export function OutingPage(): ReactNode {
  const [query] = useSearchParams();
  const match = offeredGame(query.get("match"));
  if (!query.has("round")) {
    const opening = () => (match?.field && match.teams !== "never" ? fourAgainstFour(match) : [openOuting()]);
    return (
      <WithDraft title={TITLE} opening={opening}>
        {() => null}
      </WithDraft>
    );
  }
  return (
    <WithRound title={TITLE}>
      {(play) => {
        const { outing } = play.cells;
        const belongs =
          play.status === "waiting"
            ? play.isHost
            : play.status === "active" && runsField(play.cells, play.seat);
        return outing && belongs ? (
          <Desk own={play} outing={outing} />
        ) : (
          <Navigate to={placeOf(play)} replace />
        );
      }}
    </WithRound>
  );
}

function Desk({ own, outing }: { own: Play; outing: Outing }): ReactNode {
  const play = useMemo(() => wholeField(own), [own]);
  const started = play.status === "active";
  const live = useBoard(play.id, started ? boardKeyOf(play) : undefined);
  const isPlaying = play.cells[`seat/${play.seat}`]?.plays;
  const [query, setQuery] = useSearchParams();
  const views = lines(
    "groups",
    started && "board",
    play.isHost && "bets",
    "invite",
    play.isHost && "setup",
  ) as View[];
  const view = views.find((each) => each === query.get("view")) ?? "groups";
  return (
    <Page
      title={outing.name}
      wide="columns"
      subtitle={<SyncBadge play={play} />}
      back={outing.crew ? crewPath(outing.crew) : started && isPlaying ? placeOf(play) : "/"}
      footer={started ? <EndOuting play={play} live={live} /> : <StartOuting play={play} />}
    >
      <Tabs
        value={view}
        onValueChange={(next) => setQuery({ round: play.id, view: next }, { replace: true })}
      >
        <TabList aria-label={t("Outing")} className="text-[min(1rem,6vw)] *:px-1">
          {views.map((each) => (
            <Tab key={each} value={each}>
              {VIEWS[each]}
            </Tab>
          ))}
        </TabList>
        <Alerts play={play} />
        <TabPanel value="groups">
          <TeeSheet play={play} board={live.board} />
        </TabPanel>
        <TabPanel value="board">
          <FieldBoard live={live} mine={play.seat} />
        </TabPanel>
        <TabPanel value="bets">
          <OutingBets play={play} />
        </TabPanel>
        <TabPanel value="invite">
          <OutingLinks play={play} outing={outing} />
        </TabPanel>
        <TabPanel value="setup">
          <OutingSettings play={play} outing={outing} />
        </TabPanel>
      </Tabs>
    </Page>
  );
}

function StartOuting({ play }: { play: Play }): ReactNode {
  const navigate = useNavigate();
  const start = (): void => {
    if (!play.send({ type: "round.start", at: Date.now() })) return;
    if (play.cells[`seat/${play.seat}`]?.plays)
      navigate(roundPath("/multiplayer-round", play.id), { replace: true });
  };
  return (
    <Button size="large" disabled={play.round.seats.length < 2} onClick={start}>
      {t("Start Outing")}
    </Button>
  );
}
