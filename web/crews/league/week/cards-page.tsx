/** A week's cards for a pencil: one for each match, or each group, with its strokes. */
import { Printer } from "lucide-react";
import type { ReactNode } from "react";
import { list, ordinal } from "#language/grammar.ts";
import { strokesOn, wholeStrokes } from "../../../../golf/league/cards.ts";
import type { CardHole } from "../../../../golf/league/season.ts";
import type { Bout, MatchResult } from "../../../../golf/league/team-match.ts";
import { groupsInTurn } from "../../../../golf/league/tee-order.ts";
import { lines } from "../../../../golf/message.ts";
import { t } from "../../../../words/translate.ts";
import { Button } from "../../../kit/button.tsx";
import { Note } from "../../../kit/note.tsx";
import { Page } from "../../../kit/page.tsx";
import { Empty, Loaded } from "../../../kit/states.tsx";
import { type CrewProps, clockOf, dayOf, type EventProps, eventPath, nameIn } from "../../crew.ts";
import { useEvent } from "../../queries.ts";
import { type HoleRow, HoleTable } from "../hole-table.tsx";
import { berthName, handicapLabel, matchName, strokesText, type WeekProps } from "../league.ts";
import { useWeek } from "../queries.ts";
import { holesOf } from "./match-card.tsx";

type Props = EventProps & WeekProps;

const blank = (): null => null;

interface PaperProps extends EventProps {
  title: string;
  people: string[];
  holes: CardHole[];
  rows: HoleRow[];
  notes?: string[];
}

function Paper({ crew, event, title, people, holes, rows, notes = [] }: PaperProps): ReactNode {
  const group = event.groups?.find(({ members }) => people.some((person) => members.includes(person)));
  const details = lines(
    crew.name,
    event.name,
    dayOf(event.date),
    event.courseName,
    group?.time && clockOf(group.time),
    group && t`from the ${ordinal(group.hole)}`,
  );
  return (
    <article className="flex break-inside-avoid flex-col gap-2 rounded-xl bg-white p-3 text-black shadow-sm print:px-0 print:shadow-none">
      <header>
        <h2 className="font-display text-xl font-semibold">{title}</h2>
        <p className="text-sm">{details.join(" · ")}</p>
      </header>
      <HoleTable label={title} holes={holes} rows={rows} paper />
      <p className="text-xs">{[t("• is a stroke."), ...notes].join(" ")}</p>
    </article>
  );
}

const labelled = (name: string, note: string): ReactNode => (
  <>
    {name} <span className="block font-normal">{note}</span>
  </>
);

/** A player has one row, dotted for their own match. A team match's other strokes are listed under it. */
function MatchPaper({ crew, event, view, match }: Props & { match: MatchResult }): ReactNode {
  const singles = match.bouts.filter(({ kind }) => kind === "singles");
  const team = match.bouts.find(({ kind }) => kind === "team");
  const rowsOf = ({ sides, strokes, gross }: Bout): HoleRow[] => [
    ...sides.flat().map((berth): HoleRow => {
      const isNew = view.handicaps[berth.player]?.due === null && berth.handicap === 0;
      return {
        label: labelled(
          berthName(crew, berth),
          isNew ? t("New: set by this card") : t`Handicap ${strokesText(berth.handicap)}`,
        ),
        strokes: strokes[berth.player],
        cell: (hole) => berth.filledBy === "ghost" && gross[berth.player]?.[hole],
      };
    }),
    { label: t("Points"), quiet: true, cell: blank },
  ];
  const given = Object.entries(team?.strokes ?? {}).flatMap(([person, strokes]) => {
    const holes = Object.entries(strokes).flatMap(([hole, many]) =>
      many > 1 ? `${hole} (${many})` : many > 0 ? hole : [],
    );
    return holes.length > 0 ? t`${nameIn(crew, person)} on ${list(holes)}` : [];
  });
  const isBoth = team && singles.length > 0;
  return (
    <Paper
      {...{ crew, event }}
      title={matchName(crew, view, [match.a, match.b])}
      people={match.bouts.flatMap(({ sides }) => sides.flat().map(({ player }) => player))}
      holes={holesOf(view, match.bouts)}
      rows={[
        ...(isBoth ? singles : match.bouts).flatMap(rowsOf),
        ...(isBoth ? [{ label: t("Team match"), quiet: true, cell: blank }] : []),
      ]}
      notes={isBoth ? [t`Strokes in the team match: ${given.join("; ") || t("none")}.`] : []}
    />
  );
}

function GroupPaper({
  crew,
  event,
  view: { week, handicaps, rules },
  people,
  number,
}: Props & { people: string[]; number: number }): ReactNode {
  const cards = people.flatMap((id) => week.cards.find(({ person }) => person === id) ?? []);
  const { measure = "net", allowance = 100 } = rules.scoring.kind === "places" ? rules.scoring : {};
  const rows = cards.map((card): HoleRow => {
    const handicap = handicaps[card.person]?.handicap ?? 0;
    const isNet = measure === "net" || measure === "stableford";
    return {
      label: labelled(nameIn(crew, card.person), handicapLabel(rules, handicap)),
      strokes: isNet ? Object.fromEntries(strokesOn(card, wholeStrokes(handicap, allowance))) : undefined,
      cell: blank,
    };
  });
  return (
    <Paper {...{ crew, event, people, rows }} title={t`Group ${number}`} holes={cards[0]?.holes ?? []} />
  );
}

function Cards(props: Props): ReactNode {
  const { event, view } = props;
  const matches = view.matches.filter(({ bouts }) => holesOf(view, bouts).length > 0);
  const inMatches = matches.flatMap(({ bouts }) =>
    bouts.flatMap(({ sides }) => sides.flat().map(({ player }) => player)),
  );
  const groups = (
    event.groups?.map(({ members }) => members) ??
    groupsInTurn(
      event.playing.map((id) => [id]),
      event.play.size,
    )
  )
    .map((people, at) => ({ people: people.filter((id) => !inMatches.includes(id)), number: at + 1 }))
    .filter(({ people }) => people.length > 0);
  if (matches.length + groups.length === 0)
    return <Empty title={t("Nobody is playing yet")} text={t("The cards show here once players are in.")} />;
  return (
    <>
      {view.week.state === "planned" && (
        <Note className="print:hidden">
          {t("The strokes are as they stand today. They are fixed when the week opens.")}
        </Note>
      )}
      {matches.map((match) => (
        <MatchPaper key={match.a} {...props} match={match} />
      ))}
      {groups.map((group) => (
        <GroupPaper key={group.number} {...props} {...group} />
      ))}
    </>
  );
}

export function CardsPage({ crew, id }: CrewProps & { id: string }): ReactNode {
  const [events, weeks] = [useEvent(crew, id), useWeek(crew.id, encodeURIComponent(id))];
  const footer = (
    <Button size="large" onClick={() => window.print()}>
      <Printer /> {t("Print")}
    </Button>
  );
  return (
    <Page title={t("Print the cards")} subtitle={crew.name} back={eventPath(crew, id)} footer={footer} wide>
      <Loaded query={events} failure={t("This event did not load")}>
        {(event) => (
          <Loaded query={weeks} failure={t("Its cards did not load")}>
            {(view) => <Cards crew={crew} event={event} view={view} />}
          </Loaded>
        )}
      </Loaded>
    </Page>
  );
}
