/** The season as a race: every side's place after each week, with one side's picked out. */
import { type ReactNode, useState } from "react";
import { ordinal } from "#language/grammar.ts";
import type { SeasonLog } from "../../../../protocol/crews/league-views.ts";
import { t } from "../../../../words/translate.ts";
import { Card } from "../../../kit/card.tsx";
import { Picker } from "../../../kit/picker.tsx";
import { dayOf } from "../../crew.ts";
import { type LeagueProps, sideName, sideOf } from "../league.ts";
import { tableName } from "./table.tsx";

const [WIDTH, HEIGHT, MARGIN] = [320, 170, 14];
const MOST_NUMBERED = 14;

export function SeasonChart({
  crew,
  league,
  log: { chart, weeks },
}: LeagueProps & { log: SeasonLog }): ReactNode {
  const { standings } = league;
  const [picked, setPicked] = useState(sideOf(league, crew.me)?.id ?? standings[0]?.entrant ?? "");
  const own = standings.find(({ entrant }) => entrant === picked);
  if (chart.length < 2 || !own) return null;
  const rivals = standings.filter((row) => tableName(row) === tableName(own)).map(({ entrant }) => entrant);
  const placesOf = (id: string): number[] =>
    chart.map((week) => week.standings.find(({ entrant }) => entrant === id)?.place ?? rivals.length);
  const x = (week: number): number => MARGIN + ((WIDTH - 2 * MARGIN) * week) / (chart.length - 1);
  const y = (place: number): number =>
    MARGIN + ((HEIGHT - 2 * MARGIN) * (place - 1)) / Math.max(1, rivals.length - 1);
  const lineOf = (id: string): string =>
    `M${placesOf(id)
      .map((place, week) => `${Math.round(x(week))},${Math.round(y(place))}`)
      .join("L")}`;
  const dateOf = (at: number): string => dayOf(weeks.find(({ id }) => id === chart.at(at)?.week)?.date ?? "");
  const places = placesOf(picked);
  return (
    <Card title={t("Week by week")} className="gap-2">
      <Picker
        label={t("The place of")}
        value={picked}
        choices={standings.map(({ entrant }) => [entrant, sideName(crew, league, entrant)])}
        onChange={setPicked}
      />
      <svg
        role="img"
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        className="w-full"
        strokeLinejoin="round"
        strokeLinecap="round"
      >
        <title>{t`${sideName(crew, league, picked)}, after each week: ${places.map(ordinal).join(", ")}`}</title>
        {rivals.map((id) => (
          <path key={id} d={lineOf(id)} strokeWidth={1.5} className="fill-none stroke-muted-foreground/30" />
        ))}
        <path d={lineOf(picked)} strokeWidth={3} className="fill-none stroke-primary" />
        {places.map(
          (place, week) =>
            (places.length <= MOST_NUMBERED || week === 0 || week === places.length - 1) && (
              <g key={week} transform={`translate(${x(week)} ${y(place)})`}>
                <circle r={10} className="fill-primary" />
                <text
                  dy="0.35em"
                  textAnchor="middle"
                  fontSize={11}
                  className="fill-primary-foreground font-bold"
                >
                  {place}
                </text>
              </g>
            ),
        )}
      </svg>
      <p aria-hidden className="flex justify-between text-xs text-muted-foreground">
        <span>{dateOf(0)}</span> <span>{dateOf(-1)}</span>
      </p>
    </Card>
  );
}
