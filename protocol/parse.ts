import * as z from "zod/mini";
import en from "zod/v4/locales/en.js";
import { t } from "../words/translate.ts";
import { LIMITS } from "./limits.ts";

const { localeError } = en();

const nestsPast = (value: unknown, depth: number): boolean =>
  typeof value === "object" &&
  value !== null &&
  (depth === 0 || Object.values(value).some((inner) => nestsPast(inner, depth - 1)));

export type Parsed<Value> = { value: Value; problem?: undefined } | { problem: string; field?: PropertyKey };

/** Checks untrusted data, and names the first thing wrong with it. */
export function parse<Value>(schema: z.ZodMiniType<Value>, data: unknown): Parsed<Value> {
  if (nestsPast(data, LIMITS.nesting)) return { problem: t`It is nested more than ${LIMITS.nesting} deep` };
  const result = z.safeParse(schema, data, {
    // Reached only where a schema has no message of its own, so the field has to be named.
    error: (issue) => [issue.path?.join("."), localeError(issue)].filter(Boolean).join(": "),
  });
  if (result.success) return { value: result.data };
  const [issue] = result.error.issues;
  return { problem: issue?.message ?? t("Invalid"), field: issue?.path[0] };
}

export function parseJson<Value>(schema: z.ZodMiniType<Value>, text: string): Parsed<Value> {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    return { problem: t("It is not valid JSON") };
  }
  return parse(schema, data);
}
