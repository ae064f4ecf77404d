import { PencilLine } from "lucide-react";
import { type ReactNode, useState } from "react";
import { sentences } from "#language/grammar.ts";
import { COURSE_LIMITS, type SavedCourse } from "../../protocol/courses/courses.ts";
import { tidy } from "../../protocol/text.ts";
import { t } from "../../words/translate.ts";
import { Button } from "../kit/button.tsx";
import { Input } from "../kit/field.tsx";
import { Sheet } from "../kit/sheet.tsx";
import { messageOf } from "../kit/toast.ts";
import { CourseList } from "./course-list.tsx";
import { Credit } from "./credit.tsx";
import { NearbyCourses } from "./nearby-courses.tsx";
import { SHORTEST_SEARCH, useCourseSearch } from "./search.ts";
import { SharedCards } from "./shared-cards.tsx";

interface Props {
  title: string;
  recent: SavedCourse[];
  onPick(course: SavedCourse): void;
  /** Called with what was searched for, as a start on the name. */
  onType(name: string): void;
  onClose(): void;
  /** Goes above the recent courses. */
  children?: ReactNode;
}

export function CoursePicker({ title, recent, onPick, onType, onClose, children }: Props): ReactNode {
  const [typed, setTyped] = useState("");
  const query = tidy(typed);
  const footer = (
    <Button variant="outline" onClick={() => onType(query)}>
      <PencilLine /> {t("Type in a card")}
    </Button>
  );
  return (
    <Sheet title={title} footer={footer} onClose={onClose}>
      {/* At full height from the start, so that the field stays put as results come and go. */}
      <div className="flex min-h-[calc(92dvh-10rem)] flex-col gap-4">
        <Input
          type="search"
          aria-label={t("Search courses")}
          placeholder={t("Search by name or town")}
          autoComplete="off"
          autoCorrect="off"
          maxLength={COURSE_LIMITS.query}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        {query.length >= SHORTEST_SEARCH ? (
          <Results query={query} recent={recent} onPick={onPick} />
        ) : (
          <>
            {children}
            <CourseList title={t("Recent")} courses={recent.slice(0, COURSE_LIMITS.recent)} onPick={onPick} />
            <NearbyCourses onPick={onPick} />
            <SharedCards />
          </>
        )}
        <div className="mt-auto">
          <Credit />
        </div>
      </div>
    </Sheet>
  );
}

function Results({ query, recent, onPick }: Pick<Props, "recent" | "onPick"> & { query: string }): ReactNode {
  const { courses, exact, isSearching, error } = useCourseSearch(query, recent);
  const outcome = error
    ? sentences(messageOf(error), t("Your recent courses still work, and so does typing in the card."))
    : courses.length === 0 && t("No course by that name is listed. Typing in its card takes about a minute.");
  return (
    <>
      <CourseList
        title={exact ? t("Courses") : t("No exact match. The closest")}
        courses={courses}
        onPick={onPick}
      />
      <p role="status" className="text-sm text-muted-foreground">
        {isSearching ? t("Searching...") : outcome}
      </p>
    </>
  );
}
