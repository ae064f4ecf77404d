import * as z from "zod/mini";
import { t } from "../../words/translate.ts";
import { line } from "../text.ts";

export const PASSWORD_LENGTH = { min: 8, max: 128 } as const;

export const PROVIDERS = ["google", "apple"] as const;
export type Provider = (typeof PROVIDERS)[number];

/** What a site does with its mail. */
export type Mail = "sent" | "printed" | "none";

export const RECOVERY_CODE_LENGTH = 20;

const email = z
  .string(t("Invalid email address"))
  .check(
    z.trim(),
    z.toLowerCase(),
    z.maxLength(255, { error: t("Email must be less than 255 characters"), abort: true }),
    z.regex(z.regexes.email, t("Invalid email address")),
  );

const notTooLong = z.maxLength(PASSWORD_LENGTH.max, t("Password must be less than 128 characters"));

const password = z
  .string(t("Password is required"))
  .check(z.minLength(1, t("Password is required")), notTooLong);

const newPassword = z
  .string(t("Password is required"))
  .check(z.minLength(PASSWORD_LENGTH.min, t("Password must be at least 8 characters")), notTooLong);

const username = z
  .string(t("Username must be at least 3 characters"))
  .check(
    z.trim(),
    z.minLength(3, t("Username must be at least 3 characters")),
    z.maxLength(30, t("Username must be less than 30 characters")),
    z.regex(/^[\w-]+$/, t("Username can only contain letters, numbers, underscores, and hyphens")),
  );

export const signUp = z.object({ email, password: newPassword, username });

export const logIn = z.object({ email, password });

export const guestKey = z.object({ key: line(t("The key"), 100) });

export const resetRequest = z.object({ email });

export const reset = z.object({ token: line(t("The link's token"), 100), password: newPassword });

/** What proves that the account's owner is holding the phone. An account without a password sends none. */
export const confirmation = z.object({ password: z.optional(password) });

export const addressChange = z.extend(confirmation, { email });

export const verification = z.object({ token: line(t("The link's token"), 2000) });

export const passwordChange = z.extend(confirmation, { newPassword });

const NOT_A_CODE = t("Enter the 6-digit code from your authenticator app, or a backup code");

/** A code as it was meant, however it was spaced, dashed or capitalised. */
const written = (shape: RegExp, rule: string): z.ZodMiniString<string> =>
  z.string(rule).check(
    z.overwrite((code) =>
      code
        .normalize("NFKC")
        .replace(/[\s\p{Pd}\p{Cf}]/gu, "")
        .toLowerCase(),
    ),
    z.regex(shape, rule),
  );

/** An authenticator's code or a backup code. */
export const secondFactor = z.object({ code: written(/^(\d{6}|[a-z\d]{10})$/, NOT_A_CODE) });

export const recovery = z.object({
  email,
  code: written(
    new RegExp(`^[a-z\\d]{${RECOVERY_CODE_LENGTH}}$`),
    t`A recovery code has ${RECOVERY_CODE_LENGTH} letters and digits`,
  ),
  password: newPassword,
});

export const provider = z.object({ provider: z.enum(PROVIDERS, t("There is no such way to sign in")) });

/** `next` is where the sign-in screen was asked to go afterwards. */
export const providerSignIn = z.extend(provider, { next: z.optional(z.string().check(z.maxLength(2000))) });
