import { Hono } from "hono";
import * as z from "zod/mini";
import { memberId } from "../../../protocol/crews/events.ts";
import {
  adjustment,
  entrantsChange,
  knockVerdict,
  leaguePrizes,
  makeUp,
  newSchedule,
  rulesChange,
  setHandicap,
  subCall,
  weekChange,
} from "../../../protocol/crews/league.ts";
import { longId } from "../../../protocol/ids.ts";
import type { Public } from "../../env.ts";
import { input } from "../../http/input.ts";
import { signedIn } from "../../people/logins/session.ts";
import { leagueCsv } from "../csv.ts";
import { atEvent } from "../event-routes.ts";
import { inCrew, organiser, viewing } from "../guards.ts";
import { asFile, inSeason } from "../season-routes.ts";
import { adjust, agreeHandicap, decideKnock, removeAdjustment } from "./decisions.ts";
import { changeEntrants } from "./entrants.ts";
import { logOf } from "./log.ts";
import { leagueAt, leagueIn } from "./rows.ts";
import { makeSchedule } from "./schedule.ts";
import { changeRules, setPrizes, setStart } from "./set-up.ts";
import { keptFor } from "./standing.ts";
import { callSub, withdrawCall } from "./subs.ts";
import { viewWeek } from "./week-view.ts";
import { changeWeek, dropWeek, makeUpWeek } from "./weeks.ts";

const byPlayer = input("param", z.object({ id: longId, season: longId, member: memberId }));
const byMember = input("param", z.object({ id: longId, event: longId, member: memberId }));
const byNew = input("param", z.object({ id: longId, event: longId, made: longId }));

export const leagueRoutes = new Hono<Public>()
  .basePath("/crews/:id/seasons/:season/league")
  .get("/", viewing, inSeason, async (c) => {
    const league = await leagueIn(c.env, c.var.season.id);
    return c.json({ league: league ? (await keptFor(c.env, c.var.crew, league)).view : null });
  })

  .get("/weeks", viewing, inSeason, async (c) =>
    c.json(await logOf(c.env, c.var.crew, await leagueAt(c.env, c.var.season.id))),
  )

  .get("/table.csv", signedIn, inCrew, inSeason, async (c) => {
    const { view } = await keptFor(c.env, c.var.crew, await leagueAt(c.env, c.var.season.id));
    return c.body(leagueCsv(c.var.crew, view), 200, asFile("table"));
  })

  .get("/prizes", signedIn, inCrew, inSeason, async (c) =>
    c.json({ prizes: (await leagueAt(c.env, c.var.season.id)).prizes }),
  )

  .put("/prizes", signedIn, inCrew, organiser, inSeason, input("json", leaguePrizes), async (c) => {
    await setPrizes(c.env, c.var.season.id, c.req.valid("json"));
    return c.json({ ok: true });
  })

  .patch("/rules", signedIn, inCrew, organiser, inSeason, input("json", rulesChange), async (c) => {
    await changeRules(c.env, c.var.crew, c.var.season.id, c.req.valid("json"));
    return c.json({ ok: true });
  })

  .patch("/entrants", signedIn, inCrew, organiser, inSeason, input("json", entrantsChange), async (c) => {
    await changeEntrants(c.env, c.var.crew, c.var.season.id, c.req.valid("json"));
    return c.json({ ok: true });
  })

  .put("/schedule", signedIn, inCrew, organiser, inSeason, input("json", newSchedule), async (c) => {
    await makeSchedule(c.env, c.var.crew, c.var.season.id, c.req.valid("json"));
    return c.json({ ok: true });
  })

  .put(
    "/starts/:member",
    signedIn,
    inCrew,
    organiser,
    inSeason,
    byPlayer,
    input("json", setHandicap),
    async (c) => {
      await setStart(
        c.env,
        c.var.crew,
        c.var.season.id,
        c.req.valid("param").member,
        c.req.valid("json").handicap,
      );
      return c.json({ ok: true });
    },
  )

  .put("/corrections", signedIn, inCrew, organiser, inSeason, input("json", knockVerdict), async (c) => {
    await decideKnock(c.env, c.var.crew, c.var.season.id, c.req.valid("json"));
    return c.json({ ok: true });
  });

export const weekRoutes = new Hono<Public>()
  .basePath("/crews/:id/events/:event/week")
  .get("/", viewing, atEvent, input("query", z.object({ table: z.optional(z.literal("true")) })), async (c) =>
    c.json(await viewWeek(c.env, c.var.crew, c.var.event, c.req.valid("query").table === "true")),
  )

  .patch("/", signedIn, inCrew, organiser, atEvent, input("json", weekChange), async (c) => {
    await changeWeek(c.env, c.var.crew, c.var.event, c.req.valid("json"));
    return c.json({ ok: true });
  })

  .delete("/", signedIn, inCrew, organiser, atEvent, async (c) => {
    await dropWeek(c.env, c.var.event);
    return c.json({ ok: true });
  })

  .put("/make-ups/:made", signedIn, inCrew, organiser, atEvent, byNew, input("json", makeUp), async (c) => {
    await makeUpWeek(c.env, c.var.crew, c.var.event, c.req.valid("param").made, c.req.valid("json").date);
    return c.json({ ok: true });
  })

  .put(
    "/adjustments/:made",
    signedIn,
    inCrew,
    organiser,
    atEvent,
    byNew,
    input("json", adjustment),
    async (c) => {
      await adjust(c.env, c.var.crew, c.var.event, c.req.valid("param").made, c.req.valid("json"));
      return c.json({ ok: true });
    },
  )

  .delete("/adjustments/:made", signedIn, inCrew, organiser, atEvent, byNew, async (c) => {
    await removeAdjustment(c.env, c.var.event, c.req.valid("param").made);
    return c.json({ ok: true });
  })

  .put(
    "/handicaps/:member",
    signedIn,
    inCrew,
    organiser,
    atEvent,
    byMember,
    input("json", setHandicap),
    async (c) => {
      const { crew, event, member } = c.var;
      await agreeHandicap(
        c.env,
        crew,
        event,
        member,
        c.req.valid("param").member,
        c.req.valid("json").handicap,
      );
      return c.json({ ok: true });
    },
  )

  .put("/subs/:member", signedIn, inCrew, atEvent, byMember, input("json", subCall), async (c) => {
    const { crew, event, member } = c.var;
    await callSub(c.env, crew, event, member, c.req.valid("param").member, c.req.valid("json").sub);
    return c.json({ ok: true });
  })

  .delete("/subs/:member", signedIn, inCrew, atEvent, byMember, async (c) => {
    await withdrawCall(c.env, c.var.crew, c.var.event, c.var.member, c.req.valid("param").member);
    return c.json({ ok: true });
  });
