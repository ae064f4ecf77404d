import type { ReactNode } from "react";
import { newLongId } from "../../../protocol/ids.ts";
import { LIMITS } from "../../../protocol/limits.ts";
import type { Person } from "../../../protocol/round/read.ts";
import { sameName, tidy } from "../../../protocol/text.ts";
import { t } from "../../../words/translate.ts";
import type { Play } from "../../data/sync/play.ts";
import { Button } from "../../kit/button.tsx";
import { useDraft } from "../../kit/draft.ts";
import { Field } from "../../kit/field.tsx";
import { handicapText, readHandicap } from "../../kit/handicap-input.tsx";
import { Hint } from "../../kit/note.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { Switch } from "../../kit/switch.tsx";
import { toast } from "../../kit/toast.ts";
import { TypedHandicap } from "../../kit/typed-handicap.tsx";
import { removePlayer } from "./add-player.ts";
import { AttendanceFields } from "./attendance.tsx";
import { recentPartners, regularsCalled } from "./partners.ts";

/** The host's edit of one person. It is saved in one change, so that it makes one receipt. */
export function PlayerSheet({
  play,
  person,
  onClose,
}: {
  play: Play;
  person: Person;
  onClose(): void;
}): ReactNode {
  const { id: seat, name, playsOff, firstHole, lastHole, withdrawn, letOff } = person;
  const [details, setDetails] = useDraft(`player:${seat}`, {
    name,
    playsOff,
    firstHole,
    lastHole,
    withdrawn,
    letOff,
  });
  const hasScores = Object.keys(play.round.scores[seat] ?? {}).length > 0;
  const [typed, setTyped] = useDraft(`player:${seat}:handicap`, handicapText(person.handicap));
  const handicap = readHandicap(typed);
  const [swapped, setSwapped] = useDraft(`player:${seat}:swapped`, false);
  const renamed = !person.account && tidy(details.name) !== "" && !sameName(details.name, name);
  const who = (): { person?: string } =>
    renamed && swapped
      ? { person: regularsCalled(recentPartners(), details.name)[0]?.person ?? newLongId() }
      : {};

  const save = (): void => {
    if (
      handicap !== undefined &&
      play.send({ type: "seat.edit", seat, details: { ...details, ...who(), handicap } })
    )
      onClose();
  };
  const remove = (): void => {
    if (!removePlayer(play, seat)) return;
    const putBack = { label: t("Undo"), onClick: () => play.send({ type: "seat.restore", seat }) };
    // Once play has begun, the receipt offers the undo.
    if (seat !== play.seat && play.status === "waiting")
      toast({ title: t`${name} is off the card`, action: putBack });
    onClose();
  };
  const handOver = (): void => {
    if (play.send({ type: "round.handOver", seat })) onClose();
  };

  return (
    <Sheet
      title={name}
      onClose={onClose}
      footer={
        <Button disabled={handicap === undefined} onClick={save}>
          {t("Save")}
        </Button>
      }
    >
      <Field
        label={t("Name on the card")}
        maxLength={LIMITS.name}
        value={details.name}
        onChange={({ target }) => setDetails({ ...details, name: target.value })}
      />
      {renamed && (
        <Switch
          label={t("This is somebody else")}
          hint={
            swapped
              ? t`${name} keeps their other rounds.`
              : t`Otherwise ${name}'s name is corrected, on your tab too.`
          }
          checked={swapped}
          onChange={setSwapped}
        />
      )}
      <TypedHandicap value={typed} onChange={setTyped} />
      <Switch
        label={t("Plays off this number")}
        hint={t("It is not an index, so it is never converted for the tee.")}
        checked={details.playsOff}
        onChange={(playsOff) => setDetails({ ...details, playsOff })}
      />
      <AttendanceFields
        play={play}
        person={person}
        value={details}
        onChange={(change) => setDetails({ ...details, ...change })}
      />
      {seat !== play.seat && person.account?.consent === "accepted" && (
        <Button variant="outline" onClick={handOver}>
          {t("Make host")}
        </Button>
      )}
      {hasScores && (
        <Hint>{t`Leaving early? Set "Plays up to". Coming off the card also undoes what ${name} has won and lost so far.`}</Hint>
      )}
      <Button variant="destructive" onClick={remove}>
        {seat === play.seat ? t("Keep score only") : t("Remove from the round")}
      </Button>
    </Sheet>
  );
}
