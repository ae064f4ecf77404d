/** Every way in which a generation fails, in a golfer's words. A service's own words go only to the log. */

import { GENERATION_FAILED } from "../../../../protocol/accounts/avatars.ts";
import { DAY, MINUTE } from "../../../../protocol/durations.ts";
import { locale, t } from "../../../../words/translate.ts";
import { fail } from "../../../http/errors.ts";
import { logError } from "../../../http/log.ts";

/** Our quotas and Workers AI's allowance all start again at midnight UTC. */
export function renewal(now: number): string {
  const minutes = Math.ceil((DAY - (now % DAY)) / MINUTE);
  const words = new Intl.RelativeTimeFormat(locale);
  return minutes < 60 ? words.format(minutes, "minute") : words.format(Math.round(minutes / 60), "hour");
}

export const outOfCredits = (when: string = renewal(Date.now())): never =>
  fail(402, "no-credits", t`You've run out of credits. They renew ${when}.`);

export const busy = (): never =>
  fail(429, "rate-limited", t("Too many requests. Please wait a moment and try again."));

/** A service's filter turns down harmless words too. The illustrator, which knows only those, draws instead. */
export class Refused extends Error {}

export function refused(): never {
  throw new Refused(t("The image service turned down that description"));
}

export const timedOut = (): never => fail(504, "timed-out", t("That took too long. Please try again."));

export const noImage = (): never => fail(502, "no-image", t("No image was generated"));

export function broken(reason: unknown): never {
  logError("The image service failed:", reason);
  return fail(502, "generation-failed", GENERATION_FAILED);
}
