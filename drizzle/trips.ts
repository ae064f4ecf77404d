/** Release 0.1.0's trips, which only its upgrade reads. */
import { index, integer, primaryKey, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { Both } from "../golf/both.ts";
import type { EventHoles } from "../golf/crews/crew.ts";
import type { CupSession } from "../golf/crews/cup.ts";
import type { Payment } from "../golf/money/purses.ts";
import type { Currency } from "../golf/money/units.ts";
import type { SavedCourse } from "../protocol/courses/courses.ts";

interface Plan {
  name: string;
  currency: Currency;
  frozen: boolean;
  members: { id: string; name: string; handicap: number | null }[];
  cup: {
    teams: Both<{ name: string; members: string[] }>;
    stake: { unit: Currency; amount: number } | null;
  } | null;
  sessions: (CupSession & {
    id: string;
    name: string;
    course: SavedCourse | null;
    holes: EventHoles;
    handicaps: Record<string, number>;
  })[];
}

type TripItem =
  | {
      kind: "expense";
      what: string;
      paidBy: string;
      unit: Currency;
      amount: number;
      shares: Record<string, number>;
    }
  | ({ kind: "payment" } & Payment);

export const trips = sqliteTable("trips", {
  id: text("id").primaryKey(),
  /** Of the format of its plan and entries. */
  version: integer("version").notNull(),
  /** Raised by each change to the plan, so that one made on a stale copy is refused. */
  revision: integer("revision").notNull(),
  plan: text("plan", { mode: "json" }).$type<Plan>().notNull(),
  /** A member. */
  organiser: text("organiser").notNull(),
  invite: text("invite").notNull().unique(),
  createdAt: integer("created_at").notNull(),
});

const tripId = () =>
  text("trip_id")
    .notNull()
    .references(() => trips.id, { onDelete: "cascade" });

/** Ties a name on the trip to an account. It outlives the account, whose old seats it still has to find. */
export const tripAccounts = sqliteTable(
  "trip_accounts",
  { tripId: tripId(), member: text("member").notNull(), userId: text("user_id").notNull() },
  (table) => [
    primaryKey({ columns: [table.tripId, table.member] }),
    uniqueIndex("trip_accounts_user").on(table.userId, table.tripId),
  ],
);

/** A round is in one trip at most, so that its bets are settled once. */
export const tripRounds = sqliteTable(
  "trip_rounds",
  {
    roundId: text("round_id").primaryKey(),
    tripId: tripId(),
    session: text("session"),
    addedBy: text("added_by").notNull(),
    /** Whose a seat was when the name or account that told the trip so was changed. */
    kept: text("kept", { mode: "json" }).$type<Record<string, string>>().notNull().default({}),
  },
  (table) => [index("trip_rounds_trip").on(table.tripId)],
);

/** Expenses and payments. */
export const tripEntries = sqliteTable(
  "trip_entries",
  {
    tripId: tripId(),
    id: text("id").notNull(),
    entry: text("entry", { mode: "json" }).$type<TripItem>().notNull(),
    by: text("by").notNull(),
    at: integer("at").notNull(),
    disputedBy: text("disputed_by"),
  },
  (table) => [primaryKey({ columns: [table.tripId, table.id] })],
);
