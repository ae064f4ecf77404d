/** What an account's owner does on /account. */

import { eq } from "drizzle-orm";
import { Hono } from "hono";
import { user } from "../../drizzle/auth.ts";
import * as credentials from "../../protocol/accounts/credentials.ts";
import { t } from "../../words/translate.ts";
import { dbOf } from "../db.ts";
import type { SignedIn } from "../env.ts";
import { fail } from "../http/errors.ts";
import { input } from "../http/input.ts";
import { repeatable } from "../http/retries.ts";
import { authOf } from "../people/logins/auth.ts";
import { listDevices, signOutElsewhere } from "../people/logins/devices.ts";
import { noteLocks } from "../people/logins/ended.ts";
import { confirmOwner, guessable, notGuest } from "../people/logins/guards.ts";
import { sendsMail } from "../people/logins/mail.ts";
import { offeredProviders } from "../people/logins/providers.ts";
import { asCaller, relay } from "../people/logins/relay.ts";
import { currentSession, endSession, signedIn } from "../people/logins/session.ts";
import { closePendingWaysIn, PASSWORD, unlink, waysIn } from "../people/logins/ways-in.ts";
import { addressRoutes } from "./address-routes.ts";
import { deleteAccount } from "./deletion.ts";
import { dataOf } from "./export.ts";
import { newRecoveryCode } from "./recovery-codes.ts";
import { twoStepRoutes } from "./two-step-routes.ts";

export const careRoutes = new Hono<SignedIn>()
  .use(signedIn)

  .get("/", async (c) => {
    const here = await currentSession(c);
    const [ways, devices, row] = await Promise.all([
      waysIn(c.env, here.userId),
      listDevices(c.env, here),
      dbOf(c.env).select().from(user).where(eq(user.id, here.userId)).get(),
    ]);
    const providers = offeredProviders(c.env).map((id) => ({ id, linked: ways.includes(id) }));
    return c.json({
      hasPassword: ways.includes(PASSWORD),
      address: row && !row.isAnonymous ? { email: row.email, verified: row.emailVerified } : null,
      sendsMail: sendsMail(c.env),
      hasRecoveryCode: Boolean(row?.recoveryCode),
      twoStep: row?.twoFactorEnabled ?? false,
      providers,
      devices,
    });
  })

  .delete("/sessions/:id?", async (c) => {
    await signOutElsewhere(c.env, await currentSession(c), c.req.param("id"));
    return c.json({ ok: true });
  })

  .post("/password", notGuest, guessable, input("json", credentials.passwordChange), async (c) => {
    const { password, newPassword } = c.req.valid("json");
    const { api } = authOf(c);
    if ((await waysIn(c.env, c.var.me.id)).includes(PASSWORD)) {
      const currentPassword = password ?? fail(400, "invalid", t("Password is required"));
      await relay(c, api.changePassword({ ...asCaller(c), body: { currentPassword, newPassword } }));
    } else {
      await confirmOwner(c, undefined);
      await relay(c, api.setPassword({ ...asCaller(c), body: { newPassword } }));
    }
    await closePendingWaysIn(c.env, c.var.me.id);
    await signOutElsewhere(c.env, await currentSession(c));
    return c.json({ ok: true });
  })

  .post("/recovery-code", notGuest, guessable, input("json", credentials.confirmation), async (c) => {
    await confirmOwner(c, c.req.valid("json").password);
    const [recoveryCode, replacing] = await newRecoveryCode(c.env.DB, c.var.me.id);
    await replacing.run();
    await noteLocks(c.env, c.var.me.id);
    return c.json({ recoveryCode });
  })

  .route("/email", addressRoutes)
  .route("/two-step", twoStepRoutes)

  .post(
    "/providers/:provider",
    notGuest,
    guessable,
    input("param", credentials.provider),
    input("json", credentials.confirmation),
    async (c) => {
      await confirmOwner(c, c.req.valid("json").password);
      const body = {
        ...c.req.valid("param"),
        callbackURL: "/account",
        errorCallbackURL: "/account",
        disableRedirect: true,
      };
      const { url } = await relay(c, authOf(c).api.linkSocialAccount({ ...asCaller(c), body }));
      return c.json({ url });
    },
  )

  .delete("/providers/:provider", notGuest, input("param", credentials.provider), async (c) => {
    await unlink(c.env, c.var.me.id, c.req.valid("param").provider);
    return c.json({ ok: true });
  })

  .post("/export", repeatable, guessable, input("json", credentials.confirmation), async (c) => {
    await confirmOwner(c, c.req.valid("json").password);
    return c.json(await dataOf(c.env, c.var.me, await currentSession(c)));
  })

  .post("/delete", repeatable, guessable, input("json", credentials.confirmation), async (c) => {
    await confirmOwner(c, c.req.valid("json").password);
    await deleteAccount(c.env, c.var.me.id);
    await endSession(c, c.var.me.id);
    return c.json({ ok: true });
  });
