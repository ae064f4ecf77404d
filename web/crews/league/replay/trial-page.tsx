/** A season under its own rules and under others, side by side. It is worked out on the phone, and stores nothing. */

import { clsx } from "clsx";
import { type ReactNode, useMemo } from "react";
import { count, ordinal, sentences, someOf } from "#language/grammar.ts";
import { rulesProblem } from "../../../../golf/league/by-laws.ts";
import { type SeasonSummary, tryRules } from "../../../../golf/league/replay.ts";
import type { LeagueRules } from "../../../../golf/league/rules.ts";
import { sameValue } from "../../../../golf/same-value.ts";
import type { SeasonFacts } from "../../../../protocol/crews/league-views.ts";
import { explain } from "../../../../words/explain.ts";
import { t } from "../../../../words/translate.ts";
import { CardScroll } from "../../../courses/card-scroll.tsx";
import { Button } from "../../../kit/button.tsx";
import { Card } from "../../../kit/card.tsx";
import { Columns } from "../../../kit/columns.tsx";
import { useDraft } from "../../../kit/draft.ts";
import { Hint, Note } from "../../../kit/note.tsx";
import { Page } from "../../../kit/page.tsx";
import { crewPath } from "../../../kit/paths.ts";
import { useNavigate } from "../../../kit/router.tsx";
import { Loaded } from "../../../kit/states.tsx";
import type { CrewProps } from "../../crew.ts";
import { FigureRow, Figures, SeasonPicker } from "../../parts.tsx";
import { isByMatches, pointsText, sideName, sideOf, strokesText, trialPath } from "../league.ts";
import { useFacts } from "../queries.ts";
import { RulesEditor } from "../rules/rules-editor.tsx";
import { tablesIn } from "../season/table.tsx";

const FAVOURS = { low: t("Low"), high: t("High"), neither: t("Neither") };

interface Props extends CrewProps {
  facts: SeasonFacts;
  rules: LeagueRules;
  now: SeasonSummary;
  trial: SeasonSummary;
}

function Findings({ facts, rules, now, trial }: Props): ReactNode {
  const rows = [
    [
      facts.rules.teamSize > 1 ? t("Different teams who won a week") : t("Different players who won a week"),
      now.winners,
      trial.winners,
    ],
    [t("Handicaps favoured"), FAVOURS[now.favours], FAVOURS[trial.favours]],
    ...now.thirds.map(({ from, to, points }, at) => [
      from === to
        ? t`Weekly points off ${strokesText(from)}`
        : t`Weekly points off ${strokesText(from)} to ${strokesText(to)}`,
      pointsText(facts.rules, points),
      pointsText(rules, trial.thirds[at]?.points),
    ]),
  ];
  return (
    <Card title={t("Who it suits")} className="gap-1">
      <CardScroll label={t("The figures")}>
        <table aria-label={t("Who it suits")} className="w-full text-right">
          <thead className="text-xs text-muted-foreground *:*:wrap-normal">
            <tr>
              <td />
              <th className="pl-3">{t("As played")}</th>
              <th className="pl-3">{t("On trial")}</th>
            </tr>
          </thead>
          <tbody className="divide-y">
            {rows.map(([label, before, after], at) => (
              <tr key={at}>
                <th scope="row" className="py-2 text-left leading-tight font-normal wrap-normal">
                  {label}
                </th>
                <td className="pl-3 whitespace-nowrap">{before}</td>
                <td className="pl-3 font-bold whitespace-nowrap">{after}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </CardScroll>
      <Hint>{t("A week is won by its best points. Over a few weeks, luck weighs as much as any rule.")}</Hint>
    </Card>
  );
}

function Tables({ crew, facts, rules, now, trial }: Props): ReactNode {
  const before = new Map(now.standings.map((row) => [row.entrant, row]));
  return (
    <Card title={t("The table")} className="gap-1">
      {tablesIn(trial.standings).map(([name, rows]) => (
        <div key={name}>
          {name && <h3 className="pt-2 text-sm font-bold">{name}</h3>}
          <Figures
            label={name || t("The table")}
            who={rules.teamSize > 1 ? t("Team") : t("Player")}
            headings={[t("As played"), t("On trial")]}
          >
            {rows.map(({ entrant, place, points }) => {
              const { place: was = place, points: had } = before.get(entrant) ?? {};
              return (
                <FigureRow
                  key={entrant}
                  place={points === null ? "–" : place}
                  name={sideName(crew, facts, entrant)}
                  note={
                    was !== place && (was > place ? t`Up from ${ordinal(was)}` : t`Down from ${ordinal(was)}`)
                  }
                  mine={entrant === sideOf(facts, crew.me)?.id}
                  figures={[pointsText(facts.rules, had), pointsText(rules, points)]}
                />
              );
            })}
          </Figures>
        </div>
      ))}
    </Card>
  );
}

/** On a phone the tables are below the rules, so this stays in view while one is changed. */
function headline({ crew, facts, now, trial }: Props): string {
  const before = new Map(now.standings.map(({ entrant, place }) => [entrant, place]));
  const moved = trial.standings.filter(({ entrant, place }) => before.get(entrant) !== place);
  const leaders = moved
    .filter(({ place }) => place === 1)
    .map(({ entrant }) => sideName(crew, facts, entrant));
  return sentences(
    moved.length === 0 ? t("Nobody's place would change.") : t`${count(moved.length, "place")} would change.`,
    leaders.length > 0 && t`${someOf(leaders, "side")} would come top.`,
  );
}

type InSeason = CrewProps & { season: string };

function TrialFrame({
  crew,
  season,
  footer,
  children,
}: InSeason & { footer?: ReactNode; children: ReactNode }): ReactNode {
  const navigate = useNavigate();
  return (
    <Page
      title={t("Try a rule")}
      subtitle={crew.name}
      back={crewPath(crew.id, "standings")}
      footer={footer}
      wide
    >
      <SeasonPicker
        crew={{ ...crew, seasons: crew.seasons.filter(({ league }) => league) }}
        value={season}
        onChange={(next) => navigate(trialPath(crew, next), { replace: true })}
      />
      {children}
    </Page>
  );
}

function Trial({ crew, season, facts }: InSeason & { facts: SeasonFacts }): ReactNode {
  const [rules, setRules] = useDraft("trial-rules", facts.rules);
  const played = facts.weeks.filter(({ state }) => state === "played").length;
  const fault = rulesProblem(rules, facts.entrants.length || null);
  const lacksMatches = isByMatches(rules) && !isByMatches(facts.rules);
  const problem = lacksMatches
    ? t("This season had no matches, so it cannot be scored by them.")
    : fault && explain(fault);
  const verdicts = useMemo(
    () => (problem ? undefined : tryRules(facts, facts.rules, rules)),
    [problem, facts, rules],
  );
  if (played === 0) {
    return (
      <TrialFrame crew={crew} season={season}>
        <Note>{t("This season has no finished week to replay yet.")}</Note>
      </TrialFrame>
    );
  }
  const isChanged = !sameValue(rules, facts.rules);
  const props = verdicts && { crew, facts, rules, ...verdicts };
  const lead = (
    <>
      <Note>
        {t`Change a rule, and ${count(played, "week")} of cards are scored again. Nothing is saved.`}
        {isChanged && (
          <Button variant="outline" size="small" onClick={() => setRules(facts.rules)}>
            {t("Back to the league's rules")}
          </Button>
        )}
      </Note>
      <RulesEditor
        value={rules}
        onChange={setRules}
        topics={["points", "handicaps", "absences", "standings"]}
      />
    </>
  );
  const footer = isChanged && (
    <p role="status" className={clsx("text-center font-semibold", problem && "text-destructive")}>
      {props ? headline(props) : problem}
    </p>
  );
  return (
    <TrialFrame crew={crew} season={season} footer={footer}>
      <Columns lead={lead}>
        {props && <Findings {...props} />}
        {props && <Tables {...props} />}
      </Columns>
    </TrialFrame>
  );
}

export function TrialPage({ crew, season }: InSeason): ReactNode {
  const query = useFacts(crew, season);
  return query.data ? (
    <Trial key={season} crew={crew} season={season} facts={query.data} />
  ) : (
    <TrialFrame crew={crew} season={season}>
      <Loaded query={query} failure={t("The season did not load")} />
    </TrialFrame>
  );
}
