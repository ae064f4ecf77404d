/** Dating a league's weeks. */
import { eq } from "drizzle-orm";
import { events } from "../../../drizzle/crews.ts";
import { leagues, leagueWeeks } from "../../../drizzle/leagues.ts";
import { planProblem } from "../../../golf/league/by-laws.ts";
import { planSeason } from "../../../golf/league/schedule.ts";
import type { Week } from "../../../golf/league/season.ts";
import type { NewSchedule } from "../../../protocol/crews/league.ts";
import { newLongId } from "../../../protocol/ids.ts";
import { explain } from "../../../words/explain.ts";
import { t } from "../../../words/translate.ts";
import { dbOf, inserting, rowsFor, statementOf } from "../../db.ts";
import type { Env } from "../../env.ts";
import { fail } from "../../http/errors.ts";
import { retrying, within } from "../../money/journal/guard.ts";
import type { Crew } from "../crew.ts";
import { datesOf, daysAfter, momentOf } from "../dates.ts";
import { eventRows, roomForEvents } from "../events.ts";
import { outdating } from "../season-rows.ts";
import { leagueAt, unchanged } from "./rows.ts";
import { loadSeason } from "./season.ts";

/** Sets these weeks' matches. */
export const pairing = (db: D1Database, weeks: Pick<Week, "id" | "matches">[]): D1PreparedStatement =>
  db
    .prepare(
      "UPDATE league_weeks SET matches = value -> 'matches' FROM json_each(?1) WHERE event_id = value ->> 'id'",
    )
    .bind(JSON.stringify(weeks.map(({ id, matches }) => ({ id, matches }))));

/** A window lasts until the next one would start. */
function slotsOf(
  { date, every, windows, skip }: NewSchedule,
  weeks: number,
): { date: string; opens: string | null }[] {
  const starts = datesOf(date, { every, until: "9999" }, weeks + skip.length);
  return starts
    .flatMap((start, at) =>
      skip.includes(start)
        ? []
        : windows
          ? { opens: start, date: daysAfter(starts[at + 1] ?? start, -1) }
          : { opens: null, date: start },
    )
    .slice(0, weeks);
}

const UNTOUCHED = `
  SELECT id, date, event_id IS NOT NULL AS replaced FROM events LEFT JOIN league_weeks ON event_id = id
  WHERE season_id = ?1 AND status = 'planned' AND outing IS NULL AND kind IS NOT 'fun'
    AND NOT EXISTS (SELECT 1 FROM results WHERE results.event_id = id)
    AND NOT EXISTS (SELECT 1 FROM event_rounds WHERE event_rounds.event_id = id)`;

/** Weeks that have begun stay, and the rest are made again. An event that is planned for one of the dates becomes that week. */
export const makeSchedule = (env: Env, crew: Crew, seasonId: string, schedule: NewSchedule): Promise<void> =>
  retrying(async () => {
    if (seasonId !== crew.season) fail(409, "over", t("That season is over"));
    const db = dbOf(env);
    const league = await leagueAt(env, seasonId);
    const { rules } = league;
    const { plan, zone, windows } = schedule;
    const [{ entrants, weeks }, untouched] = await Promise.all([
      loadSeason(env, crew, league),
      rowsFor<{ id: string; date: string; replaced: number }>(env.DB, UNTOUCHED, seasonId),
    ]);
    const problem = planProblem(rules, plan, entrants.length);
    if (problem) fail(400, "invalid", explain(problem));
    // A week that was voided has had its turn, and its matches are not made again.
    const begun = weeks.filter(
      ({ id, kind, state, event }) =>
        kind !== "fun" &&
        (state === "void" ? event.date < schedule.date : !untouched.some((each) => each.id === id)),
    );
    const last = begun.at(-1)?.event.date;
    if (last && schedule.date <= last)
      fail(400, "invalid", t`The weeks still to play must start after ${last}`);

    const planned = planSeason(rules.scoring.kind === "matches" ? entrants : [], plan).slice(begun.length);
    const slots = slotsOf(schedule, planned.length);
    const made = planned.map(({ firstHole, ...week }, at) => {
      const { date = "", opens = null } = slots[at] ?? {};
      const time = windows ? null : schedule.time;
      const id = untouched.find((event) => event.date === date)?.id ?? newLongId();
      const holes = rules.holes === 18 ? "all" : firstHole === 1 ? "front" : "back";
      const details = { date, time, zone, holes, name: weekName(planned, at, begun.length) } as const;
      return { ...week, id, opens, details };
    });
    const gone = untouched.filter(({ id, replaced }) => replaced && !made.some((week) => week.id === id));
    const added = made.filter(({ id }) => !untouched.some((event) => event.id === id));

    await within(env.DB, [roomForEvents(seasonId)]).batch([
      unchanged(env.DB, league),
      env.DB.prepare("DELETE FROM events WHERE id IN (SELECT value ->> 'id' FROM json_each(?1))").bind(
        JSON.stringify(gone),
      ),
      env.DB.prepare(REDATE).bind(
        JSON.stringify(made.map(({ id, details }) => ({ ...details, id, startsAt: momentOf(details) }))),
      ),
      inserting(
        env.DB,
        events,
        added.flatMap(({ id, details }) => eventRows(crew, id, details)),
      ),
      inserting(
        env.DB,
        leagueWeeks,
        made.map(({ id, kind, part, opens }) => ({ eventId: id, kind, part, opens })),
        "REPLACE",
      ),
      pairing(env.DB, made),
      statementOf(env.DB, db.update(leagues).set({ plan }).where(eq(leagues.seasonId, seasonId))),
      outdating(env.DB, seasonId),
    ]);
  });

const REDATE = `
  UPDATE events SET name = value ->> 'name', date = value ->> 'date', time = value ->> 'time', zone = value ->> 'zone',
    starts_at = value ->> 'startsAt', holes = value ->> 'holes', sheet = NULL, sequence = sequence + 1,
    review_at = 0
  FROM json_each(?1) WHERE events.id = value ->> 'id'`;

const LAST_ROUNDS = [t("Final"), t("Semi-finals"), t("Quarter-finals")];

/** It is the event's name, which an organiser can change. */
function weekName(planned: Pick<Week, "kind">[], at: number, begun: number): string {
  const toGo = planned.length - 1 - at;
  if (planned[at]?.kind === "play-off") return LAST_ROUNDS[toGo] ?? t`Round of ${2 ** (toGo + 1)}`;
  const week = begun + at + 1;
  return planned[at]?.kind === "position" ? t`Week ${week}, by position` : t`Week ${week}`;
}
