/**
 * Moves what release 0.1.0 stored into R2, people and the journal. Requests do the work, a page at a time, and wait for it.
 * A page goes in with its place in the list, so an upgrade that is cut off carries on from there.
 */

import type { MiddlewareHandler } from "hono";
import { t } from "../../words/translate.ts";
import { rowsFor } from "../db.ts";
import type { Env, Public } from "../env.ts";
import { fail } from "../http/errors.ts";
import { isStale, provided } from "../money/journal/guard.ts";
import { indexingNames } from "../people/profiles/real-names.ts";
import { cardsStep } from "./cards.ts";
import { paymentsStep, roundsStep } from "./journal.ts";
import { cupsStep, resultsStep } from "./results.ts";
import { standingGroupsStep } from "./standing-groups.ts";
import { balancesStep, regularsStep } from "./tabs.ts";
import { tripsStep } from "./trips.ts";

export interface Step {
  name: string;
  /** What to write for the keys that follow this one, and the last of them. Null when there are none. */
  page(env: Env, after: string): Promise<{ statements: D1PreparedStatement[]; last: string } | null>;
}

const NAMES = `
  SELECT id, display_name AS name FROM user WHERE id > ?1 AND display_name IS NOT NULL ORDER BY id LIMIT 500`;

const KEEP_PRIVATE = `UPDATE user SET name_is_public = 0 WHERE id > ?1 AND id <= ?2 AND display_name IS NOT NULL`;

/** Search found only usernames then, and a display name was promised to friends alone. */
export const namesStep: Step = {
  name: "names",
  async page({ DB }, after) {
    const users = await rowsFor<{ id: string; name: string }>(DB, NAMES, after);
    const last = users.at(-1)?.id;
    if (last === undefined) return null;
    return { statements: [...indexingNames(DB, users), DB.prepare(KEEP_PRIVATE).bind(after, last)], last };
  },
};

const STEPS: Step[] = [
  cardsStep,
  roundsStep,
  paymentsStep,
  tripsStep,
  standingGroupsStep,
  resultsStep,
  cupsStep,
  regularsStep,
  namesStep,
  balancesStep,
];

/** A request may make 1,000 calls, and has work of its own to do. A step calls R2 once in two queries at most. */
const MOST_QUERIES = 600;

/** Resolves with whether anything was left to do. */
async function turnPage(env: Env): Promise<boolean> {
  const { DB } = env;
  const rows = await rowsFor<{ step: string; after: string | null }>(DB, "SELECT step, after FROM upgrades");
  const places = new Map(rows.map(({ step, after }) => [step, after]));
  const step = STEPS.find(({ name }) => places.get(name) !== null);
  if (!step) return false;
  const after = places.get(step.name) ?? "";
  const page = await step.page(env, after);
  await DB.batch([
    provided(DB, "NOT EXISTS (SELECT 1 FROM upgrades WHERE step = ?1 AND after IS NOT ?2)", step.name, after),
    ...(page?.statements ?? []),
    DB.prepare("INSERT OR REPLACE INTO upgrades (step, after) VALUES (?1, ?2)").bind(
      step.name,
      page?.last ?? null,
    ),
  ]);
  return true;
}

/** Another request wrote that page first. */
const overtaken = (error: unknown): Promise<boolean> | boolean => isStale(error) || Promise.reject(error);

/** Does as much as one request can. Resolves with whether all is done. */
export async function upgrade(env: Env, mostQueries: number = MOST_QUERIES): Promise<boolean> {
  let queries = 0;
  const counted = {
    prepare(sql: string): D1PreparedStatement {
      queries++;
      return env.DB.prepare(sql);
    },
    batch: (statements: D1PreparedStatement[]) => env.DB.batch(statements),
  } as D1Database;
  while (queries < mostQueries) {
    if (!(await turnPage({ ...env, DB: counted }).catch(overtaken))) return true;
  }
  return false;
}

/** A database can be restored to a time before its upgrade, so being done is believed only for so long. */
const BELIEVED_FOR = 60_000;
let doneAt = Number.NEGATIVE_INFINITY;

export function forgetUpgrade(): void {
  doneAt = Number.NEGATIVE_INFINITY;
}

export const afterUpgrade: MiddlewareHandler<Public> = async (c, next) => {
  if (Date.now() - doneAt > BELIEVED_FOR) {
    if (!(await upgrade(c.env))) {
      c.header("retry-after", "2");
      fail(
        503,
        "upgrading",
        t("Dotcard is being updated. Your scores are safe on your phone. Try again in a moment."),
      );
    }
    doneAt = Date.now();
  }
  await next();
};
