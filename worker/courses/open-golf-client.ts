/** Asks OpenGolfAPI as seldom as it can, and takes any trouble for "no answer". */

import { DAY, MINUTE } from "../../protocol/durations.ts";
import type { Env } from "../env.ts";
import { logError } from "../http/log.ts";
import { fieldsOf } from "./open-golf-answers.ts";

export type OpenGolfEnv = Pick<Env, "DB" | "COURSE_API_URL" | "COURSE_API_KEY">;

const TIMEOUT = 3_000;
const KEPT_FOR = 30 * DAY;
const PAUSED = "paused";

class Unavailable extends Error {
  constructor(readonly until: number) {
    super("OpenGolfAPI refused");
  }
}

/** A 429 names the time at which the daily allowance is renewed. */
function pauseAfter(response: Response): number {
  const reset = response.status === 429 ? Date.parse(response.headers.get("x-ratelimit-reset") ?? "") : 0;
  return Math.min(Math.max(reset || 0, Date.now() + MINUTE), Date.now() + DAY);
}

/** OpenGolfAPI answers 404 to an error of its own database too, so the question is worth asking again soon. */
class NotFound extends Error {}

/** The fields of an answer. Only for use inside `once`, which catches what it throws. */
export async function ask(env: OpenGolfEnv, path: string): Promise<Record<string, unknown>> {
  const { origin, pathname } = new URL(env.COURSE_API_URL ?? "");
  const response = await fetch(`${origin}${pathname.replace(/\/+$/, "") || "/v1"}${path}`, {
    headers: env.COURSE_API_KEY ? { authorization: `Bearer ${env.COURSE_API_KEY}` } : {},
    signal: AbortSignal.timeout(TIMEOUT),
  });
  if (response.ok) return fieldsOf(await response.json());
  await response.body?.cancel();
  if (response.status === 404) throw new NotFound();
  throw new Unavailable(pauseAfter(response));
}

async function hold(DB: D1Database, key: string, until: number): Promise<void> {
  await DB.batch([
    DB.prepare("DELETE FROM course_lookups WHERE until <= ?").bind(Date.now()),
    DB.prepare("INSERT OR REPLACE INTO course_lookups (key, until) VALUES (?, ?)").bind(key, until),
  ]);
}

/** Runs a look-up unless it was made lately. A failure pauses all look-ups, and is never passed on. */
export async function once(env: OpenGolfEnv, key: string, lookUp: () => Promise<void>): Promise<void> {
  if (!env.COURSE_API_URL) return;
  const held = await env.DB.prepare("SELECT 1 FROM course_lookups WHERE key IN (?, ?) AND until > ?")
    .bind(key, PAUSED, Date.now())
    .first();
  if (held) return;
  try {
    await lookUp();
    await hold(env.DB, key, Date.now() + KEPT_FOR);
  } catch (error) {
    if (error instanceof NotFound) return hold(env.DB, key, Date.now() + 10 * MINUTE);
    logError("A course look-up failed:", String(error));
    await hold(env.DB, PAUSED, error instanceof Unavailable ? error.until : Date.now() + MINUTE);
  }
}
