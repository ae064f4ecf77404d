import * as z from "zod/mini";
import { t } from "../../words/translate.ts";
import { LIMITS } from "../limits.ts";
import { line } from "../text.ts";

/** All that somebody gives to play without an account. */
export const guest = z.object({ name: line(t("Your name"), LIMITS.typedName) });
