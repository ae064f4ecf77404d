import { LandPlot } from "lucide-react";
import type { ReactNode } from "react";
import type { SavedCourse } from "../../protocol/courses/courses.ts";
import { t } from "../../words/translate.ts";
import { Button } from "../kit/button.tsx";
import { useDraft } from "../kit/draft.ts";
import { Note } from "../kit/note.tsx";
import { CardEditor } from "./card-editor.tsx";
import { CoursePicker } from "./course-picker.tsx";
import { type Draft, draftOf } from "./draft.ts";
import { useRecentCourses } from "./recent.ts";
import { blankCourse } from "./round-course.ts";

interface Props {
  course: SavedCourse | null;
  /** What the button says until there is one. */
  unchosen?: string;
  /** `typed` is set when it comes from the card's editor, and not from a list. */
  onChange(course: SavedCourse, typed: boolean): void;
}

/** A course for a form, which has no round yet to put it on. */
export function CourseChoice({ course, unchosen = t("Choose a course"), onChange }: Props): ReactNode {
  const recent = useRecentCourses();
  const [choosing, setChoosing] = useDraft<"pick" | Draft>("course-choice");
  const back = (): void => setChoosing(undefined);
  function choose(chosen: SavedCourse): void {
    onChange({ ...chosen, name: chosen.name || t("Our course") }, choosing !== "pick");
    back();
  }
  return (
    <div className="flex flex-wrap gap-2">
      <Button variant="outline" className="min-w-0 flex-1" onClick={() => setChoosing("pick")}>
        <LandPlot aria-hidden /> {course?.name ?? unchosen}
      </Button>
      {course && (
        <Button variant="outline" size="small" onClick={() => setChoosing(draftOf(course))}>
          {t("Its card")}
        </Button>
      )}
      {course?.pars.includes(null) && (
        <Note tone="warning" className="basis-full">
          {t("Some of its pars are missing. Fill them in under Its card, or scores there cannot be ranked.")}
        </Note>
      )}
      {choosing === "pick" ? (
        <CoursePicker
          title={t("Choose a course")}
          recent={recent}
          onPick={choose}
          onType={(name) => setChoosing(draftOf(blankCourse(name, 18)))}
          onClose={back}
        />
      ) : (
        choosing && (
          <CardEditor
            draft={choosing}
            onChange={setChoosing}
            onSave={choose}
            onCancel={back}
            onClose={back}
          />
        )
      )}
    </div>
  );
}
