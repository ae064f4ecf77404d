import { Share2, Tv } from "lucide-react";
import { type ReactNode, useState } from "react";
import { newLongId } from "../../../protocol/ids.ts";
import type { Action } from "../../../protocol/round/apply.ts";
import type { Outing } from "../../../protocol/round/facts.ts";
import { tidy } from "../../../protocol/text.ts";
import { t } from "../../../words/translate.ts";
import { CourseField } from "../../courses/course-field.tsx";
import type { Play } from "../../data/sync/play.ts";
import { Button, ButtonLink } from "../../kit/button.tsx";
import { Card } from "../../kit/card.tsx";
import { Columns } from "../../kit/columns.tsx";
import { Field } from "../../kit/field.tsx";
import { Hint } from "../../kit/note.tsx";
import { Segmented } from "../../kit/segmented.tsx";
import { share } from "../../kit/share.ts";
import { Loading } from "../../kit/states.tsx";
import { Switch } from "../../kit/switch.tsx";
import { toast } from "../../kit/toast.ts";
import { CallOff } from "../hosting/call-off.tsx";
import { Invitation, liveCode } from "../hosting/invitation.tsx";
import { MakeCrew } from "../summary/make-crew.tsx";
import { boardPath } from "./use-board.ts";

interface Props {
  play: Play;
  outing: Outing;
}

const changing = (outing: Outing, change: Partial<Outing>): Action => ({
  type: "outing.set",
  outing: { ...outing, ...change },
});

/** The code for players, and the link for everybody else. */
export function OutingLinks({ play, outing }: Props): ReactNode {
  const code = liveCode(play);
  const path = boardPath(play.id, outing.key);
  const copied = { title: t("Copied!"), description: t("Leaderboard link copied to clipboard") };
  const renew = (): void => {
    if (play.send(changing(outing, { key: newLongId() }))) toast({ title: t("The old link is off") });
  };
  if (!code) return <Loading>{t("The code will appear when there is signal...")}</Loading>;
  return (
    <Columns lead={<Invitation code={code} />}>
      <Card title={t("Clubhouse leaderboard")} className="gap-2">
        <Hint>{t("Anybody with the link can watch. It shows no drinks, cash or game code.")}</Hint>
        <div className="flex flex-wrap gap-2 *:flex-auto">
          <ButtonLink to={path} variant="soft" size="small">
            <Tv /> {t("Open")}
          </ButtonLink>
          <Button variant="soft" size="small" onClick={() => share({ url: location.origin + path }, copied)}>
            <Share2 /> {t("Share link")}
          </Button>
          {play.isHost && (
            <Button variant="outline" size="small" onClick={renew}>
              {t("New link")}
            </Button>
          )}
        </div>
      </Card>
    </Columns>
  );
}

/** In a field with no room in the organiser's old group, they go out in one that has. */
function playing({ round, seat, cells }: Play, plays: boolean): Action[] {
  const hasRoom = (id: string, size: number): boolean =>
    round.seats.filter(({ group }) => group === id).length < size;
  const roomy = round.groups.filter(({ id, size }) => hasRoom(id, size));
  const group = roomy.find(({ id }) => id === cells[`seat/${seat}`]?.group) ?? roomy[0];
  const last = round.groups.at(-1);
  if (!plays || !last) return [{ type: "seat.edit", seat, details: { plays } }];
  const joined = group ?? { ...last, size: last.size + 1 };
  return [
    { type: "group.set", group: joined },
    { type: "seat.edit", seat, details: { plays, group: joined.id } },
  ];
}

export function OutingSettings({ play, outing }: Props): ReactNode {
  const [cancelling, setCancelling] = useState(false);
  const { groups } = play.round;
  const loop = groups[0]?.holes !== 9 ? "all" : groups[0].firstHole > 9 ? "back" : "front";
  // The whole field plays the same nine, or its bets would have no holes in common.
  function setHoles(next: typeof loop): void {
    const onLoop = (hole: number): number =>
      next === "all" ? hole : ((hole - 1) % 9) + (next === "back" ? 10 : 1);
    const holes = next === "all" ? 18 : 9;
    play.send({
      type: "groups.set",
      groups: groups.map((group) => ({ ...group, holes, firstHole: onLoop(group.firstHole) })),
    });
  }

  const settings = (
    <Card>
      <Field
        label={t("Outing name")}
        maxLength={60}
        defaultValue={outing.name}
        onBlur={({ target }) => tidy(target.value) && play.send(changing(outing, { name: target.value }))}
      />
      <Segmented<typeof loop>
        label={t("Holes")}
        value={loop}
        choices={{ all: t("18 holes"), front: t("Front 9"), back: t("Back 9") }}
        onChange={setHoles}
      />
      <Switch
        label={t("I'm playing")}
        checked={play.cells[`seat/${play.seat}`]?.plays === true}
        onChange={(plays) => play.send(...playing(play, plays))}
      />
      <Switch
        label={t("Players pick their own name")}
        hint={t("When this is off, you or their group must confirm each one.")}
        checked={outing.trusting}
        onChange={(trusting) => play.send(changing(outing, { trusting }))}
      />
    </Card>
  );
  return (
    <Columns lead={settings}>
      <CourseField play={play} />
      <MakeCrew play={play} />
      {play.status === "waiting" && (
        <Button variant="destructive" onClick={() => setCancelling(true)}>
          {t("Call off this outing")}
        </Button>
      )}
      {cancelling && <CallOff play={play} onClose={() => setCancelling(false)} />}
    </Columns>
  );
}
