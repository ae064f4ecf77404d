/** An account's crews when it is deleted or downloaded. A guest who logs in needs nothing: their person follows them. */
import { eq } from "drizzle-orm";
import { HTTPException } from "hono/http-exception";
import { crews, events, members } from "../../drizzle/crews.ts";
import { houseGames } from "../../drizzle/house-games.ts";
import { sameValue } from "../../golf/same-value.ts";
import { personOf, userOf } from "../../protocol/tab/journal.ts";
import { dbOf, rowsFor } from "../db.ts";
import type { Env } from "../env.ts";
import { isMemberAs } from "../money/journal/crew-books.ts";
import { FORMER_PLAYER, selvesOf } from "../money/journal/people.ts";
import { nameReplacer, retyped } from "../round/room/erase-name.ts";
import { type Crew, type CrewMember, isIn, memberFor, readCrew } from "./crew.ts";
import { undoTap } from "./freeing.ts";
import { theMember } from "./members.ts";
import { confirm } from "./newcomers.ts";
import { standDown } from "./standing-down.ts";

async function crewsOf(env: Env, user: string): Promise<Crew[]> {
  const sql = `SELECT DISTINCT crew_id AS id FROM members WHERE ${isMemberAs(selvesOf("?1"))}`;
  const rows = await rowsFor<{ id: string }>(env.DB, sql, personOf(user));
  return (await Promise.all(rows.map(({ id }) => readCrew(env, id)))).flatMap((crew) => crew ?? []);
}

/** Who runs a crew once an account has gone from it. */
function heirTo(crew: Crew, user: string): CrewMember | undefined {
  const others = crew.members.filter((member) => member.user && member.user !== user && isIn(member));
  return (
    others.find(({ organiser }) => organiser) ?? others.find(({ unconfirmed }) => !unconfirmed) ?? others[0]
  );
}

/** Call first, so that a crew's rounds go to those who run it. A name that they had only tapped may be somebody else's, and stays. */
export async function handOverCrews(env: Env, user: string): Promise<void> {
  for (const crew of await crewsOf(env, user)) {
    const heir = heirTo(crew, user);
    const own = memberFor(crew, user);
    if (heir && own && !heir.organiser) {
      // A name that can't be given stays only tapped, and holds up no deletion.
      await confirm(env, crew, own, [heir.id]).catch((error) => {
        if (!(error instanceof HTTPException)) throw error;
      });
      await dbOf(env).update(members).set({ organiser: true }).where(theMember(crew, heir.id));
    }
    const run = {
      ...crew,
      members: crew.members.map((each) => ({
        ...each,
        organiser: each.user !== user && (each.organiser || each === heir),
      })),
    };
    for (const member of crew.members.filter((each) => each.user === user)) {
      if (member.unconfirmed && !userOf(member.id)) await undoTap(env, crew, member);
      else await standDown(env, run, member, true);
    }
  }
}

/** A house game can be named after somebody, on the crew's shelf and in the copies that its bets hold. */
async function unname(env: Env, crew: Crew, own: CrewMember[]): Promise<void> {
  const db = dbOf(env);
  const names = crew.members.map(
    (member) => [member.name, own.includes(member) ? FORMER_PLAYER : member.name] as const,
  );
  const replace = nameReplacer(new Map(names));
  /** Nothing, where it would be the same. */
  function edited<Value>(value: Value): Value | undefined {
    const without = retyped(value, replace);
    return sameValue(without, value) ? undefined : without;
  }
  const [games, planned] = await db.batch([
    db.select().from(houseGames).where(eq(houseGames.crewId, crew.id)),
    db.select({ id: events.id, bets: events.bets }).from(events).where(eq(events.crewId, crew.id)),
  ]);
  for (const game of games) {
    const recipe = edited(game.recipe);
    if (recipe) await db.update(houseGames).set({ recipe }).where(eq(houseGames.id, game.id));
  }
  for (const [table, holder] of [
    [crews, crew] as const,
    ...planned.map((event) => [events, event] as const),
  ]) {
    const bets = edited(holder.bets);
    if (bets) await db.update(table).set({ bets }).where(eq(table.id, holder.id));
  }
}

/** Their place stays under a neutral name, so that nobody's total changes. A crew that nobody can see goes. */
export async function leaveCrews(env: Env, user: string): Promise<void> {
  const db = dbOf(env);
  // What release 0.1.0 stored of their trips has their name in it too.
  await env.DB.prepare("DELETE FROM trips WHERE id IN (SELECT trip_id FROM trip_accounts WHERE user_id = ?1)")
    .bind(user)
    .run();
  for (const crew of await crewsOf(env, user)) {
    const others = crew.members.filter((member) => member.user && member.user !== user);
    const heir = heirTo(crew, user);
    const own = crew.members.filter((member) => member.user === user);
    await unname(env, crew, own);
    const gone = {
      name: FORMER_PLAYER,
      role: "left",
      organiser: false,
      handicap: null,
      invited: null,
    } as const;
    const treasurer = (own.some(({ id }) => id === crew.treasurer) && heir?.id) || crew.treasurer;
    await db.batch([
      others.length === 0
        ? db.delete(crews).where(eq(crews.id, crew.id))
        : db.update(crews).set({ treasurer }).where(eq(crews.id, crew.id)),
      ...own.map(({ id }) => db.update(members).set(gone).where(theMember(crew, id))),
    ]);
  }
}

const OWN_RESULTS = `
  SELECT date, result FROM events CROSS JOIN results ON event_id = events.id WHERE crew_id = ?1 AND person = ?2 ORDER BY starts_at`;

const OWN_ENTRIES = `
  SELECT kind, at, note, unit, amount FROM entries WHERE crew = ?1 AND by IN ${selvesOf("?2")} AND voided_at IS NULL ORDER BY at`;

/** Their own details, results and entries, and for a crew that they organise, its roster and usual bets. */
export async function exportCrews(env: Env, user: string): Promise<object[]> {
  const detailsOf = ({
    name,
    role,
    organiser,
    handicap,
    tee,
    team,
    flight,
    quota,
  }: Crew["members"][number]) => ({ name, role, organiser, handicap, tee, team, flight, quota });
  return Promise.all(
    (await crewsOf(env, user)).map(async (crew) => {
      const { id, kind, name, createdAt, course, bets } = crew;
      const me = memberFor(crew, user);
      const played = await rowsFor<{ date: string; result: string }>(env.DB, OWN_RESULTS, id, me?.id ?? "");
      return {
        ...{ id, kind, name, createdAt, me: me && detailsOf(me) },
        ...(me?.organiser && { members: crew.members.map(detailsOf), course, bets }),
        results: played.map(({ date, result }) => ({
          date,
          ...JSON.parse(result),
          ...(me?.unconfirmed && { winnings: [] }),
        })),
        entries: await rowsFor(env.DB, OWN_ENTRIES, id, personOf(user)),
      };
    }),
  );
}
