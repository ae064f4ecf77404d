import type { UseQueryResult } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import type { Circle, Friend } from "../../../protocol/friends/friends.ts";
import { t } from "../../../words/translate.ts";
import { isFound, NameSearch } from "../../kit/name-search.tsx";
import { Loaded } from "../../kit/states.tsx";
import { GolferRow, ListNote } from "./golfer-row.tsx";

/** A longer list can be narrowed by typing. */
const SHORT_LIST = 12;

interface Props {
  circle: UseQueryResult<Circle>;
  /** Shown to someone with no friends. */
  none: string;
  opens?: boolean;
  note?(friend: Friend): ReactNode;
  action(friend: Friend): ReactNode;
}

export function FriendList({ circle, none, opens, note, action }: Props): ReactNode {
  const [filter, setFilter] = useState("");
  const { data } = circle;
  if (!data) return <Loaded query={circle} failure={t("Friends did not load")} />;
  if (data.friends.length === 0) return <ListNote>{none}</ListNote>;

  const friends = data.friends.filter(({ username, displayName }) =>
    isFound(`${username} ${displayName ?? ""}`, filter),
  );
  return (
    <>
      {(data.friends.length > SHORT_LIST || filter) && (
        <NameSearch
          label={t("Filter friends")}
          sought={filter}
          found={friends.length > 0}
          onChange={setFilter}
        />
      )}
      <ul className="-m-1 max-h-[32rem] overflow-y-auto p-1 empty:hidden">
        {friends.map((friend) => (
          <GolferRow key={friend.id} golfer={friend} opens={opens} note={note?.(friend)}>
            {action(friend)}
          </GolferRow>
        ))}
      </ul>
    </>
  );
}
