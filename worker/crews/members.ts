/** Adding members, changing them, and their leaving. */

import { and, eq } from "drizzle-orm";
import { members } from "../../drizzle/crews.ts";
import { CREW_LIMITS, type MemberChange, type NewMember } from "../../protocol/crews/crews.ts";
import { newLongId } from "../../protocol/ids.ts";
import { type PersonId, personOf } from "../../protocol/tab/journal.ts";
import { sameName } from "../../protocol/text.ts";
import { t } from "../../words/translate.ts";
import { dbOf, inserting, statementOf } from "../db.ts";
import type { Env } from "../env.ts";
import { fail } from "../http/errors.ts";
import { viewOf } from "../money/debts.ts";
import { provided, retrying } from "../money/journal/guard.ts";
import { identify, minting } from "../money/journal/people.ts";
import { notifying } from "../people/notices/notifying.ts";
import {
  accountOf,
  type Crew,
  type CrewMember,
  isIn,
  memberAt,
  noSuchCrew,
  readCrew,
  requireOrganiser,
} from "./crew.ts";
import { billCup, unpairMoved } from "./cup.ts";
import { reviewingAll } from "./notices.ts";
import { speltAsIn } from "./spellings.ts";
import { standDown } from "./standing-down.ts";

export const theMember = (crew: Crew, id: string) => and(eq(members.crewId, crew.id), eq(members.person, id));

const namesake = ({ members }: Crew, name: string): CrewMember | undefined =>
  members.find((member) => isIn(member) && sameName(member.name, name));

export function requireFreeName(crew: Crew, name: string, own?: CrewMember): void {
  if ((namesake(crew, name) ?? own)?.id !== own?.id)
    fail(409, "name-taken", t`There is a ${name} already. Add an initial to one.`);
}

export function requireRoom(crew: Crew, more: number): void {
  const { members: most } = CREW_LIMITS;
  if (crew.members.filter(isIn).length + more > most)
    fail(409, "full", t`A crew takes at most ${most} members`);
}

export const stillTheMembers = (db: D1Database, crew: Crew): D1PreparedStatement =>
  provided(db, "(SELECT count(*) FROM members WHERE crew_id = ?1) = ?2", crew.id, crew.members.length);

/**
 * A name that the caller keeps joins as itself. For anybody else a name is made, which is theirs once they tap it, so
 * that nobody is billed by a crew that they never joined.
 */
async function enrolling(
  env: Env,
  crew: Crew,
  user: string | null,
  players: NewMember[],
): Promise<D1PreparedStatement[]> {
  const people = await identify(
    env.DB,
    players.flatMap(({ person }) => person ?? []),
  );
  const rows = players.map(({ person: asked, ...details }) => {
    const known = people.get(asked ?? "");
    const isOwn = known && !known.user && known.keeper === user;
    return {
      ...details,
      crewId: crew.id,
      person: isOwn ? known.id : newLongId(),
      invited: isOwn ? null : known?.id,
    };
  });
  return [
    minting(
      env.DB,
      null,
      rows.map(({ person: id, name }) => ({ id, name })),
    ),
    inserting(env.DB, members, rows),
    ...notifying(env.DB, [
      {
        to: rows.flatMap(({ invited }) => invited ?? []),
        from: user && personOf(user),
        ...{ cause: `${crew.id}/invited`, path: "/crews" },
        news: { type: "crew", crew: crew.name },
      },
    ]),
  ];
}

/** Somebody who is there already, or has left, takes the details that are given. So adding twice adds once. */
export async function addMembers(
  env: Env,
  before: Crew,
  by: CrewMember,
  given: NewMember[],
  vouched: boolean = false,
): Promise<void> {
  const { id } = before;
  const players = await speltAsIn(env, before, given);
  const isAsked = players.some(({ person }) => person);
  const tab = isAsked && !vouched ? await viewOf(env.DB, by.user ?? "") : undefined;
  const stranger = tab && players.find(({ person }) => person && !tab.people.has(person));
  if (stranger) fail(404, "not-found", t`${stranger.name} is not on your tab`);
  const twice = players.find((one, at) => players.findIndex((other) => sameName(one.name, other.name)) < at);
  if (twice) fail(400, "invalid", t`Two players are called ${twice.name}. Add an initial to one.`);

  await retrying(async () => {
    const crew = (await readCrew(env, id)) ?? noSuchCrew();
    const isPerson = (member: CrewMember, person?: PersonId) =>
      person && [member.person, accountOf(member), member.invited].includes(person);
    const there = ({ name, person }: NewMember): CrewMember | undefined =>
      crew.members.find((member) => isPerson(member, person)) ??
      namesake(crew, name) ??
      crew.members.find(
        (member) => !member.user && member.person === member.id && sameName(member.name, name),
      );
    const known = players.flatMap((player) => {
      const member = there(player);
      const { name: _, person: __, role, handicap, ...details } = player;
      if (!member || (member.user && !isIn(member))) return [];
      const isFixed = crew.frozen && member.handicap !== null;
      const set = {
        ...details,
        role: role ?? (isIn(member) ? member.role : "regular"),
        handicap: isFixed ? member.handicap : (handicap ?? member.handicap),
      };
      return statementOf(env.DB, dbOf(env).update(members).set(set).where(theMember(crew, member.id)));
    });
    const fresh = players.filter((player) => !there(player));
    const returning = players.map(there).filter((member) => member && !member.user && !isIn(member));
    requireRoom(crew, fresh.length + returning.length);
    await env.DB.batch([
      stillTheMembers(env.DB, crew),
      ...known,
      ...(await enrolling(env, crew, by.user, fresh)),
    ]);
  });
  if (players.some(({ team }) => team !== undefined)) await unpairMoved(env, id);
}

/** Checked in the write, since two organisers could each stand down at once. */
async function keepingAnOrganiser(
  env: Env,
  crew: Crew,
  member: CrewMember,
  write: D1PreparedStatement[],
): Promise<void> {
  await retrying(async () => {
    const others = (await readCrew(env, crew.id))?.members.filter(
      (each) => each.organiser && each.user && each.id !== member.id,
    );
    if (member.organiser && !others?.length)
      fail(409, "organiser", t("Make somebody else an organiser first"));
    const another = "EXISTS (SELECT 1 FROM members WHERE crew_id = ?1 AND organiser AND person != ?2)";
    await env.DB.batch([provided(env.DB, another, crew.id, member.id), ...write]);
  });
}

export async function changeMember(env: Env, crew: Crew, id: string, given: MemberChange): Promise<void> {
  const member = memberAt(crew, id);
  const [change = given] = await speltAsIn(env, crew, [given], member);
  const { name, handicap, organiser, role } = change;
  if (Object.keys(change).length === 0) return;
  if (name || (role && !isIn(member))) requireFreeName(crew, name ?? member.name, member);
  if (role && !isIn(member) && member.user)
    fail(409, "left", t`${member.name} can come back by opening the crew's link`);
  if (role && !isIn(member)) requireRoom(crew, 1);
  if (organiser && !(member.user && isIn(member)))
    fail(409, "unjoined", t`${member.name} has to join before they can organise`);
  if (crew.frozen && handicap !== undefined && member.handicap !== null && handicap !== member.handicap)
    fail(409, "frozen", t`Handicaps are frozen. Change ${member.name}'s for one event, or unfreeze them.`);
  const write = [
    statementOf(env.DB, dbOf(env).update(members).set(change).where(theMember(crew, id))),
    env.DB.prepare(
      "UPDATE persons SET name = coalesce(?2, name) WHERE id = ?1 AND keeper IS NULL AND id NOT GLOB 'user:*'",
    ).bind(id, name ?? null),
  ];
  if (organiser === false) {
    await keepingAnOrganiser(env, crew, member, write);
    await standDown(env, crew, member, false);
  } else await env.DB.batch(write);
  if (!("team" in change)) return;
  await unpairMoved(env, crew.id);
  await billCup(env, crew.id, crew.season);
}

/** Their row stays, so that their balance stays in everybody's list, and they can read the book until it is cleared. */
export async function removeMember(env: Env, crew: Crew, by: CrewMember, id: string): Promise<void> {
  if (id !== by.id) requireOrganiser(by, t("take somebody else off the crew"));
  const member = memberAt(crew, id);
  const heir = crew.members.find((each) => each.organiser && each.id !== id)?.id ?? id;
  await keepingAnOrganiser(env, crew, member, [
    // Somebody who has played stays on their team, and so in its stake in the cup.
    env.DB.prepare(
      `UPDATE members SET role = 'left', organiser = 0, wanted_by = NULL, team = iif(EXISTS (
         SELECT 1 FROM events CROSS JOIN results ON event_id = id WHERE season_id = ?3 AND results.person = ?2), team, NULL)
       WHERE crew_id = ?1 AND person = ?2`,
    ).bind(crew.id, id, crew.season),
    env.DB.prepare("UPDATE crews SET treasurer = ?3 WHERE id = ?1 AND treasurer = ?2").bind(
      crew.id,
      id,
      heir,
    ),
    reviewingAll(env.DB, crew.id),
  ]);
  await standDown(env, crew, member, true);
}
