/** A crew with its members, and who is looking at it. */
import { eq } from "drizzle-orm";
import type { MiddlewareHandler } from "hono";
import * as z from "zod/mini";
import { crews, members } from "../../drizzle/crews.ts";
import type { MemberId } from "../../golf/crews/crew.ts";
import { CREW_LINK } from "../../protocol/crews/views.ts";
import { longId } from "../../protocol/ids.ts";
import type { Handles } from "../../protocol/tab/handles.ts";
import { type PersonId, personOf, userOf } from "../../protocol/tab/journal.ts";
import { t } from "../../words/translate.ts";
import { dbOf } from "../db.ts";
import type { Env, Public, SignedIn } from "../env.ts";
import { fail } from "../http/errors.ts";
import { input } from "../http/input.ts";
import { addressOf, throttle } from "../http/throttle.ts";
import { balancesIn } from "../money/journal/crew-books.ts";
import { identify } from "../money/journal/people.ts";
import { whoIs } from "../people/logins/session.ts";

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

async function viewerOf(env: Env, crew: Crew, user: string | undefined): Promise<Viewer> {
  const own = memberFor(crew, user);
  if (own?.unconfirmed) return { user, member: isIn(own) ? own : undefined, inBook: undefined };
  if (own && isIn(own)) return { user, member: own, inBook: own };
  const held = own ?? crew.members.find(({ former }) => former === user);
  const balances = held ? await balancesIn(env.DB, crew.id) : [];
  const isOpen = balances.some(({ person, amount }) => person === held?.person && (own || amount > 0));
  return { user, member: isOpen ? own : undefined, inBook: isOpen ? held : undefined };
}

/** Whether they are told what is played for, and have a page of money. */
export const seesStakes = ({ member, inBook }: Viewer): boolean => Boolean(member ?? inBook);

export const DONE = { ok: true } as const;

export const byId = input("param", z.object({ id: longId }));

export type Viewing = Public & { Variables: { crew: Crew; viewer: Viewer } };
export type InCrew = SignedIn & { Variables: { crew: Crew; member: CrewMember } };

/** For a member, or anybody with the link. */
export const viewing: MiddlewareHandler<Viewing> = async (c, next) => {
  const me = await whoIs(c);
  if (!me) await throttle(c.env.ADDRESS_LIMIT, `crew:${addressOf(c)}`);
  const crew = (await readCrew(c.env, c.req.param("id") ?? "")) ?? noSuchCrew();
  const viewer = await viewerOf(c.env, crew, me?.id);
  const hasLink = c.req.header(CREW_LINK) === crew.link;
  if (!seesStakes(viewer) && !hasLink) noSuchCrew();
  c.set("crew", crew);
  c.set("viewer", { ...viewer, hasLink });
  await next();
};

/** An organiser answers for a whole field in a minute, so the allowance is the wide one. */
export const paced: MiddlewareHandler<SignedIn> = async (c, next) => {
  await throttle(c.env.ADDRESS_LIMIT, `crews:${c.var.me.id}`);
  await next();
};

/** For a member, or somebody who has left and is not yet square. */
export const settlingUp: MiddlewareHandler<InCrew> = async (c, next) => {
  await throttle(c.env.ADDRESS_LIMIT, `crews:${c.var.me.id}`);
  const crew = (await readCrew(c.env, c.req.param("id") ?? "")) ?? noSuchCrew();
  c.set("crew", crew);
  c.set("member", (await viewerOf(c.env, crew, c.var.me.id)).member ?? noSuchCrew());
  await next();
};

export function requireStillIn(member: CrewMember): void {
  if (!isIn(member)) fail(403, "left", t("You have left this crew"));
}

/** The same, but somebody who has left can only read. */
export const inCrew: MiddlewareHandler<InCrew> = async (c, next) => {
  await settlingUp(c, () => {
    if (c.req.method !== "GET") requireStillIn(c.var.member);
    return next();
  });
};

export function requireOrganiser(member: CrewMember, action: string = t("do that")): void {
  if (!member.organiser) fail(403, "forbidden", t`Only an organiser can ${action}`);
}

/** Goes after `inCrew`, for what shows or moves money. */
export const confirmed: MiddlewareHandler<InCrew> = async (c, next) => {
  if (c.var.member.unconfirmed)
    fail(403, "unconfirmed", t("This opens once an organiser has confirmed who you are"));
  await next();
};

/** Goes after `inCrew`. */
export const organiser: MiddlewareHandler<InCrew> = async (c, next) => {
  requireOrganiser(c.var.member);
  await next();
};
