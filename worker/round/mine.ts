import type { CardToAnswer } from "../../protocol/friends/friends.ts";
import type { Status } from "../../protocol/round/cells.ts";
import { listOf } from "../db.ts";
import { type Question, question } from "../questions.ts";

export interface RoundListing extends Omit<CardToAnswer, "invitation"> {
  shared: boolean;
  hosting: boolean;
  players: string[];
}

const listing = (status: string, most: number): string => `
  SELECT * FROM (
    SELECT json_object(
      'id', rounds.id, 'status', rounds.status, 'shared', json(iif(shared, 'true', 'false')),
      'hosting', json(iif(host_seat = mine.seat_id, 'true', 'false')),
      'hostName', coalesce((SELECT name FROM seats WHERE round_id = rounds.id AND seat_id = host_seat), ''),
      'title', title, 'course', course, 'playedAt', played_at,
      'players', json((SELECT json_group_array(name ORDER BY position) FROM seats WHERE round_id = rounds.id AND plays)),
      'earned', earned, 'balance', balance, 'cash', json(cash)) AS json
    FROM seats AS mine CROSS JOIN rounds ON rounds.id = mine.round_id
    WHERE user_id = ?1 AND consent = 'accepted' AND mine.status = '${status}' ORDER BY played_at DESC LIMIT ${most})`;

/** A user's newest rounds: so many of each status, in the order given. */
export function roundsOf(user: string, most: Partial<Record<Status, number>>): Question<RoundListing[]> {
  const listings = Object.entries(most).map(([status, count]) => listing(status, count));
  return question(listOf(listings.join(" UNION ALL ")), user);
}

export const recentRounds = (user: string): Question<RoundListing[]> =>
  roundsOf(user, { active: 20, waiting: 5, completed: 1 });

export const openAndLatest = (
  recent: RoundListing[],
): { open: RoundListing[]; latest: RoundListing | null } => ({
  open: recent.filter(({ status, shared }) => status === "active" || (status === "waiting" && shared)),
  latest: recent.find(({ status }) => status === "completed") ?? null,
});
