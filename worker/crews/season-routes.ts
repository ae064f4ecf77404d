import { Hono, type MiddlewareHandler } from "hono";
import * as z from "zod/mini";
import { ranking, seasonChange, seasonName } from "../../protocol/crews/crews.ts";
import { longId } from "../../protocol/ids.ts";
import type { Public } from "../env.ts";
import { input } from "../http/input.ts";
import { signedIn } from "../people/logins/session.ts";
import type { Crew } from "./crew.ts";
import { resultsCsv, standingsCsv } from "./csv.ts";
import { listEvents } from "./events.ts";
import { confirmed, inCrew, organiser, viewing } from "./guards.ts";
import { moneyList } from "./money-list.ts";
import { type SeasonRow, seasonAt } from "./season-rows.ts";
import { changeSeason, startNextSeason, viewSeason } from "./seasons.ts";

const bySeason = input("param", z.object({ id: longId, season: longId }));
const rankedBy = input("query", z.object({ by: z.optional(ranking.shape.by) }));

/** Goes after `inCrew` or `viewing`. */
export const inSeason: MiddlewareHandler<Public & { Variables: { crew: Crew; season: SeasonRow } }> = async (
  c,
  next,
) => {
  c.set("season", await seasonAt(c.env, c.var.crew, c.req.param("season") ?? ""));
  await next();
};

export const asFile = (name: string) => ({
  "content-type": "text/csv; charset=utf-8",
  "content-disposition": `attachment; filename="${name}.csv"`,
});

export const seasonRoutes = new Hono<Public>()
  .basePath("/crews/:id/seasons/:season")
  .get("/", viewing, inSeason, rankedBy, async (c) =>
    c.json(await viewSeason(c.env, c.var.crew, c.var.viewer, c.var.season, c.req.valid("query").by)),
  )

  .put(
    "/",
    signedIn,
    inCrew,
    organiser,
    bySeason,
    input("json", z.object({ name: seasonName })),
    async (c) => {
      await startNextSeason(c.env, c.var.crew, c.req.valid("param").season, c.req.valid("json").name);
      return c.json({ ok: true });
    },
  )

  .patch("/", signedIn, inCrew, organiser, inSeason, input("json", seasonChange), async (c) => {
    await changeSeason(c.env, c.var.crew, c.var.season, c.req.valid("json"));
    return c.json({ ok: true });
  })

  .get("/events", viewing, inSeason, async (c) =>
    c.json({ events: await listEvents(c.env, c.var.season.id) }),
  )

  .get("/winnings", signedIn, inCrew, confirmed, inSeason, async (c) =>
    c.json({ lines: await moneyList(c.env, c.var.crew, c.var.season) }),
  )

  .get("/results.csv", signedIn, inCrew, inSeason, async (c) =>
    c.body(
      await resultsCsv(c.env, c.var.crew, c.var.season.id, !c.var.member.unconfirmed),
      200,
      asFile("results"),
    ),
  )

  .get("/standings.csv", signedIn, inCrew, inSeason, rankedBy, async (c) => {
    const { crew, member, season, me } = c.var;
    const view = await viewSeason(
      c.env,
      crew,
      { user: me.id, member, inBook: member.unconfirmed ? undefined : member },
      season,
      c.req.valid("query").by,
    );
    return c.body(standingsCsv(crew, view), 200, asFile("standings"));
  });
