/** Reading a room's log. A large outing's result is half a megabyte, and each correction logs two, so none is held for long. */
import type { Settlement } from "../../../golf/settle.ts";
import { type Cells, type Changes, familyOf } from "../../../protocol/round/cells.ts";
import type { LogEntry } from "../../../protocol/round/frames.ts";
import { cellsInWords } from "./in-words.ts";
import type { Storage } from "./ports.ts";
import { type Sight, visible } from "./view.ts";

const PAGE = { entries: 500, results: 5 };
const AT_A_TIME = 10;

const edited = (entry: LogEntry, edit: (half: Changes) => Changes): LogEntry => ({
  ...entry,
  changes: edit(entry.changes),
  before: edit(entry.before),
});

const isFull = (page: LogEntry[]): boolean =>
  page.length >= PAGE.entries || page.filter(({ changes }) => changes.result).length >= PAGE.results;

/** A page of the round's history after a revision, cut down to what is in sight. It is empty only at the end. */
export function readLog(storage: Storage, cells: Cells, sight: Sight, after: number): LogEntry[] {
  const page: LogEntry[] = [];
  for (let read = after; !isFull(page); ) {
    const entries = [...storage.log(read, AT_A_TIME)];
    const seen = entries.map((entry) =>
      edited(entry, (half) => cellsInWords(visible(half, cells, sight), cells)),
    );
    page.push(...seen.filter(({ changes }) => Object.keys(changes).length > 0));
    const last = entries[AT_A_TIME - 1];
    if (!last) break;
    read = last.revision;
  }
  return page;
}

const SOME_RESULT = {} as Settlement;

/** All changes up to a revision. They say when there was a new result, but not what it was. */
export const logOfEdits = (storage: Storage, revision: number): LogEntry[] =>
  Array.from(storage.log(0, revision), (entry) =>
    edited(entry, (half) => (half.result ? { ...half, result: SOME_RESULT } : half)),
  );

const ofPeople = (half: Changes): Changes =>
  Object.fromEntries(
    Object.entries(half).filter(([key]) => ["seat", "account"].includes(familyOf(key))),
  ) as Changes;

/** Every change to who is on the card, and nothing else. */
export const logOfPeople = (storage: Storage): LogEntry[] =>
  Array.from(storage.log(0, Number.MAX_SAFE_INTEGER), (entry) => edited(entry, ofPeople));
