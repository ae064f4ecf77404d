/** Who may watch a round: a friend of someone who has accepted a seat in it, if none of them objects. */
import { HOUR } from "../../../protocol/durations.ts";
import { listOf, rowsFor } from "../../db.ts";
import type { Env } from "../../env.ts";
import { hasAsked, hasBlocked } from "./conditions.ts";

const ROUNDS_SHOWN = 10;

/** A card that nobody ended stays active for good, but is no longer worth a look. */
const STALE_AFTER = 12 * HOUR;

const someoneInIt = (condition: string): string => `EXISTS (
  SELECT 1 FROM seats AS player
  WHERE player.round_id = rounds.id AND player.consent = 'accepted' AND ${condition})`;

const WELCOME = `rounds.watchable AND NOT ${someoneInIt(hasBlocked("player.user_id", "?1"))}`;

const ONE = `
  SELECT id FROM rounds
  WHERE id = ?2 AND ${WELCOME} AND ${someoneInIt(hasAsked("?1", "player.user_id", "accepted"))}`;

/** A JSON list of the rounds that the golfer in `?1` is offered, at the time in `?2`. */
export const ROUNDS_TO_WATCH = listOf(`
  SELECT json_object(
    'id', rounds.id, 'title', rounds.title, 'course', rounds.course, 'friends', json_group_array(seats.name)) AS json
  FROM friendships CROSS JOIN seats ON seats.user_id = friendships.user_id
    AND seats.consent = 'accepted' AND seats.status = 'active' AND seats.played_at > ?2 - ${STALE_AFTER}
  CROSS JOIN rounds ON rounds.id = seats.round_id
  WHERE friendships.friend_id = ?1 AND friendships.status = 'accepted' AND ${WELCOME}
    AND NOT ${someoneInIt("player.user_id = ?1")}
  GROUP BY rounds.id ORDER BY max(seats.played_at) DESC LIMIT ${ROUNDS_SHOWN}`);

const OPEN_TO_WATCHERS = `
  SELECT rounds.code FROM seats CROSS JOIN rounds ON rounds.id = seats.round_id
  WHERE seats.user_id = ?1 AND seats.consent = 'accepted' AND seats.status IN ('waiting', 'active')
    AND rounds.watchable
  ORDER BY seats.played_at DESC LIMIT ${ROUNDS_SHOWN}`;

export const mayWatch = async (db: D1Database, me: string, roundId: string): Promise<boolean> =>
  (await rowsFor(db, ONE, me, roundId)).length > 0;

/** The right to watch is checked on connecting, so a watcher who may have lost it has to connect again. */
export async function recheckWatcher(env: Env, player: string, watcher: string): Promise<void> {
  const rounds = await rowsFor<{ code: string }>(env.DB, OPEN_TO_WATCHERS, player);
  await Promise.all(rounds.map(({ code }) => env.ROOM.getByName(code).dismiss(watcher)));
}
