import type { Verdict } from "../../../protocol/round/apply.ts";
import { type Cells, type Changes, write } from "../../../protocol/round/cells.ts";
import type { LogEntry } from "../../../protocol/round/frames.ts";
import { logError } from "../../http/log.ts";
import type { Head, Saved, Storage } from "./ports.ts";

const SCHEMA = `
  CREATE TABLE IF NOT EXISTS log (
    entry INTEGER PRIMARY KEY, revision INTEGER NOT NULL, at INTEGER NOT NULL, command TEXT, verdict TEXT, body TEXT
  )`;

/** A room that has had to replay this many entries as it woke saves a checkpoint, having the round in hand. */
const SLOW_WAKE = 32;

/** One that stays awake has no use for a checkpoint, and saves one this seldom only to limit its next replay. */
const LONGEST_REPLAY = 256;

/** The round as it stood after some entries of the log. */
type Checkpoint = Omit<Saved, "head">;

/** The id of the command behind each entry, in order. It is kept apart, since each value may fill 2 MB. */
type Commands = (string | null)[];

interface Replay {
  round: Checkpoint;
  commands: Commands;
  replayed: number;
}

/**
 * A room in its Durable Object's SQLite. A command writes one row, with no index, at the end of the log: rows
 * written are most of a score's time and of its cost. Nothing is stored until the room is opened.
 */
export class SqlStorage implements Storage {
  #entries = 0;
  #entryOf = new Map<string | null, number>();

  constructor(
    private readonly storage: DurableObjectStorage,
    private readonly onDestroy: () => void,
  ) {}

  load(): Saved | undefined {
    const head = this.storage.kv.get<Head>("head");
    if (!head) return undefined;
    const replay = this.#replay();
    if (replay.replayed >= SLOW_WAKE) this.#tryCheckpoint(replay);
    const { round, commands } = replay;
    this.#entries = round.entries;
    this.#entryOf = new Map(commands.map((id, place) => [id, place + 1]));
    return { head, ...round };
  }

  create(head: Head, cells: Cells): void {
    this.storage.transactionSync(() => {
      this.storage.sql.exec(SCHEMA);
      this.saveHead(head);
      const round: Checkpoint = { cells, revision: 0, entries: 0, touchedAt: head.openedAt };
      this.storage.kv.put("checkpoint", round);
    });
  }

  saveHead(head: Head): void {
    this.storage.kv.put("head", head);
  }

  append({ revision, at, ...body }: LogEntry, command: { id: string; verdict: Verdict } | null): void {
    this.storage.sql.exec(
      "INSERT INTO log (revision, at, command, verdict, body) VALUES (?, ?, ?, ?, ?)",
      revision,
      at,
      command?.id ?? null,
      command && JSON.stringify(command.verdict),
      Object.keys(body.changes).length > 0 ? JSON.stringify(body) : null,
    );
    this.#entries++;
    if (command) this.#entryOf.set(command.id, this.#entries);
    if (this.#entries % LONGEST_REPLAY === 0) this.#tryCheckpoint();
  }

  verdictOf(id: string): Verdict | undefined {
    const entry = this.#entryOf.get(id);
    if (entry === undefined) return undefined;
    const found = this.storage.sql.exec<{ verdict: string }>(
      "SELECT verdict FROM log WHERE entry = ?",
      entry,
    );
    return JSON.parse(found.one().verdict);
  }

  *log(after: number, limit: number): Iterable<LogEntry> {
    // An entry's number is never below its revision, so the scan can start there.
    const rows = this.storage.sql.exec<{ revision: number; at: number; body: string }>(
      "SELECT revision, at, body FROM log WHERE entry > ?1 AND revision > ?1 AND body NOTNULL ORDER BY entry LIMIT ?2",
      after,
      limit,
    );
    for (const { revision, at, body } of rows) yield { revision, at, ...JSON.parse(body) };
  }

  size(): number {
    return this.storage.sql.databaseSize;
  }

  redact(edit: (changes: Changes) => Changes, editText: (text: string) => string): void {
    // The old checkpoint has what is to be forgotten, and a rewritten entry must never be replayed.
    this.#checkpoint();
    const { sql } = this.storage;
    type Row = { verdict: string | null; body: string | null };
    for (let place = 1; place <= this.#entries; place++) {
      const row = sql.exec<Row>("SELECT verdict, body FROM log WHERE entry = ?", place).one();
      const verdict =
        row.verdict &&
        JSON.stringify(JSON.parse(row.verdict), (key, value) =>
          key === "reason" && typeof value === "string" ? editText(value) : value,
        );
      const entry: LogEntry | null = row.body ? JSON.parse(row.body) : null;
      const body =
        entry && JSON.stringify({ ...entry, changes: edit(entry.changes), before: edit(entry.before) });
      if (verdict !== row.verdict || body !== row.body) {
        sql.exec("UPDATE log SET verdict = ?, body = ? WHERE entry = ?", verdict, body, place);
      }
    }
  }

  setAlarm(at: number | null): void {
    // Not awaited: it is committed with the writes around it, before anything leaves the object.
    void (at === null ? this.storage.deleteAlarm() : this.storage.setAlarm(at));
  }

  async destroy(): Promise<void> {
    this.onDestroy();
    this.#entries = 0;
    this.#entryOf.clear();
    await this.storage.deleteAll();
  }

  /** The last checkpoint, with the entries since then on top. */
  #replay(): Replay {
    const { kv, sql } = this.storage;
    const round = kv.get("checkpoint") as Checkpoint;
    const commands = kv.get<Commands>("commands") ?? [];
    const checkpointed = round.entries;
    const since = sql
      .exec(
        "SELECT revision, at, command, body -> 'changes' FROM log WHERE entry > ? ORDER BY entry",
        checkpointed,
      )
      .raw<[number, number, string | null, string | null]>();
    for (const [revision, touchedAt, command, changes] of since) {
      if (changes) write(round.cells, JSON.parse(changes));
      Object.assign(round, { revision, touchedAt, entries: commands.push(command) });
    }
    return { round, commands, replayed: round.entries - checkpointed };
  }

  #tryCheckpoint(replay?: Replay): void {
    try {
      this.#checkpoint(replay);
    } catch (error) {
      logError("The room could not save a checkpoint, so it will wake more slowly", error);
    }
  }

  #checkpoint({ round, commands }: Replay = this.#replay()): void {
    this.storage.transactionSync(() => {
      this.storage.kv.put("checkpoint", round);
      this.storage.kv.put("commands", commands);
    });
  }
}
