/** Every change between two golfers. Each is one batch, safe to repeat; ?1 acts and ?2 is the other. */

import { type FriendChange, MAX_FRIENDS } from "../../../protocol/friends/friends.ts";
import { personOf } from "../../../protocol/tab/journal.ts";
import { t } from "../../../words/translate.ts";
import { fail } from "../../http/errors.ts";
import { notifying } from "../notices/notifying.ts";
import { readRelation } from "./circle.ts";
import { awaitsMe, blockedEitherWay, hasAsked, hasBlocked } from "./conditions.ts";

type Change = (db: D1Database, me: string, other: string) => Promise<void>;

const MINE = "(user_id = ?1 AND friend_id = ?2)";
const THEIRS = "(user_id = ?2 AND friend_id = ?1)";

const hasRoom = (table: string): string =>
  `(SELECT count(*) FROM ${table} WHERE user_id = ?1) < ${MAX_FRIENDS}`;

// A request to someone who has blocked me is stored as rejected, and so looks like any other.
const asking = (condition: string): string => `
  INSERT OR IGNORE INTO friendships (user_id, friend_id, status, created_at)
  SELECT ?1, ?2, iif(${hasBlocked("?2", "?1")}, 'rejected', 'pending'), unixepoch() * 1000
  WHERE ${condition} AND ${hasRoom("friendships")}`;

const BEFRIEND_IF_MUTUAL = `
  UPDATE friendships SET status = 'accepted' WHERE (${MINE} OR ${THEIRS})
    AND ${hasAsked("?1", "?2")} AND ${hasAsked("?2", "?1")} AND NOT ${blockedEitherWay("?2")}`;

const REJECT = `UPDATE friendships SET status = 'rejected' WHERE ${THEIRS} AND status = 'pending'`;
const UNFRIEND = `DELETE FROM friendships WHERE (${MINE} OR ${THEIRS}) AND status = 'accepted'`;

const run = (
  db: D1Database,
  me: string,
  other: string,
  statements: string[],
  more: D1PreparedStatement[] = [],
): Promise<D1Result[]> => db.batch([...statements.map((sql) => db.prepare(sql).bind(me, other)), ...more]);

const noRequest = (): never => fail(404, "no-request", t("There is no request from this golfer"));
const full = (): never =>
  fail(409, "full", t`You can have at most ${MAX_FRIENDS} friends and unanswered requests`);

const request: Change = async (db, me, other) => {
  const telling = notifying(
    db,
    [
      {
        to: [personOf(other)],
        from: personOf(me),
        cause: `${me}/friend`,
        news: { type: "friend" },
        path: "/profile",
      },
    ],
    hasAsked("sender.id", "recipient.id", "pending"),
  );
  await run(db, me, other, [asking(`NOT ${hasBlocked("?1", "?2")}`), BEFRIEND_IF_MUTUAL], telling);
  const relation = await readRelation(db, me, other);
  if (relation === "blocked") fail(409, "blocked", t("You have blocked this golfer. Unblock them first."));
  if (relation === "none" || relation === "asking") full();
};

const accept: Change = async (db, me, other) => {
  await run(db, me, other, [asking(awaitsMe("?2")), BEFRIEND_IF_MUTUAL]);
  const relation = await readRelation(db, me, other);
  if (relation === "asking") full();
  if (relation !== "friend") noRequest();
};

const reject: Change = async (db, me, other) => {
  const [rejected] = await run(db, me, other, [
    `UPDATE friendships SET status = 'rejected' WHERE ${THEIRS} AND status != 'accepted'`,
  ]);
  if (!rejected?.meta.changes) noRequest();
};

const unfriend: Change = async (db, me, other) => {
  await run(db, me, other, [UNFRIEND]);
};

const block: Change = async (db, me, other) => {
  const blocked = hasBlocked("?1", "?2");
  await run(db, me, other, [
    `INSERT OR IGNORE INTO blocks (user_id, blocked_id) SELECT ?1, ?2 WHERE ${hasRoom("blocks")}`,
    `${UNFRIEND} AND ${blocked}`,
    `${REJECT} AND ${blocked}`,
  ]);
  if ((await readRelation(db, me, other)) !== "blocked") {
    fail(409, "full", t`You can block at most ${MAX_FRIENDS} golfers`);
  }
};

/** They may ask afresh. */
const unblock: Change = async (db, me, other) => {
  await run(db, me, other, [
    `DELETE FROM friendships WHERE ${THEIRS} AND ${hasBlocked("?1", "?2")} AND NOT ${hasBlocked("?2", "?1")}`,
    "DELETE FROM blocks WHERE user_id = ?1 AND blocked_id = ?2",
  ]);
};

export const CHANGES: Record<FriendChange, Change> = { request, accept, reject, unfriend, block, unblock };
