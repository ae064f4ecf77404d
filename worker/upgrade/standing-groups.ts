/** Release 0.1.0's standing groups, as crews. */

import { eq, gt } from "drizzle-orm";
import { user } from "../../drizzle/auth.ts";
import { attendance, eventRounds, events, members } from "../../drizzle/crews.ts";
import { standingGroups } from "../../drizzle/outings.ts";
import { blankCard } from "../../golf/course/holes.ts";
import { USUAL_PLAY } from "../../protocol/crews/events.ts";
import { personOf } from "../../protocol/tab/journal.ts";
import { sameName } from "../../protocol/text.ts";
import { cardAsCourse, holesPlayedBy } from "../crews/making.ts";
import { dbOf, inserting } from "../db.ts";
import { eventOn, founding } from "./founding.ts";
import type { Step } from "./job.ts";
import { keptAs, naming, releasedPerson } from "./journal.ts";
import { ledgerRounds } from "./released/ledger-rounds.ts";

/** Its id was its link, which is a secret, so the crew has another. An outing that is on becomes its first event. */
export const standingGroupsStep: Step = {
  name: "standing groups",
  async page(env, after) {
    const { DB } = env;
    const db = dbOf(env);
    const group = await db
      .select()
      .from(standingGroups)
      .where(gt(standingGroups.id, after))
      .orderBy(standingGroups.id)
      .limit(1)
      .get();
    if (!group) return null;
    const { id: link, userId, details, roundId } = group;
    const { name, roster, self, card } = details;
    const [crewId, owner] = [keptAs(link, "crew"), personOf(userId)];
    const [account, [round]] = await Promise.all([
      db.select().from(user).where(eq(user.id, userId)).get(),
      ledgerRounds(DB, "round", roundId ?? ""),
    ]);
    const players = roster.map((player) => {
      const organiser = player.name === self;
      return {
        ...player,
        crewId,
        organiser,
        person: organiser ? owner : releasedPerson(userId, player.name),
      };
    });
    // Left out if the organiser is one of the players.
    const ownName = account?.displayUsername ?? account?.name ?? "Organiser";
    const aside = {
      crewId,
      person: owner,
      organiser: true,
      role: "sub",
      name: roster.some((each) => sameName(each.name, ownName)) ? "Organiser" : ownName,
    } as const;
    const holes = blankCard().map((hole) => ({
      ...hole,
      ...card?.holes.find(({ number }) => number === hole.number),
    }));
    const usual = {
      course: card && cardAsCourse(card.course, { holes, tees: card.tees }),
      holes: holesPlayedBy(card?.group),
      play: {
        ...USUAL_PLAY,
        size: Math.max(2, card?.group.size ?? USUAL_PLAY.size),
        tee: card?.tees.find(({ id }) => id === card.tee)?.name ?? null,
      },
      bets: details.bets.map((bet, at) => ({ ...bet, id: `bet${at}`, optional: false })),
    };
    const currency = details.bets.find(({ terms }) => terms.currency)?.terms.currency ?? "USD";
    const statements = [
      ...founding(DB, {
        id: crewId,
        kind: "standing",
        name,
        currency,
        link,
        treasurer: owner,
        createdAt: Date.now(),
        ...usual,
      }),
      naming(
        DB,
        players.flatMap(({ person: id, name, organiser }) => (organiser ? [] : { id, name, keeper: userId })),
      ),
      inserting(DB, members, [...players, aside]),
    ];
    if (round && !round.place && ["waiting", "active"].includes(round.status)) {
      const eventId = keptAs(crewId, round.id);
      const seats = round.seats.flatMap(({ id, name }) =>
        players.filter((each) => sameName(each.name, name)).map(({ person }) => [id, person] as const),
      );
      statements.push(
        inserting(DB, events, [
          { ...eventOn(crewId, round.playedAt), ...usual, id: eventId, outing: round.id },
        ]),
        inserting(DB, eventRounds, [
          { roundId: round.id, crewId, eventId, addedBy: owner, seats: Object.fromEntries(seats) },
        ]),
        inserting(
          DB,
          attendance,
          seats.map(([, person]) => ({ eventId, person, answer: "in" as const, answeredAt: 0 })),
        ),
      );
    }
    return { last: link, statements };
  },
};
