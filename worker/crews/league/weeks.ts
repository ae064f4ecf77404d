/** Changing one of a league's weeks, and making it up after rain. */
import { eq, sql } from "drizzle-orm";
import { events } from "../../../drizzle/crews.ts";
import { leagueWeeks } from "../../../drizzle/leagues.ts";
import type { Match } from "../../../golf/league/season.ts";
import type { LeagueEntrant, WeekChange } from "../../../protocol/crews/league.ts";
import { t } from "../../../words/translate.ts";
import { dbOf, inserting, statementOf } from "../../db.ts";
import type { Env } from "../../env.ts";
import { fail } from "../../http/errors.ts";
import { retrying, within } from "../../money/journal/guard.ts";
import type { Crew } from "../crew.ts";
import { daysAfter, daysBetween, momentOf } from "../dates.ts";
import { endEvent } from "../ending.ts";
import { type CrewEvent, eventAt, roomForEvents } from "../events.ts";
import { outdating } from "../season-rows.ts";
import { nameOf, requireOnce } from "./entrants.ts";
import { leagueHandicapsFor } from "./opening.ts";
import { counted, leagueAt, unchanged, weekAt } from "./rows.ts";
import { pairing } from "./schedule.ts";
import { loadEntrants, loadSeason, type StoredWeek } from "./season.ts";

function requirePaired(crew: Crew, entrants: LeagueEntrant[], matches: Match[]): void {
  const sides = matches.flatMap(({ a, b }) => (b === null ? [a] : [a, b]));
  for (const [at, id] of sides.entries()) {
    const entrant =
      entrants.find((each) => each.id === id) ??
      fail(400, "invalid", t("A match names a side that is not in the league"));
    if (sides.indexOf(id) < at) fail(400, "invalid", t`${nameOf(crew, entrant)} is in two matches`);
  }
}

/** An event that was outside the league comes into it. */
export async function changeWeek(
  env: Env,
  crew: Crew,
  event: CrewEvent,
  { matches, ...change }: WeekChange,
): Promise<void> {
  const league = await leagueAt(env, event.seasonId);
  const entrants = await loadEntrants(env, crew, league);
  const isByPlace = league.rules.scoring.kind === "places";
  if (isByPlace && (matches?.length || change.kind === "position" || change.kind === "play-off"))
    fail(400, "invalid", t("This league is scored by place, and has no matches"));
  if (!isByPlace && change.teams)
    fail(400, "invalid", t("In a league of matches, the sides are its entrants"));
  if (change.opens && change.opens > event.date)
    fail(400, "invalid", t("A window opens before its last day"));
  if (change.opens && event.outing) fail(409, "opened", t("Its outing is open, so it can't become a window"));
  requirePaired(crew, entrants, matches ?? []);
  requireOnce(crew, change.teams?.flat() ?? []);
  const own = eq(leagueWeeks.eventId, event.id);
  await env.DB.batch([
    counted(env.DB, crew, [event.id]),
    statementOf(
      env.DB,
      dbOf(env)
        .update(leagueWeeks)
        .set({ ...change, eventId: event.id })
        .where(own),
    ),
    ...(matches ? [pairing(env.DB, [{ id: event.id, matches }])] : []),
    outdating(env.DB, event.seasonId),
  ]);
  if (event.outing || event.status === "played") await leagueHandicapsFor(env, crew, event, []);
}

/** The event and its scores stay in the crew. */
export async function dropWeek(env: Env, event: CrewEvent): Promise<void> {
  const dropping = dbOf(env).delete(leagueWeeks).where(eq(leagueWeeks.eventId, event.id));
  await env.DB.batch([statementOf(env.DB, dropping), outdating(env.DB, event.seasonId)]);
}

type Slot = Pick<StoredWeek, "opens"> & { date: string };

/** The dates of the weeks after it, and one more at the same spacing. */
function laterSlots(rainedOut: Slot, later: Slot[], earlier: Slot | undefined): Slot[] {
  const all = [...(earlier ? [earlier] : []), rainedOut, ...later];
  const gaps = all.slice(1).map(({ date }, at) => daysBetween(all[at]?.date ?? date, date));
  const gap = Math.max(7, gaps.length > 0 ? 7 * Math.round(Math.min(...gaps) / 7) : 7);
  const { date, opens } = all.at(-1) ?? rainedOut;
  return [...later, { date: daysAfter(date, gap), opens: opens && daysAfter(opens, gap) }];
}

/**
 * The rained-out event is cancelled, with whatever was played of it, and a new one takes over its matches. So the
 * calendar shows both, and nobody is held to an answer that was for another day.
 */
export async function makeUpWeek(
  env: Env,
  crew: Crew,
  event: CrewEvent,
  id: string,
  date: string | null,
): Promise<void> {
  const db = dbOf(env);
  if (await db.$count(events, eq(events.id, id))) return void (await eventAt(env, crew, id));
  await weekAt(env, event.id);
  if (event.status === "played") fail(409, "played", t("That week was finished. Cancel it first."));
  await within(env.DB, [roomForEvents(event.seasonId, 1)]).batch([]);
  if (event.status === "planned") await endEvent(env, crew, event, { status: "cancelled" });
  await retrying(async () => {
    const league = await leagueAt(env, event.seasonId);
    const { weeks } = await loadSeason(env, crew, league);
    const at = weeks.findIndex((week) => week.id === event.id);
    const week = weeks[at] ?? fail(409, "gone", t("That week has been made up already"));
    const slotOf = ({ event: { date }, opens }: StoredWeek): Slot => ({ date, opens });
    const later = date
      ? []
      : weeks.slice(at + 1).filter(({ state, kind }) => state === "planned" && kind !== "fun");
    const earlier = weeks[at - 1];
    const [slot = slotOf(week), ...rest] = date
      ? [{ date, opens: week.opens && week.opens < date ? week.opens : week.opens && date }]
      : laterSlots(slotOf(week), later.map(slotOf), earlier && slotOf(earlier));
    const dated = (moved: CrewEvent, { date }: Slot) => ({ date, startsAt: momentOf({ ...moved, date }) });
    const moves = later.flatMap((each, place) => {
      const to = rest[place] ?? slotOf(each);
      return [
        db
          .update(events)
          .set({ ...dated(each.event, to), sequence: sql`sequence + 1`, told: null, reviewAt: 0 })
          .where(eq(events.id, each.id)),
        db
          .update(leagueWeeks)
          .set({ opens: each.opens && to.opens })
          .where(eq(leagueWeeks.eventId, each.id)),
      ];
    });
    const fresh = {
      id,
      status: "planned",
      outing: null,
      sheet: null,
      officialAfter: null,
      sequence: 0,
      told: null,
      reviewAt: 0,
    } as const;
    const handedOver = db
      .update(leagueWeeks)
      .set({ eventId: id, opens: week.opens && slot.opens, lineUps: null })
      .where(eq(leagueWeeks.eventId, event.id));
    const moved = [{ ...week, id }, ...later];
    await env.DB.batch([
      unchanged(env.DB, league),
      inserting(env.DB, events, [{ ...event, ...fresh, ...dated(event, slot) }], "ABORT"),
      ...[handedOver, ...moves].map((query) => statementOf(env.DB, query)),
      // An answer is for a date, so it goes to the week that now has that date.
      ...later.flatMap((each, place) => handingOn(env.DB, each.id, moved[place]?.id ?? id)),
      outdating(env.DB, event.seasonId),
    ]);
  });
}

const handingOn = (db: D1Database, from: string, to: string): D1PreparedStatement[] =>
  ["attendance", "sub_calls"].map((table) =>
    db.prepare(`UPDATE ${table} SET event_id = ?2 WHERE event_id = ?1`).bind(from, to),
  );
