import type { ReactNode } from "react";
import { count, toPar } from "#language/grammar.ts";
import { gameOf } from "../../../golf/bets/bets.ts";
import type { Game } from "../../../golf/bets/game.ts";
import { gameRankedBy, type MemberStanding, type Ranking } from "../../../golf/crews/standings.ts";
import { GAMES } from "../../../golf/games/catalogue.ts";
import { lines } from "../../../golf/message.ts";
import type { CrewHome, SeasonView } from "../../../protocol/crews/views.ts";
import { numeral, withSign } from "../../../words/format.ts";
import { say } from "../../../words/say.ts";
import { t } from "../../../words/translate.ts";
import { Hint } from "../../kit/note.tsx";
import type { Panel, Row } from "../../kit/poster/poster.ts";
import { type CrewProps, isUnconfirmed, memberOf, nameIn } from "../crew.ts";
import { FigureRow, Figures } from "../parts.tsx";
import { ShareTable } from "./exports.tsx";

const MEASURES = {
  points: [t("Stableford points"), t("Points")],
  net: [t("Net score"), t("Net")],
  gross: [t("Gross score"), t("Gross")],
  wins: [t("Events won"), t("Wins")],
  winnings: [t("Winnings"), t("Won")],
} as const;

/** Those that the crew usually plays come first, its house games among them. */
function gamesFor({ usual }: CrewHome): Game[] {
  const games = [...usual.bets.flatMap(({ terms }) => gameOf(terms) ?? []), ...GAMES];
  return games.filter(({ id }, at) => games.findIndex((game) => game.id === id) === at);
}

/** What standings can be ranked by. */
export function rankingsFor(crew: CrewHome): [string, string][] {
  const seesWinnings = crew.readsBook && !isUnconfirmed(crew);
  return [
    ...Object.entries(MEASURES).flatMap(([by, [name]]): [string, string][] =>
      by === "winnings" && !seesWinnings ? [] : [[by, name]],
    ),
    ...gamesFor(crew).map(({ id, name, counts }): [string, string] => [
      `game:${id}`,
      counts ? t`${say(name)}, by its own count` : t`${say(name)}, by wins`,
    ]),
  ];
}

function describe(crew: CrewHome, { by, count: how, best }: Ranking): string {
  const name = rankingsFor(crew).find(([each]) => each === by)?.[1];
  const facts = lines(
    name,
    how === "average" && t("on average"),
    best !== null && t`best ${count(best, "round")}`,
    ["points", "net"].includes(by) && t("off full handicaps"),
  );
  return `${facts.join(", ")}.`;
}

interface Props extends CrewProps {
  season: SeasonView;
  /** The viewer's own row is shown besides. */
  most?: number;
  flight?: string;
}

interface Table extends Required<Panel> {
  rows: (Required<Row> & { member: string })[];
}

function tableOf({ crew, season: { ranking, standings }, flight }: Props): Table {
  const { by } = ranking;
  const rows = standings.filter(({ member }) => !flight || memberOf(crew, member)?.flight === flight);
  const heading =
    MEASURES[by as keyof typeof MEASURES]?.[1] ??
    (gamesFor(crew).find(({ id }) => id === gameRankedBy(by))?.counts ? t("Total") : t("Wins"));
  function written({ figure }: MemberStanding): string {
    const rounded = Math.round(10 * figure) / 10;
    return by === "winnings"
      ? withSign(Math.round(figure), crew.currency)
      : by === "net" || by === "gross"
        ? toPar(rounded)
        : numeral(rounded);
  }
  const beside = by === "net" ? "gross" : "net";
  return {
    heading: flight ? t`Flight ${flight}` : t("The table"),
    columns: [t("Rounds"), MEASURES[beside][1], ranking.count === "average" ? t("Average") : heading],
    rows: rows.map((row) => ({
      member: row.member,
      place: String(rows.findIndex(({ place }) => place === row.place) + 1),
      name: nameIn(crew, row.member),
      figures: [String(row.rounds), toPar(row[beside]), written(row)],
    })),
  };
}

export function StandingsTable(props: Props): ReactNode {
  const { crew, season, most = Infinity } = props;
  const { columns, rows } = tableOf(props);
  return (
    <>
      <Figures label={t("Standings")} headings={columns}>
        {rows
          .filter(({ member }, at) => at < most || member === crew.me)
          .map(({ member, ...row }) => (
            <FigureRow key={member} mine={member === crew.me} {...row} />
          ))}
      </Figures>
      <Hint>{describe(crew, season.ranking)}</Hint>
    </>
  );
}

export function ShareStandings(props: Props): ReactNode {
  const { crew, season } = props;
  return <ShareTable crew={crew} subtitle={describe(crew, season.ranking)} panels={[tableOf(props)]} />;
}
