/**
 * Hands sockets to rooms. A phone reconnects before most of its scores, so once D1 has vouched for it, it is given a
 * pass to that one room. A room refuses the passes of an account that has ended a login since.
 */
import type { Context, MiddlewareHandler } from "hono";
import { LIMITS } from "../../protocol/limits.ts";
import { ON_BEHALF_OF } from "../../protocol/round/frames.ts";
import { t } from "../../words/translate.ts";
import type { Public, SignedIn } from "../env.ts";
import { fail } from "../http/errors.ts";
import { upgraded, upgrading } from "../http/socket-upgrade.ts";
import { userChannel } from "../people/channels/send.ts";
import { findLogin } from "../people/logins/cookie.ts";
import { type PassKind, passCookie, readPass } from "../people/logins/pass.ts";
import { setCookies } from "../people/logins/relay.ts";
import { signedOut } from "../people/logins/session.ts";
import { PASS_HEADER, VIEWER_HEADER } from "./room/object.ts";
import type { Viewer } from "./room/ports.ts";
import { codeOf, noSuchRound } from "./rooms.ts";

interface Admission {
  user: string;
  code: string;
}

const roomPass = (round: string): PassKind => ({
  name: "dotcard.room",
  lasts: LIMITS.roomPass,
  path: `/api/rounds/${round}/socket`,
});

/**
 * For a login that D1 has just vouched for, and a room that is open. The room still decides who has a seat. Answers
 * false, and gives none, if the login might have been ended since.
 */
async function vouch<Scope extends Public>(
  c: Context<Scope>,
  round: string,
  admission: Admission,
): Promise<boolean> {
  const cookie = await passCookie(c, roomPass(round), admission);
  const isSure = await userChannel(c.env, admission.user).entering(admission.code);
  if (isSure) setCookies(c, [cookie]);
  return isSure;
}

/** For a request that the round's socket is about to follow. */
export async function givePass(c: Context<SignedIn>, round: string, code: string): Promise<void> {
  await vouch(c, round, { user: c.var.me.id, code });
}

async function dial<Scope extends Public>(
  c: Context<Scope>,
  code: string,
  viewer: Viewer,
  more = {},
): Promise<WebSocket | null> {
  const upgrade = upgrading(c, { [VIEWER_HEADER]: JSON.stringify(viewer), ...more });
  // Without the query, which the room would log with its errors.
  const answer = await c.env.ROOM.getByName(code).fetch(new URL(c.req.path, c.req.url), upgrade);
  if (answer.status === 429) fail(429, "full", t`A leaderboard is shown on at most ${LIMITS.boards} screens`);
  return answer.webSocket;
}

/** Lets a player back in by their pass, without D1. Any doubt is left to the checks that follow. */
export const byPass: MiddlewareHandler<Public> = async (c, next) => {
  const pass = await readPass<Admission>(c, roomPass(c.req.param("id") ?? ""));
  const meant = c.req.header(ON_BEHALF_OF) ?? c.req.query(ON_BEHALF_OF);
  if (!pass || (meant && meant !== pass.user)) return next();
  const socket = await dial(
    c,
    pass.code,
    { user: pass.user, watching: false },
    { [PASS_HEADER]: pass.issuedAt },
  );
  return socket ? upgraded(c, socket) : next();
};

export async function connect<Scope extends Public>(
  c: Context<Scope>,
  id: string,
  viewer: Viewer,
): Promise<Response> {
  const code = await codeOf(c.env, id);
  const socket = (await dial(c, code, viewer)) ?? noSuchRound();
  const { user, key } = viewer;
  // A screen with a key has no login. One that ends from here on is put out of the room by its channel.
  if (key !== undefined || (await vouch(c, id, { user, code })) || (await findLogin(c)))
    return upgraded(c, socket);
  await c.env.ROOM.getByName(code).dismiss(user);
  return signedOut();
}
