/** One live round: it judges each command, stores it, and only then answers and tells the others. */

import { msg } from "../../../golf/message.ts";
import type { SeatId } from "../../../golf/round.ts";
import { LIMITS } from "../../../protocol/limits.ts";
import { parseJson } from "../../../protocol/parse.ts";
import {
  apply,
  parseAction,
  refused,
  type Verdict,
  withoutNoOps,
  withWhatFollows,
} from "../../../protocol/round/apply.ts";
import type { Cells, Changes } from "../../../protocol/round/cells.ts";
import { type Hello, type LogEntry, OLDEST_VERSION, phoneFrame } from "../../../protocol/round/frames.ts";
import { CLOSE } from "../../../protocol/round/heartbeat.ts";
import { type Golfer, openingCells } from "../../../protocol/round/opening.ts";
import { t } from "../../../words/translate.ts";
import type { Move } from "../results/delivery.ts";
import { Announcer, type Deltas } from "./announcer.ts";
import { accountErased } from "./erase-account.ts";
import { EXPIRE_AFTER, Jobs } from "./jobs.ts";
import { logOfPeople, readLog } from "./log.ts";
import { accountMoved } from "./move-account.ts";
import { type Head, type Phone, type Ports, ROOM_VERSION } from "./ports.ts";
import { Sender } from "./presence.ts";
import { overLimit, RateLimiter } from "./round-limits.ts";
import { RoundState } from "./round-state.ts";
import { Viewers } from "./viewers.ts";

/** A hello or a roll call costs the room far more than a command, and counts for more. */
const HEAVY_FRAME = 20;

export class Room {
  readonly jobs: Jobs;
  readonly viewers: Viewers;
  readonly #announcer: Announcer;
  readonly #rateLimiter = new RateLimiter();

  private constructor(
    private readonly ports: Ports,
    private readonly state: RoundState,
  ) {
    this.viewers = new Viewers(ports, state);
    this.#announcer = new Announcer(ports, state, this.viewers);
    this.jobs = new Jobs(
      ports,
      state,
      this.viewers,
      (type, changes) => this.change(type, null, changes),
      (move) => this.follow(move),
    );
  }

  /** The stored room, if there is one. Looking stores nothing. */
  static wake(ports: Ports): Room | undefined {
    const saved = ports.storage.load();
    return saved && new Room(ports, new RoundState(ports, saved));
  }

  static open(ports: Ports, id: string, code: string, host: Golfer): Room {
    const now = ports.now();
    const jobs = { deliver: { due: now, tries: 0 }, expire: { due: now + EXPIRE_AFTER, tries: 0 } };
    const head = { version: ROOM_VERSION, id, code, openedAt: now, hostLeftAt: now, jobs };
    const cells = openingCells(host);
    ports.storage.create(head, cells);
    ports.storage.setAlarm(now);
    return new Room(ports, new RoundState(ports, { head, cells, revision: 0, entries: 0, touchedAt: now }));
  }

  get cells(): Readonly<Cells> {
    return this.state.cells;
  }

  get head(): Readonly<Head> {
    return this.state.head;
  }

  /** Only players may read it. */
  log(user: string, after: number): LogEntry[] | undefined {
    const sight = this.viewers.sightOf({ user, watching: false });
    return sight?.audience === "player" ? readLog(this.ports.storage, this.cells, sight, after) : undefined;
  }

  /** Makes a change that no phone commanded. */
  change(type: `room.${string}`, by: SeatId | null, wanted: Changes): void {
    const changes = withoutNoOps(this.cells, withWhatFollows(this.cells, wanted));
    const deltas = Object.keys(changes).length > 0 && this.#enter({ type, by, changes }, null);
    if (deltas) this.#spread(deltas);
  }

  /** Gives a guest's place to the account that they became, or clears a deleted account out of the round. */
  follow({ from, to }: Move): void {
    const { storage } = this.ports;
    if (to) this.change("room.move", null, accountMoved(this.cells, from, to));
    else {
      const { changes, redact, redactText } = accountErased(this.cells, logOfPeople(storage), from);
      this.change("room.vacate", null, changes);
      storage.redact(redact, redactText);
    }
    this.viewers.dismiss(from);
  }

  receive(phone: Phone, text: string): void {
    const oversized = text.length > LIMITS.frame;
    const frame = oversized
      ? { problem: t`It is over ${LIMITS.frame} characters` }
      : parseJson(phoneFrame, text);
    const cost = frame.problem === undefined && frame.value.t === "command" ? 1 : HEAVY_FRAME;

    // Closing, where dropping one frame would let later commands overtake it.
    if (!this.#rateLimiter.allows(phone.user, this.ports.now(), cost))
      phone.close(CLOSE.later, "Too much at once");
    else if (!this.viewers.admits(phone)) return;
    else if (frame.problem !== undefined)
      this.#announcer.send(phone, { t: "error", message: t`Unreadable frame. ${frame.problem}` });
    else if (frame.value.t === "command") this.#command(phone, frame.value.command);
    else if (frame.value.t === "hello") this.#hello(phone, frame.value);
    else if (phone.audience === "player") this.#announcer.tellPresence(phone);
  }

  /** For a socket that has closed. */
  hangUp(phone: Phone): void {
    if (phone.audience !== "player") return;
    if (this.state.seatOf(phone.user) === this.cells.host) {
      this.state.editHead({ hostLeftAt: Math.max(phone.heardAt(), this.state.head.hostLeftAt ?? 0) });
    }
    this.#announcer.tellPresence(phone);
  }

  #hello(phone: Phone, hello: Hello): void {
    if (hello.version >= OLDEST_VERSION) {
      const isHostBack = hello.pending.length > 0 && this.viewers.seatOf(phone) === this.cells.host;
      if (isHostBack && this.jobs.hasExpired) this.change("room.revive", null, { status: "waiting" });
      this.#announcer.greet(phone, hello);
      return;
    }
    const message = t("Update Dotcard to go on. Scores that are waiting on this phone are kept.");
    this.#announcer.send(phone, { t: "outdated", oldest: OLDEST_VERSION, message });
    phone.close(CLOSE.outdated, "Update Dotcard");
  }

  #command(phone: Phone, command: { id: string; type: string }): void {
    // No verdict, so the command stays on the phone until the group lets it in.
    if (phone.audience === "claimant") return;
    // Asked first, since the command may give the seat up.
    const seat = this.viewers.seatOf(phone);
    const { verdict, deltas } = this.#judge(seat, command);
    this.#announcer.send(phone, {
      t: "verdict",
      id: command.id,
      ...verdict,
      delta: deltas?.deltaFor(phone, seat),
    });
    if (deltas) this.#spread(deltas, phone);
  }

  #judge(
    by: SeatId | undefined,
    command: { id: string; type: string },
  ): { verdict: Verdict; deltas?: Deltas } {
    if (!by) return { verdict: refused(msg("refusal.watching")) };
    const known = this.ports.storage.verdictOf(command.id);
    if (known) return { verdict: known };
    const action = parseAction(command);
    if (action.problem !== undefined) return { verdict: refused(action.problem) };

    const { type } = action.value;
    const { changes, ...verdict } = apply(this.cells, action.value, new Sender(by, this.ports, this.state));
    const excess = overLimit(this.state, changes);
    if (excess) return { verdict: refused(excess) };
    return { verdict, deltas: this.#enter({ type, by, changes }, { id: command.id, verdict }) };
  }

  /** Stores a change. There are no deltas unless something changed. */
  #enter(...change: Parameters<RoundState["enter"]>): Deltas | undefined {
    const entry = this.state.enter(...change);
    return entry && this.#announcer.deltasOf(entry);
  }

  #spread(deltas: Deltas, sender?: Phone): void {
    this.jobs.notice(deltas.changes);
    this.#announcer.spread(deltas, sender);
    if (deltas.changes.host) {
      this.state.editHead({ hostLeftAt: null });
      this.#announcer.tellPresence();
    }
  }
}
