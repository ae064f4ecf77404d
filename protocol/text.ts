import * as z from "zod/mini";
import { t } from "../words/translate.ts";

/** Control characters, and the marks that would turn the text around a name back to front. */
const UNSEEN = /[\p{Cc}\u200b\u202a-\u202e\u2066-\u2069\ufeff]/gu;

export const tidy = (text: string): string =>
  text.replace(/\s/g, " ").replace(UNSEEN, "").replace(/ +/g, " ").trim().normalize("NFC");

export const sameName = (a: string, b: string): boolean => tidy(a).toLowerCase() === tidy(b).toLowerCase();

/** One tidy line of a user's text. */
export const line = (what: string, max: number): z.ZodMiniString<string> =>
  z
    .string(t`${what} is required`)
    .check(
      z.overwrite(tidy),
      z.minLength(1, t`${what} is required`),
      z.maxLength(max, t`${what} can be at most ${max} characters`),
    );

/** "OWLS" and "Owls." are one team. So it is with flights and tees. */
export const spellingKey = (label: string): string =>
  label.normalize("NFKC").toLowerCase().replace(/\.$/, "");
