import { type Context, Hono, type MiddlewareHandler } from "hono";
import type { Public } from "../../env.ts";
import { upgraded, upgrading } from "../../http/socket-upgrade.ts";
import { addressOf, throttle } from "../../http/throttle.ts";
import { passHolder, readerOf, signedIn } from "../logins/session.ts";
import { BY_PASS_HEADER, type ChannelKind, KIND_HEADER, READER_HEADER } from "./object.ts";
import { type Channel, FEED_SHARDS, feedShard, userChannel } from "./send.ts";

async function listen(c: Context, channel: Channel, kind: ChannelKind, more = {}): Promise<Response> {
  const answer = await channel.fetch(c.req.url, upgrading(c, { [KIND_HEADER]: kind, ...more }));
  return answer.webSocket ? upgraded(c, answer.webSocket) : answer;
}

async function listenAs<Scope extends Public>(c: Context<Scope>, user: string, more = {}): Promise<Response> {
  await throttle(c.env.ACCOUNT_LIMIT, `channel:${user}`);
  return listen(c, userChannel(c.env, user), "user", more);
}

/** A page that has just read needs no second look at its login, unless its channel has seen one end. */
const byPass: MiddlewareHandler<Public> = async (c, next) => {
  const me = await passHolder(c);
  const answer = me && (await listenAs(c, me.id, { [BY_PASS_HEADER]: "1" }));
  return answer?.webSocket ? answer : next();
};

export const channelRoutes = new Hono<Public>()
  .get("/feed/socket", async (c) => {
    await throttle(c.env.ADDRESS_LIMIT, `feed:${addressOf(c)}`);
    const shard = feedShard(c.env, Math.floor(Math.random() * FEED_SHARDS));
    return listen(c, shard, "feed", { [READER_HEADER]: (await readerOf(c))?.id ?? "" });
  })

  .get("/me/socket", byPass, signedIn, (c) => listenAs(c, c.var.me.id));
