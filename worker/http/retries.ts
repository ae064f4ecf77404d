/**
 * A deploy or a network fault can cut off any call to D1 or to a room. Cloudflare advises trying again with a new
 * stub, where that is safe. Only a route knows what is safe, so it is the whole request that is answered again.
 */
import type { Context, Hono, MiddlewareHandler } from "hono";
import { cloneRawRequest } from "hono/request";
import type { Public } from "../env.ts";

const RETRIES = 3;
const FIRST_WAIT = 50;

const D1_TRANSIENT = /Network connection lost|caused object to be reset|reset because its code was updated/;

declare module "hono" {
  interface ContextVariableMap {
    repeatable?: true;
  }
}

/** Drizzle hands D1's error on as the cause of its own, whose message quotes what the user sent. */
function isTransient(error: Error & { retryable?: boolean; overloaded?: boolean }): boolean {
  if (error.cause instanceof Error) return isTransient(error.cause) || error.retryable === true;
  return !error.overloaded && (error.retryable === true || D1_TRANSIENT.test(error.message));
}

/** Marks a POST that does no harm when it is done twice. Every other method must be so already. */
export const repeatable: MiddlewareHandler = (c, next) => {
  c.set("repeatable", true);
  return next();
};

const mayRepeat = (c: Context): boolean => c.req.method !== "POST" || c.var.repeatable === true;

/** How many times a request has been tried before. */
const earlierTries = new WeakMap<Request, number>();

export const answeringAgain =
  (answer: Hono<Public>["fetch"]): MiddlewareHandler<Public> =>
  async (c, next) => {
    const { env } = c;
    const tries = earlierTries.get(c.req.raw) ?? 0;
    await next();
    if (!c.error || !isTransient(c.error) || !mayRepeat(c) || tries === RETRIES) return;
    await scheduler.wait(FIRST_WAIT * 2 ** tries * (1 + Math.random()));
    const again = await cloneRawRequest(c.req);
    earlierTries.set(again, tries + 1);
    const response = await answer(again, env, c.executionCtx);
    // Hono would otherwise copy the failure's headers onto it.
    c.res = undefined;
    c.res = response;
  };
