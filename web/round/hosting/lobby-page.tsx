import type { ReactNode } from "react";
import { t } from "../../../words/translate.ts";
import type { Play } from "../../data/sync/play.ts";
import { WithRound } from "../../data/sync/with-round.tsx";
import { Button } from "../../kit/button.tsx";
import { Card } from "../../kit/card.tsx";
import { Columns } from "../../kit/columns.tsx";
import { Fold } from "../../kit/fold.tsx";
import { Page } from "../../kit/page.tsx";
import { Navigate, useNavigate } from "../../kit/router.tsx";
import { BetStatements } from "../bets/bet-statements.tsx";
import { RulesCards } from "../bets/rules-cards.tsx";
import { OutingLobby } from "../outings/outing-lobby.tsx";
import { OwnHandicap } from "../players/own-handicap.tsx";
import { PlayerList } from "../players/player-list.tsx";
import { SyncBadge } from "../scoring/sync-badge.tsx";
import { placeOf, titleOf } from "../scoring/whereabouts.ts";
import { GameCode } from "./invitation.tsx";
import { SeatClaims } from "./seat-claims.tsx";

const TITLE = t("Waiting for Host");

export function LobbyPage(): ReactNode {
  return (
    <WithRound title={TITLE}>
      {(play) =>
        play.status === "waiting" && !play.isHost ? (
          <Lobby play={play} />
        ) : (
          <Navigate to={placeOf(play)} replace />
        )
      }
    </WithRound>
  );
}

function Lobby({ play }: { play: Play }): ReactNode {
  const navigate = useNavigate();
  const leave = (): void => {
    if (play.send({ type: "seat.leave" })) navigate("/", { replace: true });
  };
  const footer = (
    <div className="flex flex-col gap-2">
      <p role="status" className="text-center font-semibold motion-safe:animate-pulse">
        {t("Waiting for host to start the game...")}
      </p>
      <Button variant="outline" onClick={leave}>
        {t("Leave")}
      </Button>
    </div>
  );
  return (
    <Page
      wide={!play.groupOnly && "columns"}
      title={TITLE}
      subtitle={<SyncBadge play={play} before={titleOf(play)} />}
      footer={footer}
    >
      <GameCode code={play.confirmed?.code ?? ""} />
      <SeatClaims play={play} />
      {play.groupOnly ? <OutingLobby play={play} /> : <OneGroup play={play} />}
      <OwnHandicap play={play} />
    </Page>
  );
}

function OneGroup({ play }: { play: Play }): ReactNode {
  const stakes = (
    <Card title={t("Stakes")} className="gap-1 pb-1">
      <BetStatements play={play} />
      <Fold title={t("How it is played")}>
        <RulesCards play={play} />
      </Fold>
    </Card>
  );
  return (
    <Columns lead={stakes}>
      <Card title={t("Players")} className="gap-1">
        <PlayerList play={play} people={play.people} />
      </Card>
    </Columns>
  );
}
