/** Keeps a 27- or 36-hole total in step with its earlier round, whichever of the two is delivered last. */
import { eq } from "drizzle-orm";
import { laterRounds, rounds } from "../../../drizzle/ledger.ts";
import { canSpan } from "../../../golf/bets/bets.ts";
import type { Cells } from "../../../protocol/round/cells.ts";
import { readBets } from "../../../protocol/round/read.ts";
import { dbOf } from "../../db.ts";
import type { Env } from "../../env.ts";
import { finishedCard } from "./cards.ts";
import type { Delivery } from "./delivery.ts";

/** The card that a round brings totals from, if it is finished. The round first asks to be told of every later one. */
export async function earlierCard(env: Env, roundId: string, earlierId: string): Promise<Cells | undefined> {
  await dbOf(env).insert(laterRounds).values({ earlierId, roundId }).onConflictDoNothing();
  return finishedCard(env, earlierId);
}

/** The codes of the rounds that bring totals from a card that has been delivered. */
export async function laterCodes(env: Env, { id, card }: Delivery): Promise<string[]> {
  if (!card || !readBets(card).some(canSpan)) return [];
  const later = await dbOf(env)
    .select({ code: rounds.code })
    .from(laterRounds)
    .innerJoin(rounds, eq(rounds.id, laterRounds.roundId))
    .where(eq(laterRounds.earlierId, id));
  return later.map(({ code }) => code);
}
