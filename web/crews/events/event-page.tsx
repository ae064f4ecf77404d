import type { ReactNode } from "react";
import { list } from "#language/grammar.ts";
import { isOrganiser } from "../../../protocol/crews/views.ts";
import { t } from "../../../words/translate.ts";
import { Button, ButtonLink } from "../../kit/button.tsx";
import { Card } from "../../kit/card.tsx";
import { Columns } from "../../kit/columns.tsx";
import { Hint } from "../../kit/note.tsx";
import { Page } from "../../kit/page.tsx";
import { crewPath, roundPath } from "../../kit/paths.ts";
import { Loaded } from "../../kit/states.tsx";
import { useChange } from "../../money/use-change.ts";
import { type CrewProps, type EventProps, isOneRound, titleOf } from "../crew.ts";
import { CountIt, WeekCard } from "../league/week/week-card.tsx";
import { TapYourName } from "../members/joining.tsx";
import { crewApi, useEvent, useSeason } from "../queries.ts";
import { Matches } from "../season/matches.tsx";
import { EventBanner, useEntering } from "./event-banner.tsx";
import { Organising } from "./organising.tsx";
import { Results } from "./results.tsx";
import { TeeSheet } from "./tee-sheet.tsx";
import { WhoIsIn } from "./who-is-in.tsx";

export function EventPage({ crew, id }: CrewProps & { id: string }): ReactNode {
  const query = useEvent(crew, id);
  return (
    <Page
      title={query.data ? titleOf(query.data) : t("Event")}
      subtitle={crew.name}
      back={crewPath(crew.id, "events")}
      wide
    >
      <Loaded query={query} failure={t("This event did not load")}>
        {(event) => {
          const props = { crew, event };
          const isPlanned = event.status === "planned";
          const results = (event.week
            ? event.results.length > 0 && event.bets.length > 0
            : event.results.length > 0 || event.status === "played") && (
            <Results {...props} title={event.week ? t("The bets") : t("Results")} />
          );
          const lead = (
            <>
              {!crew.me && isPlanned && <TapYourName crew={crew} />}
              <EventBanner {...props} />
              {event.session && <Session {...props} />}
              {event.week ? <WeekCard {...props} title={t("The league")} /> : <CountIt {...props} />}
              {!isPlanned && results}
              {isPlanned && !isOneRound(event) && <Organising {...props} unfolded />}
              {isPlanned && !isOneRound(event) && <WhoIsIn {...props} />}
            </>
          );
          return (
            <Columns lead={lead}>
              {isPlanned && results}
              <Rounds {...props} />
              {!isPlanned && <Organising {...props} unfolded />}
              {event.status !== "cancelled" && <TeeSheet {...props} />}
            </Columns>
          );
        }}
      </Loaded>
    </Page>
  );
}

function Session({ crew, event }: EventProps): ReactNode {
  const cup = useSeason(crew, event.season).data?.cup;
  return (
    cup &&
    event.session && <Matches crew={crew} title={t("The cup")} teams={cup.teams} session={event.session} />
  );
}

function Rounds({ crew, event }: EventProps): ReactNode {
  const { make, busy } = useChange();
  const { enter } = useEntering({ crew, event });
  if (event.rounds.length === 0) return null;
  const played = event.results.some(({ member }) => member === crew.me);
  return (
    <Card title={event.rounds.length > 1 ? t("Cards") : t("The card")} className="gap-1">
      <ul className="divide-y">
        {event.rounds.map(({ id, title, status, others, mine, addedBy }) => (
          <li key={id} className="flex flex-wrap items-center gap-2 py-2">
            <p className="min-w-0 flex-[1_1_8rem] leading-tight">
              <b>{title || t("A round")}</b>{" "}
              <span className="block text-sm text-muted-foreground">
                {status === "completed"
                  ? t("Finished")
                  : status === "active"
                    ? t("In play")
                    : t("Not started")}
              </span>
            </p>
            {mine ? (
              <ButtonLink
                variant="soft"
                size="small"
                to={roundPath(status === "completed" ? "/round-summary" : "/round", id)}
              >
                {t("Open")}
              </ButtonLink>
            ) : (
              id === event.outing &&
              played && (
                <Button variant="soft" size="small" onClick={() => enter()}>
                  {t("Open")}
                </Button>
              )
            )}
            {id !== event.outing && (isOrganiser(crew) || addedBy === crew.me) && (
              <Button
                variant="outline"
                size="small"
                disabled={busy}
                onClick={() =>
                  make(() => crewApi.rounds[":round"].$delete({ param: { id: crew.id, round: id } }))
                }
              >
                {t("Take out")}
              </Button>
            )}
            {others.length > 0 && (
              <Hint>{t`Bets with ${list(others)} stay on the tab, until they have joined the crew and accepted the card.`}</Hint>
            )}
          </li>
        ))}
      </ul>
    </Card>
  );
}
