/**
 * The one rule of consent. What costs an account something, on another's word, waits until that account agrees, unless it
 * is covered by what they have agreed to already: the terms of a card, a debt that it pays, or a crew's keeping of its book.
 * Nothing is covered on the word of somebody whom they have blocked.
 */
import type { PersonId } from "../../protocol/tab/journal.ts";
import { rowsFor } from "../db.ts";

export type MustAgree = (
  costs: PersonId | undefined,
  by: PersonId | undefined,
  isCovered: boolean,
) => boolean;

type Account = { person: PersonId; blocked: string };

/* A name cannot be asked, and nor can an account that has a row of `persons`, which has moved or gone. */
const ACCOUNTS = `
  SELECT value AS person, (SELECT json_group_array('user:' || blocked_id) FROM blocks WHERE user_id = user.id) AS blocked
  FROM json_each(?1) CROSS JOIN user ON user.id = substr(value, 6)
  WHERE value GLOB 'user:*' AND NOT EXISTS (SELECT 1 FROM persons WHERE id = value)`;

/** The rule, for whatever may cost any of these people. */
export async function consentOf(db: D1Database, people: PersonId[]): Promise<MustAgree> {
  const rows = people.length > 0 ? await rowsFor<Account>(db, ACCOUNTS, JSON.stringify(people)) : [];
  const blocks = new Map<unknown, unknown[]>(
    rows.map(({ person, blocked }) => [person, JSON.parse(blocked)]),
  );
  return (costs, by, isCovered) =>
    costs !== by && blocks.has(costs) && (!isCovered || Boolean(blocks.get(costs)?.includes(by)));
}
