/** Writing to the outbox. A notice goes in the batch of its cause, so there is never one without the other. */

import type { MiddlewareHandler } from "hono";
import { type Detail, KIND_OF, type News } from "../../../protocol/notices.ts";
import { type PersonId, userOf } from "../../../protocol/tab/journal.ts";
import type { Env, Public } from "../../env.ts";
import { inBackground } from "../channels/send.ts";
import { acrossABlock } from "../friends/conditions.ts";

export interface NewNotice {
  /** Those without an account are passed over, and so is the sender. */
  to: PersonId[];
  from?: PersonId | null;
  /** Nobody is told of the same cause twice. */
  cause: string;
  news: News;
  detail?: Detail;
  path: string;
}

/* A kind that is switched off arrives read, and only what is unread is pushed. */
const INSERT = `
  INSERT OR IGNORE INTO notices (user_id, sender, cause, at, news, detail, path, unread)
  SELECT recipient.id, sender.id, value ->> 'cause', ?2, value -> 'news', value -> 'detail', value ->> 'path',
    NOT EXISTS (SELECT 1 FROM muted_kinds WHERE user_id = recipient.id AND kind = value ->> 'kind')
  FROM json_each(?1) CROSS JOIN user AS recipient ON recipient.id = value ->> 'user'
  LEFT JOIN user AS sender ON sender.id = value ->> 'sender'
  WHERE NOT ${acrossABlock("recipient.id", "sender.id")}`;

/** One statement, or none if there is nobody to tell. `when` is SQL, which may name `sender.id` and `recipient.id`. */
export function notifying(db: D1Database, notices: NewNotice[], when: string = "1"): D1PreparedStatement[] {
  const rows = notices.flatMap(({ to, from, detail = {}, ...notice }) =>
    [...new Set(to)]
      .filter((person) => person !== from)
      .flatMap((person) => userOf(person) ?? [])
      .map((user) => ({
        ...notice,
        user,
        detail,
        sender: userOf(from ?? ""),
        kind: KIND_OF[notice.news.type],
      })),
  );
  return rows.length > 0 ? [db.prepare(`${INSERT} AND ${when}`).bind(JSON.stringify(rows), Date.now())] : [];
}

export const outboxOf = (env: Env): ReturnType<Env["OUTBOX"]["getByName"]> => env.OUTBOX.getByName("outbox");

/** Call after the batch. If the call is lost, the notice leaves with the next one that anybody causes. */
export const wakeOutbox = (env: Env): void => inBackground(outboxOf(env).wake());

/** For routes whose writes may leave a notice. */
export const wakesOutbox: MiddlewareHandler<Public> = async (c, next) => {
  await next();
  if (c.req.method !== "GET" && c.res.ok) wakeOutbox(c.env);
};
