import type { UseQueryResult } from "@tanstack/react-query";
import { type ReactNode, useEffect, useState } from "react";
import { count, toPar } from "#language/grammar.ts";
import type { FeedRow } from "../../../protocol/friends/channels.ts";
import { t } from "../../../words/translate.ts";
import { Avatar } from "../../kit/avatar.tsx";
import { Badge } from "../../kit/badge.tsx";
import { Hint } from "../../kit/note.tsx";
import { Link } from "../../kit/router.tsx";
import { Loaded } from "../../kit/states.tsx";
import { timeAgo } from "../../kit/time.ts";

/** Ticks, so that "just now" does not stay so. */
function useClock(): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const ticks = setInterval(() => setNow(Date.now()), 15_000);
    return () => clearInterval(ticks);
  }, []);
  return now;
}

function Row({ row, now }: { row: FeedRow; now: number }): ReactNode {
  const name = row.displayName ?? row.username;
  const { dots, gameName, course, score, createdAt } = row;
  const game = gameName || t("a round");
  const gross = score && `${score.gross} (${toPar(score.toPar)})`;
  const content = (
    <>
      <Avatar name={name} url={row.avatarUrl} />
      <div className="min-w-0 flex-1">
        <div className="flex flex-wrap items-center justify-between gap-x-2">
          <p className="min-w-0 flex-[1_1_6rem] truncate font-semibold">{name}</p>
          {dots > 0 && <Badge variant="flag">+{count(dots, "dot")}</Badge>}
        </div>
        <p className="text-sm">
          {dots > 0 ? t`Won ${count(dots, "dot")} playing ${game}` : t`Played ${game}`}
        </p>
        <Hint>
          {score && (
            <b className="text-foreground">
              {score.played === 18 ? gross : t`${gross} for ${count(score.played, "hole")}`} ·{" "}
            </b>
          )}
          {course && `${course} · `}
          <time className="whitespace-nowrap" dateTime={new Date(createdAt).toISOString()}>
            {timeAgo(createdAt, now)}
          </time>
        </Hint>
      </div>
    </>
  );
  return (
    <li className="*:flex *:items-start *:gap-3 *:py-3">
      {row.round ? <Link to={`/result?round=${row.round}`}>{content}</Link> : <div>{content}</div>}
    </li>
  );
}

/** `none` is shown in place of an empty list. */
export function FeedRows({ query, none }: { query: UseQueryResult<FeedRow[]>; none: string }): ReactNode {
  const { data } = query;
  const now = useClock();
  if (!data) return <Loaded query={query} failure={t("Failed to load the feed")} />;
  if (data.length === 0) return <p className="py-6 text-center text-muted-foreground">{none}</p>;
  return (
    <ol className="-my-2 divide-y">
      {data.map((row) => (
        <Row key={`${row.round ?? row.createdAt} ${row.username}`} row={row} now={now} />
      ))}
    </ol>
  );
}
