import { type ReactNode, useId, useState } from "react";
import type { Seat } from "../../../golf/round.ts";
import { t } from "../../../words/translate.ts";
import type { Play } from "../../data/sync/play.ts";
import { Fault } from "../../kit/field.tsx";
import { HandicapInput, handicapText, INVALID_HANDICAP, readHandicap } from "../../kit/handicap-input.tsx";

/** A player's handicap in this round, saved as it is typed. */
export function SeatHandicap({
  play,
  seat,
  className,
}: {
  play: Play;
  seat: Seat;
  className?: string;
}): ReactNode {
  const [typed, setTyped] = useState<{ text: string; before: number | null }>();
  const wrong = typed !== undefined && readHandicap(typed.text) === undefined;
  const fault = useId();
  const change = (text: string): void => {
    const before = typed ? typed.before : seat.handicap;
    const handicap = readHandicap(text);
    setTyped({ text, before });
    // "55" passes through "5", which must not be left on the card.
    play.send({
      type: "seat.edit",
      seat: seat.id,
      details: { handicap: handicap === undefined ? before : handicap },
    });
  };
  return (
    <>
      <HandicapInput
        aria-describedby={wrong ? fault : undefined}
        aria-label={t`${seat.name}'s handicap`}
        aria-invalid={wrong || undefined}
        plusLabel={t`Plus, for ${seat.name}`}
        placeholder={t("HCP")}
        className={className}
        value={typed?.text ?? handicapText(seat.handicap)}
        onChange={change}
        onBlur={() => wrong || setTyped(undefined)}
      />
      {wrong && <Fault id={fault}>{INVALID_HANDICAP}</Fault>}
    </>
  );
}
