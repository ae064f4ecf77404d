import type { ReactNode } from "react";
import { awaitedScores, holeReached } from "../../../golf/bets/how-far.ts";
import { t } from "../../../words/translate.ts";
import type { Play } from "../../data/sync/play.ts";
import { Columns } from "../../kit/columns.tsx";
import { Note } from "../../kit/note.tsx";
import { playsAlone } from "../players/alone.ts";
import { ChangeBet, MoreBets } from "./bet-setup.tsx";
import { BetCards } from "./board/bet-cards.tsx";
import { Leaderboard, TeamScores } from "./board/leaderboard.tsx";
import { RidingCard } from "./board/riding-card.tsx";
import { stateLossLimits } from "./names.ts";
import { Pots } from "./pots.tsx";

/** Every bet: how it stands, why, and what is riding. */
export function BetsBoard({ play, hole }: { play: Play; hole: number }): ReactNode {
  const limits = stateLossLimits(play.round);
  const playing = play.status === "active";
  const setsBets = play.isHost || play.groupOnly;
  // Nothing rides on a hole that has been played.
  const open = awaitedScores(play.round, play.group).map((missing) => missing.hole);
  const ahead = open.includes(hole) ? hole : holeReached(play.round, play.group);
  const riding = playing && open.length > 0 && play.settlement().whole && !playsAlone(play);
  const standings = (
    <>
      {play.groupOnly && play.round.bets.length === 0 ? (
        <Note>{t("Your group has no bet of its own. Bets against the other groups are under Field.")}</Note>
      ) : (
        <Leaderboard play={play} />
      )}
      <TeamScores play={play} />
      {riding && <RidingCard play={play} hole={ahead} />}
    </>
  );
  return (
    <Columns lead={standings}>
      <BetCards play={play}>
        {(bet) => playing && setsBets && <ChangeBet play={play} bet={bet.id} />}
      </BetCards>
      {playing && <Pots play={play} />}
      {playing && setsBets && <MoreBets play={play} />}
      {playing && !setsBets && (
        <p className="px-1 text-sm text-muted-foreground">
          {limits && t`Nobody loses more than ${limits}.`}{" "}
          {t("The host can add or change a bet at any time.")}
        </p>
      )}
    </Columns>
  );
}
