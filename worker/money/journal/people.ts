/** Who a person's id stands for today. No line is rewritten when that changes. */

import { persons } from "../../../drizzle/people.ts";
import { LIMITS } from "../../../protocol/limits.ts";
import type { Handles } from "../../../protocol/tab/handles.ts";
import { type PersonId, userOf } from "../../../protocol/tab/journal.ts";
import { t } from "../../../words/translate.ts";
import { inserting, rowsFor } from "../../db.ts";

export const FORMER_PLAYER = t("Former player");

/** A subquery of the JSON list in `?1`. */
export const THOSE = "(SELECT value FROM json_each(?1))";

/** SQL for whoever the person in a column turned out to be. */
export const rootOf = (person: string): string =>
  `coalesce((SELECT same_as FROM persons AS self WHERE self.id = ${person}), ${person})`;

/** A subquery of every id that is this person. */
export const selvesOf = (person: string): string =>
  `(SELECT ${person} UNION ALL SELECT id FROM persons WHERE same_as = ${person})`;

/** A subquery of every id that is one of the people in a JSON list. */
export const selvesOfAll = (list: string): string => `(
  SELECT value FROM json_each(${list})
  UNION ALL SELECT persons.id FROM json_each(${list}) CROSS JOIN persons ON same_as = value)`;

const side = (people: string, end: string, other: string, sign: string): string => `
  SELECT *, ${end} AS person, ${end}_seat AS seat, ${other} AS other, ${other}_seat AS other_seat, ${sign}amount AS gain
  FROM lines WHERE ${end} IN ${people} AND counts`;

/** A table of the lines that count for some ids, as each `person` has them with the `other`. A debtor's `gain` is negative. */
export const linesOf = (people: string): string =>
  `(${side(people, "debtor", "creditor", "-")} UNION ALL ${side(people, "creditor", "debtor", "")}) AS lines`;

export interface Identity {
  id: PersonId;
  name: string;
  /** Null for a name, and for an account that was deleted. */
  user: string | null;
  keeper: string | null;
  avatarUrl: string | null;
  handicap: number | null;
  handles: Handles;
}

const IDENTITIES = `
  SELECT asked, root AS id, coalesce(iif(name_is_public AND length(display_name) <= ${LIMITS.name}, display_name, NULL),
      display_username, user.name, nullif(persons.name, ''), '${FORMER_PLAYER.replaceAll("'", "''")}') AS name,
    user.id AS user, keeper, avatar_url AS avatarUrl, coalesce(user.handicap, contacts.handicap) AS handicap,
    pay_handles.handles
  FROM (SELECT value AS asked, ${rootOf("value")} AS root FROM json_each(?1))
  LEFT JOIN persons ON persons.id = root
  LEFT JOIN contacts ON owner = keeper AND person = root
  LEFT JOIN user ON user.id = iif(root GLOB 'user:*', substr(root, 6), NULL)
  LEFT JOIN pay_handles ON pay_handles.user_id = user.id`;

export async function identify(db: D1Database, ids: Iterable<PersonId>): Promise<Map<PersonId, Identity>> {
  type Row = Omit<Identity, "handles"> & { asked: PersonId; handles: string | null };
  const asked = [...new Set(ids)];
  const rows = asked.length > 0 ? await rowsFor<Row>(db, IDENTITIES, JSON.stringify(asked)) : [];
  return new Map(
    rows.map(({ asked, handles, ...person }) => [asked, { ...person, handles: JSON.parse(handles ?? "{}") }]),
  );
}

export const usersAmong = (people: Iterable<PersonId>): string[] =>
  [...new Set(people)].flatMap((person) => userOf(person) ?? []);

/** An id that is taken is left as it is. */
export function minting(
  db: D1Database,
  keeper: string | null,
  names: { id: PersonId; name: string }[],
): D1PreparedStatement {
  const rows = names.map(({ id, name }) => ({ id, name, keeper }));
  return inserting(db, persons, rows);
}

/**
 * Points names, and those that pointed to them, at another person. A name that is somebody already stays so. Once it is
 * an account's, nobody who had only tapped it in a crew is waiting for it.
 */
export const becoming = (db: D1Database, names: PersonId[], person: PersonId): D1PreparedStatement[] =>
  [
    `UPDATE members SET newcomer = NULL WHERE person IN ${selvesOfAll("?1")} AND ?2 GLOB 'user:*'`,
    `UPDATE persons SET same_as = ${rootOf("?2")} WHERE id IN ${selvesOfAll("?1")}
       AND coalesce(same_as, id) IN ${THOSE} AND ${rootOf("?2")} NOT IN ${THOSE}`,
  ].map((sql) => db.prepare(sql).bind(JSON.stringify(names.filter((name) => !userOf(name))), person));
