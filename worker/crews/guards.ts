/** The middleware that finds a route's crew, and checks who is asking. */

import type { MiddlewareHandler } from "hono";
import { CREW_LINK } from "../../protocol/crews/views.ts";
import { t } from "../../words/translate.ts";
import type { Env, Public, SignedIn } from "../env.ts";
import { fail } from "../http/errors.ts";
import { addressOf, perAccount, throttle } from "../http/throttle.ts";
import { balancesIn } from "../money/journal/crew-books.ts";
import { whoIs } from "../people/logins/session.ts";
import {
  type Crew,
  type CrewMember,
  isIn,
  memberFor,
  noSuchCrew,
  readCrew,
  requireOrganiser,
  requireStillIn,
  seesStakes,
  type Viewer,
} from "./crew.ts";

async function viewerOf(env: Env, crew: Crew, user: string | undefined): Promise<Viewer> {
  const own = memberFor(crew, user);
  if (own?.unconfirmed) return { user, member: isIn(own) ? own : undefined, inBook: undefined };
  if (own && isIn(own)) return { user, member: own, inBook: own };
  const held = own ?? crew.members.find(({ former }) => former === user);
  const balances = held ? await balancesIn(env.DB, crew.id) : [];
  const isOpen = balances.some(({ person, amount }) => person === held?.person && (own || amount > 0));
  return { user, member: isOpen ? own : undefined, inBook: isOpen ? held : undefined };
}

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
export const throttled = perAccount("crews", "ADDRESS_LIMIT");

/** For a member, or somebody who has left and is not yet square. */
export const settlingUp: MiddlewareHandler<InCrew> = async (c, next) => {
  await throttle(c.env.ADDRESS_LIMIT, `crews:${c.var.me.id}`);
  const crew = (await readCrew(c.env, c.req.param("id") ?? "")) ?? noSuchCrew();
  c.set("crew", crew);
  c.set("member", (await viewerOf(c.env, crew, c.var.me.id)).member ?? noSuchCrew());
  await next();
};

/** The same, but somebody who has left can only read. */
export const inCrew: MiddlewareHandler<InCrew> = async (c, next) => {
  await settlingUp(c, () => {
    if (c.req.method !== "GET") requireStillIn(c.var.member);
    return next();
  });
};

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
