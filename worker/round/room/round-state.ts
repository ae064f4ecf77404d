import type { SeatId } from "../../../golf/round.ts";
import type { Verdict } from "../../../protocol/round/apply.ts";
import { type Cells, cellsOf, reversal, write } from "../../../protocol/round/cells.ts";
import type { LogEntry } from "../../../protocol/round/frames.ts";
import type { Head, Ports, Saved } from "./ports.ts";

/** The round in memory, kept in step with storage: nothing changes here before it is stored. */
export class RoundState {
  #seats: Map<string, SeatId> | undefined;

  constructor(
    private readonly ports: Ports,
    private readonly saved: Saved,
  ) {}

  get head(): Readonly<Head> {
    return this.saved.head;
  }

  get cells(): Readonly<Cells> {
    return this.saved.cells;
  }

  get revision(): number {
    return this.saved.revision;
  }

  get entries(): number {
    return this.saved.entries;
  }

  get storedBytes(): number {
    return this.ports.storage.size();
  }

  get touchedAt(): number {
    return this.saved.touchedAt;
  }

  /** The round as it stood at a revision. */
  cellsAt(revision: number): Cells {
    const since = [...this.ports.storage.log(revision, this.revision - revision)];
    return since.reduceRight((cells, { before }) => write(cells, before), { ...this.cells });
  }

  /** The seat of an account that has joined or accepted. */
  seatOf(user: string): SeatId | undefined {
    this.#seats ??= new Map(
      cellsOf(this.cells, "account")
        .filter(([, account]) => account.consent === "accepted")
        .map(([seat, account]) => [account.user, seat]),
    );
    return this.#seats.get(user);
  }

  editHead(edit: Partial<Head>): void {
    const head = { ...this.head, ...edit };
    this.ports.storage.saveHead(head);
    this.saved.head = head;
  }

  /** Stores a change, with the verdict on the command behind it. Returns its entry, unless nothing changed. */
  enter(
    { type, by, changes }: Pick<LogEntry, "type" | "by" | "changes">,
    command: { id: string; verdict: Verdict } | null,
  ): LogEntry | undefined {
    const keys = Object.keys(changes);
    const revision = this.revision + (keys.length > 0 ? 1 : 0);
    const entry = {
      revision,
      by,
      changes,
      type,
      at: this.ports.now(),
      before: reversal(this.cells, changes),
    };
    this.ports.storage.append(entry, command);

    write(this.saved.cells, changes);
    Object.assign(this.saved, { revision, entries: this.entries + 1, touchedAt: entry.at });
    if (keys.some((key) => key.startsWith("account/"))) this.#seats = undefined;
    return keys.length > 0 ? entry : undefined;
  }
}
