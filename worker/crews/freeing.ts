/** Taking a name from whoever has it, and perhaps giving it to somebody else. */
import { members } from "../../drizzle/crews.ts";
import { type PersonId, personOf, userOf } from "../../protocol/tab/journal.ts";
import { t } from "../../words/translate.ts";
import { dbOf, rowsFor, statementOf } from "../db.ts";
import type { Env } from "../env.ts";
import { fail } from "../http/errors.ts";
import { type Name, nameWith, unclaim } from "../money/claims.ts";
import { balancesIn, roomInCrews } from "../money/journal/crew-books.ts";
import { within } from "../money/journal/guard.ts";
import { tellOf } from "../money/journal/payments.ts";
import { becoming, rootOf, THOSE } from "../money/journal/people.ts";
import { release } from "./collecting.ts";
import {
  accountOf,
  type Crew,
  type CrewMember,
  hasJoined,
  isIn,
  memberAt,
  memberFor,
  noSuchCrew,
  readCrew,
  requireOrganiser,
} from "./crew.ts";
import { theMember } from "./members.ts";
import { nameOf, refileFor, whyNotGiven } from "./newcomers.ts";
import { reviewingAll } from "./notices.ts";
import { standDown } from "./standing-down.ts";

/* A seat that has since gone to some other account stays theirs. */
const SEATS_HELD = `
  SELECT code, seat_id AS seat FROM seat_people JOIN event_rounds USING (round_id) JOIN rounds ON rounds.id = round_id
  WHERE crew_id = ?1 AND coalesce(named, asked) = ?2 AND consent IS NOT NULL AND ${rootOf("person")} IN (?3, ?4)`;

/** The name keeps its results and its balance. Whoever was confirmed in it can read the book while it is owed anything. */
async function unseat(env: Env, crew: Crew, member: CrewMember): Promise<void> {
  await standDown(env, crew, member, true);
  const whose = [member.id, member.person, accountOf(member)];
  const seats = await rowsFor<{ code: string; seat: string }>(env.DB, SEATS_HELD, crew.id, ...whose);
  for (const { code, seat } of seats)
    await env.ROOM.getByName(code).direct({ actions: [], accounts: [{ seat, user: null }] });
  const former = (!member.unconfirmed && member.user) || member.former;
  const set = { former, organiser: false, wantedBy: null, invited: null, newcomer: null };
  await dbOf(env).update(members).set(set).where(theMember(crew, member.id));
}

function requireFreeable(member: CrewMember): void {
  const { id, name, organiser } = member;
  if (userOf(id))
    fail(409, "own-account", t`${name} joined under their own account. Take them off the crew instead.`);
  if (organiser) fail(409, "organiser", t`${name} is an organiser. Change that first.`);
}

const PLACES = `SELECT crew_id AS crew, person FROM members WHERE person IN ${THOSE}`;

/** A name leaves its account, on the tab and in every crew. They can't walk away from what it owes in one. */
async function takeOffAccount(env: Env, name: Name | undefined, by: string): Promise<void> {
  const claimant = userOf(name?.sameAs ?? "");
  if (!name || !claimant) return;
  const places: [Crew, CrewMember][] = [];
  for (const place of await rowsFor<{ crew: string; person: string }>(env.DB, PLACES, name.names)) {
    const crew = (await readCrew(env, place.crew)) ?? noSuchCrew();
    const member = memberAt(crew, place.person);
    requireFreeable(member);
    const balances =
      by === claimant && !memberFor(crew, by)?.organiser ? await balancesIn(env.DB, crew.id) : [];
    if (balances.some(({ person, amount }) => person === member.person && amount < 0))
      fail(
        403,
        "forbidden",
        t`${member.name} owes money in ${crew.name}, so ask an organiser to free the name`,
      );
    places.push([crew, member]);
  }
  for (const place of places) await unseat(env, ...place);
  await unclaim(env, name, claimant, by);
}

/** By its keeper or its claimant. */
export async function giveBack(env: Env, user: string, id: PersonId): Promise<void> {
  const name = await nameWith(env.DB, "id", id);
  if (!name?.keeper || (name.keeper !== user && name.sameAs !== personOf(user)))
    fail(404, "not-found", t("That name is not yours to give back"));
  await takeOffAccount(env, name, user);
}

/** Whoever has a member's name, confirmed or not, no longer does. */
async function vacate(env: Env, crew: Crew, by: CrewMember, member: CrewMember): Promise<void> {
  requireFreeable(member);
  const obstacle = member.id !== by.id && (await whyNotGiven(env, crew, by, member));
  if (obstacle) fail(403, "forbidden", obstacle);
  if (userOf(member.person))
    await takeOffAccount(env, await nameWith(env.DB, "id", member.id), by.user ?? "");
  else await unseat(env, crew, member);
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
  if (!wasBrought) await unseat(env, crew, member);
  tellOf(env, crew.members.map(accountOf));
}

/** For somebody who tapped the wrong name. */
export async function freeName(env: Env, crew: Crew, by: CrewMember, id: string): Promise<void> {
  const member = memberAt(crew, id);
  if (member.id !== by.id) requireOrganiser(by, t("free somebody else's name"));
  if (member.unconfirmed && !member.organiser) await undoTap(env, crew, member);
  else if (hasJoined(member)) await vacate(env, crew, by, member);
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
  const account = personOf(wantedBy);
  const limited = within(env.DB, [roomInCrews([account, id], crew.id)]);
  // Beforehand too, since whoever has the name loses it first.
  await limited.batch([]);
  await vacate(env, crew, by, member);
  await limited.batch(becoming(env.DB, [nameOf(member)], account));
  await refileFor(env, crew, [account]);
}
