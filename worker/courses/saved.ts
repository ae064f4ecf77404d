/** What golfers keep: courses saved for everyone, and their own recent ones. */

import { and, count, desc, eq, lte, ne, notInArray, sql } from "drizzle-orm";
import { courses, courseWords, recentCourses } from "../../drizzle/courses.ts";
import type { CourseCard } from "../../golf/course/card.ts";
import {
  COURSE_LIMITS,
  type RecentCourse,
  type SavedCourse,
  type SharedCourse,
} from "../../protocol/courses/courses.ts";
import { t } from "../../words/translate.ts";
import { type Db, dbOf } from "../db.ts";
import { fail } from "../http/errors.ts";
import { idFrom } from "../http/hash.ts";
import { readCourses, storeCourses } from "./store.ts";

/** The same on every retry, and never one that another account could write to. */
const idOfCopy = async (author: string, original: string): Promise<string> =>
  `own:${await idFrom(`${author} ${original}`)}`;

/** Changes the author's own course, or else saves their copy beside the original. */
export async function saveCourse(DB: D1Database, author: string, given: SavedCourse): Promise<SavedCourse> {
  const db = dbOf({ DB });
  const [original] = await db.select().from(courses).where(eq(courses.id, given.id));
  const isMine = original?.author === author;
  const id = isMine ? given.id : await idOfCopy(author, given.id);
  const [others] = await db
    .select({ saved: count() })
    .from(courses)
    .where(and(eq(courses.author, author), ne(courses.id, id)));
  if ((others?.saved ?? 0) >= COURSE_LIMITS.saved) {
    fail(409, "full", t`One account can save at most ${COURSE_LIMITS.saved} courses for others`);
  }
  const source = isMine ? original.source : original ? "corrected" : "typed";
  const course = { ...given, id, source };
  await storeCourses(DB, [course], author);
  return course;
}

export const listShared = (db: Db, author: string): Promise<SharedCourse[]> =>
  db
    .select({ id: courses.id, name: courses.name, city: courses.city })
    .from(courses)
    .where(eq(courses.author, author))
    .orderBy(courses.name);

/** Nobody finds it any more. Rounds and recent lists have their own copies, which stay. */
export async function withdrawCourse(db: Db, author: string, id: string): Promise<void> {
  const course = await db.select().from(courses).where(eq(courses.id, id)).get();
  if (!course) return;
  if (course.author !== author) fail(403, "forbidden", t("Only whoever shared a card can withdraw it"));
  await db.batch([
    db.delete(courseWords).where(eq(courseWords.courseId, id)),
    db.delete(courses).where(eq(courses.id, id)),
  ]);
}

const cardOf = ({ pars, ratings, tees }: CourseCard): string => JSON.stringify([pars, ratings, tees]);

export async function listRecent(DB: D1Database, userId: string): Promise<RecentCourse[]> {
  const db = dbOf({ DB });
  const [rows, shared] = await Promise.all([
    db
      .select()
      .from(recentCourses)
      .where(eq(recentCourses.userId, userId))
      .orderBy(desc(recentCourses.usedAt)),
    listShared(db, userId),
  ]);
  // Where a phone did not say whose a card is, it is the golfer's own unless it is listed just so.
  const originals = await readCourses(
    DB,
    rows.flatMap(({ own, courseId }) => (own === null ? courseId : [])).slice(0, COURSE_LIMITS.recent),
  );
  return Promise.all(
    rows.map(async ({ course, usedAt, own, lastTees }) => {
      const ids = [course.id, await idOfCopy(userId, course.id)];
      const listed = shared.some(({ id }) => ids.includes(id));
      const isAsListed = originals.some(
        (other) => other.id === course.id && cardOf(other) === cardOf(course),
      );
      return { course, usedAt, own: listed || (own ?? !isAsListed), listed, lastTees: lastTees ?? undefined };
    }),
  );
}

/** The later use wins, so a phone that was long offline cannot undo a correction made since. */
export async function noteRecent(db: Db, userId: string, recent: RecentCourse): Promise<void> {
  const { course, own = null, lastTees, listed } = recent;
  const latest = { course, own, lastTees, usedAt: Math.min(recent.usedAt, Date.now()) };
  const mine = eq(recentCourses.userId, userId);
  const newest = (most: number) =>
    db
      .select({ id: recentCourses.courseId })
      .from(recentCourses)
      .where(mine)
      .orderBy(desc(recentCourses.usedAt))
      .limit(most);
  const isNotOwn = sql`${recentCourses.own} IS NOT 1`;
  await db.batch([
    db
      .insert(recentCourses)
      .values({ userId, courseId: course.id, ...latest })
      .onConflictDoUpdate({
        target: [recentCourses.userId, recentCourses.courseId],
        set: latest,
        // Nor can a phone that has not heard of the correction, by playing the listed card.
        setWhere: and(lte(recentCourses.usedAt, latest.usedAt), own === false ? isNotOwn : undefined),
      }),
    db
      .delete(recentCourses)
      .where(and(mine, isNotOwn, notInArray(recentCourses.courseId, newest(COURSE_LIMITS.recent)))),
    db
      .delete(recentCourses)
      .where(and(mine, notInArray(recentCourses.courseId, newest(COURSE_LIMITS.saved)))),
  ]);
  if (listed !== false) return;
  const ids = [course.id, await idOfCopy(userId, course.id)];
  for (const { id } of await listShared(db, userId))
    if (ids.includes(id)) await withdrawCourse(db, userId, id);
}

/** For a guest who signs up or logs in. */
export async function moveCourses(DB: D1Database, from: string, to: string): Promise<void> {
  await DB.batch([
    DB.prepare("UPDATE courses SET author = ?2 WHERE author = ?1").bind(from, to),
    DB.prepare("UPDATE OR IGNORE recent_courses SET user_id = ?2 WHERE user_id = ?1").bind(from, to),
  ]);
}
