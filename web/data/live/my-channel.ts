import type { ChannelFrame, Topic } from "../../../protocol/friends/channels.ts";
import { t } from "../../../words/translate.ts";
import { toast } from "../../kit/toast.ts";
import { queryClient } from "../api/queries.ts";
import { currentMe, useMe } from "../session/me.ts";
import { useChannel } from "./channel.ts";
import type { Listener } from "./kept-socket.ts";

/** The queries that each topic puts out of date, by how their keys begin. */
const OUTDATES: Record<Topic, string[]> = {
  friends: ["friends", "notices", "books/home"],
  rounds: ["books/home"],
  profile: ["me"],
  notices: ["notices", "books/home"],
  tab: ["books", "notices"],
};

/** Cancels first: a first fetch still under way would otherwise be kept, though it set out too early. */
async function fetchAgain(start: string): Promise<void> {
  const those = { queryKey: start.split("/") };
  await queryClient.cancelQueries(those);
  await queryClient.invalidateQueries(those);
}

export const refresh = (topic: Topic): Promise<unknown> => Promise.all(OUTDATES[topic].map(fetchAgain));

/** The line drops when a login of mine is ended, which may have been this one. */
async function checkLogin(): Promise<void> {
  const before = currentMe();
  await queryClient.invalidateQueries({ queryKey: ["me"] }, { cancelRefetch: false });
  if (before && !currentMe())
    toast({ title: t("You have been logged out"), description: t("Log in again to go on.") });
}

const listener: Listener<ChannelFrame> = {
  // Whatever happened before the line was up went unheard.
  up: () => ["me", "friends", "notices", "books"].forEach(fetchAgain),
  redialling: checkLogin,
  down: checkLogin,
  heard: (frame) => frame.t === "changed" && refresh(frame.topic),
};

/** A round has a line of its own, which a phone redials on every hole, and a login is about to change who I am. */
const WITHOUT = ["/round", "/multiplayer-round", "/auth"];

/** Keeps my login, friends, notices and dots up to date. The app has one, for all its screens. */
export function MyChannel({ screen }: { screen: string }): null {
  const me = useMe();
  useChannel(me && !WITHOUT.includes(screen) ? "/api/me/socket" : null, listener, me?.id);
  return null;
}
