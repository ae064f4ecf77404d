import { timingSafeEqual } from "hono/utils/buffer";
import { sweepGuests } from "./accounts/sweep.ts";
import type { Env } from "./env.ts";
import { sweepNotices } from "./people/notices/inbox.ts";
import { outboxOf } from "./people/notices/notifying.ts";
import { upgrade } from "./upgrade/job.ts";

/** Rooms need no sweeping, since each has an alarm of its own. */
export async function dailyJob(env: Env): Promise<void> {
  if (!(await upgrade(env))) return;
  console.log(`Removed ${await sweepGuests(env, Date.now())} abandoned guests`);
  await sweepNotices(env.DB, Date.now());
  await outboxOf(env).wake();
}

export const hasJobKey = async ({ headers }: Request, { DAILY_JOB_KEY: key }: Env): Promise<boolean> =>
  key ? timingSafeEqual(headers.get("authorization") ?? "", `Bearer ${key}`) : false;
