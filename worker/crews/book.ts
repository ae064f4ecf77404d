/** A crew's book in the journal: its bills, its payments, and the one list of who pays whom. */
import { debtsOf, paymentsDue, toSettle } from "../../golf/crews/money.ts";
import { reversed } from "../../golf/money/purses.ts";
import {
  isBill,
  mayChange,
  mayDispute,
  mayMark,
  type NewBill,
  type Reader,
} from "../../protocol/crews/money.ts";
import type { CrewBook } from "../../protocol/crews/views.ts";
import type { Marked, PersonId, Verdict } from "../../protocol/tab/journal.ts";
import { t } from "../../words/translate.ts";
import type { Env } from "../env.ts";
import { fail } from "../http/errors.ts";
import { consentOf } from "../money/consent.ts";
import { balancesIn } from "../money/journal/crew-books.ts";
import { type NewEntry, posting, voiding } from "../money/journal/entries.ts";
import { provided, retrying } from "../money/journal/guard.ts";
import { type Entry, entryAt } from "../money/journal/pages.ts";
import { dispute, type Entered, mark, takeBack, tellOf } from "../money/journal/payments.ts";
import { identify } from "../money/journal/people.ts";
import { type Crew, type CrewMember, isIn, memberAt, requireStillIn } from "./crew.ts";

const readerOf = (crew: Crew, member: CrewMember): Reader => ({
  person: member.person,
  keepsBook: isIn(member) && (member.organiser || memberAt(crew, crew.treasurer).person === member.person),
});

export async function readBook(env: Env, crew: Crew, member: CrewMember): Promise<CrewBook> {
  const { kitty } = crew;
  const balances = await balancesIn(env.DB, crew.id);
  const treasurer = memberAt(crew, crew.treasurer).person;
  const known = new Set([kitty, ...crew.members.map(({ person }) => person)]);
  const strangers = balances.map(({ person }) => person).filter((person) => !known.has(person));
  const others = strangers.length > 0 ? [...(await identify(env.DB, strangers)).values()] : [];
  const byRights = crew.members.toSorted((a, b) => Number(isIn(a)) - Number(isIn(b)));
  return {
    ...{ me: readerOf(crew, member), kitty, treasurer, balances },
    payments: paymentsDue(balances, kitty, treasurer),
    people: Object.fromEntries([
      ...others.map(({ id, name, handles }) => [id, { member: null, name, handles }]),
      ...byRights.map(({ id, person, name, handles }) => [person, { member: id, name, handles }]),
    ]),
  };
}

async function entryIn(env: Env, crew: Crew, id: string): Promise<Entry | undefined> {
  const entry = await entryAt(env.DB, id);
  return entry?.crew === crew.id && entry.voidedAt === null ? entry : undefined;
}

function requireMayChange(reader: Reader, entry: Entry): void {
  if (!mayChange(reader, entry))
    fail(403, "forbidden", t("Only an organiser, the treasurer or whoever entered this can change it"));
}

/** The phone makes the id, so sending it twice enters it once, and one that was removed stays removed. */
export async function enterBill(
  env: Env,
  crew: Crew,
  by: CrewMember,
  id: string,
  { replaces, what, ...bill }: NewBill,
): Promise<void> {
  const reader = readerOf(crew, by);
  if (!(bill.paidBy && Object.values(bill.shares).some(Boolean)) && !reader.keepsBook)
    fail(403, "forbidden", t("Only an organiser or the treasurer can move the kitty's money"));
  const named = Object.keys(bill.shares)
    .filter((member) => bill.shares[member])
    .concat(bill.paidBy ?? []);
  const people = named.map((member) => memberAt(crew, member));
  const { unit, amount } = bill;
  const paid = bill.paidBy ? { from: bill.paidBy, to: crew.kitty, unit, amount } : undefined;
  const entry: NewEntry = {
    ...{ id, kind: bill.kind, at: Date.now(), by: by.person, crew: crew.id, note: what, about: bill, paid },
    lines: debtsOf(bill, crew.kitty),
  };
  await retrying(async () => {
    if (await entryAt(env.DB, id)) return;
    const old = replaces ? await entryIn(env, crew, replaces) : undefined;
    if (replaces && !(old && isBill(old)))
      fail(409, "gone", t("Somebody has changed or removed that since you opened it"));
    if (old) requireMayChange(reader, old);
    const gone = people.find((member) => !isIn(member) && !old?.parties.includes(member.person));
    if (gone) fail(409, "left", t`${gone.name} has left the crew`);
    await env.DB.batch([
      provided(env.DB, "NOT EXISTS (SELECT 1 FROM entries WHERE id = ?1 AND voided_at)", replaces ?? ""),
      ...voiding(env.DB, replaces ? [replaces] : []),
      ...posting(env.DB, [{ ...entry, at: old?.at ?? entry.at }]),
    ]);
  });
  tellOf(
    env,
    people.map(({ person }) => person),
  );
}

export async function markPayment(
  env: Env,
  crew: Crew,
  by: CrewMember,
  id: string,
  payment: Marked,
): Promise<void> {
  const ends = [payment.from, payment.to];
  const isKnown = (end: PersonId): boolean => crew.members.some(({ person }) => person === end);
  const owing = ends.every(isKnown) ? [] : await balancesIn(env.DB, crew.id);
  if (ends.some((end) => end === crew.kitty || !(isKnown(end) || owing.some(({ person }) => person === end))))
    fail(400, "invalid", t("Somebody in this is not in the crew"));
  const reader = readerOf(crew, by);
  if (!mayMark(reader, payment))
    fail(403, "forbidden", t("Only the payer, the payee, an organiser or the treasurer can mark a payment"));
  const { from, to, unit, amount } = payment;
  const treasurer = memberAt(crew, crew.treasurer).person;
  const mustAgree = await consentOf(env.DB, [to]);
  async function book(): Promise<Entered> {
    const balances = await balancesIn(env.DB, crew.id);
    const owedTo = (person: PersonId): number =>
      toSettle(person, balances, crew.kitty, treasurer).find((sum) => sum.unit === unit)?.amount ?? 0;
    const overpaid = amount > Math.min(owedTo(to), -owedTo(from));
    const awaiting = mustAgree(to, by.person, reader.keepsBook || !overpaid) ? to : null;
    return { crew: crew.id, ends, overpaid, awaiting, lines: [reversed({ from, to, unit, amount })] };
  }
  await mark(env, { id, by: by.person, payment, payers: [from], payees: [to], book });
}

export async function removeEntry(env: Env, crew: Crew, by: CrewMember, id: string): Promise<void> {
  const entry = await entryIn(env, crew, id);
  if (!entry) return;
  if (entry.kind !== "payment") requireStillIn(by);
  requireMayChange(readerOf(crew, by), entry);
  await takeBack(env, entry, by.person);
}

export async function disputeEntry(
  env: Env,
  crew: Crew,
  by: CrewMember,
  id: string,
  verdict: Verdict,
): Promise<void> {
  const entry = (await entryIn(env, crew, id)) ?? fail(404, "not-found", t("That is no longer in the book"));
  if (!mayDispute(readerOf(crew, by), entry, entry.parties))
    fail(
      403,
      "forbidden",
      t("An expense or a payment can be disputed only by somebody in it who did not enter it"),
    );
  await dispute(env, entry, by.person, verdict);
}
