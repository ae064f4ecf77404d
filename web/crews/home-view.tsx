import { CalendarPlus, UserPlus } from "lucide-react";
import type { ReactNode } from "react";
import { isOrganiser } from "../../protocol/crews/views.ts";
import { t } from "../../words/translate.ts";
import { Button, ButtonLink } from "../kit/button.tsx";
import { Card } from "../kit/card.tsx";
import { Columns } from "../kit/columns.tsx";
import { useDraft } from "../kit/draft.ts";
import { Hint, Note } from "../kit/note.tsx";
import { crewPath } from "../kit/paths.ts";
import { type CrewProps, currentSeason, dayOf, eventPath, isLeague, present } from "./crew.ts";
import { EventBanner } from "./events/event-banner.tsx";
import { EventSheet } from "./events/event-sheet.tsx";
import { Organising } from "./events/organising.tsx";
import { Results } from "./events/results.tsx";
import { TeeSheet } from "./events/tee-sheet.tsx";
import { WhoIsIn } from "./events/who-is-in.tsx";
import { LeagueLeaders, LeagueNotes } from "./league/home.tsx";
import { WeekCard } from "./league/week/week-card.tsx";
import { AddMembers } from "./members/add-members.tsx";
import { Askers, TapYourName } from "./members/joining.tsx";
import { Newcomers } from "./members/newcomers.tsx";
import { useSeason } from "./queries.ts";
import { CupBoard } from "./season/cup-board.tsx";
import { StandingsTable } from "./season/standings-table.tsx";

const LEADERS = 5;

export function HomeView({ crew }: CrewProps): ReactNode {
  const { next, last } = crew;
  const inLeague = isLeague(crew, currentSeason(crew));
  const lead = (
    <>
      {!crew.me && <TapYourName crew={crew} />}
      <Askers crew={crew} />
      <Newcomers crew={crew} />
      {crew.kind === "league" && <LeagueNotes crew={crew} />}
      {crew.cancelled.map(({ id, date, name }) => (
        <Note key={id} tone="warning">
          {name
            ? t`${name}, on ${dayOf(date, "long")}, is cancelled.`
            : t`${dayOf(date, "long")} is cancelled.`}
        </Note>
      ))}
      {next && <EventBanner crew={crew} event={next} />}
      {crew.kind !== "league" && <FirstSteps crew={crew} />}
      {next?.week && <WeekCard crew={crew} event={next} title={next.name ?? t("This week")} brief />}
      {next && <Organising crew={crew} event={next} />}
      {next && <TeeSheet crew={crew} event={next} />}
      {next && <WhoIsIn crew={crew} event={next} />}
    </>
  );
  return (
    <Columns lead={lead}>
      {!inLeague && <Cup crew={crew} />}
      {next && !next.week && next.results.length > 0 && (
        <Results crew={crew} event={next} title={t("So far")} most={LEADERS} />
      )}
      {last?.week && <WeekCard crew={crew} event={last} title={t`Last time: ${dayOf(last.date)}`} brief />}
      {last && !last.week && (
        <Results crew={crew} event={last} title={t`Last time: ${dayOf(last.date)}`} most={LEADERS}>
          <ButtonLink variant="outline" size="small" to={eventPath(crew, last.id)}>
            {last.status === "planned" ? t("Its outing has not been ended") : t("The whole event")}
          </ButtonLink>
        </Results>
      )}
      {inLeague ? <LeagueLeaders crew={crew} /> : <Leaders crew={crew} />}
    </Columns>
  );
}

function Cup({ crew }: CrewProps): ReactNode {
  const cup = useSeason(crew, currentSeason(crew)).data?.cup;
  return cup && <CupBoard teams={cup.teams} board={cup.board} />;
}

function Leaders({ crew }: CrewProps): ReactNode {
  const season = useSeason(crew, currentSeason(crew)).data;
  if (!season?.standings.length) return null;
  return (
    <Card title={t("Standings")} className="gap-1">
      <StandingsTable crew={crew} season={season} most={LEADERS} />
      <ButtonLink variant="outline" size="small" replace to={crewPath(crew.id, "standings")}>
        {t("The whole table")}
      </ButtonLink>
    </Card>
  );
}

/** What a crew still lacks before its week can run. */
function FirstSteps({ crew }: CrewProps): ReactNode {
  const [open, setOpen] = useDraft<"members" | "event">("first-steps:open");
  const close = (): void => setOpen(undefined);
  const isAlone = present(crew).length < 2;
  const sheet =
    open === "members" ? (
      <AddMembers crew={crew} onClose={close} />
    ) : (
      open && <EventSheet crew={crew} onClose={close} />
    );
  if (crew.next && !isAlone) return sheet;
  return (
    <Card
      title={
        crew.next ? t("Who plays?") : crew.last ? t("Nothing more is planned") : t("Nothing is planned yet")
      }
    >
      {isOrganiser(crew) ? (
        <>
          {!crew.last && <Hint>{t("Add the players, plan a date, and send everybody the link.")}</Hint>}
          <div className="tiles-9 gap-2">
            <Button variant={isAlone ? "primary" : "outline"} onClick={() => setOpen("members")}>
              <UserPlus aria-hidden /> {t("Add members")}
            </Button>
            <Button variant={isAlone ? "outline" : "primary"} onClick={() => setOpen("event")}>
              <CalendarPlus aria-hidden /> {t("Plan an event")}
            </Button>
          </div>
        </>
      ) : (
        <Hint>{t("The next event will show here as soon as an organiser plans it.")}</Hint>
      )}
      {sheet}
    </Card>
  );
}
