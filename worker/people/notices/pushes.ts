/** Emptying the outbox: each new notice is told to open pages, and becomes a push for each phone. */
import { HOUR } from "../../../protocol/durations.ts";
import type { News } from "../../../protocol/notices.ts";
import { noticeInWords } from "../../../words/notices.ts";
import type { Env } from "../../env.ts";
import { logError } from "../../http/log.ts";
import { tell } from "../channels/send.ts";
import { HEARD, SENDER_NAME } from "./inbox.ts";
import { isPushService } from "./push-services.ts";
import { type Phone, type SiteKeys, sendPush } from "./web-push.ts";

const NOTICES_AT_ONCE = 200;
const PUSHES_AT_ONCE = 30;

const GONE = [404, 410];
/** The service says that it did not take the message. After any other failure it may have, so that is not sent again. */
const TRY_LATER = [429, 500, 503];
const RETRIES = 4;
const FIRST_WAIT = 30_000;
const LONGEST_WAIT = HOUR;

const UNSENT = `SELECT seq FROM notices WHERE unsent ORDER BY seq LIMIT ${NOTICES_AT_ONCE}`;

const FAN_OUT = `
  INSERT INTO pushes (notice, session_id, due)
  SELECT seq, session_id, ?1 FROM notices
  CROSS JOIN session ON session.user_id = notices.user_id CROSS JOIN subscriptions ON session_id = session.id
  WHERE seq IN (${UNSENT}) AND unread AND expires_at > ?1`;

const MARK_SENT = `UPDATE notices SET unsent = 0 WHERE seq IN (${UNSENT}) RETURNING user_id AS user`;

/** SQL for when there is next something to send, which is null if there is nothing. */
export const NEXT_SENDING = "coalesce((SELECT 0 FROM notices WHERE unsent), (SELECT min(due) FROM pushes))";

export async function fanOut(env: Env, now: number): Promise<void> {
  const { DB } = env;
  const [, sent] = await DB.batch<{ user: string }>([DB.prepare(FAN_OUT).bind(now), DB.prepare(MARK_SENT)]);
  tell(env, new Set(sent?.results.map(({ user }) => user)), "notices");
}

interface Push extends Phone {
  seq: number;
  session: string;
  tries: number;
  news: string;
  sender: string | null;
  cause: string;
  path: string;
  locale: string | null;
}

const DUE = `SELECT rowid FROM pushes WHERE due <= ?1 ORDER BY due, rowid LIMIT ${PUSHES_AT_ONCE}`;

const READ_DUE = `
  SELECT seq, session_id AS session, tries, news, ${SENDER_NAME} AS sender, cause, path, endpoint, p256dh, auth, site, locale
  FROM pushes CROSS JOIN notices ON seq = notice CROSS JOIN subscriptions USING (session_id)
  WHERE pushes.rowid IN (${DUE}) AND unread AND ${HEARD}`;

const DROP_SUBSCRIPTION = "DELETE FROM subscriptions WHERE endpoint = ?1";
const PUT_BACK = `
  INSERT INTO pushes (notice, session_id, due, tries) SELECT seq, ?2, ?3, ?4 FROM notices WHERE seq = ?1`;

/** Answers with what is to be written about it. */
async function attempt(env: Env, push: Push, keys: SiteKeys): Promise<D1PreparedStatement[]> {
  const { seq, session, tries, endpoint, path, cause } = push;
  const dropping = [env.DB.prepare(DROP_SUBSCRIPTION).bind(endpoint)];
  if (!isPushService(endpoint, env.PUSH_SERVICE)) return dropping;
  const [title, body] = noticeInWords(JSON.parse(push.news) as News, push.sender, push.locale ?? undefined);
  const { ok, status, headers } = await sendPush(push, { title, body, path, tag: cause }, keys);
  if (ok) return [];
  if (GONE.includes(status)) return dropping;
  if (!TRY_LATER.includes(status) || tries === RETRIES)
    throw new Error(`${new URL(endpoint).host} answered ${status}`);
  const asked = Number(headers.get("retry-after")) * 1000;
  const wait = Math.min(asked > 0 ? asked : FIRST_WAIT * 4 ** tries, LONGEST_WAIT);
  return [env.DB.prepare(PUT_BACK).bind(seq, session, Date.now() + wait, tries + 1)];
}

/** A push leaves D1 before it is sent, so a crash can lose one but never repeat it. The inbox has it still. */
export async function sendDue(env: Env, now: number, keys: SiteKeys): Promise<void> {
  const { DB } = env;
  const [due] = await DB.batch<Push>(
    [READ_DUE, `DELETE FROM pushes WHERE rowid IN (${DUE})`].map((sql) => DB.prepare(sql).bind(now)),
  );
  const attempts = (due?.results ?? []).map((push) =>
    attempt(env, push, keys).catch((error) => {
      logError("A push was lost", error);
      return [];
    }),
  );
  const writes = (await Promise.all(attempts)).flat();
  if (writes.length > 0) await DB.batch(writes);
}
