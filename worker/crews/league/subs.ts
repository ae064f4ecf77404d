/** A player who is out asks the subs, and the first to answer takes the place. */

import { and, eq } from "drizzle-orm";
import { subCalls } from "../../../drizzle/leagues.ts";
import type { MemberId } from "../../../golf/crews/crew.ts";
import type { AnswerChange } from "../../../protocol/crews/events.ts";
import { t } from "../../../words/translate.ts";
import { dbOf, inserting } from "../../db.ts";
import type { Env } from "../../env.ts";
import { fail } from "../../http/errors.ts";
import { provided, retrying } from "../../money/journal/guard.ts";
import { type NewNotice, notifying } from "../../people/notices/notifying.ts";
import { accountOf, type Crew, type CrewMember, isIn, memberAt, requireOrganiser } from "../crew.ts";
import type { CrewEvent } from "../events.ts";
import { answersTo } from "../line-up.ts";
import { eventNotice, occasionOf } from "../notices.ts";
import { answerFor } from "../sign-up.ts";
import { leagueAt, weekAt } from "./rows.ts";
import { loadEntrants } from "./season.ts";

const theCall = (event: CrewEvent, person: MemberId) =>
  and(eq(subCalls.eventId, event.id), eq(subCalls.person, person));

const subFor = async (env: Env, event: CrewEvent, person: MemberId): Promise<MemberId | undefined> =>
  (await answersTo(env, event)).find(({ playsFor, answer }) => playsFor === person && answer !== "out")
    ?.person;

/** A side must not go short because sign-up has closed, so these answers are given with an organiser's say. */
const answering =
  (env: Env, crew: Crew, event: CrewEvent, by: CrewMember) =>
  (person: MemberId, change: AnswerChange): Promise<void> =>
    answerFor(env, crew, event, { ...by, organiser: true }, person, change);

async function requireOn(env: Env, event: CrewEvent, by: CrewMember): Promise<void> {
  await weekAt(env, event.id);
  if (event.status !== "planned") requireOrganiser(by, t("change a week that is over"));
}

/** A week that is over is only being put right, which is news to nobody. */
const subNotices = (
  crew: Crew,
  event: CrewEvent,
  from: CrewMember,
  cause: string,
  told: ["sub-wanted" | "sub-found" | "subbing", MemberId[]][],
): NewNotice[] =>
  (event.status === "planned" ? told : []).map(([type, to]) => ({
    ...eventNotice(crew, event, to, cause, { type, event: occasionOf(crew, event) }),
    from: accountOf(from),
  }));

const UNTAKEN = `NOT EXISTS (SELECT 1 FROM attendance WHERE event_id = ?1
  AND iif(person = ?3, plays_for != ?2, plays_for = ?2) AND answer IS NOT 'out')`;

/** Of two subs who tap at once, one gets the place. */
const hold = (
  env: Env,
  crew: Crew,
  event: CrewEvent,
  by: CrewMember,
  person: MemberId,
  sub: CrewMember,
): Promise<void> =>
  retrying(async () => {
    const live = (await answersTo(env, event)).filter(({ playsFor, answer }) => playsFor && answer !== "out");
    const clash = live.find((row) => (row.person === sub.id) !== (row.playsFor === person));
    if (clash)
      fail(
        409,
        "taken",
        t`${memberAt(crew, clash.person).name} is playing for ${memberAt(crew, clash.playsFor ?? "").name} already`,
      );
    await env.DB.batch([
      provided(env.DB, UNTAKEN, event.id, person, sub.id),
      env.DB.prepare(
        `INSERT INTO attendance (event_id, person, answered_at, plays_for) VALUES (?1, ?3, ?4, ?2)
         ON CONFLICT DO UPDATE SET plays_for = ?2, answer = nullif(answer, 'out')`,
      ).bind(event.id, person, sub.id, Date.now()),
      ...notifying(
        env.DB,
        subNotices(crew, event, by, `${person}/${sub.id}`, [
          ["sub-found", [person]],
          ["subbing", [sub.id]],
        ]),
      ),
    ]);
  });

/** The player or an organiser asks, or names the sub. Anybody else can only take up a place that was asked for. */
export async function callSub(
  env: Env,
  crew: Crew,
  event: CrewEvent,
  by: CrewMember,
  person: MemberId,
  id: MemberId | null,
): Promise<void> {
  await requireOn(env, event, by);
  const [absentee, sub] = [memberAt(crew, person), id === null ? undefined : memberAt(crew, id)];
  const isAsked = (await dbOf(env).$count(subCalls, theCall(event, person))) > 0;
  const isOut = (await answersTo(env, event)).some((row) => row.person === person && row.answer === "out");
  if (person !== by.id && !(isAsked && isOut && id === by.id))
    requireOrganiser(by, t("find a sub for somebody else"));
  const entered = (await loadEntrants(env, crew, await leagueAt(env, event.seasonId))).flatMap(
    ({ people }) => people,
  );
  if (!entered.includes(person)) fail(400, "invalid", t`${absentee.name} has no place in the league to fill`);
  if (sub && entered.includes(sub.id)) fail(400, "invalid", t`${sub.name} has a place of their own`);
  if (sub && !isIn(sub)) fail(409, "left", t`${sub.name} has left the crew`);

  const answer = answering(env, crew, event, by);
  await answer(person, { answer: "out" });
  const subs = crew.members
    .filter(({ id, role }) => role === "sub" && !entered.includes(id))
    .map(({ id }) => id);
  const asking = subNotices(crew, event, absentee, `${person}/wanted`, [["sub-wanted", sub ? [] : subs]]);
  await env.DB.batch([
    inserting(env.DB, subCalls, [{ eventId: event.id, person }]),
    ...notifying(env.DB, asking),
  ]);
  if (!sub) return;
  await hold(env, crew, event, by, person, sub);
  await answer(sub.id, { answer: "in", playsFor: person });
}

/** The player is in after all, and any sub stands down. */
export async function withdrawCall(
  env: Env,
  crew: Crew,
  event: CrewEvent,
  by: CrewMember,
  person: MemberId,
): Promise<void> {
  await requireOn(env, event, by);
  if (person !== by.id) requireOrganiser(by, t("answer for somebody else"));
  const [sub, isAsked] = await Promise.all([
    subFor(env, event, person),
    dbOf(env).$count(subCalls, theCall(event, person)),
  ]);
  if (!sub && !isAsked) return;
  const answer = answering(env, crew, event, by);
  if (sub) await answer(sub, { answer: "out", playsFor: null });
  await answer(person, { answer: "in" });
  await dbOf(env).delete(subCalls).where(theCall(event, person));
}
