import { Hono } from "hono";
import * as z from "zod/mini";
import type { SeasonFacts } from "../../../protocol/crews/league-views.ts";
import { newPastSeason, PAST_LIMITS } from "../../../protocol/crews/past-season.ts";
import { longId } from "../../../protocol/ids.ts";
import type { Public } from "../../env.ts";
import { byId, input, limitBody } from "../../http/input.ts";
import { signedIn } from "../../people/logins/session.ts";
import { inCrew, organiser, viewing } from "../guards.ts";
import { inSeason } from "../season-routes.ts";
import { importSeason, listImports, removeImportedSeason } from "./imports.ts";
import { leagueAt } from "./rows.ts";
import { loadSeason } from "./season.ts";
import { bare } from "./standing.ts";

const bySeason = input("param", z.object({ id: longId, season: longId }));

export const replayRoutes = new Hono<Public>()
  .basePath("/crews/:id")
  .get("/seasons/:season/league/facts", viewing, inSeason, async (c) => {
    const league = await leagueAt(c.env, c.var.season.id);
    const season = await loadSeason(c.env, c.var.crew, league);
    return c.json({ ...season, rules: league.rules, weeks: season.weeks.map(bare) } satisfies SeasonFacts);
  })

  .get("/imports", signedIn, byId, inCrew, organiser, async (c) =>
    c.json({ imports: await listImports(c.env, c.var.crew) }),
  )

  .put(
    "/imports/:season",
    limitBody(PAST_LIMITS.bytes),
    signedIn,
    inCrew,
    organiser,
    bySeason,
    input("json", newPastSeason),
    async (c) => {
      await importSeason(c.env, c.var.crew.id, c.req.valid("param").season, c.req.valid("json"));
      return c.json({ ok: true });
    },
  )

  .delete("/imports/:season", signedIn, inCrew, organiser, bySeason, async (c) => {
    await removeImportedSeason(c.env, c.var.crew.id, c.req.valid("param").season);
    return c.json({ ok: true });
  });
