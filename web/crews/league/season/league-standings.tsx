import { Trophy } from "lucide-react";
import { type ReactNode, useState } from "react";
import { lines } from "../../../../golf/message.ts";
import type { SeasonLog } from "../../../../protocol/crews/league-views.ts";
import { isOrganiser } from "../../../../protocol/crews/views.ts";
import { explain } from "../../../../words/explain.ts";
import { t } from "../../../../words/translate.ts";
import { ButtonLink } from "../../../kit/button.tsx";
import { Card } from "../../../kit/card.tsx";
import { Columns } from "../../../kit/columns.tsx";
import { Hint } from "../../../kit/note.tsx";
import { crewPath } from "../../../kit/paths.ts";
import { Link } from "../../../kit/router.tsx";
import { Segmented } from "../../../kit/segmented.tsx";
import { Loaded } from "../../../kit/states.tsx";
import { type CrewProps, currentSeason, eventPath, present, ROLE_NOTES, titleOf } from "../../crew.ts";
import { SeasonFile, ShareTable } from "../../season/exports.tsx";
import {
  isByQuota,
  type LeagueProps,
  lastSeasonPath,
  playerPath,
  setUpPath,
  sideName,
  strokesText,
  trialPath,
} from "../league.ts";
import { useLeague, useLog } from "../queries.ts";
import { ByLaws } from "../rules/by-laws.tsx";
import { MatchLine } from "../week/match-line.tsx";
import { SeasonChart } from "./chart.tsx";
import { Eclectics } from "./eclectic.tsx";
import { KnockNote } from "./knock.tsx";
import { LeagueTable, tablePanels } from "./table.tsx";

export function Champion({ crew, league }: LeagueProps): ReactNode {
  return (
    league.champion && (
      <p className="flex items-center gap-3 rounded-2xl bg-flag p-4 font-display text-lg font-semibold text-ink">
        <Trophy aria-hidden className="shrink-0" />{" "}
        {t`The season goes to ${sideName(crew, league, league.champion)}`}
      </p>
    )
  );
}

function PlayOffs({ crew, league, log }: LeagueProps & { log: SeasonLog }): ReactNode {
  const rounds = log.weeks.filter(({ kind, state }) => kind === "play-off" && state !== "void");
  if (!rounds.some(({ matches }) => matches.length > 0)) return null;
  return (
    <Card title={t("Play-offs")} className="gap-2">
      {rounds.map((week) => (
        <Link key={week.id} to={eventPath(crew, week.id)} className="flex flex-col gap-2">
          <h3 className="text-sm font-bold">{titleOf(week)}</h3>
          {week.matches.map((match) => (
            <MatchLine key={match.a} crew={crew} league={league} match={match} earned={week.earned} />
          ))}
          {week.matches.length === 0 && <Hint>{t("Still to be decided.")}</Hint>}
        </Link>
      ))}
    </Card>
  );
}

function Tables({ crew, league }: LeagueProps): ReactNode {
  const [part, setPart] = useState("all");
  const log = useLog(crew, league.season).data;
  const { season, parts, standings } = league;
  const partNames = parts.map((_, at) => [
    `part${at}`,
    parts.length === 2 ? [t("First half"), t("Second half")][at] : t`Part ${at + 1}`,
  ]);

  const shown = { crew, league, season, standings: parts.find((_, at) => part === `part${at}`) ?? standings };
  const table = league.plan?.weeks !== 0 && (
    <Card
      title={t("Standings")}
      className="gap-2"
      action={
        <ShareTable
          crew={crew}
          subtitle={lines(
            crew.seasons.find(({ id }) => id === season)?.name,
            Object.fromEntries(partNames)[part],
          ).join(" · ")}
          panels={tablePanels(shown)}
        />
      }
    >
      {parts.length > 0 && (
        <Segmented<string>
          label={t("Part of the season")}
          hideLabel
          choices={{ all: t("Season"), ...Object.fromEntries(partNames) }}
          value={part}
          onChange={setPart}
        />
      )}
      <LeagueTable {...shown} />
      {crew.me && (
        <div className="tiles-7 gap-2">
          <SeasonFile crew={crew} season={season} name="league/table.csv" label={t("Table CSV")} />
          <SeasonFile crew={crew} season={season} name="results.csv" label={t("Scores CSV")} />
          <ButtonLink variant="outline" size="small" replace to={crewPath(crew.id, "money")}>
            {t("The money list")}
          </ButtonLink>
        </div>
      )}
    </Card>
  );
  return (
    <Columns lead={table}>
      {log && <PlayOffs crew={crew} league={league} log={log} />}
      {log && <SeasonChart crew={crew} league={league} log={log} />}
      {!table && !log?.weeks.some(({ matches }) => matches.length > 0) && (
        <Hint>{t("The draw shows here once it is made.")}</Hint>
      )}
    </Columns>
  );
}

function Handicaps({ crew, league }: LeagueProps): ReactNode {
  const { handicaps, rules, season } = league;
  const players = present(crew).sort(
    (a, b) => (handicaps[a.id]?.handicap ?? Infinity) - (handicaps[b.id]?.handicap ?? Infinity) || 0,
  );
  const title = isByQuota(rules)
    ? t`Quotas for the next ${rules.holes} holes`
    : t`Handicaps for the next ${rules.holes} holes`;
  return (
    <Card title={title} className="gap-1">
      <ul className="gap-x-8 lg:columns-2">
        {players.map(({ id, name, role }) => (
          <li key={id} className="break-inside-avoid border-t">
            <Link to={playerPath(crew, season, id)} className="flex min-h-13 items-center gap-3 py-1.5">
              <span className="min-w-0 flex-1 leading-tight">
                <b>{name}</b> {ROLE_NOTES[role] && `(${ROLE_NOTES[role]})`}{" "}
                <span className="block text-sm text-muted-foreground">
                  {explain(handicaps[id]?.working ?? "")}
                </span>
              </span>
              <b className="shrink-0 text-lg">{strokesText(handicaps[id]?.handicap)}</b>
            </Link>
          </li>
        ))}
      </ul>
    </Card>
  );
}

function SeasonEclectics({ crew, league }: LeagueProps): ReactNode {
  return (
    <Loaded query={useLog(crew, league.season)} failure={t("The eclectic did not load")}>
      {({ eclectics }) => <Eclectics crew={crew} eclectics={eclectics} />}
    </Loaded>
  );
}

function Rules({ crew, league }: LeagueProps): ReactNode {
  const action = isOrganiser(crew) && league.season === currentSeason(crew) && (
    <ButtonLink variant="outline" size="small" to={setUpPath(crew, "rules")}>
      {t("Change")}
    </ButtonLink>
  );
  return (
    <>
      <div className="tiles-12 gap-2">
        <ButtonLink variant="outline" size="small" to={trialPath(crew, league.season)}>
          {t("Try another rule")}
        </ButtonLink>
        {isOrganiser(crew) && (
          <ButtonLink variant="outline" size="small" to={lastSeasonPath(crew)}>
            {t("Import a past season")}
          </ButtonLink>
        )}
      </div>
      <ByLaws rules={league.rules} action={action} />
    </>
  );
}

const PANELS = { table: Tables, handicaps: Handicaps, eclectic: SeasonEclectics, rules: Rules };

export function LeagueStandings({ crew, season }: CrewProps & { season: string }): ReactNode {
  const [shown, setShown] = useState<keyof typeof PANELS>("table");
  const Panel = PANELS[shown];
  return (
    <Loaded query={useLeague(crew, season)} failure={t("The standings did not load")}>
      {({ league }) =>
        league && (
          <>
            <Champion crew={crew} league={league} />
            <KnockNote crew={crew} league={league} />
            <Segmented<typeof shown>
              label={t("Show")}
              hideLabel
              choices={{
                table: t("Table"),
                handicaps: isByQuota(league.rules) ? t("Quotas") : t("Handicaps"),
                eclectic: t("Eclectic"),
                rules: t("By-laws"),
              }}
              value={shown}
              onChange={setShown}
            />
            <Panel key={season} crew={crew} league={league} />
          </>
        )
      }
    </Loaded>
  );
}
