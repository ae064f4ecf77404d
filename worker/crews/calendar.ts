/** A crew's events as a feed that a calendar subscribes to. */

import { and, eq, gt } from "drizzle-orm";
import ical, { ICalEventStatus } from "ical-generator";
import { crews, events } from "../../drizzle/crews.ts";
import { DAY, HOUR } from "../../protocol/durations.ts";
import { t } from "../../words/translate.ts";
import { dbOf } from "../db.ts";
import type { Env } from "../env.ts";
import { noSuchCrew } from "./crew.ts";
import { LISTING } from "./events.ts";

const KEPT_FOR = 90 * DAY;
const MOST_EVENTS = 500;

export async function calendarOf(env: Env, feed: string, origin: string): Promise<string> {
  const db = dbOf(env);
  const crew = (await db.select().from(crews).where(eq(crews.feed, feed)).get()) ?? noSuchCrew();
  const rows = await db
    .select({ ...LISTING, sequence: events.sequence })
    .from(events)
    .where(and(eq(events.crewId, crew.id), gt(events.startsAt, Date.now() - KEPT_FOR)))
    .orderBy(events.startsAt)
    .limit(MOST_EVENTS);
  return ical({
    name: crew.name,
    prodId: { company: "Dotcard", product: t("Crews") },
    ttl: HOUR / 1000,
    events: rows.map(({ id, name, date, time, startsAt, courseName, holes, status, sequence }) => ({
      ...{ id, sequence, location: courseName, url: `${origin}/crew?id=${crew.id}&event=${id}` },
      summary: name ? `${crew.name}: ${name}` : crew.name,
      status: status === "cancelled" ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
      ...(time
        ? { start: new Date(startsAt), end: new Date(startsAt + (holes === "all" ? 4.5 : 2.25) * HOUR) }
        : { start: new Date(date), allDay: true }),
    })),
  }).toString();
}
