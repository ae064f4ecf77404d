import type { ReactNode } from "react";
import type { Flag } from "../../../../golf/bets/game.ts";
import { offersOn } from "../../../../golf/bets/offers.ts";
import type { Bet } from "../../../../golf/round.ts";
import { callKey, mayWrite } from "../../../../protocol/commands/entries.ts";
import { say } from "../../../../words/say.ts";
import { t } from "../../../../words/translate.ts";
import type { Facts } from "../../../data/sync/play.ts";
import { Button } from "../../../kit/button.tsx";
import { Note } from "../../../kit/note.tsx";
import { shownCall } from "./hole-news.ts";
import { OfferRows } from "./offer-rows.tsx";
import { setCall } from "./set-call.ts";

interface Props {
  play: Facts;
  bet: Bet;
  flag: Flag;
  /** The hole on screen, whose own choices are in view already. */
  showing?: number;
}

/** A call that the scores do not justify, or one that is missing, with the way to put it right. */
export function FlagNote({ play, bet, flag, showing }: Props): ReactNode {
  const place = { ...flag, bet: bet.id };
  const mayFix = play.status === "active" && mayWrite(play.cells, play.seat, callKey(place));
  return (
    <Note tone={flag.cancelled ? "info" : "warning"} className="p-2">
      <p>{say(flag.message, play.round.seats)}</p>
      {mayFix && !flag.missing && (
        <Button variant="outline" size="small" onClick={() => setCall(play, place, null)}>
          {t("Remove the call")}
        </Button>
      )}
      {mayFix && flag.missing && flag.hole !== showing && (
        <OfferRows
          play={play}
          bet={bet.id}
          offers={offersOn(play.round, bet, flag.hole)
            .map((call) => shownCall(call, play.round))
            .filter(({ kind, key }) => kind === flag.kind && key === flag.key)}
        />
      )}
    </Note>
  );
}
