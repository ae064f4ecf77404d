/** For a forgotten password. */
import { Hono } from "hono";
import * as credentials from "../../protocol/accounts/credentials.ts";
import { t } from "../../words/translate.ts";
import type { Public } from "../env.ts";
import { fail } from "../http/errors.ts";
import { input } from "../http/input.ts";
import { addressOf, countTry, secondsToWait, throttle } from "../http/throttle.ts";
import { authOf } from "../people/logins/auth.ts";
import { clubhouse } from "../people/logins/guards.ts";
import { mailOf } from "../people/logins/mail.ts";
import { asCaller, relay } from "../people/logins/relay.ts";
import { recover } from "./recovery-codes.ts";

export const resetRoutes = new Hono<Public>()
  .get("/auth/mail", (c) => c.json({ mail: mailOf(c.env) }))

  /** Once a minute for an address, whether or not it has an account, so that `sent` tells nothing of that. */
  .post("/auth/request-password-reset", input("json", credentials.resetRequest), async (c) => {
    const body = c.req.valid("json");
    await throttle(c.env.STRICT_LIMIT, `reset-mail:${addressOf(c)}`);
    if (mailOf(c.env) === "none") fail(503, "no-mail", t("This site has not been set up to send email"));
    const wait = await secondsToWait(c.env.DB, `reset-mail:${body.email}`, 1);
    if (!wait) await relay(c, authOf(c).api.requestPasswordReset({ ...asCaller(c), body }));
    return c.json({ ok: true, sent: !wait, againIn: wait || 60 });
  })

  .post("/auth/reset-password", input("json", credentials.reset), async (c) => {
    await throttle(c.env.STRICT_LIMIT, `reset:${addressOf(c)}`);
    const { token, password } = c.req.valid("json");
    await relay(c, authOf(c).api.resetPassword({ ...asCaller(c), body: { token, newPassword: password } }));
    return c.json({ ok: true });
  })

  .post("/auth/recover", clubhouse, input("json", credentials.recovery), async (c) => {
    const form = c.req.valid("json");
    await countTry(c.env.DB, `recover:${form.email}:${addressOf(c)}`, 10);
    return c.json({ recoveryCode: await recover(c.env, form) });
  });
