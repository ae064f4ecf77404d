/** All money, as entries and their lines. A balance is a sum of lines, and no amount is ever edited. */
import { sql } from "drizzle-orm";
import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Part } from "../golf/money/booking.ts";
import type { Unit } from "../golf/money/units.ts";
import type { EntryKind } from "../protocol/tab/journal.ts";

export const entries = sqliteTable(
  "entries",
  {
    seq: integer("seq").primaryKey(),
    /** Chosen by whoever posts it, so that posting twice enters it once. */
    id: text("id").notNull().unique(),
    kind: text("kind").$type<EntryKind>().notNull(),
    roundId: text("round_id"),
    /** The crew whose list shows it. */
    crew: text("crew"),
    by: text("by"),
    at: integer("at").notNull(),
    note: text("note"),
    /** What changed hands, for a payment or an expense. */
    payer: text("payer"),
    payee: text("payee"),
    unit: text("unit").$type<Unit>(),
    amount: integer("amount"),
    /** Whatever else its kind needs, such as an expense's shares or a correction's cause. */
    about: text("about", { mode: "json" }),
    /** The person who has yet to agree to it. */
    awaiting: text("awaiting"),
    disputedBy: text("disputed_by"),
    reason: text("reason"),
    voidedAt: integer("voided_at"),
  },
  (table) => [
    index("entries_round").on(table.roundId).where(sql`round_id IS NOT NULL`),
    index("entries_crew").on(table.crew, table.at).where(sql`crew IS NOT NULL`),
    index("entries_payer").on(table.payer, table.at).where(sql`payer IS NOT NULL`),
  ],
);

export const lines = sqliteTable(
  "lines",
  {
    entry: integer("entry").notNull(),
    place: integer("place").notNull(),
    debtor: text("debtor").notNull(),
    creditor: text("creditor").notNull(),
    unit: text("unit").$type<Unit>().notNull(),
    amount: integer("amount").notNull(),
    /** Its book. Null is the tab. */
    crew: text("crew"),
    /** False while its entry is awaited, disputed or void. */
    counts: integer("counts", { mode: "boolean" }).notNull(),
    /** A round's debts, and what is paid on them, are between seats, and go with a seat that changes hands. */
    roundId: text("round_id"),
    debtorSeat: text("debtor_seat"),
    creditorSeat: text("creditor_seat"),
    part: text("part").$type<Part>(),
  },
  (table) => [
    primaryKey({ columns: [table.entry, table.place] }),
    index("lines_debtor").on(table.debtor, table.entry),
    index("lines_creditor").on(table.creditor, table.entry),
    index("lines_round").on(table.roundId).where(sql`round_id IS NOT NULL`),
    index("lines_cash").on(table.creditor, table.amount).where(sql`part = 'cash'`),
  ],
);

/** The sum of each person's lines in a crew's book, kept up in the batch that changes them. */
export const crewBalances = sqliteTable(
  "crew_balances",
  {
    crew: text("crew").notNull(),
    person: text("person").notNull(),
    unit: text("unit").$type<Unit>().notNull(),
    amount: integer("amount").notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.crew, table.person, table.unit] }),
    index("crew_balances_person").on(table.person),
  ],
);

/** Entries that a person has yet to see or answer. */
export const unread = sqliteTable(
  "unread",
  { person: text("person").notNull(), entry: integer("entry").notNull() },
  (table) => [primaryKey({ columns: [table.person, table.entry] })],
);

/** How far each step of moving an earlier release's data has got. */
export const upgrades = sqliteTable("upgrades", {
  step: text("step").primaryKey(),
  /** The last key that it has dealt with. Null once it is done. */
  after: text("after"),
});
