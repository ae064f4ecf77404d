/** What a room is handed. The Durable Object supplies the real ones, and the simulation its own. */
import type { Verdict } from "../../../protocol/round/apply.ts";
import type { Cells, Changes } from "../../../protocol/round/cells.ts";
import type { LogEntry } from "../../../protocol/round/frames.ts";
import type { Delivery, Move } from "../results/delivery.ts";
import type { Audience } from "./view.ts";

export const ROOM_VERSION = 1;

export type JobName = "deliver" | "finish" | "expire" | "board";

/** What a room keeps about itself, beside the round. */
export interface Head {
  version: number;
  id: string;
  code: string;
  openedAt: number;
  /** Null while the host is connected. */
  hostLeftAt: number | null;
  /** An object has one alarm, so all that is due waits here. */
  jobs: Partial<Record<JobName, { due: number; tries: number }>>;
}

export interface Saved {
  head: Head;
  cells: Cells;
  revision: number;
  /** How many entries the log has, and when the last was made. */
  entries: number;
  touchedAt: number;
}

/** Synchronous, so that nothing can come between judging a command and storing it. */
export interface Storage {
  load(): Saved | undefined;
  create(head: Head, cells: Cells): void;
  saveHead(head: Head): void;
  /** Stores the entry, its verdict and its changes, all or none. */
  append(entry: LogEntry, command: { id: string; verdict: Verdict } | null): void;
  verdictOf(id: string): Verdict | undefined;
  /** The entries that changed something, after a revision, oldest first. Read it to its end, at once. */
  log(after: number, limit: number): Iterable<LogEntry>;
  /** In bytes, nearly all of which are the log's. */
  size(): number;
  /** Rewrites the log, which is otherwise only ever added to. */
  redact(edit: (changes: Changes) => Changes, editText: (text: string) => string): void;
  setAlarm(at: number | null): void;
  destroy(): Promise<void>;
}

export interface Viewer {
  user: string;
  watching: boolean;
  /** What a leaderboard's link gave, in place of an account. */
  key?: string;
}

/** What the room has noted of a socket. It outlives hibernation. */
export interface Notes {
  /** Its hello asked for codes in place of English, or for edits in place of whole leaderboards. */
  codes?: boolean;
  edits?: boolean;
  /** In an outing, the revision that it was last sent. */
  told?: number;
  /** The leaderboard that the next edits are made to. */
  shown?: { revision: number; edition: string };
}

/** One open socket. */
export interface Phone extends Viewer, Readonly<Notes> {
  /** What it was let in as, and when. */
  audience: Audience;
  connectedAt: number;
  note(notes: Notes): void;
  /** When it last showed signs of life. */
  heardAt(): number;
  send(text: string): void;
  close(code: number, reason: string): void;
}

export interface Ports {
  storage: Storage;
  now(): number;
  /** The sockets that are open. The same socket is always the same object. */
  phones(): Phone[];
  /** Resolves once D1 holds the delivery, with those of its accounts that have moved or gone. */
  deliver(delivery: Delivery): Promise<Move[]>;
  /** Keeps the room awake for work that nobody waits for. */
  inBackground(work: Promise<void>): void;
}
