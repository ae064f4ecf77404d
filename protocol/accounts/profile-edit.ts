import * as z from "zod/mini";
import { MAX_HANDICAP, MIN_HANDICAP } from "../../golf/handicaps/typed.ts";
import { t } from "../../words/translate.ts";
import { line } from "../text.ts";

export const MAX_DISPLAY_NAME = 50;

const OUT_OF_RANGE = t("Handicap must be between 0 and 54.0");

export const USERNAME_RULE = t("Only lowercase letters, numbers, and underscores");
export const USERNAME_TAKEN = t("This username is already taken");

/** Narrower than sign-up's alphabet, so it is asked only of a name that has changed. */
export const newUsername = z
  .string()
  .check(
    z.minLength(1, t("Please enter a username")),
    z.regex(/^[a-z0-9_]*$/, USERNAME_RULE),
    z.minLength(3, t("Username must be at least 3 characters")),
    z.maxLength(30, t("Username must be less than 30 characters")),
  );

export const profileEdit = z.partial(
  z.strictObject({
    username: z.string(t("Please enter a username")).check(z.trim()),
    displayName: z.nullable(line(t("Display name"), MAX_DISPLAY_NAME)),
    handicap: z.nullable(
      z
        .int(t("Handicap must be in tenths"))
        .check(z.gte(MIN_HANDICAP, OUT_OF_RANGE), z.lte(MAX_HANDICAP, OUT_OF_RANGE)),
    ),
  }),
);

export type ProfileEdit = z.infer<typeof profileEdit>;
