/** A crew with its members, and what each of them may do. */
import { eq } from "drizzle-orm";
import { crews, members } from "../../drizzle/crews.ts";
import type { MemberId } from "../../golf/crews/crew.ts";
import type { Handles } from "../../protocol/tab/handles.ts";
import { type PersonId, personOf, userOf } from "../../protocol/tab/journal.ts";
import { t } from "../../words/translate.ts";
import { dbOf } from "../db.ts";
import type { Env } from "../env.ts";
import { fail } from "../http/errors.ts";
import { identify } from "../money/journal/people.ts";

export interface CrewMember extends Omit<typeof members.$inferSelect, "crewId" | "person" | "newcomer"> {
  id: MemberId;
  /** Who they are today, in the journal. */
  person: PersonId;
  /** Null until they join, and once their account is deleted. */
  user: string | null;
  /** They have only tapped the name, so `person` is not yet that account. */
  unconfirmed: boolean;
  keeper: string | null;
  playing: number | null;
  handles: Handles;
}

export type Crew = typeof crews.$inferSelect & { members: CrewMember[] };

export const hasJoined = ({ person, user }: CrewMember): boolean => Boolean(user ?? userOf(person));
export const accountOf = ({ person, user }: CrewMember): PersonId => (user ? personOf(user) : person);
export const isIn = ({ role }: CrewMember): boolean => role !== "left";

export async function readCrew(env: Pick<Env, "DB">, id: string): Promise<Crew | undefined> {
  const db = dbOf(env);
  const [[crew], rows] = await db.batch([
    db.select().from(crews).where(eq(crews.id, id)),
    db.select().from(members).where(eq(members.crewId, id)),
  ]);
  if (!crew) return undefined;
  const people = await identify(
    env.DB,
    rows.flatMap(({ person, invited, newcomer }) => [person, invited ?? person, newcomer ?? person]),
  );
  const followsProfiles = crew.kind === "trip" && !crew.frozen;
  const everybody = rows.map(({ crewId: _, person: id, newcomer, ...row }): CrewMember => {
    const { id: person = id, keeper = null, handles = {} } = people.get(id) ?? {};
    const { user = null, handicap = null } = people.get(newcomer ?? id) ?? {};
    const profile = user ? handicap : null;
    const playing = followsProfiles ? (profile ?? row.handicap) : (row.handicap ?? profile);
    const invited = row.invited && (people.get(row.invited)?.id ?? null);
    const unconfirmed = newcomer !== null && user !== null;
    return {
      ...row,
      id,
      person,
      user,
      keeper,
      playing,
      invited,
      unconfirmed,
      handles: unconfirmed ? {} : handles,
    };
  });
  return { ...crew, members: everybody.sort((a, b) => a.name.localeCompare(b.name)) };
}

/** An account has two names in a crew once a guest who joined logs in as somebody who had. The one with more rights counts. */
export function memberFor({ members }: Crew, user: string | undefined): CrewMember | undefined {
  const own = members.filter((member) => member.user === user);
  return own.find(({ organiser }) => organiser) ?? own.find(isIn) ?? own[0];
}

export const memberAt = ({ members }: Crew, id: string): CrewMember =>
  members.find((member) => member.id === id) ?? fail(404, "not-found", t("They are not in this crew"));

/** The same answer whether the crew is missing or somebody else's. */
export const noSuchCrew = (): never =>
  fail(404, "not-found", t("This crew does not exist, or you are not in it"));

export interface Viewer {
  user: string | undefined;
  /** Somebody who has left is still one until they are square. */
  member: CrewMember | undefined;
  /** Whose balance they are shown. Nobody's, until they are confirmed. */
  inBook: CrewMember | undefined;
  hasLink?: boolean;
}

/** Whether they are told what is played for, and have a page of money. */
export const seesStakes = ({ member, inBook }: Viewer): boolean => Boolean(member ?? inBook);

export function requireStillIn(member: CrewMember): void {
  if (!isIn(member)) fail(403, "left", t("You have left this crew"));
}

export function requireOrganiser(member: CrewMember, action: string = t("do that")): void {
  if (!member.organiser) fail(403, "forbidden", t`Only an organiser can ${action}`);
}
