/** The ways in and out, open to visitors. */

import { Hono } from "hono";
import { byWayOf } from "../../protocol/accounts/by-way-of.ts";
import * as credentials from "../../protocol/accounts/credentials.ts";
import type { Public } from "../env.ts";
import { input } from "../http/input.ts";
import { logRefusal } from "../http/request-id.ts";
import { repeatable } from "../http/retries.ts";
import { addressOf, countTry } from "../http/throttle.ts";
import { inBackground } from "../people/channels/send.ts";
import { authOf } from "../people/logins/auth.ts";
import { afterLoginsEnd } from "../people/logins/ended.ts";
import { clubhouse } from "../people/logins/guards.ts";
import { takeGuestCookie } from "../people/logins/guest-cookie.ts";
import { sendsMail } from "../people/logins/mail.ts";
import { offeredProviders } from "../people/logins/providers.ts";
import { asCaller, relay } from "../people/logins/relay.ts";
import { endSession, openSession, whoIs } from "../people/logins/session.ts";
import { revokeKey } from "./guests.ts";
import { logInStep } from "./log-in.ts";
import { signUp } from "./sign-up.ts";
import { spendCode } from "./spent-codes.ts";

const FAILED = "/auth?error=failed";

/** The cookie that better-auth sets in place of a session, where a second factor is due. */
const CHALLENGE = /^[^=]+\.two_factor=[^;]/;

/** Every address that a provider's return leads to has a query, and some have a fragment after it. */
const withParameter = (address: string, parameter: string): string =>
  address.replace(/#|$/, `&${parameter}$&`);

export const entryRoutes = new Hono<Public>()
  .post("/auth/sign-up/email", clubhouse, input("json", credentials.signUp), async (c) => {
    const before = await whoIs(c);
    const form = c.req.valid("json");
    const { id, recoveryCode } = await signUp(c.env, form, before?.guest ? before.id : undefined);
    if (before?.guest) await afterLoginsEnd(c.env, id);
    else if (before) await endSession(c, before.id);
    takeGuestCookie(c);
    if (sendsMail(c.env)) inBackground(authOf(c).api.sendVerificationEmail({ body: { email: form.email } }));
    return c.json({ user: await openSession(c, id), recoveryCode });
  })

  /** A null user means that a second factor is needed. */
  .post("/auth/sign-in/email", repeatable, clubhouse, input("json", credentials.logIn), async (c) => {
    const body = c.req.valid("json");
    // One address cannot use up an account's allowance, and so cannot lock its owner out.
    await countTry(c.env.DB, `log-in:${body.email}:${addressOf(c)}`, 10);
    await countTry(c.env.DB, `log-in:${body.email}`, 60);
    const user = await logInStep(c, (headers) =>
      authOf(c).api.signInEmail({ body, headers, returnHeaders: true }),
    );
    return c.json({ user });
  })

  .post("/auth/sign-in/code", clubhouse, input("json", credentials.secondFactor), async (c) => {
    const body = c.req.valid("json");
    const { api } = authOf(c);
    const user = await logInStep(c, async (headers) => {
      if (body.code.length !== 6) return api.verifyBackupCode({ body, headers, returnHeaders: true });
      const login = await api.verifyTOTP({ body, headers, returnHeaders: true });
      await spendCode(c.env, body.code, login.response);
      return login;
    });
    return c.json({ user });
  })

  .get("/auth/providers", (c) => c.json({ providers: offeredProviders(c.env) }))

  .post(
    "/auth/sign-in/social",
    repeatable,
    clubhouse,
    input("json", credentials.providerSignIn),
    async (c) => {
      const { provider, next = "/" } = c.req.valid("json");
      // Back to the sign-in screen either way: it vets `next`, and shows any error.
      const back = byWayOf("/auth", next);
      const body = { provider, callbackURL: back, errorCallbackURL: back, disableRedirect: true };
      const { url } = await relay(c, authOf(c).api.signInSocial({ ...asCaller(c), body }));
      return c.json({ url });
    },
  )

  /** The one request that better-auth handles itself. Only its redirect and cookies are passed on. */
  .get("/auth/callback/:provider", clubhouse, input("param", credentials.provider), async (c) => {
    let location = FAILED;
    await logInStep(c, async (headers) => {
      const response = await authOf(c).handler(new Request(c.req.url, { headers }));
      location = response.headers.get("location") ?? FAILED;
      const challenged = response.headers.getSetCookie().some((cookie) => CHALLENGE.test(cookie));
      if (challenged) location = withParameter(location, "step=code");
      return response;
    });
    if (!/[?&]error=/.test(location)) return c.redirect(location);
    logRefusal(c, 302, "provider-failed");
    return c.redirect(withParameter(location, `error_reference=${c.var.requestId}`));
  })

  .post("/auth/sign-out", repeatable, async (c) => {
    const me = await whoIs(c);
    if (me?.guest) await revokeKey(c.env, me.id);
    if (me) await endSession(c, me.id);
    takeGuestCookie(c);
    return c.json({ ok: true });
  });
