import { filledIn, isLaidOutAs } from "../../golf/course/card.ts";
import { sameValue } from "../../golf/same-value.ts";
import type { SavedCourse } from "../../protocol/courses/courses.ts";
import { api, ask } from "../data/api/client.ts";
import { currentMe } from "../data/session/me.ts";
import { type Play, playOf } from "../data/sync/play.ts";
import { noteCourse, recentOf } from "./recent.ts";
import { playOn } from "./round-course.ts";

/** Takes the tees that OpenGolfAPI has, if they come before play starts or anybody changes the card. */
export async function completeLater({ store }: Play, picked: SavedCourse): Promise<void> {
  if (picked.source !== "open" || picked.tees.length > 0 || recentOf(picked.id)?.own || !currentMe()) return;
  const answer = await ask(api.courses[":id"].$get({ param: { id: picked.id } })).catch(() => undefined);
  if (!answer) return;
  const play = playOf(store);
  const { holes, tees, scores } = play.round;
  const isUntouched = play.cells.course?.id === picked.id && isLaidOutAs(picked, holes) && tees.length === 0;
  if (!isUntouched || Object.keys(scores).length > 0) return;
  const fuller =
    filledIn(answer.course) > filledIn(picked) ? answer.course : { ...picked, tees: answer.course.tees };
  if (!sameValue(fuller, picked) && playOn(play, fuller)) noteCourse(fuller);
}
