import { Hono } from "hono";
import { LIMITS } from "../../protocol/limits.ts";
import { t } from "../../words/translate.ts";
import type { Public } from "../env.ts";
import { fail } from "../http/errors.ts";
import { limitBody } from "../http/input.ts";

const SHORTEST_SECRET = 32;

/** What comes before every other route, and before the check on a request's origin. */
export const accountGate = new Hono<Public>()
  .use(async (c, next) => {
    if ((c.env.AUTH_SECRET?.length ?? 0) < SHORTEST_SECRET) {
      fail(503, "no-secret", t`This site needs an AUTH_SECRET of at least ${SHORTEST_SECRET} characters`);
    }
    await next();
  })

  /*
   * Apple returns by posting a form from its own site, which brings none of our cookies. The GET that follows
   * brings them. The rest of the form holds an email address, and so stays out of that URL.
   */
  .post("/auth/callback/apple", limitBody(LIMITS.frame), async (c) => {
    const form = new URLSearchParams(new TextDecoder().decode(await c.req.arrayBuffer()));
    const kept = [...form].filter(([name]) => ["code", "state", "error"].includes(name));
    return c.redirect(`${c.req.path}?${new URLSearchParams(kept)}`, 303);
  });
