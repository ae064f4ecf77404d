/** A round as it is stored and sent: a flat map of cells. A reader keeps the cells that it does not know. */
import type { Payment } from "../../golf/money/purses.ts";
import type { Bet, BetId, BuyIn, Group, GroupId, Hole, Score, SeatId, Tee } from "../../golf/round.ts";
import type { Settlement } from "../../golf/settle.ts";
import type { HoleStats } from "../../golf/stats/hole-stats.ts";
import type { Course, Outing, SeatDetails } from "./facts.ts";
import type { WordedResult } from "./result.ts";

export const STATUSES = ["waiting", "active", "completed", "discarded"] as const;
export type Status = (typeof STATUSES)[number];
export type Consent = "invited" | "accepted" | "declined";

export interface SeatCell extends SeatDetails {
  order: number;
}

/** The one place where a seat is tied to an account. A seat without one is unclaimed. */
export interface AccountCell {
  user: string;
  consent: Consent;
}

/** A seat that the host took off the card, with all that it takes to put it back. */
export interface RemovedCell {
  seat: SeatCell;
  account: AccountCell | null;
  /** The bets that it was in, each with the number of its team. */
  bets: Record<BetId, number | null>;
}

/** Somebody's word that a name on the card is theirs, waiting for the group to agree. */
export interface ClaimCell {
  seat: SeatId;
  user: string;
  /** What their account is called. */
  name: string;
  /** The guest who held the seat when it was claimed. */
  from: string | null;
}

/** The cells that players write as they go, and so can disagree about. */
export type EntryKey =
  `score/${string}` | `likely/${string}` | `drinks/${string}` | `stats/${string}` | `call/${string}`;

/** A dispute that has been settled, with all that it takes to raise it again. */
export interface ResolvedCell {
  /** What was entered, and what the card had. */
  value: unknown;
  was: unknown;
  accepted: boolean;
}

export interface CellValues {
  status: Status;
  host: SeatId;
  /** Whether the code lets people join. */
  shared: boolean;
  /** Whether the players' friends may watch. */
  watchable: boolean;
  /** When play began, by the clock of the phone that began it. */
  startedAt: number;
  /** The bets that were on when play began. */
  startedWith: BetId[];
  /** Set when a player, or the room itself, had to end the round. */
  endedWithoutHost: true;
  course: Course;
  tees: Tee[];
  lossLimit: number;
  /** What the round was paid on. A later change to a rule never rewrites it. See `readResult`. */
  result: Settlement | WordedResult;
  /** Set by the room once the ledger holds the result. */
  paid: true;
  /** The payments that were made on the spot, and who said so. */
  settled: { by: SeatId; payments: Payment[] };
  /** Set in a round of many groups. */
  outing: Outing;
  /** Set by the server in a round that counts for a league's week. */
  week: { crew: string; event: string };
  /** Never stored. In a phone's copy of an outing, the groups whose cards it has. */
  held: GroupId[];
  /** finished/GROUP */
  [key: `finished/${string}`]: true;
  /** reopened/GROUP: what its card had settled, on which it stays paid until it is finished again. */
  [key: `reopened/${string}`]: Settlement;
  /** booked/SEAT: it has had a result in a bet or a group that it is no longer in. */
  [key: `booked/${string}`]: true;
  /** cohost/SEAT */
  [key: `cohost/${string}`]: true;
  /** keeping/SEAT: the cards that the organiser or a co-host has opened, the latest first. */
  [key: `keeping/${string}`]: GroupId[];
  /** A bet of which every group has a copy, whose id is this one's followed by the group's. */
  [key: `dealt/${string}`]: Omit<Bet, "id"> & { order: number };
  /** lossLimit/CURRENCY */
  [key: `lossLimit/${string}`]: number;
  /** pot/BET */
  [key: `pot/${string}`]: { holder: SeatId };
  /** buyIn/BET/SEAT: what was handed over, which a later change to the bet does not alter. */
  [key: `buyIn/${string}`]: Pick<BuyIn, "unit" | "amount">;
  [key: `hole/${string}`]: Omit<Hole, "number">;
  [key: `group/${string}`]: Omit<Group, "id">;
  [key: `seat/${string}`]: SeatCell;
  [key: `account/${string}`]: AccountCell;
  [key: `removed/${string}`]: RemovedCell;
  [key: `claim/${string}`]: ClaimCell;
  [key: `bet/${string}`]: Omit<Bet, "id"> & { order: number };
  /** score/SEAT/HOLE */
  [key: `score/${string}`]: Score;
  /** likely/SEAT/HOLE: the most likely score, which counts only while the score is a pick-up. */
  [key: `likely/${string}`]: number;
  /** drinks/SEAT/HOLE */
  [key: `drinks/${string}`]: number;
  /** stats/SEAT/HOLE */
  [key: `stats/${string}`]: HoleStats;
  /** call/BET/HOLE/KIND/KEY */
  [key: `call/${string}`]: unknown;
  /** dispute/SEAT/ENTRY: what a seat entered that did not go on the card. */
  [key: `dispute/${string}`]: { value: unknown };
  /** resolved/SEAT/ENTRY: how that seat's last dispute over the entry was settled. */
  [key: `resolved/${string}`]: ResolvedCell;
}

export type Cells = Partial<CellValues>;

/** New values by key. Null empties a cell. */
export type Changes = { [Key in keyof CellValues]?: CellValues[Key] | null };

type FamilyIn<Key> = Key extends `${infer Name}/${string}` ? Name : never;
type Family = FamilyIn<keyof CellValues>;

/** One change, checked against its key's type, which a computed key in an object literal would lose. */
export const cell = <Key extends keyof CellValues>(key: Key, value: CellValues[Key] | null): Changes =>
  ({ [key]: value }) as Changes;

export function familyOf(key: string): string {
  const end = key.indexOf("/");
  return end < 0 ? key : key.slice(0, end);
}

export const valueAt = (cells: Cells, key: string): unknown =>
  (cells as Record<string, unknown>)[key] ?? null;

/** The cells of one family, each with the rest of its key. */
export function cellsOf<Name extends Family>(cells: Cells, family: Name): [string, CellValues[`${Name}/`]][] {
  const prefix = `${family}/`;
  return Object.keys(cells)
    .filter((key) => key.startsWith(prefix))
    .map((key) => [key.slice(prefix.length), valueAt(cells, key) as CellValues[`${Name}/`]]);
}

/** Writes the changes into the cells, in place. */
export function write(cells: Cells, changes: Changes): Cells {
  const open = cells as Record<string, unknown>;
  for (const [key, value] of Object.entries(changes)) {
    if (value === null) delete open[key];
    else open[key] = value;
  }
  return cells;
}

export const withChanges = (cells: Cells, changes: Changes): Cells => write({ ...cells }, changes);

/** The changes that would take these changes back. */
export const reversal = (cells: Cells, changes: Changes): Changes =>
  Object.fromEntries(Object.keys(changes).map((key) => [key, valueAt(cells, key)])) as Changes;
