import { Check, Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { inWords, list, ordinal } from "#language/grammar.ts";
import { EVENT_HOLES } from "../../../golf/crews/crew.ts";
import type { UsualBet } from "../../../golf/crews/usual-bets.ts";
import { sum } from "../../../golf/math.ts";
import { lines } from "../../../golf/message.ts";
import { unitOf } from "../../../golf/money/units.ts";
import type { AnswerChange } from "../../../protocol/crews/events.ts";
import { isOrganiser } from "../../../protocol/crews/views.ts";
import { invitationPath } from "../../../protocol/round/code.ts";
import { t } from "../../../words/translate.ts";
import { ask } from "../../data/api/client.ts";
import { Button, ButtonLink } from "../../kit/button.tsx";
import { useDraft } from "../../kit/draft.ts";
import { pathOf } from "../../kit/paths.ts";
import { Link, useNavigate } from "../../kit/router.tsx";
import { ownZone } from "../../kit/time.ts";
import { useChange } from "../../money/use-change.ts";
import { PushOffer } from "../../people/notices/push-offer.tsx";
import {
  atMember,
  type CrewProps,
  clockOf,
  dayOf,
  type EventProps,
  eventPath,
  HOLES,
  isOneRound,
  nameIn,
  toggled,
} from "../crew.ts";
import { eventApi } from "../queries.ts";
import { gameName, stakeOf } from "../setup/usual-bets.tsx";
import { GuestSheet } from "./answer-sheet.tsx";

/** Takes the viewer to their card, opening the outing and giving them their seat on the way. */
export function useEntering(
  { crew, event }: EventProps,
  card: string | null = event.outing,
): {
  enter(to?: (round: string) => string): void;
  busy: boolean;
} {
  const navigate = useNavigate();
  const { make, busy } = useChange();
  const held = event.rounds.find(({ id }) => id === card);
  const toCard = (id: string): string =>
    pathOf({ id, status: held?.status ?? "active", shared: true, hosting: false });
  function enter(to = toCard): void {
    // With a seat already, the card opens without signal.
    if (held?.mine) return void navigate(to(held.id));
    let round = "";
    make(
      async () => {
        const response = await eventApi.outing.$post({ param: { id: crew.id, event: event.id } });
        ({ round } = await ask<{ round: string }>(Promise.resolve(response.clone())));
        return response;
      },
      () => navigate(to(round)),
    );
  }
  return { enter, busy };
}

const OUTLINED = "border border-chalk/60";

const closing = (at: number, timeZone: string): string =>
  new Date(at).toLocaleString(undefined, {
    timeZone,
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });

function RolledOver({ crew, bet }: CrewProps & { bet: UsualBet }): ReactNode {
  const unit = unitOf(bet.terms);
  const held = sum(crew.riding.flatMap((pot) => (pot.bet === bet.id && pot.unit === unit ? pot.amount : [])));
  return (
    held > 0 && <b className="block text-flag">{t`${inWords(held, unit)} has rolled over into this pot.`}</b>
  );
}

/** When and where it is, and all that it means for the viewer. */
export function EventBanner({ crew, event }: EventProps): ReactNode {
  const { name, date, time, zone, courseName, holes, status, bets } = event;
  const city = zone.split("/").at(-1)?.replaceAll("_", " ");
  const where = lines(
    time && (zone === ownZone() ? clockOf(time) : t`${clockOf(time)} (${city} time)`),
    event.week?.opens ? t`Any day from ${dayOf(event.week.opens)}, on any course` : courseName,
    event.week?.opens ? t`${EVENT_HOLES[holes].length} holes` : HOLES[holes],
  );
  const kicker = {
    planned:
      event.rounds.length > 0 ? t("Cards are open") : crew.next?.id === event.id ? t("Next") : t("Coming up"),
    played: t("Played"),
    cancelled: t("Cancelled"),
  }[status];
  const isComing =
    status === "planned" && !event.outing && [...event.playing, ...event.waiting].includes(crew.me ?? "");
  return (
    <>
      <section aria-label={t("The event")} className="fairway flex flex-col gap-3 rounded-2xl p-4">
        <div>
          <p className="text-xs font-bold tracking-widest text-flag uppercase">
            {name ? `${kicker} · ${name}` : kicker}
          </p>
          <h2 className="font-display text-2xl leading-tight font-semibold text-balance">
            <Link to={eventPath(crew, event.id)}>
              {event.week?.opens ? t`By ${dayOf(date, "long")}` : dayOf(date, "long")}
            </Link>
          </h2>
          <p>
            {where.map((part, at) => (
              <span key={part} className="inline-block pr-1">
                {part}
                {at < where.length - 1 && " ·"}
              </span>
            ))}
          </p>
          {bets.map((bet) => (
            <p key={bet.id} className="text-sm">
              {lines(gameName(bet), crew.readsBook && stakeOf(bet)).join(" · ")}
              {bet.rollsOver && crew.next?.id === event.id && <RolledOver crew={crew} bet={bet} />}
            </p>
          ))}
        </div>
        {crew.me && status === "planned" && !isOneRound(event) && (
          <MyPlace crew={crew} event={event} me={crew.me} />
        )}
        {event.code && !event.playing.includes(crew.me ?? "") && !isOrganiser(crew) && (
          <ButtonLink variant="ghost" size="small" className={OUTLINED} to={invitationPath(event.code)}>
            {t("Join the outing by its code")}
          </ButtonLink>
        )}
      </section>
      {isComing && <PushOffer>{t("Hear of your tee time, or if play is called off?")}</PushOffer>}
    </>
  );
}

function MyPlace({ crew, event, me }: EventProps & { me: string }): ReactNode {
  const { make, busy } = useChange();
  const entering = useEntering({ crew, event });
  const [bringing, setBringing] = useDraft(`guest:${event.id}`, false);
  const say = (json: AnswerChange): void =>
    make(() => eventApi.answers[":member"].$patch({ param: atMember({ crew, event }, me), json }));
  const turn = event.waiting.indexOf(me) + 1;
  const [plays, isOut] = [event.playing.includes(me), event.out.includes(me)];
  const isIn = plays || turn > 0;
  const hasClosed = event.outing !== null || Date.now() >= (event.closesAt ?? Infinity);
  const isShut = hasClosed && !isOrganiser(crew);
  const group = event.groups?.find(({ members }) => members.includes(me));
  const pots = event.attendance[me]?.pots ?? [];
  const hasStarted = event.results.some(({ member }) => member === me);
  const answer = (said: "in" | "out", on: boolean, label: string, Icon: typeof Check): ReactNode => (
    <Button
      size="large"
      variant={on ? "flag" : "ghost"}
      className={on ? "disabled:opacity-100" : OUTLINED}
      aria-pressed={on}
      disabled={busy || (said === "in" && isShut)}
      onClick={() => on || say({ answer: said })}
    >
      {on && <Icon aria-hidden />} {label}
    </Button>
  );
  return (
    <>
      {group && (
        <p className="rounded-xl bg-black/25 p-3">
          <b className="block font-display text-xl">
            {group.time
              ? t`You tee off at ${clockOf(group.time)} from the ${ordinal(group.hole)}`
              : t`You tee off from the ${ordinal(group.hole)}`}
          </b>{" "}
          {group.members.length > 1 &&
            t`with ${list(group.members.filter((id) => id !== me).map((id) => nameIn(crew, id)))}`}
        </p>
      )}
      {plays &&
        !event.week?.opens &&
        (event.outing || (event.rounds.length === 0 && Date.now() >= event.opensAt)) && (
          <Button size="large" variant="flag" disabled={entering.busy} onClick={() => entering.enter()}>
            {t("Open my card")}
          </Button>
        )}
      {!hasStarted && plays && event.outing && (
        <Button
          variant="ghost"
          size="small"
          className={OUTLINED}
          disabled={busy}
          onClick={() => say({ answer: "out" })}
        >
          {t("I can't make it")}
        </Button>
      )}
      {!hasStarted && !(plays && event.outing) && (
        <div className="grid grid-cols-2 gap-2">
          {answer("in", isIn, t("I'm in"), Check)}
          {answer("out", isOut, t("I'm out"), X)}
        </div>
      )}
      {turn > 0 && (
        <p
          role="status"
          className="font-semibold"
        >{t`It is full. You are ${ordinal(turn)} on the waiting list.`}</p>
      )}
      {isIn && !isShut && !hasStarted && (
        <div className="flex flex-wrap gap-1.5">
          {event.bets
            .filter(({ optional }) => optional)
            .map((bet) => (
              <Button
                key={bet.id}
                size="small"
                variant={pots.includes(bet.id) ? "flag" : "ghost"}
                className={pots.includes(bet.id) ? undefined : OUTLINED}
                aria-pressed={pots.includes(bet.id)}
                disabled={busy}
                onClick={() => say({ pots: toggled(pots, bet.id) })}
              >
                {pots.includes(bet.id) ? <Check aria-hidden /> : <Plus aria-hidden />} {gameName(bet)},{" "}
                {inWords(bet.terms.stake, unitOf(bet.terms))}
              </Button>
            ))}
          <Button
            variant="ghost"
            size="small"
            className="underline underline-offset-4"
            onClick={() => setBringing(true)}
          >
            {t("Bring a guest")}
          </Button>
        </div>
      )}
      {!hasStarted && !(plays && event.outing) && (hasClosed || event.closesAt) && (
        <p className="text-sm">
          {hasClosed
            ? t("Sign-up has closed.")
            : t`Sign-up closes ${closing(event.closesAt ?? 0, event.zone)}.`}
        </p>
      )}
      {bringing && <GuestSheet crew={crew} event={event} onClose={() => setBringing(false)} />}
    </>
  );
}
