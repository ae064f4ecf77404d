/** My friends as the server has them, and the ways to change that. */
import { type UseQueryResult, useMutation, useQuery } from "@tanstack/react-query";
import type { Circle, FriendChange, Relation } from "../../../protocol/friends/friends.ts";
import { t } from "../../../words/translate.ts";
import { api, ask } from "../../data/api/client.ts";
import { refresh } from "../../data/live/my-channel.ts";
import { useMe } from "../../data/session/me.ts";
import { useErrorToast } from "../../kit/error-toast.ts";
import { toast, toastError } from "../../kit/toast.ts";

const WORDS: Record<FriendChange, { done?: string; failed: string }> = {
  request: { done: t("Friend request sent!"), failed: t("Error sending friend request") },
  accept: { done: t("Friend request accepted!"), failed: t("Error accepting request") },
  reject: { failed: t("Error rejecting request") },
  unfriend: { done: t("Friend removed"), failed: t("Error removing friend") },
  block: { done: t("Golfer blocked"), failed: t("Error blocking golfer") },
  unblock: { done: t("Golfer unblocked"), failed: t("Error unblocking golfer") },
};

export function useCircle(): UseQueryResult<Circle> {
  const me = useMe();
  const circle = useQuery({
    queryKey: ["friends", me?.id, "circle"],
    queryFn: () => ask(api.friends.$get()),
    enabled: me !== null,
  });
  useErrorToast(circle.error, t("Error"), t("Failed to load friends"));
  return circle;
}

function celebrate(change: FriendChange, relation: Relation): void {
  const title =
    change === "request" && relation === "friend" ? t("You are now friends!") : WORDS[change].done;
  if (title) toast({ title });
}

/** Stays busy until the lists show the change, so that a button cannot be tapped twice. */
export function useFriendChange(user: string): { make(change: FriendChange): void; busy: boolean } {
  const { mutate, isPending } = useMutation({
    mutationFn: (change: FriendChange) =>
      ask(api.friends[":user"][":change"].$post({ param: { user, change } })),
    onSuccess: ({ relation }, change) => celebrate(change, relation),
    onError: (error, change) => toastError(WORDS[change].failed, error.message),
    onSettled: () => refresh("friends"),
  });
  return { make: mutate, busy: isPending };
}
