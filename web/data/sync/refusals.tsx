import type { ReactNode } from "react";
import { groupBy } from "../../../golf/math.ts";
import { PICKED_UP, type Score } from "../../../golf/round.ts";
import type { Command } from "../../../protocol/round/apply.ts";
import { type Cells, valueAt } from "../../../protocol/round/cells.ts";
import { readNames } from "../../../protocol/round/read.ts";
import { say } from "../../../words/say.ts";
import { t } from "../../../words/translate.ts";
import { Button } from "../../kit/button.tsx";
import { Note } from "../../kit/note.tsx";
import { rich } from "../../kit/rich.ts";
import type { Play } from "./play.ts";

function describeEntry(cells: Cells, entry: string): string {
  const [family, seat = "", hole] = entry.split("/");
  if (family === "call") return t`A call on hole ${hole}`;
  if (family === "stats") return t`Putts on hole ${hole}`;
  const onCard = String(valueAt(cells, entry) ?? t("nothing"));
  return t`${nameIn(cells, seat)}, hole ${hole}: the card has ${onCard}`;
}

const nameIn = (cells: Cells, seat: string): string =>
  (cells[`seat/${seat}`] ?? cells[`removed/${seat}`]?.seat)?.name ?? t("A player");

const describeScore = (score: Score | null): string =>
  score === PICKED_UP ? t("picked up") : String(score ?? t("cleared"));

/** Enough of what was entered for somebody to enter it again. */
function describe(cells: Cells, command: Command): string | undefined {
  if (command.type === "dispute.settle") return describeEntry(cells, command.entry);
  if (!("hole" in command)) return undefined;
  if (command.type === "call.set") return t`A call on hole ${command.hole}`;
  const where = t`${nameIn(cells, command.seat)}, hole ${command.hole}`;
  if (command.type !== "score.set") return where;
  return `${where}: ${describeScore(command.value)}`;
}

/** What the room turned down after this phone had shown it as done. A toast alone is missed in a pocket. */
export function Refusals({ play }: { play: Play }): ReactNode {
  const { cells, store } = play;
  if (play.refusals.length === 0) return null;
  const refusals = play.refusals.map((one) => ({ ...one, reason: say(one.reason, readNames(cells)) }));
  const reasons = [...new Set(refusals.map(({ reason }) => reason))];
  const entriesFor = (reason: string): string =>
    refusals.flatMap((one) => (one.reason === reason && describe(cells, one.command)) || []).join(" · ");
  return (
    <Note tone="warning">
      <p className="font-semibold">
        {refusals.length === 1
          ? t("A change from this phone was not made")
          : t`${refusals.length} changes from this phone were not made`}
      </p>
      {reasons.map((reason) => (
        <p key={reason}>
          {reason} <span className="block text-muted-foreground">{entriesFor(reason)}</span>
        </p>
      ))}
      <Button variant="outline" size="small" onClick={() => store.dismissRefusals()}>
        {t("Dismiss")}
      </Button>
    </Note>
  );
}

/** The scores that only this phone has, for reading out to somebody who can enter them. */
export function UnsentScores({ play: { cells, store } }: { play: Play }): ReactNode {
  const entered = store.unsent.filter((command) => command.type === "score.set");
  const latest = [...new Map(entered.map((score) => [`${score.seat}/${score.hole}`, score])).values()];
  if (latest.length === 0) return null;
  return (
    <ul aria-label={t("Scores on this phone")} className="flex w-full flex-col gap-2 text-left">
      {[...groupBy(latest, ({ seat }) => seat)].map(([seat, scores]) => (
        <li key={seat} className="tiles-6 gap-x-3 rounded-xl border bg-card p-3">
          <bdi className="col-span-full font-semibold">{nameIn(cells, seat)}</bdi>
          {scores
            .toSorted((a, b) => a.hole - b.hole)
            .map(({ hole, value }) => (
              <span key={hole}>{rich`Hole ${hole}: ${<b>{describeScore(value)}</b>}`}</span>
            ))}
        </li>
      ))}
    </ul>
  );
}
