/** Reading finished cards again, when something that their results rest on has changed. */
import { eq } from "drizzle-orm";
import { eventRounds } from "../../drizzle/crews.ts";
import { rounds } from "../../drizzle/ledger.ts";
import { dbOf } from "../db.ts";
import type { Env } from "../env.ts";
import { provided, retrying } from "../money/journal/guard.ts";
import { finishedCard } from "../round/results/cards.ts";
import { crewResults, peopleOn } from "./cards.ts";
import { billCup } from "./cup.ts";
import type { CrewEvent } from "./events.ts";

/** Writes a finished round's results again, after a change to what they are read by. */
export const reread = (env: Env, round: string): Promise<void> =>
  retrying(async () => {
    // The revision first, so that a delivery at any moment after it starts this again.
    const heard = await dbOf(env)
      .select({ revision: rounds.revision })
      .from(rounds)
      .where(eq(rounds.id, round))
      .get();
    const card = await finishedCard(env, round);
    if (!heard || !card) return;
    await env.DB.batch([
      provided(env.DB, "(SELECT revision FROM rounds WHERE id = ?1) = ?2", round, heard.revision),
      ...(await crewResults(env, round, card, await peopleOn(env, round))),
    ]);
  });

export async function rereadRounds(env: Env, event: CrewEvent): Promise<void> {
  const held = await dbOf(env)
    .select({ id: eventRounds.roundId })
    .from(eventRounds)
    .where(eq(eventRounds.eventId, event.id));
  for (const { id } of held) await reread(env, id);
  if (event.session) await billCup(env, event.crewId, event.seasonId);
}
