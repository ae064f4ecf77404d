/** Anybody with a crew's link can tap a name, and then sign up and play. Its money is theirs once an organiser confirms them. */
import { type PersonId, userOf } from "../../protocol/tab/journal.ts";
import { t } from "../../words/translate.ts";
import { rowsFor } from "../db.ts";
import type { Env } from "../env.ts";
import { fail } from "../http/errors.ts";
import { refileAll } from "../money/filing.ts";
import { roomInCrews } from "../money/journal/crew-books.ts";
import { within } from "../money/journal/guard.ts";
import { tellOf } from "../money/journal/payments.ts";
import { becoming, linesOf, rootOf, selvesOf } from "../money/journal/people.ts";
import { notifying } from "../people/notices/notifying.ts";
import { accountOf, type Crew, type CrewMember, memberFor } from "./crew.ts";

/** It has no sender, since somebody who had blocked the organisers would come in unannounced. */
export const announcing = (db: D1Database, crew: Crew, member: string, user: string): D1PreparedStatement[] =>
  notifying(db, [
    {
      to: crew.members.filter(({ organiser }) => organiser).map(({ person }) => person),
      ...{ cause: `${crew.id}/joined/${member}/${user}`, path: `/crew?id=${crew.id}&view=members` },
      news: { type: "joined", crew: crew.name },
    },
  ]);

/** The crew's rounds in which these accounts' debts were waiting for them to join. */
export const refileFor = (env: Env, crew: Crew, accounts: PersonId[]): Promise<void> =>
  refileAll(
    env,
    `SELECT round_id FROM event_rounds JOIN seats USING (round_id)
     WHERE crew_id = ?1 AND user_id IN (SELECT value FROM json_each(?2))`,
    crew.id,
    JSON.stringify(accounts.map(userOf)),
  );

const KEPT_ELSEWHERE = `
  SELECT keeper FROM persons CROSS JOIN user ON user.id = keeper WHERE persons.id = ?1 AND keeper != ?3 AND (
    EXISTS (SELECT 1 FROM ${linesOf(selvesOf("?1"))} WHERE crew IS NOT ?2
      GROUP BY coalesce(crew, ${rootOf("other")}), unit HAVING sum(gain) != 0)
    OR EXISTS (SELECT 1 FROM members WHERE person IN ${selvesOf("?1")} AND crew_id != ?2))`;

/** The name that a member goes by, without any account that has it. */
export const nameOf = ({ id, person }: CrewMember): PersonId => (userOf(person) ? id : person);

/** An organiser speaks for the crew's book. A name with a balance in any other is its keeper's to give or take back. */
export async function whyNotGiven(
  env: Env,
  crew: Crew,
  by: CrewMember,
  member: CrewMember,
): Promise<string | undefined> {
  const [kept] = await rowsFor<{ keeper: string }>(env.DB, KEPT_ELSEWHERE, nameOf(member), crew.id, by.user);
  const keeper = kept && memberFor(crew, kept.keeper)?.name;
  if (keeper) return t`${member.name} is on ${keeper}'s tab too, so it is for them to say`;
  return kept && t`${member.name} is on somebody else's tab too, so it is for them to say`;
}

/** Each name becomes its newcomer, with all its money. One that is not `by`'s to give holds up none of the others. */
export async function confirm(env: Env, crew: Crew, by: CrewMember, ids: string[]): Promise<void> {
  const { DB } = env;
  const waiting = crew.members.filter(({ id, unconfirmed }) => unconfirmed && ids.includes(id));
  const obstacles = await Promise.all(waiting.map((each) => each.keeper && whyNotGiven(env, crew, by, each)));
  const given = waiting.filter((_, at) => !obstacles[at]);
  await within(
    DB,
    given.flatMap((each) => (each.keeper ? roomInCrews([accountOf(each), each.person]) : [])),
  ).batch([
    ...given.flatMap((each) => becoming(DB, [each.person], accountOf(each))),
    DB.prepare(
      "UPDATE members SET newcomer = NULL WHERE crew_id = ?1 AND person IN (SELECT value FROM json_each(?2))",
    ).bind(crew.id, JSON.stringify(given.map(({ id }) => id))),
  ]);
  await refileFor(env, crew, crew.members.filter(({ id }) => ids.includes(id)).map(accountOf));
  tellOf(env, given.map(accountOf));
  const obstacle = obstacles.find(Boolean);
  if (obstacle) fail(403, "forbidden", obstacle);
}
