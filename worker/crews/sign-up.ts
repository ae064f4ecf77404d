/** Saying who is in, and what follows for the tee sheet. */

import { sql } from "drizzle-orm";
import { attendance } from "../../drizzle/crews.ts";
import type { MemberId } from "../../golf/crews/crew.ts";
import { mended, type TeeSheet } from "../../golf/crews/tee-sheet.ts";
import type { AnswerChange } from "../../protocol/crews/events.ts";
import type { Action } from "../../protocol/round/apply.ts";
import { sameName } from "../../protocol/text.ts";
import { t } from "../../words/translate.ts";
import { dbOf, statementOf } from "../db.ts";
import type { Env } from "../env.ts";
import { fail } from "../http/errors.ts";
import {
  type Crew,
  type CrewMember,
  isIn,
  memberAt,
  noSuchCrew,
  readCrew,
  requireOrganiser,
} from "./crew.ts";
import { betsOf, type CrewEvent } from "./events.ts";
import { answersTo, closesAt, isAhead, lineUpOf } from "./line-up.ts";
import { addMembers } from "./members.ts";
import { reviewing } from "./notices.ts";
import { hasTeedOff, type OpenOuting, outingOf, regroup } from "./outing.ts";
import { rereadRounds } from "./rereading.ts";
import { outdating } from "./season-rows.ts";
import { drawn, rewriteSheet, walkingUnits, withMove } from "./tee-sheet.ts";

/** A member can drop out at any time, since the group had better know. */
function requireSay(
  event: CrewEvent,
  by: CrewMember,
  isTheirs: boolean,
  { answer, pots, ...rest }: AnswerChange,
): void {
  if (by.organiser) return;
  if (!isTheirs || Object.keys(rest).length > 0)
    requireOrganiser(by, t("answer for somebody else, or set a handicap"));
  const isClosed = !isAhead(event) || Date.now() >= (closesAt(event) ?? Infinity);
  if (event.status !== "planned" || (isClosed && (answer !== "out" || pots)))
    fail(409, "closed", t("Sign-up has closed. Ask an organiser."));
}

/** What an answer changes of a seat that is already on the card. */
function onTheCard(
  crew: Crew,
  { cells, seating, event }: OpenOuting,
  member: MemberId,
  { handicap, playsOff, pots }: AnswerChange,
): Action[] {
  const seat = [...seating].find(([, id]) => id === member)?.[0];
  if (!seat || !cells[`seat/${seat}`]?.plays) return [];
  const details = {
    ...(handicap !== undefined && { handicap: handicap ?? memberAt(crew, member).playing }),
    ...(playsOff !== undefined && { playsOff }),
  };
  const changed = betsOf(crew, event).flatMap(({ id, optional }): Action[] => {
    const bet = cells[`bet/${id}`];
    if (!pots || !optional || !bet || bet.sides || bet.seats.includes(seat) === pots.includes(id)) return [];
    const seats = pots.includes(id) ? [...bet.seats, seat] : bet.seats.filter((each) => each !== seat);
    return [{ type: "bet.edit", bet: id, terms: { seats } }];
  });
  return [{ type: "seat.edit", seat, details }, ...changed];
}

export async function answerFor(
  env: Env,
  crew: Crew,
  event: CrewEvent,
  by: CrewMember,
  id: MemberId,
  change: AnswerChange,
  guestOf?: MemberId,
): Promise<void> {
  const member = memberAt(crew, id);
  const before = await answersTo(env, event);
  const host = guestOf ?? before.find(({ person }) => person === id)?.guestOf;
  requireSay(event, by, id === by.id || host === by.id, change);
  if (!isIn(member) && change.answer === "in") fail(409, "left", t`${member.name} has left the crew`);
  if (change.playsFor) memberAt(crew, change.playsFor);
  const found = await outingOf(env, crew, event);
  const outing = found?.cells.status === "active" ? found : undefined;
  if (outing && "answer" in change && change.answer !== "in" && hasTeedOff(outing, id))
    fail(409, "playing", t`${member.name} has scores on the card. Withdraw them in the outing.`);

  // Saying the same again keeps their turn, and so does saying "in" for somebody who was expected.
  const was = lineUpOf(crew, event, before);
  const wasIn = [...was.playing, ...was.waiting].includes(id);
  const answeredAt = change.answer === "in" && wasIn ? 0 : Date.now();
  const turn = change.answer && {
    answeredAt: sql`iif(answer IS ${change.answer}, answered_at, ${answeredAt})`,
  };
  const given = { ...change, ...(guestOf && { guestOf }), person: id };
  const answering = dbOf(env)
    .insert(attendance)
    .values({ ...given, eventId: event.id, answeredAt })
    .onConflictDoUpdate({ target: [attendance.eventId, attendance.person], set: { ...given, ...turn } });
  await env.DB.batch([statementOf(env.DB, answering), reviewing(env.DB, event.id)]);

  if ("playsFor" in change) await outdating(env.DB, event.seasonId).run();
  if (isAhead(event) && event.sheet) await rewriteSheet(env, crew, event.id, (sheet) => sheet);
  if ("handicap" in change) await rereadRounds(env, event);
  if (!outing) return;
  await outing.direct({ actions: onTheCard(crew, outing, id, change) });
  if (!("answer" in change)) return;
  // The outing's own list stands, but for what this answer changed: a no-show may have been taken off there.
  const after = await answersTo(env, event);
  const now = lineUpOf(crew, event, after).playing;
  const staying = outing.sheet
    .flat()
    .filter((each) => now.includes(each) || (each !== id && !was.playing.includes(each)));
  const arriving = now.filter(
    (each) => (each === id || !was.playing.includes(each)) && !staying.includes(each),
  );
  const { units } = await walkingUnits(env, crew, event, after);
  await regroup(env, crew, outing, mended(outing.sheet, [...staying, ...arriving], event.play.size, units));
}

/** Somebody who has been a guest before is the same person. */
export async function bringGuest(
  env: Env,
  crew: Crew,
  event: CrewEvent,
  by: CrewMember,
  guest: { name: string; handicap: number | null },
): Promise<void> {
  requireSay(event, by, true, { answer: "in" });
  const named = ({ members }: Crew) =>
    members.find((member) => isIn(member) && sameName(member.name, guest.name));
  const known = named(crew);
  if (known && known.role !== "guest")
    fail(409, "name-taken", t`${known.name} is a member. If this is somebody else, add an initial.`);
  if (!known) await addMembers(env, crew, by, [{ ...guest, role: "guest" }]);
  const grown = (await readCrew(env, crew.id)) ?? noSuchCrew();
  await answerFor(env, grown, event, by, named(grown)?.id ?? "", { answer: "in" }, by.id);
}

async function rearrange(
  env: Env,
  crew: Crew,
  event: CrewEvent,
  sheetFor: (sheet: TeeSheet | null, event: CrewEvent) => Promise<TeeSheet> | TeeSheet,
): Promise<void> {
  if (event.status !== "planned") fail(409, "over", t("This event is over"));
  const outing = await outingOf(env, crew, event);
  if (outing) await regroup(env, crew, outing, await sheetFor(outing.sheet, event));
  else await rewriteSheet(env, crew, event.id, sheetFor);
}

export async function drawSheet(env: Env, crew: Crew, event: CrewEvent): Promise<void> {
  const outing = await outingOf(env, crew, event);
  if (outing && hasTeedOff(outing)) fail(409, "playing", t("Play has begun, so move players one at a time"));
  await rearrange(env, crew, event, async (_, latest) =>
    drawn(env, crew, latest, await answersTo(env, latest)),
  );
}

export const movePlayer = (
  env: Env,
  crew: Crew,
  event: CrewEvent,
  member: MemberId,
  to: number,
  swap: MemberId | null,
): Promise<void> => rearrange(env, crew, event, (sheet) => withMove(sheet, member, to, swap));
