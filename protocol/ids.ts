import { customAlphabet } from "nanoid";
import * as z from "zod/mini";
import { t } from "../words/translate.ts";

const random = customAlphabet("0123456789abcdefghijklmnopqrstuvwxyz");

/** For a seat, group, tee or bet. At ten lower-case characters none can spell a property of Object. */
export const shortId = z.string().check(z.regex(/^[0-9a-z]{1,10}$/, t("That is not an id")));
export const newShortId = (): string => random(6);

/** An outing's groups are numbered, in the order that they go out. */
export const outingGroup = z.string().check(z.regex(/^g[1-9]\d{0,2}$/, t("That is not a group")));

/** For a round or a command. The phone makes them, so they must not collide. */
export const longId = z.string().check(z.regex(/^[0-9a-z]{12,32}$/, t("That is not an id")));
export const newLongId = (): string => random(20);

export const userId = z.string().check(z.regex(/^[\w-]{1,64}$/, t("That is not an account")));
