/** The real worker, with three more routes under `/api/test`. */
import worker, { RoomObject as Room } from "../../../worker/index.ts";
import { forgetUpgrade, upgrade } from "../../../worker/upgrade/job.ts";

export { ChannelObject, OutboxObject } from "../../../worker/index.ts";

/** Only the time of a socket's last ping is changed, which is all that a dead phone would change. */
export class RoomObject extends Room {
  constructor(state, env) {
    super(state, env);
    const lastPing = state.getWebSocketAutoResponseTimestamp.bind(state);
    state.getWebSocketAutoResponseTimestamp = (socket) =>
      state.storage.kv.get(`silent/${socket.deserializeAttachment().user}`) ?? lastPing(socket);
  }

  silence(user: string, minutes: number) {
    this.ctx.storage.kv.put(`silent/${user}`, new Date(Date.now() - minutes * 60_000));
  }
}

const ROUTES = {
  /** Has a room take a phone for dead since some minutes ago. */
  async "/api/test/silence"({ code, user, minutes }, env) {
    await env.ROOM.getByName(code).silence(user, minutes);
    return { ok: true };
  },

  /** Runs statements, such as migrations or an earlier release's rows, and answers with the rows of the last. */
  async "/api/test/sql"(statements, { DB }) {
    forgetUpgrade();
    return (await DB.batch(statements.map(([sql, ...values]) => DB.prepare(sql).bind(...values)))).at(-1)
      .results;
  },

  /** Holds the upgrade half-way: answers once a page with lines in it is in D1, and never tells the upgrade so. */
  "/api/test/upgrade": (_, env, ctx) =>
    new Promise((held) => {
      async function batch(statements) {
        const results = await env.DB.batch(statements);
        if (!(await env.DB.prepare("SELECT 1 FROM lines").first())) return results;
        held((await env.DB.prepare("SELECT step, after FROM upgrades").all()).results);
        await scheduler.wait(600_000);
      }
      ctx.waitUntil(upgrade({ ...env, DB: { prepare: (sql) => env.DB.prepare(sql), batch } }));
    }),
};

export default {
  async fetch(request, env, ctx) {
    const route = ROUTES[new URL(request.url).pathname];
    return route
      ? Response.json(await route(await request.json(), env, ctx))
      : worker.fetch(request, env, ctx);
  },
};
