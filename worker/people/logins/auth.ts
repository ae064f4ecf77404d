/** better-auth keeps sessions, passwords, second factors and OAuth. Our routes call it; its own are not served. */

import { waitUntil } from "cloudflare:workers";
import { drizzleAdapter } from "better-auth/adapters/drizzle";
import { betterAuth } from "better-auth/minimal";
import type { Context } from "hono";
import { account, session, twoFactor as twoFactorTable, user, verification } from "../../../drizzle/auth.ts";
import { t } from "../../../words/translate.ts";
import { dbOf } from "../../db.ts";
import type { Env, Public } from "../../env.ts";
import { fail } from "../../http/errors.ts";
import { logError } from "../../http/log.ts";
import { currentDatabase, currentEnv } from "../../http/replicas.ts";
import { mailReset, mailVerification, resetLink, sendsMail } from "./mail.ts";
import { sessionOpener } from "./open-session.ts";
import { providerHooks, providerKeys } from "./providers.ts";
import { secondFactor } from "./second-factor.ts";
import { closeAllButPassword, takeFromSquatter } from "./ways-in.ts";

const DAY_IN_SECONDS = 24 * 60 * 60;

export const SESSION_SECONDS = { expiresIn: 90 * DAY_IN_SECONDS, updateAge: DAY_IN_SECONDS };

const serverSet = { type: "string", required: false, input: false } as const;

const build = (env: Env, origin: string) =>
  betterAuth({
    appName: "Dotcard",
    baseURL: origin,
    secret: env.AUTH_SECRET || fail(503, "no-secret", t("This site has no AUTH_SECRET set")),
    telemetry: { enabled: false },
    logger: { level: "error", log: (_level, ...details) => logError(...details) },
    onAPIError: { throw: true, errorURL: "/auth" },
    database: drizzleAdapter(dbOf({ DB: currentDatabase }), {
      provider: "sqlite",
      schema: { user, session, account, verification, twoFactor: twoFactorTable },
    }),
    databaseHooks: providerHooks(env),
    user: {
      additionalFields: { username: serverSet, displayUsername: serverSet },
      changeEmail: { enabled: true, updateEmailWithoutVerification: true },
    },
    emailVerification: {
      expiresIn: DAY_IN_SECONDS,
      async sendVerificationEmail({ user: { email }, token }) {
        if (sendsMail(env)) await mailVerification(env, email, origin, token);
      },
    },
    session: SESSION_SECONDS,
    verification: { storeIdentifier: "hashed" },
    emailAndPassword: {
      enabled: true,
      revokeSessionsOnPasswordReset: true,
      sendResetPassword: ({ user: { email, emailVerified }, token }) =>
        mailReset(env, email, resetLink(origin, token), emailVerified),
      async onPasswordReset({ user: { id, emailVerified } }) {
        if (!emailVerified) await takeFromSquatter(env, id);
        await closeAllButPassword(env, id);
      },
    },
    socialProviders: providerKeys(env),
    account: {
      updateAccountOnSignIn: false,
      // An account's address may be unverified, so a matching one proves nothing. Only a logged-in user links.
      accountLinking: { disableImplicitLinking: true, allowDifferentEmails: true },
    },
    // Its own limiter would stop a foursome on one Wi-Fi. Ours is in the routes.
    rateLimit: { enabled: false },
    advanced: {
      ipAddress: { disableIpTracking: true },
      // Mail leaves after the answer, whose timing would otherwise tell who has an account.
      backgroundTasks: { handler: waitUntil },
    },
    plugins: [sessionOpener, secondFactor],
  });

type Auth = ReturnType<typeof build>;

let last: { key: string; auth: Auth } | undefined;

export function authOf<Scope extends Public>({ env, req }: Context<Scope>): Auth {
  const { origin } = new URL(req.url);
  const key = JSON.stringify([origin, env.AUTH_SECRET, providerKeys(env)]);
  if (last?.key !== key) last = { key, auth: build(currentEnv, origin) };
  return last.auth;
}
