import { Hono, type MiddlewareHandler } from "hono";
import * as z from "zod/mini";
import {
  answer,
  eventChange,
  eventEnding,
  guest,
  memberId,
  move,
  newEvent,
  typedScore,
} from "../../protocol/crews/events.ts";
import { longId } from "../../protocol/ids.ts";
import type { Public } from "../env.ts";
import { input } from "../http/input.ts";
import { repeatable } from "../http/retries.ts";
import { signedIn } from "../people/logins/session.ts";
import type { Crew } from "./crew.ts";
import { endEvent } from "./ending.ts";
import { viewEvent } from "./event-view.ts";
import { type CrewEvent, changeEvent, eventAt, planEvent, removeEvent } from "./events.ts";
import { inCrew, organiser, viewing } from "./guards.ts";
import { enterOuting } from "./outing.ts";
import { rereadRounds } from "./rereading.ts";
import { answerFor, bringGuest, drawSheet, movePlayer } from "./sign-up.ts";
import { requireNoCards, settleTyped, typeScore } from "./typed-scores.ts";

const byEvent = input("param", z.object({ id: longId, event: longId }));
const byMember = input("param", z.object({ id: longId, event: longId, member: memberId }));

/** Goes after `inCrew` or `viewing`. */
export const atEvent: MiddlewareHandler<Public & { Variables: { crew: Crew; event: CrewEvent } }> = async (
  c,
  next,
) => {
  c.set("event", await eventAt(c.env, c.var.crew, c.req.param("event") ?? ""));
  await next();
};

export const eventRoutes = new Hono<Public>()
  .basePath("/crews/:id/events/:event")
  .get("/", viewing, atEvent, async (c) =>
    c.json(await viewEvent(c.env, c.var.crew, c.var.viewer, c.var.event)),
  )

  .put("/", signedIn, inCrew, organiser, byEvent, input("json", newEvent), async (c) => {
    await planEvent(c.env, c.var.crew, c.req.valid("param").event, c.req.valid("json"));
    return c.json({ ok: true });
  })

  .patch("/", signedIn, inCrew, organiser, atEvent, input("json", eventChange), async (c) => {
    const { crew, event } = c.var;
    const change = c.req.valid("json");
    if (change.holes && change.holes !== event.holes) await requireNoCards(c.env, event);
    await changeEvent(c.env, crew, event, change);
    if (["course", "holes", "bets"].some((part) => part in change))
      await settleTyped(c.env, crew, await eventAt(c.env, crew, event.id));
    if ("session" in change || "holes" in change) await rereadRounds(c.env, event);
    return c.json({ ok: true });
  })

  .delete(
    "/",
    signedIn,
    inCrew,
    organiser,
    atEvent,
    input("query", z.object({ later: z.optional(z.literal("true")) })),
    async (c) => {
      await removeEvent(c.env, c.var.crew, c.var.event, c.req.valid("query").later === "true");
      return c.json({ ok: true });
    },
  )

  .put("/status", signedIn, inCrew, organiser, atEvent, input("json", eventEnding), async (c) =>
    c.json({ unsettled: await endEvent(c.env, c.var.crew, c.var.event, c.req.valid("json")) }),
  )

  .patch("/answers/:member", signedIn, inCrew, atEvent, byMember, input("json", answer), async (c) => {
    await answerFor(
      c.env,
      c.var.crew,
      c.var.event,
      c.var.member,
      c.req.valid("param").member,
      c.req.valid("json"),
    );
    if ("handicap" in c.req.valid("json") || "pots" in c.req.valid("json"))
      await settleTyped(c.env, c.var.crew, c.var.event);
    return c.json({ ok: true });
  })

  .post("/guests", repeatable, signedIn, inCrew, atEvent, input("json", guest), async (c) => {
    await bringGuest(c.env, c.var.crew, c.var.event, c.var.member, c.req.valid("json"));
    return c.json({ ok: true });
  })

  .post("/draw", repeatable, signedIn, inCrew, organiser, atEvent, async (c) => {
    await drawSheet(c.env, c.var.crew, c.var.event);
    return c.json({ ok: true });
  })

  .post("/moves/:member", signedIn, inCrew, organiser, atEvent, byMember, input("json", move), async (c) => {
    const { group, swap = null } = c.req.valid("json");
    await movePlayer(c.env, c.var.crew, c.var.event, c.req.valid("param").member, group, swap);
    return c.json({ ok: true });
  })

  .post("/outing", repeatable, signedIn, inCrew, atEvent, async (c) =>
    c.json({ round: await enterOuting(c.env, c.var.crew, c.var.event, c.var.member) }),
  )

  .put(
    "/scores/:member",
    signedIn,
    inCrew,
    organiser,
    atEvent,
    byMember,
    input("json", typedScore),
    async (c) =>
      c.json({
        unsettled: await typeScore(
          c.env,
          c.var.crew,
          c.var.event,
          c.req.valid("param").member,
          c.req.valid("json"),
        ),
      }),
  )

  .delete("/scores/:member", signedIn, inCrew, organiser, atEvent, byMember, async (c) =>
    c.json({ unsettled: await typeScore(c.env, c.var.crew, c.var.event, c.req.valid("param").member, null) }),
  );
