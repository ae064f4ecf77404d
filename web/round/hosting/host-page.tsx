import { Coins, UserPlus, Users } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { nassau } from "../../../golf/games/nassau.ts";
import { FIRST_SEAT } from "../../../protocol/round/opening.ts";
import { t } from "../../../words/translate.ts";
import { CourseField } from "../../courses/course-field.tsx";
import type { Play } from "../../data/sync/play.ts";
import { Button, ButtonLink } from "../../kit/button.tsx";
import { Card } from "../../kit/card.tsx";
import { Columns } from "../../kit/columns.tsx";
import { Fold } from "../../kit/fold.tsx";
import { Page } from "../../kit/page.tsx";
import { roundPath } from "../../kit/paths.ts";
import { useSearchParams } from "../../kit/router.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { Empty, Loading } from "../../kit/states.tsx";
import { Switch } from "../../kit/switch.tsx";
import { toast, toastError } from "../../kit/toast.ts";
import { InviteFriends } from "../../people/friends/invite-friends.tsx";
import { BetSetup, MainRules } from "../bets/bet-setup.tsx";
import { usualBet } from "../bets/usual-bet.ts";
import { offeredGame } from "../catalogue/house-games.ts";
import { MoreGroups } from "../outings/more-groups.tsx";
import { BigGroupSwitch } from "../players/big-group.tsx";
import { EditPlayer } from "../players/edit-player.tsx";
import { PlayerList } from "../players/player-list.tsx";
import { PlayerPicker } from "../players/player-picker.tsx";
import { SyncBadge } from "../scoring/sync-badge.tsx";
import { titleOf } from "../scoring/whereabouts.ts";
import { WithDraft } from "../setup/draft.tsx";
import { HandicapSwitch } from "../setup/handicap-switch.tsx";
import { HolesField } from "../setup/holes-field.tsx";
import { StartRound } from "../setup/start-round.tsx";
import { CallOff } from "./call-off.tsx";
import { Invitation, liveCode } from "./invitation.tsx";
import { SeatClaims } from "./seat-claims.tsx";

const TITLE = t("Host a Game");

export function HostPage(): ReactNode {
  const game = offeredGame(useSearchParams()[0].get("game")) ?? nassau;
  return (
    <WithDraft
      title={TITLE}
      opening={() => [{ type: "bet.add", bet: usualBet(game, [FIRST_SEAT]) }, { type: "round.share" }]}
    >
      {(play) => <Hosting play={play} />}
    </WithDraft>
  );
}

function Hosting({ play }: { play: Play }): ReactNode {
  const code = liveCode(play);
  const [isNew] = useState(code === null);
  const failed = !code && (play.link === "offline" || play.link === "signed-out");
  useEffect(() => {
    if (isNew && code) toast({ title: t("Game Created!"), description: t`Share code: ${code}` });
  }, [isNew, code]);
  useEffect(() => {
    if (failed) toastError(t("Error"), t("Failed to create game"));
  }, [failed]);

  if (code) return <FirstTee play={play} code={code} />;
  return (
    <Page title={TITLE} back="/games">
      <Loading>{t("Creating your game...")}</Loading>
      {failed && (
        <Empty
          title={t("A code needs signal")}
          text={t("We'll keep trying. Or keep the card on this phone, and share it later.")}
        >
          <ButtonLink to="/quick-round">{t("Quick Round")}</ButtonLink>
        </Empty>
      )}
    </Page>
  );
}

function FirstTee({ play, code }: { play: Play; code: string }): ReactNode {
  const [sheet, setSheet] = useState<"stakes" | "cancel">();
  const close = (): void => setSheet(undefined);
  const others = play.people.filter(({ id }) => id !== play.seat);

  return (
    <Page
      wide="columns"
      title={TITLE}
      subtitle={<SyncBadge play={play} before={titleOf(play)} />}
      footer={<StartRound play={play} early={others.length === 0} />}
    >
      <Columns
        lead={
          <>
            <Invitation code={code} />
            <SeatClaims play={play} />
            <div className="tiles-8 gap-2">
              <Button variant="soft" className="px-2 text-sm" onClick={() => setSheet("stakes")}>
                <Coins /> {t("Games & stakes")}
              </Button>
              <ButtonLink variant="soft" className="px-2 text-sm" to={roundPath("/team-setup", play.id)}>
                <Users /> {t("Teams & handicaps")}
              </ButtonLink>
            </div>
            <Card title={t`Players (${others.length})`} className="gap-1">
              {others.length === 0 && (
                <p className="py-2 text-muted-foreground">{t("Waiting for players to join...")}</p>
              )}
              <PlayerList play={play} people={others}>
                {(person) => <EditPlayer play={play} person={person} />}
              </PlayerList>
              <Fold
                title={
                  <span className="flex items-center gap-2">
                    <UserPlus aria-hidden className="size-5" /> {t("Add a player without a phone")}
                  </span>
                }
                className="border-t"
              >
                <PlayerPicker play={play} startIn="manual" />
              </Fold>
            </Card>
          </>
        }
      >
        {others.length > 0 && (
          <Card className="py-2 empty:hidden">
            <HandicapSwitch play={play} />
          </Card>
        )}
        <InviteFriends play={play} />
        <CourseField play={play} />
        <Card>
          <HolesField play={play} />
          <Switch
            label={t("I'm only keeping score")}
            checked={!play.cells[`seat/${play.seat}`]?.plays}
            onChange={(only) => play.send({ type: "seat.edit", seat: play.seat, details: { plays: !only } })}
          />
          <BigGroupSwitch play={play} />
          <MoreGroups play={play} />
        </Card>
        <Button variant="link" className="text-destructive" onClick={() => setSheet("cancel")}>
          {t("Call off this game")}
        </Button>
      </Columns>

      {sheet === "stakes" && (
        <Sheet
          title={t("Games & stakes")}
          onClose={close}
          footer={<Button onClick={close}>{t("Done")}</Button>}
        >
          <BetSetup play={play} />
          <MainRules play={play} />
        </Sheet>
      )}
      {sheet === "cancel" && <CallOff play={play} onClose={close} />}
    </Page>
  );
}
