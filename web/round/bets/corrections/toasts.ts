import { readNames } from "../../../../protocol/round/read.ts";
import { say } from "../../../../words/say.ts";
import { t } from "../../../../words/translate.ts";
import type { Play } from "../../../data/sync/play.ts";
import type { RoundStore } from "../../../data/sync/store.ts";
import { toast, toastError } from "../../../kit/toast.ts";
import { type Correction, changedKeys, correctionOf, corrects, isSlip, receiptOf } from "./correction.ts";
import { describe } from "./describe.ts";
import { correctionsIn, fetchLog } from "./log.ts";
import { undoing } from "./undo.ts";

/** After a long time without signal, the rest are under Receipts. */
const MOST_AT_ONCE = 3;

const seen = new WeakMap<RoundStore, Correction[]>();

/** What this phone has watched happen, newest first. It is all there is to show without signal. */
export const witnessed = (store: RoundStore): Correction[] => seen.get(store) ?? [];

function announce({ store, seat, send }: Play, correction: Correction): void {
  seen.set(store, [correction, ...witnessed(store)]);
  // A dispute has its own Undo, on the phone that settled it.
  if (isSlip(correction) || (correction.by === seat && correction.keys[0]?.startsWith("resolved/"))) return;
  const { title, detail } = describe(correction);
  const { before, after } = correction;
  const receipt = receiptOf(correction);
  const summary = say(receipt.summary, [...readNames(after), ...readNames(before)]);
  const undo = (): void => {
    const actions = undoing(correction, store);
    if (actions.length > 0) send(...actions);
    else toastError(t("Nothing was undone"), t("It has been changed again since."));
  };
  toast({
    title,
    description: detail ? `${detail} ${summary}` : summary,
    action: undoing(correction, store).length > 0 ? { label: t("Undo"), onClick: undo } : undefined,
  });
}

export function notice(was: Play, now: Play): void {
  const { confirmed } = now;
  if (!was.confirmed || !confirmed || was.refusals.length < now.refusals.length) return;
  if (!changedKeys(was.cells, now.cells).some((key) => corrects(was.cells, key, now.cells))) return;
  const unsigned = { at: Date.now(), before: was.cells, after: now.cells };
  const tell = (by: string | null): void => {
    const correction = correctionOf({ ...unsigned, by });
    if (correction) announce(now, correction);
  };
  if (confirmed.revision === was.confirmed.revision) {
    tell(now.seat);
    return;
  }
  // Only the room's log says who did it. That also covers whatever happened while the phone slept.
  fetchLog(now.id, was.confirmed.revision, confirmed.revision).then(
    (log) => {
      const theirs = correctionsIn(log, confirmed, MOST_AT_ONCE).filter(({ by }) => by !== now.seat);
      for (const correction of theirs.reverse()) announce(now, correction);
    },
    () => tell(null),
  );
}
