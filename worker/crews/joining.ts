/** Taking a name in a crew by its link. */

import { eq } from "drizzle-orm";
import { crews, members } from "../../drizzle/crews.ts";
import { cardName } from "../../protocol/accounts/card-name.ts";
import type { Me } from "../../protocol/accounts/profile.ts";
import { personOf, userOf } from "../../protocol/tab/journal.ts";
import { t } from "../../words/translate.ts";
import { dbOf, inserting, statementOf } from "../db.ts";
import type { Env } from "../env.ts";
import { fail } from "../http/errors.ts";
import { roomInCrews } from "../money/journal/crew-books.ts";
import { provided, retrying, within } from "../money/journal/guard.ts";
import { becoming, selvesOf } from "../money/journal/people.ts";
import { notifying } from "../people/notices/notifying.ts";
import { hasJoined, isIn, memberAt, memberFor, readCrew } from "./crew.ts";
import { requireFreeName, requireRoom, stillTheMembers, theMember } from "./members.ts";
import { announcing, refileFor } from "./newcomers.ts";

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
          ? becoming(DB, [member.person], person)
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
