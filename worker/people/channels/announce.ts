/** Tells those whose screens a change to D1 has put out of date. */

import { listOf } from "../../db.ts";
import type { Env } from "../../env.ts";
import { type Question, question } from "../../questions.ts";
import { friendsOfAny } from "../friends/circle.ts";
import { stirFeed, tell } from "./send.ts";

/** One request may make only so many calls. Friends past this see the news when they next look. */
const MOST_FRIENDS_TOLD = 300;

/** What a round means to one account in it. */
export interface Involvement {
  user: string;
  /** All that their Home shows of it. */
  shown: string;
  /** Whether their friends are offered it to watch. */
  watched: number;
  inFeed: string | null;
  /** What it adds to their total. */
  dots: number;
}

/** SQL for the places in a row of `rounds`, as a JSON list. */
export const INVOLVED = listOf(`
  SELECT json_object(
    'user', seats.user_id,
    'shown', json_array(consent, rounds.status, rounds.shared, rounds.host_seat, rounds.title, rounds.course, earned, balance) || '',
    'dots', iif(consent = 'accepted', earned, 0),
    'watched', rounds.watchable AND rounds.status = 'active' AND consent = 'accepted',
    'inFeed', feed.dots || json_array(feed.game_name, rounds.course, holes_played, gross, to_par)) AS json
  FROM seats LEFT JOIN feed ON feed.round_id = seats.round_id AND feed.user_id = seats.user_id
  WHERE seats.round_id = rounds.id AND +seats.user_id IS NOT NULL`);

export const involvedIn = (round: string): Question<Involvement[] | null> =>
  question(`(SELECT ${INVOLVED} FROM rounds WHERE id = ?1)`, round);

const byUser = (places: Involvement[]): Map<string, Involvement> =>
  new Map(places.map((place) => [place.user, place]));

/** By comparing, a player taken off the card is told too, and a join to an outing tells only the joiner. */
export async function announceRound(env: Env, were: Involvement[], are: Involvement[]): Promise<void> {
  const [before, after] = [byUser(were), byUser(are)];
  const users = [...new Set([...before.keys(), ...after.keys()])];
  const changed = (part: keyof Involvement): string[] =>
    users.filter((user) => (before.get(user)?.[part] || null) !== (after.get(user)?.[part] || null));

  if (changed("inFeed").length > 0) stirFeed(env);
  tell(env, changed("dots"), "profile");
  const watched = changed("watched");
  const friends = watched.length > 0 ? await friendsOfAny(env.DB, watched, MOST_FRIENDS_TOLD) : [];
  tell(env, new Set([...changed("shown"), ...friends]), "rounds");
}

/** For a new name, handicap or avatar, or a deleted account: its friends are read while it still has them. */
export async function announceProfile<Result>(
  env: Env,
  userId: string,
  change: () => Promise<Result>,
): Promise<Result> {
  const friends = await friendsOfAny(env.DB, [userId], MOST_FRIENDS_TOLD);
  const result = await change();
  tell(env, [userId], "profile");
  tell(env, friends, "friends");
  stirFeed(env);
  return result;
}
