/** What a room does with nobody asking: telling D1, and tidying up after a group that forgot to. */

import { isPlayedOut } from "../../../golf/bets/how-far.ts";
import { ending } from "../../../protocol/commands/status.ts";
import { DAY } from "../../../protocol/durations.ts";
import { LIMITS } from "../../../protocol/limits.ts";
import type { Changes } from "../../../protocol/round/cells.ts";
import { readRound } from "../../../protocol/round/read.ts";
import { logError } from "../../http/log.ts";
import { deliveryOf, type Move } from "../results/delivery.ts";
import { concernsLedger } from "./for-the-ledger.ts";
import type { JobName, Ports } from "./ports.ts";
import type { RoundState } from "./round-state.ts";
import type { Viewers } from "./viewers.ts";

const FINISH_AFTER = DAY;
export const EXPIRE_AFTER = 30 * DAY;
/** A round that was called off after its start is kept this long, in case that was a mistake. */
const UNDO_WITHIN = DAY;
const FIRST_RETRY = 2_000;
const LONGEST_RETRY = 10 * 60 * 1000;

export class Jobs {
  #running: Promise<void> = Promise.resolve();
  /** Whether D1 needs telling of something newer than the delivery under way. */
  #stale = false;

  constructor(
    private readonly ports: Ports,
    private readonly state: RoundState,
    private readonly viewers: Viewers,
    private readonly change: (type: `room.${string}`, changes: Changes) => void,
    private readonly follow: (move: Move) => void,
  ) {}

  /** Call with each change, in the same step that stores it. */
  notice(changes: Changes): void {
    const { head, cells } = this.state;
    if (cells.status === "active" && !head.jobs.finish) this.#set("finish", this.ports.now() + FINISH_AFTER);
    if (changes.status === "discarded" && (cells.startedAt || !head.jobs.expire)) {
      this.#set("expire", this.ports.now() + UNDO_WITHIN);
    }
    if (changes.status === "waiting" && !head.jobs.expire)
      this.#set("expire", this.ports.now() + EXPIRE_AFTER);
    if (cells.outing && !head.jobs.board && this.viewers.hasBoards) {
      this.#set("board", this.ports.now() + LIMITS.boardEvery);
    }
    if (concernsLedger(cells, changes)) {
      this.#stale = true;
      this.#set("deliver", this.ports.now());
      this.ports.inBackground(this.run());
    }
  }

  /** Whether the game was discarded as never started, and not by its host. */
  get hasExpired(): boolean {
    return this.state.cells.status === "discarded" && !this.state.head.jobs.expire;
  }

  /** Runs what is due, one run at a time. It never rejects: a job that fails sets its own next try. */
  run(): Promise<void> {
    this.#running = this.#running.then(async () => {
      for (const name of ["board", "finish", "expire", "deliver"] as const) {
        const job = this.state.head.jobs[name];
        if (!job || job.due > this.ports.now()) continue;
        // Set first, so that a room that dies half-way tries again. The platform would give up after six.
        const wait = Math.min(FIRST_RETRY * 2 ** job.tries, LONGEST_RETRY);
        this.#set(name, this.ports.now() + wait, job.tries + 1);
        try {
          await this[name]();
        } catch (error) {
          logError(`The room's ${name} job failed, and will be tried again`, error);
        }
      }
    });
    return this.#running;
  }

  /** Tries a waiting delivery without waiting for its turn. Resolves with whether D1 is up to date. */
  async deliverNow(): Promise<boolean> {
    if (this.state.head.jobs.deliver) this.#set("deliver", this.ports.now());
    await this.run();
    return !this.state.head.jobs.deliver;
  }

  /** Tells D1 the whole round again, for when either has been restored. Resolves as `deliverNow` does. */
  redeliver(): Promise<boolean> {
    this.#stale = true;
    this.#set("deliver", this.ports.now());
    return this.deliverNow();
  }

  /** For when the alarm has rung, which clears it whether or not anything was due. */
  async onAlarm(): Promise<void> {
    await this.run();
    this.#arm();
  }

  private async deliver(): Promise<void> {
    const { head, revision, cells } = this.state;
    this.#stale = false;
    const moves = await this.ports.deliver(deliveryOf(head, revision, cells, this.ports.now()));
    for (const move of moves) this.follow(move);
    if (this.#stale) return;
    this.#set("deliver", null);
    if (cells.status === "completed") this.change("room.pay", { paid: true });
  }

  /** However fast the scores come, a leaderboard goes out once in a while, and not at all when nothing changed. */
  private board(): void {
    this.#set("board", null);
    this.viewers.showBoard();
  }

  private finish(): void {
    const { cells, touchedAt } = this.state;
    const due = touchedAt + FINISH_AFTER;
    const waiting = cells.status === "active" && due > this.ports.now();
    if (!waiting && cells.status === "active" && isPlayedOut(readRound(cells))) {
      this.change("room.finish", { ...ending(cells), endedWithoutHost: true });
    }
    this.#set("finish", waiting ? due : null);
  }

  /**
   * A round that was called off is forgotten, once D1 knows. A game never started is discarded too, but its room is
   * kept: the host may have started it without signal, and have its only scores.
   */
  private async expire(): Promise<void> {
    const { cells, head } = this.state;
    if (cells.status === "waiting") {
      this.change("room.expire", { status: "discarded" });
      return this.#set("expire", null);
    }
    if (cells.status !== "discarded") return this.#set("expire", null);
    if (head.jobs.deliver) return;
    this.#set("expire", null);
    await this.ports.storage.destroy();
  }

  #set(name: JobName, due: number | null, tries: number = 0): void {
    const { [name]: _, ...others } = this.state.head.jobs;
    this.state.editHead({ jobs: due === null ? others : { ...others, [name]: { due, tries } } });
    this.#arm();
  }

  #arm(): void {
    const dues = Object.values(this.state.head.jobs).map((job) => job.due);
    this.ports.storage.setAlarm(dues.length > 0 ? Math.min(...dues) : null);
  }
}
