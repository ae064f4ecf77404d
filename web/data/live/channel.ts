import { useEffect } from "react";
import { CHANNEL_VERSION, type ChannelFrame, NEW_PAGE } from "../../../protocol/friends/channels.ts";
import { type KeptSocket, keepSocket, type Listener } from "./kept-socket.ts";

/** Well within the time for which a channel remembers its news. */
const isNewPage = (): boolean => performance.now() < 5000;

/** `up` is called only if news may have been missed. A page that has just loaded is told it instead. */
const keepChannel = (path: string, listener: Listener<ChannelFrame>): KeptSocket =>
  keepSocket<ChannelFrame>(() => (isNewPage() ? `${path}?${NEW_PAGE}` : path), {
    ...listener,
    up: () => isNewPage() || listener.up?.(),
    heard: (frame) => frame.version === CHANNEL_VERSION && listener.heard(frame),
  });

/** Listens to a channel while a screen is shown, and anew for another `user`. The listener must not change between renders. */
export function useChannel(path: string | null, listener: Listener<ChannelFrame>, user?: string): void {
  // biome-ignore lint/correctness/useExhaustiveDependencies: the socket carries the cookie of `user`.
  useEffect(() => {
    if (!path) return;
    const socket = keepChannel(path, listener);
    return () => socket.close();
  }, [path, listener, user]);
}
