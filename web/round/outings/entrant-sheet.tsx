import type { ReactNode } from "react";
import type { Action } from "../../../protocol/round/apply.ts";
import type { Person } from "../../../protocol/round/read.ts";
import { t } from "../../../words/translate.ts";
import type { Play } from "../../data/sync/play.ts";
import { Button } from "../../kit/button.tsx";
import { useDraft } from "../../kit/draft.ts";
import { Sheet } from "../../kit/sheet.tsx";
import { Switch } from "../../kit/switch.tsx";
import { PlayerSheet } from "../players/player-sheet.tsx";
import { PaperCardSheet } from "./paper-card-sheet.tsx";
import { Regrouping } from "./regrouping.tsx";
import type { Board } from "./use-board.ts";

interface Props {
  play: Play;
  board: Board | undefined;
  person: Person;
  onClose(): void;
}

/** The organiser takes over a name from their own roster, which would otherwise be on the sheet twice. */
const becoming = (play: Play, { id, name, handicap, group }: Person): Action[] => [
  { type: "seat.edit", seat: play.seat, details: { plays: false } },
  { type: "seat.remove", seat: id },
  { type: "seat.edit", seat: play.seat, details: { name, handicap, group, plays: true } },
];

/** All that the organiser can do about one player. A co-host can only type in their card. */
export function EntrantSheet(props: Props): ReactNode {
  const { play, person, onClose } = props;
  const [part, setPart] = useDraft<"details" | "paper">(`entrant:${person.id}:part`);
  const { id: seat, account } = person;
  const started = play.status !== "waiting";
  const isMe = seat === play.seat;
  const doing =
    (...actions: Action[]) =>
    () =>
      play.send(...actions) && onClose();
  if (part === "paper" || !play.isHost) return <PaperCardSheet {...props} />;
  if (part === "details") return <PlayerSheet {...props} />;
  return (
    <Sheet title={person.name} onClose={onClose}>
      {started && <Button onClick={() => setPart("paper")}>{t("Type in a paper card")}</Button>}
      <Regrouping {...props} />
      {started && (
        <Switch
          label={t("Withdrawn")}
          hint={t("Their card ends at its last score, so no bet waits for the rest.")}
          checked={person.withdrawn === true}
          onChange={(withdrawn) => play.send({ type: "seat.edit", seat, details: { withdrawn } })}
        />
      )}
      {!isMe && account?.consent === "accepted" && (
        <Switch
          label={t("Co-host")}
          hint={t("Can keep any group's card, and end the outing.")}
          checked={play.cells[`cohost/${seat}`] === true}
          onChange={(cohost) => play.send({ type: "seat.cohost", seat, cohost })}
        />
      )}
      <div className="flex flex-col gap-2">
        <Button variant="outline" onClick={() => setPart("details")}>
          {t("Name and handicap")}
        </Button>
        {!isMe && account && (
          <Button variant="outline" onClick={doing({ type: "seat.release", seat })}>
            {t("Somebody else took this name")}
          </Button>
        )}
        {!account && !started && (
          <Button variant="outline" onClick={doing(...becoming(play, person))}>
            {t("This is me")}
          </Button>
        )}
        {!isMe && !started && (
          <Button variant="destructive" onClick={doing({ type: "seat.remove", seat })}>
            {t("Didn't turn up")}
          </Button>
        )}
      </div>
    </Sheet>
  );
}
