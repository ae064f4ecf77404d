import { Hono } from "hono";
import * as z from "zod/mini";
import { inboxPaging, noticeKind, readUpTo, subscription } from "../../../protocol/notices.ts";
import { t } from "../../../words/translate.ts";
import { rowsFor } from "../../db.ts";
import type { Public } from "../../env.ts";
import { fail } from "../../http/errors.ts";
import { input } from "../../http/input.ts";
import { perAccount } from "../../http/throttle.ts";
import { answerTo } from "../../questions.ts";
import { tell } from "../channels/send.ts";
import { currentSession, signedIn } from "../logins/session.ts";
import { markRead, mutedKindsOf, readInbox, switchKind, waitingFor } from "./inbox.ts";
import { outboxOf } from "./notifying.ts";
import { isPushService } from "./push-services.ts";
import { isPublicKey } from "./web-push.ts";

const MOST_PHONES = 10;

const SUBSCRIBE = `
  INSERT OR REPLACE INTO subscriptions (session_id, endpoint, p256dh, auth, site, locale)
  VALUES (?1, ?2, ?3, ?4, ?5, ?6)`;

const DROP_OLDEST = `
  DELETE FROM subscriptions WHERE rowid IN (
    SELECT subscriptions.rowid FROM session CROSS JOIN subscriptions ON session_id = id WHERE user_id = ?1
    ORDER BY 1 DESC LIMIT -1 OFFSET ${MOST_PHONES})`;

const throttled = perAccount("notices");

export const noticeRoutes = new Hono<Public>()
  .get("/notices", signedIn, async (c) => c.json(await answerTo(c.env.DB, waitingFor(c.var.me.id))))

  .get("/notices/inbox", signedIn, input("query", inboxPaging), async (c) =>
    c.json(await readInbox(c.env.DB, c.var.me.id, c.req.valid("query").before)),
  )

  .put("/notices/read", signedIn, throttled, input("json", readUpTo), async (c) => {
    await markRead(c.env.DB, c.var.me.id, c.req.valid("json").upTo);
    tell(c.env, [c.var.me.id], "notices");
    return c.json({ ok: true });
  })

  .get("/notices/settings", signedIn, async (c) => {
    const [off, publicKey] = await Promise.all([
      mutedKindsOf(c.env.DB, c.var.me.id),
      outboxOf(c.env).publicKey(),
    ]);
    return c.json({ off, publicKey });
  })

  .put(
    "/notices/kinds/:kind",
    signedIn,
    throttled,
    input("param", z.object({ kind: noticeKind })),
    input("json", z.object({ on: z.boolean() })),
    async (c) => {
      await switchKind(c.env.DB, c.var.me.id, c.req.valid("param").kind, c.req.valid("json").on);
      return c.json({ ok: true });
    },
  )

  .put("/notices/subscription", signedIn, throttled, input("json", subscription), async (c) => {
    const { DB, PUSH_SERVICE } = c.env;
    const { endpoint, keys, locale = null } = c.req.valid("json");
    if (!isPushService(endpoint, PUSH_SERVICE))
      fail(400, "invalid", t("This browser uses a push service that Dotcard does not send to"));
    if (!(await isPublicKey(keys.p256dh))) fail(400, "invalid", t("That is not a public key"));
    const { id } = await currentSession(c);
    await DB.batch([
      DB.prepare(SUBSCRIBE).bind(id, endpoint, keys.p256dh, keys.auth, new URL(c.req.url).host, locale),
      DB.prepare(DROP_OLDEST).bind(c.var.me.id),
    ]);
    return c.json({ ok: true });
  })

  .delete("/notices/subscription", signedIn, throttled, async (c) => {
    await rowsFor(c.env.DB, "DELETE FROM subscriptions WHERE session_id = ?1", (await currentSession(c)).id);
    return c.json({ ok: true });
  });
