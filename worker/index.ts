import { t } from "../words/translate.ts";
import { api } from "./api.ts";
import { dailyJob, hasJobKey } from "./daily-job.ts";
import type { Env } from "./env.ts";
import { GUARDED } from "./http/headers.ts";
import { newRequestId, REQUEST_ID } from "./http/request-id.ts";
import { withPreview } from "./link-previews.ts";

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
    if (!url.pathname.startsWith("/api/")) return withPreview(await appShell(request, env), url, env);
    if (url.pathname === "/api/daily-job" && (await hasJobKey(request, env))) {
      await dailyJob(env);
      return new Response(null, { status: 204 });
    }
    const answer = Promise.resolve(api.fetch(request, env, ctx));
    // Cloudflare cancels a request whose phone has hung up, which would leave a write half done.
    if (request.method !== "GET") ctx.waitUntil(answer);
    return answer;
  },

  scheduled: (_controller, env) => dailyJob(env),
} satisfies ExportedHandler<Env>;
