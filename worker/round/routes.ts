import { type Context, Hono, type MiddlewareHandler, type TypedResponse } from "hono";
import * as z from "zod/mini";
import { type LogEntry, ON_BEHALF_OF, type Snapshot } from "../../protocol/round/frames.ts";
import { t } from "../../words/translate.ts";
import type { Public, SignedIn } from "../env.ts";
import { fail } from "../http/errors.ts";
import { byId, input } from "../http/input.ts";
import { throttle } from "../http/throttle.ts";
import { signedIn } from "../people/logins/session.ts";
import { answerTo } from "../questions.ts";
import { joinRoutes } from "./join.ts";
import { openAndLatest, recentRounds } from "./mine.ts";
import { claimCode, codeOf, golferOf, noSuchRound, roomOf, seatOrFail } from "./rooms.ts";
import { byPass, connect, givePass } from "./socket.ts";

/** One user's queue must never be sent with the cookie of another who has logged in since. */
const sameUser: MiddlewareHandler<SignedIn> = async (c, next) => {
  const user = c.req.header(ON_BEHALF_OF) ?? c.req.query(ON_BEHALF_OF);
  if (user && user !== c.var.me.id) fail(401, "signed-out", t("Somebody else is logged in"));
  await next();
};

/** Passes on the JSON that a room made. */
const relay = <Body>(c: Context, json: string | null): TypedResponse<Body, 200, "json"> =>
  c.body(json ?? noSuchRound(), 200, { "content-type": "application/json" }) as never;

export const roundRoutes = new Hono<Public>()
  .get("/rounds", signedIn, async (c) =>
    c.json(openAndLatest(await answerTo(c.env.DB, recentRounds(c.var.me.id)))),
  )

  .put("/rounds/:id", signedIn, sameUser, byId, async (c) => {
    const { me } = c.var;
    await throttle(c.env.ACCOUNT_LIMIT, `open:${me.id}`);
    const { id, code, createdBy, status } = await claimCode(c.env, c.req.valid("param").id, me.id);
    const room = c.env.ROOM.getByName(code);
    if (createdBy !== me.id || (status === "discarded" && !(await room.head()))) noSuchRound();
    await room.open(id, code, golferOf(me));
    await givePass(c, id, code);
    return c.json({ id, code });
  })

  .get("/rounds/:id", signedIn, sameUser, byId, async (c) => {
    const room = await roomOf(c.env, c.req.valid("param").id);
    return relay<Snapshot>(c, await room.snapshot({ user: c.var.me.id, watching: false }));
  })

  .get(
    "/rounds/:id/log",
    signedIn,
    byId,
    input("query", z.object({ after: z.optional(z.string().check(z.regex(/^\d{1,9}$/))) })),
    async (c) => {
      const room = await roomOf(c.env, c.req.valid("param").id);
      const after = Number(c.req.valid("query").after ?? 0);
      return relay<{ entries: LogEntry[] }>(c, await room.log(c.var.me.id, after));
    },
  )

  .get("/rounds/:id/socket", byPass, signedIn, sameUser, byId, (c) =>
    connect(c, c.req.valid("param").id, { user: c.var.me.id, watching: false }),
  )

  .put("/rounds/:id/consent", signedIn, byId, input("json", z.object({ accept: z.boolean() })), async (c) => {
    const [{ id }, { accept }] = [c.req.valid("param"), c.req.valid("json")];
    const code = await codeOf(c.env, id);
    const { status } = seatOrFail(await c.env.ROOM.getByName(code).answer(c.var.me.id, accept));
    if (accept) await givePass(c, id, code);
    return c.json({ status });
  })

  .route("/", joinRoutes);
