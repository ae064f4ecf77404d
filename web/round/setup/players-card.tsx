import { X } from "lucide-react";
import type { ReactNode } from "react";
import { FOURSOME } from "../../../protocol/round/opening.ts";
import { t } from "../../../words/translate.ts";
import type { Play } from "../../data/sync/play.ts";
import { Button } from "../../kit/button.tsx";
import { Card } from "../../kit/card.tsx";
import { MoreGroups } from "../outings/more-groups.tsx";
import { groupSize, removePlayer } from "../players/add-player.ts";
import { BigGroupSwitch } from "../players/big-group.tsx";
import { EditPlayer } from "../players/edit-player.tsx";
import { PlayerList } from "../players/player-list.tsx";
import { type PickerMode, PlayerPicker } from "../players/player-picker.tsx";

export function PlayersCard({ play, startIn }: { play: Play; startIn: PickerMode }): ReactNode {
  const players = play.people.filter(({ plays }) => plays);
  return (
    <Card title={t("Players")}>
      <PlayerList play={play} people={players}>
        {(person) => (
          <>
            {!person.account && <EditPlayer play={play} person={person} />}
            <Button
              variant="ghost"
              size="icon"
              className="-mr-2"
              aria-label={t`Remove ${person.name}`}
              onClick={() => removePlayer(play, person.id)}
            >
              <X />
            </Button>
          </>
        )}
      </PlayerList>
      <PlayerPicker play={play} startIn={startIn} />
      {(players.length >= FOURSOME || groupSize(play) > FOURSOME) && <BigGroupSwitch play={play} />}
      {players.length >= FOURSOME && <MoreGroups play={play} />}
    </Card>
  );
}
