/** Payments on the tab: who may mark one, which debts it pays, and whether the other side has to agree. */
import type * as z from "zod/mini";
import { sum } from "../../golf/math.ts";
import { paying } from "../../golf/money/paying.ts";
import { type PersonId, personOf, type Verdict } from "../../protocol/tab/journal.ts";
import type { payment } from "../../protocol/tab/tab.ts";
import { t } from "../../words/translate.ts";
import { rowsFor } from "../db.ts";
import type { Env } from "../env.ts";
import { fail } from "../http/errors.ts";
import { readBooked, refileAll } from "./booking.ts";
import { consentOf } from "./consent.ts";
import { type Item, itemsWhere, notOnTab, ON_MY_TAB, sharedWith, type View, viewOf } from "./debts.ts";
import { type EntryRow, entryAt, type NewLine } from "./journal/entries.ts";
import { type Booked, dispute, mark, partiesTo, takeBack } from "./journal/payments.ts";
import { identify, selvesOfAll } from "./journal/people.ts";

type Payment = z.infer<typeof payment>;

const between = (a: string, b: string): string =>
  `debtor IN ${selvesOfAll(a)} AND +creditor IN ${selvesOfAll(b)}`;

/* ?2 and ?3 list the two ends. With a round in ?5, its lines are read whoever asks. */
const ITEMS = itemsWhere(`
  (${between("?2", "?3")} OR ${between("?3", "?2")}) AND unit = ?4
  AND iif(?5 IS NULL, ${ON_MY_TAB}, +round_id = ?5 AND crew IS NULL)`);

/** The ids that each end of a payment stands for, if I may speak for it. */
async function endsOf(db: D1Database, view: View, { from, to, round }: Payment): Promise<PersonId[][]> {
  const { me, people } = view;
  const areNames = [from, to].every((person) => !person.startsWith("user:"));
  if (round) {
    const { holders = [] } = (await readBooked(db, round)) ?? {};
    const mine = holders.find(({ root, consent }) => root === me && consent === "accepted") ?? notOnTab();
    if (![from, to].every((person) => holders.some(({ root }) => root === person))) notOnTab();
    const host = await db
      .prepare("SELECT host_seat FROM rounds WHERE id = ?1")
      .bind(round)
      .first("host_seat");
    if (from !== me && to !== me && mine.seat !== host)
      fail(403, "forbidden", t("Only the payer, the payee or the host can mark this payment"));
    return [[from], [to]];
  }
  if (![from, to].every((person) => people.has(person))) notOnTab();
  const ends = [from, to].map((person) => view.within(view.rowOf(person)));
  if (view.rowOf(from) === view.rowOf(to)) fail(400, "invalid", t("A payment needs two different people"));
  const keeps = ends.flat().some((person) => personOf(people.get(person)?.keeper ?? "") === me);
  if (!ends.flat().includes(me) && !(areNames && keeps))
    fail(403, "forbidden", t("That payment is theirs to mark, or the host's on their round's page"));
  return ends;
}

export async function markPayment(env: Env, user: string, id: string, asked: Payment): Promise<void> {
  const { DB } = env;
  const view = await viewOf(DB, user);
  const [payers = [], payees = []] = await endsOf(DB, view, asked);
  const { round, unit, amount } = asked;
  const [from, to] = [view.rootOf(asked.from), view.rootOf(asked.to)];
  const mustAgree = await consentOf(DB, [...payers, ...payees]);

  async function book(): Promise<Booked> {
    const lists = [payers, payees].map((end) => JSON.stringify(end));
    const rows = await rowsFor<Item>(DB, ITEMS, view.me, ...lists, unit, round ?? null);
    const roots = await identify(DB, [...rows.map((row) => row.from), ...rows.map((row) => row.to)]);
    // Each as what the payer owes, which is negative where it is the payee who does.
    const items = new Map<string, Item>();
    for (const row of rows) {
      const item = payers.includes(roots.get(row.from)?.id ?? "")
        ? row
        : {
            ...row,
            from: row.to,
            to: row.from,
            fromSeat: row.toSeat,
            toSeat: row.fromSeat,
            amount: -row.amount,
          };
      const key = JSON.stringify([item.round, item.fromSeat ?? item.from, item.toSeat ?? item.to]);
      items.set(key, { ...item, amount: item.amount + (items.get(key)?.amount ?? 0) });
    }
    const parts = [...Map.groupBy(items.values(), (item) => (round ? "" : sharedWith(view, item)))]
      .sort(([a], [b]) => Number(!a) - Number(!b))
      .map(([, part]) => part);
    const paid = paying(amount, parts);
    const over = amount - sum(paid.map((item) => item.amount));
    const lines = paid.map(({ round, unit, amount, ...item }): NewLine => {
      const [debtor, creditor] = [item.fromSeat ?? item.from, item.toSeat ?? item.to];
      const line =
        amount > 0 ? { from: creditor, to: debtor, amount } : { from: debtor, to: creditor, amount: -amount };
      return { ...line, unit, round, part: "paid" };
    });
    // A row can show an account with a name, so those whose debts are paid need not be the two who are named.
    const owners = paid.flatMap((item) => (item.withheld ? [] : [item.to, item.from]));
    const ends = [to, from, ...owners.map((person) => roots.get(person)?.id ?? person)];
    return {
      round,
      ends,
      lines: [...lines, { from: to, to: from, unit, amount: over }],
      overpaid: over > 0,
      awaiting: ends.find((person) => mustAgree(person, view.me, over <= 0)),
    };
  }
  await mark(env, { id, by: view.me, payment: { ...asked, from, to }, payers, payees, book });
}

/** An entry of the tab, or in any book a correction or a payment that waits, with whether I made it and whether I am one of its ends. */
async function myEntry(
  env: Env,
  user: string,
  id: string,
): Promise<{ entry: EntryRow; made: boolean; awaited: boolean }> {
  const me = personOf(user);
  const entry = await entryAt(env.DB, id);
  if (
    entry &&
    (entry.kind === "correction" || (entry.kind === "payment" && (!entry.crew || entry.awaiting)))
  ) {
    const people = await identify(env.DB, [entry.by ?? "", entry.awaiting ?? ""]);
    const [made = false, awaited = false] = [entry.by, entry.awaiting].map(
      (who) => people.get(who ?? "")?.id === me,
    );
    if (made || awaited || (await partiesTo(env.DB, entry)).includes(me)) return { entry, made, awaited };
  }
  return fail(404, "not-found", t("That payment is no longer on your tab"));
}

/** A debt that has come back may be a crew's to bill by now. */
const refileRoundsOf = (env: Env, { seq }: EntryRow): Promise<void> =>
  refileAll(env, "SELECT round_id FROM lines WHERE entry = ?1", seq);

export async function withdrawPayment(env: Env, user: string, id: string): Promise<void> {
  if (!(await entryAt(env.DB, id))) return;
  const { entry, made } = await myEntry(env, user, id);
  if (!made || entry.kind !== "payment")
    fail(403, "forbidden", t("Only whoever marked a payment can take it back. You can dispute it."));
  await takeBack(env, entry, personOf(user));
  await refileRoundsOf(env, entry);
}

export async function answerEntry(env: Env, user: string, id: string, verdict: Verdict): Promise<void> {
  const { entry, made, awaited } = await myEntry(env, user, id);
  if (entry.voidedAt) fail(404, "not-found", t("That has been taken back"));
  if (entry.kind === "correction" && !awaited) {
    if (!verdict.disputed && !entry.awaiting) return;
    fail(403, "forbidden", t("Only somebody whom a change of terms costs can answer it"));
  }
  if (made) fail(403, "forbidden", t("You marked this payment. You can take it back."));
  await dispute(env, entry, personOf(user), verdict);
  await refileRoundsOf(env, entry);
  if (!Object(entry.about).key || verdict.disputed) return;
  // A change of player has no lines of its own. The round's next delivery makes it, once everybody has agreed.
  const code = await env.DB.prepare("SELECT code FROM rounds WHERE id = ?1")
    .bind(entry.roundId)
    .first<string>("code");
  if (code) await env.ROOM.getByName(code).redeliver();
}
