import type { ReactNode } from "react";
import { TIE_BREAK_NAMES } from "#language/rulebook/league.ts";
import type { LeagueRules } from "../../../../golf/league/rules.ts";
import { lowestLeads, type Standing } from "../../../../golf/league/standings.ts";
import { lines } from "../../../../golf/message.ts";
import type { LeagueEntrant } from "../../../../protocol/crews/league.ts";
import { t } from "../../../../words/translate.ts";
import type { Panel } from "../../../kit/poster/poster.ts";
import { Link } from "../../../kit/router.tsx";
import type { CrewProps } from "../../crew.ts";
import { FigureRow, Figures } from "../../parts.tsx";
import { isByMatches, playerPath, playersOf, pointsText, sideName, sideOf } from "../league.ts";

export const tableName = ({ division, flight }: Pick<Standing, "division" | "flight">): string =>
  lines(division && t`Division ${division}`, flight && t`Flight ${flight}`).join(", ");

export const tablesIn = (standings: Standing[]): [name: string, rows: Standing[]][] =>
  [...new Set(standings.map(tableName))].map((name) => [
    name,
    standings.filter((row) => tableName(row) === name),
  ]);

interface Props extends CrewProps {
  league: { rules: LeagueRules; entrants: LeagueEntrant[] };
  standings: Standing[];
  /** With it, each name leads to its player's page. */
  season?: string;
  /** In each table. The viewer's own row is shown besides. */
  most?: number;
}

const headingsOf = (rules: LeagueRules): string[] => [
  t("Played", "how many"),
  isByMatches(rules) ? t("W–H–L") : t("Wins"),
  rules.standings.count === "average" ? t("Average") : lowestLeads(rules) ? t("To par") : t("Points"),
];

const figuresOf = (rules: LeagueRules, { played, won, halved, lost, points }: Standing): string[] => [
  String(played),
  isByMatches(rules) ? `${won}–${halved}–${lost}` : String(won),
  pointsText(rules, points),
];

export const tablePanels = ({ crew, league, standings }: Props): Panel[] =>
  tablesIn(standings).map(([name, rows]) => ({
    heading: name || t("The table"),
    columns: headingsOf(league.rules),
    rows: rows.map((row) => ({
      place: row.points === null ? undefined : String(row.place),
      name: sideName(crew, league, row.entrant),
      figures: figuresOf(league.rules, row),
    })),
  }));

export function LeagueTable({ crew, league, standings, season, most = Infinity }: Props): ReactNode {
  const { rules, entrants } = league;
  const own = sideOf(league, crew.me)?.id;
  function rowOf(row: Standing): ReactNode {
    const { entrant, place, points, tieBreak } = row;
    const { name, people = [] } = entrants.find(({ id }) => id === entrant) ?? {};
    const text = sideName(crew, league, entrant);
    const person = people.find((id) => id === crew.me) ?? people[0] ?? "";
    return (
      <FigureRow
        key={entrant}
        place={points === null ? "–" : place}
        name={
          season ? (
            <Link to={playerPath(crew, season, person)} className="-my-2 block py-3">
              {text}
            </Link>
          ) : (
            text
          )
        }
        note={lines(
          name && playersOf(crew, people),
          tieBreak && t`Tie-break: ${TIE_BREAK_NAMES[tieBreak]}`,
        ).join(" · ")}
        mine={entrant === own}
        figures={figuresOf(rules, row)}
      />
    );
  }
  return tablesIn(standings).map(([name, rows]) => (
    <div key={name}>
      {name && <h3 className="pt-2 text-sm font-bold">{name}</h3>}
      <Figures
        label={name || t("The table")}
        who={rules.teamSize > 1 ? t("Team") : t("Player")}
        headings={headingsOf(rules)}
      >
        {rows.filter(({ entrant }, at) => at < most || entrant === own).map(rowOf)}
      </Figures>
    </div>
  ));
}
