/** What an account keeps about the people on its tab, and which of them it says are one. */
import type * as z from "zod/mini";
import { contacts } from "../../drizzle/people.ts";
import { longId, newLongId } from "../../protocol/ids.ts";
import { type PersonId, userOf } from "../../protocol/tab/journal.ts";
import { MOST_PEOPLE, type savedPerson } from "../../protocol/tab/tab.ts";
import { sameName } from "../../protocol/text.ts";
import { t } from "../../words/translate.ts";
import { dbOf, rowsFor, statementOf } from "../db.ts";
import type { Env } from "../env.ts";
import { fail } from "../http/errors.ts";
import type { Holder } from "./booked.ts";
import { type Contact, notOnTab, type View, viewOf } from "./debts.ts";
import { refileAll } from "./filing.ts";
import { roomInCrews } from "./journal/crew-books.ts";
import { within } from "./journal/guard.ts";
import { becoming, minting, selvesOf, selvesOfAll } from "./journal/people.ts";

/** Somebody on my tab, by their id or by a name. Of two who share it, one that I keep comes first. */
function find(view: View, user: string, idOrName: string): PersonId | undefined {
  const others = [...view.people.values()].filter(({ id }) => id !== view.me);
  const called = others.filter(({ id }) => !userOf(id) && sameName(view.nameOf(id), idOrName));
  const found = view.people.get(idOrName) ?? called.find(({ keeper }) => keeper === user) ?? called[0];
  return found?.id === view.me ? undefined : found?.id;
}

const keeping = (env: Env, owner: string, person: PersonId, set: Partial<Contact>) =>
  dbOf(env)
    .insert(contacts)
    .values({ ...set, owner, person })
    .onConflictDoUpdate({ target: [contacts.owner, contacts.person], set });

/** `invite` is the secret of their link, which stays the same until it is used. Only their keeper gets it. */
export async function savePerson(
  env: Env,
  user: string,
  { id: asked, name, handicap, handles }: z.infer<typeof savedPerson>,
): Promise<{ id: PersonId; invite: string | null }> {
  const view = await viewOf(env.DB, user);
  const known = asked ? view.people.get(asked)?.id : find(view, user, name);
  const id = known ?? asked ?? newLongId();
  if (userOf(id)) fail(403, "forbidden", t("They have an account, and keep their own details"));
  const saved = [...view.contacts.values()].filter((contact) => contact.handles);
  if (!view.contacts.get(id)?.handles && saved.length >= MOST_PEOPLE)
    fail(409, "full", t`You can keep at most ${MOST_PEOPLE} people`);
  if (!known) {
    if (!longId.safeParse(id).success) notOnTab();
    await minting(env.DB, user, [{ id, name }]).run();
  }
  const mine = await env.DB.prepare(
    "UPDATE persons SET name = ?3, invite = coalesce(invite, ?4) WHERE id = ?1 AND keeper = ?2 AND same_as IS NULL RETURNING invite",
  )
    .bind(id, user, name, newLongId())
    .first<string>("invite");
  if (!known && !mine) notOnTab();
  const nickname = mine || name === view.people.get(id)?.name ? null : name;
  await keeping(env, user, id, { nickname, handicap, handles, seenAt: Date.now() });
  return { id, invite: mine };
}

/** Forgets what was saved, and ends their link. Their rounds stay on the tab. */
export async function forgetPerson(env: Env, user: string, idOrName: string): Promise<void> {
  const view = await viewOf(env.DB, user);
  const person = find(view, user, idOrName);
  if (!person) return;
  await env.DB.batch(
    [
      "UPDATE contacts SET nickname = NULL, handicap = NULL, handles = NULL, seen_at = NULL WHERE owner = ?1 AND person = ?2",
      "UPDATE persons SET invite = NULL WHERE keeper = ?1 AND id = ?2",
    ].map((sql) => env.DB.prepare(sql).bind(user, person)),
  );
}

/** Whether anybody of one list was on a card with anybody of the other. */
export async function playedTogether(
  db: D1Database,
  names: PersonId[],
  others: PersonId[],
): Promise<boolean> {
  const sql = `
    SELECT 1 FROM seat_people AS one CROSS JOIN seats USING (round_id, seat_id)
    CROSS JOIN seat_people AS other ON other.round_id = one.round_id AND other.seat_id != one.seat_id
    WHERE one.named IN ${selvesOfAll("?1")} AND one.person = one.named AND other.person IN ${selvesOfAll("?2")}
      AND EXISTS (SELECT 1 FROM seats WHERE round_id = other.round_id AND seat_id = other.seat_id) LIMIT 1`;
  return (await rowsFor(db, sql, JSON.stringify(names), JSON.stringify(others))).length > 0;
}

/** Call when names have become other people, who may be in other crews. */
export const refileTheirs = (env: Env, people: PersonId[]): Promise<void> =>
  refileAll(
    env,
    `SELECT round_id FROM seat_people WHERE named IN ${selvesOfAll("?1")}`,
    JSON.stringify(people),
  );

/* Once they are an account's, the keeper's own note of which names were one is what giving them back goes by. */
const NOTE_AS_ONE = `UPDATE contacts SET shown_with = ?3 WHERE owner = ?1 AND person IN ${selvesOf("?2")}`;

/** Two names that I keep become one person, for everybody. Any other two are only shown together, to me. */
export async function mergePeople(env: Env, user: string, name: string, into: string): Promise<void> {
  const view = await viewOf(env.DB, user);
  const [from = "", to = ""] = [name, into].map((each) => view.rowOf(find(view, user, each) ?? notOnTab()));
  if (from === to) return;
  const [those, these] = [view.within(from), view.within(to)];
  if ((await playedTogether(env.DB, those, these)) || (await playedTogether(env.DB, these, those)))
    fail(
      409,
      "same-card",
      t`${view.nameOf(from)} and ${view.nameOf(to)} played in the same round, so they are two people`,
    );
  const showing = keeping(env, user, from, { shownWith: to });
  if (![from, to].every((person) => view.people.get(person)?.keeper === user)) return void (await showing);
  await within(env.DB, [roomInCrews([to])]).batch([
    statementOf(env.DB, showing),
    env.DB.prepare(NOTE_AS_ONE).bind(user, from, to),
    ...becoming(env.DB, [from], to),
  ]);
  await refileTheirs(env, [to]);
}

/** Undoes either. */
export async function partPerson(env: Env, user: string, idOrName: string): Promise<void> {
  const merged = await rowsFor<{ id: PersonId; name: string; sameAs: PersonId }>(
    env.DB,
    "SELECT id, name, same_as AS sameAs FROM persons WHERE keeper = ?1 AND same_as NOT GLOB 'user:*'",
    user,
  );
  const mine = merged.find(({ id, name }) => id === idOrName || sameName(name, idOrName));
  const person = mine?.id ?? find(await viewOf(env.DB, user), user, idOrName);
  if (!person) return;
  await env.DB.batch(
    [
      "UPDATE contacts SET shown_with = NULL WHERE owner = ?1 AND person = ?2",
      "UPDATE persons SET same_as = NULL WHERE keeper = ?1 AND id = ?2 AND same_as NOT GLOB 'user:*'",
    ].map((sql) => env.DB.prepare(sql).bind(user, person)),
  );
  if (mine) await refileTheirs(env, [mine.id, mine.sameAs]);
}

const REMEMBER = `
  INSERT INTO contacts (owner, person, handicap, seen_at)
  SELECT user.id, value ->> 'person', value ->> 'handicap', ?3 FROM json_each(?2) CROSS JOIN user ON user.id = ?1 WHERE true
  ON CONFLICT DO UPDATE SET handicap = coalesce(excluded.handicap, handicap), seen_at = ?3 WHERE coalesce(seen_at, 0) <= ?3`;

/** Those on a host's card become their regulars, with the handicaps that they played off. */
export function remembering(
  db: D1Database,
  host: string,
  players: (Pick<Holder, "root"> & { handicap: number | null })[],
  playedAt: number,
): D1PreparedStatement {
  const others = players.filter(({ root }) => userOf(root) !== host);
  const regulars = others.map(({ root, handicap }) => ({ person: root, handicap }));
  return db.prepare(REMEMBER).bind(host, JSON.stringify(regulars), playedAt);
}
