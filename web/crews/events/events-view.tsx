import { CalendarPlus, ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import { lines } from "../../../golf/message.ts";
import { type EventListing, isOrganiser } from "../../../protocol/crews/views.ts";
import { t } from "../../../words/translate.ts";
import { Badge } from "../../kit/badge.tsx";
import { Button } from "../../kit/button.tsx";
import { Card } from "../../kit/card.tsx";
import { Columns } from "../../kit/columns.tsx";
import { useDraft } from "../../kit/draft.ts";
import { Link } from "../../kit/router.tsx";
import { ShowAll } from "../../kit/show-all.tsx";
import { Empty, Loaded } from "../../kit/states.tsx";
import { type CrewProps, currentSeason, eventPath, HOLES, isLeague, whenOf } from "../crew.ts";
import { WithMatches } from "../league/season/schedule.tsx";
import { SeasonPicker } from "../parts.tsx";
import { useEvents } from "../queries.ts";
import { AddRound } from "./add-round.tsx";
import { EventSheet } from "./event-sheet.tsx";
import { StartRound } from "./start-round.tsx";

const SHEETS = { plan: EventSheet, start: StartRound, add: AddRound };
const DAY = 24 * 60 * 60_000;
const MOST_SHOWN = 8;

export function EventsView({ crew }: CrewProps): ReactNode {
  const [season, setSeason] = useState(currentSeason(crew));
  const [open, setOpen] = useDraft<keyof typeof SHEETS>("events:open");
  const Open = open && SHEETS[open];
  const isAhead = ({ status, startsAt }: EventListing): boolean =>
    status !== "played" && startsAt > Date.now() - DAY;
  return (
    <>
      {crew.me && (
        <div className="flex flex-wrap gap-2 *:flex-auto">
          {isOrganiser(crew) && (
            <Button className="max-sm:w-full" onClick={() => setOpen("plan")}>
              <CalendarPlus aria-hidden /> {t("Plan an event")}
            </Button>
          )}
          <Button variant="outline" size="small" onClick={() => setOpen("start")}>
            {t("Start a round now")}
          </Button>
          <Button variant="outline" size="small" onClick={() => setOpen("add")}>
            {t("Add a played round")}
          </Button>
        </div>
      )}
      <SeasonPicker crew={crew} value={season} onChange={setSeason} />
      <Loaded query={useEvents(crew, season)} failure={t("The events did not load")}>
        {({ events }) => {
          if (events.length === 0)
            return (
              <Empty title={t("No events yet")} text={t("An organiser plans them, once or every week.")} />
            );
          const lists = (noteOn?: (event: string) => string): ReactNode => (
            <Columns
              lead={
                <Listed crew={crew} title={t("Coming up")} events={events.filter(isAhead)} noteOn={noteOn} />
              }
            >
              <Listed
                crew={crew}
                title={t("Earlier")}
                events={events.filter((event) => !isAhead(event)).reverse()}
                noteOn={noteOn}
              />
            </Columns>
          );
          return isLeague(crew, season) ? (
            <WithMatches key={season} crew={crew} season={season}>
              {lists}
            </WithMatches>
          ) : (
            lists()
          );
        }}
      </Loaded>
      {Open && <Open crew={crew} onClose={() => setOpen(undefined)} />}
    </>
  );
}

interface ListProps extends CrewProps {
  title: string;
  events: EventListing[];
  noteOn?(event: string): string;
}

function Listed({ crew, title, events, noteOn }: ListProps): ReactNode {
  const [all, setAll] = useState(false);
  if (events.length === 0) return null;
  return (
    <Card title={title} className="gap-1">
      <ul className="divide-y">
        {events.slice(0, all ? undefined : MOST_SHOWN).map((event) => (
          <li key={event.id}>
            <Link to={eventPath(crew, event.id)} className="flex min-h-13 items-center gap-2 py-1">
              <span className="min-w-0 flex-1 leading-tight *:block">
                <b>{whenOf(event)}</b> <span className="text-sm">{noteOn?.(event.id)}</span>{" "}
                <span className="text-sm text-muted-foreground">
                  {lines(event.name, event.courseName, HOLES[event.holes]).join(" · ")}
                </span>
              </span>
              {event.status === "cancelled" && <Badge>{t("Cancelled")}</Badge>}
              <ChevronRight aria-hidden className="size-5 shrink-0 text-muted-foreground" />
            </Link>
          </li>
        ))}
      </ul>
      {events.length > MOST_SHOWN && <ShowAll total={events.length} all={all} onChange={setAll} />}
    </Card>
  );
}
