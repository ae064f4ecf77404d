import type { ReactNode } from "react";
import { known, nineOf } from "../../golf/course/card.ts";
import { sameValue } from "../../golf/same-value.ts";
import type { SavedCourse } from "../../protocol/courses/courses.ts";
import { t } from "../../words/translate.ts";
import type { Play } from "../data/sync/play.ts";
import { Button } from "../kit/button.tsx";
import { Sheet } from "../kit/sheet.tsx";
import { CardEditor } from "./card-editor.tsx";
import { completeLater } from "./complete-later.ts";
import { CoursePanel, type Edits } from "./course-panel.tsx";
import { CoursePicker } from "./course-picker.tsx";
import { type Draft, draftOf } from "./draft.ts";
import { noteCourse, noteOwnCard, recentOf } from "./recent.ts";
import { blankCourse, courseOf, pairOf, playHoles, playOn, playWithoutCourse } from "./round-course.ts";
import { halfTyped, type Step } from "./use-steps.ts";

interface Props {
  play: Play;
  recent: SavedCourse[];
  step: Step;
  canEdit: boolean;
  /** Null goes back to where the sheets start. */
  onStep(step: Step | null): void;
  onClose(): void;
}

export function CourseSheets({ play, recent, step, canEdit, onStep, onClose }: Props): ReactNode {
  const course = courseOf(play, recent);

  function choose(chosen: SavedCourse, front?: SavedCourse): void {
    if (front && chosen.pars.length === 18) {
      onStep({ at: "halve", front, other: chosen });
      return;
    }
    const played = front ? pairOf(front, chosen) : chosen;
    if (!playOn(play, played)) return;
    // A pair of nines is a card of my own making, and is not listed.
    if (front) noteOwnCard(played);
    else if (played.name) noteCourse(played);
    if (front) playHoles(play, 18);
    onStep({ at: "card" });
  }

  function save(typed: SavedCourse, draft: Draft, front?: SavedCourse): void {
    const isMine = !sameValue(typed, draft.original) || recentOf(typed.id)?.own;
    if (typed.name && isMine) noteOwnCard(typed, draft.share && known(typed.pars).length > 0);
    choose(typed, front);
  }

  /** A card that I have kept to myself stays so, until I say otherwise. */
  function draftToCorrect(part: Draft["part"]): Draft {
    const mine = recentOf(course.id);
    return { ...draftOf(course, part), share: !mine?.own || mine.listed === true };
  }

  const edits: Edits = {
    correct: (part) => onStep({ at: "type", draft: draftToCorrect(part) }),
    change: () => onStep({ at: "pick" }),
    changeBackNine: () => onStep({ at: "pick", front: { ...course, ...nineOf(course, "front") } }),
    remove: () => playWithoutCourse(play) && onClose(),
  };

  if (step.at === "card" || !canEdit) {
    return <CoursePanel play={play} course={course} edits={canEdit ? edits : undefined} onClose={onClose} />;
  }
  const { front } = step;
  if (step.at === "pick") {
    const unfinished = front ? undefined : halfTyped();
    return (
      <CoursePicker
        title={front ? t("Choose the back nine") : t("Choose a course")}
        recent={recent}
        onPick={(picked) => {
          choose(picked, front);
          if (!front) void completeLater(play, picked);
        }}
        onType={(name) => onStep({ at: "type", front, draft: draftOf(blankCourse(name, front ? 9 : 18)) })}
        onClose={onClose}
      >
        {unfinished && (
          <Button variant="soft" onClick={() => onStep(unfinished)}>
            {unfinished.draft.name
              ? t`Carry on typing ${unfinished.draft.name}`
              : t("Carry on typing your card")}
          </Button>
        )}
      </CoursePicker>
    );
  }
  if (step.at === "type") {
    return (
      <CardEditor
        draft={step.draft}
        onChange={(draft) => onStep({ ...step, draft })}
        onSave={(typed) => save(typed, step.draft, front)}
        onCancel={() => onStep(null)}
        onClose={onClose}
      />
    );
  }
  const { other } = step;
  const parsOf = (nine: "front" | "back"): string =>
    nineOf(other, nine)
      .pars.map((par) => par ?? "–")
      .join(" ");
  const nines = [
    { nine: "front", name: t`${other.name} (front)`, label: t`Its front nine: ${parsOf("front")}` },
    { nine: "back", name: t`${other.name} (back)`, label: t`Its back nine: ${parsOf("back")}` },
  ] as const;
  return (
    <Sheet title={t("Which nine?")} description={t`${other.name} has 18 holes.`} onClose={onClose}>
      {nines.map(({ nine, name, label }) => (
        <Button
          key={nine}
          variant="outline"
          onClick={() => choose({ ...other, ...nineOf(other, nine), name }, front)}
        >
          {label}
        </Button>
      ))}
    </Sheet>
  );
}
