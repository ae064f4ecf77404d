import { verifyPassword } from "better-auth/crypto";
import { eq } from "drizzle-orm";
import type { Context, MiddlewareHandler } from "hono";
import { routePath } from "hono/route";
import { user } from "../../../drizzle/auth.ts";
import { MINUTE } from "../../../protocol/durations.ts";
import { t } from "../../../words/translate.ts";
import { dbOf } from "../../db.ts";
import type { Env, Public, SignedIn } from "../../env.ts";
import { fail } from "../../http/errors.ts";
import { addressOf, countTry, throttle } from "../../http/throttle.ts";
import { sendsMail } from "./mail.ts";
import { WRONG_PASSWORD } from "./relay.ts";
import { currentSession, signedOut } from "./session.ts";
import { passwordHashOf } from "./ways-in.ts";

const RECENT_LOGIN = 10 * MINUTE;

/** Each route has its own allowance, wide enough for a whole field on the clubhouse Wi-Fi. */
export const clubhouse: MiddlewareHandler<Public> = async (c, next) => {
  await throttle(c.env.ADDRESS_LIMIT, `${routePath(c)}:${addressOf(c)}`);
  await next();
};

export const refusingGuests =
  (message: string): MiddlewareHandler<SignedIn> =>
  async (c, next) => {
    if (c.var.me.guest) fail(403, "guest", message);
    await next();
  };

export const notGuest = refusingGuests(t("Create an account first"));

export async function emailOf(env: Env, id: string): Promise<{ email: string; verified: boolean }> {
  const columns = { email: user.email, verified: user.emailVerified };
  return (await dbOf(env).select(columns).from(user).where(eq(user.id, id)).get()) ?? signedOut();
}

/** For what would harm an address's real owner if somebody else had set it. Without mail, none can be verified. */
export async function requireVerifiedAddress(c: Context<SignedIn>): Promise<void> {
  if (!sendsMail(c.env)) return;
  if (c.var.me.guest) fail(403, "guest", t("Create an account first"));
  if ((await emailOf(c.env, c.var.me.id)).verified) return;
  fail(
    403,
    "unverified",
    t("Verify your email first. Open the link that we sent, or get a new one from Account."),
  );
}

/** For whatever tells a right password or code from a wrong one. They share one allowance. */
export const guessable: MiddlewareHandler<SignedIn> = async (c, next) => {
  await countTry(c.env.DB, `confirm:${c.var.me.id}`, 10);
  await next();
};

/** An unlocked phone is not enough: asks for the password, or a recent login where the account has none. */
export async function confirmOwner(c: Context<SignedIn>, password: string | undefined): Promise<void> {
  const { id, guest } = c.var.me;
  if (guest) return;
  const hash = await passwordHashOf(c.env, id);
  if (hash) {
    if (!password) fail(400, "invalid", t("Password is required"));
    if (!(await verifyPassword({ hash, password }))) fail(...WRONG_PASSWORD);
  } else if (Date.now() - (await currentSession(c)).createdAt.getTime() > RECENT_LOGIN) {
    fail(403, "stale-login", t("To be sure that it is you, please log out, log in again and then retry."));
  }
}
