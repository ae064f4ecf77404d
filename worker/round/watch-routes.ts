import { type Context, Hono } from "hono";
import { t } from "../../words/translate.ts";
import type { Public, SignedIn } from "../env.ts";
import { fail } from "../http/errors.ts";
import { byId } from "../http/input.ts";
import { throttle } from "../http/throttle.ts";
import { mayWatch } from "../people/friends/watching.ts";
import { signedIn } from "../people/logins/session.ts";
import { connect } from "./socket.ts";

async function requireWelcome(c: Context<SignedIn>, roundId: string): Promise<void> {
  if (await mayWatch(c.env.DB, c.var.me.id, roundId)) return;
  fail(404, "not-found", t("This round is not open for you to watch"));
}

export const watchRoutes = new Hono<Public>()
  // A browser is never told why a socket was refused, so it asks here.
  .get("/watch/:id", signedIn, byId, async (c) => {
    await requireWelcome(c, c.req.valid("param").id);
    return c.json({ welcome: true });
  })

  .get("/watch/:id/socket", signedIn, byId, async (c) => {
    const { id } = c.req.valid("param");
    await throttle(c.env.ACCOUNT_LIMIT, `watch:${c.var.me.id}`);
    await requireWelcome(c, id);
    return connect(c, id, { user: c.var.me.id, watching: true });
  });
