/** Where /auth leads afterwards. */
import { byWayOf } from "../../../protocol/accounts/by-way-of.ts";
import type { Me } from "../../../protocol/accounts/profile.ts";
import { t } from "../../../words/translate.ts";

const HERE = "https://dotcard.invalid";

const JOINING = ["/join-game", "/game-lobby", "/multiplayer-round"];
const HOSTING = ["/host-game", "/outings", "/outing"];
const PLAYING = ["/new-round", "/game-setup", "/team-setup", "/round-setup", "/round"];

/** What the bar leads to that a visitor has none of. */
const MINE: Record<string, string> = {
  "/crews": t("your crews"),
  "/tab": t("what you owe and are owed"),
  "/profile": t("your profile, friends and rounds"),
};

/** A path on this site, or else Home. It is read as a browser would, to which `/\x` and `/.//x` name a host. */
export function safeNext(asked: string | null): string {
  if (!asked?.startsWith("/")) return "/";
  try {
    const { origin, pathname, search, hash } = new URL(asked, HERE);
    const safe = origin === HERE && !pathname.startsWith("//") && !/^\/(auth|api)\b/i.test(pathname);
    return safe ? pathname + search + hash : "/";
  } catch {
    return "/";
  }
}

/** Where a screen that `byWayOf` addressed leads on to. */
export function nextIn(search: string, hash: string): string {
  const asked = new URLSearchParams(search).get("next");
  return safeNext(asked && asked + hash);
}

const screenOf = (next: string): string => new URL(next, HERE).pathname;

export const leadsToGame = (next: string): boolean =>
  [...JOINING, ...HOSTING, ...PLAYING].includes(screenOf(next));

export const leadsToHosting = (next: string): boolean => HOSTING.includes(screenOf(next));

export const keptBehindLogin = (next: string): string | undefined => MINE[screenOf(next)];

/** A profile can wait while a group is standing on the first tee. */
export function afterLogin(me: Pick<Me, "guest" | "displayName">, next: string): string {
  if (me.guest || me.displayName || [...JOINING, "/profile-setup", "/verify-email"].includes(screenOf(next)))
    return next;
  return next === "/" ? "/profile-setup" : byWayOf("/profile-setup", next);
}
