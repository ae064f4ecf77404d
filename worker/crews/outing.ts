/** An event's outing. The server opens it and changes it as its host, so that any organiser can. */
import { and, eq, isNull } from "drizzle-orm";
import { attendance, eventRounds, events } from "../../drizzle/crews.ts";
import { rounds } from "../../drizzle/ledger.ts";
import { holesOf } from "../../golf/course/card.ts";
import { EVENT_HOLES, type MemberId } from "../../golf/crews/crew.ts";
import type { TeeSheet } from "../../golf/crews/tee-sheet.ts";
import { newLongId, newShortId } from "../../protocol/ids.ts";
import type { Cells } from "../../protocol/round/cells.ts";
import { hasResult } from "../../protocol/round/outing.ts";
import { readRound, seatHeldBy } from "../../protocol/round/read.ts";
import { t } from "../../words/translate.ts";
import { dbOf, inserting, statementOf } from "../db.ts";
import type { Env } from "../env.ts";
import { fail } from "../http/errors.ts";
import type { Direction } from "../round/room/directions.ts";
import { claimCode, type RoomStub, seatOrFail } from "../round/rooms.ts";
import { cardsInPlay, type EventCard, peopleOn, readCard } from "./cards.ts";
import { type Crew, type CrewMember, isIn, memberAt, memberFor } from "./crew.ts";
import { betsOf, type CrewEvent, eventAt } from "./events.ts";
import { leagueHandicapsFor } from "./league/opening.ts";
import { weekIn } from "./league/rows.ts";
import { type Attending, answersTo, lineUpOf, opensAt } from "./line-up.ts";
import { openingOf, regrouping, seatFor } from "./outing-plan.ts";
import { outdating, seasonAt } from "./season-rows.ts";
import { drawn, rewriteSheet, sheetOf } from "./tee-sheet.ts";

export interface OpenOuting extends EventCard {
  direct(direction: Direction): Promise<void>;
}

const cellsIn = async (room: RoomStub): Promise<Cells> => JSON.parse((await room.card()) ?? "{}");

/** One of an event's rounds, as its room has it now. */
async function roundIn(
  env: Env,
  crew: Crew,
  event: CrewEvent,
  round: string | null,
): Promise<OpenOuting | undefined> {
  const held = await dbOf(env)
    .select({ place: eventRounds, code: rounds.code, status: rounds.status })
    .from(eventRounds)
    .innerJoin(rounds, eq(rounds.id, eventRounds.roundId))
    .where(eq(eventRounds.roundId, round ?? ""))
    .get();
  if (!held || held.status === "discarded") return undefined;
  const room = env.ROOM.getByName(held.code);
  const [cells, people] = await Promise.all([cellsIn(room), peopleOn(env, held.place.roundId)]);
  const card = await readCard(env, crew, event, held.place, cells, people);
  return { ...card, direct: async (direction) => void seatOrFail(await room.direct(direction)) };
}

export const outingOf = (env: Env, crew: Crew, event: CrewEvent): Promise<OpenOuting | undefined> =>
  roundIn(env, crew, event, event.outing);

/** What each player plays off. It is stored as the outing opens, so that no later change reaches back to it. */
async function handicapsFor(
  env: Env,
  crew: Crew,
  event: CrewEvent,
  playing: Attending[],
): Promise<Attending[]> {
  const league = await leagueHandicapsFor(
    env,
    crew,
    event,
    playing.map(({ person }) => person),
  );
  return playing.map((row) => {
    if (row.handicap !== null) return row;
    const handicap = league.get(row.person);
    return handicap === undefined
      ? { ...row, handicap: memberAt(crew, row.person).playing }
      : { ...row, handicap, playsOff: true };
  });
}

/** Those who were in without saying so are written down too. */
export async function fixField(
  env: Env,
  crew: Crew,
  event: CrewEvent,
  playing: MemberId[],
): Promise<Attending[]> {
  const answers = await answersTo(env, event);
  const blank = {
    eventId: event.id,
    answeredAt: 0,
    pots: [],
    guestOf: null,
    playsFor: null,
    handicap: null,
    playsOff: false,
  };
  const rows = playing.map((person): Attending => {
    const said = answers.find((row) => row.person === person);
    return {
      ...blank,
      person,
      ...said,
      answer: "in",
      answeredAt: said?.answer === "in" ? said.answeredAt : 0,
    };
  });
  const fixed = await handicapsFor(env, crew, event, rows);
  await inserting(env.DB, attendance, fixed, "REPLACE").run();
  return [...answers.filter(({ person }) => !playing.includes(person)), ...fixed];
}

/** Each step can be repeated, so whoever comes next finishes an opening that was cut off. */
async function open(env: Env, crew: Crew, planned: CrewEvent, by: CrewMember): Promise<CrewEvent> {
  const db = dbOf(env);
  const week = await weekIn(env, planned.id);
  if (!planned.outing) {
    const holes = planned.course ? holesOf(planned.course) : [];
    if (week && EVENT_HOLES[planned.holes].some((hole) => holes[hole - 1]?.par === null)) {
      fail(409, "no-pars", t("A league is scored against par. Fill in the gaps in this course's card first"));
    }
    await rewriteSheet(
      env,
      crew,
      planned.id,
      (sheet, event, answers) => sheet ?? drawn(env, crew, event, answers),
    );
    const { playing } = lineUpOf(crew, planned, await answersTo(env, planned));
    if (playing.length < 2) fail(409, "empty", t("It takes two players who are in"));
    await fixField(env, crew, planned, playing);
    const opening = db
      .update(events)
      .set({ outing: newLongId(), bets: betsOf(crew, planned) })
      .where(and(eq(events.id, planned.id), isNull(events.outing)));
    await env.DB.batch([statementOf(env.DB, opening), outdating(env.DB, planned.seasonId)]);
  }
  const event = await eventAt(env, crew, planned.id);
  const organisers = crew.members.filter((member) => member.organiser && member.user && isIn(member));
  const willing = by.organiser ? by : (organisers[0] ?? by);
  const { id, code, createdBy } = await claimCode(env, event.outing ?? "", willing.user ?? "");
  const host = memberFor(crew, createdBy) ?? willing;
  await inserting(env.DB, eventRounds, [
    { roundId: id, crewId: crew.id, eventId: event.id, addedBy: host.id },
  ]).run();
  const answers = await answersTo(env, event);
  const sheet = (await sheetOf(env, crew, { ...event, outing: null }, answers)) ?? [];
  const { cup } = await seasonAt(env, crew, event.seasonId);
  const room = env.ROOM.getByName(code);
  await room.open(id, code, { user: createdBy, name: host.name, handicap: null });
  const opened = await room.direct({
    ...openingOf({ crew, event, answers }, host, cup, sheet),
    week: week && { crew: crew.id, event: event.id },
    unlessStarted: true,
  });
  if ("refused" in opened) {
    // So that whatever was wrong can be changed, and it can be opened afresh.
    await room.direct({ actions: [{ type: "round.discard" }] });
    await db.batch([
      db
        .update(events)
        .set({ outing: null, bets: planned.bets })
        .where(and(eq(events.id, event.id), eq(events.outing, id))),
      db.delete(eventRounds).where(eq(eventRounds.roundId, id)),
    ]);
    fail(409, "unopened", t`The outing could not open. ${opened.message}`);
  }
  return event;
}

/** A card shows its money to whoever has a seat. So a result that a name already has is not for one who has only tapped it. */
function requireMayTake(cells: Cells, seat: string, { user, unconfirmed }: CrewMember): void {
  if (unconfirmed && cells[`account/${seat}`]?.user !== user && hasResult(cells, seat))
    fail(403, "unconfirmed", t("This opens once an organiser has confirmed who you are"));
}

/** In a league's window, gives the caller the seat that is theirs on a card that somebody has started. */
async function enterMatch(env: Env, crew: Crew, event: CrewEvent, member: CrewMember): Promise<string> {
  const { id, user } = member;
  for (const { round, cells, seating } of await cardsInPlay(env, crew, eq(events.id, event.id))) {
    const seat = [...seating].find(([, each]) => each === id)?.[0];
    if (!seat || !user || (cells[`account/${seat}`]?.user ?? user) !== user) continue;
    requireMayTake(cells, seat, member);
    await (await roundIn(env, crew, event, round))?.direct({ actions: [], accounts: [{ seat, user }] });
    return round;
  }
  return fail(
    409,
    "window",
    t("Each match in this window plays a round of its own, and none in play has a seat for you"),
  );
}

/** Opens the outing if it is time, and gives the caller their seat in it. An organiser who is not playing keeps score. */
export async function enterOuting(
  env: Env,
  crew: Crew,
  planned: CrewEvent,
  member: CrewMember,
): Promise<string> {
  if (crew.kind === "league" && !planned.outing && (await weekIn(env, planned.id))?.opens)
    return enterMatch(env, crew, planned, member);
  let outing = await outingOf(env, crew, planned);
  if (!outing?.cells.outing) {
    if (planned.status !== "planned") fail(409, "over", t("This event is over"));
    if (!member.organiser && Date.now() < opensAt(planned))
      fail(409, "early", t("The cards open three hours before the start"));
    outing = await outingOf(env, crew, await open(env, crew, planned, member));
  }
  if (!outing || !member.user) return fail(409, "over", t("This event's outing was discarded"));
  const { cells, seating, event } = outing;
  const own = seatHeldBy(cells, member.user) ?? [...seating].find(([, id]) => id === member.id)?.[0];
  if (!own && (!member.organiser || cells.status !== "active"))
    fail(409, "out", t("You are not on this event's tee sheet"));
  if (own) requireMayTake(cells, own, member);
  const seat = own ?? newShortId();
  const details = {
    ...seatFor({ crew, event, answers: [] }, member.id, readRound(cells).groups[0]?.id ?? ""),
    plays: false,
  };
  await outing.direct({
    actions: own ? [] : [{ type: "seat.add", seat, details: { ...details, person: member.id } }],
    accounts: [{ seat, user: member.user, cohost: member.organiser }],
  });
  return outing.round;
}

export const hasTeedOff = ({ cells, seating }: EventCard, member?: MemberId): boolean =>
  Object.keys(readRound(cells).scores).some((seat) => !member || seating.get(seat) === member);

export async function regroup(env: Env, crew: Crew, outing: OpenOuting, sheet: TeeSheet): Promise<void> {
  const { event, cells, seating } = outing;
  const arriving = sheet.flat().filter((member) => !outing.sheet.flat().includes(member));
  const answers = await fixField(env, crew, event, arriving);
  await outing.direct(regrouping({ crew, event, answers }, cells, seating, sheet));
}
