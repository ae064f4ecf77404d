import type { MiddlewareHandler } from "hono";
import { t } from "../../words/translate.ts";
import { fail } from "./errors.ts";

/** On every answer of the worker's own, unless its route says otherwise. The app's files have web/public/_headers. */
export const GUARDED = {
  "cache-control": "no-store",
  "content-security-policy": "default-src 'none'; frame-ancestors 'none'; sandbox",
  "cross-origin-resource-policy": "same-origin",
  "referrer-policy": "same-origin",
  "strict-transport-security": "max-age=31536000",
  "x-content-type-options": "nosniff",
  "x-frame-options": "DENY",
};

export const guardedHeaders: MiddlewareHandler = async (c, next) => {
  await next();
  if (c.res.webSocket) return;
  for (const [name, value] of Object.entries(GUARDED)) {
    if (!c.res.headers.has(name)) c.res.headers.set(name, value);
  }
};

const READS = ["GET", "HEAD", "OPTIONS"];

/**
 * Refuses writes and socket upgrades that another site's page made with our cookie. Browsers name the
 * origin on both, so a request without one comes from a program, which has no cookie but its own.
 */
export const sameOrigin: MiddlewareHandler = async (c, next) => {
  const guarded = !READS.includes(c.req.method) || c.req.header("upgrade") !== undefined;
  const origin = c.req.header("origin");
  const foreign = origin
    ? origin !== new URL(c.req.url).origin
    : c.req.header("sec-fetch-site") === "cross-site";
  if (guarded && foreign) fail(403, "cross-origin", t("Requests from other sites are refused"));
  await next();
};
