/** Release 0.1.0's trips and standing groups, as crews. */

import { and, eq, gt, isNotNull } from "drizzle-orm";
import { user } from "../../drizzle/auth.ts";
import { attendance, crews, eventRounds, events, members, seasons } from "../../drizzle/crews.ts";
import { standingGroups } from "../../drizzle/outings.ts";
import { trips } from "../../drizzle/trips.ts";
import { both } from "../../golf/both.ts";
import { blankCard } from "../../golf/course/holes.ts";
import { pointsIn } from "../../golf/crews/cup.ts";
import { USUAL_RANKING } from "../../golf/crews/standings.ts";
import { sum } from "../../golf/math.ts";
import { USUAL_PLAY } from "../../protocol/crews/events.ts";
import { WEEK } from "../../protocol/durations.ts";
import { newLongId } from "../../protocol/ids.ts";
import { type PersonId, personOf } from "../../protocol/tab/journal.ts";
import { sameName } from "../../protocol/text.ts";
import { crewResults, peopleOn } from "../crews/cards.ts";
import { cupBill } from "../crews/cup.ts";
import { dateAt, momentOf } from "../crews/dates.ts";
import { cardAsCourse, holesPlayedBy } from "../crews/making.ts";
import { dbOf, inserting } from "../db.ts";
import type { Env } from "../env.ts";
import { posting } from "../money/journal/entries.ts";
import { identify } from "../money/journal/people.ts";
import { reseating } from "../money/seats.ts";
import { finishedCard } from "../round/results/cards.ts";
import type { Step } from "./job.ts";
import { keptAs, naming, personIn, releasedPerson } from "./journal.ts";
import { type LedgerRound, ledgerRounds } from "./released/ledger-rounds.ts";
import { type ReleasedTrip, rosterOf } from "./released/trip-roster.ts";
import { membersBilled, membersPlaying } from "./released/trip-seating.ts";
import { tripEntriesOf } from "./trip-money.ts";

type NewCrew = Omit<typeof crews.$inferInsert, "kitty" | "season" | "feed">;

const seasonOf = (crew: string): string => keptAs(crew, "season");

function founding(
  db: D1Database,
  crew: NewCrew,
  cup: typeof seasons.$inferInsert.cup = null,
): D1PreparedStatement[] {
  const { id, createdAt } = crew;
  const [kitty, season, name] = [
    keptAs(id, "kitty"),
    seasonOf(id),
    String(new Date(createdAt).getUTCFullYear()),
  ];
  return [
    inserting(db, crews, [{ ...crew, kitty, season, feed: newLongId() }]),
    inserting(db, seasons, [{ id: season, crewId: id, name, ranking: USUAL_RANKING, cup, createdAt }]),
    naming(db, [{ id: kitty, name: "The kitty", keeper: null }]),
  ];
}

/** The release kept no dates or zones. `order` keeps those of one day in their order. */
function eventOn(crewId: string, at: number, order: number = 0) {
  const when = { date: dateAt(at, "UTC"), time: null, zone: "UTC" };
  return {
    ...when,
    crewId,
    seasonId: seasonOf(crewId),
    startsAt: momentOf(when) + order,
    holes: "all",
    play: USUAL_PLAY,
  } as const;
}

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
