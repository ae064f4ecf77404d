/** Who is in an event, as its answers stand. */

import { eq } from "drizzle-orm";
import { attendance } from "../../drizzle/crews.ts";
import { MAX_FIELD } from "../../golf/bets/bets.ts";
import { type LineUp, lineUp } from "../../golf/crews/sign-up.ts";
import type { Tee } from "../../golf/round.ts";
import { HOUR } from "../../protocol/durations.ts";
import { sameName } from "../../protocol/text.ts";
import { dbOf } from "../db.ts";
import type { Env } from "../env.ts";
import { type Crew, type CrewMember, isIn, memberAt } from "./crew.ts";
import { daysAfter, momentOf } from "./dates.ts";
import type { CrewEvent } from "./events.ts";

export type Attending = typeof attendance.$inferSelect;

export const answersTo = (env: Pick<Env, "DB">, event: CrewEvent): Promise<Attending[]> =>
  dbOf(env).select().from(attendance).where(eq(attendance.eventId, event.id));

export function teeFor(crew: Crew, { course, play }: CrewEvent, member: string): Tee | undefined {
  const tees = course?.tees ?? [];
  const named = (name: string | null) => tees.find((tee) => name && sameName(tee.name, name));
  return named(memberAt(crew, member).tee) ?? named(play.tee) ?? (tees.length === 1 ? tees[0] : undefined);
}

export const closesAt = ({ startsAt, play }: CrewEvent): number | null =>
  play.closes === null ? null : startsAt - play.closes * HOUR;

/** An event with no time has no tee times to tell of. */
export const drawsAt = (event: CrewEvent): number | null =>
  event.time === null
    ? null
    : (closesAt(event) ?? momentOf({ date: daysAfter(event.date, -1), time: "20:00", zone: event.zone }));

export const opensAt = ({ startsAt, time }: CrewEvent): number => startsAt - (time ? 3 * HOUR : 0);

export const isAhead = ({ status, outing }: CrewEvent): boolean => status === "planned" && outing === null;

/** Until its outing opens, those who are expected count as in without saying so, and those who have left count for nothing. */
export function lineUpOf(crew: Crew, event: CrewEvent, answers: Attending[]): LineUp {
  const said = new Map(answers.map((row) => [row.person, row]));
  const paired = new Set(event.session?.matches.flat(2));
  const isExpected = ({ id, role }: CrewMember): boolean =>
    isAhead(event) && (paired.has(id) || (event.play.everybody && role === "regular"));
  const everybody = crew.members
    .filter((member) => isIn(member) || !isAhead(event))
    .map((member) => {
      const { answer = null, answeredAt = 0 } = said.get(member.id) ?? {};
      return {
        member: member.id,
        answer: answer ?? (isExpected(member) ? "in" : null),
        at: answer ? answeredAt : 0,
      };
    });
  return lineUp(everybody, event.play.cap ?? MAX_FIELD);
}
