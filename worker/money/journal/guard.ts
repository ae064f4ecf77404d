/** D1 has no interactive transactions. So a write that rests on a read says what it read, and starts again if that changed. */

import { t } from "../../../words/translate.ts";
import { fail } from "../../http/errors.ts";

const STALE = "read-is-stale";
const TRIES = 6;

/** Fails its whole batch unless the condition holds. Outside a trigger, a bad JSON path is SQLite's way to raise. */
export const provided = (db: D1Database, condition: string, ...values: unknown[]): D1PreparedStatement =>
  db.prepare(`SELECT json_extract('{}', iif(${condition}, '$', '${STALE}'))`).bind(...values);

export const isStale = (error: unknown): boolean => String(error).includes(STALE);

export async function retrying<Result>(readAndWrite: () => Promise<Result>): Promise<Result> {
  for (let tries = 0; tries < TRIES; tries++) {
    try {
      return await readAndWrite();
    } catch (error) {
      if (!isStale(error)) throw error;
    }
  }
  return fail(409, "stale", t("Others are changing this too. Try again."));
}
