/** House games, kept with an account or with a crew. */

import { and, eq, inArray, ne, or, type SQL, sql } from "drizzle-orm";
import { Hono } from "hono";
import { crews, members } from "../../drizzle/crews.ts";
import { houseGames } from "../../drizzle/house-games.ts";
import { recipeFault } from "../../golf/recipes/compile.ts";
import { houseGameDetails, type KeptGame, MOST_HOUSE_GAMES } from "../../protocol/house-games.ts";
import { personOf } from "../../protocol/tab/journal.ts";
import { say } from "../../words/say.ts";
import { t } from "../../words/translate.ts";
import { type Db, dbOf } from "../db.ts";
import type { Public } from "../env.ts";
import { fail } from "../http/errors.ts";
import { byId, input } from "../http/input.ts";
import { throttle } from "../http/throttle.ts";
import { notGuest } from "../people/logins/guards.ts";
import { signedIn } from "../people/logins/session.ts";

const noSuchGame = (): never =>
  fail(404, "not-found", t("There is no such game, or it is not yours to change"));

/** The crews that an account is in, or only those that it organises. */
function crewsOf(db: Db, user: string, only?: "organised") {
  const selves = sql`(SELECT ${personOf(user)} UNION ALL SELECT id FROM persons WHERE same_as = ${personOf(user)})`;
  const isMe = or(inArray(members.person, selves), inArray(members.newcomer, selves));
  return db
    .select({ id: members.crewId })
    .from(members)
    .where(and(isMe, ne(members.role, "left"), only && eq(members.organiser, true)));
}

const heldBy = (db: Db, user: string, only?: "organised"): SQL | undefined =>
  or(eq(houseGames.userId, user), inArray(houseGames.crewId, crewsOf(db, user, only)));

interface Shelf {
  games: KeptGame[];
  /** Those that the account can keep a game with. */
  crews: { id: string; name: string }[];
}

export async function houseGamesOf(db: Db, user: string): Promise<Shelf> {
  const [games, organised] = await db.batch([
    db.select().from(houseGames).where(heldBy(db, user)),
    db
      .select({ id: crews.id, name: crews.name })
      .from(crews)
      .where(inArray(crews.id, crewsOf(db, user, "organised"))),
  ]);
  return {
    crews: organised,
    games: games.map(({ id, recipe, crewId: crew }) => ({
      id,
      recipe,
      crew,
      mayChange: !crew || organised.some(({ id }) => id === crew),
    })),
  };
}

export const houseGameRoutes = new Hono<Public>()
  .get("/house-games", signedIn, async (c) => c.json(await houseGamesOf(dbOf(c.env), c.var.me.id)))

  .put("/house-games/:id", signedIn, notGuest, byId, input("json", houseGameDetails), async (c) => {
    const [db, user, { id }] = [dbOf(c.env), c.var.me.id, c.req.valid("param")];
    const { recipe, crew } = c.req.valid("json");
    const fault = recipeFault(recipe);
    if (fault) fail(400, "invalid", say(fault));
    await throttle(c.env.ACCOUNT_LIMIT, `house-games:${user}`);

    const kept = await houseGamesOf(db, user);
    if (crew && !kept.crews.some(({ id }) => id === crew)) {
      fail(403, "forbidden", t("Only a crew's organisers can keep a game with it"));
    }
    if (kept.games.filter((game) => game.crew === crew && game.id !== id).length >= MOST_HOUSE_GAMES) {
      fail(
        409,
        "full",
        crew
          ? t`A crew can keep at most ${MOST_HOUSE_GAMES} house games`
          : t`You can keep at most ${MOST_HOUSE_GAMES} house games`,
      );
    }
    const set = { recipe, crewId: crew, userId: crew ? null : user };
    const saved = await db
      .insert(houseGames)
      .values({ id, ...set })
      .onConflictDoUpdate({ target: houseGames.id, set, setWhere: heldBy(db, user, "organised") })
      .returning({ id: houseGames.id });
    return saved.length > 0 ? c.json({ ok: true }) : noSuchGame();
  })

  .delete("/house-games/:id", signedIn, byId, async (c) => {
    const db = dbOf(c.env);
    const gone = await db
      .delete(houseGames)
      .where(and(eq(houseGames.id, c.req.valid("param").id), heldBy(db, c.var.me.id, "organised")))
      .returning({ id: houseGames.id });
    return gone.length > 0 ? c.json({ ok: true }) : noSuchGame();
  });
