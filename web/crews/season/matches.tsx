import { clsx } from "clsx";
import type { ReactNode } from "react";
import { count } from "#language/grammar.ts";
import type { Both } from "../../../golf/both.ts";
import { type CupMatchResult, FORMATS, matchKey, type PlayedSession } from "../../../golf/crews/cup.ts";
import { say } from "../../../words/say.ts";
import { t } from "../../../words/translate.ts";
import { Card } from "../../kit/card.tsx";
import { Hint } from "../../kit/note.tsx";
import { type CrewProps, nameIn } from "../crew.ts";

function scoreOf({ finished, leader, up, thru, spare }: CupMatchResult): string {
  if (!finished) return up === 0 ? t`All square thru ${thru}` : t`${up} up thru ${thru}`;
  if (leader === null) return t("Halved");
  return spare > 0 ? `${up}&${spare}` : up > 0 ? t`${up} up` : t("Conceded");
}

/** A session's matches, with each result pointing at the side that is ahead. */
export function Matches({
  crew,
  title,
  teams,
  session,
}: CrewProps & { title: string; teams: Both<string>; session: PlayedSession }): ReactNode {
  const terms = t`${say(FORMATS[session.format].name)}, ${count(session.points, "point")} a match`;
  return (
    <Card title={title} className="gap-1 pb-2">
      <Hint>{session.matches.length > 0 ? terms : t`${terms}. Not paired yet.`}</Hint>
      <ul aria-label={t("Matches")} className="@container divide-y">
        {session.matches.map((match) => {
          const result = session.results[matchKey(match)];
          const leader = result?.leader ?? null;
          const side = (team: 0 | 1): ReactNode => (
            <span
              className={clsx(
                "flex min-w-0 flex-col gap-1 leading-tight *:overflow-x-clip *:wrap-normal *:text-ellipsis",
                team === 1 && "text-right",
                leader === team && "font-bold",
              )}
            >
              {match[team].map((member) => (
                <bdi key={member}>{nameIn(crew, member)} </bdi>
              ))}
            </span>
          );
          const look = !result
            ? "text-muted-foreground"
            : result.finished
              ? "bg-flag text-ink"
              : "bg-accent text-accent-foreground";
          return (
            <li
              key={matchKey(match)}
              className="grid items-center gap-2 py-2 text-sm @min-[14rem]:grid-cols-[1fr_auto_1fr]"
            >
              {side(0)}
              <span
                className={clsx(
                  "min-w-[3.5rem] justify-self-center rounded-lg px-1.5 py-1 text-center text-xs font-bold",
                  look,
                )}
              >
                {leader === 0 && <span aria-hidden>◂ </span>}
                {leader !== null && <span className="sr-only">{teams[leader]} </span>}
                {result ? scoreOf(result) : t("v")}
                {leader === 1 && <span aria-hidden> ▸</span>}
              </span>
              {side(1)}
            </li>
          );
        })}
      </ul>
    </Card>
  );
}
