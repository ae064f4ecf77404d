import { useInfiniteQuery } from "@tanstack/react-query";
import { clsx } from "clsx";
import { Settings } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { inWords } from "#language/grammar.ts";
import { type InboxItem, KIND_OF } from "../../../protocol/notices.ts";
import { noticeInWords } from "../../../words/notices.ts";
import { t } from "../../../words/translate.ts";
import { api, ask } from "../../data/api/client.ts";
import { refresh } from "../../data/live/my-channel.ts";
import { useMe } from "../../data/session/me.ts";
import { Sums } from "../../kit/amount.tsx";
import { Button, ButtonLink } from "../../kit/button.tsx";
import { Card } from "../../kit/card.tsx";
import { Page } from "../../kit/page.tsx";
import { Link } from "../../kit/router.tsx";
import { Empty, Loaded } from "../../kit/states.tsx";
import { timeAgo } from "../../kit/time.ts";
import { KINDS } from "./kinds.ts";
import { PushOffer } from "./push-offer.tsx";

/** Showing a notice reads it. It goes on looking new until the page is left. */
function useReading(items: InboxItem[]): (item: InboxItem) => boolean {
  const [wereNew, setWereNew] = useState<number[]>([]);
  const unread = items.flatMap(({ seq, unread }) => (unread ? seq : []));
  if (unread.some((seq) => !wereNew.includes(seq))) setWereNew([...new Set([...wereNew, ...unread])]);
  const [upTo] = unread;
  useEffect(() => {
    // A tab in the background must not read one, or the phone would never be told.
    const read = (): void => {
      if (upTo === undefined || document.hidden) return;
      ask(api.notices.read.$put({ json: { upTo } })).then(
        () => refresh("notices"),
        () => {},
      );
    };
    read();
    document.addEventListener("visibilitychange", read);
    return () => document.removeEventListener("visibilitychange", read);
  }, [upTo]);
  return ({ seq }) => wereNew.includes(seq);
}

/** A crew's newcomers are announced in the same words, and confirmed in one list, so the latest speaks for them all. */
const withoutRepeats = (items: InboxItem[]): InboxItem[] =>
  items.filter(
    (item) =>
      item.news.type !== "joined" ||
      item === items.find(({ news, path }) => news.type === "joined" && path === item.path),
  );

export function InboxPage(): ReactNode {
  const me = useMe();
  const inbox = useInfiniteQuery({
    queryKey: ["notices", me?.id, "inbox"],
    queryFn: ({ pageParam }) => ask(api.notices.inbox.$get({ query: { before: pageParam } })),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ next }) => next?.toString(),
  });
  const items = inbox.data?.pages.flatMap((page) => page.items) ?? [];
  const isNew = useReading(items);
  const settings = (
    <ButtonLink to="/notifications" variant="ghost" size="icon" aria-label={t("Notification settings")}>
      <Settings />
    </ButtonLink>
  );
  return (
    <Page title={t("Inbox")} actions={settings}>
      {items.length > 0 ? (
        <>
          <PushOffer>{t("Hear of these as they happen, on this device?")}</PushOffer>
          <Card className="overflow-hidden p-0">
            <ul aria-label={t("Notices")} className="divide-y">
              {withoutRepeats(items).map((item) => (
                <Row key={item.seq} item={item} isNew={isNew(item)} />
              ))}
            </ul>
          </Card>
          {inbox.hasNextPage && (
            <Button variant="outline" disabled={inbox.isFetching} onClick={() => inbox.fetchNextPage()}>
              {t("Earlier")}
            </Button>
          )}
        </>
      ) : (
        <Loaded query={inbox} failure={t("Your inbox could not be loaded")}>
          {() => (
            <Empty
              title={t("Nothing yet")}
              text={t("Tee times, results, payments and invitations arrive here.")}
            />
          )}
        </Loaded>
      )}
    </Page>
  );
}

function Row({
  item: { news, from, detail, at, path },
  isNew,
}: {
  item: InboxItem;
  isNew: boolean;
}): ReactNode {
  const { Icon } = KINDS[KIND_OF[news.type]];
  const [title, body] = noticeInWords(news, from);
  const { paid, sums = [], note } = detail;
  const amount = paid ? inWords(paid.amount, paid.unit) : sums.length > 0 && <Sums named sums={sums} />;
  return (
    <li>
      <Link
        to={path}
        className={clsx("flex gap-3 p-3 -outline-offset-2 hover:bg-muted", isNew && "bg-accent/50")}
      >
        <span
          className={clsx(
            "grid size-[36px] shrink-0 place-items-center rounded-full",
            isNew ? "bg-flag text-ink" : "bg-muted text-muted-foreground",
          )}
        >
          <Icon aria-hidden className="size-[20px]" />
        </span>
        <span className="flex min-w-0 flex-1 flex-col gap-0.5 text-sm wrap-anywhere">
          <span className="flex flex-wrap items-baseline justify-between gap-x-3 text-base leading-tight">
            <span className={clsx("flex-[1_1_9rem]", isNew ? "font-bold" : "font-semibold")}>
              {isNew && <span className="sr-only">{t("New:")} </span>}
              {title}
            </span>{" "}
            {amount && <b className="tabular-nums">{amount}</b>}
          </span>{" "}
          <span>{body}</span> {note && <bdi className="italic">{note}</bdi>}{" "}
          <time dateTime={new Date(at).toISOString()} className="text-xs text-muted-foreground">
            {timeAgo(at)}
          </time>
        </span>
      </Link>
    </li>
  );
}
