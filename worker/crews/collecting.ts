/** Adding a round that was set up elsewhere to a crew, and taking it out again. */

import { and, eq, inArray } from "drizzle-orm";
import { eventRounds, events, results } from "../../drizzle/crews.ts";
import { rounds, seats } from "../../drizzle/ledger.ts";
import { seatPeople } from "../../drizzle/people.ts";
import { resultsOf } from "../../golf/crews/results.ts";
import { awaitsPars } from "../../golf/league/crew-cards.ts";
import { type Collecting, CREW_LIMITS } from "../../protocol/crews/crews.ts";
import type { RoundOffer } from "../../protocol/crews/views.ts";
import { newLongId } from "../../protocol/ids.ts";
import { readRound } from "../../protocol/round/read.ts";
import { type PersonId, userOf } from "../../protocol/tab/journal.ts";
import { t } from "../../words/translate.ts";
import { dbOf, inserting, rowsFor, statementOf } from "../db.ts";
import type { Env } from "../env.ts";
import { fail } from "../http/errors.ts";
import { refile } from "../money/filing.ts";
import { within } from "../money/journal/guard.ts";
import { identify, minting } from "../money/journal/people.ts";
import { reseating } from "../money/seats.ts";
import { answerTo } from "../questions.ts";
import { roundsOf } from "../round/mine.ts";
import { finishedCard } from "../round/results/cards.ts";
import type { Direction } from "../round/room/directions.ts";
import { noSuchRound } from "../round/rooms.ts";
import { type EventRoundRow, peopleOn, type Seating, seatingOf } from "./cards.ts";
import {
  type Crew,
  type CrewMember,
  hasJoined,
  isIn,
  memberAt,
  memberFor,
  readCrew,
  requireOrganiser,
} from "./crew.ts";
import { billCup } from "./cup.ts";
import { dateAt } from "./dates.ts";
import { eventAt, eventRows, roomForEvents, roomInField } from "./events.ts";
import { weekIn } from "./league/rows.ts";
import { addMembers, requireFreeName } from "./members.ts";
import { fixField } from "./outing.ts";
import { reread } from "./rereading.ts";
import { rollPots } from "./roll-overs.ts";
import { outdating } from "./season-rows.ts";
import { settleTyped } from "./typed-scores.ts";

const ROUNDS_OFFERED = 20;

type Seat = typeof seats.$inferSelect & { person: PersonId };

export async function seatsIn(env: Env, ids: string[]): Promise<Seat[]> {
  const rows = await dbOf(env)
    .select({ seat: seats, person: seatPeople.person })
    .from(seats)
    .innerJoin(seatPeople, and(eq(seatPeople.roundId, seats.roundId), eq(seatPeople.seatId, seats.seatId)))
    .where(inArray(seats.roundId, ids))
    .orderBy(seats.position);
  return rows.map(({ seat, person }) => ({ ...seat, person }));
}

const seated = (all: Seat[]) => all.map(({ seatId: seat, person }) => ({ seat, person }));

/** The caller's recent rounds that are in no crew. */
export async function offerRounds(env: Env, crew: Crew, by: CrewMember): Promise<RoundOffer[]> {
  const db = dbOf(env);
  const recent = await answerTo(
    env.DB,
    roundsOf(by.user ?? "", {
      active: ROUNDS_OFFERED,
      completed: ROUNDS_OFFERED,
    }),
  );
  const mine = recent.filter(({ hosting }) => hosting || by.organiser);
  const ids = mine.map(({ id }) => id);
  const [held, everybody] = await Promise.all([
    db.select().from(eventRounds).where(inArray(eventRounds.roundId, ids)),
    seatsIn(env, ids),
  ]);
  const free = mine.filter(({ id }) => !held.some(({ roundId }) => roundId === id));
  return Promise.all(
    free.map(async ({ id, title, course, playedAt, status }) => {
      const players = everybody.filter(({ roundId, plays }) => roundId === id && plays);
      const seating = await seatingOf(env, crew, {}, seated(players));
      const known = players.map(({ seatId: seat, name }) => ({
        seat,
        name,
        member: seating.get(seat) ?? null,
      }));
      return { id, title, course, playedAt, status, seats: known };
    }),
  );
}

/** A name on the card becomes the member's while the crew has it. An account's seat counts for them only in the standings. */
async function placeSeats(
  env: Env,
  crew: Crew,
  by: CrewMember,
  round: string,
  card: Seat[],
  said: NonNullable<Collecting["seats"]>,
): Promise<Pick<EventRoundRow, "names" | "seats"> & { members: Seating; statements: D1PreparedStatement[] }> {
  const known = await seatingOf(env, crew, {}, seated(card));
  const unknown = card.filter(({ seatId }) => seatId in said && !known.has(seatId));
  const matched = unknown.flatMap((seat) =>
    said[seat.seatId] ? { ...seat, member: memberAt(crew, said[seat.seatId] ?? "") } : [],
  );
  const taken = [...known.values()];
  for (const { member } of matched) {
    if (taken.includes(member.id)) fail(400, "invalid", t`${member.name} can't be two players on one card`);
    if (!isIn(member)) fail(409, "left", t`${member.name} has left the crew`);
    if (by.unconfirmed && hasJoined(member))
      fail(
        403,
        "unconfirmed",
        t`You can put a card in ${member.name}'s name once an organiser has confirmed you`,
      );
    taken.push(member.id);
  }
  const guests = unknown.filter(({ seatId }) => !said[seatId]);
  for (const { name } of guests) requireFreeName(crew, name);
  if (guests.length > 0)
    await addMembers(
      env,
      crew,
      by,
      guests.map(({ name, handicap, person }) => ({ name, handicap, person, role: "guest" })),
      true,
    );
  const today = await identify(
    env.DB,
    matched.map(({ person }) => person),
  );
  const accounts = matched.filter(({ consent, person }) => consent || userOf(today.get(person)?.id ?? ""));
  const names = matched.filter((seat) => !accounts.includes(seat));
  return {
    members: new Map([...known, ...matched.map(({ seatId, member }) => [seatId, member.id] as const)]),
    names: Object.fromEntries(names.map(({ seatId, person }) => [seatId, person])),
    seats: Object.fromEntries(accounts.map(({ seatId, member }) => [seatId, member.id])),
    statements: reseating(
      env.DB,
      names.map(({ seatId: seat, member }) => ({ round, seat, person: member.id })),
    ),
  };
}

const releasing = (env: Env, round: string): D1PreparedStatement[] =>
  [
    dbOf(env).delete(results).where(eq(results.source, round)),
    dbOf(env).delete(eventRounds).where(eq(eventRounds.roundId, round)),
  ].map((query) => statementOf(env.DB, query));

/** An event that was made to hold one round has that round's id, and goes when the round does. */
const DROP_IF_BARE = `
  DELETE FROM events WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM event_rounds WHERE event_id = ?1)
    AND NOT EXISTS (SELECT 1 FROM results WHERE event_id = ?1)`;

type CrewsOwn = { seat: string; member: PersonId; name: string; host: string | null };

const CREWS_OWN = `
  SELECT seat_id AS seat, persons.id AS member, persons.name, (
    SELECT user_id FROM rounds JOIN seats ON seats.round_id = rounds.id AND seats.seat_id = host_seat WHERE rounds.id = ?1) AS host
  FROM seat_people JOIN persons ON persons.id = person
  WHERE round_id = ?1 AND consent IS NULL AND person IN (SELECT person FROM members WHERE crew_id = ?2) AND keeper IS NULL
    AND NOT (coalesce(same_as, '') GLOB 'user:*' AND EXISTS (
      SELECT 1 FROM lines WHERE lines.round_id = ?1 AND counts GROUP BY unit
      HAVING sum(amount * ((creditor_seat = seat_id) - (debtor_seat = seat_id))) > 0))`;

/**
 * A crew's names stay in the crew. A seat that had one goes back to a name of the host's, so that no loss reaches a tab
 * unasked. Nor are winnings taken unasked: they stay with a member who has joined.
 */
export async function takingOut(
  env: Env,
  { roundId: round, crewId, names }: EventRoundRow,
): Promise<D1PreparedStatement[]> {
  const own = await rowsFor<CrewsOwn>(env.DB, CREWS_OWN, round, crewId);
  const backTo = ({ seat, member, host }: CrewsOwn): PersonId => names[seat] ?? `${member}.${host}`;
  const today = await identify(
    env.DB,
    own.flatMap((each) => [each.member, backTo(each)]),
  );
  const seats = own.map((each) => {
    const taker = today.get(backTo(each))?.id ?? "";
    // Whoever has claimed that name since was not shown this round.
    const isAnothers = userOf(taker) && taker !== today.get(each.member)?.id;
    return { round, seat: each.seat, name: each.name, person: isAnothers ? newLongId() : backTo(each) };
  });
  const minted = minting(
    env.DB,
    own[0]?.host ?? null,
    seats.map(({ person: id, name }) => ({ id, name })),
  );
  return [minted, ...reseating(env.DB, seats), ...releasing(env, round)];
}

async function heldAt(env: Env, round: string): Promise<EventRoundRow | undefined> {
  return dbOf(env).select().from(eventRounds).where(eq(eventRounds.roundId, round)).get();
}

/** So that every phone on a card that is still in play shows its match's points. */
async function markWeek(env: Env, id: string, week: Direction["week"]): Promise<void> {
  const round = await dbOf(env).select().from(rounds).where(eq(rounds.id, id)).get();
  if (round?.status === "waiting" || round?.status === "active")
    await env.ROOM.getByName(round.code).direct({ actions: [], week });
}

/** A round that is still in play asks for its pars as it goes. */
async function requirePars(env: Env, round: string): Promise<void> {
  const card = await finishedCard(env, round);
  if (card && [...resultsOf(readRound(card), []).values()].some(awaitsPars))
    fail(
      409,
      "no-pars",
      t(
        "A league is scored against par, and this card has gaps. Its host can reopen the round and enter them.",
      ),
    );
}

/** By its host, or by an organiser who is in it. Its host has to be a member. Adding it again moves it to another event. */
export async function collect(
  env: Env,
  crew: Crew,
  by: CrewMember,
  id: string,
  { event: wanted, zone = "UTC", seats: said = {} }: Collecting,
): Promise<void> {
  const db = dbOf(env);
  const [round, card, held, namesake] = await Promise.all([
    db.select().from(rounds).where(eq(rounds.id, id)).get(),
    seatsIn(env, [id]),
    heldAt(env, id),
    db.select({ crewId: events.crewId }).from(events).where(eq(events.id, id)).get(),
  ]);
  const isHeld = held?.crewId === crew.id;
  const own = card.find(({ userId, consent }) => userId === by.user && consent === "accepted");
  if (!round || round.status === "discarded" || !(own || isHeld)) return noSuchRound();
  if (held && !isHeld)
    fail(409, "collected", t("That round is in another crew. Take it out of that one first."));
  if (own?.seatId !== round.hostSeat) requireOrganiser(by, t("add a round that somebody else hosts"));
  const host = memberFor(crew, card.find(({ seatId }) => seatId === round.hostSeat)?.userId ?? "");
  if (!held && !(host && isIn(host)))
    fail(409, "stranger", t("That round's host has to join the crew first"));
  // A phone chooses its round's id, and an event with the same one would be taken for the round's own.
  if (!held && namesake && !(namesake.crewId === crew.id && by.organiser))
    fail(409, "taken", t("That round's id is an event's"));

  const before = held && (await eventAt(env, crew, held.eventId));
  if (before?.outing === id && wanted !== before.id) fail(409, "opened", t("That is an event's own outing"));
  const date = dateAt(card[0]?.playedAt ?? round.createdAt, zone);
  const name = round.title.slice(0, 60) || null;
  const details = { date, zone, name, course: null, bets: [], play: { everybody: false } };
  const making = wanted || namesake ? [] : eventRows(crew, id, details);
  const eventId = wanted ?? id;
  const { seasonId } = making[0] ?? (await eventAt(env, crew, eventId));
  const week = await weekIn(env, eventId);
  if (week) await requirePars(env, id);

  const place = { roundId: id, crewId: crew.id, eventId, addedBy: held?.addedBy ?? by.id };
  const placed = await placeSeats(env, crew, by, id, card, said);
  const playing = card
    .filter(({ plays }) => plays)
    .map(({ seatId, person }) => placed.members.get(seatId) ?? person);
  const roomForRound = {
    holds: `(SELECT count(*) FROM event_rounds WHERE event_id = ?1) <= ${CREW_LIMITS.rounds}`,
    values: [eventId],
    refusal: t`An event takes at most ${CREW_LIMITS.rounds} rounds`,
  };
  await within(env.DB, [roomForEvents(seasonId), roomForRound, roomInField(eventId, playing)]).batch([
    inserting(env.DB, events, making),
    ...(held ? releasing(env, id) : []),
    inserting(
      env.DB,
      eventRounds,
      [
        {
          ...place,
          seats: { ...held?.seats, ...placed.seats },
          names: { ...held?.names, ...placed.names },
        },
      ],
      "ABORT",
    ),
    ...placed.statements,
    env.DB.prepare(DROP_IF_BARE).bind(id),
    env.DB.prepare(
      "UPDATE events SET status = 'planned' WHERE id = ?1 AND status = 'played' AND ?2 != 'completed'",
    ).bind(eventId, round.status),
    outdating(env.DB, before?.seasonId ?? seasonId),
  ]);
  const event = await eventAt(env, crew, eventId);
  if (week || held) await markWeek(env, id, week ? { crew: crew.id, event: event.id } : null);
  if (week) {
    // A league's week opens with its first round. Its guests may just have been added.
    const grown = (await readCrew(env, crew.id)) ?? crew;
    const seating = await seatingOf(env, grown, placed.seats, await peopleOn(env, id));
    await fixField(
      env,
      grown,
      event,
      card.flatMap(({ seatId, plays }) => (plays && seating.get(seatId)) || []),
    );
  }
  await reread(env, id);
  await refile(env, id);
  await billCup(env, crew.id, event.seasonId);
  await settleTyped(env, crew, event);
}

/** What it leaves unpaid goes back on the tab. */
export async function release(env: Env, crew: Crew, by: CrewMember, id: string): Promise<void> {
  const held = await heldAt(env, id);
  if (held?.crewId === crew.id) {
    if (held.addedBy !== by.id) requireOrganiser(by, t("take out a round that somebody else added"));
    const event = await eventAt(env, crew, held.eventId);
    await env.DB.batch([
      ...(await takingOut(env, held)),
      env.DB.prepare("UPDATE events SET outing = NULL WHERE id = ?1 AND outing = ?2").bind(event.id, id),
      env.DB.prepare(DROP_IF_BARE).bind(id),
      outdating(env.DB, event.seasonId),
    ]);
    await markWeek(env, id, null);
    await billCup(env, crew.id, event.seasonId);
    await rollPots(env, crew);
  }
  // Whether or not it was there, so that a retry finishes the job.
  if (!held || held.crewId === crew.id) await refile(env, id);
}
