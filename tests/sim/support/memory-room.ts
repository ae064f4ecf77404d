/** The real room logic on storage, a clock, sockets and a ledger that live in memory. */
import { write } from "../../../protocol/round/cells.ts";
import { Room } from "../../../worker/round/room/room.ts";

const copy = (value) => JSON.parse(JSON.stringify(value));

/** Everything is copied on the way in and out, so that only what was stored survives a restart. */
class MemoryStorage {
  head;
  cells = {};
  entries = [];
  verdicts = new Map();
  alarm = null;
  bytes = 0;

  load() {
    if (!this.head) return undefined;
    const last = this.entries.at(-1);
    return {
      head: copy(this.head),
      cells: copy(this.cells),
      revision: last?.revision ?? 0,
      entries: this.entries.length,
      touchedAt: last?.at ?? this.head.openedAt,
    };
  }

  create(head, cells) {
    this.head = copy(head);
    this.cells = copy(cells);
  }

  saveHead(head) {
    this.head = copy(head);
  }

  append(entry, command) {
    this.entries.push(copy({ ...entry, command: command?.id }));
    this.bytes += JSON.stringify(entry).length;
    if (command) this.verdicts.set(command.id, command.verdict);
    write(this.cells, copy(entry.changes));
  }

  verdictOf(id) {
    return this.verdicts.get(id);
  }

  log(after, limit) {
    return this.entries
      .filter((entry) => entry.revision > after && Object.keys(entry.changes).length > 0)
      .slice(0, limit)
      .map(({ command: _, ...entry }) => copy(entry));
  }

  size() {
    return this.bytes;
  }

  redact(edit) {
    for (const entry of this.entries) {
      Object.assign(entry, { changes: edit(entry.changes), before: edit(entry.before) });
    }
  }

  setAlarm(at) {
    this.alarm = at;
  }

  async destroy() {
    Object.assign(this, new MemoryStorage());
  }
}

/** Lets promises that wait on nothing but one another finish. */
export async function flush() {
  for (let turn = 0; turn < 30; turn++) await undefined;
}

export class MemoryRoom {
  storage = new MemoryStorage();
  phones = new Set();
  room: Room;
  /** The newest delivery, kept as D1 keeps it. */
  ledger;
  /** Awaited before and after the ledger takes a delivery, so that a test can fail or stall either. */
  gate = async (_moment: "before" | "after") => {};
  #life = { over: false };

  constructor(readonly clock = { now: Date.UTC(2026, 5, 6) }) {}

  #ports() {
    const life = this.#life;
    // A room that has died does nothing more, whatever it was waiting for.
    const pause = async (moment) => {
      try {
        await this.gate(moment);
      } finally {
        if (life.over) await new Promise(() => {});
      }
    };
    return {
      // It can die between an answer and its next step, too.
      storage: new Proxy(this.storage, {
        get: (storage, name) => (life.over ? () => {} : storage[name].bind(storage)),
      }),
      now: () => this.clock.now,
      phones: () => (life.over ? [] : [...this.phones]),
      inBackground: () => {},
      deliver: async (delivery) => {
        const sent = copy(delivery);
        await pause("before");
        if (sent.revision > (this.ledger?.revision ?? -1)) this.ledger = sent;
        await pause("after");
        return [];
      },
    };
  }

  open(id, host) {
    this.room ??= Room.open(this.#ports(), id, "K7M2QX", host);
    return this;
  }

  /** Loses all that is in memory. The sockets stay, as they do through hibernation. */
  evict() {
    this.#life.over = true;
    this.#life = { over: false };
    this.room = Room.wake(this.#ports());
  }

  connect(user, hear = (_text: string) => {}, onClose = (_code: number) => {}, watching = false) {
    const phone = {
      user,
      watching,
      audience: this.room.viewers.audienceOf({ user, watching }),
      connectedAt: this.clock.now,
      note: (notes) => Object.assign(phone, notes),
      heardAt: () => this.clock.now,
      send: (text) => this.phones.has(phone) && hear(text),
      close: (code) => this.phones.delete(phone) && onClose(code),
    };
    this.phones.add(phone);
    return phone;
  }

  /** Rings the alarm if it is due. */
  async ring() {
    if (this.storage.alarm === null || this.storage.alarm > this.clock.now) return;
    this.storage.alarm = null;
    void this.room.jobs.onAlarm();
    await flush();
  }

  async pass(time) {
    this.clock.now += time;
    await this.ring();
  }
}
