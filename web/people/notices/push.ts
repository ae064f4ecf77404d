/** This browser's subscription to Web Push. The server keeps it with the login. */
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import type { Subscription } from "../../../protocol/notices.ts";
import { t } from "../../../words/translate.ts";
import { api, ask } from "../../data/api/client.ts";
import { installsByHand } from "../../data/offline/install-prompt.ts";
import { recall, remember } from "../../kit/remembered.ts";
import { toastError } from "../../kit/toast.ts";

/** An iPhone has push only in the installed app. */
export type PushState = "on" | "off" | "blocked" | "install-first" | "unsupported";

/** Whether notifications were last turned on or off here. Logging out forgets it. */
const WANTED = "push";

export const hasChosen = (): boolean => recall(WANTED) !== undefined;

function pushState(): PushState {
  if (installsByHand()) return "install-first";
  if (!("PushManager" in window && "Notification" in window && navigator.serviceWorker)) return "unsupported";
  if (Notification.permission === "denied") return "blocked";
  return Notification.permission === "granted" && recall(WANTED) ? "on" : "off";
}

async function pushManager(): Promise<PushManager> {
  if (!(await navigator.serviceWorker.getRegistration()))
    throw new Error(t("Reload the page, and try again."));
  return (await navigator.serviceWorker.ready).pushManager;
}

async function subscribe(): Promise<void> {
  const [manager, { publicKey }] = await Promise.all([pushManager(), ask(api.notices.settings.$get())]);
  const options = { userVisibleOnly: true, applicationServerKey: publicKey };
  const made = await manager.subscribe(options).catch(async (error: Error) => {
    // It is subscribed under another key, as it is after the site has moved to a new account.
    if (error.name !== "InvalidStateError") throw error;
    await (await manager.getSubscription())?.unsubscribe();
    return manager.subscribe(options);
  });
  const { locale } = Intl.DateTimeFormat().resolvedOptions();
  await ask(api.notices.subscription.$put({ json: { ...(made.toJSON() as Subscription), locale } }));
}

async function unsubscribe(): Promise<void> {
  await ask(api.notices.subscription.$delete());
  await (await (await pushManager()).getSubscription())?.unsubscribe();
}

let renewedFor: string | undefined;

/** Once a visit, since a browser may replace its subscription, and a new password replaces the login. */
export function renewSubscription(user: string): void {
  if (renewedFor === user || pushState() !== "on") return;
  renewedFor = user;
  subscribe().catch(() => {
    renewedFor = undefined;
  });
}

export function usePush(): { state: PushState; busy: boolean; turn(on: boolean): void } {
  const [state, setState] = useState(pushState);
  const { mutate, isPending } = useMutation({
    async mutationFn(asked: Promise<NotificationPermission> | null) {
      if (asked && (await asked) !== "granted") return;
      await (asked ? subscribe() : unsubscribe());
      remember(WANTED, asked !== null);
    },
    onError: (error) => toastError(t("Notifications were not changed"), error.message),
    onSettled: () => setState(pushState()),
  });
  // Safari asks only while a tap is being handled.
  return { state, busy: isPending, turn: (on) => mutate(on ? Notification.requestPermission() : null) };
}
