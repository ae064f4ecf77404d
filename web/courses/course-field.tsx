import { ChevronRight, LandPlot } from "lucide-react";
import type { ReactNode } from "react";
import { list } from "#language/grammar.ts";
import { gapsIn, totalPar } from "../../golf/course/card.ts";
import type { Round } from "../../golf/round.ts";
import type { SavedCourse } from "../../protocol/courses/courses.ts";
import { t } from "../../words/translate.ts";
import type { Play } from "../data/sync/play.ts";
import { CourseSheets } from "./course-sheets.tsx";
import { useRecentCourses } from "./recent.ts";
import { courseOf, isRated } from "./round-course.ts";
import { useSteps } from "./use-steps.ts";

function stateTees({ tees, seats }: Round): string {
  if (tees.length === 0) return t("No tee rating");
  const without = seats.filter((seat) => !tees.some(({ id }) => id === seat.tee));
  if (without.length > 2 || without.length === seats.length) return t("Pick the tees");
  if (without.length > 0) return t`No tee for ${list(without.map(({ name }) => name))}`;
  const played = tees.filter(({ id }) => seats.some((seat) => seat.tee === id));
  return list(played.map((tee) => (isRated(tee) ? tee.name : t`${tee.name} (no rating)`)));
}

function stateCard(course: SavedCourse, round: Round): string {
  const par = totalPar(course.pars);
  const card =
    par === null
      ? t("Pars missing")
      : gapsIn(course).length > 0
        ? t`Par ${par}, hole handicaps missing`
        : t`Par ${par}`;
  return `${card} · ${stateTees(round)}`;
}

/** The round's course, as one row that opens the rest. */
export function CourseField({ play }: { play: Play }): ReactNode {
  const recent = useRecentCourses();
  const { isOpen, step, open, go, close } = useSteps(play.id);
  const course = courseOf(play, recent);
  const hasCard = course.name !== "" || course.tees.length > 0 || course.pars.some((par) => par !== null);
  const canEdit = play.isHost && (play.status === "waiting" || play.status === "active");
  if (!hasCard && !canEdit) return null;

  return (
    <>
      <button
        type="button"
        aria-haspopup="dialog"
        onClick={open}
        className="flex min-h-14 w-full min-w-0 items-center gap-3 rounded-2xl border bg-card px-4 py-2 text-left shadow-xs hover:bg-muted"
      >
        <LandPlot aria-hidden className="size-5 shrink-0 text-primary" />
        <span className="min-w-0 flex-1">
          <span className="line-clamp-2 font-semibold">
            {hasCard ? course.name || t("This round's card") : t("Choose a course")}
          </span>
          <span className="block text-sm text-muted-foreground">
            {step?.at === "type"
              ? t("Carry on typing the card")
              : hasCard
                ? stateCard(course, play.round)
                : t("Optional: pars, hole handicaps and tees")}
          </span>
        </span>
        <ChevronRight aria-hidden className="size-5 shrink-0 text-muted-foreground" />
      </button>
      {isOpen && (
        <CourseSheets
          play={play}
          recent={recent}
          step={step ?? { at: hasCard ? "card" : "pick" }}
          canEdit={canEdit}
          onStep={go}
          onClose={close}
        />
      )}
    </>
  );
}
