/** A week, for the group chat. */

import { list, toPar } from "#language/grammar.ts";
import type { CardScore } from "../../../../golf/league/cards.ts";
import { lowest } from "../../../../golf/math.ts";
import { lines } from "../../../../golf/message.ts";
import { numeral, signed } from "../../../../words/format.ts";
import { t } from "../../../../words/translate.ts";
import type { Panel, Poster, Row } from "../../../kit/poster/poster.ts";
import { dayOf, nameIn, whenOf } from "../../crew.ts";
import { berthName, matchName, playersOf, scoreText, sideName, versus, type WeekProps } from "../league.ts";
import { tablePanels } from "../season/table.tsx";
import { scoreLine } from "./match-line.tsx";
import { playingFor } from "./week-results.tsx";

const PLACES = 5;
const LEADERS = 8;

/** Teams have a panel for each match, with the singles that it was made of. */
function matchPanels({ crew, view }: WeekProps): Panel[] {
  const { matches, earned, rules } = view;
  const panels = matches.map((match): Panel => {
    const name = matchName(crew, view, [match.a, match.b]);
    const bouts = match.bouts.map(({ kind, sides, points }) => ({
      name:
        kind === "team"
          ? t("The team match")
          : versus(sides.map(([berth]) => (berth ? berthName(crew, berth) : t("Nobody")))),
      figures: [points.map(numeral).join(" – ")],
    }));
    const all = {
      name: bouts.length > 1 ? t("In all") : name,
      figures: [scoreLine({ match, earned }) ?? ""],
    };
    return { heading: name, rows: bouts.length > 1 ? [...bouts, all] : [all] };
  });
  const isOfBouts = rules.teamSize > 1 && panels.some(({ rows }) => rows.length > 1);
  return isOfBouts ? panels : [{ heading: t("Matches"), rows: panels.flatMap(({ rows }) => rows) }];
}

const placePanels = ({ crew, view }: WeekProps): Panel[] =>
  [...new Set(view.placings.map(({ flight }) => flight))].map((flight) => ({
    heading: flight ? t`Flight ${flight}` : t("Places"),
    rows: view.placings
      .filter((placing) => placing.flight === flight && (placing.place ?? Infinity) <= PLACES)
      .map(({ place, people, score }) => ({
        place: String(place),
        name: playersOf(crew, playingFor(view, people)),
        figures: [scoreText(view.rules, score)],
      })),
  }));

function notesPanel({ crew, view }: WeekProps): Panel {
  function best(
    label: string,
    figure: (score: CardScore) => number | null,
    written: (figure: number) => string,
  ): Row[] {
    const whole = view.scores.filter((score) => score.thru === null && figure(score) !== null);
    const winners = lowest(whole, (score) => figure(score) ?? 0);
    const names = list(winners.map(({ person }) => nameIn(crew, person)));
    return winners[0] ? [{ name: `${label}, ${names}`, figures: [written(figure(winners[0]) ?? 0)] }] : [];
  }
  return {
    heading: t("Also"),
    rows: [
      ...best(t("Low gross"), ({ gross }) => gross, numeral),
      ...best(t("Low net"), ({ net }) => net, toPar),
      ...view.week.adjustments.map(({ entrant, kind, points, note }) => ({
        name: `${note}, ${sideName(crew, view, entrant)}`,
        figures: [kind === "bonus" ? signed(points) : t`set to ${numeral(points)}`],
      })),
    ],
  };
}

export function recapOf(props: WeekProps, name: string | null): Poster {
  const { crew, view } = props;
  const { week, standings } = view;
  const next = crew.last?.id === week.id && crew.next;
  const tables = tablePanels({
    crew,
    league: view,
    standings: standings?.filter(({ played }) => played > 0) ?? [],
  });
  return {
    kicker: lines(name, week.state === "played" ? t("Recap") : t("So far")).join(" · "),
    title: crew.name,
    subtitle: dayOf(week.date, "long"),
    footer: next ? t`Next: ${lines(next.name, whenOf(next)).join(", ")}` : undefined,
    panels: [
      ...matchPanels(props),
      ...placePanels(props),
      notesPanel(props),
      ...tables.map((table) => ({ ...table, rows: table.rows.slice(0, LEADERS) })),
    ].filter(({ rows }) => rows.length > 0),
  };
}
