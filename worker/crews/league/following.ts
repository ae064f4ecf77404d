/** What follows from a league's results and has to be written down: its prizes, and who is out for want of an opponent. */
import { eq } from "drizzle-orm";
import type { MiddlewareHandler } from "hono";
import { attendance, eventRounds } from "../../../drizzle/crews.ts";
import { idleAhead } from "../../../golf/league/pairings.ts";
import { type PrizeGiving, prizeGivings } from "../../../golf/league/prizes.ts";
import type { ScoredSeason } from "../../../golf/league/score-season.ts";
import { t } from "../../../words/translate.ts";
import { dbOf, inserting, rowsFor } from "../../db.ts";
import type { Env, Public } from "../../env.ts";
import { isStale } from "../../money/journal/guard.ts";
import { type Crew, readCrew } from "../crew.ts";
import { reviewing } from "../notices.ts";
import { type Booking, rebookingAll } from "../rebooking.ts";
import { seasonAt } from "../season-rows.ts";
import { type League, leagueIn, unchanged } from "./rows.ts";
import { loadSeason, type StoredSeason } from "./season.ts";
import { scoreStored } from "./standing.ts";

const UNREST = "DELETE FROM attendance WHERE event_id = ?1 AND answer = 'out' AND answered_at = 0";

/** They are out until they say otherwise, which an answer with no time marks. */
function resting(
  db: D1Database,
  { plan }: League,
  stored: StoredSeason,
  season: ScoredSeason,
): D1PreparedStatement[] {
  const idle = idleAhead(season, plan?.playOffs ?? 0);
  return stored.weeks.flatMap(({ id: eventId, answers }) => {
    const sides = idle.get(eventId);
    if (!sides) return [];
    const was = answers.filter(({ answer, answeredAt }) => answer === "out" && answeredAt === 0);
    const rows = stored.entrants
      .flatMap(({ id, people }) => (sides.includes(id) ? people : []))
      .filter((person) => answers.every((row) => row.person !== person || was.includes(row)))
      .map((person) => ({ eventId, person, answer: "out" as const, answeredAt: 0 }));
    const isSame =
      rows.length === was.length && was.every((row) => rows.some(({ person }) => person === row.person));
    return isSame
      ? []
      : [db.prepare(UNREST).bind(eventId), inserting(db, attendance, rows), reviewing(db, eventId)];
  });
}

async function awarding(
  env: Env,
  crew: Crew,
  { season: id, plan, prizes }: League,
  stored: StoredSeason,
  season: ScoredSeason,
): Promise<D1PreparedStatement[]> {
  if (!prizes) return [];
  const { name, createdAt } = await seasonAt(env, crew, id);
  const { unit, places } = prizes;
  function bookingOf({ of, week, won }: PrizeGiving): [string, Booking] {
    const event = stored.weeks.find((each) => each.id === week.id)?.event;
    const { key = of, note } = {
      week: { key: week.id, note: event?.name ?? week.date },
      part: { key: `part${week.part}`, note: t`${name}, part ${week.part}` },
      table: { note: name },
      playOffs: { note: `${name} play-offs` },
    }[of];
    const lines = Object.entries(won).map(([to, amount]) => ({ from: crew.kitty, to, unit, amount }));
    // The money list goes by the date, and a prize may be booked once the next season has begun.
    const at = id === crew.season ? Date.now() : createdAt;
    return [key, { kind: "placing", note, lines, at }];
  }
  const givings = prizeGivings(season, places, plan !== null || id !== crew.season);
  return rebookingAll(env, crew, `prizes:${id}`, new Map(givings.map(bookingOf)));
}

const BEHIND = `
  SELECT id FROM seasons JOIN leagues ON season_id = id WHERE crew_id = ?1 AND followed IS NOT edition
    AND (prizes IS NOT NULL OR id = (SELECT season FROM crews WHERE id = ?1))`;

/** Safe to repeat, and one query where nothing has changed. */
async function follow(env: Env, crewId: string): Promise<void> {
  for (const { id } of await rowsFor<{ id: string }>(env.DB, BEHIND, crewId)) {
    const league = await leagueIn(env, id);
    const crew = await readCrew(env, crewId);
    if (!crew || !league) continue;
    const stored = await loadSeason(env, crew, league);
    const season = scoreStored(league, stored);
    await env.DB.batch([
      unchanged(env.DB, league),
      ...resting(env.DB, league, stored, season),
      ...(await awarding(env, crew, league, stored, season)),
      env.DB.prepare("UPDATE leagues SET followed = ?2 WHERE season_id = ?1").bind(id, league.edition),
    ]).catch((error) => {
      // Whoever changed the season meanwhile follows it in turn.
      if (!isStale(error)) throw error;
    });
  }
}

/** Goes round every route of a crew, since almost any change can move a league's results. */
export const followingLeagues: MiddlewareHandler<Public & { Variables: { crew?: Crew } }> = async (
  c,
  next,
) => {
  await next();
  if (c.req.method !== "GET" && c.res.ok && c.var.crew?.kind === "league") await follow(c.env, c.var.crew.id);
};

/** For a round that has just been recorded. */
export async function followLeagueOf(env: Env, round: string): Promise<void> {
  const held = await dbOf(env).select().from(eventRounds).where(eq(eventRounds.roundId, round)).get();
  if (held) await follow(env, held.crewId);
}
