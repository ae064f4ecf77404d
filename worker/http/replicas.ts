/** Sends reads to D1's replicas, without anyone ever seeing a database older than their own last write. */
import { env, withEnv } from "cloudflare:workers";
import type { Context, MiddlewareHandler } from "hono";
import type { Env, Public } from "../env.ts";

/** A session has all of a database that the routes use: `prepare` and `batch`. */
const asDatabase = (queries: Pick<D1Database, "prepare" | "batch">): D1Database => queries as D1Database;

/** The bindings of whichever request is being answered, for what is built once and serves many. */
export const currentEnv = env as Env;

export const currentDatabase = asDatabase({
  prepare: (sql) => currentEnv.DB.prepare(sql),
  batch: (statements) => currentEnv.DB.batch(statements),
});

export const isRead = (c: Context): boolean => c.req.method === "GET" && !c.req.header("upgrade");

/**
 * A bookmark kept by the phone would not do, because rooms write a golfer's results on their behalf. So a read
 * with a cookie puts its first query to the primary, and any replica that has caught up
 * with that answers the rest. A visitor has written nothing. A request that writes keeps to the primary, and
 * so does a socket's, which may have to ask twice whether its login has ended.
 */
export const replicas: MiddlewareHandler<Public> = async (c, next) => {
  const start = c.req.header("cookie") ? "first-primary" : "first-unconstrained";
  c.env = { ...c.env, DB: isRead(c) ? asDatabase(c.env.DB.withSession(start)) : c.env.DB };
  await withEnv(c.env, next);
};
