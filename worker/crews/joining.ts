/** Taking a name in a crew by its link, and giving one back. */

import { eq } from "drizzle-orm";
import { crews, members } from "../../drizzle/crews.ts";
import { cardName } from "../../protocol/accounts/card-name.ts";
import type { Me } from "../../protocol/accounts/profile.ts";
import { personOf, userOf } from "../../protocol/tab/journal.ts";
import { t } from "../../words/translate.ts";
import { dbOf, inserting, rowsFor, statementOf } from "../db.ts";
import type { Env } from "../env.ts";
import { fail } from "../http/errors.ts";
import { balancesIn, roomInCrews } from "../money/journal/crew-books.ts";
import { provided, retrying, within } from "../money/journal/guard.ts";
import { tellOf } from "../money/journal/payments.ts";
import { becoming, selvesOf } from "../money/journal/people.ts";
import { notifying } from "../people/notices/notifying.ts";
import { release } from "./collecting.ts";
import {
  accountOf,
  type Crew,
  type CrewMember,
  hasJoined,
  isIn,
  memberAt,
  memberFor,
  readCrew,
  requireOrganiser,
} from "./crew.ts";
import { requireFreeName, requireRoom, stillTheMembers, theMember } from "./members.ts";
import { announcing, refileFor, whyNotGiven } from "./newcomers.ts";
import { reviewingAll } from "./notices.ts";
import { standDown } from "./standing-down.ts";

const deadLink = (): never =>
  fail(404, "not-found", t("This link no longer works. Ask an organiser for the new one."));

export async function crewByLink(env: Env, link: string): Promise<string> {
  return (
    (await dbOf(env).select({ id: crews.id }).from(crews).where(eq(crews.link, link)).get())?.id ?? deadLink()
  );
}

const IS_FREE = `(SELECT same_as FROM persons WHERE id = ?1) IS NULL
  AND (SELECT newcomer FROM members WHERE crew_id = ?2 AND person = ?3) IS NULL`;

/** Answers whether they are in. A name that is taken, or was made for another account, waits for an organiser. */
export const join = (
  env: Env,
  link: string,
  me: Me,
  chosen: string | null,
): Promise<{ id: string; joined: boolean }> =>
  retrying(async () => {
    const { DB } = env;
    const db = dbOf(env);
    const crew = (await readCrew(env, await crewByLink(env, link))) ?? deadLink();
    const [person, own] = [personOf(me.id), memberFor(crew, me.id)];
    if (own && isIn(own)) return { id: crew.id, joined: true };
    const entering = (batch: D1PreparedStatement[]) =>
      within(DB, [roomInCrews([person], crew.id)]).batch(batch);
    const member =
      own ??
      (chosen
        ? memberAt(crew, chosen)
        : crew.members.find((each) => each.invited === person && !hasJoined(each)));
    const askingNoMore = DB.prepare(
      "UPDATE members SET wanted_by = NULL WHERE crew_id = ?1 AND wanted_by = ?2",
    ).bind(crew.id, me.id);
    const comingBack =
      member && !isIn(member)
        ? [statementOf(DB, db.update(members).set({ role: "regular" }).where(theMember(crew, member.id)))]
        : [];
    if (!member || !isIn(member)) {
      requireRoom(crew, 1);
      requireFreeName(crew, member?.name ?? cardName(me, crew.members));
    }
    if (!member) {
      const row = { crewId: crew.id, person, name: cardName(me, crew.members), handicap: me.handicap };
      await entering([
        stillTheMembers(DB, crew),
        askingNoMore,
        inserting(DB, members, [{ ...row, newcomer: person }]),
        ...announcing(DB, crew, person, me.id),
      ]);
    } else if (own) await entering(comingBack);
    else {
      if (userOf(member.id) || (member.organiser && member.user))
        fail(
          409,
          "taken",
          t`${member.name} has joined with their own account. If that is you, log in to it.`,
        );
      const isOthers = userOf(member.invited ?? "") && member.invited !== person;
      if (hasJoined(member) || isOthers) {
        await entering([
          askingNoMore,
          statementOf(DB, db.update(members).set({ wantedBy: me.id }).where(theMember(crew, member.id))),
          ...notifying(DB, [
            {
              to: crew.members.filter(({ organiser }) => organiser).map((each) => each.person),
              ...{
                from: person,
                cause: `${crew.id}/wanted/${me.id}`,
                path: `/crew?id=${crew.id}&view=members`,
              },
              news: { type: "name-wanted", crew: crew.name },
            },
          ]),
        ]);
        return { id: crew.id, joined: false };
      }
      const tapping = statementOf(
        DB,
        db.update(members).set({ newcomer: person }).where(theMember(crew, member.id)),
      );
      await entering([
        provided(DB, IS_FREE, member.person, crew.id, member.id),
        askingNoMore,
        ...comingBack,
        ...(member.invited === person
          ? [becoming(DB, member.person, person)]
          : [tapping, ...announcing(DB, crew, member.id, me.id)]),
      ]);
    }
    await refileFor(env, crew, [person]);
    return { id: crew.id, joined: true };
  });

/** The name stays in the crew, as anybody's. */
export async function decline(env: Env, crew: string, user: string): Promise<void> {
  const sql = `UPDATE members SET invited = NULL WHERE invited IN ${selvesOf("?1")} AND +crew_id = ?2`;
  await env.DB.prepare(sql).bind(personOf(user), crew).run();
}

const SEATS_HELD = `
  SELECT code, seat_id AS seat FROM seat_people JOIN event_rounds USING (round_id) JOIN rounds ON rounds.id = round_id
  WHERE crew_id = ?1 AND coalesce(named, asked) = ?2 AND consent IS NOT NULL`;

/** The name in `?1` leaves `?3` for `?2`, or for nobody, with the spellings that its keeper had merged into it. */
const REPOINT = `
  UPDATE persons SET same_as = coalesce(?2, nullif(?1, id)) WHERE id = ?1 OR (same_as = ?3 AND EXISTS (
    SELECT 1 FROM contacts WHERE owner = keeper AND person = persons.id AND shown_with = ?1))`;

/** The name keeps its results and its balance. Whoever was confirmed in it can read the book while it is owed anything. */
async function vacate(env: Env, crew: Crew, member: CrewMember, user: string | null): Promise<void> {
  if (userOf(member.id))
    fail(
      409,
      "own-account",
      t`${member.name} joined under their own account. Take them off the crew instead.`,
    );
  if (member.organiser) fail(409, "organiser", t`${member.name} is an organiser. Change that first.`);
  await standDown(env, crew, member, true);
  for (const { code, seat } of await rowsFor<{ code: string; seat: string }>(
    env.DB,
    SEATS_HELD,
    crew.id,
    member.id,
  ))
    await env.ROOM.getByName(code).direct({ actions: [], accounts: [{ seat, user: null }] });
  const former = (!member.unconfirmed && member.user) || member.former;
  const set = { former, wantedBy: null, invited: null, newcomer: null };
  const isRepointed = user || userOf(member.person);
  await within(env.DB, user ? [roomInCrews([personOf(user)])] : []).batch([
    ...(isRepointed ? [env.DB.prepare(REPOINT).bind(member.id, user && personOf(user), member.person)] : []),
    statementOf(env.DB, dbOf(env).update(members).set(set).where(theMember(crew, member.id))),
  ]);
  tellOf(env, [accountOf(member)]);
}

const ADDED = `
  SELECT round_id AS id FROM events CROSS JOIN event_rounds ON event_id = events.id
  WHERE events.crew_id = ?1 AND added_by = ?2 AND round_id IS NOT outing`;

/** The rounds that they added are taken out. A name that they took is free again, and one that they brought leaves. */
export async function undoTap(env: Env, crew: Crew, member: CrewMember): Promise<void> {
  for (const { id } of await rowsFor<{ id: string }>(env.DB, ADDED, crew.id, member.id))
    await release(env, crew, member, id);
  const wasBrought = userOf(member.id) !== undefined;
  const role = wasBrought ? "left" : isIn(member) ? member.role : "regular";
  await env.DB.batch([
    statementOf(env.DB, dbOf(env).update(members).set({ role }).where(theMember(crew, member.id))),
    reviewingAll(env.DB, crew.id),
  ]);
  if (!wasBrought) await vacate(env, crew, member, null);
  tellOf(env, crew.members.map(accountOf));
}

/** For somebody who tapped the wrong name. Once confirmed, they can give it back themselves only while it owes nothing. */
export async function freeName(env: Env, crew: Crew, by: CrewMember, id: string): Promise<void> {
  const member = memberAt(crew, id);
  if (member.unconfirmed && (member.id === by.id || by.organiser)) return undoTap(env, crew, member);
  const owes = (await balancesIn(env.DB, crew.id)).some(
    ({ person, amount }) => person === member.person && amount < 0,
  );
  if (member.id !== by.id || owes)
    requireOrganiser(by, owes ? t("free a name that has a debt") : t("free somebody else's name"));
  if (hasJoined(member)) await vacate(env, crew, member, null);
}

/** An organiser's answer to somebody who says that a name is theirs. */
export async function admit(
  env: Env,
  crew: Crew,
  by: CrewMember,
  id: string,
  admitted: boolean,
): Promise<void> {
  const member = memberAt(crew, id);
  const { wantedBy } = member;
  if (!admitted || !wantedBy || memberFor(crew, wantedBy)) {
    await dbOf(env).update(members).set({ wantedBy: null }).where(theMember(crew, id));
    return;
  }
  const obstacle = await whyNotGiven(env, crew, by, member);
  if (obstacle) fail(403, "forbidden", obstacle);
  // Beforehand too, since whoever has the name loses their seats first.
  await within(env.DB, [roomInCrews([personOf(wantedBy), id], crew.id)]).batch([]);
  await vacate(env, crew, member, wantedBy);
  await refileFor(env, crew, [personOf(wantedBy)]);
}
