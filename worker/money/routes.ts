import { Hono } from "hono";
import * as z from "zod/mini";
import { payHandles } from "../../drizzle/tab.ts";
import { longId } from "../../protocol/ids.ts";
import { handles } from "../../protocol/tab/handles.ts";
import { paging, personId, personOf, verdict } from "../../protocol/tab/journal.ts";
import { claim, claimKey, payment, sameNames, savedPerson } from "../../protocol/tab/tab.ts";
import { dbOf } from "../db.ts";
import type { Public } from "../env.ts";
import { input } from "../http/input.ts";
import { repeatable } from "../http/retries.ts";
import { addressOf, perAccount, throttle } from "../http/throttle.ts";
import { requireVerifiedAddress } from "../people/logins/guards.ts";
import { signedIn } from "../people/logins/session.ts";
import { claimName, nameToClaim } from "./claims.ts";
import { forgetPerson, mergePeople, partPerson, savePerson } from "./contacts.ts";
import { viewOf } from "./debts.ts";
import { unflagging } from "./journal/entries.ts";
import { tellOf } from "./journal/payments.ts";
import { answerEntry, markPayment, withdrawPayment } from "./paying.ts";
import { readRoundBook } from "./round-book.ts";
import { readNotices, readRegulars, readTab, tabEntries } from "./tab.ts";

const byId = input("param", z.object({ id: longId }));
const byName = input("query", z.object({ name: personId }));
const dispute = input("json", verdict);

/** For what one account does by hand to its tab. */
const throttled = perAccount("tab");

export const tabRoutes = new Hono<Public>()
  .get("/tab", signedIn, async (c) => c.json(await readTab(c.env.DB, c.var.me.id)))

  .get(
    "/tab/entries",
    signedIn,
    input("query", z.extend(paging, { with: z.optional(personId) })),
    async (c) => {
      const { with: person, before } = c.req.valid("query");
      return c.json(await tabEntries(c.env.DB, await viewOf(c.env.DB, c.var.me.id), { person, before }));
    },
  )

  .get("/tab/regulars", signedIn, async (c) => c.json(await readRegulars(c.env.DB, c.var.me.id)))

  .get("/tab/notices", signedIn, async (c) => c.json(await readNotices(c.env.DB, c.var.me.id)))

  .delete("/tab/notices/:id", signedIn, throttled, byId, async (c) => {
    await unflagging(c.env.DB, personOf(c.var.me.id), c.req.valid("param").id).run();
    tellOf(c.env, [personOf(c.var.me.id)]);
    return c.json({ ok: true });
  })

  .get("/tab/rounds/:id", signedIn, byId, async (c) =>
    c.json(await readRoundBook(c.env.DB, c.var.me.id, c.req.valid("param").id)),
  )

  .put("/tab/handles", signedIn, throttled, input("json", handles), async (c) => {
    const saved = { userId: c.var.me.id, handles: c.req.valid("json") };
    if (Object.values(saved.handles).some(Boolean)) await requireVerifiedAddress(c);
    await dbOf(c.env)
      .insert(payHandles)
      .values(saved)
      .onConflictDoUpdate({ target: payHandles.userId, set: saved });
    return c.json({ ok: true });
  })

  .put("/tab/payments/:id", signedIn, throttled, byId, input("json", payment), async (c) => {
    await markPayment(c.env, c.var.me.id, c.req.valid("param").id, c.req.valid("json"));
    return c.json({ ok: true });
  })

  .delete("/tab/payments/:id", signedIn, throttled, byId, async (c) => {
    await withdrawPayment(c.env, c.var.me.id, c.req.valid("param").id);
    return c.json({ ok: true });
  })

  .put("/tab/payments/:id/dispute", signedIn, throttled, byId, dispute, async (c) => {
    await answerEntry(c.env, c.var.me.id, c.req.valid("param").id, c.req.valid("json"));
    return c.json({ ok: true });
  })

  .put("/tab/people", signedIn, throttled, input("json", savedPerson), async (c) =>
    c.json(await savePerson(c.env, c.var.me.id, c.req.valid("json"))),
  )

  .delete("/tab/people", signedIn, throttled, byName, async (c) => {
    await forgetPerson(c.env, c.var.me.id, c.req.valid("query").name);
    return c.json({ ok: true });
  })

  .put("/tab/spellings", signedIn, throttled, input("json", sameNames), async (c) => {
    const { name, into } = c.req.valid("json");
    await mergePeople(c.env, c.var.me.id, name, into);
    return c.json({ ok: true });
  })

  .delete("/tab/spellings", signedIn, throttled, byName, async (c) => {
    await partPerson(c.env, c.var.me.id, c.req.valid("query").name);
    return c.json({ ok: true });
  })

  /** A link's secret travels in a body, which no log keeps. Its offer is shown before anybody has to log in. */
  .post("/tab/claims/offer", repeatable, input("json", claimKey), async (c) => {
    await throttle(c.env.ADDRESS_LIMIT, `claim:${addressOf(c)}`);
    return c.json(await nameToClaim(c.env, c.req.valid("json").key));
  })

  .post("/tab/claims", repeatable, signedIn, throttled, input("json", claim), async (c) => {
    const { key, except } = c.req.valid("json");
    await claimName(c.env, key, c.var.me.id, except);
    return c.json({ ok: true });
  });
