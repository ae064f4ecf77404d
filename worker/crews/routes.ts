import { Hono } from "hono";
import * as z from "zod/mini";
import {
  collecting,
  confirming,
  crewChange,
  joining,
  memberChange,
  newCrew,
  newMembers,
} from "../../protocol/crews/crews.ts";
import { memberId } from "../../protocol/crews/events.ts";
import { longId } from "../../protocol/ids.ts";
import { personId } from "../../protocol/tab/journal.ts";
import type { Public } from "../env.ts";
import { byId, input } from "../http/input.ts";
import { repeatable } from "../http/retries.ts";
import { perAccount } from "../http/throttle.ts";
import { clubhouse } from "../people/logins/guards.ts";
import { signedIn } from "../people/logins/session.ts";
import { answerTo } from "../questions.ts";
import { calendarOf } from "./calendar.ts";
import { collect, offerRounds, release } from "./collecting.ts";
import { admit, freeName, giveBack } from "./freeing.ts";
import { inCrew, organiser, settlingUp, throttled, viewing } from "./guards.ts";
import { crewsOf, viewCrew } from "./home.ts";
import { crewByLink, decline, join } from "./joining.ts";
import { changeCrew, deleteCrew, makeCrew, renewLink } from "./making.ts";
import { addMembers, changeMember, removeMember } from "./members.ts";
import { confirm } from "./newcomers.ts";

const byMember = input("param", z.object({ id: longId, member: memberId }));
const byRound = input("param", z.object({ id: longId, round: longId }));

export const crewRoutes = new Hono<Public>()
  .get("/crews", signedIn, async (c) => c.json({ crews: await answerTo(c.env.DB, crewsOf(c.var.me.id)) }))

  // A link's secret travels in a body or a header, which no log keeps.
  .post("/crew-links", repeatable, clubhouse, input("json", z.object({ link: longId })), async (c) =>
    c.json({ id: await crewByLink(c.env, c.req.valid("json").link) }),
  )

  .post("/crew-links/join", repeatable, signedIn, throttled, input("json", joining), async (c) => {
    const { link, member } = c.req.valid("json");
    return c.json(await join(c.env, link, c.var.me, member));
  })

  .get("/crew-calendars/:id", clubhouse, byId, async (c) =>
    c.body(await calendarOf(c.env, c.req.valid("param").id, new URL(c.req.url).origin), 200, {
      "content-type": "text/calendar; charset=utf-8",
    }),
  )

  .put("/crews/:id", signedIn, throttled, byId, input("json", newCrew), async (c) => {
    await makeCrew(c.env, c.var.me, c.req.valid("param").id, c.req.valid("json"));
    return c.json({ ok: true });
  })

  .get("/crews/:id", viewing, async (c) => c.json(await viewCrew(c.env, c.var.crew, c.var.viewer)))

  .patch("/crews/:id", signedIn, inCrew, organiser, input("json", crewChange), async (c) => {
    await changeCrew(c.env, c.var.crew, c.req.valid("json"));
    return c.json({ ok: true });
  })

  .delete("/crews/:id", signedIn, inCrew, organiser, async (c) => {
    await deleteCrew(c.env, c.var.crew);
    return c.json({ ok: true });
  })

  .delete("/crews/:id/invitation", signedIn, throttled, byId, async (c) => {
    await decline(c.env, c.req.valid("param").id, c.var.me.id);
    return c.json({ ok: true });
  })

  .post("/crews/:id/link", repeatable, signedIn, inCrew, organiser, async (c) => {
    await renewLink(c.env, c.var.crew);
    return c.json({ ok: true });
  })

  .post(
    "/crews/:id/members",
    repeatable,
    signedIn,
    inCrew,
    organiser,
    input("json", z.object({ members: newMembers })),
    async (c) => {
      await addMembers(c.env, c.var.crew, c.var.member, c.req.valid("json").members);
      return c.json({ ok: true });
    },
  )

  .patch(
    "/crews/:id/members/:member",
    signedIn,
    inCrew,
    organiser,
    byMember,
    input("json", memberChange),
    async (c) => {
      const [{ member }, change] = [c.req.valid("param"), c.req.valid("json")];
      if (change.organiser) await confirm(c.env, c.var.crew, c.var.member, [member]);
      await changeMember(c.env, c.var.crew, member, change);
      return c.json({ ok: true });
    },
  )

  .delete("/crews/:id/members/:member", signedIn, settlingUp, byMember, async (c) => {
    await removeMember(c.env, c.var.crew, c.var.member, c.req.valid("param").member);
    return c.json({ ok: true });
  })

  .put(
    "/crews/:id/members/:member/account",
    signedIn,
    inCrew,
    organiser,
    byMember,
    input("json", z.object({ admit: z.boolean() })),
    async (c) => {
      await admit(c.env, c.var.crew, c.var.member, c.req.valid("param").member, c.req.valid("json").admit);
      return c.json({ ok: true });
    },
  )

  .delete("/crews/:id/members/:member/account", signedIn, settlingUp, byMember, async (c) => {
    await freeName(c.env, c.var.crew, c.var.member, c.req.valid("param").member);
    return c.json({ ok: true });
  })

  // Not with the tab's other routes, since the name may be in crews.
  .delete(
    "/tab/claims",
    signedIn,
    perAccount("tab"),
    input("query", z.object({ name: personId })),
    async (c) => {
      await giveBack(c.env, c.var.me.id, c.req.valid("query").name);
      return c.json({ ok: true });
    },
  )

  .post(
    "/crews/:id/confirmations",
    repeatable,
    signedIn,
    inCrew,
    organiser,
    input("json", confirming),
    async (c) => {
      await confirm(c.env, c.var.crew, c.var.member, c.req.valid("json").members);
      return c.json({ ok: true });
    },
  )

  .get("/crews/:id/rounds", signedIn, inCrew, async (c) =>
    c.json({ rounds: await offerRounds(c.env, c.var.crew, c.var.member) }),
  )

  .put("/crews/:id/rounds/:round", signedIn, inCrew, byRound, input("json", collecting), async (c) => {
    await collect(c.env, c.var.crew, c.var.member, c.req.valid("param").round, c.req.valid("json"));
    return c.json({ ok: true });
  })

  .delete("/crews/:id/rounds/:round", signedIn, inCrew, byRound, async (c) => {
    await release(c.env, c.var.crew, c.var.member, c.req.valid("param").round);
    return c.json({ ok: true });
  });
