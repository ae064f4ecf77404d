/** What becomes of an account's rounds when it moves or goes. Each is safe to repeat. */
import { and, eq, inArray } from "drizzle-orm";
import { moves, rounds, visits } from "../../drizzle/ledger.ts";
import { dbOf } from "../db.ts";
import type { Env } from "../env.ts";
import type { Move } from "./results/delivery.ts";

const ROOMS_AT_ONCE = 10;

const SEATED =
  "INSERT OR IGNORE INTO visits (user_id, round_id) SELECT user_id, round_id FROM seats WHERE user_id = ?1";

/** Throws if a room or D1 fails. Rooms are struck off as they are told, so a repeat carries on from there. */
async function tellRooms(env: Env, { from, to }: Move): Promise<void> {
  const db = dbOf(env);
  await env.DB.prepare(SEATED).bind(from).run();
  for (;;) {
    const untold = await db
      .select({ id: rounds.id, code: rounds.code })
      .from(visits)
      .innerJoin(rounds, eq(rounds.id, visits.roundId))
      .where(eq(visits.userId, from))
      .limit(ROOMS_AT_ONCE);
    if (untold.length === 0) return;

    const landed = await Promise.all(untold.map(({ code }) => env.ROOM.getByName(code).follow({ from, to })));
    if (!landed.every(Boolean)) throw new Error("A room could not reach the ledger");
    const ids = untold.map(({ id }) => id);
    await db.batch([
      db
        .update(rounds)
        .set({ createdBy: to ?? "" })
        .where(and(inArray(rounds.id, ids), eq(rounds.createdBy, from))),
      db.delete(visits).where(and(eq(visits.userId, from), inArray(visits.roundId, ids))),
    ]);
  }
}

async function move(env: Env, { from, to }: Move): Promise<void> {
  await tellRooms(env, { from, to });
  // Only now, since after a failure the account lives on, and may take other seats. From here, a room
  // that D1 has yet to hear from finds out when it next delivers.
  await dbOf(env)
    .insert(moves)
    .values({ fromUser: from, toUser: to })
    .onConflictDoUpdate({ target: moves.fromUser, set: { toUser: to } });
  // For a room that delivered between the two.
  await tellRooms(env, { from, to });
}

/** A guest has logged in: their seats, and so their rounds and dots, become the account's. */
export async function moveSeats(env: Env, fromUser: string, toUser: string): Promise<void> {
  if (fromUser !== toUser) await move(env, { from: fromUser, to: toUser });
}

/** An account is being deleted: its seats stay on their cards under a neutral name. */
export const eraseFromSeats = (env: Env, user: string): Promise<void> => move(env, { from: user, to: null });
