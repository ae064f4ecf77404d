/** On the course: my match's points under the hole, and behind a tap the rest of the week and the table. */
import { ChevronRight } from "lucide-react";
import { type ReactNode, useDeferredValue, useEffect, useMemo, useRef, useState } from "react";
import { count, list, ordinal } from "#language/grammar.ts";
import { scoreOnTerms } from "../../../../golf/league/score-season.ts";
import { scoreOf } from "../../../../golf/scores/progress.ts";
import type { WeekView } from "../../../../protocol/crews/league-views.ts";
import type { CrewHome } from "../../../../protocol/crews/views.ts";
import { numeral } from "../../../../words/format.ts";
import { t } from "../../../../words/translate.ts";
import { ApiError } from "../../../data/api/client.ts";
import type { Play } from "../../../data/sync/play.ts";
import { ButtonLink } from "../../../kit/button.tsx";
import { Card } from "../../../kit/card.tsx";
import { Hint } from "../../../kit/note.tsx";
import { recall, remember } from "../../../kit/remembered.ts";
import { Sheet } from "../../../kit/sheet.tsx";
import type { LeagueLineProps, LeagueResultProps } from "../../../round/scoring/league-week.ts";
import { eventPath, nameIn } from "../../crew.ts";
import { useCrew } from "../../queries.ts";
import { scoreText, sideIn, sideName, type WeekProps } from "../league.ts";
import { useWeek } from "../queries.ts";
import { LeagueTable } from "../season/table.tsx";
import { MatchCard } from "./match-card.tsx";
import { recapOf } from "./recap.ts";
import { matchOf, playingFor, WeekResults } from "./week-results.tsx";

const LAST_SEEN = "league-week";

/** This phone's own card is newer than the server's, and needs no signal. */
function withOwnScores(view: WeekView, { id, round }: Play): WeekView {
  const seatOf = new Map(round.seats.map((seat) => [view.seats[id]?.[seat.id], seat.id]));
  const cards = view.week.cards.map((card) => {
    const seat = seatOf.get(card.person);
    return seat
      ? {
          ...card,
          holes: card.holes.map((hole) => ({ ...hole, score: scoreOf(round, seat, hole.number) ?? null })),
        }
      : card;
  });
  return view.week.state === "open"
    ? { ...view, ...scoreOnTerms(view.rules, view.entrants, { ...view, week: { ...view.week, cards } }) }
    : view;
}

function standingOf({ crew, view }: WeekProps, person: string, hole: number): [lead: string, rest: string] {
  const match = matchOf(view, person);
  if (!match?.b) {
    const placing = view.placings.find(({ people }) => playingFor(view, people).includes(person));
    if (!placing) return [t("The league"), t("See the week")];
    const score = scoreText(view.rules, placing.score);
    return [t("The league"), placing.place === null ? score : t`${ordinal(placing.place)}, on ${score}`];
  }
  const isFirst = match.a === sideIn(view, person)?.id;
  const [ours = 0, theirs = 0] = isFirst ? match.points : match.points.toReversed();
  const singles = match.bouts.filter(({ kind }) => kind === "singles");
  const stroked = (singles.length > 0 ? singles : match.bouts).flatMap(({ strokes }) =>
    Object.entries(strokes).flatMap(([id, { [hole]: given = 0 }]) =>
      given > 0 ? nameIn(crew, id) + (given > 1 ? ` (${given})` : "") : [],
    ),
  );
  // The badges beside the players are for the bets, which may give other strokes.
  const against = sideName(crew, view, isFirst ? match.b : match.a);
  return [
    match.waiting ? t`v ${against}` : t`${numeral(ours)} – ${numeral(theirs)} v ${against}`,
    stroked.length > 0 ? t`Match strokes here: ${list(stroked)}` : t("No match strokes here"),
  ];
}

function TableNow({ crew, view }: WeekProps): ReactNode {
  const { data, error } = useWeek(crew.id, view.week.id, true);
  return (
    <section aria-label={t("The table as it would stand")}>
      <h3 className="font-display text-lg font-semibold">{t("The table as it would stand")}</h3>
      {data?.standings ? (
        <LeagueTable crew={crew} league={data} standings={data.standings} />
      ) : (
        <Hint>{error ? t("The table needs signal.") : t("Working it out…")}</Hint>
      )}
    </section>
  );
}

/** The week as this phone knows it, with or without signal. */
function useOwnWeek(play: Play, week: LeagueLineProps["week"]): Partial<WeekProps> & { error: Error | null } {
  const home = useCrew(week.crew, false).data;
  const { data: fresh, error, refetch } = useWeek(week.crew, week.event);
  // A round that was set up on this phone has its players on the server only once it has been sent.
  const lacksPlayers = fresh && Object.keys(fresh.seats[play.id] ?? {}).length < play.round.seats.length;
  const hasAsked = useRef(false);
  useEffect(() => {
    if (!lacksPlayers || play.pending > 0 || hasAsked.current) return;
    hasAsked.current = true;
    void refetch();
  }, [lacksPlayers, play.pending, refetch]);
  const [seen] = useState(() => recall<{ crew: CrewHome; view: WeekView }>(LAST_SEEN));
  useEffect(() => {
    if (home && fresh) remember(LAST_SEEN, { crew: { ...home, next: null, last: null }, view: fresh });
  }, [home, fresh]);
  const kept = seen?.view.week.id === week.event ? seen : undefined;
  const [crew, sent] = [home ?? kept?.crew, fresh ?? kept?.view];
  const view = useMemo(() => sent && withOwnScores(sent, play), [sent, play]);
  return { crew, view, error };
}

export function LeagueResult({ play, week, onRecap }: LeagueResultProps): ReactNode {
  const { crew, view } = useOwnWeek(play, week);
  const name = play.cells.outing?.name ?? null;
  useEffect(() => {
    if (crew && view) onRecap(recapOf({ crew, view }, name === crew.name ? null : name));
  }, [crew, view, name, onRecap]);
  if (!crew || !view) return null;
  return (
    <Card title={t("The league")} className="gap-2">
      {view.week.state !== "played" && <Hint>{t("The week is not over. Points are as they stand.")}</Hint>}
      <WeekResults crew={crew} view={view} />
      <ButtonLink variant="outline" size="small" to={eventPath(crew, week.event)}>
        {t("The whole week")}
      </ButtonLink>
    </Card>
  );
}

export function LeagueLine({ play: latest, hole, week }: LeagueLineProps): ReactNode {
  const [open, setOpen] = useState(false);
  const play = useDeferredValue(latest);
  const { crew, view, error } = useOwnWeek(play, week);
  if (!crew || !view)
    return (
      // Somebody on the card may not be in the crew.
      error &&
      !(error instanceof ApiError && error.status === 404) && (
        <p className="py-3 text-sm text-muted-foreground">
          {t("The league's points did not load. Go on scoring.")}
        </p>
      )
    );
  const seat = play.round.seats.find(({ id }) => id === play.seat) ?? play.round.seats[0];
  const person = view.seats[play.id]?.[seat?.id ?? ""] ?? crew.me ?? "";
  const [lead, rest] = standingOf({ crew, view }, person, hole);
  const match = matchOf(view, person);
  return (
    <>
      <button
        type="button"
        aria-haspopup="dialog"
        className="flex min-h-11 w-full items-center gap-1 rounded-xl bg-accent py-1 pr-1.5 pl-3 text-left text-sm leading-tight text-accent-foreground"
        onClick={() => setOpen(true)}
      >
        <span className="min-w-0 flex-1 *:block">
          <b>{lead}</b> <span>{rest}</span>
        </span>
        <ChevronRight aria-hidden className="size-5 shrink-0" />
      </button>
      {open && (
        <Sheet
          title={crew.name}
          description={t`Points are as they stand, with ${count(view.scores.length, "card")} begun.`}
          onClose={() => setOpen(false)}
        >
          {match && <MatchCard crew={crew} view={view} match={match} />}
          <WeekResults crew={crew} view={view} />
          <TableNow crew={crew} view={view} />
        </Sheet>
      )}
    </>
  );
}
