import { Check, UserPlus, X } from "lucide-react";
import type { ReactNode } from "react";
import { ordinal } from "#language/grammar.ts";
import { lowestLeads } from "../../golf/league/standings.ts";
import { lines } from "../../golf/message.ts";
import type { Coming } from "../../protocol/crews/agenda.ts";
import { t } from "../../words/translate.ts";
import { clockOf, eventPath, whenOf } from "../crews/crew.ts";
import { pointsText } from "../crews/league/league.ts";
import { eventApi } from "../crews/queries.ts";
import { Button, ButtonLink } from "../kit/button.tsx";
import { crewPath } from "../kit/paths.ts";
import { Link } from "../kit/router.tsx";
import { howIStand } from "../money/in-all.tsx";
import { useChange } from "../money/use-change.ts";
import type { Home } from "./answer.ts";

/** My next tee time, my money and my league. */
export function Glance({ agenda, sums }: Pick<Home, "agenda" | "sums">): ReactNode {
  const stand = howIStand(sums);
  const asking = [
    ...agenda.invitations.map(({ crew, link }) => ({
      text: t`You are invited to ${crew.name}`,
      path: `${crewPath(crew.id)}#link=${link}`,
    })),
    ...agenda.askers.map(({ crew, name }) => ({
      text: t`${name} asks to join ${crew.name}`,
      path: crewPath(crew.id, "members"),
    })),
  ];
  return (
    <>
      {agenda.coming.map((event) => (
        <Next key={event.id} event={event} />
      ))}
      <div className="tiles-10 gap-2 empty:hidden sm:gap-3">
        {stand.length > 0 && <Tile to="/tab" kicker={t("In all")} figures={stand} />}
        {agenda.places.map(({ crew, place, of, points, rules }) => (
          <Tile
            key={crew.id}
            to={crewPath(crew.id, "standings")}
            kicker={crew.name}
            figures={[t`${ordinal(place)} of ${of}`]}
            note={lowestLeads(rules) ? pointsText(rules, points) : t`${pointsText(rules, points)} pts`}
          />
        ))}
      </div>
      {asking.map(({ text, path }) => (
        <ButtonLink key={text + path} to={path} variant="soft">
          <UserPlus /> {text}
        </ButtonLink>
      ))}
    </>
  );
}

interface TileProps {
  to: string;
  kicker: string;
  figures: string[];
  note?: string;
}

function Tile({ to, kicker, figures, note }: TileProps): ReactNode {
  return (
    <Link to={to} className="min-w-0 rounded-2xl border bg-card px-4 py-3 shadow-xs *:block hover:bg-muted">
      <span className="truncate text-xs font-semibold text-muted-foreground">{kicker}</span>{" "}
      {figures.map((figure) => (
        <span key={figure} className="font-display text-lg leading-snug font-semibold">
          {figure}{" "}
        </span>
      ))}
      {note && <span className="text-sm text-muted-foreground">{note}</span>}
    </Link>
  );
}

function myPart({ answer, group }: Coming): string | undefined {
  if (group)
    return group.time ? t`You tee off at ${clockOf(group.time)}` : t`You start on hole ${group.hole}`;
  return answer
    ? { in: t("You're in"), waiting: t("You're on the waiting list"), out: t("You're out") }[answer]
    : undefined;
}

function Next({ event }: { event: Coming }): ReactNode {
  const { id, crew, member, answer, isOn, closesAt, courseName } = event;
  const param = { id: crew.id, event: id, member: encodeURIComponent(member) };
  const { make, busy } = useChange();
  const reply = (answer: "in" | "out"): void =>
    make(() => eventApi.answers[":member"].$patch({ param, json: { answer } }));
  const isAsking = answer === null && !isOn && Date.now() < (closesAt ?? Infinity);
  return (
    <section
      aria-label={t`Next with ${crew.name}`}
      className="fairway flex flex-wrap items-center gap-x-3 gap-y-2 rounded-2xl px-4 py-3"
    >
      <Link to={eventPath(crew, id)} className="min-w-0 flex-[3_1_11rem] *:block">
        <span className="text-xs font-bold text-flag">
          {isOn ? t("On now") : isAsking ? t("Are you in?") : t("Next")} · {crew.name}
        </span>{" "}
        <span className="font-display text-lg leading-snug font-semibold">{whenOf(event)}</span>{" "}
        <span className="text-sm">{lines(courseName, myPart(event)).join(" · ")}</span>
      </Link>
      {isAsking && (
        <div className="flex flex-auto flex-wrap gap-2 *:flex-auto">
          <Button variant="flag" size="small" disabled={busy} onClick={() => reply("in")}>
            <Check aria-hidden /> {t("I'm in")}
          </Button>
          <Button
            variant="ghost"
            size="small"
            className="border border-chalk/60"
            disabled={busy}
            onClick={() => reply("out")}
          >
            <X aria-hidden /> {t("I'm out")}
          </Button>
        </div>
      )}
    </section>
  );
}
