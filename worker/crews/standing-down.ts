/** A host can reopen a round, and move a crew's money and standings. So only those who have that say in the crew host its rounds. */
import { newShortId } from "../../protocol/ids.ts";
import { rowsFor } from "../db.ts";
import type { Env } from "../env.ts";
import { type Crew, type CrewMember, isIn } from "./crew.ts";

/* D1 may not have heard yet who is on a card that is open. */
const OUTINGS = `
  SELECT code FROM events CROSS JOIN rounds ON rounds.id = outing WHERE crew_id = ?1 AND (
    rounds.status IN ('waiting', 'active') OR EXISTS (SELECT 1 FROM seats WHERE round_id = outing AND +user_id = ?2))`;

/* Whoever hosts one without being in the crew, since the member who added it may have handed it on. */
const ADDED = `
  SELECT code, user_id AS user FROM events CROSS JOIN event_rounds ON event_id = events.id
  CROSS JOIN rounds ON rounds.id = event_rounds.round_id
  CROSS JOIN seats ON seats.round_id = rounds.id AND seat_id = host_seat
  WHERE events.crew_id = ?1 AND rounds.id IS NOT outing AND user_id NOT IN (SELECT value FROM json_each(?2))`;

function succeed(
  env: Env,
  rounds: { code: string; user: string }[],
  members: CrewMember[],
): Promise<unknown> {
  const heirs = members.flatMap(({ user, id, name }) => (user ? { user, person: id, name } : []));
  const told = rounds.map(({ code, user }) =>
    env.ROOM.getByName(code).direct({ actions: [], succession: { user, heirs, newSeat: newShortId() } }),
  );
  return Promise.all(told);
}

/** Somebody no longer organises, or with `isLeaving` is no longer in the crew at all. Safe to repeat. */
export async function standDown(
  env: Env,
  crew: Crew,
  { id, user }: CrewMember,
  isLeaving: boolean,
): Promise<void> {
  const staying = crew.members.filter((each) => each.user && each.id !== id && isIn(each));
  const organisers = staying.filter(({ organiser }) => organiser);
  if (!user || organisers.some((each) => each.user === user)) return;
  const outings = await rowsFor<{ code: string }>(env.DB, OUTINGS, crew.id, user);
  await succeed(
    env,
    outings.map(({ code }) => ({ code, user })),
    organisers,
  );
  if (!isLeaving) return;
  const added = await rowsFor<{ code: string; user: string }>(
    env.DB,
    ADDED,
    crew.id,
    JSON.stringify(staying.map((each) => each.user)),
  );
  await succeed(env, added, [...organisers, ...staying.filter(({ unconfirmed }) => !unconfirmed)]);
}
