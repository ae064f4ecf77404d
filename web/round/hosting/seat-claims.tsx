import type { ReactNode } from "react";
import { maySettleClaim } from "../../../protocol/commands/claims.ts";
import type { ClaimCell } from "../../../protocol/round/cells.ts";
import { hasFinished } from "../../../protocol/round/outing.ts";
import { readClaims } from "../../../protocol/round/read.ts";
import { sameName } from "../../../protocol/text.ts";
import { t } from "../../../words/translate.ts";
import type { Play } from "../../data/sync/play.ts";
import { UnsentScores } from "../../data/sync/refusals.tsx";
import { Button } from "../../kit/button.tsx";
import { Note } from "../../kit/note.tsx";

function question({ name, from }: ClaimCell, onCard: string): string {
  const who = sameName(name, onCard) ? t("Somebody") : name;
  return from
    ? t`${who} says they are ${onCard}, back in another browser.`
    : t`${who} says they are ${onCard}.`;
}

/** Asks the group to approve those who are taking a seat, and tells whoever is waiting why. */
export function SeatClaims({ play }: { play: Play }): ReactNode {
  const { cells, seat } = play;
  const nameOf = (id: string): string => cells[`seat/${id}`]?.name ?? "";
  if (play.confirmed?.claiming && (play.status === "completed" || hasFinished(cells, play.group))) {
    return (
      <Note tone="warning">
        <p role="status">
          <strong>{t("This card is finished, and you are not on it yet.")}</strong>{" "}
          {t`If ${nameOf(seat)} played on another phone, only that one can let you in. Otherwise ask the group, or show the host any scores that you entered here.`}
        </p>
        <UnsentScores play={play} />
      </Note>
    );
  }
  if (play.confirmed?.claiming) {
    return (
      <Note>
        <p role="status">
          <strong>{t`Ask anyone in your group to confirm that you are ${nameOf(seat)}.`}</strong>{" "}
          {t("Scores that you enter wait on this phone until they do.")}
        </p>
      </Note>
    );
  }
  return readClaims(cells)
    .filter((claim) => maySettleClaim(cells, seat, claim))
    .map((claim) => {
      const settle = (approve: boolean) => () =>
        play.send({ type: "claim.settle", claim: claim.id, approve });
      return (
        <Note key={claim.id} tone="warning">
          <p role="status" className="max-w-full font-semibold">
            {question(claim, nameOf(claim.seat))}
          </p>
          <div className="flex flex-wrap gap-2">
            <Button size="small" onClick={settle(true)}>
              {t("Let them in")}
            </Button>
            <Button size="small" variant="outline" onClick={settle(false)}>
              {t("That's not them")}
            </Button>
          </div>
        </Note>
      );
    });
}
