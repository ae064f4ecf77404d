import { Menu } from "lucide-react";
import { memo, type ReactNode, Suspense, startTransition, use, useState } from "react";
import { holeReached, isPlayedOut } from "../../../golf/bets/how-far.ts";
import { nassau } from "../../../golf/games/nassau.ts";
import { holesOfGroup } from "../../../golf/scores/progress.ts";
import { groupName } from "../../../protocol/round/outing.ts";
import { t } from "../../../words/translate.ts";
import { KeepAwake } from "../../data/offline/keep-awake.tsx";
import { type Facts, factsOf, type Play } from "../../data/sync/play.ts";
import { Trailing } from "../../kit/after-paint.ts";
import { Button, ButtonLink } from "../../kit/button.tsx";
import { Columns } from "../../kit/columns.tsx";
import { CrashGuard } from "../../kit/crash-guard.tsx";
import { Extra } from "../../kit/extra.tsx";
import { lazyPart } from "../../kit/lazy-part.ts";
import { Page } from "../../kit/page.tsx";
import { roundPath } from "../../kit/paths.ts";
import { useSearchParams } from "../../kit/router.tsx";
import { Empty, Loading } from "../../kit/states.tsx";
import { Tab, TabList, TabPanel, Tabs } from "../../kit/tabs.tsx";
import { useWideScreen } from "../../kit/wide-screen.ts";
import { boardKeyOf, SMALL_FIELD, useBoard } from "../outings/use-board.ts";
import { Alerts } from "./alerts.tsx";
import { AnyDisputes } from "./any-disputes.tsx";
import { BlankBoxes } from "./blank-boxes.tsx";
import { EndRound } from "./end-round.tsx";
import { HoleButtons } from "./hole-buttons.tsx";
import { HoleView } from "./hole-view.tsx";
import { LeagueContext } from "./league-week.ts";
import { LikelyScores } from "./likely-scores.tsx";
import { Linked, LinkedContext } from "./linked.ts";
import { SyncBadge } from "./sync-badge.tsx";
import { titleOf } from "./whereabouts.ts";

const RoundMenu = lazyPart(() => import("./round-menu.tsx"), "RoundMenu");
const Scorecard = lazyPart(() => import("../scorecard/scorecard.tsx"), "Scorecard");
const Results = lazyPart(() => import("../scorecard/results.tsx"), "Results");
const BetsBoard = lazyPart(() => import("../bets/bets-board.tsx"), "BetsBoard");
const Leaderboard = lazyPart(() => import("../bets/board/leaderboard.tsx"), "Leaderboard");
const RulesCards = lazyPart(() => import("../bets/rules-cards.tsx"), "RulesCards");

const HostAway = lazyPart(() => import("./host-away.tsx"), "HostAway");
const inTheField = () => import("../outings/in-the-field.tsx");
const CardNotes = lazyPart(inTheField, "CardNotes");
const FieldLine = lazyPart(inTheField, "FieldLine");
const FieldCalls = lazyPart(inTheField, "FieldCalls");
const FieldTab = lazyPart(inTheField, "FieldTab");

const NEEDS_SIGNAL = (
  <Empty
    title={t("This tab needs signal the first time")}
    text={t("You can go on scoring on the Hole tab.")}
  />
);

const opensOnTable = ({ round }: Facts): boolean =>
  round.bets[0]?.game === nassau.id && matchMedia("(min-width: 48rem)").matches;

/** A round in play: the hole, the card, the bets and their rules. */
export function RoundScreen({ play }: { play: Play }): ReactNode {
  return (
    <LinkedContext value={play}>
      <Screen play={factsOf(play.store, play)} boardKey={boardKeyOf(play)} />
    </LinkedContext>
  );
}

const Screen = memo(function Screen({ play, boardKey }: { play: Facts; boardKey?: string }): ReactNode {
  const { round, group, cells, groupOnly } = play;
  const [query] = useSearchParams();
  const opensOnField = query.get("tab") === "field" && groupOnly;
  const opensOnHole = Number(query.get("hole")) || undefined;
  const [tab, showTab] = useState<string>(() =>
    opensOnField ? "field" : opensOnTable(play) && !opensOnHole ? "card" : "hole",
  );
  const setTab = (next: string): void => startTransition(() => showTab(next));
  const [menu, setMenu] = useState(false);
  const followsField = groupOnly && (tab === "field" || play.field.seats.length <= SMALL_FIELD);
  const live = useBoard(play.id, followsField ? boardKey : undefined);
  // Until this phone scores or turns a page, it follows the group.
  const [held, setHeld] = useState(opensOnHole);
  const order = holesOfGroup(round, group);
  const hole = held && order.includes(held) ? held : holeReached(round, group);
  const hold = (): void => setHeld(hole);
  const { LeagueLine } = use(LeagueContext);
  const { week } = cells;
  const wide = useWideScreen();
  const complete = isPlayedOut(round, group);

  // Where there are scores it goes under them, so that none moves under a thumb.
  const blanks = (
    <BlankBoxes
      play={play}
      at={hole}
      onHole={(blank) => {
        setHeld(blank);
        setTab("hole");
      }}
    />
  );
  const leaderboard = wide && round.bets.length > 0 && (
    <Extra>
      <Leaderboard play={play} />
    </Extra>
  );
  const summaryButton = (
    <ButtonLink to={roundPath("/round-summary", play.id)} variant="flag" size="large">
      {t("View Final Summary")}
    </ButtonLink>
  );
  const actions = (
    <>
      {cells.shared && !cells.outing && (
        <Linked>
          {(linked) => (
            <EndRound play={linked} action={t("End Round")}>
              {(end) => (
                <Button
                  variant="ghost"
                  size="small"
                  className="shrink-0 border border-chalk/50 px-2 text-[min(0.875rem,4.5vw)]/none max-sm:w-min"
                  onClick={end}
                >
                  {t("End Round")}
                </Button>
              )}
            </EndRound>
          )}
        </Linked>
      )}
      <Button
        variant="ghost"
        size="icon"
        aria-label={t("Round menu")}
        onClick={() => startTransition(() => setMenu(true))}
      >
        <Menu />
      </Button>
      <Extra>
        {menu && <Linked>{(linked) => <RoundMenu play={linked} onClose={() => setMenu(false)} />}</Linked>}
      </Extra>
    </>
  );

  return (
    <Page
      wide={tab === "card" || "columns"}
      title={titleOf(play)}
      subtitle={
        <Linked>{(linked) => <SyncBadge play={linked} before={cells.outing && groupName(group)} />}</Linked>
      }
      backLabel={t("Home")}
      actions={actions}
      footer={
        tab === "hole" ? <HoleButtons play={play} hole={hole} onHole={setHeld} /> : complete && summaryButton
      }
    >
      <Tabs value={tab} onValueChange={setTab} className="gap-2">
        <TabList
          aria-label={t("Round")}
          className="mx-auto w-full max-w-136 text-[min(1rem,6vw)] max-[22rem]:*:px-1"
        >
          <Tab value="hole">{t("Hole")}</Tab>
          <Tab value="card">{t("Scorecard")}</Tab>
          <Tab value="bets">{t("Bets")}</Tab>
          {cells.outing && <Tab value="field">{t("Field")}</Tab>}
          <Tab value="rules">{t("Rules")}</Tab>
        </TabList>
        <Linked>{(linked) => <Alerts play={linked} disputes={tab !== "hole" && tab !== "card"} />}</Linked>
        {tab !== "card" && tab !== "hole" && blanks}
        <Trailing>
          <Extra>{complete && <Linked>{(linked) => <HostAway play={linked} />}</Linked>}</Extra>
        </Trailing>
        <Extra>{groupOnly && <CardNotes play={play} />}</Extra>
        <TabPanel value="hole" className="group/hole gap-2">
          <HoleView
            play={play}
            hole={hole}
            onHole={setHeld}
            onScoring={hold}
            onBets={() => setTab("bets")}
            blanks={blanks}
            leaderboard={leaderboard}
            fieldCalls={<Extra>{groupOnly && <FieldCalls play={play} hole={hole} />}</Extra>}
          >
            {/* Its room is kept, so that the scores do not move under a thumb when it arrives. */}
            {week && (
              <div className="min-h-11">
                <Extra>
                  <Linked>{(linked) => <LeagueLine play={linked} hole={hole} week={week} />}</Linked>
                </Extra>
              </div>
            )}
            <Extra>{groupOnly && <FieldLine play={play} live={live} onOpen={() => setTab("field")} />}</Extra>
          </HoleView>
        </TabPanel>
        <CrashGuard screen={tab} instead={NEEDS_SIGNAL}>
          <Suspense fallback={<Loading />}>
            <TabPanel value="card">
              <Scorecard play={play} />
              <AnyDisputes play={play} />
              {blanks}
              <LikelyScores play={play} />
              <Columns lead={<Results play={play} />}>{leaderboard}</Columns>
            </TabPanel>
            <TabPanel value="bets">
              <Linked>{(linked) => <BetsBoard play={linked} hole={hole} />}</Linked>
            </TabPanel>
            <TabPanel value="field">
              <FieldTab play={play} live={live} />
            </TabPanel>
            <TabPanel
              value="rules"
              className="tiles-24 grid items-start justify-items-center *:w-full *:max-w-xl"
            >
              <RulesCards
                play={{ ...play, round: { ...round, bets: [...round.bets, ...(round.fieldBets ?? [])] } }}
              />
            </TabPanel>
          </Suspense>
        </CrashGuard>
      </Tabs>
      <KeepAwake />
    </Page>
  );
});
