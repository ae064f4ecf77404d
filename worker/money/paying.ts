/** Payments on the tab: who may mark one, which debts it pays, and whether the other side has to agree. */
import type * as z from "zod/mini";
import { sum } from "../../golf/math.ts";
import { paying } from "../../golf/money/paying.ts";
import { type PersonId, personOf, userOf, type Verdict } from "../../protocol/tab/journal.ts";
import type { payment } from "../../protocol/tab/tab.ts";
import { t } from "../../words/translate.ts";
import { rowsFor } from "../db.ts";
import type { Env } from "../env.ts";
import { fail } from "../http/errors.ts";
import { tabAt } from "./booked.ts";
import { consentOf } from "./consent.ts";
import { notOnTab, ON_MY_TAB, type Owed, sharedWith, type View, viewOf, WITHHELD } from "./debts.ts";
import { refileAll } from "./filing.ts";
import type { NewLine } from "./journal/entries.ts";
import { type Entry, entryAt } from "./journal/pages.ts";
import { dispute, type Entered, mark, takeBack } from "./journal/payments.ts";
import { linesOf, rootOf, selvesOfAll } from "./journal/people.ts";
import { myRound } from "./round-book.ts";

type Payment = z.infer<typeof payment>;

/** What a payer owes on one round, or on none. It is negative where the payee owes. Its lines call them `payer` and `payee`. */
type Item = Owed & { round: string | null; payer: string; payee: string };

/* ?2 and ?3 list the two ends. With a round in ?5, its lines are read whoever asks. The oldest comes first. */
const ITEMS = `
  SELECT round_id AS round, coalesce(seat, person) AS payer, coalesce(other_seat, other) AS payee, unit,
    -sum(gain) AS amount, ${rootOf("person")} AS "from", ${rootOf("other")} AS "to", ${WITHHELD} AS withheld
  FROM ${linesOf(selvesOfAll("?2"))}
  WHERE +other IN ${selvesOfAll("?3")} AND unit = ?4 AND iif(?5 IS NULL, ${ON_MY_TAB}, +round_id = ?5 AND crew IS NULL)
  GROUP BY 1, 2, 3 ORDER BY min(entry)`;

/** The ids that each end of a payment stands for, if I may speak for it. */
async function endsOf(db: D1Database, view: View, { from, to, round }: Payment): Promise<PersonId[][]> {
  const { me, people } = view;
  if (round) {
    const { holders, host } = await myRound(db, me, round);
    if (![from, to].every((person) => holders.some(({ root }) => root === person))) notOnTab();
    if (![from, to, tabAt(holders, host)].includes(me))
      fail(403, "forbidden", t("Only the payer, the payee or the host can mark this payment"));
    return [[from], [to]];
  }
  if (![from, to].every((person) => people.has(person))) notOnTab();
  const ends = [from, to].map((person) => view.within(view.rowOf(person)));
  if (view.rowOf(from) === view.rowOf(to)) fail(400, "invalid", t("A payment needs two different people"));
  const keeps = ends.flat().some((person) => personOf(people.get(person)?.keeper ?? "") === me);
  if (!ends.flat().includes(me) && (userOf(from) || userOf(to) || !keeps))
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

  async function book(): Promise<Entered> {
    const lists = [payers, payees].map((end) => JSON.stringify(end));
    const items = await rowsFor<Item>(DB, ITEMS, view.me, ...lists, unit, round ?? null);
    const parts = [...Map.groupBy(items, (item) => (round ? "" : sharedWith(view, item)))]
      .sort(([a], [b]) => Number(!a) - Number(!b))
      .map(([, part]) => part);
    const paid = paying(amount, parts);
    const over = amount - sum(paid.map((item) => item.amount));
    const lines = paid.map(({ round, payer, payee, amount }): NewLine => {
      const [from, to] = amount > 0 ? [payee, payer] : [payer, payee];
      return { from, to, unit, amount: Math.abs(amount), round, part: "paid" };
    });
    // A row can show an account with a name, so those whose debts are paid need not be the two who are named.
    const ends = [to, from, ...paid.flatMap((item) => (item.withheld ? [] : [item.to, item.from]))];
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

/** One that I made, must answer, or am an end of: of the tab, or in any book a correction or a payment that waits. */
function myEntry(entry: Entry | null, me: PersonId): Entry {
  const isOnTab =
    entry?.kind === "correction" || (entry?.kind === "payment" && (!entry.crew || entry.awaiting));
  if (isOnTab && [entry.by, entry.awaiting, ...entry.parties].includes(me)) return entry;
  return fail(404, "not-found", t("That payment is no longer on your tab"));
}

/** A debt that has come back may be a crew's to bill by now. */
const refileRoundsOf = (env: Env, { seq }: Entry): Promise<void> =>
  refileAll(env, "SELECT round_id FROM lines WHERE entry = ?1", seq);

export async function withdrawPayment(env: Env, user: string, id: string): Promise<void> {
  const [me, entry] = [personOf(user), await entryAt(env.DB, id)];
  if (!entry) return;
  if (myEntry(entry, me).by !== me || entry.kind !== "payment")
    fail(403, "forbidden", t("Only whoever marked a payment can take it back. You can dispute it."));
  await takeBack(env, entry, me);
  await refileRoundsOf(env, entry);
}

export async function answerEntry(env: Env, user: string, id: string, verdict: Verdict): Promise<void> {
  const me = personOf(user);
  const entry = myEntry(await entryAt(env.DB, id), me);
  if (entry.voidedAt) fail(404, "not-found", t("That has been taken back"));
  if (entry.kind === "correction" && entry.awaiting !== me) {
    if (!verdict.disputed && !entry.awaiting) return;
    fail(403, "forbidden", t("Only somebody whom a change of terms costs can answer it"));
  }
  if (entry.by === me) fail(403, "forbidden", t("You marked this payment. You can take it back."));
  await dispute(env, entry, me, verdict);
  await refileRoundsOf(env, entry);
  if (!Object(entry.about).key || verdict.disputed) return;
  // A change of player has no lines of its own. The round's next delivery makes it, once everybody has agreed.
  const [round] = await rowsFor<{ code: string }>(
    env.DB,
    "SELECT code FROM rounds WHERE id = ?1",
    entry.round?.id,
  );
  if (round) await env.ROOM.getByName(round.code).redeliver();
}
