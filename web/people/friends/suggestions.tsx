import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { count } from "#language/grammar.ts";
import { knownAs } from "../../../protocol/friends/friends.ts";
import { t } from "../../../words/translate.ts";
import { api, ask } from "../../data/api/client.ts";
import { useMe } from "../../data/session/me.ts";
import { Avatar } from "../../kit/avatar.tsx";
import { Card } from "../../kit/card.tsx";
import { ChangeButton } from "./change-button.tsx";
import { ListNote } from "./golfer-row.tsx";

export function Suggestions(): ReactNode {
  const { data } = useQuery({
    queryKey: ["friends", useMe()?.id, "suggestions"],
    queryFn: () => ask(api.friends.suggestions.$get()),
  });
  if (!data) return null;
  return (
    <Card title={t("People You May Know")}>
      {data.suggestions.length === 0 && <ListNote>{t("Your friends' friends will show up here.")}</ListNote>}
      <ul className="-mx-4 flex snap-x scroll-px-4 gap-2 overflow-x-auto px-4 pb-1 empty:hidden">
        {data.suggestions.map((golfer) => (
          <li
            key={golfer.id}
            className="flex w-[8.5rem] shrink-0 snap-start flex-col items-center gap-1 rounded-xl border p-3 text-center"
          >
            <Avatar name={knownAs(golfer)} url={golfer.avatarUrl} className="size-14" />
            <p className="w-full text-sm leading-tight font-semibold">{knownAs(golfer)}</p>
            <p className="mb-auto pb-1 text-xs text-muted-foreground">
              {count(golfer.mutualFriends, "mutual friend")}
            </p>
            <ChangeButton golfer={golfer} change="request" label={t("Add Friend")} className="w-full" />
          </li>
        ))}
      </ul>
    </Card>
  );
}
