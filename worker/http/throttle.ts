import type { Context, MiddlewareHandler } from "hono";
import { sha256 } from "hono/utils/crypto";
import { t } from "../../words/translate.ts";
import type { Public, SignedIn } from "../env.ts";
import { fail } from "./errors.ts";

/** One IPv6 subscriber has a whole /64 to send from, so it counts as one address. */
export function addressOf(c: Context): string {
  const address = c.req.header("cf-connecting-ip") ?? "unknown";
  if (!address.includes(":") || address.includes(".")) return address;
  const [head = [], tail = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  const zeros = Array.from({ length: 8 - head.length - tail.length }, () => "0");
  return [...head, ...zeros, ...tail].slice(0, 4).join(":");
}

const tooMany = (): never =>
  fail(429, "rate-limited", t("Too many tries. Please wait a minute and try again."));

/** Cheap and approximate: Cloudflare counts at each location apart, and lets a burst through. It is for load. */
export async function throttle(limit: RateLimit, key: string): Promise<void> {
  if (!(await limit.limit({ key })).success) tooMany();
}

/** The same as middleware. Routes that give one name share an allowance. */
export const perAddress =
  (name: string): MiddlewareHandler<Public> =>
  async (c, next) => {
    await throttle(c.env.ADDRESS_LIMIT, `${name}:${addressOf(c)}`);
    await next();
  };

/** Goes after `signedIn`. */
export const perAccount =
  (
    name: string,
    limit: `${"STRICT" | "ACCOUNT" | "ADDRESS"}_LIMIT` = "ACCOUNT_LIMIT",
  ): MiddlewareHandler<SignedIn> =>
  async (c, next) => {
    await throttle(c.env[limit], `${name}:${c.var.me.id}`);
    await next();
  };

const COUNT = `
  INSERT INTO tries (key, count, until) VALUES (?1, 1, ?2 + 60000)
  ON CONFLICT (key) DO UPDATE SET count = iif(until > ?2, count + 1, 1), until = iif(until > ?2, until, ?2 + 60000)
  RETURNING count, until`;

/** Counts one try, in one statement. Answers 0 while there have been at most `most` within a minute of the first. */
export async function secondsToWait(db: D1Database, key: string, most: number): Promise<number> {
  const now = Date.now();
  const tally = await db
    .prepare(COUNT)
    .bind(await sha256(key), now)
    .first<{ count: number; until: number }>();
  return tally && tally.count > most ? Math.ceil((tally.until - now) / 1000) : 0;
}

/** Exact, for what could be guessed. Call it before the guess is checked, so that guesses made at once all count. */
export async function countTry(db: D1Database, key: string, most: number): Promise<void> {
  if (await secondsToWait(db, key, most)) tooMany();
}
