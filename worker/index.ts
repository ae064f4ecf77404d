import { t } from "../words/translate.ts";
import { sweepGuests } from "./accounts/sweep.ts";
import { api } from "./api.ts";
import type { Env } from "./env.ts";
import { GUARDED } from "./http/headers.ts";
import { newRequestId, REQUEST_ID } from "./http/request-id.ts";
import { withPreview } from "./link-previews.ts";
import { sweepNotices } from "./people/notices/inbox.ts";
import { outboxOf } from "./people/notices/notifying.ts";
import { upgrade } from "./upgrade/job.ts";

export { OutboxObject } from "./outbox-object.ts";
export { ChannelObject } from "./people/channels/object.ts";
export { RoomObject } from "./room-object.ts";

const FILE = /^\/assets\/|\.\w+$/;

/**
 * For an address that matches none of the app's files. A screen's gets the app. A file's gets a 404: the
 * platform's own fallback would answer for a script with HTML, which a phone would then cache for a year.
 */
function appShell(request: Request, env: Env): Response | Promise<Response> {
  const url = new URL(request.url);
  if (!FILE.test(url.pathname)) return env.ASSETS.fetch(new Request(new URL("/app", url), request));
  const id = newRequestId();
  console.info(`Request ${id}: ${request.method} (a file) 404 not-found`);
  return new Response(t("There is no such file"), { status: 404, headers: { ...GUARDED, [REQUEST_ID]: id } });
}

export default {
  async fetch(request, env, ctx) {
    const url = new URL(request.url);
    if (url.pathname.startsWith("/api/")) return api.fetch(request, env, ctx);
    return withPreview(await appShell(request, env), url, env);
  },

  /** Daily. Rooms need no sweeping, since each has an alarm of its own. */
  async scheduled({ scheduledTime }, env) {
    if (!(await upgrade(env))) return;
    console.log(`Removed ${await sweepGuests(env, scheduledTime)} abandoned guests`);
    await sweepNotices(env.DB, scheduledTime);
    await outboxOf(env).wake();
  },
} satisfies ExportedHandler<Env>;
