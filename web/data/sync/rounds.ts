/** The rounds on this phone, for whoever is using it. */
import { newLongId } from "../../../protocol/ids.ts";
import type { Golfer } from "../../../protocol/round/opening.ts";
import { t } from "../../../words/translate.ts";
import { currentMe } from "../session/me.ts";
import { toastRefusal } from "./refusal-toast.ts";
import { SHELF_PREFIX, type Shelf, VISITOR } from "./shelf.ts";
import { SHELF_EMPTIED, shelfOf } from "./shelves.ts";
import { connectSocket } from "./socket.ts";
import { RoundStore, type StorePorts } from "./store.ts";

const stores = new Map<string, RoundStore>();
let shelf = shelfOf(VISITOR);

function closeStores(): void {
  for (const store of stores.values()) store.dispose();
  stores.clear();
}

const portsOf = (shelf: Shelf): StorePorts => ({
  shelf,
  connect: shelf.user === VISITOR ? null : (id, listener) => connectSocket(shelf.user, id, listener),
  now: Date.now,
  newId: newLongId,
  onRefusal: ({ reason }, cells) => toastRefusal(t("That change was not made"), reason, cells),
});

/** The current user's shelf. What a visitor played goes to the first account that follows. */
function currentShelf(): Shelf {
  const user = currentMe()?.id ?? VISITOR;
  if (user === shelf.user) return shelf;
  if (shelf.user !== VISITOR) closeStores();
  shelf = shelfOf(user);
  if (user !== VISITOR) shelfOf(VISITOR).giveTo(shelf);
  // A visitor becomes a guest in the middle of scoring, so the stores behind the screen carry on.
  for (const store of stores.values()) store.moveTo(portsOf(shelf));
  return shelf;
}

export function storeOf(id: string): RoundStore {
  const shelf = currentShelf();
  const store = stores.get(id) ?? new RoundStore(id, portsOf(shelf));
  stores.set(id, store);
  return store;
}

/** A new round, hosted by the current user or a visitor of this name. */
export function openRound(host: Omit<Golfer, "user">): RoundStore {
  const store = storeOf(newLongId());
  store.open({ ...host, user: shelf.user });
  return store;
}

/** Every round on the phone. Those with something to send start sending it. */
export const savedRounds = (): RoundStore[] => currentShelf().roundIds().map(storeOf);

export function forgetRound(id: string): void {
  stores.get(id)?.dispose();
  stores.delete(id);
  currentShelf().forget(id);
}

window.addEventListener(SHELF_EMPTIED, () => shelf.user !== VISITOR && closeStores());

window.addEventListener("beforeunload", (event) => {
  if ([...stores.values()].some((store) => store.state.unsaved)) event.preventDefault();
});

window.addEventListener("storage", ({ key }) => {
  if (!key?.startsWith(SHELF_PREFIX)) return;
  for (const [id, store] of stores) if (key.includes(`:${id}:`)) store.reload();
});
