/** The service worker. A new version waits until the app is closed, or until the user asks for it. */

import { t } from "../../../words/translate.ts";
import { toast, toastError } from "../../kit/toast.ts";
import { phoneStorage } from "../sync/phone-storage.ts";
import { signal } from "./signal.ts";

const CHECK_EVERY = 60 * 60 * 1000;

export const waitingVersion = signal<ServiceWorker | null>(null);

export async function startServiceWorker(): Promise<void> {
  if (!import.meta.env.PROD) return;
  // Missing over plain HTTP, and refused in some private windows. The app then needs signal to open.
  const registration = await navigator.serviceWorker?.register("/sw.js").catch(() => undefined);
  if (!registration) return;

  // The first version passes through `waiting` too, on its way to a page that nothing controls.
  const look = (): void => waitingVersion.set(navigator.serviceWorker.controller && registration.waiting);
  const follow = (): void => registration.installing?.addEventListener("statechange", look);
  registration.addEventListener("updatefound", follow);
  follow();
  look();

  // An installed app can stay open for weeks without the navigation that would make the browser check.
  let checkedAt = Date.now();
  document.addEventListener("visibilitychange", () => {
    if (document.hidden || Date.now() - checkedAt < CHECK_EVERY) return;
    checkedAt = Date.now();
    registration.update().catch(() => {});
  });
}

/** Reloads this page, and no other, into the new version. */
export function takeUpdate(version: ServiceWorker): void {
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  version.postMessage({ type: "SKIP_WAITING" });
}

/** For when the server will not talk to this version. The queue is in storage, where the next one finds it. */
export async function updateNow(): Promise<void> {
  if (phoneStorage.unsaved.length > 0) {
    return toastError(
      t("Free some storage first"),
      t("Updating now would lose scores that this phone could not store."),
    );
  }
  try {
    const registration = await navigator.serviceWorker?.getRegistration();
    await registration?.update();
    const arriving = registration?.installing;
    if (arriving) await new Promise((done) => arriving.addEventListener("statechange", done, { once: true }));
    if (registration?.waiting) takeUpdate(registration.waiting);
    else location.reload();
  } catch {
    toastError(t("The update needs signal"), t("Your scores are safe on this phone."));
  }
}

export const offerUpdate = (): void =>
  toast({ title: t("Dotcard needs updating"), action: { label: t("Update"), onClick: updateNow } });
