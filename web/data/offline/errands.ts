/** Gets the phone's rounds to their rooms, whatever screen is open. The rules load only if there is one to send. */

import { LIMITS } from "../../../protocol/limits.ts";
import { FIRST_SEAT } from "../../../protocol/round/opening.ts";
import { t } from "../../../words/translate.ts";
import { enterAsGuest } from "../session/guest.ts";
import { currentMe, setMe } from "../session/me.ts";
import { phoneStorage } from "../sync/phone-storage.ts";
import { usersWithShelves, VISITOR } from "../sync/shelf.ts";
import { shelfOf, unsentCount } from "../sync/shelves.ts";
import { spareRounds } from "./quiet.ts";

const loadRounds = () => import("../sync/rounds.ts");

export async function sendUnsent(user: string): Promise<void> {
  const shelf = shelfOf(user);
  const needed = unsentCount(user) > 0 || shelfOf(VISITOR).roundIds().length > 0;
  if (needed) (await loadRounds()).savedRounds();
  for (const id of spareRounds(shelf, Date.now())) shelf.forget(id);
}

/** A room needs an account, so a visitor who has started a round becomes a guest once there is signal. */
export async function becomeGuest(): Promise<void> {
  const signIn = async (): Promise<void> => {
    const [id] = shelfOf(VISITOR).begunRounds();
    if (!id || currentMe() || !navigator.onLine) return;
    const typed = (await loadRounds()).storeOf(id).state.cells[`seat/${FIRST_SEAT}`]?.name ?? t("Guest");
    const me = await enterAsGuest(typed.slice(0, LIMITS.typedName));
    if (!currentMe()) setMe(me);
  };
  // Two tabs would make two guests, and the browser keeps only one cookie.
  await (navigator.locks?.request("dotcard:guest", signIn) ?? signIn());
}

/** Whether somebody who is no longer logged in has scores waiting here. */
export const strandsScores = (): boolean =>
  usersWithShelves(phoneStorage).some((user) => user !== VISITOR && unsentCount(user) > 0);

/** Safari clears the storage of a site that goes unvisited for a week. Firefox asks the user, so wait for a round. */
export function askToKeepStorage(): void {
  if (usersWithShelves(phoneStorage).length > 0) navigator.storage?.persist?.().catch(() => {});
}
