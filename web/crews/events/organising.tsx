import { type ReactNode, useState } from "react";
import { someOf } from "#language/grammar.ts";
import { isOrganiser } from "../../../protocol/crews/views.ts";
import { t } from "../../../words/translate.ts";
import { Button, ButtonLink } from "../../kit/button.tsx";
import { Card } from "../../kit/card.tsx";
import { Confirm } from "../../kit/confirm.tsx";
import { useDraft } from "../../kit/draft.ts";
import { Fold } from "../../kit/fold.tsx";
import { Hint, Note } from "../../kit/note.tsx";
import { crewPath, roundPath } from "../../kit/paths.ts";
import { useNavigate } from "../../kit/router.tsx";
import { ignoreSecondTap } from "../../kit/second-tap.ts";
import { Switch } from "../../kit/switch.tsx";
import { useChange } from "../../money/use-change.ts";
import { type Closing, type EventProps, isNet, memberOf, nameIn, titleOf } from "../crew.ts";
import { eventApi } from "../queries.ts";
import { AddRound } from "./add-round.tsx";
import { CancelEvent, FinishEvent, useEnding } from "./ending.tsx";
import { useEntering } from "./event-banner.tsx";
import { EventSheet } from "./event-sheet.tsx";
import { TypeScores } from "./type-scores.tsx";

const SHEETS = {
  change: EventSheet,
  finish: FinishEvent,
  cancel: CancelEvent,
  remove: RemoveEvent,
  type: TypeScores,
  add: AddRound,
};

/** The organiser's next step comes first, and the rest is folded away. */
export function Organising({ crew, event, unfolded }: EventProps & { unfolded?: boolean }): ReactNode {
  const { make, busy } = useChange();
  const ending = useEnding({ crew, event });
  const { enter } = useEntering({ crew, event });
  const [open, setOpen] = useDraft<keyof typeof SHEETS>(`organising:${event.id}`);
  if (!isOrganiser(crew)) return null;
  const { status, groups, outing, playing, results, rounds } = event;
  const param = { id: crew.id, event: event.id };
  const isPlanned = status === "planned";
  const isWindow = Boolean(event.week?.opens);
  const isScored = results.length > 0;
  const draw = (): void => make(() => eventApi.draw.$post({ param }));
  const step = (label: string, onClick: () => void, isNext?: boolean, disabled?: boolean): ReactNode => (
    <Button
      variant={isNext ? "primary" : "outline"}
      size={isNext ? "medium" : "small"}
      disabled={busy || disabled}
      onClick={onClick}
    >
      {label}
    </Button>
  );
  const lacking = playing.filter(
    (id) =>
      isNet(event) && !event.week && (event.attendance[id]?.handicap ?? memberOf(crew, id)?.playing) === null,
  );
  const Open = open && SHEETS[open];
  return (
    <Card title={t("Organise")} className="gap-2 pb-2">
      {isPlanned && !isScored && !outing && !isWindow && (
        <Hint>
          {playing.length < 2
            ? t("The groups can be drawn once two players are in.")
            : groups
              ? t(
                  "Tap a name on the tee sheet to move them. On the day, the first player to open their card opens the outing.",
                )
              : event.week
                ? t("The draw keeps opponents and partners together.")
                : t("The draw keeps teams and guests together, and avoids recent partners.")}{" "}
          {!groups &&
            event.drawsAt &&
            Date.now() < event.drawsAt &&
            (event.closesAt
              ? t("If you leave it, it is made when sign-up closes.")
              : t("If you leave it, it is made the evening before."))}
        </Hint>
      )}
      {isPlanned && !outing && lacking.length > 0 && (
        <Note tone="warning">{t`The bets need a handicap for ${someOf(lacking.map((id) => nameIn(crew, id)))}. Add it under Members, or it is asked for on the course.`}</Note>
      )}
      <div {...ignoreSecondTap} className="tiles-9 gap-2 empty:hidden">
        {isPlanned &&
          !groups &&
          !isScored &&
          !isWindow &&
          step(t("Draw the groups"), draw, true, playing.length < 2)}
        {isPlanned &&
          groups &&
          !outing &&
          !isScored &&
          step(t("Open the outing"), () => make(() => eventApi.outing.$post({ param })), true)}
        {isPlanned &&
          outing &&
          step(t("Run the outing"), () => enter((round) => roundPath("/outing", round)), !isScored)}
        {isPlanned &&
          (isScored || isWindow) &&
          step(t("Finish the event"), () => setOpen("finish"), isScored)}
        {status === "cancelled" &&
          !outing &&
          step(t("Put it back on"), () => ending.end({ status: "planned" }), true)}
      </div>
      <Fold title={t("More")} startOpen={unfolded}>
        <div className="tiles-7 gap-2">
          {step(isPlanned ? t("Change or move") : t("Change"), () => setOpen("change"))}
          {isPlanned && groups && !isScored && step(t("Draw again"), draw)}
          {status !== "cancelled" && step(t("Type in scores"), () => setOpen("type"))}
          {status !== "cancelled" && step(t("Add a played round"), () => setOpen("add"))}
          {status !== "planned" && isScored && step(t("Holes that count"), () => setOpen("finish"))}
          {isPlanned && outing && !event.week && (
            <ButtonLink variant="outline" size="small" to={roundPath("/print-card", outing)}>
              {t("Print the cards")}
            </ButtonLink>
          )}
          {status !== "cancelled" && step(t("Cancel the event"), () => setOpen("cancel"))}
          {!isScored && rounds.length === 0 && step(t("Remove"), () => setOpen("remove"))}
        </div>
      </Fold>
      {Open && <Open crew={crew} event={event} onClose={() => setOpen(undefined)} />}
    </Card>
  );
}

function RemoveEvent({ crew, event, onClose }: EventProps & Closing): ReactNode {
  const navigate = useNavigate();
  const { make } = useChange();
  const [later, setLater] = useState(false);
  function remove(): void {
    make(() =>
      eventApi.$delete({ param: { id: crew.id, event: event.id }, query: later ? { later: "true" } : {} }),
    );
    navigate(crewPath(crew.id, "events"), { replace: true });
  }
  return (
    <Confirm
      title={t`Remove ${titleOf(event)}?`}
      description={t(
        "It goes without a trace, with its answers. To tell people that it is off, cancel it instead.",
      )}
      action={t("Remove")}
      destructive
      onConfirm={remove}
      onClose={onClose}
    >
      {event.repeats && <Switch label={t("And the repeats after it")} checked={later} onChange={setLater} />}
    </Confirm>
  );
}
