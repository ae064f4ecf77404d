/** What a league adds to its crew's first page. */
import type { ReactNode } from "react";
import { isOrganiser } from "../../../protocol/crews/views.ts";
import { t } from "../../../words/translate.ts";
import { ButtonLink } from "../../kit/button.tsx";
import { Card } from "../../kit/card.tsx";
import { Hint, Note } from "../../kit/note.tsx";
import { crewPath } from "../../kit/paths.ts";
import { type CrewProps, currentSeason, eventPath, titleOf, today } from "../crew.ts";
import { setUpPath } from "./league.ts";
import { useLeague } from "./queries.ts";
import { KnockNote } from "./season/knock.tsx";
import { Champion } from "./season/league-standings.tsx";
import { LeagueTable } from "./season/table.tsx";

const LEADERS = 4;

/** What waits on an organiser, and the champion once there is one. */
export function LeagueNotes({ crew }: CrewProps): ReactNode {
  const { data } = useLeague(crew, currentSeason(crew));
  if (!data) return null;
  const { league } = data;
  const overdue =
    league?.unfinished &&
    league.unfinished.date < today() &&
    league.unfinished.id !== crew.next?.id &&
    league.unfinished;
  if (!league || (!league.plan && !league.unfinished && league.begun === 0)) {
    return (
      <Card title={league ? t("The season has no schedule yet") : t("Set up the league")}>
        {isOrganiser(crew) ? (
          <>
            <Hint>
              {t("Choose the rules, enter the players and date the weeks. It takes about five minutes.")}
            </Hint>
            <ButtonLink to={setUpPath(crew, !league ? "rules" : "entrants")}>
              {league ? t("Carry on") : t("Choose the rules")}
            </ButtonLink>
          </>
        ) : (
          <Hint>{t("The first week will show here as soon as an organiser plans it.")}</Hint>
        )}
      </Card>
    );
  }
  return (
    <>
      <Champion crew={crew} league={league} />
      <KnockNote crew={crew} league={league} />
      {overdue && isOrganiser(crew) && (
        <Note tone="warning">
          {t`${titleOf(overdue)} has not been finished, so its cards have not moved any handicaps.`}
          <ButtonLink variant="outline" size="small" to={eventPath(crew, overdue.id)}>
            {t("Open that week")}
          </ButtonLink>
        </Note>
      )}
    </>
  );
}

export function LeagueLeaders({ crew }: CrewProps): ReactNode {
  const league = useLeague(crew, currentSeason(crew)).data?.league;
  if (!league?.standings.some(({ played }) => played > 0)) return null;
  return (
    <Card title={t("Standings")} className="gap-1">
      <LeagueTable
        crew={crew}
        league={league}
        season={league.season}
        standings={league.standings}
        most={LEADERS}
      />
      <ButtonLink variant="outline" size="small" replace to={crewPath(crew.id, "standings")}>
        {t("The whole table")}
      </ButtonLink>
    </Card>
  );
}
