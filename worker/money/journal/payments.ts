/** Marking, disputing and taking back, in any book. Dotcard moves no money: these only record what people say. */

import { DAY } from "../../../protocol/durations.ts";
import type { Marked, PersonId, Verdict } from "../../../protocol/tab/journal.ts";
import { t } from "../../../words/translate.ts";
import { rowsFor } from "../../db.ts";
import type { Env } from "../../env.ts";
import { fail } from "../../http/errors.ts";
import { tell } from "../../people/channels/send.ts";
import { type NewNotice, notifying } from "../../people/notices/notifying.ts";
import { FLAG, type NewEntry, posting, restating, unflagging, voiding } from "./entries.ts";
import { provided, retrying } from "./guard.ts";
import { type Entry, isShownTo } from "./pages.ts";
import { identify, rootOf, selvesOfAll, usersAmong } from "./people.ts";

/** How long the same payment, marked again, is asked about: longer if nothing is left for it to pay. */
const TWIN_WITHIN = { owed: 3 * DAY, overpaid: 90 * DAY };

const lastOf = (end: string): string =>
  `coalesce((SELECT max(entry) FROM lines WHERE ${end} IN ${selvesOfAll("?1")}), 0)`;

/** It changes with every entry that touches the people in `?1`. */
const STAMP = `max(${lastOf("debtor")}, ${lastOf("creditor")})`;

const TWIN = `
  SELECT ${rootOf("by")} AS by FROM entries
  WHERE payer IN ${selvesOfAll("?1")} AND at > ?3 AND payee IN ${selvesOfAll("?2")} AND unit = ?4 AND amount = ?5
    AND kind = 'payment' AND voided_at IS NULL AND disputed_by IS NULL AND id != ?6 AND ${isShownTo("?7")}`;

/* A round that was settled in cash is a twin only if nothing is left to pay. */
const TWIN_OR_CASH = `${TWIN} UNION ALL
  SELECT ${rootOf("by")} FROM lines INDEXED BY lines_cash CROSS JOIN entries ON seq = entry
  WHERE creditor IN ${selvesOfAll("?1")} AND at > ?3 AND +debtor IN ${selvesOfAll("?2")} AND lines.unit = ?4
    AND lines.amount = ?5 AND part = 'cash' AND counts AND by IS NOT NULL`;

/** How a book enters a payment. */
export type Entered = Pick<NewEntry, "lines" | "crew" | "round" | "awaiting"> & {
  overpaid: boolean;
  /** Who is told. */
  ends: PersonId[];
};

export interface Marking {
  id: string;
  by: PersonId;
  payment: Marked;
  /** Everybody who may be meant by its two ends. */
  payers: PersonId[];
  payees: PersonId[];
  /** Reads the book. It is called again if somebody else writes meanwhile. */
  book(): Promise<Entered>;
}

export const tellOf = (env: Env, people: Iterable<PersonId>): void => tell(env, usersAmong(people), "tab");

const bookPath = (crew?: string | null): string => (crew ? `/crew?id=${crew}&view=money` : "/tab");

/** The phone makes the id, so sending it twice marks it once. */
export async function mark(env: Env, { id, by, payment, payers, payees, book }: Marking): Promise<void> {
  const { DB } = env;
  const { from, to, unit, amount, note, another } = payment;
  const [paying, paid] = [JSON.stringify(payers), JSON.stringify(payees)];
  await retrying(async () => {
    const [read] = await rowsFor<{ stamp: number; entered: number }>(
      DB,
      `SELECT ${STAMP} AS stamp, EXISTS (SELECT 1 FROM entries WHERE id = ?2) AS entered`,
      paying,
      id,
    );
    if (read?.entered) return;
    const { overpaid, ends, ...booked } = await book();
    const at = Date.now();
    const since = at - TWIN_WITHIN[overpaid ? "overpaid" : "owed"];
    const twins = overpaid ? TWIN_OR_CASH : TWIN;
    const [twin] = another
      ? []
      : await rowsFor<{ by: PersonId }>(DB, twins, paying, paid, since, unit, amount, id, by);
    if (twin) {
      if (twin.by === by) fail(409, "marked", t("You have already marked this payment"));
      const who = (await identify(DB, [twin.by])).get(twin.by)?.name;
      fail(409, "marked", t`${who} has already marked this payment`);
    }
    await DB.batch([
      provided(DB, `${STAMP} = ?2`, paying, read?.stamp),
      ...posting(DB, [{ ...booked, id, kind: "payment", at, by, note, paid: { from, to, unit, amount } }]),
      ...notifying(
        DB,
        [...new Set(ends)].map((end) => ({
          ...{ to: [end], from: by, cause: id, path: bookPath(booked.crew) },
          news: { type: "payment", awaited: end === booked.awaiting },
          detail: { paid: { unit, amount }, note },
        })),
      ),
    ]);
  });
  tellOf(env, [by, ...payers, ...payees]);
}

/** For whoever made an entry, and the two ends of what it says was paid. */
const noticeOf = ({ by, paid, crew }: Entry, note?: string): Pick<NewNotice, "to" | "detail" | "path"> => ({
  to: [by, paid?.from, paid?.to].flatMap((person) => person ?? []),
  detail: { ...(paid && { paid: { unit: paid.unit, amount: paid.amount } }), note },
  path: bookPath(crew),
});

/** A disputed entry counts for nobody, until whoever disputed it agrees after all. Agreeing also answers one that waits. */
export async function dispute(
  env: Env,
  entry: Entry,
  by: PersonId,
  { disputed, reason }: Verdict,
): Promise<void> {
  const { DB } = env;
  const { id, awaiting, disputedBy } = entry;
  if (disputedBy && disputedBy !== by) fail(403, "forbidden", t("Somebody else disputes this"));
  const state = disputed ? [by, reason || null, awaiting] : [null, null, awaiting === by ? null : awaiting];
  const objecting = [
    DB.prepare(FLAG).bind(JSON.stringify([{ person: entry.by, entry: id }])),
    ...notifying(DB, [
      { ...noticeOf(entry, reason), from: by, cause: `${id}/disputed/${by}`, news: { type: "dispute" } },
    ]),
  ];
  await DB.batch([
    ...restating(DB, [id], "disputed_by = ?2, reason = ?3, awaiting = ?4", ...state),
    unflagging(DB, by, id),
    ...(disputed ? objecting : []),
  ]);
  tellOf(env, [by, entry.by ?? by, ...entry.parties]);
}

export async function takeBack(env: Env, entry: Entry, by: PersonId): Promise<void> {
  const { DB } = env;
  const told: NewNotice = {
    ...noticeOf(entry),
    from: by,
    cause: `${entry.id}/void`,
    news: { type: "taken-back" },
  };
  await DB.batch([...voiding(DB, [entry.id]), ...notifying(DB, entry.kind === "payment" ? [told] : [])]);
  tellOf(env, [entry.by ?? by, ...entry.parties]);
}
