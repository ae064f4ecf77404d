/** What becomes of a tab when its account moves or goes. Neither writes a line, and each is safe to repeat. */
import { personOf } from "../../protocol/tab/journal.ts";
import type { Env } from "../env.ts";
import { viewOf } from "./debts.ts";
import { roomInCrews } from "./journal/crew-books.ts";
import { within } from "./journal/guard.ts";
import { selvesOf } from "./journal/people.ts";
import { readTab, tabEntries } from "./tab.ts";

/** A guest has logged in. Call before their rooms are told. Where both had saved something, the account's own stays. */
export async function moveTab({ DB }: Env, from: string, to: string): Promise<void> {
  if (from === to) return;
  await within(DB, [roomInCrews([personOf(to)])]).batch(
    [
      "INSERT OR REPLACE INTO persons (id, name, same_as) VALUES ('user:' || ?1, '', 'user:' || ?2)",
      "UPDATE persons SET same_as = 'user:' || ?2 WHERE same_as = 'user:' || ?1",
      "UPDATE persons SET keeper = ?2 WHERE keeper = ?1",
      "UPDATE OR IGNORE contacts SET owner = ?2 WHERE owner = ?1",
      "UPDATE OR IGNORE pay_handles SET user_id = ?2 WHERE user_id = ?1",
    ].map((sql) => DB.prepare(sql).bind(from, to)),
  );
}

/** Call before a deleted account's seats are vacated, so that they stay its own. What it wrote goes. */
export async function closeTab({ DB }: Env, user: string): Promise<void> {
  const mine = selvesOf("?1");
  const touching = `seq IN (SELECT entry FROM lines WHERE debtor IN ${mine} OR creditor IN ${mine})`;
  await DB.batch(
    [
      "INSERT OR IGNORE INTO persons (id, name) VALUES (?1, '')",
      "UPDATE persons SET invite = NULL WHERE keeper = substr(?1, 6)",
      `UPDATE entries SET note = NULL WHERE ${touching} AND kind = 'payment' AND by IN ${mine}`,
      `UPDATE entries SET reason = NULL WHERE ${touching} AND disputed_by IN ${mine}`,
      `DELETE FROM unread WHERE person IN ${mine}`,
    ].map((sql) => DB.prepare(sql).bind(personOf(user))),
  );
}

/** For the download of an account's data, where other people appear only by name. */
export async function exportTab({ DB }: Env, user: string): Promise<object> {
  const { handles, people } = await readTab(DB, user);
  const { entries, names } = await tabEntries(DB, await viewOf(DB, user), { size: 1_000_000 });
  return {
    handles,
    people: people.map(({ name, keeper, handicap, handles, spellings }) => ({
      name,
      ...(keeper && { handicap, handles, spellings: spellings.map((other) => other.name) }),
    })),
    lines: entries.flatMap(({ kind, at, note, round, by, awaiting, disputedBy, reason, lines }) =>
      lines.map(({ from, to, unit, amount }) => ({
        ...{ kind, at, debtor: names[from], creditor: names[to], unit, amount, note, round: round?.id },
        ...(by && { markedBy: names[by], agreed: !awaiting, disputed: disputedBy !== null, reason }),
      })),
    ),
  };
}
