/** The Durable Object for one game code: a thin shell that hands the room its storage, clock and sockets. */

import { DurableObject } from "cloudflare:workers";
import { Refusal, type RefusalKind } from "../../../protocol/commands/handler.ts";
import { newShortId } from "../../../protocol/ids.ts";
import { LIMITS } from "../../../protocol/limits.ts";
import type { Cells, ClaimCell, Status } from "../../../protocol/round/cells.ts";
import { CLOSE, PING, PONG } from "../../../protocol/round/heartbeat.ts";
import type { Golfer } from "../../../protocol/round/opening.ts";
import { readNames } from "../../../protocol/round/read.ts";
import { say } from "../../../words/say.ts";
import { t } from "../../../words/translate.ts";
import type { Env } from "../../env.ts";
import { isOpen } from "../../http/socket-upgrade.ts";
import type { Delivery, Move } from "../results/delivery.ts";
import { earlierCard, laterCodes } from "../results/later-rounds.ts";
import { type Follower, record } from "../results/record.ts";
import {
  answering,
  claiming,
  isShutOut,
  joining,
  rehandicapping,
  type SeatChange,
  vouching,
} from "./accounts.ts";
import { type Direction, directed } from "./directions.ts";
import { CheckedTotals, totalsFollowed } from "./earlier-totals.ts";
import { cellsInWords } from "./in-words.ts";
import { logOfEdits } from "./log.ts";
import type { Head, Ports, Viewer } from "./ports.ts";
import { Room } from "./room.ts";
import { Sockets } from "./sockets.ts";
import { SqlStorage } from "./sql-storage.ts";

/** The worker names the viewer in this header. Nothing else can reach the object. */
export const VIEWER_HEADER = "x-viewer";

/** And in this one, when the viewer's pass was issued, if D1 was not asked about their login. */
export const PASS_HEADER = "x-pass";

/** The worker's clock is not ours, so a pass from just after a dismissal is doubted too. */
const CLOCK_SKEW = 5_000;

export type SeatAnswer = { status: Status } | { refused: RefusalKind | "not-found"; message: string };

export class RoomObject extends DurableObject<Env> {
  readonly #sockets = new Sockets(this.ctx);
  readonly #ports: Ports = {
    storage: new SqlStorage(this.ctx.storage, () => this.#forget()),
    now: () => Date.now(),
    phones: () => this.#sockets.all(),
    deliver: (delivery) => this.#deliver(delivery),
    inBackground: (work) => this.ctx.waitUntil(work),
  };
  readonly #checked = new CheckedTotals(this.ctx.storage.kv);
  protected readonly follower: Follower | undefined;
  #awake: Room | undefined;

  /** Read on first use, so that a room whose storage is damaged can still be rewound. */
  get #room(): Room | undefined {
    this.#awake ??= Room.wake(this.#ports);
    return this.#awake;
  }

  async open(id: string, code: string, host: Golfer): Promise<void> {
    this.#awake = this.#room ?? Room.open(this.#ports, id, code, host);
    await this.#awake.jobs.run();
  }

  join(golfer: Golfer, otherName?: string): Promise<SeatAnswer> | SeatAnswer {
    if (!this.#room?.cells.shared) return { refused: "not-found", message: t("Invalid game code") };
    return this.#changeSeat("room.join", (cells) => joining(cells, golfer, newShortId(), otherName));
  }

  shutsOut(user: string, blockers: string[]): boolean {
    return this.#room ? isShutOut(this.#room.cells, user, blockers) : false;
  }

  rehandicap(golfer: Golfer, was: number | null): Promise<SeatAnswer> {
    return this.#changeSeat("room.handicap", (cells) => rehandicapping(cells, golfer, was));
  }

  claim(golfer: Golfer, place: Pick<ClaimCell, "seat" | "from">): Promise<SeatAnswer> {
    return this.#changeSeat("room.claim", (cells) => claiming(cells, golfer, place, newShortId()));
  }

  vouch(seat: string, user: string, theirs: boolean): Promise<SeatAnswer> {
    return this.#changeSeat("room.vouch", (cells) => vouching(cells, seat, user, theirs));
  }

  /** Resolves with whether D1 has caught up with the move. If not, the room goes on trying. */
  async follow(move: Move): Promise<boolean> {
    this.#room?.follow(move);
    return (await this.#room?.jobs.deliverNow()) ?? true;
  }

  /** Makes an account's sockets reconnect, and so show their session and their right again. */
  dismiss(user: string): void {
    if (!this.#room) return;
    this.ctx.storage.kv.put(`dismissed/${user}`, Date.now());
    this.#room.viewers.dismiss(user);
  }

  answer(user: string, accept: boolean): Promise<SeatAnswer> {
    return this.#changeSeat("room.answer", (cells) => answering(cells, user, accept));
  }

  /** As JSON, which the worker passes on unread. Null when the viewer may not see the round. */
  snapshot(viewer: Viewer): string | null {
    const room = this.#room;
    const snapshot = room?.viewers.snapshot(viewer);
    if (!room || !snapshot) return null;
    return JSON.stringify({ ...snapshot, cells: cellsInWords(snapshot.cells, room.cells) });
  }

  direct(direction: Direction): Promise<SeatAnswer> {
    return this.#changeSeat("room.direct", (cells) => ({
      seat: cells.host ?? "",
      changes: directed(cells, direction),
    }));
  }

  /** An earlier round has been corrected. Its card comes as JSON. */
  bringForward(round: string, card: string): void {
    this.#bringForward(round, JSON.parse(card));
  }

  /** The whole card as JSON, for the worker to work a crew's standings out from. It goes to no phone. */
  card(): string | null {
    return this.#room ? JSON.stringify(this.#room.cells) : null;
  }

  log(user: string, after: number): string | null {
    const entries = this.#room?.log(user, after);
    return entries ? JSON.stringify({ entries }) : null;
  }

  head(): Head | undefined {
    return this.#room?.head;
  }

  async redeliver(): Promise<boolean> {
    this.#checked.forget();
    return (await this.#room?.jobs.redeliver()) ?? false;
  }

  /** Takes a time or a bookmark, and resolves with the bookmark that undoes it. */
  async rewindOnRestart(to: Date | string): Promise<string> {
    const { storage } = this.ctx;
    return storage.onNextSessionRestoreBookmark(
      typeof to === "string" ? to : await storage.getBookmarkForTime(to),
    );
  }

  restart(): void {
    this.ctx.abort("Restarted to be rewound");
  }

  override fetch(request: Request): Response {
    const viewer: Viewer = JSON.parse(request.headers.get(VIEWER_HEADER) ?? "{}");
    const audience = this.#room?.viewers.audienceOf(viewer);
    if (!audience) return new Response(null, { status: 404 });
    const issuedAt = request.headers.get(PASS_HEADER);
    const dismissedAt = issuedAt && this.ctx.storage.kv.get<number>(`dismissed/${viewer.user}`);
    if (dismissedAt && Number(issuedAt) < dismissedAt + CLOCK_SKEW)
      return new Response(null, { status: 401 });
    if (audience === "board" && this.#sockets.boards >= LIMITS.boards)
      return new Response(null, { status: 429 });
    this.ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair(PING, PONG));
    return this.#sockets.accept(viewer, audience);
  }

  override webSocketMessage(socket: WebSocket, message: string | ArrayBuffer): void {
    // Frames still in flight on a socket that we closed would overtake the one that was turned away.
    if (!isOpen(socket)) return;
    this.#room?.receive(this.#sockets.phoneOf(socket), typeof message === "string" ? message : "");
  }

  override webSocketClose(socket: WebSocket): void {
    // Never the code that we were given: 1005, 1006 and 1015 throw when echoed.
    socket.close(1000);
    this.#room?.hangUp(this.#sockets.phoneOf(socket));
  }

  override webSocketError(socket: WebSocket): void {
    this.#room?.hangUp(this.#sockets.phoneOf(socket));
  }

  override async alarm(): Promise<void> {
    await this.#room?.jobs.onAlarm();
  }

  async #deliver(delivery: Delivery): Promise<Move[]> {
    const log = () => logOfEdits(this.#ports.storage, delivery.revision);
    const moves = await record(this.env, delivery, Date.now(), log, this.follower);
    for (const round of this.#checked.unchecked(delivery.cells))
      this.#bringForward(round, await earlierCard(this.env, delivery.id, round));
    for (const code of await laterCodes(this.env, delivery))
      await this.env.ROOM.getByName(code).bringForward(delivery.id, JSON.stringify(delivery.card));
    return moves;
  }

  #bringForward(round: string, card: Cells | undefined): void {
    const room = this.#room;
    if (!room) return;
    if (card) room.change("room.bring", null, totalsFollowed(room.cells, round, card));
    this.#checked.note(room.cells, round, card);
  }

  async #changeSeat(type: `room.${string}`, decide: (cells: Cells) => SeatChange): Promise<SeatAnswer> {
    const room = this.#room;
    if (!room) return { refused: "not-found", message: t("This round no longer exists") };
    try {
      const { seat, changes } = decide(room.cells);
      room.change(type, seat, changes);
    } catch (error) {
      if (error instanceof Refusal)
        return { refused: error.kind, message: say(error.reason, readNames(room.cells)) };
      throw error;
    }
    // So that the caller's next look at D1 shows what they did.
    await room.jobs.run();
    return { status: room.cells.status ?? "waiting" };
  }

  #forget(): void {
    this.#awake = undefined;
    for (const phone of this.#sockets.all()) phone.close(CLOSE.removed, "This game has expired");
  }
}
