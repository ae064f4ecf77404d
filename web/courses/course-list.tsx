import type { ReactNode } from "react";
import { gapsIn } from "../../golf/course/card.ts";
import type { SavedCourse } from "../../protocol/courses/courses.ts";
import { t } from "../../words/translate.ts";
import { Badge } from "../kit/badge.tsx";
import { myCardOr, recentOf } from "./recent.ts";
import { describeCourse, isRated } from "./round-course.ts";

const SOURCES = { open: null, corrected: t("Corrected by a golfer"), typed: t("Typed in by a golfer") };

const originOf = ({ id, source }: SavedCourse): string | null =>
  recentOf(id)?.own ? t("Your card") : SOURCES[source];

interface Props {
  title: string;
  courses: SavedCourse[];
  /** Shown at the right of a row. */
  aside?(course: SavedCourse, place: number): string;
  onPick(course: SavedCourse): void;
}

export function CourseList({ title, courses, aside, onPick }: Props): ReactNode {
  if (courses.length === 0) return null;
  return (
    <section aria-label={title}>
      <h3 className="mb-1 text-sm font-semibold text-muted-foreground">{title}</h3>
      <ul className="divide-y overflow-hidden rounded-2xl border bg-card">
        {courses.map(myCardOr).map((course, place) => (
          <li key={course.id}>
            <button
              type="button"
              onClick={() => onPick(course)}
              className="flex w-full items-center gap-2 px-3 py-2 text-left -outline-offset-3 hover:bg-muted"
            >
              <span className="min-w-0 flex-1">
                <span className="block leading-snug font-semibold">{course.name}</span>
                <span className="block text-sm text-muted-foreground">{describeCourse(course)}</span>
                <span className="flex flex-wrap gap-1 *:mt-1">
                  {originOf(course) && <Badge>{originOf(course)}</Badge>}
                  {course.tees.some(isRated) && <Badge variant="soft">{t("Rated tees")}</Badge>}
                  {gapsIn(course).length > 0 && <Badge>{t("Card has gaps")}</Badge>}
                </span>
              </span>
              {aside && (
                <span className="shrink-0 text-sm text-muted-foreground">{aside(course, place)}</span>
              )}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
