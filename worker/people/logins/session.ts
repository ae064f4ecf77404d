import type { Context, MiddlewareHandler } from "hono";
import type { Me } from "../../../protocol/accounts/profile.ts";
import { t } from "../../../words/translate.ts";
import { dbOf } from "../../db.ts";
import type { Public, SignedIn } from "../../env.ts";
import { fail } from "../../http/errors.ts";
import { described } from "../../http/input.ts";
import { isRead } from "../../http/replicas.ts";
import { readMe } from "../profiles/me.ts";
import { authOf } from "./auth.ts";
import { deleteLogin, type Login, loginOf, type Session } from "./cookie.ts";
import { afterLoginsEnd } from "./ended.ts";
import { giveGuestCookie, guestInCookie, keepGuestCookie } from "./guest-cookie.ts";
import { type PassKind, passCookie, readPass, takePass } from "./pass.ts";
import { asCaller, relay, setCookies } from "./relay.ts";

/** A login that has been ended can go on reading for this long, and do nothing else. */
const READING: PassKind = { name: "dotcard.reader", lasts: 60_000 };

export const signedOut = (): never => fail(401, "signed-out", t("You must be logged in"));

export const currentSession = async (c: Context<SignedIn>): Promise<Session> =>
  (await loginOf(c))?.session ?? signedOut();

/** Asks D1. A read leaves a pass for the reads that follow, and a write, which may change the profile, takes it. */
export async function whoIs<Scope extends Public>(c: Context<Scope>, found?: Login): Promise<Me | null> {
  const me = (await loginOf(c, found))?.me ?? null;
  if (me && isRead(c)) setCookies(c, [await passCookie(c, READING, { me })]);
  else if (!c.req.header("upgrade")) takePass(c, READING);
  return me;
}

export const passHolder = async <Scope extends Public>(c: Context<Scope>): Promise<Me | undefined> =>
  (await readPass<{ me: Me }, Scope>(c, READING))?.me;

/** Who it was at most a minute ago. */
export const readerOf = async <Scope extends Public>(c: Context<Scope>): Promise<Me | null> =>
  (await passHolder(c)) ?? whoIs(c);

export const signedIn: MiddlewareHandler<SignedIn> = described(
  { security: [{ session: [] }] },
  async (c, next) => {
    c.set("me", (await (isRead(c) ? readerOf(c) : whoIs(c, c.var.login))) ?? signedOut());
    await next();
  },
);

export async function openSession(c: Context<Public>, userId: string): Promise<Me> {
  await relay(c, authOf(c).api.openSession({ ...asCaller(c), body: { userId } }));
  const me = (await readMe(dbOf(c.env), userId)) ?? signedOut();
  if (me.guest) await giveGuestCookie(c, userId);
  return me;
}

/** Whoever is logged in, or else the guest whose cookie this browser has, who is logged in again. */
export async function whoReturns(c: Context<Public>): Promise<Me | null> {
  const me = await whoIs(c);
  if (me?.guest) await keepGuestCookie(c, me.id);
  const guest = me ? undefined : await guestInCookie(c);
  return guest ? openSession(c, guest) : me;
}

/** Ends the session that this request came with. */
export async function endSession<Scope extends Public>(c: Context<Scope>, userId: string): Promise<void> {
  // better-auth would clear the cookie and answer that all is well, even if D1 had kept the session.
  await deleteLogin(c);
  await relay(c, authOf(c).api.signOut(asCaller(c)));
  await afterLoginsEnd(c.env, userId);
}
