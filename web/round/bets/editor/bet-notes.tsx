import type { ReactNode } from "react";
import { list } from "#language/grammar.ts";
import { lackingHandicaps } from "../../../../golf/bets/lacking-handicaps.ts";
import { betProblem } from "../../../../golf/bets/problems.ts";
import { say } from "../../../../words/say.ts";
import { t } from "../../../../words/translate.ts";
import { Note } from "../../../kit/note.tsx";
import { CappedStrokes } from "./capped-strokes.tsx";
import type { Editing } from "./editing.ts";

/** What stops a bet from being played, and what its players might not expect. */
export function BetNotes({ round, bet, onChange }: Editing): ReactNode {
  const problem = betProblem(round, bet);
  const lacking = lackingHandicaps(round, bet);
  return (
    <>
      {problem && <Note tone="warning">{say(problem, round.seats)}</Note>}
      {lacking.length > 0 && (
        <Note>{t`This bet waits for a handicap from ${list(lacking.map(({ name }) => name))}.`}</Note>
      )}
      <CappedStrokes
        round={round}
        bet={bet}
        onLift={() => onChange({ handicap: { ...bet.handicap, oneStrokeAHole: false } })}
      />
    </>
  );
}
