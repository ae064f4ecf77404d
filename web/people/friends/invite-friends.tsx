import type { ReactNode } from "react";
import { cardName } from "../../../protocol/accounts/card-name.ts";
import { type Friend, knownAs } from "../../../protocol/friends/friends.ts";
import { newShortId } from "../../../protocol/ids.ts";
import type { Consent } from "../../../protocol/round/cells.ts";
import { newSeat } from "../../../protocol/round/opening.ts";
import { t } from "../../../words/translate.ts";
import { useMe } from "../../data/session/me.ts";
import type { Play } from "../../data/sync/play.ts";
import { Badge } from "../../kit/badge.tsx";
import { Button } from "../../kit/button.tsx";
import { Card } from "../../kit/card.tsx";
import { useCircle } from "./circle.ts";
import { FriendList } from "./friend-list.tsx";
import { WatchSwitch } from "./watch-switch.tsx";

const ANSWERS: Record<Consent, string> = {
  invited: t("Invited"),
  accepted: t("Joined"),
  declined: t("Declined"),
};

/** An invitation holds a seat, so the host can set the bets and start without waiting for the answer. */
function Invite({ play, friend }: { play: Play; friend: Friend }): ReactNode {
  const consent = play.people.find(({ account }) => account?.user === friend.id)?.account?.consent;
  if (consent) return <Badge variant={consent === "accepted" ? "soft" : "plain"}>{ANSWERS[consent]}</Badge>;
  const details = newSeat(cardName(friend, play.people), friend.handicap, play.group);
  return (
    <Button
      variant="soft"
      size="small"
      aria-label={t`Invite ${knownAs(friend)}`}
      onClick={() => play.send({ type: "seat.add", seat: newShortId(), details, invite: friend.id })}
    >
      {t("Invite")}
    </Button>
  );
}

/** Invites friends to a hosted round, and lets them watch. */
export function InviteFriends({ play }: { play: Play }): ReactNode {
  const circle = useCircle();
  const guest = useMe()?.guest;
  return (
    <Card title={guest ? undefined : t("Invite Friends")}>
      {!guest && (
        <FriendList
          circle={circle}
          none={t("Friends that you add on your profile can be invited from here.")}
          action={(friend) => <Invite play={play} friend={friend} />}
        />
      )}
      <WatchSwitch play={play} />
    </Card>
  );
}
