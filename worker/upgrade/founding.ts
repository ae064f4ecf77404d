import { crews, seasons } from "../../drizzle/crews.ts";
import { USUAL_RANKING } from "../../golf/crews/standings.ts";
import { USUAL_PLAY } from "../../protocol/crews/events.ts";
import { newLongId } from "../../protocol/ids.ts";
import { dateAt, momentOf } from "../crews/dates.ts";
import { inserting } from "../db.ts";
import { keptAs, naming } from "./journal.ts";

type NewCrew = Omit<typeof crews.$inferInsert, "kitty" | "season" | "feed">;

const seasonOf = (crew: string): string => keptAs(crew, "season");

export function founding(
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
export function eventOn(crewId: string, at: number, order: number = 0) {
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
