/** Marking, disputing and taking back, in any book. Dotcard moves no money: these only record what people say. */

import { DAY } from "../../../protocol/durations.ts";
import type { Marked, PersonId, Verdict } from "../../../protocol/tab/journal.ts";
import { t } from "../../../words/translate.ts";
import { rowsFor } from "../../db.ts";
import type { Env } from "../../env.ts";
import { fail } from "../../http/errors.ts";
import { tell } from "../../people/channels/send.ts";
import { type NewNotice, notifying } from "../../people/notices/notifying.ts";
import { type EntryRow, flagging, type NewEntry, posting, restating, voiding } from "./entries.ts";
import { provided, retrying } from "./guard.ts";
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
    AND kind = 'payment' AND voided_at IS NULL AND disputed_by IS NULL`;

/** How a book enters a payment. */
export type Booked = Pick<NewEntry, "lines" | "crew" | "round" | "awaiting"> & {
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
  book(): Promise<Booked>;
}

export const tellOf = (env: Env, people: Iterable<PersonId>): void => tell(env, usersAmong(people), "tab");

const bookPath = (crew?: string | null): string => (crew ? `/crew?id=${crew}&view=money` : "/tab");

/** For whoever made an entry, and the two ends of what it says was paid. */
async function noticeOf(db: D1Database, entry: EntryRow): Promise<Pick<NewNotice, "to" | "detail" | "path">> {
  const { by, payer, payee, unit, amount, crew } = entry;
  const people = await identify(
    db,
    [by, payer, payee].filter((person) => person !== null),
  );
  return {
    to: [...people.values()].map(({ id }) => id),
    detail: unit && amount ? { paid: { unit, amount } } : {},
    path: bookPath(crew),
  };
}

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
    const [twin] = another
      ? []
      : await rowsFor<{ by: PersonId }>(DB, `${TWIN} AND id != ?6`, paying, paid, since, unit, amount, id);
    if (twin) {
      if (twin.by === by) fail(409, "marked", t("You have already marked this payment"));
      const who = (await identify(DB, [twin.by])).get(twin.by)?.name;
      fail(409, "marked", t`${who} has already marked this payment`);
    }
    await DB.batch([
      provided(DB, `${STAMP} = ?2`, paying, read?.stamp),
      ...posting(DB, [{ ...booked, id, kind: "payment", at, by, note, paid: { from, to, unit, amount } }]),
      ...flagging(DB, booked.awaiting ? [{ person: booked.awaiting, entry: id }] : []),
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

/** Those on either end of an entry's lines, or of what it says was paid. */
export async function partiesTo(db: D1Database, { seq, payer, payee }: EntryRow): Promise<PersonId[]> {
  const rows = await rowsFor<{ person: PersonId }>(
    db,
    `SELECT DISTINCT ${rootOf("who")} AS person FROM (
       SELECT debtor AS who FROM lines WHERE entry = ?1 UNION SELECT creditor FROM lines WHERE entry = ?1
       UNION SELECT ?2 UNION SELECT ?3) WHERE who IS NOT NULL`,
    seq,
    payer,
    payee,
  );
  return rows.map(({ person }) => person);
}

/** A disputed entry counts for nobody, until whoever disputed it agrees after all. Agreeing also answers one that waits. */
export async function dispute(
  env: Env,
  entry: EntryRow,
  by: PersonId,
  { disputed, reason }: Verdict,
): Promise<void> {
  const { DB } = env;
  const people = await identify(DB, [entry.disputedBy ?? by, entry.awaiting ?? by]);
  const isMe = (person: PersonId | null): boolean => people.get(person ?? by)?.id === by;
  if (!isMe(entry.disputedBy)) fail(403, "forbidden", t("Somebody else disputes this"));
  const notice = await noticeOf(DB, entry);
  const told: NewNotice = {
    ...{ ...notice, from: by, cause: `${entry.id}/disputed/${by}` },
    news: { type: "dispute" },
    detail: { ...notice.detail, note: reason },
  };
  await DB.batch([
    ...restating(
      DB,
      [entry.id],
      "disputed_by = ?2, reason = ?3, awaiting = ?4",
      disputed ? by : null,
      (disputed && reason) || null,
      isMe(entry.awaiting) && !disputed ? null : entry.awaiting,
    ),
    DB.prepare("DELETE FROM unread WHERE person = ?1 AND entry = ?2").bind(by, entry.seq),
    ...flagging(DB, disputed && entry.by ? [{ person: entry.by, entry: entry.id }] : []),
    ...notifying(DB, disputed ? [told] : []),
  ]);
  tellOf(env, [by, entry.by ?? by, ...(await partiesTo(DB, entry))]);
}

export async function takeBack(env: Env, entry: EntryRow, by: PersonId): Promise<void> {
  const { DB } = env;
  const told: NewNotice[] =
    entry.kind === "payment"
      ? [
          {
            ...(await noticeOf(DB, entry)),
            from: by,
            cause: `${entry.id}/void`,
            news: { type: "taken-back" },
          },
        ]
      : [];
  await DB.batch([...voiding(DB, [entry.id]), ...notifying(DB, told)]);
  tellOf(env, [entry.by ?? "", ...(await partiesTo(env.DB, entry))]);
}
