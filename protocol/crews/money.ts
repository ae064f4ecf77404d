/** What goes into a crew's book besides its bets, and who may touch it. */
import * as z from "zod/mini";
import { BILLS } from "../../golf/crews/money.ts";
import { t } from "../../words/translate.ts";
import { longId } from "../ids.ts";
import { currency, whole } from "../round/facts.ts";
import { amount, type JournalEntry, type PersonId } from "../tab/journal.ts";
import { line } from "../text.ts";
import { memberId } from "./events.ts";

export const bill = z
  .object({
    kind: z.enum(BILLS),
    what: line(t("What it was for"), 60),
    unit: currency,
    amount,
    /** For an expense. One that nobody shares is charged to the kitty. */
    paidBy: z.nullable(memberId),
    shares: z.record(memberId, whole(t("A share"), 0, 100)),
    /** The bill that this is a change to. It is refused if that one has been changed or removed meanwhile. */
    replaces: z.optional(longId),
  })
  .check(
    z.refine(
      ({ kind, paidBy }) => (kind === "expense") === (paidBy !== null),
      t("An expense, and nothing else, says who paid it"),
    ),
    z.refine(
      ({ kind, shares }) => kind === "expense" || Object.values(shares).some(Boolean),
      t("Choose who this is for"),
    ),
  );

export type NewBill = z.infer<typeof bill>;

/** A member, as the book knows them. An organiser and the treasurer keep the book. */
export interface Reader {
  person: PersonId;
  keepsBook: boolean;
}

type Entered = Pick<JournalEntry, "kind" | "by" | "paid">;

export const isBill = ({ kind }: Pick<Entered, "kind">): boolean => BILLS.some((each) => each === kind);

export const mayMark = (
  { person, keepsBook }: Reader,
  { from, to }: { from: PersonId; to: PersonId },
): boolean => keepsBook || person === from || person === to;

/** Bets and the cup change only with their cards. */
export const mayChange = ({ person, keepsBook }: Reader, { kind, by, paid }: Entered): boolean =>
  (isBill({ kind }) || kind === "payment") &&
  (keepsBook || by === person || (kind === "expense" && paid?.from === person));

/** `parties` are those on either end of it. */
export const mayDispute = ({ person }: Reader, { kind, by }: Entered, parties: PersonId[]): boolean =>
  (kind === "payment" || kind === "expense") && by !== person && parties.includes(person);
