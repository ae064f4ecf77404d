/** A finished round for those who were not in it: by its link, or from a row of the feed. */

import { and, eq } from "drizzle-orm";
import { Hono } from "hono";
import * as z from "zod/mini";
import { resultLinks, seats } from "../../drizzle/ledger.ts";
import type { Seat } from "../../golf/round.ts";
import { hasJoined } from "../../protocol/commands/guards.ts";
import { longId, newLongId } from "../../protocol/ids.ts";
import type { Cells } from "../../protocol/round/cells.ts";
import type { PublicResult } from "../../protocol/round/public-result.ts";
import { seatHeldBy } from "../../protocol/round/read.ts";
import { t } from "../../words/translate.ts";
import { dbOf } from "../db.ts";
import type { Env, Public } from "../env.ts";
import { fail } from "../http/errors.ts";
import { byId, input } from "../http/input.ts";
import { repeatable } from "../http/retries.ts";
import { addressOf, throttle } from "../http/throttle.ts";
import { seatsInFeed } from "../people/feed/friends.ts";
import { readerOf, signedIn } from "../people/logins/session.ts";
import { finishedCard } from "./results/cards.ts";
import { forOutsiders } from "./results/for-outsiders.ts";
import { noSuchRound } from "./rooms.ts";

const notOpen = (): never =>
  fail(
    404,
    "not-found",
    t("This result is not open to you. It may have been withdrawn, or be under correction"),
  );

async function cardOf(env: Env, round: string): Promise<Cells> {
  return (await finishedCard(env, round)) ?? notOpen();
}

const playedIn = (cells: Cells, user: string): boolean => hasJoined(cells, seatHeldBy(cells, user) ?? "");

async function resultOf(
  env: Env,
  round: string,
  reader?: string,
  only?: Pick<Seat, "id" | "name">[],
): Promise<PublicResult> {
  const cells = await cardOf(env, round);
  return { ...forOutsiders(cells, only), mine: reader && playedIn(cells, reader) ? round : null };
}

export const resultRoutes = new Hono<Public>()
  .put("/rounds/:id/link", signedIn, byId, async (c) => {
    const roundId = c.req.valid("param").id;
    await throttle(c.env.ACCOUNT_LIMIT, `result-link:${c.var.me.id}`);
    if (!playedIn(await cardOf(c.env, roundId), c.var.me.id)) notOpen();
    const { id, key } = resultLinks;
    const link = await dbOf(c.env)
      .insert(resultLinks)
      .values({ roundId, id: newLongId(), key: newLongId() })
      .onConflictDoUpdate({ target: resultLinks.roundId, set: { roundId } })
      .returning({ id, key })
      .get();
    return c.json(link);
  })

  // By the seats and not the card, so that it works during a correction too.
  .delete("/rounds/:id/link", signedIn, byId, async (c) => {
    const { id } = c.req.valid("param");
    await throttle(c.env.ACCOUNT_LIMIT, `result-link:${c.var.me.id}`);
    const db = dbOf(c.env);
    const mine = and(eq(seats.roundId, id), eq(seats.userId, c.var.me.id));
    if (!(await db.select({ seat: seats.seatId }).from(seats).where(mine).get())) noSuchRound();
    await db.delete(resultLinks).where(eq(resultLinks.roundId, id));
    return c.json({ ok: true });
  })

  // It only reads. The key is in a body so that it stays out of logs.
  .post("/results", repeatable, input("json", z.strictObject({ id: longId, key: longId })), async (c) => {
    const { id, key } = c.req.valid("json");
    await throttle(c.env.ADDRESS_LIMIT, `result:${addressOf(c)}`);
    const link = await dbOf(c.env)
      .select()
      .from(resultLinks)
      .where(and(eq(resultLinks.id, id), eq(resultLinks.key, key)))
      .get();
    return c.json(await resultOf(c.env, link?.roundId ?? notOpen(), (await readerOf(c))?.id));
  })

  .get("/feed/rounds/:id", byId, async (c) => {
    const { id } = c.req.valid("param");
    await throttle(c.env.ADDRESS_LIMIT, `result:${addressOf(c)}`);
    const reader = (await readerOf(c))?.id;
    const shown = await seatsInFeed(c.env.DB, reader, id);
    return c.json(shown.length > 0 ? await resultOf(c.env, id, reader, shown) : notOpen());
  });
