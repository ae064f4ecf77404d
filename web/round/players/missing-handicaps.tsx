import { type FormEvent, type ReactNode, useState } from "react";
import { list } from "#language/grammar.ts";
import { lackingHandicaps } from "../../../golf/bets/lacking-handicaps.ts";
import type { Seat } from "../../../golf/round.ts";
import { t } from "../../../words/translate.ts";
import type { Play } from "../../data/sync/play.ts";
import { Button } from "../../kit/button.tsx";
import { Labelled } from "../../kit/field.tsx";
import { HandicapInput, readHandicap } from "../../kit/handicap-input.tsx";
import { Note } from "../../kit/note.tsx";

/** Asks whoever in this group is in a net bet without a handicap. They can answer, and so can the host. */
export function MissingHandicaps({ play }: { play: Play }): ReactNode {
  if (play.status !== "active") return null;
  const lacking = lackingHandicaps(play.round).filter(({ group }) => group === play.group);
  if (lacking.length === 0) return null;
  const asked = lacking.filter(({ id }) => play.isHost || id === play.seat);
  return (
    <section aria-label={t("Missing handicaps")}>
      <Note tone="warning">
        {t`Net results wait for a handicap from ${list(lacking.map(({ name }) => name))}. Scoring can go on.`}
        {asked.map((seat) => (
          <Question key={seat.id} play={play} seat={seat} />
        ))}
      </Note>
    </section>
  );
}

/** Saved only at a tap: on the way to "18", a "1" would deal everybody's strokes. */
function Question({ play, seat }: { play: Play; seat: Seat }): ReactNode {
  const [typed, setTyped] = useState("");
  const [error, setError] = useState<string>();
  function save(event: FormEvent): void {
    event.preventDefault();
    const handicap = readHandicap(typed);
    if (typeof handicap === "number") play.send({ type: "seat.edit", seat: seat.id, details: { handicap } });
    else setError(t("Type a handicap from +10 to 54. Scratch is 0."));
  }
  return (
    <form onSubmit={save} className="w-full">
      <Labelled
        label={seat.id === play.seat ? t("What is your handicap?") : t`What is ${seat.name}'s handicap?`}
        error={error}
      >
        {(control) => (
          <div className="flex gap-1">
            <HandicapInput
              {...control}
              className="flex-1"
              plusLabel={t`Plus, for ${seat.name}`}
              value={typed}
              onChange={setTyped}
            />
            <Button type="submit" size="small">
              {t("Save")}
            </Button>
          </div>
        )}
      </Labelled>
    </form>
  );
}
