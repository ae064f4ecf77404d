/** Finds who a request's cookie belongs to, in one query of better-auth's table. It is called only to renew. */
import { isAPIError } from "better-auth/api";
import { getCookies } from "better-auth/cookies";
import { and, eq, gt, sql } from "drizzle-orm";
import type { Context } from "hono";
import { getSignedCookie } from "hono/cookie";
import type { CookieOptions } from "hono/utils/cookie";
import { session, user } from "../../../drizzle/auth.ts";
import type { Me } from "../../../protocol/accounts/profile.ts";
import { dbOf } from "../../db.ts";
import type { Public } from "../../env.ts";
import { meColumns } from "../profiles/me.ts";
import { authOf, SESSION_SECONDS } from "./auth.ts";
import { asCaller, setCookies } from "./relay.ts";

export type Session = Pick<typeof session.$inferSelect, "id" | "userId" | "createdAt" | "expiresAt">;

const { id, userId, createdAt, expiresAt } = session;

/** It has a prefix over HTTPS. */
export const sessionCookieName = (c: Context): string => getCookies({ baseURL: c.req.url }).sessionToken.name;

/** For our own cookies, which only the API reads. */
export const cookieOptions = (c: Context, seconds: number, path: string = "/api"): CookieOptions => ({
  path,
  maxAge: seconds,
  httpOnly: true,
  sameSite: "Lax",
  secure: c.req.url.startsWith("https:"),
});

function isDueRenewal({ expiresAt }: Session): boolean {
  const { expiresIn, updateAge } = SESSION_SECONDS;
  return expiresAt.getTime() - Date.now() <= (expiresIn - updateAge) * 1000;
}

/** False if the session has just been ended, for which better-auth may throw or answer null. */
async function renew<Scope extends Public>(c: Context<Scope>): Promise<boolean> {
  try {
    const { headers, response } = await authOf(c).api.getSession(asCaller(c));
    // A dead cookie is not cleared: by the time that this answer arrives, a login may have replaced it.
    if (response) setCookies(c, headers.getSetCookie());
    return response !== null;
  } catch (error) {
    if (isAPIError(error) && error.statusCode === 401) return false;
    throw error;
  }
}

export interface Login {
  me: Me;
  session: Session;
  /** How far D1 has read the notes that outlast a restore. See ended.ts. */
  notesRead: string | null;
}

const tokenOf = <Scope extends Public>(c: Context<Scope>): Promise<string | false | undefined> =>
  getSignedCookie(c, c.env.AUTH_SECRET ?? "", sessionCookieName(c));

export async function deleteLogin<Scope extends Public>(c: Context<Scope>): Promise<void> {
  const token = await tokenOf(c);
  if (token) await dbOf(c.env).delete(session).where(eq(session.token, token));
}

export async function findLogin<Scope extends Public>(c: Context<Scope>): Promise<Login | undefined> {
  const token = await tokenOf(c);
  if (!token) return undefined;
  const notesRead = sql<string | null>`(SELECT after FROM notes_read)`;
  return dbOf(c.env)
    .select({ me: meColumns, session: { id, userId, createdAt, expiresAt }, notesRead })
    .from(session)
    .innerJoin(user, eq(user.id, userId))
    .where(and(eq(session.token, token), gt(expiresAt, new Date())))
    .get();
}

declare module "hono" {
  interface ContextVariableMap {
    /** As it was found when a write began. */
    login?: Login;
  }
}

/** Looks it up, unless it is given, and renews it if that is due. So it outlasts any pass or socket that it is given. */
export async function loginOf<Scope extends Public>(
  c: Context<Scope>,
  found?: Login,
): Promise<Login | undefined> {
  const login = found ?? (await findLogin(c));
  if (!login || !isDueRenewal(login.session)) return login;
  return (await renew(c)) ? login : undefined;
}
