/** The sessions of an account, as its owner sees them: never their tokens. */

import { and, desc, eq, gt, ne } from "drizzle-orm";
import { session } from "../../../drizzle/auth.ts";
import { t } from "../../../words/translate.ts";
import { dbOf } from "../../db.ts";
import type { Env } from "../../env.ts";
import type { Session } from "./cookie.ts";
import { afterLoginsEnd } from "./ended.ts";

export interface Device {
  id: string;
  name: string;
  current: boolean;
  signedInAt: number;
  /** A session is renewed once a day, so this is right to the day. */
  usedAt: number;
}

const LISTED = 100;

/** In order, because each browser also claims to be the ones below it. */
const BROWSERS = {
  Edge: /Edg(e|A|iOS)?\//,
  "Samsung Internet": /SamsungBrowser\//,
  Firefox: /Firefox\/|FxiOS\//,
  Chrome: /Chrome\/|CriOS\//,
  Safari: /Safari\//,
};

const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Windows: /Windows/,
  Mac: /Macintosh/,
  Chromebook: /CrOS/,
  Linux: /Linux/,
};

function deviceName(userAgent: string): string {
  const [browser, system] = [BROWSERS, SYSTEMS].map(
    (kinds) => Object.entries(kinds).find(([, mark]) => mark.test(userAgent))?.[0],
  );
  return browser && system ? t`${browser} on ${system}` : (browser ?? system ?? t("Unknown device"));
}

export async function listDevices(env: Env, here: Session): Promise<Device[]> {
  const rows = await dbOf(env)
    .select()
    .from(session)
    .where(and(eq(session.userId, here.userId), gt(session.expiresAt, new Date())))
    .orderBy(desc(eq(session.id, here.id)), desc(session.updatedAt))
    .limit(LISTED);
  return rows.map((row) => ({
    id: row.id,
    name: deviceName(row.userAgent ?? ""),
    current: row.id === here.id,
    signedInAt: row.createdAt.getTime(),
    usedAt: row.updatedAt.getTime(),
  }));
}

/** Ends one of the account's other sessions, or all of them. */
export async function signOutElsewhere(env: Env, here: Session, id?: string): Promise<void> {
  const others = and(eq(session.userId, here.userId), ne(session.id, here.id));
  await dbOf(env)
    .delete(session)
    .where(id ? and(others, eq(session.id, id)) : others);
  await afterLoginsEnd(env, here.userId);
}
