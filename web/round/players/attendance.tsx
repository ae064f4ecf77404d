import { type ReactNode, useState } from "react";
import { holesOfGroup } from "../../../golf/scores/progress.ts";
import { attendanceRights } from "../../../protocol/commands/seats.ts";
import type { Person } from "../../../protocol/round/read.ts";
import { t } from "../../../words/translate.ts";
import type { Play } from "../../data/sync/play.ts";
import { Button } from "../../kit/button.tsx";
import { holeChoices, Picker } from "../../kit/picker.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { Switch } from "../../kit/switch.tsx";

type Attendance = Pick<Person, "firstHole" | "lastHole" | "withdrawn" | "letOff">;

const EDGES = {
  firstHole: [t("Plays from"), t("The first hole")],
  lastHole: [t("Plays up to"), t("The last hole")],
} as const;

interface Props {
  play: Play;
  person: Person;
}

interface FieldsProps extends Props {
  value: Attendance;
  onChange(change: Partial<Attendance>): void;
}

/** Which holes somebody plays, with only the choices that this phone has a say in. */
export function AttendanceFields({ play, person, value, onChange }: FieldsProps): ReactNode {
  const rights = attendanceRights(play.cells, play.seat, person.id);
  const hasScores = Object.keys(play.round.scores[person.id] ?? {}).length > 0;
  const inPlay = play.status === "active" && person.plays;
  const edges = play.isHost ? (["firstHole", "lastHole"] as const) : (["lastHole"] as const);
  return (
    <>
      <div className="tiles-8 gap-3">
        {edges.map((edge) => (
          <Picker<number | "">
            key={edge}
            label={EDGES[edge][0]}
            value={value[edge] ?? ""}
            choices={[["", EDGES[edge][1]], ...holeChoices(holesOfGroup(play.round, person.group))]}
            onChange={(hole) => onChange({ [edge]: hole || null })}
          />
        ))}
      </div>
      {rights.includes("withdrawn") && inPlay && (!hasScores || person.withdrawn) && (
        <Switch
          label={hasScores ? t("Withdrawn") : t("Did not come")}
          hint={
            hasScores
              ? t("Their card ends at its last score.")
              : t("They neither pay nor win, and the strokes of the first tee stand.")
          }
          checked={value.withdrawn === true}
          onChange={(withdrawn) => onChange({ withdrawn })}
        />
      )}
      {rights.includes("letOff") && (value.lastHole !== null || (value.withdrawn && hasScores)) && (
        <Switch
          label={t("Let off")}
          hint={t(
            "As for an injury: they neither pay nor win what is undecided when they leave. Otherwise the holes left are pick-ups.",
          )}
          checked={value.letOff === true}
          onChange={(letOff) => onChange({ letOff })}
        />
      )}
    </>
  );
}

/** What a player who is not the host can say of somebody in their group. */
export function AttendanceSheet({ play, person, onClose }: Props & { onClose(): void }): ReactNode {
  const [details, setDetails] = useState<Partial<Attendance>>({});
  const save = (): void => {
    const untouched = Object.keys(details).length === 0;
    if (untouched || play.send({ type: "seat.edit", seat: person.id, details })) onClose();
  };
  return (
    <Sheet
      title={person.name}
      description={t("Leaving early? Choose the last hole played. The whole group is told.")}
      onClose={onClose}
      footer={<Button onClick={save}>{t("Save")}</Button>}
    >
      <AttendanceFields
        play={play}
        person={person}
        value={{ ...person, ...details }}
        onChange={(change) => setDetails({ ...details, ...change })}
      />
    </Sheet>
  );
}
