/** Reaching the channels. Nobody waits for it, and a page that misses a word catches up as it reconnects. */
import { waitUntil } from "cloudflare:workers";
import type { Topic } from "../../../protocol/friends/channels.ts";
import type { Env } from "../../env.ts";
import { logError } from "../../http/log.ts";
import type { ChannelObject } from "./object.ts";

export type Channel = DurableObjectStub<ChannelObject>;

export const FEED_SHARDS = 4;

export const userChannel = (env: Env, userId: string): Channel => env.CHANNEL.getByName(`user:${userId}`);

export const feedShard = (env: Env, shard: number): Channel => env.CHANNEL.getByName(`feed:${shard}`);

export function inBackground(work: Promise<unknown>): void {
  waitUntil(work.catch((error) => logError("A live update was lost", error)));
}

export function tell(env: Env, users: Iterable<string>, topic: Topic): void {
  for (const user of users) inBackground(userChannel(env, user).tell(topic));
}

export function stirFeed(env: Env): void {
  for (let shard = 0; shard < FEED_SHARDS; shard++) inBackground(feedShard(env, shard).stirFeed());
}
