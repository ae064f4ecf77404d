/** The open pages of one user, or one shard of those that show the feed. It hibernates. */

import { DurableObject } from "cloudflare:workers";
import { sha1 } from "hono/utils/crypto";
import { MINUTE } from "../../../protocol/durations.ts";
import {
  CHANNEL_VERSION,
  type ChannelFrame,
  type ChannelNews,
  NEW_PAGE,
  type Topic,
} from "../../../protocol/friends/channels.ts";
import { LIMITS } from "../../../protocol/limits.ts";
import { CLOSE, PING, PONG } from "../../../protocol/round/heartbeat.ts";
import { dbOf } from "../../db.ts";
import type { Env } from "../../env.ts";
import { isOpen } from "../../http/socket-upgrade.ts";
import { feedFor, readNewest } from "../feed/items.ts";

/** The worker names the kind of channel in this header. Nothing else can reach the object. */
export const KIND_HEADER = "x-channel";

/** And in this one, who is reading the feed, if they are logged in. */
export const READER_HEADER = "x-reader";

/** This one is there if a pass, and not D1, said who the user is. */
export const BY_PASS_HEADER = "x-by-pass";

export type ChannelKind = "user" | "feed";

/** Results and arrivals within this many milliseconds share one read of D1. */
const GATHER = 250;

/** Under this a user's channel stores until when they may be in each room, by its code. */
const ROOMS = "rooms";

/** And under this, when a login of theirs was last ended. */
const DISMISSED = "dismissed";

/** Longer than a reader's pass lasts, and than a request takes. */
const DOUBT_FOR = 5 * MINUTE;

/** News is remembered this long, which is how long an idle object stays in memory. */
const RECENT = 10_000;

const frameOf = (news: ChannelNews): string =>
  JSON.stringify({ ...news, version: CHANNEL_VERSION } satisfies ChannelFrame);

/** The page shows its session again as it reconnects, and then fetches whatever it missed. */
const renew = (page: WebSocket): void => page.close(CLOSE.renew, "Please reconnect");

export class ChannelObject extends DurableObject<Env> {
  readonly #heardAt = new Map<Topic | "feed", number>();

  override async fetch(request: Request): Promise<Response> {
    const isFeed = request.headers.get(KIND_HEADER) === "feed";
    if (request.headers.has(BY_PASS_HEADER) && this.#isInDoubt()) return new Response(null, { status: 401 });
    if (!isFeed) this.#makeRoom();
    const [client, server] = Object.values(new WebSocketPair()) as [WebSocket, WebSocket];
    this.ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair(PING, PONG));
    const reader = request.headers.get(READER_HEADER);
    this.ctx.acceptWebSocket(server, reader ? [reader] : []);
    server.serializeAttachment(isFeed ? null : Date.now());
    const isNewPage = new URL(request.url).searchParams.has(NEW_PAGE);
    if (isFeed && !isNewPage) await this.#sendFeedSoon();
    for (const [topic, at] of isNewPage ? this.#heardAt : []) {
      if (Date.now() - at > RECENT) continue;
      if (topic === "feed") await this.#sendFeedSoon();
      else server.send(frameOf({ t: "changed", topic }));
    }
    return new Response(null, { status: 101, webSocket: client });
  }

  tell(topic: Topic): void {
    this.#heardAt.set(topic, Date.now());
    const frame = frameOf({ t: "changed", topic });
    for (const page of this.#pages()) {
      if (Date.now() - page.deserializeAttachment() < LIMITS.socketLease) page.send(frame);
      else renew(page);
    }
  }

  /**
   * Notes a room that the user is about to open a socket to, for as long as that or its pass could last. Answers
   * whether they may have the pass.
   */
  entering(code: string): boolean {
    const until = Date.now() + LIMITS.roomPass + LIMITS.socketLease;
    this.ctx.storage.kv.put(ROOMS, { ...this.#rooms(), [code]: until });
    return !this.#isInDoubt();
  }

  /** For when one of the user's logins has ended. Every socket of theirs must show its own again. */
  async dismiss(user: string): Promise<void> {
    this.ctx.storage.kv.put(DISMISSED, Date.now());
    this.#pages().forEach(renew);
    const entered = this.#rooms();
    const codes = Object.keys(entered);
    const calls = await Promise.allSettled(codes.map((code) => this.env.ROOM.getByName(code).dismiss(user)));
    // So that another try has less to do, however many rooms there are. One that was entered meanwhile stays.
    const told = new Set(codes.filter((_, at) => calls[at]?.status === "fulfilled"));
    const left = Object.entries(this.#rooms()).filter(
      ([code, until]) => !told.has(code) || until !== entered[code],
    );
    this.ctx.storage.kv.put(ROOMS, Object.fromEntries(left));
    for (const call of calls) if (call.status === "rejected") throw call.reason;
  }

  stirFeed(): Promise<void> {
    this.#heardAt.set("feed", Date.now());
    return this.#sendFeedSoon();
  }

  /** An alarm, where a timer would keep the object from hibernating. */
  async #sendFeedSoon(): Promise<void> {
    if (this.#pages().length === 0 || (await this.ctx.storage.getAlarm()) !== null) return;
    await this.ctx.storage.setAlarm(Date.now() + GATHER);
  }

  /** Sends each page the whole of its feed, unless it has that already. Most readers share one. */
  override async alarm(): Promise<void> {
    const newest = await readNewest(dbOf(this.env));
    const acrossABlock = new Set(newest.flatMap(({ hiddenFrom }) => hiddenFrom));
    const edition = async (reader?: string): Promise<{ frame: string; digest: string | null }> => {
      const frame = frameOf({ t: "feed", items: feedFor(newest, reader) });
      return { frame, digest: await sha1(frame) };
    };
    const common = await edition();
    for (const page of this.#pages()) {
      const [reader = ""] = this.ctx.getTags(page);
      const { frame, digest } = acrossABlock.has(reader) ? await edition(reader) : common;
      if (!isOpen(page) || page.deserializeAttachment() === digest) continue;
      page.send(frame);
      page.serializeAttachment(digest);
    }
  }

  override webSocketMessage(page: WebSocket): void {
    page.close(1008, "This channel only speaks");
  }

  override webSocketClose(page: WebSocket): void {
    page.close(1000);
  }

  /** Whether a login has lately ended, which may be one that D1 vouched for a moment before. */
  #isInDoubt(): boolean {
    return Date.now() - (this.ctx.storage.kv.get<number>(DISMISSED) ?? 0) < DOUBT_FOR;
  }

  #rooms(): Record<string, number> {
    const rooms = this.ctx.storage.kv.get<Record<string, number>>(ROOMS) ?? {};
    return Object.fromEntries(Object.entries(rooms).filter(([, until]) => until > Date.now()));
  }

  #pages(): WebSocket[] {
    return this.ctx.getWebSockets().filter(isOpen);
  }

  /** A user's page is marked with when it came, and the oldest give way. */
  #makeRoom(): void {
    const newestFirst = this.#pages().sort((a, b) => b.deserializeAttachment() - a.deserializeAttachment());
    for (const page of newestFirst.slice(LIMITS.socketsPerAccount - 1))
      page.close(CLOSE.crowded, "Too many open pages");
  }
}
