/** Taking a name in a crew by its link, and giving one back. */

import { eq } from "drizzle-orm";
import { crews, members } from "../../drizzle/crews.ts";
import { cardName } from "../../protocol/accounts/card-name.ts";
import type { Me } from "../../protocol/accounts/profile.ts";
import { CREW_LIMITS } from "../../protocol/crews/crews.ts";
import { personOf, userOf } from "../../protocol/tab/journal.ts";
import { t } from "../../words/translate.ts";
import { dbOf, inserting, rowsFor, statementOf } from "../db.ts";
import type { Env } from "../env.ts";
import { fail } from "../http/errors.ts";
import { refileAll } from "../money/booking.ts";
import { balancesIn } from "../money/journal/crew-books.ts";
import { provided, retrying } from "../money/journal/guard.ts";
import { tellOf } from "../money/journal/payments.ts";
import { becoming, rootOf, selvesOf } from "../money/journal/people.ts";
import { notifying } from "../people/notices/notifying.ts";
import {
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
import { announcing, unwriting } from "./newcomers.ts";
import { reviewingAll } from "./notices.ts";

const deadLink = (): never =>
  fail(404, "not-found", t("This link no longer works. Ask an organiser for the new one."));

export async function crewByLink(env: Env, link: string): Promise<string> {
  return (
    (await dbOf(env).select({ id: crews.id }).from(crews).where(eq(crews.link, link)).get())?.id ?? deadLink()
  );
}

export async function requireRoomFor(env: Env, user: string, who: string = t("You")): Promise<void> {
  const sql = `SELECT count(*) AS crews FROM members WHERE person IN ${selvesOf("?1")} AND role != 'left'`;
  const held = (await env.DB.prepare(sql).bind(personOf(user)).first<number>("crews")) ?? 0;
  if (held >= CREW_LIMITS.crews) fail(409, "full", t`${who} can be in at most ${CREW_LIMITS.crews} crews`);
}

/** The crew's rounds in which this account's debts were waiting for it to join. */
const refileFor = (env: Env, crew: Crew, user: string): Promise<void> =>
  refileAll(
    env,
    "SELECT round_id FROM event_rounds JOIN seats USING (round_id) WHERE crew_id = ?1 AND user_id = ?2",
    crew.id,
    user,
  );

const end = (column: string, other: string, sign: string): string =>
  `SELECT coalesce(crew, ${rootOf(other)}) AS book, unit, ${sign}amount AS amount FROM lines WHERE ${column} IN ${selvesOf("?1")} AND counts AND crew IS NOT ?2`;

/** The crew's link speaks for the crew's book. A name with a balance in any other is not the link's to give. */
async function isOwedElsewhere(env: Env, crew: Crew, { person }: CrewMember): Promise<boolean> {
  const sql = `SELECT 1 FROM (${end("debtor", "creditor", "-")} UNION ALL ${end("creditor", "debtor", "")})
    GROUP BY book, unit HAVING sum(amount) != 0
    UNION ALL SELECT 1 FROM members WHERE person IN ${selvesOf("?1")} AND crew_id != ?2`;
  return (await rowsFor(env.DB, sql, person, crew.id)).length > 0;
}

/** Answers whether they are in. A name that is taken, or is somebody else's to give, waits for an organiser. */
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
    await requireRoomFor(env, me.id);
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
      await DB.batch([
        stillTheMembers(DB, crew),
        askingNoMore,
        inserting(DB, members, [{ ...row, unconfirmed: true }]),
        ...announcing(DB, crew, person, me.id),
      ]);
    } else if (own) await DB.batch(comingBack);
    else {
      if (userOf(member.id) || (member.organiser && member.user))
        fail(
          409,
          "taken",
          t`${member.name} has joined with their own account. If that is you, log in to it.`,
        );
      const isOthers = userOf(member.invited ?? "") && member.invited !== person;
      if (hasJoined(member) || isOthers || (member.keeper && (await isOwedElsewhere(env, crew, member)))) {
        await DB.batch([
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
      const unconfirmed = member.invited !== person;
      await DB.batch([
        provided(DB, "(SELECT same_as FROM persons WHERE id = ?1) IS NULL", member.person),
        askingNoMore,
        ...comingBack,
        becoming(DB, member.person, person),
        statementOf(DB, db.update(members).set({ unconfirmed }).where(theMember(crew, member.id))),
        ...(unconfirmed ? announcing(DB, crew, member.id, me.id) : []),
      ]);
    }
    await refileFor(env, crew, me.id);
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
export async function vacate(env: Env, crew: Crew, member: CrewMember, user: string | null): Promise<void> {
  if (userOf(member.id))
    fail(
      409,
      "own-account",
      t`${member.name} joined under their own account. Take them off the crew instead.`,
    );
  if (member.organiser) fail(409, "organiser", t`${member.name} is an organiser. Change that first.`);
  for (const { code, seat } of await rowsFor<{ code: string; seat: string }>(
    env.DB,
    SEATS_HELD,
    crew.id,
    member.id,
  ))
    await env.ROOM.getByName(code).direct({ actions: [], accounts: [{ seat, user: null }] });
  const former = (!member.unconfirmed && member.user) || member.former;
  const set = { former, wantedBy: null, invited: null, unconfirmed: false };
  await env.DB.batch([
    env.DB.prepare(REPOINT).bind(member.id, user && personOf(user), member.person),
    statementOf(env.DB, dbOf(env).update(members).set(set).where(theMember(crew, member.id))),
  ]);
  tellOf(env, [member.person]);
}

/** The book goes back to what it would have been without them. A name that they took is free again, and one that they brought leaves. */
async function undoTap(env: Env, crew: Crew, member: CrewMember): Promise<void> {
  const wasBrought = userOf(member.id) !== undefined;
  const role = wasBrought ? "left" : isIn(member) ? member.role : "regular";
  await env.DB.batch([
    ...(await unwriting(env, crew, member)),
    statementOf(env.DB, dbOf(env).update(members).set({ role }).where(theMember(crew, member.id))),
    reviewingAll(env.DB, crew.id),
  ]);
  if (!wasBrought) await vacate(env, crew, member, null);
  tellOf(
    env,
    crew.members.map(({ person }) => person),
  );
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
  const keeper = await env.DB.prepare("SELECT keeper FROM persons WHERE id = ?1")
    .bind(id)
    .first<string | null>("keeper");
  if (keeper && keeper !== by.user && (await isOwedElsewhere(env, crew, { ...member, person: id })))
    fail(
      403,
      "forbidden",
      t`${member.name} is on ${memberFor(crew, keeper)?.name ?? t("somebody else")}'s tab too, so it is for them to say`,
    );
  await requireRoomFor(env, wantedBy, t("They"));
  await vacate(env, crew, member, wantedBy);
  await refileFor(env, crew, wantedBy);
}
