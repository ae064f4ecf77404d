/** D1 has no interactive transactions. So a write that rests on a read says what it read, and starts again if that changed. */

import { t } from "../../../words/translate.ts";
import { fail } from "../../http/errors.ts";

const STALE = "read-is-stale";
const TRIES = 6;

/** Outside a trigger, a bad JSON path is SQLite's way to raise. */
const raising = (db: D1Database, error: string, unless: string, values: unknown[]): D1PreparedStatement =>
  db.prepare(`SELECT json_extract('{}', iif(${unless}, '$', '${error}'))`).bind(...values);

/** Fails its whole batch unless the condition holds. */
export const provided = (db: D1Database, condition: string, ...values: unknown[]): D1PreparedStatement =>
  raising(db, STALE, condition, values);

export interface Limit {
  /** SQL. */
  holds: string;
  values: unknown[];
  refusal: string;
}

/** For a batch that is refused if it would leave a limit broken. Being checked inside it, no two writes can pass one together. */
export const within = (db: D1Database, limits: Limit[]) => ({
  async batch(statements: D1PreparedStatement[]): Promise<void> {
    const checks = limits.map(({ holds, values }, at) => raising(db, `past-limit-${at}`, holds, values));
    await db.batch([...statements, ...checks]).catch((error) => {
      const broken = limits[Number(/past-limit-(\d+)/.exec(String(error))?.[1])];
      if (broken) fail(409, "full", broken.refusal);
      throw error;
    });
  },
});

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
