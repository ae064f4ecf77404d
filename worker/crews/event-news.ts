/**
 * What members are told of an event. Its line-up and tee times are never stored, and many things move them. So a
 * change only marks the event for review, and a review compares it with what was last told.
 */

import { and, eq, inArray, lte, sql } from "drizzle-orm";
import { events, results, type Told } from "../../drizzle/crews.ts";
import type { MemberId } from "../../golf/crews/crew.ts";
import { teeTimeOf } from "../../golf/crews/tee-sheet.ts";
import { MINUTE, WEEK } from "../../protocol/durations.ts";
import type { News } from "../../protocol/notices.ts";
import { dbOf } from "../db.ts";
import type { Env } from "../env.ts";
import { logError } from "../http/log.ts";
import { type NewNotice, notifying } from "../people/notices/notifying.ts";
import { type Crew, readCrew } from "./crew.ts";
import { dateAt, daysAfter, minutesAfter, momentOf } from "./dates.ts";
import { type CrewEvent, eventAt } from "./events.ts";
import { answersTo, closesAt, isAhead, lineUpOf } from "./line-up.ts";
import { eventNotice, occasionOf } from "./notices.ts";
import { keepToTime } from "./on-time.ts";
import { TYPED } from "./standings.ts";
import { sheetOf } from "./tee-sheet.ts";

const AT_ONCE = 10;
/** A review that fails is tried again after this long. */
const LEASE = 10 * MINUTE;

export const NEXT_REVIEW = "(SELECT min(review_at) FROM events WHERE review_at IS NOT NULL)";

/** When those who have not answered are asked, and asked again. Both are in the daytime at the course. */
function reminders(event: CrewEvent): { opening: number; closing: number; closed: number } {
  const { date, zone, time, startsAt } = event;
  const closed = closesAt(event) ?? (time ? startsAt : momentOf({ date, zone, time: "12:00" }));
  const before = (day: string, days: number, time: string): number =>
    momentOf({ date: daysAfter(day, -days), time, zone });
  const lastDay = dateAt(closed, zone);
  const opening = Math.min(before(date, 6, "09:00"), before(lastDay, 3, "09:00"));
  return { opening, closing: before(lastDay, 1, "17:00"), closed };
}

async function typedIn(env: Env, event: CrewEvent): Promise<MemberId[]> {
  const theirs = and(eq(results.eventId, event.id), eq(results.source, TYPED));
  const rows = await dbOf(env).select({ person: results.person }).from(results).where(theirs);
  return rows.map(({ person }) => person);
}

interface Review {
  notices: NewNotice[];
  told: Told | null;
  next: number | null;
}

async function review(env: Env, crew: Crew, due: CrewEvent, now: number): Promise<Review> {
  const timing = await keepToTime(env, crew, due, now);
  const event = due.told?.drawsAt && !timing.drawsAt ? await eventAt(env, crew, due.id) : due;
  const { told: was, status, date, time } = event;
  const answers = await answersTo(env, event);
  // Those who were only expected are in no line-up once it is called off, and most need to hear.
  const { playing, waiting, out } = lineUpOf(crew, { ...event, status: "planned" }, answers);
  const coming = [...playing, ...waiting];
  const about = { event: occasionOf(crew, event) };
  const told: Told = { status, date, time, waiting, tees: {}, asked: was?.asked ?? false, ...timing };
  const notices: NewNotice[] = [];
  const tell = (to: MemberId[], news: News, cause: string = `${news.type}/${now}`): void =>
    void notices.push(eventNotice(crew, event, to, cause, news));

  if (status === "played") tell(await typedIn(env, event), { type: "scored", ...about }, "scored");
  if (date < dateAt(now, event.zone) || status === "played") return { notices, told, next: null };
  if (status === "cancelled") {
    if (was?.status === "planned") tell(coming, { type: "called-off", ...about });
    return { notices, told, next: null };
  }

  if (was?.status === "cancelled") tell(coming, { type: "back-on", ...about });
  const promoted = playing.filter((member) => was?.waiting.includes(member));
  tell(promoted, { type: "place", ...about });

  const timed: MemberId[] = [];
  for (const [place, group] of ((await sheetOf(env, crew, event, answers)) ?? []).entries()) {
    const { hole, after } = teeTimeOf(place, event.play, event.holes);
    const start = { time: time && minutesAfter(time, after), hole, group: place + 1 };
    const slot = `${date} ${start.time ?? start.group} ${hole}`;
    for (const member of group) told.tees[member] = slot;
    const moved = group.filter((member) => was?.tees[member] !== slot);
    // Once the cards are out, they say who goes when.
    if (isAhead(event)) tell(moved, { type: "tee-time", ...about, ...start });
    timed.push(...moved);
  }

  // A change to a whole series or a league's schedule is told of the coming week alone.
  const isNear = event.startsAt < now + WEEK;
  const isMoved = was && (was.date !== date ? isNear || crew.kind !== "league" : isNear && was.time !== time);
  const untimed = coming.filter((member) => !timed.includes(member));
  if (isMoved) tell(untimed, { type: "moved", ...about });

  const { opening, closing, closed } = reminders(event);
  if (isAhead(event) && now >= opening && now < closed) {
    const answered = new Set([...coming, ...out]);
    const silent = crew.members.filter(({ id, role }) => role === "regular" && !answered.has(id));
    const isLast = now >= closing;
    tell(
      silent.map(({ id }) => id),
      { type: isLast && told.asked ? "closing" : "sign-up", ...about },
      `${isLast ? "closing" : "opening"}/${date}`,
    );
    told.asked = true;
  }
  const ahead = [opening, closing, timing.drawsAt ?? 0, time ? event.startsAt : 0].filter(
    (moment) => moment > now,
  );
  return { notices, told, next: ahead.length > 0 ? Math.min(...ahead) : null };
}

/* An event that was marked again during its review keeps that mark. */
const REVIEWED = "UPDATE events SET told = ?2, review_at = iif(review_at = ?3, ?4, review_at) WHERE id = ?1";

/** Reviews a page of the events that are due. */
export async function reviewEvents(env: Env, now: number): Promise<void> {
  const { DB } = env;
  const db = dbOf(env);
  const until = now + LEASE;
  const page = db.select({ id: events.id }).from(events).where(lte(events.reviewAt, now));
  const due = await db
    .update(events)
    .set({ reviewAt: until })
    .where(inArray(events.id, page.orderBy(sql`review_at`).limit(AT_ONCE)))
    .returning();
  for (const [id, ofCrew] of Map.groupBy(due, ({ crewId }) => crewId)) {
    const crew = await readCrew(env, id);
    for (const event of ofCrew) {
      try {
        const { notices, told, next }: Review =
          crew && event.startsAt > now - WEEK
            ? await review(env, crew, event, now)
            : { notices: [], told: null, next: null };
        const reviewed = DB.prepare(REVIEWED).bind(event.id, told && JSON.stringify(told), until, next);
        await DB.batch([...notifying(DB, notices), reviewed]);
      } catch (error) {
        logError("An event's news is held up", error);
      }
    }
  }
}
