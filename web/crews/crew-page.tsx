import { useQuery } from "@tanstack/react-query";
import { Settings, Share2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { count } from "#language/grammar.ts";
import { type CrewHome, isOrganiser } from "../../protocol/crews/views.ts";
import { t } from "../../words/translate.ts";
import { ApiError, api, ask } from "../data/api/client.ts";
import { useMe } from "../data/session/me.ts";
import { loginPath } from "../data/session/require-login.tsx";
import { Button, ButtonLink } from "../kit/button.tsx";
import { Note } from "../kit/note.tsx";
import { Page } from "../kit/page.tsx";
import { crewPath } from "../kit/paths.ts";
import { Navigate, useLocation, useSearchParams } from "../kit/router.tsx";
import { useScrollToTop } from "../kit/scroll-to-top.ts";
import { Empty, Failed, Loading } from "../kit/states.tsx";
import { Tab, TabList, TabPanel, Tabs } from "../kit/tabs.tsx";
import { type CrewProps, isLeague, KINDS, present } from "./crew.ts";
import { EventPage } from "./events/event-page.tsx";
import { EventsView } from "./events/events-view.tsx";
import { HomeView } from "./home-view.tsx";
import { LastSeasonPage } from "./league/replay/last-season-page.tsx";
import { TrialPage } from "./league/replay/trial-page.tsx";
import { PlayerPage } from "./league/season/player-page.tsx";
import { LeagueSetup } from "./league/setup/league-setup.tsx";
import { CardsPage } from "./league/week/cards-page.tsx";
import { MembersView } from "./members/members-view.tsx";
import { MoneyView } from "./money/money-view.tsx";
import { keepLink, useCrew } from "./queries.ts";
import { StandingsView } from "./season/standings-view.tsx";
import { SetupPage } from "./setup/setup-page.tsx";
import { ShareSheet } from "./share-sheet.tsx";

interface View {
  label: string;
  Panel(props: CrewProps): ReactNode;
  when?(crew: CrewHome): boolean;
}

const VIEWS: Record<string, View> = {
  home: { label: t("Home"), Panel: HomeView },
  events: { label: t("Events"), Panel: EventsView },
  standings: { label: t("Standings"), Panel: StandingsView },
  money: { label: t("Money"), Panel: MoneyView, when: ({ readsBook }) => readsBook },
  members: { label: t("Members"), Panel: MembersView },
};

function Unopened({ error, onRetry }: { error: Error | null; onRetry(): void }): ReactNode {
  const me = useMe();
  const { pathname, search } = useLocation();
  return (
    <Page title={t("Crew")} back={me ? "/crews" : "/"}>
      {error instanceof ApiError && error.status < 429 ? (
        <Empty
          title={t("This crew did not open")}
          text={t("Its link may have changed, or you are not in it. Ask an organiser for the link.")}
        >
          {me ? (
            <ButtonLink to="/crews">{t("Your crews")}</ButtonLink>
          ) : (
            <ButtonLink to={loginPath(pathname + search)}>{t("Log in")}</ButtonLink>
          )}
        </Empty>
      ) : error ? (
        <Failed title={t("The crew did not load")} error={error} onRetry={onRetry} />
      ) : (
        <Loading />
      )}
    </Page>
  );
}

export function CrewPage(): ReactNode {
  const [query, setQuery] = useSearchParams();
  const id = query.get("id") || "none";
  const link = new URLSearchParams(useLocation().hash.slice(1)).get("link");
  // Kept before the first request, which has to show it.
  if (link) keepLink(id, link);
  const { data: crew, error, refetch } = useCrew(id);
  const me = useMe();
  const [sharing, setSharing] = useState(false);
  // All of a crew's screens have one path.
  useScrollToTop(String(query));
  if (!crew || (error instanceof ApiError && error.status === 404))
    return <Unopened error={error} onRetry={refetch} />;
  const event = query.get("event");
  const [player, season] = [query.get("player"), query.get("season") ?? ""];
  if (player && isLeague(crew, season))
    return <PlayerPage key={player} crew={crew} season={season} person={player} />;
  if (query.get("view") === "league" && isOrganiser(crew)) return <LeagueSetup crew={crew} />;
  if (query.get("view") === "last-season" && isOrganiser(crew)) return <LastSeasonPage crew={crew} />;
  if (query.get("view") === "trial" && isLeague(crew, season))
    return <TrialPage crew={crew} season={season} />;
  if (event && query.get("view") === "cards") return <CardsPage crew={crew} id={event} />;
  if (event) return <EventPage crew={crew} id={event} />;
  if (query.get("view") === "setup" && isOrganiser(crew)) return <SetupPage crew={crew} />;

  const views = Object.entries(VIEWS).filter(([, { when }]) => when?.(crew) ?? true);
  const [view = "home"] = views.find(([name]) => name === query.get("view")) ?? [];
  const actions = (
    <>
      {crew.link && (
        <Button variant="ghost" size="icon" aria-label={t("Share the link")} onClick={() => setSharing(true)}>
          <Share2 />
        </Button>
      )}
      {isOrganiser(crew) && (
        <ButtonLink variant="ghost" size="icon" aria-label={t("Set-up")} to={crewPath(id, "setup")}>
          <Settings />
        </ButtonLink>
      )}
    </>
  );
  return (
    <Page
      title={crew.name}
      subtitle={`${KINDS[crew.kind]} · ${count(present(crew).length, "member")}`}
      back={me ? "/crews" : "/"}
      actions={actions}
      wide
    >
      {error && <Note tone="warning">{t`This may be out of date. ${error.message}`}</Note>}
      <Tabs value={view} onValueChange={(next) => setQuery({ id, view: next }, { replace: true })}>
        <TabList aria-label={t("Crew")} className="*:px-0.5 max-sm:text-sm max-[22rem]:text-xs">
          {views.map(([name, { label }]) => (
            <Tab key={name} value={name}>
              {name === "events" && crew.kind === "league" ? t("Schedule") : label}
            </Tab>
          ))}
        </TabList>
        {views.map(([name, { Panel }]) => (
          <TabPanel key={name} value={name} className="sm:gap-4">
            <Panel crew={crew} />
          </TabPanel>
        ))}
      </Tabs>
      {sharing && <ShareSheet crew={crew} onClose={() => setSharing(false)} />}
    </Page>
  );
}

/** The links that trips and standing groups gave out. Each but a trip's own page holds what is now a crew's secret. */
export function EarlierLink(): ReactNode {
  const [query] = useSearchParams();
  const link = query.get("invite") ?? query.get("group") ?? query.get("id");
  const { data, error, refetch } = useQuery({
    queryKey: ["crew-link", link],
    queryFn: () => ask(api["crew-links"].$post({ json: { link: link ?? "" } })),
    enabled: link !== null,
  });
  const view = { board: "standings", rounds: "events", money: "money", players: "members" }[
    query.get("view") ?? ""
  ];
  if (link === null)
    return <Navigate to={crewPath(encodeURIComponent(query.get("trip") ?? ""), view)} replace />;
  return data ? (
    <Navigate to={`${crewPath(data.id)}#link=${link}`} replace />
  ) : (
    <Unopened error={error} onRetry={refetch} />
  );
}
