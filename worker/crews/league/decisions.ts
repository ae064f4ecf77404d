/** Where an organiser overrules the sums: a week's points, a week's handicap, and what a late correction changes. */
import { and, eq } from "drizzle-orm";
import { adjustments, leagueHandicaps } from "../../../drizzle/leagues.ts";
import type { MemberId } from "../../../golf/crews/crew.ts";
import { knockOn } from "../../../golf/league/replay.ts";
import { type KnockVerdict, LEAGUE_LIMITS, type NewAdjustment } from "../../../protocol/crews/league.ts";
import { t } from "../../../words/translate.ts";
import { dbOf, inserting, statementOf } from "../../db.ts";
import type { Env } from "../../env.ts";
import { fail } from "../../http/errors.ts";
import { retrying } from "../../money/journal/guard.ts";
import { type Crew, type CrewMember, memberAt } from "../crew.ts";
import type { CrewEvent } from "../events.ts";
import { outdating } from "../season-rows.ts";
import { answerFor } from "../sign-up.ts";
import { leagueHandicapsFor } from "./opening.ts";
import { leagueAt, unchanged, weekAt } from "./rows.ts";
import { loadEntrants, loadSeason } from "./season.ts";

/** The phone makes the id, so sending it twice gives one bonus. */
export async function adjust(
  env: Env,
  crew: Crew,
  event: CrewEvent,
  id: string,
  adjustment: NewAdjustment,
): Promise<void> {
  const [entrants, , held] = await Promise.all([
    leagueAt(env, event.seasonId).then((league) => loadEntrants(env, crew, league)),
    weekAt(env, event.id),
    dbOf(env).$count(adjustments, eq(adjustments.eventId, event.id)),
  ]);
  if (!entrants.some((entrant) => entrant.id === adjustment.entrant))
    fail(404, "not-found", t("That side is not in the league"));
  if (held >= LEAGUE_LIMITS.adjustments)
    fail(409, "full", t`A week takes at most ${LEAGUE_LIMITS.adjustments} bonuses and overrides`);
  await env.DB.batch([
    inserting(env.DB, adjustments, [{ ...adjustment, id, eventId: event.id, at: Date.now() }]),
    outdating(env.DB, event.seasonId),
  ]);
}

export async function removeAdjustment(env: Env, event: CrewEvent, id: string): Promise<void> {
  const removing = dbOf(env)
    .delete(adjustments)
    .where(and(eq(adjustments.id, id), eq(adjustments.eventId, event.id)));
  await env.DB.batch([statementOf(env.DB, removing), outdating(env.DB, event.seasonId)]);
}

/** Null gives it back to the rule. While the week is in play, its bets follow. */
export async function agreeHandicap(
  env: Env,
  crew: Crew,
  event: CrewEvent,
  by: CrewMember,
  person: MemberId,
  handicap: number | null,
): Promise<void> {
  memberAt(crew, person);
  const { lineUps } = await weekAt(env, event.id);
  const own = and(eq(leagueHandicaps.eventId, event.id), eq(leagueHandicaps.person, person));
  await env.DB.batch([
    handicap === null
      ? statementOf(env.DB, dbOf(env).delete(leagueHandicaps).where(own))
      : inserting(
          env.DB,
          leagueHandicaps,
          [{ eventId: event.id, person, handicap, agreed: true }],
          "REPLACE",
        ),
    outdating(env.DB, event.seasonId),
  ]);
  if (!lineUps) return;
  const seat = (await leagueHandicapsFor(env, crew, event, [person])).get(person) ?? null;
  if (event.status === "planned")
    await answerFor(env, crew, event, by, person, { handicap: seat, playsOff: seat !== null });
}

/** Either the handicaps become what the rule now gives, or they stand as played and are not asked about again. */
export const decideKnock = (
  env: Env,
  crew: Crew,
  season: string,
  { apply, edition }: KnockVerdict,
): Promise<void> =>
  retrying(async () => {
    const league = await leagueAt(env, season);
    const { handicaps } = knockOn(league.rules, await loadSeason(env, crew, league));
    if (handicaps.length === 0) return;
    if (league.edition !== edition)
      fail(409, "stale", t("The season has changed since that list was made. Look it over again."));
    const rows = handicaps.map(({ week, person, from, to }) => ({
      eventId: week,
      person,
      handicap: apply ? to : from,
      agreed: !apply,
    }));
    await env.DB.batch([
      unchanged(env.DB, league),
      inserting(env.DB, leagueHandicaps, rows, "REPLACE"),
      outdating(env.DB, season),
    ]);
  });
