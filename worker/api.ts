import { Hono } from "hono";
import { LIMITS } from "../protocol/limits.ts";
import { t } from "../words/translate.ts";
import { careRoutes } from "./accounts/care-routes.ts";
import { entryRoutes } from "./accounts/entry-routes.ts";
import { accountGate } from "./accounts/gate.ts";
import { guestRoutes } from "./accounts/guest-routes.ts";
import { homeRoutes } from "./accounts/home-routes.ts";
import { resetRoutes } from "./accounts/reset-routes.ts";
import { afterRestore } from "./accounts/restoring/accounts.ts";
import { recoveryRoutes } from "./accounts/restoring/routes.ts";
import { courseRoutes } from "./courses/routes.ts";
import { bookRoutes } from "./crews/book-routes.ts";
import { eventRoutes } from "./crews/event-routes.ts";
import { houseGameRoutes } from "./crews/house-games.ts";
import { followingLeagues } from "./crews/league/following.ts";
import { replayRoutes } from "./crews/league/replay-routes.ts";
import { leagueRoutes, weekRoutes } from "./crews/league/routes.ts";
import { crewRoutes } from "./crews/routes.ts";
import { seasonRoutes } from "./crews/season-routes.ts";
import type { Public } from "./env.ts";
import { historyRoutes } from "./history/routes.ts";
import { answerError, fail } from "./http/errors.ts";
import { guardedHeaders, sameOrigin } from "./http/headers.ts";
import { limitBody } from "./http/input.ts";
import { replicas } from "./http/replicas.ts";
import { identified } from "./http/request-id.ts";
import { answeringAgain } from "./http/retries.ts";
import { tabRoutes } from "./money/routes.ts";
import { avatarRoutes } from "./people/avatars/routes.ts";
import { channelRoutes } from "./people/channels/routes.ts";
import { feedRoutes } from "./people/feed/routes.ts";
import { friendRoutes } from "./people/friends/routes.ts";
import { wakesOutbox } from "./people/notices/notifying.ts";
import { noticeRoutes } from "./people/notices/routes.ts";
import { profileRoutes } from "./people/profiles/routes.ts";
import { outingRoutes } from "./round/outings/routes.ts";
import { resultRoutes } from "./round/result-routes.ts";
import { roundRoutes } from "./round/routes.ts";
import { carryHandicapToCards } from "./round/saved-handicap.ts";
import { watchRoutes } from "./round/watch-routes.ts";
import { afterUpgrade } from "./upgrade/job.ts";

const retries = answeringAgain((...request): Response | Promise<Response> => api.fetch(...request));

export const api = new Hono<Public>()
  .basePath("/api")
  .use(retries, identified, guardedHeaders, replicas)
  .use(afterUpgrade, afterRestore)
  .route("/", accountGate)
  .use(sameOrigin)
  // These take larger bodies, and set their own limits.
  .route("/", avatarRoutes)
  .route("/", historyRoutes)
  .route("/", replayRoutes)
  .use(limitBody(LIMITS.frame))
  .get("/health", async (c) => {
    await c.env.DB.prepare("SELECT 1 FROM rounds LIMIT 1").run();
    return c.json({ ok: true });
  })
  .route("/", guestRoutes)
  .route("/", entryRoutes)
  .route("/", resetRoutes)
  .route("/account", careRoutes)
  .use("/me", carryHandicapToCards)
  .route("/", profileRoutes)
  .route("/", homeRoutes)
  .route("/", feedRoutes)
  .route("/", noticeRoutes)
  .use("/friends/*", wakesOutbox)
  .use("/tab/payments/*", wakesOutbox)
  .use("/tab/claims", wakesOutbox)
  .use("/crews/*", wakesOutbox)
  .use("/crew-links/*", wakesOutbox)
  .route("/", friendRoutes)
  .route("/", watchRoutes)
  .route("/", resultRoutes)
  .route("/", channelRoutes)
  .route("/", courseRoutes)
  .route("/", tabRoutes)
  .use("/crews/:id/*", followingLeagues)
  .route("/", crewRoutes)
  .route("/", houseGameRoutes)
  .route("/", eventRoutes)
  .route("/", seasonRoutes)
  .route("/", leagueRoutes)
  .route("/", weekRoutes)
  .route("/", bookRoutes)
  .route("/", outingRoutes)
  .route("/", roundRoutes)
  .route("/recovery", recoveryRoutes);

// Made when it is first asked for, so that the worker starts without it.
let description: object | undefined;
api.get("/openapi.json", async (c) => {
  description ??= await (await import("./openapi/description.ts")).describeApi(api);
  return c.json(description);
});

api.onError(answerError).notFound(() => fail(404, "not-found", t("There is no such route")));

export type Api = typeof api;
