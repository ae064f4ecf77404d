import type { ReactNode } from "react";
import { count } from "#language/grammar.ts";
import { invitationPath } from "../../../protocol/round/code.ts";
import { groupName } from "../../../protocol/round/outing.ts";
import { t } from "../../../words/translate.ts";
import type { Play } from "../../data/sync/play.ts";
import { Button } from "../../kit/button.tsx";
import { Card } from "../../kit/card.tsx";
import { useNavigate } from "../../kit/router.tsx";
import { ChangeBet, MoreBets } from "../bets/bet-setup.tsx";
import { betName, betStatement } from "../bets/names.ts";
import { PlayerList } from "../players/player-list.tsx";
import { nameOf } from "../scoring/whereabouts.ts";
import { FieldStakes } from "./in-the-field.tsx";

/** A player's wait on the first tee: whom they go out with, and what is on. Their group can set its own bets. */
export function OutingLobby({ play }: { play: Play }): ReactNode {
  const navigate = useNavigate();
  const { round, field, seat } = play;
  const notMe = (): void => {
    if (play.send({ type: "seat.release", seat }))
      navigate(invitationPath(play.confirmed?.code ?? ""), { replace: true });
  };
  const start = (
    <span className="text-sm text-muted-foreground">{t`Off hole ${round.groups[0]?.firstHole}`}</span>
  );
  return (
    <>
      <Card title={groupName(play.group)} action={start} className="gap-1">
        <PlayerList play={play} people={play.people.filter(({ plays }) => plays)} />
      </Card>
      {!play.confirmed?.claiming && (
        <>
          <Card title={t`The field of ${count(field.seats.length, "player")}`} className="gap-1 pb-1">
            <FieldStakes play={play} />
          </Card>
          {round.bets.map((bet) => (
            <Card
              key={bet.id}
              title={t`Our ${betName(round, bet)}`}
              action={<ChangeBet play={play} bet={bet.id} />}
            >
              <p className="-mt-2 text-sm">{betStatement(round, bet)}</p>
            </Card>
          ))}
          <MoreBets play={play} />
          <Button variant="link" onClick={notMe}>
            {t`I'm not ${nameOf(play, seat)}`}
          </Button>
        </>
      )}
    </>
  );
}
