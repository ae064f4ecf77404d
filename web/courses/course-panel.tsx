import { PencilLine, Printer } from "lucide-react";
import type { ReactNode } from "react";
import { count } from "#language/grammar.ts";
import { type CardRow, rowsOfTee } from "../../golf/course/card.ts";
import { ALL_HOLES } from "../../golf/course/holes.ts";
import type { Tee } from "../../golf/round.ts";
import type { SavedCourse } from "../../protocol/courses/courses.ts";
import { t } from "../../words/translate.ts";
import type { Play } from "../data/sync/play.ts";
import { Button, ButtonLink } from "../kit/button.tsx";
import { Fold } from "../kit/fold.tsx";
import { Hint, Note } from "../kit/note.tsx";
import { roundPath } from "../kit/paths.ts";
import { Sheet } from "../kit/sheet.tsx";
import { CardPad, parLine, ratingLine } from "./card-pad.tsx";
import { Credit } from "./credit.tsx";
import type { Draft } from "./draft.ts";
import { PlayerTees, TeeQuestion } from "./player-tees.tsx";
import { correctPars, describeCourse, playHoles } from "./round-course.ts";

export interface Edits {
  correct(part: Draft["part"]): void;
  change(): void;
  changeBackNine(): void;
  remove(): void;
}

interface Props {
  play: Play;
  course: SavedCourse;
  /** Absent for someone who may only look. */
  edits?: Edits;
  onClose(): void;
}

function TeeCard({ course, tee }: { course: SavedCourse; tee: Tee }): ReactNode {
  const { pars, ratings } = rowsOfTee(course, tee);
  return <CardPad holes={ALL_HOLES.slice(0, pars.length)} lines={[parLine(pars), ratingLine(ratings)]} />;
}

/** The round's card, its tees, and the ways to change them. */
export function CoursePanel({ play, course, edits, onClose }: Props): ReactNode {
  const { holes, groups } = play.round;
  const unrated = course.ratings.filter((rating) => rating === null).length;
  /** A nine that is played twice has one par for both turns. */
  function tapPars(pars: CardRow): void {
    const at = pars.findIndex((par, place) => par !== holes[place]?.par);
    if (at >= 0) correctPars(play, course, course.pars.with(at % course.pars.length, pars[at] ?? null));
  }
  const isTwiceRound = course.pars.length === 9 && groups.some((group) => group.holes === 18);

  const footer = (
    <>
      {edits && (
        <Button variant="outline" onClick={edits.change}>
          {t("Change course")}
        </Button>
      )}
      <Button onClick={onClose}>{t("Done")}</Button>
    </>
  );
  return (
    <Sheet title={course.name || t("This round's card")} footer={footer} onClose={onClose}>
      <div className="flex flex-col gap-2">
        <Hint>{describeCourse(course)}</Hint>
        {edits && <TeeQuestion play={play} />}
        {edits && course.pars.includes(null) && (
          <Note tone="warning">
            {t("This card has gaps. Tap in the missing pars here, or as you reach each tee.")}
          </Note>
        )}
        <CardPad
          holes={ALL_HOLES.slice(0, isTwiceRound ? 18 : course.pars.length)}
          lines={[
            parLine(
              holes.map(({ par }) => par),
              edits && tapPars,
            ),
            ratingLine(holes.map(({ rating }) => rating)),
          ]}
        />
        {course.tees
          .filter(({ card }) => card)
          .map((tee) => (
            <Fold key={tee.id} title={t`The card from ${tee.name}`} className="text-sm">
              <TeeCard course={course} tee={tee} />
            </Fold>
          ))}
        {unrated > 0 && (
          <Note>{t`With no hole handicap on ${count(unrated, "hole")}, strokes fall there in the standard order.`}</Note>
        )}
        {edits && (
          <Button variant="soft" onClick={() => edits.correct("card")}>
            <PencilLine /> {unrated > 0 ? t("Fill in the card") : t("Correct the card")}
          </Button>
        )}
        {isTwiceRound && (
          <Note>
            {t("You are playing this nine twice.")}
            {edits && (
              <div className="flex flex-wrap gap-2">
                <Button variant="outline" size="small" onClick={() => playHoles(play, 9)}>
                  {t("Only nine holes")}
                </Button>
                <Button variant="outline" size="small" onClick={edits.changeBackNine}>
                  {t("Another back nine")}
                </Button>
              </div>
            )}
          </Note>
        )}
      </div>
      <PlayerTees play={play} onEditTees={edits && (() => edits.correct("tees"))} />
      <div className="-mx-2 flex flex-wrap *:px-2">
        <ButtonLink variant="link" size="small" to={roundPath("/print-card", play.id)}>
          <Printer /> {t("Print")}
        </ButtonLink>
        {edits && !isTwiceRound && (
          <Button variant="link" size="small" onClick={edits.changeBackNine}>
            {t("Another back nine")}
          </Button>
        )}
        {edits && (
          <Button variant="link" size="small" onClick={edits.remove}>
            {t("No course")}
          </Button>
        )}
      </div>
      {course.name && <Credit />}
    </Sheet>
  );
}
