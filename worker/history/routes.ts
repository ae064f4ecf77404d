import { Hono } from "hono";
import * as z from "zod/mini";
import {
  editRequest,
  HISTORY_LIMITS,
  importId,
  importRequest,
  removalRequest,
} from "../../protocol/history/history.ts";
import { userId } from "../../protocol/ids.ts";
import { whole } from "../../protocol/round/facts.ts";
import { calendarIn, isTimeZone } from "../../protocol/time-zone.ts";
import { t } from "../../words/translate.ts";
import { dbOf } from "../db.ts";
import type { Env, Public } from "../env.ts";
import { input, limitBody } from "../http/input.ts";
import { repeatable } from "../http/retries.ts";
import { perAccount } from "../http/throttle.ts";
import { notGuest } from "../people/logins/guards.ts";
import { signedIn } from "../people/logins/session.ts";
import type { Owner } from "./entries.ts";
import { exportHistory } from "./export.ts";
import { editRounds, importRounds } from "./import.ts";
import { overviewOf } from "./overview.ts";
import { CURSOR, pastRounds } from "./past-rounds.ts";
import { listImports, removeImport, removeRounds } from "./removal.ts";
import { rivalryWith } from "./rivals.ts";

const zoned = z.object({
  zone: z.optional(z.string().check(z.refine(isTimeZone, t("That is not a time zone")))),
});
const paged = z.extend(zoned, {
  before: z.optional(z.string().check(z.regex(CURSOR, t("That is not a page of rounds")))),
  limit: z.optional(
    z.pipe(z.pipe(z.string(), z.transform(Number)), whole(t("A page's length"), 1, HISTORY_LIMITS.longPage)),
  ),
});

const ownerOf = (env: Env, user: string, zone = "UTC"): Owner => ({
  db: dbOf(env),
  user,
  calendar: calendarIn(zone),
});

const largeBody = limitBody(HISTORY_LIMITS.bytes);

export const historyRoutes = new Hono<Public>()
  .get("/history/rounds", signedIn, perAccount("history-rounds"), input("query", paged), async (c) => {
    const { zone, before, limit } = c.req.valid("query");
    return c.json(await pastRounds(ownerOf(c.env, c.var.me.id, zone), before, limit));
  })

  .get("/history/overview", signedIn, perAccount("history-overview"), input("query", zoned), async (c) =>
    c.json(await overviewOf(c.env.DB, ownerOf(c.env, c.var.me.id, c.req.valid("query").zone))),
  )

  .get(
    "/history/rivals/:user",
    signedIn,
    perAccount("history-rivals"),
    input("param", z.object({ user: userId })),
    async (c) =>
      c.json({
        rivalry: await rivalryWith(c.env.DB, ownerOf(c.env, c.var.me.id), c.req.valid("param").user),
      }),
  )

  .get(
    "/history/export",
    signedIn,
    perAccount("history-export", "STRICT_LIMIT"),
    input("query", zoned),
    async (c) => c.json(await exportHistory(c.env, c.var.me, c.req.valid("query").zone)),
  )

  .post(
    "/history/imports",
    repeatable,
    signedIn,
    // A guest's account lasts only until they sign up, and its imports would go with it.
    notGuest,
    perAccount("history-import", "STRICT_LIMIT"),
    largeBody,
    input("query", zoned),
    input("json", importRequest),
    async (c) => {
      const owner = ownerOf(c.env, c.var.me.id, c.req.valid("query").zone);
      return c.json(await importRounds(c.env.DB, owner, c.req.valid("json")));
    },
  )

  .put(
    "/history/rounds",
    signedIn,
    perAccount("history-edit"),
    largeBody,
    input("json", editRequest),
    async (c) => {
      await editRounds(c.env.DB, ownerOf(c.env, c.var.me.id), c.req.valid("json").rounds);
      return c.json({ ok: true });
    },
  )

  .get("/history/imports", signedIn, perAccount("history-imports"), async (c) =>
    c.json({ imports: await listImports(c.env.DB, c.var.me.id) }),
  )

  .delete(
    "/history/imports/:id",
    signedIn,
    perAccount("history-remove"),
    input("param", z.object({ id: importId })),
    async (c) => c.json({ removed: await removeImport(c.env.DB, c.var.me.id, c.req.valid("param").id) }),
  )

  .delete(
    "/history/imports",
    signedIn,
    perAccount("history-remove"),
    largeBody,
    input("json", removalRequest),
    async (c) => c.json({ removed: await removeRounds(c.env.DB, c.var.me.id, c.req.valid("json").ids) }),
  );
