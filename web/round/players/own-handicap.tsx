import { type FormEvent, type ReactNode, useState } from "react";
import { mayStateHandicap } from "../../../protocol/commands/seats.ts";
import { t } from "../../../words/translate.ts";
import type { Play } from "../../data/sync/play.ts";
import { Button } from "../../kit/button.tsx";
import { Card } from "../../kit/card.tsx";
import { Labelled } from "../../kit/field.tsx";
import { HandicapInput, handicapText, INVALID_HANDICAP, readHandicap } from "../../kit/handicap-input.tsx";

/** Lets a player say their own handicap for this round, for as long as that is theirs to say. */
export function OwnHandicap({ play }: { play: Play }): ReactNode {
  const { cells, seat } = play;
  const [typed, setTyped] = useState<string>();
  const mine = cells[`seat/${seat}`];
  if (!mine?.plays || !mayStateHandicap(cells, seat)) return null;
  const text = typed ?? handicapText(mine.handicap);
  const handicap = readHandicap(text);

  function save(event: FormEvent): void {
    event.preventDefault();
    if (handicap !== undefined && play.send({ type: "seat.edit", seat, details: { handicap } }))
      setTyped(undefined);
  }

  return (
    <Card>
      <form onSubmit={save}>
        <Labelled
          label={t("Your handicap for this round")}
          error={handicap === undefined ? INVALID_HANDICAP : undefined}
        >
          {(control) => (
            <div className="flex gap-2">
              <HandicapInput {...control} className="min-w-0 flex-1" value={text} onChange={setTyped} />
              <Button type="submit" disabled={handicap === undefined || handicap === mine.handicap}>
                {t("Save")}
              </Button>
            </div>
          )}
        </Labelled>
      </form>
    </Card>
  );
}
