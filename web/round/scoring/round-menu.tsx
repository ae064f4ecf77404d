import { ClipboardList, Flag, History, MapPin, Printer, QrCode, Trash2, Users } from "lucide-react";
import { type ReactNode, useState } from "react";
import { cellsOf } from "../../../protocol/round/cells.ts";
import { runsField } from "../../../protocol/round/outing.ts";
import { t } from "../../../words/translate.ts";
import { CourseField } from "../../courses/course-field.tsx";
import { KeepAwakeOption } from "../../data/offline/keep-awake-option.tsx";
import type { Play } from "../../data/sync/play.ts";
import { Button } from "../../kit/button.tsx";
import { Card } from "../../kit/card.tsx";
import { roundPath } from "../../kit/paths.ts";
import { useNavigate } from "../../kit/router.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { Loading } from "../../kit/states.tsx";
import { InviteFriends } from "../../people/friends/invite-friends.tsx";
import { WatchSwitch } from "../../people/friends/watch-switch.tsx";
import { ReceiptsSheet } from "../bets/receipts.tsx";
import { CallOff } from "../hosting/call-off.tsx";
import { Invitation, liveCode } from "../hosting/invitation.tsx";
import { BigGroupSwitch } from "../players/big-group.tsx";
import { EditPlayer } from "../players/edit-player.tsx";
import { OwnHandicap } from "../players/own-handicap.tsx";
import { PlayerList } from "../players/player-list.tsx";
import { PlayerPicker } from "../players/player-picker.tsx";
import { HandicapSwitch } from "../setup/handicap-switch.tsx";
import { HoleRatings } from "../setup/hole-ratings.tsx";
import { HolesField } from "../setup/holes-field.tsx";

type Part = "menu" | "invite" | "players" | "course" | "changes" | "call-off";

export function RoundMenu({ play, onClose: close }: SheetProps): ReactNode {
  const [part, setPart] = useState<Part>("menu");
  const navigate = useNavigate();
  const { isHost, cells, groupOnly } = play;

  const invite = (): void => {
    if (cells.shared || play.send({ type: "round.share" })) setPart("invite");
  };
  const items = [
    groupOnly &&
      runsField(cells, play.seat) && {
        label: t("Run the outing"),
        Icon: ClipboardList,
        go: () => navigate(roundPath("/outing", play.id)),
      },
    (isHost || cells.shared) && { label: t("Invite other phones"), Icon: QrCode, go: invite },
    { label: t("Players and handicaps"), Icon: Users, go: () => setPart("players") },
    isHost && !groupOnly && { label: t("Course and holes"), Icon: MapPin, go: () => setPart("course") },
    { label: t("Changes to the card"), Icon: History, go: () => setPart("changes") },
    { label: t("Print the card"), Icon: Printer, go: () => navigate(roundPath("/print-card", play.id)) },
    { label: t("Finish here"), Icon: Flag, go: () => navigate(roundPath("/round-summary", play.id)) },
    isHost &&
      !groupOnly &&
      !cells.result &&
      cellsOf(cells, "score").length === 0 && {
        label: t("Call off this round"),
        Icon: Trash2,
        go: () => setPart("call-off"),
      },
  ];

  return (
    <>
      {part === "menu" && (
        <Sheet title={t("This round")} onClose={close}>
          <Card className="gap-0 p-1">
            {items.map(
              (item) =>
                item && (
                  <Button
                    key={item.label}
                    variant="ghost"
                    className="min-h-12 justify-start gap-3 px-3 text-left"
                    onClick={item.go}
                  >
                    <item.Icon className="text-primary" /> {item.label}
                  </Button>
                ),
            )}
          </Card>
          <KeepAwakeOption />
          {isHost && !groupOnly && <WatchSwitch play={play} />}
        </Sheet>
      )}
      {part === "invite" && <InviteSheet play={play} onClose={close} />}
      {part === "players" && <PlayersSheet play={play} onClose={close} />}
      {part === "changes" && <ReceiptsSheet play={play} onClose={close} />}
      {part === "call-off" && <CallOff play={play} onClose={close} />}
      {part === "course" && (
        <Sheet title={t("Course and holes")} onClose={close}>
          <CourseField play={play} />
          <HolesField play={play} />
          <HoleRatings play={play} />
        </Sheet>
      )}
    </>
  );
}

interface SheetProps {
  play: Play;
  onClose(): void;
}

function InviteSheet({ play, onClose }: SheetProps): ReactNode {
  const code = liveCode(play);
  return (
    <Sheet
      title={t("Invite other phones")}
      description={t("Somebody already on the card taps their own name to take that seat.")}
      onClose={onClose}
    >
      {code ? (
        <Invitation code={code} />
      ) : (
        <Loading>{t("The code will appear when there is signal...")}</Loading>
      )}
      {code && play.isHost && <InviteFriends play={play} />}
    </Sheet>
  );
}

function PlayersSheet({ play, onClose }: SheetProps): ReactNode {
  return (
    <Sheet title={t("Players and handicaps")} onClose={onClose}>
      <Card className="py-1">
        <PlayerList play={play} people={play.people.filter(({ group }) => group === play.group)}>
          {(person) => (play.isHost || person.plays) && <EditPlayer play={play} person={person} />}
        </PlayerList>
      </Card>
      {!play.isHost && <OwnHandicap play={play} />}
      {play.isHost && (
        <>
          <HandicapSwitch play={play} />
          <Card title={t("Add a late arrival")}>
            <PlayerPicker play={play} />
            <BigGroupSwitch play={play} />
          </Card>
        </>
      )}
    </Sheet>
  );
}
