import { Hono, type MiddlewareHandler } from "hono";
import * as z from "zod/mini";
import { bill } from "../../protocol/crews/money.ts";
import { longId } from "../../protocol/ids.ts";
import { marked, paging, verdict } from "../../protocol/tab/journal.ts";
import type { Public } from "../env.ts";
import { input } from "../http/input.ts";
import { crewEntries } from "../money/journal/crew-books.ts";
import { signedIn } from "../people/logins/session.ts";
import { disputeEntry, enterBill, markPayment, readBook, removeEntry } from "./book.ts";
import { type CrewMember, noSuchCrew } from "./crew.ts";
import { confirmed, inCrew, settlingUp, type Viewing, viewing } from "./guards.ts";
import { moneyByKind } from "./money-list.ts";

const byNewEntry = input("param", z.object({ id: longId, entry: longId }));
const byEntry = input("param", z.object({ id: longId, entry: z.string().check(z.maxLength(100)) }));

/** Goes after `viewing`. The link alone does not open the book. */
const reading: MiddlewareHandler<Viewing & { Variables: { reader: CrewMember } }> = async (c, next) => {
  c.set("reader", c.var.viewer.inBook ?? noSuchCrew());
  await next();
};

export const bookRoutes = new Hono<Public>()
  .basePath("/crews/:id")
  .get("/book", signedIn, viewing, reading, async (c) =>
    c.json(await readBook(c.env, c.var.crew, c.var.reader)),
  )

  .get("/book/parts", signedIn, viewing, reading, async (c) =>
    c.json({ lines: await moneyByKind(c.env, c.var.crew) }),
  )

  .get("/entries", signedIn, viewing, reading, input("query", paging), async (c) =>
    c.json(await crewEntries(c.env.DB, c.var.crew.id, c.req.valid("query").before)),
  )

  .put("/bills/:entry", signedIn, inCrew, confirmed, byNewEntry, input("json", bill), async (c) => {
    await enterBill(c.env, c.var.crew, c.var.member, c.req.valid("param").entry, c.req.valid("json"));
    return c.json({ ok: true });
  })

  .put("/payments/:entry", signedIn, settlingUp, confirmed, byNewEntry, input("json", marked), async (c) => {
    await markPayment(c.env, c.var.crew, c.var.member, c.req.valid("param").entry, c.req.valid("json"));
    return c.json({ ok: true });
  })

  .delete("/entries/:entry", signedIn, settlingUp, confirmed, byEntry, async (c) => {
    await removeEntry(c.env, c.var.crew, c.var.member, c.req.valid("param").entry);
    return c.json({ ok: true });
  })

  .put(
    "/entries/:entry/dispute",
    signedIn,
    settlingUp,
    confirmed,
    byEntry,
    input("json", verdict),
    async (c) => {
      await disputeEntry(c.env, c.var.crew, c.var.member, c.req.valid("param").entry, c.req.valid("json"));
      return c.json({ ok: true });
    },
  );
