import type { ReactNode } from "react";
import { count, ordinal, sentences, toPar } from "#language/grammar.ts";
import { sum } from "../../../../golf/math.ts";
import { lines } from "../../../../golf/message.ts";
import type { SeasonLog, WeekListing } from "../../../../protocol/crews/league-views.ts";
import { isOrganiser } from "../../../../protocol/crews/views.ts";
import { explain } from "../../../../words/explain.ts";
import { decimals } from "../../../../words/format.ts";
import { t } from "../../../../words/translate.ts";
import { TrendChart } from "../../../history/trend-chart.tsx";
import { Button, ButtonLink } from "../../../kit/button.tsx";
import { Card } from "../../../kit/card.tsx";
import { Columns } from "../../../kit/columns.tsx";
import { useDraft } from "../../../kit/draft.ts";
import { Hint } from "../../../kit/note.tsx";
import { Page } from "../../../kit/page.tsx";
import { crewPath } from "../../../kit/paths.ts";
import { Link } from "../../../kit/router.tsx";
import { Loaded } from "../../../kit/states.tsx";
import { type CrewProps, dayOf, eventPath, nameIn } from "../../crew.ts";
import { HandicapSheet } from "../handicap-sheet.tsx";
import {
  handicapLabel,
  isByQuota,
  type LeagueProps,
  playerPath,
  pointsText,
  sideName,
  sideOf,
  strokesText,
} from "../league.ts";
import { leagueApi, useLeague, useLog } from "../queries.ts";
import { BestAndWorst } from "./eclectic.tsx";
import { outcomeOf } from "./schedule.tsx";
import { tableName } from "./table.tsx";

type Props = LeagueProps & { person: string; log: SeasonLog };

const roundsOf = ({ log, person }: Props) =>
  log.weeks.flatMap((week) =>
    week.scores.filter((score) => score.person === person).map((score) => ({ week, ...score })),
  );

function Summary(props: Props): ReactNode {
  const { crew, league, person } = props;
  const side = sideOf(league, person);
  const standing = league.standings.find(({ entrant }) => entrant === side?.id);
  const totals = roundsOf(props).flatMap(({ gross, thru }) => (gross !== null && thru === null ? gross : []));
  const facts = [
    [t("Place"), standing?.played ? ordinal(standing.place) : "–"],
    [
      league.rules.standings.count === "average" ? t("A week") : t("Points"),
      pointsText(league.rules, standing?.points),
    ],
    [t("Average"), totals.length > 0 ? decimals(sum(totals) / totals.length, 1) : "–"],
    [t("Best"), totals.length > 0 ? Math.min(...totals) : "–"],
  ];
  return (
    <section aria-label={t("The season")} className="fairway flex flex-col gap-3 rounded-2xl p-4">
      <dl className="tiles-4 gap-y-2 text-center">
        {facts.map(([name, figure]) => (
          <div key={name} className="flex flex-col-reverse">
            <dt className="text-xs">{name}</dt>
            <dd className="font-display text-2xl font-semibold">{figure}</dd>
          </div>
        ))}
      </dl>
      <p className="text-center text-sm">
        {lines(
          side && league.rules.teamSize > 1 && sideName(crew, league, side.id),
          standing && tableName(standing),
          count(roundsOf(props).length, "round"),
        ).join(" · ")}
      </p>
      {side?.people
        .filter((id) => id !== person)
        .map((id) => (
          <ButtonLink
            key={id}
            replace
            variant="ghost"
            size="small"
            className="border border-chalk/60"
            to={playerPath(crew, league.season, id)}
          >
            {t`${nameIn(crew, id)}'s page`}
          </ButtonLink>
        ))}
    </section>
  );
}

function Handicap(props: Props): ReactNode {
  const { crew, league, person } = props;
  const [setting, setSetting] = useDraft("league-handicap:open", false);
  const { rules, season } = league;
  const { handicap = null, working = "" } = league.handicaps[person] ?? {};
  const points = roundsOf(props).map(({ week }) => ({
    date: week.date,
    value: (week.handicaps[person]?.handicap ?? 0) / 100,
  }));
  const param = { id: crew.id, season, member: encodeURIComponent(person) };
  return (
    <Card title={handicapLabel(rules, handicap)} className="gap-2">
      <p>{explain(working)}</p>
      {points.length > 1 && (
        <TrendChart
          label={isByQuota(rules) ? t("Quota played off") : t("Handicap played off")}
          points={points}
          format={(value) => strokesText(Math.round(value * 100))}
        />
      )}
      {isOrganiser(crew) && rules.handicap.kind !== "index" && (
        <Button variant="outline" size="small" onClick={() => setSetting(true)}>
          {t("Set where they started")}
        </Button>
      )}
      {setting && (
        <HandicapSheet
          title={t`${nameIn(crew, person)}'s start`}
          description={t(
            "What they began the season off. It replaces any scores carried in from last season. To change one week, open that week.",
          )}
          rules={rules}
          handicap={points[0] ? Math.round(points[0].value * 100) : handicap}
          save={(handicap) => leagueApi.starts[":member"].$put({ param, json: { handicap } })}
          onClose={() => setSetting(false)}
        />
      )}
    </Card>
  );
}

function Rounds(props: Props): ReactNode {
  const { crew, league, person } = props;
  const rounds = roundsOf(props).reverse();
  function workingIn({ handicaps }: WeekListing): string {
    const { handicap, due, working = "" } = handicaps[person] ?? {};
    return sentences(
      t`Off ${strokesText(handicap)}.`,
      due !== handicap && t`The rule gives ${strokesText(due)}.`,
      explain(working),
    );
  }
  return (
    <Card title={t("Rounds")} className="gap-1">
      {rounds.length === 0 && <Hint>{t("None yet this season.")}</Hint>}
      <ul className="divide-y">
        {rounds.map(({ week, gross, net, points, playsFor, thru }) => (
          <li key={week.id}>
            <Link to={eventPath(crew, week.id)} className="flex items-start gap-3 py-2">
              <span className="min-w-0 flex-1 text-sm leading-snug *:block">
                <b className="text-base">{lines(week.name, dayOf(week.date)).join(" · ")}</b>{" "}
                <span>
                  {lines(
                    playsFor && t`For ${nameIn(crew, playsFor)}`,
                    outcomeOf(crew, league, week, sideOf(league, playsFor ?? person)?.id),
                  ).join(" · ")}
                </span>{" "}
                <span className="text-muted-foreground">{workingIn(week)}</span>
              </span>
              <span className="text-right leading-tight *:block">
                <b className="text-lg">{gross ?? (points === null ? t("NR") : count(points, "point"))}</b>{" "}
                <span className="text-xs text-muted-foreground">
                  {thru ? t`thru ${thru}` : net !== null && t`net ${toPar(net)}`}
                </span>
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </Card>
  );
}

export function PlayerPage({
  crew,
  season,
  person,
}: CrewProps & { season: string; person: string }): ReactNode {
  const [query, logged] = [useLeague(crew, season), useLog(crew, season)];
  function page(props: Props): ReactNode {
    const lead = (
      <>
        <Summary {...props} />
        <Handicap {...props} />
        {props.log.eclectics
          .filter(({ players }) => players.some((player) => player.person === person))
          .map((eclectic) => (
            <Card
              key={eclectic.course}
              title={eclectic.course ? t`Eclectic at ${eclectic.course}` : t("Eclectic")}
              className="gap-2"
            >
              <BestAndWorst eclectic={eclectic} person={person} />
            </Card>
          ))}
      </>
    );
    return (
      <Columns lead={lead}>
        <Rounds {...props} />
      </Columns>
    );
  }
  return (
    <Page title={nameIn(crew, person)} subtitle={crew.name} back={crewPath(crew.id, "standings")} wide>
      <Loaded query={logged} failure={t("This player's season did not load")}>
        {(log) => (
          <Loaded query={query} failure={t("The league did not load")}>
            {({ league }) => league && page({ crew, league, log, person })}
          </Loaded>
        )}
      </Loaded>
    </Page>
  );
}
