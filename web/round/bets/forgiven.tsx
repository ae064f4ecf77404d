import type { ReactNode } from "react";
import { say } from "../../../words/say.ts";
import type { Facts } from "../../data/sync/play.ts";
import { Note } from "../../kit/note.tsx";
import { Moves } from "./moves.tsx";

/** What the loss limit lets somebody off, and who gives it up. */
export function Forgiven({ play, className }: { play: Facts; className?: string }): ReactNode {
  const settlement = play.settlement();
  if (!settlement.whole) return null;
  return settlement.purses.map(
    ({ limit, unit }) =>
      limit && (
        <Note key={unit} className={className}>
          <p>{say(limit.reason, play.round.seats)}</p>
          <Moves round={play.round} amounts={limit.amounts} unit={unit} />
        </Note>
      ),
  );
}
