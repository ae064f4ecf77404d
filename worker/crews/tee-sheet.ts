/** Drawing an event's groups, and keeping them as people come and go. */

import { and, desc, eq, isNotNull, lt, ne } from "drizzle-orm";
import { events } from "../../drizzle/crews.ts";
import type { MemberId } from "../../golf/crews/crew.ts";
import { familiarity, joined, mended, moved, type TeeSheet } from "../../golf/crews/tee-sheet.ts";
import { drawGroups } from "../../golf/field/draw.ts";
import { groupsInTurn } from "../../golf/league/tee-order.ts";
import { MINUTE } from "../../protocol/durations.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { t } from "../../words/translate.ts";
import { dbOf } from "../db.ts";
import type { Env } from "../env.ts";
import { fail } from "../http/errors.ts";
import { provided, retrying } from "../money/journal/guard.ts";
import { type Crew, memberAt } from "./crew.ts";
import { type CrewEvent, eventAt } from "./events.ts";
import { walkingTogether } from "./league/opening.ts";
import { type Attending, answersTo, isAhead, lineUpOf } from "./line-up.ts";
import { reviewing } from "./notices.ts";

/** How many earlier sheets the draw looks at, to find new partners. */
const REMEMBERED = 6;

/** An organiser moves several players in a row, and each should hear only where they end up. */
const SETTLING = 2 * MINUTE;

/** A sub is on the team of the member whose place they take. */
export const teamOf = (crew: Crew, answers: Attending[], member: MemberId): string | null => {
  const place = answers.find(({ person }) => person === member)?.playsFor ?? member;
  return crew.members.find(({ id }) => id === place)?.team ?? null;
};

/** Lists of people who walk together: a match, a team that fits in a group, a guest and their host. A league's matches go off in turn. */
export async function walkingUnits(
  env: Env,
  crew: Crew,
  event: CrewEvent,
  answers: Attending[],
): Promise<{ units: MemberId[][]; inTurn: boolean }> {
  const { playing } = lineUpOf(crew, event, answers);
  const league = await walkingTogether(env, crew, event, answers);
  const teams = Map.groupBy(playing, (member) => teamOf(crew, answers, member));
  teams.delete(null);
  const lists = event.session
    ? event.session.matches.map((match) => match.flat())
    : [
        ...(league.lists.length > 0
          ? league.lists
          : [...teams.values()].filter(
              ({ length }) => event.play.teamsTogether && length <= event.play.size,
            )),
        ...answers.flatMap(({ person, guestOf }) => (guestOf ? [[guestOf, person]] : [])),
      ];
  const units = joined(lists, playing);
  if (!league.inTurn) return { units, inTurn: false };
  const turns = new Map(league.lists.flatMap((list, turn) => list.map((member) => [member, turn] as const)));
  const turnOf = (unit: MemberId[]): number =>
    Math.min(...unit.map((member) => turns.get(member) ?? turns.size));
  return { units: units.sort((a, b) => turnOf(a) - turnOf(b)), inTurn: true };
}

/** Mended as it is read, so that it is right whatever changed: an answer, the cap, a member who left. */
export async function sheetOf(
  env: Env,
  crew: Crew,
  event: CrewEvent,
  answers: Attending[],
): Promise<TeeSheet | null> {
  if (!event.sheet || !isAhead(event)) return event.sheet;
  const { units } = await walkingUnits(env, crew, event, answers);
  return mended(event.sheet, lineUpOf(crew, event, answers).playing, event.play.size, units);
}

export async function drawn(env: Env, crew: Crew, event: CrewEvent, answers: Attending[]): Promise<TeeSheet> {
  const [{ units, inTurn }, earlier] = await Promise.all([
    walkingUnits(env, crew, event, answers),
    dbOf(env)
      .select({ sheet: events.sheet })
      .from(events)
      .where(
        and(
          eq(events.crewId, crew.id),
          lt(events.startsAt, event.startsAt),
          ne(events.status, "cancelled"),
          isNotNull(events.sheet),
        ),
      )
      .orderBy(desc(events.startsAt))
      .limit(REMEMBERED),
  ]);
  if (units.flat().length < 2) fail(409, "empty", t("It takes two players who are in"));
  if (inTurn) return groupsInTurn(units, event.play.size);
  const lately = familiarity(earlier.map(({ sheet }) => sheet ?? []));
  const playerOf = (id: MemberId) => ({
    id,
    handicap: answers.find(({ person }) => person === id)?.handicap ?? memberAt(crew, id).playing,
  });
  const groups = drawGroups(
    units.map((unit) => unit.map(playerOf)),
    event.play.size,
    { method: event.play.method, familiarity: (one, other) => lately(one.id, other.id) },
    Math.random,
  );
  return groups.map((group) => group.map(({ id }) => id));
}

type Rewrite = (
  sheet: TeeSheet | null,
  event: CrewEvent,
  answers: Attending[],
) => Promise<TeeSheet | null> | TeeSheet | null;

/** Starts again if somebody else changes the sheet meanwhile, so that neither change is lost. */
export const rewriteSheet = (env: Env, crew: Crew, id: string, rewrite: Rewrite): Promise<void> =>
  retrying(async () => {
    const event = await eventAt(env, crew, id);
    const answers = await answersTo(env, event);
    const [before, after] = [
      event.sheet,
      await rewrite(await sheetOf(env, crew, event, answers), event, answers),
    ].map((sheet) => sheet && JSON.stringify(sheet));
    if (before === after) return;
    await env.DB.batch([
      provided(env.DB, "(SELECT sheet FROM events WHERE id = ?1) IS ?2", id, before),
      env.DB.prepare("UPDATE events SET sheet = ?2 WHERE id = ?1").bind(id, after),
      reviewing(env.DB, id, SETTLING),
    ]);
  });

export function withMove(
  sheet: TeeSheet | null,
  member: MemberId,
  to: number,
  swap: MemberId | null,
): TeeSheet {
  if (!sheet?.flat().includes(member) || (swap && !sheet[to]?.includes(swap)))
    fail(409, "stale", t("The tee sheet has just changed. Look it over and try again."));
  const after = moved(sheet, member, to, swap);
  if (after.some(({ length }) => length > LIMITS.groupSize))
    fail(409, "full", t`A group takes at most ${LIMITS.groupSize} players`);
  return after;
}
