import { Hono } from "hono";
import * as credentials from "../../protocol/accounts/credentials.ts";
import type { SignedIn } from "../env.ts";
import { input } from "../http/input.ts";
import { authOf } from "../people/logins/auth.ts";
import { afterLoginIsReplaced } from "../people/logins/ended.ts";
import { confirmOwner, guessable, notGuest, requireVerifiedAddress } from "../people/logins/guards.ts";
import { asCaller, relay } from "../people/logins/relay.ts";

/** better-auth labels the entry in an authenticator app with the email address. */
function relabel(totpURI: string, username: string): string {
  return `otpauth://totp/Dotcard:${encodeURIComponent(username)}${new URL(totpURI).search}`;
}

/** Turning it on or off ends the login that did so, and better-auth gives that browser a new one. */
export const twoStepRoutes = new Hono<SignedIn>()
  .use(notGuest, guessable)

  .post("/start", input("json", credentials.confirmation), async (c) => {
    await confirmOwner(c, c.req.valid("json").password);
    await requireVerifiedAddress(c);
    const setup = await relay(
      c,
      authOf(c).api.enableTwoFactor({ ...asCaller(c), body: { ...c.req.valid("json"), method: "totp" } }),
    );
    if (setup.method !== "totp") throw new Error("better-auth set up another kind of second factor");
    return c.json({ uri: relabel(setup.totpURI, c.var.me.username), backupCodes: setup.backupCodes });
  })

  .post("/confirm", input("json", credentials.secondFactor), async (c) => {
    await relay(c, authOf(c).api.verifyTOTP({ ...asCaller(c), body: c.req.valid("json") }));
    await afterLoginIsReplaced(c.env, c.var.me.id);
    return c.json({ ok: true });
  })

  .post("/backup-codes", input("json", credentials.confirmation), async (c) => {
    await confirmOwner(c, c.req.valid("json").password);
    const made = await relay(
      c,
      authOf(c).api.generateBackupCodes({ ...asCaller(c), body: c.req.valid("json") }),
    );
    return c.json({ backupCodes: made.backupCodes });
  })

  .post("/stop", input("json", credentials.confirmation), async (c) => {
    await confirmOwner(c, c.req.valid("json").password);
    await relay(c, authOf(c).api.disableTwoFactor({ ...asCaller(c), body: c.req.valid("json") }));
    await afterLoginIsReplaced(c.env, c.var.me.id);
    return c.json({ ok: true });
  });
