import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { friendLinkPath, knownAs, type Profile, type Relation } from "../../../protocol/friends/friends.ts";
import { userId } from "../../../protocol/ids.ts";
import { t } from "../../../words/translate.ts";
import { ApiError, api, ask } from "../../data/api/client.ts";
import { useMe } from "../../data/session/me.ts";
import { Avatar } from "../../kit/avatar.tsx";
import { ButtonLink } from "../../kit/button.tsx";
import { Card } from "../../kit/card.tsx";
import { Page } from "../../kit/page.tsx";
import { useSearchParams } from "../../kit/router.tsx";
import { Empty, Loaded } from "../../kit/states.tsx";
import { FriendsRounds } from "../feed/friends-feed.tsx";
import { SignUpOffer } from "../profile/sign-up-offer.tsx";
import { ChangeButton } from "./change-button.tsx";
import { GolferMenu } from "./golfer-menu.tsx";
import { GolferRow, Handle } from "./golfer-row.tsx";
import { HeadToHead } from "./head-to-head.tsx";

type Stranger = Exclude<Relation, "friend">;

const STANDING: Record<Stranger, string> = {
  none: t("Friends can put each other on a card, and watch each other's rounds."),
  asking: t("They have asked to be your friend."),
  requested: t("Your request is waiting for their answer."),
  blocked: t("You have blocked this golfer."),
  self: t("This is your own link. Send it to someone you play with."),
};

const NEXT_STEP = {
  none: { change: "request", label: t("Add Friend") },
  asking: { change: "accept", label: t("Accept") },
  blocked: { change: "unblock", label: t("Unblock") },
} as const;

function Introduction({ profile, relation }: { profile: Profile; relation: Stranger }): ReactNode {
  const step = relation in NEXT_STEP && NEXT_STEP[relation as keyof typeof NEXT_STEP];
  return (
    <Card className="py-6 text-center">
      <Avatar name={knownAs(profile)} url={profile.avatarUrl} className="size-24 self-center text-3xl" />
      <h2 className="font-display text-2xl font-semibold">{knownAs(profile)}</h2>
      <Handle golfer={profile} />
      <p role="status" className="text-muted-foreground">
        {STANDING[relation]}
      </p>
      {step && <ChangeButton golfer={profile} {...step} variant="primary" size="large" />}
      <ButtonLink to="/profile" variant="outline">
        {t("My Friends")}
      </ButtonLink>
    </Card>
  );
}

function Friend({ profile }: { profile: Profile }): ReactNode {
  return (
    <>
      <Card>
        <ul>
          <GolferRow golfer={profile} note={<span role="status">{t("You are friends.")}</span>}>
            <GolferMenu golfer={profile} isFriend />
          </GolferRow>
        </ul>
      </Card>
      <HeadToHead user={profile.id} />
      <Card title={t("Recent rounds")}>
        <FriendsRounds user={profile.id} />
      </Card>
    </>
  );
}

/** A golfer's page, where their personal link leads. Opening it sends nothing, so no other site can make a request in my name. */
export function AddFriendPage(): ReactNode {
  const user = useSearchParams()[0].get("user") ?? "";
  const me = useMe();
  const wellFormed = userId.safeParse(user).success;
  const query = useQuery({
    queryKey: ["friends", me?.id, "golfer", user],
    queryFn: () => ask(api.friends[":user"].$get({ param: { user } })),
    enabled: wellFormed,
  });
  const { data, error } = query;

  function golfer(): ReactNode {
    if (me?.guest) return <SignUpOffer next={friendLinkPath(encodeURIComponent(user))} />;
    if (!wellFormed || (error instanceof ApiError && error.status === 404)) {
      return (
        <Empty title={t("Golfer Not Found")} text={t("This link is cut short, or its account is gone.")}>
          <ButtonLink to="/profile">{t("Search Friends")}</ButtonLink>
        </Empty>
      );
    }
    if (!data) return <Loaded query={query} failure={t("Error loading profile")} />;
    const { profile, relation } = data;
    return relation === "friend" ? (
      <Friend profile={profile} />
    ) : (
      <Introduction profile={profile} relation={relation} />
    );
  }
  return <Page title={data?.relation === "friend" ? t("Friend") : t("Add a Friend")}>{golfer()}</Page>;
}
