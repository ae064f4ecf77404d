import { forgetAnswers } from "../../data/offline/kept-answers.ts";
import { stopFollowingMe } from "../../data/session/me.ts";
import { forgetUser } from "../../data/sync/shelves.ts";
import { forgetDrafts } from "../../kit/draft.ts";
import { forgetAll } from "../../kit/remembered.ts";

/** Clears a user from this phone. Loading a page afresh also clears all that the app held in memory. */
export function leavePhone(userId: string, path: string = "/"): void {
  stopFollowingMe();
  forgetUser(userId);
  forgetAll();
  forgetDrafts();
  void forgetAnswers().then(() => location.replace(path));
}
