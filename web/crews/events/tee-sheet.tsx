import { clsx } from "clsx";
import type { ReactNode } from "react";
import { ordinal } from "#language/grammar.ts";
import { lines } from "../../../golf/message.ts";
import { isOrganiser, type TeeGroup } from "../../../protocol/crews/views.ts";
import { t } from "../../../words/translate.ts";
import { Card } from "../../kit/card.tsx";
import { useDraft } from "../../kit/draft.ts";
import { handicapText } from "../../kit/handicap-input.tsx";
import type { Poster } from "../../kit/poster/poster.ts";
import { clockOf, type EventProps, eventPath, HOLES, memberOf, nameIn, titleOf, whenOf } from "../crew.ts";
import { SharePoster } from "../share-poster.tsx";
import { AnswerSheet } from "./answer-sheet.tsx";

export function TeeSheet({ crew, event }: EventProps): ReactNode {
  const [open, setOpen] = useDraft<string>(`tee-sheet:${event.id}`);
  const groups = event.groups
    ?.map((group, at) => ({ ...group, number: at + 1 }))
    .filter(({ members }) => members.length > 0);
  if (!groups?.length) return null;
  const offOneTee = groups.every(({ hole }) => hole === groups[0]?.hole);
  const startOf = ({ time, hole, number }: TeeGroup & { number: number }): string =>
    lines(time ? clockOf(time) : t`Group ${number}`, !offOneTee && t`${ordinal(hole)} tee`).join(", ");
  const handicapOf = (id: string): string =>
    event.week ? "" : handicapText(event.attendance[id]?.handicap ?? memberOf(crew, id)?.playing ?? null);
  const poster = (): Poster => ({
    kicker: t("Tee sheet"),
    title: titleOf(event),
    subtitle: lines(event.courseName, HOLES[event.holes]).join(" · "),
    footer: `${crew.name} · ${whenOf(event)}`,
    abreast: true,
    panels: groups.map((group) => ({
      heading: startOf(group),
      rows: group.members.map((id) => ({ name: nameIn(crew, id), figures: [handicapOf(id)] })),
    })),
  });
  const action = (
    <SharePoster
      crew={crew}
      title={t("Share the tee sheet")}
      path={eventPath(crew, event.id)}
      poster={poster}
    />
  );
  // Once an outing has been played, its card has the last word.
  const canChange = isOrganiser(crew) && (event.status === "planned" || !event.outing);
  const Player = canChange ? "button" : "div";
  return (
    <Card title={t("Tee sheet")} action={action}>
      <ol className="grid grid-cols-[repeat(auto-fill,minmax(min(100%,8.5rem),1fr))] gap-2">
        {groups.map((group) => (
          <li
            key={group.number}
            className={clsx(
              "min-w-0 rounded-xl p-2",
              group.members.includes(crew.me ?? "") ? "bg-accent text-accent-foreground" : "bg-muted",
            )}
          >
            <h3 className="flex justify-between gap-1 text-sm font-bold">
              {startOf(group)} {group.time && <span className="font-normal">{group.number}</span>}
            </h3>
            {group.members.map((id) => (
              <Player
                key={id}
                className={clsx(
                  "flex w-full items-center justify-between gap-1 text-left text-sm leading-tight",
                  canChange ? "min-h-11" : "py-1",
                )}
                {...(canChange && { type: "button", onClick: () => setOpen(id) })}
              >
                <bdi className="min-w-0">{nameIn(crew, id)}</bdi>{" "}
                <span className="shrink-0 text-xs">{handicapOf(id)}</span>
              </Player>
            ))}
          </li>
        ))}
      </ol>
      {open && <AnswerSheet crew={crew} event={event} member={open} onClose={() => setOpen(undefined)} />}
    </Card>
  );
}
