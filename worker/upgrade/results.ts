/** What the new crews keep of the rounds that they hold. */

import { and, gt, isNotNull } from "drizzle-orm";
import { eventRounds, seasons } from "../../drizzle/crews.ts";
import { crewResults, peopleOn } from "../crews/cards.ts";
import { cupBill } from "../crews/cup.ts";
import { dbOf } from "../db.ts";
import { finishedCard } from "../round/results/cards.ts";
import type { Step } from "./job.ts";

const CARDS_A_PAGE = 10;

export const resultsStep: Step = {
  name: "crews' results",
  async page(env, after) {
    const held = await dbOf(env)
      .select({ id: eventRounds.roundId })
      .from(eventRounds)
      .where(gt(eventRounds.roundId, after))
      .orderBy(eventRounds.roundId)
      .limit(CARDS_A_PAGE);
    const last = held.at(-1)?.id;
    const written = await Promise.all(
      held.map(async ({ id }) => {
        const card = await finishedCard(env, id);
        return card ? crewResults(env, id, card, await peopleOn(env, id)) : [];
      }),
    );
    return last ? { last, statements: written.flat() } : null;
  },
};

export const cupsStep: Step = {
  name: "cups",
  async page(env, after) {
    const season = await dbOf(env)
      .select()
      .from(seasons)
      .where(and(gt(seasons.id, after), isNotNull(seasons.cup)))
      .orderBy(seasons.id)
      .limit(1)
      .get();
    return season ? { last: season.id, statements: await cupBill(env, season.crewId, season.id) } : null;
  },
};
