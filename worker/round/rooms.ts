/** Finding a round's room, and claiming a code for a new one. */

import { eq } from "drizzle-orm";
import { rounds, visits } from "../../drizzle/ledger.ts";
import { cardName } from "../../protocol/accounts/card-name.ts";
import type { Me } from "../../protocol/accounts/profile.ts";
import { newCode } from "../../protocol/round/code.ts";
import type { Golfer } from "../../protocol/round/opening.ts";
import { t } from "../../words/translate.ts";
import { dbOf } from "../db.ts";
import type { Env } from "../env.ts";
import { fail } from "../http/errors.ts";
import type { RoomObject, SeatAnswer } from "./room/object.ts";

export type RoomStub = DurableObjectStub<RoomObject>;
export type RoundRow = typeof rounds.$inferSelect;

const CODE_TRIES = 5;

export const golferOf = (me: Me): Golfer => ({ user: me.id, name: cardName(me), handicap: me.handicap });

/** The same answer whether the round is missing or somebody else's. */
export function noSuchRound(): never {
  return fail(404, "not-found", t("This round does not exist, or you are not in it"));
}

/** Any name makes a Durable Object, so a room is only ever reached by a code that D1 holds. */
export async function codeOf(env: Env, id: string): Promise<string> {
  const round = await dbOf(env).select({ code: rounds.code }).from(rounds).where(eq(rounds.id, id)).get();
  return (round ?? noSuchRound()).code;
}

export const roomOf = async (env: Env, id: string): Promise<RoomStub> =>
  env.ROOM.getByName(await codeOf(env, id));

/** The id and the code are both unique, so a retry finds its first try and a clash draws again. */
export async function claimCode(env: Env, id: string, createdBy: string): Promise<RoundRow> {
  for (let tries = 0; tries < CODE_TRIES; tries++) {
    const row = { id, code: newCode(), createdBy, createdAt: Date.now(), openToFeeds: true };
    const db = dbOf(env);
    const [[claimed]] = await db.batch([
      db.insert(rounds).values(row).onConflictDoNothing().returning(),
      db.insert(visits).values({ userId: createdBy, roundId: id }).onConflictDoNothing(),
    ]);
    const round = claimed ?? (await db.select().from(rounds).where(eq(rounds.id, id)).get());
    if (round) return round;
  }
  return fail(503, "no-code", t("Failed to create game"));
}

const STATUS = { "not-found": 404, forbidden: 403, removed: 403, ended: 410 } as const;

export function seatOrFail(answer: SeatAnswer): Extract<SeatAnswer, { status: unknown }> {
  if ("status" in answer) return answer;
  const status = answer.refused in STATUS ? STATUS[answer.refused as keyof typeof STATUS] : 409;
  return fail(status, answer.refused, answer.message);
}
