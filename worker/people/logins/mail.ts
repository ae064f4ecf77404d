/** The site's letters. A link's token is in its fragment, which is never sent to a server and so reaches no log. */
import type { Mail } from "../../../protocol/accounts/credentials.ts";
import { t } from "../../../words/translate.ts";
import type { Env } from "../../env.ts";

export function mailOf(env: Env): Mail {
  if (env.EMAIL && env.EMAIL_FROM) return "sent";
  return env.PRINT_MAIL === "true" ? "printed" : "none";
}

/** Printed mail reaches only whoever runs the site, so it cannot prove an address. */
export const sendsMail = (env: Env): boolean => mailOf(env) === "sent";

async function send(env: Env, to: string, subject: string, paragraphs: string[]): Promise<void> {
  const text = paragraphs.join("\n\n");
  if (env.EMAIL && env.EMAIL_FROM) {
    await env.EMAIL.send({ to, subject, text, from: { name: "Dotcard", email: env.EMAIL_FROM } });
  } else if (mailOf(env) === "printed") {
    console.warn(`To: ${to}\nSubject: ${subject}\n\n${text}`);
  }
}

export const resetLink = (origin: string, token: string): string => `${origin}/reset-password#token=${token}`;

export const mailReset = (env: Env, to: string, link: string, verified: boolean): Promise<void> =>
  send(env, to, t("Reset your Dotcard password"), [
    t("Open this link to choose a new password for Dotcard. It works once, for an hour."),
    link,
    t("Doing so logs you out everywhere, and unlinks Google and Apple until you link them again."),
    ...(verified
      ? []
      : [t("This address was never verified, so it also clears two-step login and pay handles.")]),
    t("If you did not ask for this, ignore it: your password has not changed."),
  ]);

export const mailVerification = (env: Env, to: string, origin: string, token: string): Promise<void> =>
  send(env, to, t("Verify your email for Dotcard"), [
    t("Open this link to show that this address is yours. It works for a day, while you are logged in."),
    `${origin}/verify-email#token=${token}`,
    t`If you did not ask for this, somebody else typed your address. Ignore it, or take the address back by choosing a new password at ${origin}/reset-password`,
  ]);

export const mailFarewell = (env: Env, to: string): Promise<void> =>
  send(env, to, t("Your Dotcard email has changed"), [
    t("Your Dotcard account now logs in with another email address."),
    t("If that was not you, tell whoever runs the site."),
  ]);
