import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { t } from "../../../words/translate.ts";
import { api, ask } from "../../data/api/client.ts";
import { useMe } from "../../data/session/me.ts";
import { recall, remember } from "../../kit/remembered.ts";
import { Segmented } from "../../kit/segmented.tsx";
import { FeedRows } from "./feed-rows.tsx";

/** The rounds of all my friends, or of one. */
export function FriendsRounds({ user }: { user?: string }): ReactNode {
  const query = useQuery({
    queryKey: ["friends", useMe()?.id, "feed", user],
    queryFn: async () => (await ask(api.feed.friends.$get({ query: { user } }))).items,
  });
  const none = user
    ? t("No rounds to show yet.")
    : t("Your friends' rounds show here. Find friends under Me.");
  return <FeedRows query={query} none={none} />;
}

const FEEDS = { friends: t("Friends"), everyone: t("Everyone") };

type Feed = keyof typeof FEEDS;

/** `children` are everyone's feed. */
export function FeedChoice({ children }: { children: ReactNode }): ReactNode {
  const [shown, setShown] = useState(() => recall<Feed>("feed") ?? "everyone");
  function choose(feed: Feed): void {
    remember("feed", feed);
    setShown(feed);
  }
  return (
    <>
      <Segmented<Feed> label={t("Whose rounds")} hideLabel choices={FEEDS} value={shown} onChange={choose} />
      {shown === "friends" ? <FriendsRounds /> : children}
    </>
  );
}
