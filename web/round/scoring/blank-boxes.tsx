import type { ReactNode } from "react";
import { onHoles } from "#language/rulings.ts";
import { type BlankRow, blanksBehind } from "../../../golf/bets/blanks.ts";
import { attendanceRights } from "../../../protocol/commands/seats.ts";
import { t } from "../../../words/translate.ts";
import type { Facts } from "../../data/sync/play.ts";
import { Button } from "../../kit/button.tsx";
import { Note } from "../../kit/note.tsx";
import { ignoreSecondTap } from "../../kit/second-tap.ts";

export const blankWords = ({ seat, holes }: BlankRow): string =>
  t`${seat.name} has no score on ${onHoles(holes)}.`;

interface Props {
  play: Facts;
  /** The hole on screen, whose own boxes are in view. */
  at: number | "end";
  onHole(hole: number): void;
}

/** Points out each box that the group has gone past, while somebody still remembers the score. */
export function BlankBoxes({ play, at, onHole }: Props): ReactNode {
  if (play.status !== "active") return null;
  const rows = blanksBehind(play.round, play.group, at);
  if (rows.length === 0) return null;
  return (
    <section data-blank aria-label={t("Blank boxes")}>
      <Note tone="warning" className="py-2">
        {rows.map((row) => {
          const hole = row.holes.find((each) => each !== at);
          return (
            <div key={row.seat.id} {...ignoreSecondTap} className="flex w-full flex-wrap items-center gap-1">
              <p role="status" className="w-full font-semibold">
                {blankWords(row)}
              </p>
              {hole && (
                <Button variant="outline" size="small" onClick={() => onHole(hole)}>
                  {t`Go to hole ${hole}`}
                </Button>
              )}
              <Departure play={play} row={row} />
            </div>
          );
        })}
      </Note>
    </section>
  );
}

/** A row that has stopped may not be forgotten at all. */
function Departure({ play, row: { seat, stoppedAfter } }: { play: Facts; row: BlankRow }): ReactNode {
  if (stoppedAfter === undefined) return null;
  const rights = attendanceRights(play.cells, play.seat, seat.id);
  if (!rights.includes(stoppedAfter === null ? "withdrawn" : "lastHole")) return null;
  const [text, label, details] =
    stoppedAfter === null
      ? [t("Did not come"), t`${seat.name} did not come`, { withdrawn: true }]
      : [
          t`Left after ${stoppedAfter}`,
          t`${seat.name} left after ${stoppedAfter}`,
          { lastHole: stoppedAfter },
        ];
  return (
    <Button
      variant="outline"
      size="small"
      aria-label={label}
      onClick={() => play.send({ type: "seat.edit", seat: seat.id, details })}
    >
      {text}
    </Button>
  );
}
