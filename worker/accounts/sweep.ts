import { DAY } from "../../protocol/durations.ts";
import type { Env } from "../env.ts";
import { isMemberAs } from "../money/journal/crew-books.ts";
import { selvesOf } from "../money/journal/people.ts";

const LOOK_AGAIN_AFTER = 30 * DAY;
const PAGE = 500;
const PAGES = 100;

/* In each, ?1 is now. A guest with a live session may have scores on their phone that are yet to arrive. */
const DUE = `
  SELECT id FROM user WHERE is_anonymous = 1 AND updated_at < ?1 - ${LOOK_AGAIN_AFTER}
  ORDER BY updated_at LIMIT ${PAGE}`;

const DELETE_ABANDONED = `
  DELETE FROM user WHERE id IN (SELECT value FROM json_each(?2))
    AND NOT EXISTS (SELECT 1 FROM session WHERE user_id = user.id AND expires_at > ?1)
    AND NOT EXISTS (SELECT 1 FROM seats WHERE user_id = user.id AND status IN ('active', 'completed'))
    AND NOT EXISTS (SELECT 1 FROM lines WHERE debtor = 'user:' || user.id OR creditor = 'user:' || user.id)
    AND NOT EXISTS (SELECT 1 FROM members WHERE ${isMemberAs(selvesOf("'user:' || user.id"))})
  RETURNING id`;

const PUT_OFF_THE_REST = "UPDATE user SET updated_at = ?1 WHERE id IN (SELECT value FROM json_each(?2))";

const deleteExpired = (table: string): string => `
  DELETE FROM ${table} WHERE id IN (SELECT id FROM ${table} WHERE expires_at < ?1 LIMIT ${PAGE * 10})`;

/**
 * Removes guests who have stayed away and never played, with expired sessions, links and counts, and answers how many
 * guests went. One who played or is in a crew stays, since they are part of other people's history.
 */
export async function sweepGuests({ DB }: Pick<Env, "DB">, now: number): Promise<number> {
  let removed = 0;
  for (let page = 0; page < PAGES; page++) {
    const due = await DB.prepare(DUE).bind(now).raw<[string]>();
    if (due.length === 0) break;
    const ids = JSON.stringify(due.flat());
    const [gone] = await DB.batch(
      [DELETE_ABANDONED, PUT_OFF_THE_REST].map((sql) => DB.prepare(sql).bind(now, ids)),
    );
    removed += gone?.results.length ?? 0;
  }
  const expired = [
    deleteExpired("session"),
    deleteExpired("verification"),
    "DELETE FROM tries WHERE until < ?1",
  ];
  await DB.batch(expired.map((sql) => DB.prepare(sql).bind(now)));
  return removed;
}
