/** Bringing in a past season from files, and taking one back. */
import { type ReactNode, useState } from "react";
import { count } from "#language/grammar.ts";
import type { ImportedSeason } from "../../../../protocol/crews/past-season.ts";
import { t } from "../../../../words/translate.ts";
import { FileDrop, type Source, Sources } from "../../../history/import/choose-files.tsx";
import { Button, ButtonLink } from "../../../kit/button.tsx";
import { Card } from "../../../kit/card.tsx";
import { Confirm } from "../../../kit/confirm.tsx";
import { Hint, Note } from "../../../kit/note.tsx";
import { crewPath } from "../../../kit/paths.ts";
import { Loaded } from "../../../kit/states.tsx";
import { useChange } from "../../../money/use-change.ts";
import { type CrewProps, currentSeason, dayOf } from "../../crew.ts";
import { crewApi, useCrewQuery } from "../../queries.ts";
import { type LeagueProps, setUpPath, trialPath } from "../league.ts";
import { useLeague } from "../queries.ts";
import { Frame } from "./frame.tsx";
import { Review } from "./review.tsx";

const SOURCES: Source[] = [
  [
    "Golf League Tracker",
    t("The results of every round, and the full yearly schedule. Choose them all at once, or in a zip."),
  ],
  [
    t("Your own sheet"),
    t(
      "A row for each card, with Week or Date, Player, and the holes or a Total. Team, Opponent, Sub, Handicap and Points are read too.",
    ),
  ],
  [
    t("Pars"),
    t(
      "A Par row on the sheet, or a second file of Hole, Par and Stroke index. Otherwise they are the crew's course's.",
    ),
  ],
];

function Imported({ crew, league }: LeagueProps): ReactNode {
  const { make, busy } = useChange();
  const [leaving, setLeaving] = useState<ImportedSeason>();
  const { id } = crew;
  const { data } = useCrewQuery<{ imports: ImportedSeason[] }>([id, "imports"], () =>
    crewApi.imports.$get({ param: { id } }),
  );
  if (!data?.imports.length) return null;
  return (
    <Card title={t("Imported")} className="gap-2">
      <Hint>
        {t("Players start this season as they ended the last, unless you have set their handicap yourself.")}
      </Hint>
      <ul className="divide-y">
        {data.imports.map((season) => (
          <li key={season.id} className="flex flex-wrap items-center gap-2 py-2">
            <span className="flex-1 leading-tight max-sm:basis-full *:block">
              <b>{season.name}</b>{" "}
              <span className="text-sm text-muted-foreground">
                {t`${count(season.weeks, "week")}, to ${dayOf(season.ended)}`}
              </span>
            </span>
            <ButtonLink variant="outline" size="small" to={trialPath(crew, season.id)}>
              {t("Try a rule on it")}
            </ButtonLink>
            <Button variant="outline" size="small" disabled={busy} onClick={() => setLeaving(season)}>
              {t("Take it back")}
            </Button>
          </li>
        ))}
      </ul>
      <ButtonLink to={league.plan ? crewPath(id, "standings") : setUpPath(crew, "entrants")}>
        {league.plan ? t("The standings") : t("Next: the players")}
      </ButtonLink>
      {leaving && (
        <Confirm
          title={t`Take back ${leaving.name}?`}
          description={t(
            "Its weeks, cards and handicaps go. So do the members that it added, but for any who have since joined, been entered on a side, played or been billed.",
          )}
          action={t("Take it back")}
          destructive
          onConfirm={() =>
            make(() => crewApi.imports[":season"].$delete({ param: { id, season: leaving.id } }))
          }
          onClose={() => setLeaving(undefined)}
        />
      )}
    </Card>
  );
}

export function LastSeasonPage({ crew }: CrewProps): ReactNode {
  const query = useLeague(crew, currentSeason(crew));
  const [files, setFiles] = useState<File[]>();
  const league = query.data?.league;
  if (league && files)
    return <Review crew={crew} league={league} files={files} onClose={() => setFiles(undefined)} />;
  return (
    <Frame crew={crew}>
      <Loaded query={query} failure={t("The league did not load")}>
        {() =>
          league ? (
            <>
              <Imported crew={crew} league={league} />
              <FileDrop label={t("Choose a season's files")} onChoose={setFiles} />
              <Note>
                {t(
                  "Dotcard replays the season under your rules, and shows each match that comes out differently. Nothing is stored until you have seen it.",
                )}
              </Note>
              <Sources sources={SOURCES} />
            </>
          ) : (
            <Note>
              {t("A past season is replayed under the league's rules, so those come first.")}
              <ButtonLink size="small" to={setUpPath(crew, "rules")}>
                {t("Choose the rules")}
              </ButtonLink>
            </Note>
          )
        }
      </Loaded>
    </Frame>
  );
}
