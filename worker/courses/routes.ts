import { Hono } from "hono";
import * as z from "zod/mini";
import {
  courseId,
  courseQuery,
  placeQuery,
  recentCourse,
  savedCourse,
} from "../../protocol/courses/courses.ts";
import { t } from "../../words/translate.ts";
import { dbOf } from "../db.ts";
import type { Public } from "../env.ts";
import { fail } from "../http/errors.ts";
import { input } from "../http/input.ts";
import { repeatable } from "../http/retries.ts";
import { perAccount, perAddress } from "../http/throttle.ts";
import { signedIn } from "../people/logins/session.ts";
import { nearbyCourses } from "./nearby.ts";
import { completeCourse, learnCourses } from "./open-golf.ts";
import { listRecent, listShared, noteRecent, saveCourse, withdrawCourse } from "./saved.ts";
import { searchCourses } from "./search.ts";
import { readCourses } from "./store.ts";

const byAddress = perAddress("courses");
const byAccount = perAccount("courses");

const byId = input("param", z.object({ id: courseId }));

export const courseRoutes = new Hono<Public>()
  .get("/courses/search", byAddress, input("query", courseQuery), async (c) => {
    const found = await searchCourses(c.env.DB, c.req.valid("query").q);
    return c.json({ ...found, canWiden: Boolean(c.env.COURSE_API_URL) });
  })
  // Apart from the search above, so that a slow OpenGolfAPI never holds up what D1 already has.
  .get("/courses/wider-search", signedIn, byAccount, input("query", courseQuery), async (c) => {
    const { q } = c.req.valid("query");
    await learnCourses(c.env, q);
    return c.json(await searchCourses(c.env.DB, q));
  })
  .get("/courses/nearby", byAddress, input("query", placeQuery), async (c) =>
    c.json({ nearby: await nearbyCourses(c.env.DB, c.req.valid("query")) }),
  )
  .get("/courses/recent", signedIn, async (c) => c.json({ recent: await listRecent(c.env.DB, c.var.me.id) }))
  .put("/courses/recent", signedIn, byAccount, input("json", recentCourse), async (c) => {
    await noteRecent(dbOf(c.env), c.var.me.id, c.req.valid("json"));
    return c.json({ ok: true });
  })
  .get("/courses/shared", signedIn, async (c) =>
    c.json({ shared: await listShared(dbOf(c.env), c.var.me.id) }),
  )
  .delete("/courses/:id", signedIn, byAccount, byId, async (c) => {
    await withdrawCourse(dbOf(c.env), c.var.me.id, c.req.valid("param").id);
    return c.json({ ok: true });
  })
  .get("/courses/:id", signedIn, byAccount, byId, async (c) => {
    const [course] = await readCourses(c.env.DB, [c.req.valid("param").id]);
    if (!course) fail(404, "not-found", t("There is no such course"));
    return c.json({ course: await completeCourse(c.env, course) });
  })
  .post("/courses", repeatable, signedIn, byAccount, input("json", savedCourse), async (c) =>
    c.json({ course: await saveCourse(c.env.DB, c.var.me.id, c.req.valid("json")) }),
  );
