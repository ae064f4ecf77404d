import { type ReactNode, useState } from "react";
import { ordinal } from "#language/grammar.ts";
import { lines } from "../../../golf/message.ts";
import { isOrganiser, type Member } from "../../../protocol/crews/views.ts";
import { t } from "../../../words/translate.ts";
import { Button } from "../../kit/button.tsx";
import { Card } from "../../kit/card.tsx";
import { Chip } from "../../kit/chip.tsx";
import { useDraft } from "../../kit/draft.ts";
import { isFound, NameSearch } from "../../kit/name-search.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { useChange } from "../../money/use-change.ts";
import { atMember, type Closing, type EventProps, nameIn, present, ROLE_NOTES } from "../crew.ts";
import { eventApi } from "../queries.ts";
import { AnswerSheet, answerOf } from "./answer-sheet.tsx";

const SEARCHED_FROM = 25;

export function WhoIsIn({ crew, event }: EventProps): ReactNode {
  const [answering, setAnswering] = useDraft(`answers:${event.id}`, false);
  const { playing, waiting, out, play, attendance } = event;
  const silent = present(crew).filter(({ id, role }) => role === "regular" && !answerOf(event, id));
  const named = (id: string): string => {
    const { guestOf, playsFor } = attendance[id] ?? {};
    const name = nameIn(crew, id);
    if (playsFor) return t`${name} (for ${nameIn(crew, playsFor)})`;
    return guestOf ? t`${name} (${nameIn(crew, guestOf)}'s guest)` : name;
  };
  const unplaced = event.groups ? [] : playing.map(named).sort((a, b) => a.localeCompare(b));
  const lists: [string, string[]][] = [
    [t("In", "attending"), unplaced],
    [t("Waiting list"), waiting.map(named)],
    [t("Out", "not attending"), out.map(named)],
    [t("Yet to answer"), silent.map(({ name }) => name)],
  ];
  const myGuests = [...playing, ...waiting].filter((id) => crew.me && attendance[id]?.guestOf === crew.me);
  const canAnswer = isOrganiser(crew) || myGuests.length > 0;
  const action = canAnswer && (
    <Button variant="outline" size="small" onClick={() => setAnswering(true)}>
      {isOrganiser(crew) ? t("Answer for them") : t("My guests")}
    </Button>
  );
  return (
    <Card
      title={play.cap ? t`${playing.length} of ${play.cap} in` : t`${playing.length} in`}
      aria-label={t("Who is in")}
      aria-labelledby={undefined}
      action={action}
      className="gap-2"
    >
      <dl className="flex flex-col gap-2 empty:hidden">
        {lists
          .filter(([, names]) => names.length > 0)
          .map(([title, names]) => (
            <div key={title}>
              <dt
                className={
                  names === unplaced
                    ? "sr-only"
                    : "text-xs font-bold tracking-wider text-muted-foreground uppercase"
                }
              >
                {title}
              </dt>
              <dd>{names.join(", ")}</dd>
            </div>
          ))}
      </dl>
      {answering && <Answers crew={crew} event={event} onClose={() => setAnswering(false)} />}
    </Card>
  );
}

function Answers({ crew, event, onClose }: EventProps & Closing): ReactNode {
  const [sought, setSought] = useState("");
  const [open, setOpen] = useDraft<string>(`answers:${event.id}:member`);
  if (open) return <AnswerSheet crew={crew} event={event} member={open} onClose={() => setOpen(undefined)} />;
  const members = present(crew)
    .filter(({ id }) => isOrganiser(crew) || event.attendance[id]?.guestOf === crew.me)
    .sort((a, b) => Number(a.role !== "regular") - Number(b.role !== "regular"));
  const found = members.filter(({ name }) => isFound(name, sought));
  return (
    <Sheet
      title={t("Who is playing?")}
      description={t`${event.playing.length} in, ${event.waiting.length} waiting.`}
      footer={<Button onClick={onClose}>{t("Done")}</Button>}
      onClose={onClose}
    >
      {members.length >= SEARCHED_FROM && (
        <NameSearch
          label={t("Find a member")}
          sought={sought}
          found={found.length > 0}
          onChange={setSought}
        />
      )}
      <ul className="divide-y">
        {found.map((member) => (
          <AnswerRow
            key={member.id}
            crew={crew}
            event={event}
            member={member}
            onOpen={() => setOpen(member.id)}
          />
        ))}
      </ul>
    </Sheet>
  );
}

function AnswerRow({
  crew,
  event,
  member: { id, name, role },
  onOpen,
}: EventProps & { member: Member; onOpen(): void }): ReactNode {
  const { make, busy } = useChange();
  const turn = event.waiting.indexOf(id) + 1;
  const chip = (answer: "in" | "out", label: string): ReactNode => (
    <Chip
      on={answerOf(event, id) === answer}
      aria-label={answer === "in" ? t`${name} is in` : t`${name} is out`}
      className="min-w-18 shrink-0"
      disabled={busy}
      onClick={() =>
        make(() =>
          eventApi.answers[":member"].$patch({ param: atMember({ crew, event }, id), json: { answer } }),
        )
      }
    >
      {label}
    </Chip>
  );
  return (
    <li className="flex flex-wrap items-center justify-end gap-x-1.5 py-1">
      <button
        type="button"
        disabled={!isOrganiser(crew)}
        className="min-h-11 min-w-0 flex-[1_1_4rem] text-left leading-tight"
        onClick={onOpen}
      >
        <bdi className="font-semibold">{name}</bdi>{" "}
        <span className="block text-xs text-muted-foreground">
          {lines(ROLE_NOTES[role], turn > 0 && t`${ordinal(turn)} waiting`).join(" · ")}
        </span>
      </button>
      {chip("in", t("In", "attending"))}
      {chip("out", t("Out", "not attending"))}
    </li>
  );
}
