import { type ReactNode, useState } from "react";
import { count } from "#language/grammar.ts";
import type { GroupId, SeatId } from "../../../golf/round.ts";
import { seatsOf } from "../../../golf/scores/progress.ts";
import { groupId, groupName, groupNumber } from "../../../protocol/round/outing.ts";
import type { Person } from "../../../protocol/round/read.ts";
import { t } from "../../../words/translate.ts";
import type { Play } from "../../data/sync/play.ts";
import { Button } from "../../kit/button.tsx";
import { Labelled, Select } from "../../kit/field.tsx";
import { moving } from "./opening.ts";

interface Props {
  play: Play;
  person: Person;
  onClose(): void;
}

/** A choice waits for its button, since the arrow keys change a closed list on their way through it. */
export function Regrouping({ play, person, onClose }: Props): ReactNode {
  const { groups } = play.round;
  const [{ group = person.group, other = "" }, choose] = useState<{ group?: GroupId; other?: SeatId }>({});
  const theirs = play.cells[`seat/${other}`];
  const seats = theirs ? { [person.id]: theirs.group, [other]: person.group } : { [person.id]: group };
  return (
    <>
      <div className="tiles-8 gap-3">
        <Labelled label={t("Move to")}>
          {(control) => (
            <Select {...control} value={group} onChange={({ target }) => choose({ group: target.value })}>
              {groups.map(({ id }) => (
                <option key={id} value={id}>
                  {groupName(id)}
                  {id !== person.group && ` (${count(seatsOf(play.round, id).length, "player")})`}
                </option>
              ))}
              <option value={groupId(groupNumber(groups.at(-1)?.id ?? "") + 1)}>{t("A new group")}</option>
            </Select>
          )}
        </Labelled>
        <Labelled label={t("Swap with")}>
          {(control) => (
            <Select
              {...control}
              value={other}
              disabled={groups.length < 2}
              onChange={({ target }) => choose({ other: target.value })}
            >
              <option value="">{t("Nobody")}</option>
              {groups
                .filter(({ id }) => id !== person.group)
                .map(({ id }) => (
                  <optgroup key={id} label={groupName(id)}>
                    {seatsOf(play.round, id).map((seat) => (
                      <option key={seat.id} value={seat.id}>
                        {seat.name}
                      </option>
                    ))}
                  </optgroup>
                ))}
            </Select>
          )}
        </Labelled>
      </div>
      {(theirs || group !== person.group) && (
        <Button onClick={() => play.send(...moving(play, seats)) && onClose()}>
          {theirs ? t`Swap with ${theirs.name}` : t`Move to ${groupName(group)}`}
        </Button>
      )}
    </>
  );
}
