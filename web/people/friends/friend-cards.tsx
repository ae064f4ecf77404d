import { Check, X } from "lucide-react";
import type { ReactNode } from "react";
import { levelOf } from "../../../golf/money/dots.ts";
import {
  type Found,
  type Friend,
  friendLinkPath,
  knownAs,
  type Profile,
} from "../../../protocol/friends/friends.ts";
import { t } from "../../../words/translate.ts";
import { Badge } from "../../kit/badge.tsx";
import { ButtonLink } from "../../kit/button.tsx";
import { Card } from "../../kit/card.tsx";
import { Columns } from "../../kit/columns.tsx";
import { Fold } from "../../kit/fold.tsx";
import { ChangeButton } from "./change-button.tsx";
import { useCircle } from "./circle.ts";
import { FriendLink } from "./friend-link.tsx";
import { FriendList } from "./friend-list.tsx";
import { GolferMenu } from "./golfer-menu.tsx";
import { GolferRow, handicapNote } from "./golfer-row.tsx";
import { GolferSearch } from "./golfer-search.tsx";
import { Suggestions } from "./suggestions.tsx";

function Requests({ from }: { from: Profile[] }): ReactNode {
  return (
    <Card title={t("Friend Requests")} action={<Badge variant="flag">{from.length}</Badge>}>
      <ul>
        {from.map((golfer) => (
          <GolferRow key={golfer.id} golfer={golfer}>
            <ChangeButton golfer={golfer} change="accept" label={t("Accept")} variant="primary" size="icon">
              <Check />
            </ChangeButton>
            <ChangeButton golfer={golfer} change="reject" label={t("Reject")} variant="outline" size="icon">
              <X />
            </ChangeButton>
            <GolferMenu golfer={golfer} />
          </GolferRow>
        ))}
      </ul>
    </Card>
  );
}

function nextStep(golfer: Found): ReactNode {
  if (golfer.relation === "requested") return <Badge>{t("Requested")}</Badge>;
  if (golfer.relation === "asking")
    return <ChangeButton golfer={golfer} change="accept" label={t("Accept")} />;
  if (golfer.relation !== "friend") return <ChangeButton golfer={golfer} change="request" label={t("Add")} />;
  return (
    <ButtonLink
      variant="outline"
      size="small"
      to={friendLinkPath(golfer.id)}
      aria-label={t`Your friend ${knownAs(golfer)}`}
    >
      <Check aria-hidden /> {t("Friend")}
    </ButtonLink>
  );
}

function Sent({ to }: { to: Profile[] }): ReactNode {
  return (
    <Fold title={t`Requests sent (${to.length})`} className="-mb-2 border-t pt-1">
      <ul>
        {to.map((golfer) => (
          <GolferRow key={golfer.id} golfer={golfer} note={t("Waiting for their answer")} />
        ))}
      </ul>
    </Fold>
  );
}

function Blocked({ golfers }: { golfers: Profile[] }): ReactNode {
  return (
    <Fold title={t`Blocked (${golfers.length})`} className="-mb-2 border-t pt-1">
      <ul>
        {golfers.map((golfer) => (
          <GolferRow key={golfer.id} golfer={golfer} note={null}>
            <ChangeButton golfer={golfer} change="unblock" label={t("Unblock")} variant="outline" />
          </GolferRow>
        ))}
      </ul>
    </Fold>
  );
}

const aboutFriend = (friend: Friend): string =>
  [t`Level ${levelOf(friend.totalDots)}`, handicapNote(friend)].filter(Boolean).join(" · ");

interface Props {
  user: string;
  /** What the profile has above its friends, and below. */
  before: ReactNode;
  after: ReactNode;
}

/** The profile of somebody who can have friends. */
export function FriendCards({ user, before, after }: Props): ReactNode {
  const circle = useCircle();
  const { friends = [], requests = [], sent = [], blocked = [] } = circle.data ?? {};
  const finding = (
    <>
      {before}
      {requests.length > 0 && <Requests from={requests} />}
      <Card title={t("Search Friends")} action={<FriendLink user={user} />}>
        <GolferSearch minimum={1} action={nextStep} />
        {sent.length > 0 && <Sent to={sent} />}
      </Card>
    </>
  );
  return (
    <Columns lead={finding}>
      <Suggestions />
      <Card title={friends.length > 0 ? t`Friends (${friends.length})` : t("Friends")}>
        <FriendList
          circle={circle}
          none={t("No friends yet. Add some above!")}
          opens
          note={aboutFriend}
          action={(friend) => <GolferMenu golfer={friend} isFriend />}
        />
        {blocked.length > 0 && <Blocked golfers={blocked} />}
      </Card>
      {after}
    </Columns>
  );
}
