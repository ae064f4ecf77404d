/** Reading a season, changing it, and starting the next. */
import { and, eq, gt, inArray, isNull, sql } from "drizzle-orm";
import { crews, events, members, seasons } from "../../drizzle/crews.ts";
import { type Ranking, USUAL_RANKING } from "../../golf/crews/standings.ts";
import { CREW_LIMITS, type SeasonChange } from "../../protocol/crews/crews.ts";
import type { SeasonView } from "../../protocol/crews/views.ts";
import { t } from "../../words/translate.ts";
import { dbOf, statementOf } from "../db.ts";
import type { Env } from "../env.ts";
import { fail } from "../http/errors.ts";
import { within } from "../money/journal/guard.ts";
import { cardsInPlay } from "./cards.ts";
import { type Crew, seesStakes, type Viewer } from "./crew.ts";
import { billCup, cupOf, unpairMoved } from "./cup.ts";
import { carryingOver } from "./league/set-up.ts";
import { type SeasonRow, seasonAt } from "./season-rows.ts";
import { respellTeams } from "./spellings.ts";
import { standingsIn } from "./standings.ts";

/** `by` ranks it another way for this reading alone. A visitor is shown no table of winnings. */
export async function viewSeason(
  env: Env,
  crew: Crew,
  viewer: Viewer,
  season: SeasonRow,
  by?: string,
): Promise<SeasonView> {
  const wanted: Ranking = by && by !== season.ranking.by ? { ...season.ranking, by } : season.ranking;
  const ranking = wanted.by === "winnings" && !viewer.inBook ? USUAL_RANKING : wanted;
  const live = await cardsInPlay(env, crew, eq(events.seasonId, season.id));
  const [standings, cup] = await Promise.all([
    standingsIn(env, crew, season, ranking, live),
    cupOf(env, crew, season, live),
  ]);
  return {
    ...{ id: season.id, name: season.name, ranking, standings, live: live.length > 0 },
    cup: cup && { ...cup, stake: seesStakes(viewer) ? cup.stake : null },
  };
}

export async function changeSeason(
  env: Env,
  crew: Crew,
  season: SeasonRow,
  { sides, ...change }: SeasonChange,
): Promise<void> {
  const db = dbOf(env);
  const isCurrent = season.id === crew.season;
  if (!isCurrent && ("cup" in change || sides)) fail(409, "over", t("That season's cup is over"));
  const { cup = season.cup } = change;
  const teamed = cup && (sides ?? (await cupOf(env, crew, season, []))?.sides);
  const onTeam = (team: 0 | 1) =>
    inArray(members.person, sql`(SELECT value FROM json_each(${JSON.stringify(teamed?.[team] ?? [])}))`);
  const [first = "", second = ""] = cup?.teams ?? [];
  const wasOnOne = inArray(members.team, [...(season.cup?.teams ?? []), first, second]);
  const team = sql`CASE WHEN ${onTeam(0)} THEN ${first} WHEN ${onTeam(1)} THEN ${second} WHEN ${wasOnOne} THEN NULL ELSE team END`;
  await db.batch([
    db
      .update(seasons)
      .set({ ...change, edition: sql`edition + 1`, standings: null })
      .where(eq(seasons.id, season.id)),
    ...(teamed && isCurrent ? [db.update(members).set({ team }).where(eq(members.crewId, crew.id))] : []),
    ...(change.cup === null
      ? [db.update(events).set({ session: null }).where(eq(events.seasonId, season.id))]
      : []),
  ]);
  if (change.cup) await respellTeams(env, crew, change.cup.teams);
  if (sides) await unpairMoved(env, crew.id);
  await billCup(env, crew.id, season.id);
}

/** The members, the book and the kitty carry on. Events still to come go into the new season, and the old keeps its table. */
export async function startNextSeason(env: Env, crew: Crew, id: string, name: string): Promise<void> {
  const db = dbOf(env);
  if (await db.select({ id: seasons.id }).from(seasons).where(eq(seasons.id, id)).get())
    return void (await seasonAt(env, crew, id));
  const last = await seasonAt(env, crew, crew.season);
  const sides = (await cupOf(env, crew, last, []))?.sides;
  const toCome = and(
    eq(events.seasonId, last.id),
    eq(events.status, "planned"),
    isNull(events.outing),
    gt(events.startsAt, Date.now()),
  );
  const changes = [
    db.insert(seasons).values({ ...last, id, name, standings: null, createdAt: Date.now() }),
    db
      .update(seasons)
      .set({ cup: last.cup && { ...last.cup, sides }, edition: sql`edition + 1`, standings: null })
      .where(eq(seasons.id, last.id)),
    db.update(events).set({ seasonId: id }).where(toCome),
    db.update(crews).set({ season: id }).where(eq(crews.id, crew.id)),
  ];
  const room = {
    holds: `(SELECT count(*) FROM seasons WHERE crew_id = ?1) <= ${CREW_LIMITS.seasons}`,
    values: [crew.id],
    refusal: t`A crew keeps at most ${CREW_LIMITS.seasons} seasons`,
  };
  await within(env.DB, [room]).batch([
    ...changes.map((query) => statementOf(env.DB, query)),
    ...(await carryingOver(env, crew, last.id, id)),
  ]);
}
