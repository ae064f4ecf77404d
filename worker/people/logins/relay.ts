/** Carries the outcome of a call to better-auth into our own answer. */
import { isAPIError } from "better-auth/api";
import type { Context } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { t } from "../../../words/translate.ts";
import { fail } from "../../http/errors.ts";

type Refusal = [status: ContentfulStatusCode, code: string, message: string];

export const WRONG_PASSWORD: Refusal = [403, "wrong-password", t("That is not your current password")];

export const LINK_EXPIRED: Refusal = [
  400,
  "link-expired",
  t("This link has expired or has already been used"),
];

/** Where better-auth's own words would not tell a golfer what to do. */
const REFUSALS: Record<string, Refusal> = {
  INVALID_EMAIL_OR_PASSWORD: [401, "wrong-login", t("Invalid email or password")],
  INVALID_PASSWORD: WRONG_PASSWORD,
  INVALID_TOKEN: LINK_EXPIRED,
  TOKEN_EXPIRED: LINK_EXPIRED,
  EMAIL_ALREADY_VERIFIED: [409, "verified", t("Your email is already verified")],
  USER_NOT_FOUND: LINK_EXPIRED,
  INVALID_CODE: [403, "wrong-code", t("That code is not right. Try the newest one in your app.")],
  INVALID_BACKUP_CODE: [403, "wrong-code", t("That backup code is not right, or has already been used.")],
  INVALID_TWO_FACTOR_COOKIE: [403, "start-again", t("That took too long. Please log in again.")],
  TOO_MANY_ATTEMPTS_REQUEST_NEW_CODE: [403, "start-again", t("Too many wrong codes. Please log in again.")],
  ACCOUNT_TEMPORARILY_LOCKED: [
    429,
    "rate-limited",
    t("Too many wrong codes. Please try again in 15 minutes."),
  ],
  TOTP_ALREADY_ENABLED: [409, "already-on", t("Two-step login is already on")],
  TOTP_NOT_ENABLED: [409, "not-on", t("Two-step login has not been set up")],
  TWO_FACTOR_NOT_ENABLED: [409, "not-on", t("Two-step login has not been set up")],
  PROVIDER_NOT_FOUND: [404, "not-offered", t("This site does not offer that way to sign in")],
};

export function refuse(error: unknown): never {
  if (!isAPIError(error) || error.statusCode >= 500) throw error;
  const known = REFUSALS[error.body?.code ?? ""];
  return known ? fail(...known) : fail(error.statusCode as ContentfulStatusCode, "refused", error.message);
}

export function setCookies(c: Context, cookies: string[]): void {
  for (const cookie of cookies) c.header("set-cookie", cookie, { append: true });
}

/** The options that make a call on behalf of this request, ready for `relay`. */
export const asCaller = (c: Context): { headers: Headers; returnHeaders: true } => ({
  headers: c.req.raw.headers,
  returnHeaders: true,
});

/** Passes on the cookies and any refusal. The answer holds tokens and an email address: pick from it with care. */
export async function relay<Answer>(
  c: Context,
  call: Promise<{ headers: Headers; response: Answer }>,
): Promise<Answer> {
  const { headers, response } = await call.catch(refuse);
  setCookies(c, headers.getSetCookie());
  return response;
}
