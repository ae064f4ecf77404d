/** Release 0.1.0's trips, as crews. */

import { gt } from "drizzle-orm";
import { attendance, eventRounds, events, members } from "../../drizzle/crews.ts";
import { trips } from "../../drizzle/trips.ts";
import { both } from "../../golf/both.ts";
import { pointsIn } from "../../golf/crews/cup.ts";
import { sum } from "../../golf/math.ts";
import { USUAL_PLAY } from "../../protocol/crews/events.ts";
import { WEEK } from "../../protocol/durations.ts";
import { type PersonId, personOf } from "../../protocol/tab/journal.ts";
import { dbOf, inserting } from "../db.ts";
import type { Env } from "../env.ts";
import { posting } from "../money/journal/entries.ts";
import { identify } from "../money/journal/people.ts";
import { reseating } from "../money/seats.ts";
import { eventOn, founding } from "./founding.ts";
import type { Step } from "./job.ts";
import { keptAs, naming, personIn } from "./journal.ts";
import { type LedgerRound, ledgerRounds } from "./released/ledger-rounds.ts";
import { type ReleasedTrip, rosterOf } from "./released/trip-roster.ts";
import { membersBilled, membersPlaying } from "./released/trip-seating.ts";
import { tripEntriesOf } from "./trip-money.ts";

function eventsOf(
  { id: crew, plan, createdAt }: ReleasedTrip,
  rounds: LedgerRound[],
  idOf: (member: string) => PersonId,
) {
  const sessionOf = (round: LedgerRound) => plan.sessions.find(({ id }) => id === round.place?.session);
  const latest = rounds[0]?.playedAt ?? createdAt;
  const unplayedOn = Date.now() - latest < WEEK || rounds.length === 0 ? Date.now() : latest;
  const sessions = plan.sessions.map((session, order) => {
    const { id, name, course, holes, format, points } = session;
    const first = rounds.findLast((round) => sessionOf(round) === session);
    const matches = session.matches.map((match) => both((team) => match[team].map(idOf)));
    return {
      ...{
        ...eventOn(crew, first?.playedAt ?? unplayedOn, order),
        id: keptAs(crew, `session ${id}`),
        name,
        course,
        holes,
      },
      play: { ...USUAL_PLAY, everybody: true },
      session: plan.cup && { format, points, matches, allowance: format === "fourball" ? 90 : 100 },
    };
  });
  const alone = rounds
    .filter((round) => !sessionOf(round))
    .map(({ id, title, playedAt }) => ({ ...eventOn(crew, playedAt), id, name: title.slice(0, 60) || null }));
  const handicaps = plan.sessions.flatMap(({ id, handicaps }) =>
    Object.entries(handicaps).map(([member, handicap]) => ({
      eventId: keptAs(crew, `session ${id}`),
      person: idOf(member),
      handicap,
      answeredAt: 0,
    })),
  );
  const eventOf = (round: LedgerRound): string =>
    sessionOf(round) ? keptAs(crew, `session ${sessionOf(round)?.id}`) : round.id;
  return { sessions, alone, handicaps, eventOf };
}

const POINT =
  "UPDATE persons SET same_as = value ->> 'root' FROM json_each(?1) WHERE persons.id = value ->> 'id'";

async function fromTrip(env: Env, trip: ReleasedTrip): Promise<D1PreparedStatement[]> {
  const { DB } = env;
  const { id: crewId, plan, accounts, invite: link, createdAt } = trip;
  const { name, currency, frozen } = plan;
  const idOf = (member: string): PersonId => keptAs(crewId, `member ${member}`);
  const [everyRound, people] = await Promise.all([
    ledgerRounds(DB, "trip", crewId),
    identify(
      DB,
      accounts.map(({ userId }) => personOf(userId)),
    ),
  ]);
  const rounds = everyRound.filter(({ status }) => status !== "discarded");
  const { sessions, alone, handicaps, eventOf } = eventsOf(trip, rounds, idOf);

  const [first = "", second = ""] = plan.cup?.teams.map((team) => team.name) ?? [];
  const teams: [string, string] = [first, first === second ? `${second} 2` : second];
  const sides = both((team) => plan.cup?.teams[team].members ?? []);
  const points = Math.max(1, sum(sessions.map(({ session }) => (session ? pointsIn(session, sides) : 0))));
  const roster = plan.members.map(({ id, name, handicap }) => {
    const account = accounts.find(({ member }) => member === id);
    const isGone = account && !people.get(personOf(account.userId))?.user;
    const team = teams.find((_, at) => sides[at]?.includes(id));
    return {
      crewId,
      person: idOf(id),
      name,
      handicap,
      team,
      organiser: id === trip.organiser,
      role: isGone ? "left" : "regular",
    } as const;
  });

  const places = rounds.map((round) => ({
    ...{
      roundId: round.id,
      crewId,
      eventId: eventOf(round),
      addedBy: idOf(round.place?.addedBy ?? trip.organiser),
    },
    names: Object.fromEntries(
      round.seats.flatMap((seat) => (seat.user ? [] : [[seat.id, personIn(round, seat)]])),
    ),
    seats: Object.fromEntries([...membersPlaying(trip, round)].map(([seat, member]) => [seat, idOf(member)])),
  }));
  const names = rounds.flatMap((round) =>
    [...membersBilled(trip, round)]
      .filter(([seat]) => !round.seats.find(({ id }) => id === seat)?.user)
      .map(([seat, member]) => ({ round: round.id, seat, person: idOf(member) })),
  );
  const play = { ...USUAL_PLAY, everybody: true };
  const crew = {
    id: crewId,
    kind: "trip",
    name,
    currency,
    frozen,
    link,
    createdAt,
    play,
    treasurer: idOf(trip.organiser),
  } as const;
  return [
    ...founding(DB, crew, plan.cup && { teams, points, stake: plan.cup.stake }),
    naming(
      DB,
      roster.map(({ person: id, name }) => ({ id, name, keeper: null })),
    ),
    DB.prepare(POINT).bind(
      JSON.stringify(accounts.map(({ member, userId }) => ({ id: idOf(member), root: personOf(userId) }))),
    ),
    inserting(DB, members, roster),
    inserting(DB, events, [...sessions, ...alone]),
    inserting(DB, attendance, handicaps),
    inserting(DB, eventRounds, places),
    ...reseating(DB, names),
    ...posting(DB, await tripEntriesOf(env, trip, rounds, idOf)),
  ];
}

export const tripsStep: Step = {
  name: "trips",
  async page(env, after) {
    const trip = await dbOf(env)
      .select()
      .from(trips)
      .where(gt(trips.id, after))
      .orderBy(trips.id)
      .limit(1)
      .get();
    return trip ? { last: trip.id, statements: await fromTrip(env, await rosterOf(env, trip)) } : null;
  },
};
