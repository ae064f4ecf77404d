/** One account's notices, and the kinds that it has switched off. */

import { DAY } from "../../../protocol/durations.ts";
import type { Waiting } from "../../../protocol/friends/friends.ts";
import type { InboxItem, InboxPage, NoticeKind } from "../../../protocol/notices.ts";
import { worded } from "../../../words/say.ts";
import { listOf, rowsFor } from "../../db.ts";
import { type Question, question } from "../../questions.ts";
import { REQUESTS } from "../friends/circle.ts";
import { acrossABlock, hasBlocked, mayKnowName } from "../friends/conditions.ts";
import { ROUNDS_TO_WATCH } from "../friends/watching.ts";

const PAGE = 30;
const MOST_COUNTED = 99;
const KEPT_FOR = 90 * DAY;
const MOST_SWEPT = 100_000;

/** A block also hides what was sent before it. */
export const HEARD = `NOT ${acrossABlock("notices.user_id", "notices.sender")}`;

export const SENDER_NAME = `(
  SELECT coalesce(iif(${mayKnowName("notices.user_id")}, display_name, NULL), display_username, name)
  FROM user WHERE id = notices.sender)`;

// The pluses make SQLite read the one inbox, and not every notice in order.
const ITEMS = `
  SELECT json_object(
    'seq', seq, 'at', at, 'unread', json(iif(unread, 'true', 'false')), 'from', ${SENDER_NAME},
    'news', json(news), 'detail', json(detail), 'path', path) AS item
  FROM notices WHERE user_id = ?1 AND +seq < ?2 AND ${HEARD} ORDER BY +seq DESC LIMIT ?3`;

async function itemsOf(db: D1Database, user: string, most: number, before?: number): Promise<InboxItem[]> {
  const rows = await rowsFor<{ item: string }>(db, ITEMS, user, before ?? Number.MAX_SAFE_INTEGER, most);
  return rows.map(({ item }) => worded<InboxItem>(JSON.parse(item), []));
}

export async function readInbox(db: D1Database, user: string, before?: number): Promise<InboxPage> {
  const found = await itemsOf(db, user, PAGE + 1, before);
  const items = found.slice(0, PAGE);
  return { items, next: found.length > PAGE ? (items.at(-1)?.seq ?? null) : null };
}

const CARDS_SHOWN = 20;

/**
 * A JSON list of the cards that others have put the golfer in `?1` on, but for those of a host whom they have blocked. A
 * card that is still being set up on one phone asks nothing yet.
 */
const CARDS_TO_ANSWER = listOf(`
  SELECT json_object(
    'id', rounds.id, 'status', rounds.status, 'hostName', host.name, 'title', rounds.title, 'course', rounds.course,
    'playedAt', mine.played_at, 'earned', mine.earned, 'balance', mine.balance, 'cash', json(mine.cash),
    'invitation', json(iif(rounds.shared AND rounds.status != 'completed', 'true', 'false'))) AS json
  FROM seats AS mine CROSS JOIN rounds ON rounds.id = mine.round_id
  CROSS JOIN seats AS host ON host.round_id = rounds.id AND host.seat_id = rounds.host_seat
  WHERE mine.user_id = ?1 AND mine.consent = 'invited' AND mine.status IN ('waiting', 'active', 'completed')
    AND (mine.status != 'waiting' OR rounds.shared) AND NOT ${hasBlocked("?1", "host.user_id")}
  ORDER BY mine.played_at DESC LIMIT ${CARDS_SHOWN}`);

const WAITING = `
  json_object(
    'cards', ${CARDS_TO_ANSWER}, 'friendRequests', (SELECT count(*) FROM (${REQUESTS})), 'watchable', ${ROUNDS_TO_WATCH},
    'unread', (SELECT count(*) FROM (
      SELECT 1 FROM notices WHERE user_id = ?1 AND unread AND ${HEARD} LIMIT ${MOST_COUNTED})))`;

export const waitingFor = (user: string): Question<Waiting> => question(WAITING, user, Date.now());

/** Only as far as what was shown, so that one which has just arrived stays new. */
export async function markRead(db: D1Database, user: string, upTo: number): Promise<void> {
  await rowsFor(db, "UPDATE notices SET unread = 0 WHERE user_id = ?1 AND unread AND seq <= ?2", user, upTo);
}

export async function mutedKindsOf(db: D1Database, user: string): Promise<NoticeKind[]> {
  const rows = await rowsFor<{ kind: NoticeKind }>(
    db,
    "SELECT kind FROM muted_kinds WHERE user_id = ?1",
    user,
  );
  return rows.map(({ kind }) => kind);
}

export async function switchKind(db: D1Database, user: string, kind: NoticeKind, on: boolean): Promise<void> {
  const sql = on
    ? "DELETE FROM muted_kinds WHERE user_id = ?1 AND kind = ?2"
    : "INSERT OR IGNORE INTO muted_kinds (user_id, kind) VALUES (?1, ?2)";
  await rowsFor(db, sql, user, kind);
}

const ENDPOINTS =
  "SELECT endpoint FROM session CROSS JOIN subscriptions ON session_id = id WHERE user_id = ?1";

/** A subscription is given by its service alone, since the rest of its address is a secret. */
export async function exportNotices(db: D1Database, user: string): Promise<Record<string, unknown>> {
  const endpoints = await rowsFor<{ endpoint: string }>(db, ENDPOINTS, user);
  return {
    inbox: await itemsOf(db, user, -1),
    switchedOff: await mutedKindsOf(db, user),
    pushServices: endpoints.map(({ endpoint }) => new URL(endpoint).host),
  };
}

/** For a guest who logs in. */
export async function moveNotices(db: D1Database, from: string, to: string): Promise<void> {
  await db.batch(
    ["user_id", "sender"].map((column) =>
      db.prepare(`UPDATE OR IGNORE notices SET ${column} = ?2 WHERE ${column} = ?1`).bind(from, to),
    ),
  );
}

/** The oldest come first, so this reads no further than the first that is kept. */
export async function sweepNotices(db: D1Database, now: number): Promise<void> {
  const oldest = `SELECT seq, at FROM notices ORDER BY seq LIMIT ${MOST_SWEPT}`;
  const firstKept = `SELECT seq FROM (${oldest}) WHERE at >= ?1 LIMIT 1`;
  const end = `coalesce((${firstKept}), (SELECT max(seq) + 1 FROM (${oldest})))`;
  await rowsFor(db, `DELETE FROM notices WHERE seq < ${end}`, now - KEPT_FOR);
}
