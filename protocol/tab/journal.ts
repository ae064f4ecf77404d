/** The journal that every book is a part of: the tab, and each crew's. */
import * as z from "zod/mini";
import type { Payment } from "../../golf/money/purses.ts";
import { UNITS } from "../../golf/money/units.ts";
import { t } from "../../words/translate.ts";
import { tidy } from "../text.ts";

export const JOURNAL_LIMITS = {
  /** In minor units or dots. */
  amount: 1_000_000_000,
  note: 140,
} as const;

/** `user:ID` for an account. Any other id is somebody known by name. */
export type PersonId = string;

export const personOf = (user: string): PersonId => `user:${user}`;
export const userOf = (person: PersonId): string | undefined => /^user:(.+)/.exec(person)?.[1];

export const personId = z.string().check(z.minLength(1), z.maxLength(100));

const unit = z.enum(UNITS, t("Dotcard does not know that currency"));

export const amount = z
  .int(t("An amount must be a whole number of cents or dots"))
  .check(
    z.positive(t("An amount must be more than nothing")),
    z.lte(JOURNAL_LIMITS.amount, t("That amount is too large")),
  );

const remark = (what: string): z.ZodMiniOptional<z.ZodMiniString<string>> =>
  z.optional(
    z
      .string()
      .check(
        z.overwrite(tidy),
        z.maxLength(JOURNAL_LIMITS.note, t`${what} can be at most ${JOURNAL_LIMITS.note} characters`),
      ),
  );

export const marked = z
  .object({
    from: personId,
    to: personId,
    unit,
    amount,
    note: remark(t("A note")),
    /** The answer to being told that the same payment is marked already. */
    another: z.optional(z.boolean()),
  })
  .check(z.refine(({ from, to }) => from !== to, t("A payment needs two different people")));

export const verdict = z.object({ disputed: z.boolean(), reason: remark(t("A reason")) });

export const paging = z.object({
  before: z.optional(z.string().check(z.regex(/^\d{1,15}\.\d{1,15}$/, t("That is not a place in the list")))),
});

export type Marked = z.infer<typeof marked>;
export type Verdict = z.infer<typeof verdict>;

export const ENTRY_KINDS = [
  "result",
  // A result from before the journal, with its pots and buy-ins netted into it.
  "carried",
  "correction",
  "buy-in",
  "cash",
  "payment",
  // Takes what a round leaves unpaid from one book to another.
  "moved",
  // What the earlier release showed, beyond what its rounds and payments explain.
  "opening",
  "expense",
  "cup",
  "added",
  "roll-over",
  // An unwon pot that went into the kitty by itself, or came out of it.
  "pot",
  "dues",
  // A league's prizes by place, which follow its results.
  "placing",
  "prize",
] as const;

export type EntryKind = (typeof ENTRY_KINDS)[number];

export interface JournalEntry {
  id: string;
  kind: EntryKind;
  at: number;
  by: PersonId | null;
  /** What was written with it, or a correction's cause. */
  note: string | null;
  round: { id: string; title: string; course: string | null } | null;
  /** What changed hands. */
  paid: Payment | null;
  about: unknown;
  /** It counts for nobody until this person agrees, or while somebody disputes it. */
  awaiting: PersonId | null;
  disputedBy: PersonId | null;
  reason: string | null;
  /** What it does to the book that is being read. In each, `from` owes `to`. */
  lines: Payment[];
  /** Set when that is part of a card which the other side has not accepted. */
  unconfirmed: "invited" | "declined" | null;
}

/** The newest first. `next` is the `before` that reads on. */
export interface EntryPage {
  entries: JournalEntry[];
  names: Record<PersonId, string>;
  next: string | null;
}
