/** Does, from its alarm, what D1 holds for later: sending notices, reviewing events, and closing ended logins' sockets. */
import { DurableObject } from "cloudflare:workers";
import { NEXT_REVIEW, reviewEvents } from "./crews/event-news.ts";
import type { Env } from "./env.ts";
import { logError } from "./http/log.ts";
import { dismissDue, NEXT_DISMISSAL } from "./people/logins/dismissals.ts";
import { fanOut, NEXT_SENDING, sendDue } from "./people/notices/pushes.ts";
import { newSiteKeys, type SiteKeys } from "./people/notices/web-push.ts";

/** Causes within this many milliseconds share their reads of D1. */
const GATHER = 1000;
const AFTER_A_FAULT = 60_000;

const NEXT = `SELECT ${NEXT_DISMISSAL} AS dismissal, ${NEXT_SENDING} AS sending, ${NEXT_REVIEW} AS review`;

/** All that it stores. */
const KEYS = "keys";

export class OutboxObject extends DurableObject<Env> {
  async publicKey(): Promise<string> {
    return (await this.#keys()).publicKey;
  }

  wake(): Promise<void> {
    return this.#wakeBy(Date.now() + GATHER);
  }

  override async alarm(): Promise<void> {
    const next = await this.#work(Date.now()).catch((error) => {
      logError("The outbox is held up", error);
      return Date.now() + AFTER_A_FAULT;
    });
    if (next !== Infinity) await this.#wakeBy(Math.max(next, Date.now()));
  }

  /** Does a page of what is due, and answers when to look again. */
  async #work(now: number): Promise<number> {
    const { env } = this;
    await fanOut(env, now);
    const next =
      await env.DB.prepare(NEXT).first<Record<"dismissal" | "sending" | "review", number | null>>();
    const isDue = (moment?: number | null): boolean => (moment ?? Infinity) <= now;
    if (isDue(next?.dismissal)) await dismissDue(env, now);
    if (isDue(next?.sending)) await sendDue(env, now, await this.#keys());
    if (isDue(next?.review)) await reviewEvents(env, now);
    return Math.min(...Object.values(next ?? {}).map((moment) => moment ?? Infinity));
  }

  async #wakeBy(moment: number): Promise<void> {
    if (moment < ((await this.ctx.storage.getAlarm()) ?? Infinity)) await this.ctx.storage.setAlarm(moment);
  }

  /** Made at first use. Of two first uses at once, the earlier's stand. */
  async #keys(): Promise<SiteKeys> {
    const { kv } = this.ctx.storage;
    const made = kv.get<SiteKeys>(KEYS) ?? (await newSiteKeys());
    if (!kv.get(KEYS)) kv.put(KEYS, made);
    return kv.get<SiteKeys>(KEYS) ?? made;
  }
}
