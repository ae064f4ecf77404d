import type { ReactNode } from "react";
import { cardName } from "../../../protocol/accounts/card-name.ts";
import { knownAs, type Profile } from "../../../protocol/friends/friends.ts";
import type { Golfer } from "../../../protocol/round/opening.ts";
import { t } from "../../../words/translate.ts";
import { Button } from "../../kit/button.tsx";
import { useCircle } from "./circle.ts";
import { FriendList } from "./friend-list.tsx";
import { GolferSearch } from "./golfer-search.tsx";

interface Props {
  /** Who is on the card already. */
  others: { name: string }[];
  onPick(golfer: Golfer): void;
}

const picking =
  ({ others, onPick }: Props) =>
  (golfer: Profile): ReactNode => (
    <Button
      variant="soft"
      size="small"
      aria-label={t`Add ${knownAs(golfer)}`}
      onClick={() => onPick({ user: golfer.id, name: cardName(golfer, others), handicap: golfer.handicap })}
    >
      {t("Add")}
    </Button>
  );

/** Lists my friends. */
export function PickFriend(props: Props): ReactNode {
  const none = t("No friends yet. Add this player by username or by name instead.");
  return <FriendList circle={useCircle()} none={none} action={picking(props)} />;
}

/** Searches usernames. */
export function PickByUsername(props: Props): ReactNode {
  return <GolferSearch autoFocus action={picking(props)} />;
}
