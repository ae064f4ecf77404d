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
import { Labelled, Select } from "../../kit/field.tsx";
import { HoleOptions } from "../../kit/hole-options.tsx";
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
        <Labelled label={t("First hole")}>
          {(control) => (
            <Select
              {...control}
              value={firstHole}
              onChange={({ target }) => onChange({ group: { holes, firstHole: Number(target.value) } })}
            >
              <HoleOptions holes={ALL_HOLES} />
            </Select>
          )}
        </Labelled>
        <Labelled label={t("Length")}>
          {(control) => (
            <Select
              {...control}
              value={holes}
              onChange={({ target }) =>
                onChange({ group: { firstHole, holes: target.value === "9" ? 9 : 18 } })
              }
            >
              <option value={18}>{t("18 holes")}</option>
              <option value={9}>{t("9 holes")}</option>
            </Select>
          )}
        </Labelled>
      </div>
      {course && course.tees.length > 0 && (
        <Labelled label={t("Everybody's tee")}>
          {(control) => (
            <Select
              {...control}
              value={tee ?? ""}
              onChange={({ target }) => onChange({ tee: target.value || null })}
            >
              <option value="">{t("Not chosen")}</option>
              {course.tees.map((each) => (
                <option key={each.id} value={each.id}>
                  {each.name} ({teeFigures(each)})
                </option>
              ))}
            </Select>
          )}
        </Labelled>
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
