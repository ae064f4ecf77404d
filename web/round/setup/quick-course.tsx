import type { ReactNode } from "react";
import { ALL_HOLES } from "../../../golf/course/holes.ts";
import type { Group } from "../../../golf/round.ts";
import { sameValue } from "../../../golf/same-value.ts";
import type { SavedCourse } from "../../../protocol/courses/courses.ts";
import { t } from "../../../words/translate.ts";
import { CourseChoice } from "../../courses/course-choice.tsx";
import { noteCourse, noteOwnCard, recentOf } from "../../courses/recent.ts";
import { teeFigures } from "../../courses/round-course.ts";
import { Button } from "../../kit/button.tsx";
import { Card } from "../../kit/card.tsx";
import { holeChoices, Picker } from "../../kit/picker.tsx";
import type { QuickForm } from "./quick-form.ts";

interface Props {
  course: SavedCourse | null;
  /** The first player's. */
  tee: string | null;
  group: Pick<Group, "firstHole" | "holes">;
  onChange(edit: Partial<QuickForm>): void;
}

/** The only one, or the one that I last played there. */
function usualTee({ id, tees }: SavedCourse): string | null {
  const last = recentOf(id)?.lastTees?.[0]?.tee;
  return tees.find(({ name }) => tees.length === 1 || name === last)?.id ?? null;
}

/** Where the round is played, from which tees, and which holes. */
export function QuickCourse({ course, tee, group: { firstHole, holes }, onChange }: Props): ReactNode {
  function choose(chosen: SavedCourse, typed: boolean): void {
    if (typed && sameValue(chosen, course)) return;
    if (typed) noteOwnCard(chosen);
    else noteCourse(chosen);
    const stays = chosen.id === course?.id && chosen.tees.some(({ id }) => id === tee);
    onChange({ course: chosen, tee: stays ? tee : usualTee(chosen) });
  }
  return (
    <Card className="gap-2">
      <CourseChoice course={course} unchosen={t("Add a course")} onChange={choose} />
      <div className="tiles-7 gap-3">
        <Picker
          label={t("First hole")}
          value={firstHole}
          choices={holeChoices(ALL_HOLES)}
          onChange={(firstHole) => onChange({ group: { holes, firstHole } })}
        />
        <Picker<Group["holes"]>
          label={t("Length")}
          value={holes}
          choices={[
            [18, t("18 holes")],
            [9, t("9 holes")],
          ]}
          onChange={(holes) => onChange({ group: { firstHole, holes } })}
        />
      </div>
      {course && course.tees.length > 0 && (
        <Picker
          label={t("Everybody's tee")}
          value={tee ?? ""}
          choices={[
            ["", t("Not chosen")],
            ...course.tees.map((each) => [each.id, `${each.name} (${teeFigures(each)})`] as const),
          ]}
          onChange={(id) => onChange({ tee: id || null })}
        />
      )}
      {course && (
        <Button
          variant="link"
          size="small"
          className="-mb-2"
          onClick={() => onChange({ course: null, tee: null })}
        >
          {t("Play without a course")}
        </Button>
      )}
    </Card>
  );
}
