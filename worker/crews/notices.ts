/** Telling members of an event, and marking one whose news is to be worked out: see event-news.ts. */
import type { MemberId } from "../../golf/crews/crew.ts";
import type { News, Occasion } from "../../protocol/notices.ts";
import type { NewNotice } from "../people/notices/notifying.ts";
import { accountOf, type Crew } from "./crew.ts";
import type { CrewEvent } from "./events.ts";

export const occasionOf = (crew: Crew, { name, date, time }: CrewEvent): Occasion => ({
  crew: crew.name,
  name,
  date,
  time,
});

/** Whoever has left the crew hears no more of it. */
export const eventNotice = (
  crew: Crew,
  event: CrewEvent,
  to: MemberId[],
  cause: string,
  news: News,
): NewNotice => ({
  to: crew.members.filter(({ id, role }) => role !== "left" && to.includes(id)).map(accountOf),
  cause: `${event.id}/${cause}`,
  news,
  path: `/crew?id=${crew.id}&event=${event.id}`,
});

/** Goes in any batch that changes an event, or who is in it. */
export const reviewing = (db: D1Database, event: string, after: number = 0): D1PreparedStatement =>
  db
    .prepare("UPDATE events SET review_at = min(coalesce(review_at, ?2), ?2) WHERE id = ?1")
    .bind(event, Date.now() + after);

/** For a change to the members, which may free a place in any event to come. */
export const reviewingAll = (db: D1Database, crew: string): D1PreparedStatement =>
  db.prepare("UPDATE events SET review_at = 0 WHERE crew_id = ?1 AND status = 'planned'").bind(crew);
