import { useQuery } from "@tanstack/react-query";
import { type ReactNode, Suspense } from "react";
import type { ChannelFrame, FeedItem } from "../../../protocol/friends/channels.ts";
import { t } from "../../../words/translate.ts";
import { api, ask } from "../../data/api/client.ts";
import { queryClient } from "../../data/api/queries.ts";
import { useChannel } from "../../data/live/channel.ts";
import type { Listener } from "../../data/live/kept-socket.ts";
import { useMe } from "../../data/session/me.ts";
import { Card } from "../../kit/card.tsx";
import { CrashGuard } from "../../kit/crash-guard.tsx";
import { lazyPart } from "../../kit/lazy-part.ts";
import { Loading } from "../../kit/states.tsx";
import { FeedRows } from "./feed-rows.tsx";

const FeedChoice = lazyPart(() => import("./friends-feed.tsx"), "FeedChoice");

const queryKey = ["feed"];
const queryFn = async (): Promise<FeedItem[]> => (await ask(api.feed.$get())).items;

// So that the feed is on its way while Home is first rendered.
if (location.pathname === "/") setTimeout(() => queryClient.prefetchQuery({ queryKey, queryFn }));

/** A frame carries the whole feed, so a result costs an open page no request. */
const listener: Listener<ChannelFrame> = {
  async heard(frame) {
    if (frame.t !== "feed") return;
    await queryClient.cancelQueries({ queryKey });
    queryClient.setQueryData(queryKey, frame.items);
  },
};

/** The feed on Home: everyone's, and for an account, its friends' too. */
export function ActivityFeed(): ReactNode {
  // It is asked for once. On coming back, the socket brings it.
  const query = useQuery({ queryKey, queryFn, staleTime: Infinity, gcTime: Infinity });
  const me = useMe();
  useChannel("/api/feed/socket", listener, me?.id);
  const everyone = <FeedRows query={query} none={t("No recent activity. Start playing to see updates!")} />;
  return (
    <Card title={t("Activity Feed")}>
      <CrashGuard instead={everyone}>
        <Suspense fallback={<Loading />}>
          {me && !me.guest ? <FeedChoice>{everyone}</FeedChoice> : everyone}
        </Suspense>
      </CrashGuard>
    </Card>
  );
}
