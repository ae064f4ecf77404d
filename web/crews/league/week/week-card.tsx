/** A league's week, on its crew's first page and on its event's. */

import { Printer, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { count, sentences, toPar } from "#language/grammar.ts";
import { onASeat } from "../../../../golf/league/handicaps.ts";
import { sum } from "../../../../golf/math.ts";
import { lines } from "../../../../golf/message.ts";
import { isOrganiser } from "../../../../protocol/crews/views.ts";
import { explain } from "../../../../words/explain.ts";
import { numeral, signed } from "../../../../words/format.ts";
import { t } from "../../../../words/translate.ts";
import { Button, ButtonLink } from "../../../kit/button.tsx";
import { Card } from "../../../kit/card.tsx";
import { useDraft } from "../../../kit/draft.ts";
import { Fold } from "../../../kit/fold.tsx";
import { Hint } from "../../../kit/note.tsx";
import { rich } from "../../../kit/rich.ts";
import { Link } from "../../../kit/router.tsx";
import { Loaded } from "../../../kit/states.tsx";
import { useChange } from "../../../money/use-change.ts";
import { atMember, type EventProps, eventPath, isLeague, nameIn } from "../../crew.ts";
import { AddRound } from "../../events/add-round.tsx";
import { useEntering } from "../../events/event-banner.tsx";
import { StartRound } from "../../events/start-round.tsx";
import { FigureRow, Figures } from "../../parts.tsx";
import { SharePoster } from "../../share-poster.tsx";
import { HandicapSheet } from "../handicap-sheet.tsx";
import {
  berthName,
  isByMatches,
  isByQuota,
  playerPath,
  sideName,
  strokesText,
  type WeekProps,
} from "../league.ts";
import { useWeek, weekApi } from "../queries.ts";
import { recapOf } from "./recap.ts";
import { Subs } from "./subs.tsx";
import { matchOf, playingFor, WeekResults } from "./week-results.tsx";
import { Adjust, ChangeWeek, RainOut } from "./week-sheets.tsx";

type Props = EventProps & WeekProps;

const BRIEF = 4;

function Adjustments({ crew, event, view }: Props): ReactNode {
  const { make, busy } = useChange();
  return (
    <ul aria-label={t("Bonuses and overrides")} className="text-sm empty:hidden">
      {view.week.adjustments.map(({ id, entrant, kind, points, note }) => (
        <li key={id} className="flex items-center gap-2">
          <span className="min-w-0 flex-1">
            <b>
              {sideName(crew, view, entrant)}{" "}
              {kind === "bonus" ? signed(points) : t`set to ${numeral(points)}`}:
            </b>{" "}
            {note}
          </span>
          {isOrganiser(crew) && (
            <Button
              variant="ghost"
              size="icon"
              aria-label={t`Remove: ${note}`}
              disabled={busy}
              onClick={() =>
                make(() =>
                  weekApi.adjustments[":made"].$delete({ param: { id: crew.id, event: event.id, made: id } }),
                )
              }
            >
              <X />
            </Button>
          )}
        </li>
      ))}
    </ul>
  );
}

/** An organiser taps a name to set its handicap. Anybody else goes to that player's page. */
function Scores({ crew, event, view }: Props): ReactNode {
  const [open, setOpen] = useState<string>();
  const { rules, week, handicaps, scores } = view;
  const isQuota = isByQuota(rules);
  const rows = week.cards
    .map(({ person, playsFor }) => ({
      person,
      playsFor,
      score: scores.find((score) => score.person === person),
    }))
    .sort(
      (a, b) =>
        (a.score?.net ?? Infinity) - (b.score?.net ?? Infinity) ||
        nameIn(crew, a.person).localeCompare(nameIn(crew, b.person)),
    );
  const target = "-my-2 block w-full py-2.5 text-left";
  return (
    <>
      <Figures
        label={t("Scores")}
        headings={[
          isQuota ? t("Quota") : t("Off", "plays off a handicap"),
          t("Gross"),
          isQuota ? t("Points") : t("Net"),
        ]}
      >
        {rows.map(({ person, playsFor, score }) => (
          <FigureRow
            key={person}
            place=""
            name={
              isOrganiser(crew) ? (
                <button type="button" className={target} onClick={() => setOpen(person)}>
                  {nameIn(crew, person)}
                </button>
              ) : (
                <Link className={target} to={playerPath(crew, event.season, person)}>
                  {nameIn(crew, person)}
                </Link>
              )
            }
            note={lines(
              playsFor && t`for ${nameIn(crew, playsFor)}`,
              score?.thru ? t`thru ${score.thru}` : null,
              week.agreed?.includes(person) && t("set by an organiser"),
            ).join(" · ")}
            mine={person === crew.me}
            figures={[
              handicaps[person]?.due === null && !week.agreed?.includes(person)
                ? t("New")
                : strokesText(handicaps[person]?.handicap),
              score?.gross ?? "–",
              isQuota ? (score?.points ?? "–") : typeof score?.net === "number" ? toPar(score.net) : "–",
            ]}
          />
        ))}
      </Figures>
      {open && (
        <HandicapSheet
          title={t`${nameIn(crew, open)}, this week`}
          description={sentences(
            t`The rule gives ${strokesText(handicaps[open]?.due)}.`,
            explain(handicaps[open]?.working ?? ""),
          )}
          rules={rules}
          handicap={week.agreed?.includes(open) ? (handicaps[open]?.handicap ?? null) : null}
          save={(handicap) =>
            weekApi.handicaps[":member"].$put({ param: atMember({ crew, event }, open), json: { handicap } })
          }
          onClose={() => setOpen(undefined)}
        />
      )}
    </>
  );
}

function MyRound({ crew, event, view, onClose }: Props & { onClose(): void }): ReactNode {
  const match = matchOf(view, crew.me);
  const people = view.entrants
    .filter(({ id }) => id === match?.a || id === match?.b)
    .flatMap((side) => side.people);
  const players = playingFor(view, people).filter((person) => !event.out.includes(person));
  function playsOff(person: string): number | undefined {
    const { handicap = 0, due = null } = view.handicaps[person] ?? {};
    return due === null || view.rules.handicap.kind === "index" ? undefined : onASeat(view.rules, handicap);
  }
  return <StartRound crew={crew} event={event} expected={players} playsOff={playsOff} onClose={onClose} />;
}

const SHEETS = { rain: RainOut, adjust: Adjust, change: ChangeWeek, start: MyRound, add: AddRound };

function hintOn({ week, provisional, matches, rules, scores }: WeekProps["view"]): string | undefined {
  if (week.state === "void") return t("This week is void, and counts for nobody.");
  if (provisional) return t("These are the matches as the table stands. They are fixed when the week opens.");
  if (week.state === "open" && scores.length > 0) return t("The week is not over. Points are as they stand.");
  if (week.officialAfter) return t`Official after ${count(week.officialAfter, "hole")}.`;
  if (week.kind === "fun") return t("This week moves handicaps, and not the table.");
  if (matches.length > 0 || !isByMatches(rules)) return undefined;
  return week.kind === "play-off"
    ? t("Its matches are drawn when the round before it is over.")
    : t("It has no matches yet.");
}

function termsAgainst(name: string, got: number): string {
  if (got === 0) return t`You play ${name}, level.`;
  const strokes = count(Math.abs(got), "stroke");
  return got > 0 ? t`You play ${name}, and get ${strokes}.` : t`You play ${name}, and give ${strokes}.`;
}

/** What the viewer plays off, and in a match against whom. */
function MyTerms({ crew, view }: WeekProps): ReactNode {
  const me = crew.me ?? "";
  const card = view.week.cards.find(({ person }) => person === me);
  if (!card) return null;
  const { handicap, due } = view.handicaps[me] ?? {};
  const isQuota = isByQuota(view.rules);
  if (card.handicap === null && due === null)
    return (
      <p>{isQuota ? t("Your first card sets your quota.") : t("Your first card sets your handicap.")}</p>
    );
  const bout = matchOf(view, me)?.bouts.find(({ kind, strokes }) => kind === "singles" && me in strokes);
  const other = bout?.sides.flat().find(({ player }) => player !== me);
  const strokesOf = (player: string): number => sum(Object.values(bout?.strokes[player] ?? {}));
  const got = strokesOf(me) - strokesOf(other?.player ?? "");
  const figure = <b>{strokesText(handicap)}</b>;
  return (
    <p>
      {isQuota ? rich`Your quota is ${figure}.` : rich`Your handicap is ${figure}.`}{" "}
      {other && termsAgainst(berthName(crew, other), got)}
    </p>
  );
}

function Week({ crew, event, view, title, brief }: Props & { title: string; brief: boolean }): ReactNode {
  const [open, setOpen] = useDraft<keyof typeof SHEETS>(`week:${event.id}:open`);
  const { state, cards } = view.week;
  const isOn = state === "planned" || state === "open";
  const [isWindow, organises] = [Boolean(event.week?.opens), isOrganiser(crew)];
  const hint = hintOn(view);
  const Open = open && SHEETS[open];
  const tool = (label: string, sheet: keyof typeof SHEETS): ReactNode => (
    <Button variant="outline" size="small" onClick={() => setOpen(sheet)}>
      {label}
    </Button>
  );
  const recap = state === "played" && (
    <SharePoster
      crew={crew}
      title={t("Recap the week")}
      label={t("Recap")}
      path={eventPath(crew, event.id)}
      poster={() => recapOf({ crew, view }, event.name)}
    />
  );
  const hasPlayed = view.scores.some(({ person }) => person === crew.me);
  const myCard = Object.entries(view.seats).find(([, seats]) =>
    Object.values(seats).includes(crew.me ?? ""),
  )?.[0];
  const entering = useEntering({ crew, event }, myCard);
  const isDue = crew.me && !hasPlayed && (!isByMatches(view.rules) || matchOf(view, crew.me)?.b);
  return (
    <>
      {isOn && <Subs crew={crew} event={event} view={view} />}
      <Card title={title} action={recap} className="gap-2">
        {hint && <Hint>{hint}</Hint>}
        {isOn && <MyTerms crew={crew} view={view} />}
        <WeekResults crew={crew} view={view} most={brief ? BRIEF : undefined} />
        <Adjustments crew={crew} event={event} view={view} />
        {isOn && isWindow && myCard && (
          <>
            <Hint>{t("A card for your match has already been started.")}</Hint>
            <Button disabled={entering.busy} onClick={() => entering.enter()}>
              {t("Open my card")}
            </Button>
          </>
        )}
        {isOn && isWindow && isDue && (
          <div className="tiles-8 gap-2">
            {myCard ? (
              tool(t("Start another"), "start")
            ) : (
              <Button onClick={() => setOpen("start")}>{t("Play it now")}</Button>
            )}
            {tool(t("Add a played round"), "add")}
          </div>
        )}
        {!brief && cards.length > 0 && state !== "void" && (
          <Fold title={t("Scores and handicaps")}>
            <Scores crew={crew} event={event} view={view} />
          </Fold>
        )}
        <div className="flex flex-wrap gap-2 *:flex-auto empty:hidden">
          {brief && (
            <ButtonLink variant="outline" size="small" to={eventPath(crew, event.id)}>
              {t("The whole week")}
            </ButtonLink>
          )}
          {isOn && (organises || !brief) && (
            <ButtonLink variant="outline" size="small" to={`${eventPath(crew, event.id)}&view=cards`}>
              <Printer aria-hidden /> {t("Print cards")}
            </ButtonLink>
          )}
          {organises && state !== "played" && tool(isOn ? t("Rained out") : t("Make it up"), "rain")}
          {organises && !brief && state !== "void" && tool(t("Bonus or override"), "adjust")}
          {organises &&
            !brief &&
            state !== "void" &&
            tool(isByMatches(view.rules) ? t("Change the matches") : t("Change the week"), "change")}
        </div>
        {Open && <Open crew={crew} event={event} view={view} onClose={() => setOpen(undefined)} />}
      </Card>
    </>
  );
}

export function WeekCard({
  crew,
  event,
  title,
  brief = false,
}: EventProps & { title: string; brief?: boolean }): ReactNode {
  return (
    <Loaded query={useWeek(crew.id, event.id)} failure={t("This week's points did not load")}>
      {(view) => <Week crew={crew} event={event} view={view} title={title} brief={brief} />}
    </Loaded>
  );
}

/** For an event of a league's season that is outside the league. */
export function CountIt({ crew, event }: EventProps): ReactNode {
  const { make, busy } = useChange();
  if (!isOrganiser(crew) || !isLeague(crew, event.season) || event.status === "cancelled") return null;
  return (
    <Button
      variant="outline"
      disabled={busy}
      onClick={() => make(() => weekApi.$patch({ param: { id: crew.id, event: event.id }, json: {} }))}
    >
      {t("Count it in the league")}
    </Button>
  );
}
