/** The routes that take a game code. */

import { eq } from "drizzle-orm";
import { type Context, Hono } from "hono";
import * as z from "zod/mini";
import { user } from "../../drizzle/auth.ts";
import { rounds, seats } from "../../drizzle/ledger.ts";
import type { SeatId } from "../../golf/round.ts";
import { shortId } from "../../protocol/ids.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { isCode, readCode } from "../../protocol/round/code.ts";
import { line } from "../../protocol/text.ts";
import { t } from "../../words/translate.ts";
import { dbOf, rowsFor } from "../db.ts";
import type { Env, Public, SignedIn } from "../env.ts";
import { fail } from "../http/errors.ts";
import { input } from "../http/input.ts";
import { repeatable } from "../http/retries.ts";
import { addressOf, countTry } from "../http/throttle.ts";
import { signedIn } from "../people/logins/session.ts";
import { golferOf, type RoundRow, seatOrFail } from "./rooms.ts";
import { givePass } from "./socket.ts";

const byCode = z.object({ code: z.string().check(z.maxLength(500)) });
const asPlayer = z.extend(byCode, { name: z.optional(line(t("Your name"), LIMITS.typedName)) });

/** The seats in round ?2 whose holders have blocked ?1. */
const BLOCKERS = `
  SELECT seat_id AS seat FROM blocks CROSS JOIN seats ON seats.user_id = blocks.user_id
  WHERE blocks.blocked_id = ?1 AND seats.round_id = ?2 AND seats.consent = 'accepted'`;

/** Every try counts, right or wrong: a limit on misses alone would still let a lucky guess through. */
async function roundByCode(c: Context<SignedIn>, typed: string, purpose: "join" | "look"): Promise<RoundRow> {
  await countTry(c.env.DB, `${purpose}:${c.var.me.id}`, 10);
  const round = await roundAskedFor(c.env, `${purpose}:${addressOf(c)}`, typed);
  const blockers = await rowsFor<{ seat: SeatId }>(c.env.DB, BLOCKERS, c.var.me.id, round.id);
  const isShutOut =
    blockers.length > 0 &&
    (await c.env.ROOM.getByName(round.code).shutsOut(
      c.var.me.id,
      blockers.map(({ seat }) => seat),
    ));
  // A golfer is never told of a block.
  return isShutOut ? fail(404, "not-found", t("Invalid game code")) : round;
}

/** A clubhouse's phones share one address, so its limit is wide. */
async function roundAskedFor(env: Env, asker: string, typed: string): Promise<RoundRow> {
  await countTry(env.DB, asker, 300);
  const code = readCode(typed);
  const round = isCode(code) && (await dbOf(env).select().from(rounds).where(eq(rounds.code, code)).get());
  return round || fail(404, "not-found", t("Invalid game code"));
}

interface ListedSeat {
  seat: SeatId;
  name: string;
  plays: boolean;
  holder: string | null;
  /** Whether its holder has joined, and if so whether as a guest. */
  joined: "account" | "guest" | null;
}

async function seatsIn(env: Env, round: RoundRow): Promise<ListedSeat[]> {
  if (!round.shared) fail(404, "not-found", t("Invalid game code"));
  const rows = await dbOf(env)
    .select({
      seat: seats.seatId,
      name: seats.name,
      plays: seats.plays,
      holder: seats.userId,
      consent: seats.consent,
      guest: user.isAnonymous,
    })
    .from(seats)
    .leftJoin(user, eq(user.id, seats.userId))
    .where(eq(seats.roundId, round.id))
    .orderBy(seats.position);
  return rows.map(({ consent, guest, ...place }) => ({
    ...place,
    joined: consent === "accepted" ? (guest ? "guest" : "account") : null,
  }));
}

export const joinRoutes = new Hono<Public>()
  .post("/join", repeatable, signedIn, input("json", asPlayer), async (c) => {
    const { me } = c.var;
    const { code: typed, name } = c.req.valid("json");
    const { id, code } = await roundByCode(c, typed, "join");
    // A guest has no profile name to be held to.
    const golfer = { ...golferOf(me), ...(me.guest && name && { name }) };
    const { status } = seatOrFail(await c.env.ROOM.getByName(code).join(golfer, name ?? me.username));
    await givePass(c, id, code);
    return c.json({ id, status });
  })

  /** What an invitation is to, for somebody who has not yet said who they are. */
  .post("/join/invitation", repeatable, input("json", byCode), async (c) => {
    const round = await roundAskedFor(c.env, `invitation:${addressOf(c)}`, c.req.valid("json").code);
    const places = await seatsIn(c.env, round);
    const { title, course, status, hostSeat } = round;
    const host = places.find(({ seat }) => seat === hostSeat)?.name ?? null;
    return c.json({ host, title, course, status, players: places.filter(({ plays }) => plays).length });
  })

  /** The names that the caller could say are theirs. There are none for someone who is on the card. */
  .post("/join/names", repeatable, signedIn, input("json", byCode), async (c) => {
    const round = await roundByCode(c, c.req.valid("json").code, "look");
    const places = await seatsIn(c.env, round);
    const over = round.status === "completed" || round.status === "discarded";
    const open = over || places.some(({ holder }) => holder === c.var.me.id) ? [] : places;
    const names = open
      .filter(({ joined }) => joined !== "account")
      .map(({ seat, name, joined }) => ({ seat, name, guest: joined === "guest" }));
    return c.json({ names });
  })

  .post(
    "/join/claim",
    repeatable,
    signedIn,
    input("json", z.extend(byCode, { seat: shortId })),
    async (c) => {
      const { code, seat } = c.req.valid("json");
      const round = await roundByCode(c, code, "join");
      const place = (await seatsIn(c.env, round)).find((other) => other.seat === seat);
      const from = place?.joined === "guest" ? place.holder : null;
      const room = c.env.ROOM.getByName(round.code);
      const { status } = seatOrFail(await room.claim(golferOf(c.var.me), { seat, from }));
      return c.json({ id: round.id, status });
    },
  );
