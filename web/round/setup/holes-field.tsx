import type { ReactNode } from "react";
import { ALL_HOLES } from "../../../golf/course/holes.ts";
import type { Group } from "../../../golf/round.ts";
import { t } from "../../../words/translate.ts";
import type { Play } from "../../data/sync/play.ts";
import { holeChoices, Picker } from "../../kit/picker.tsx";
import { Segmented } from "../../kit/segmented.tsx";

/** Nine or 18, and from which tee. */
export function HolesField({ play }: { play: Play }): ReactNode {
  const group = play.round.groups.find(({ id }) => id === play.group);
  if (!group) return null;
  const change = (edit: Partial<Group>): boolean =>
    play.send({ type: "group.set", group: { ...group, ...edit } });
  return (
    <div className="tiles-7 gap-3">
      <Segmented
        label={t("Holes")}
        value={group.holes === 9 ? "nine" : "all"}
        choices={{ all: "18", nine: "9" }}
        onChange={(holes) => change({ holes: holes === "nine" ? 9 : 18 })}
      />
      <Picker
        label={t("Starting on")}
        className="[&_select]:min-h-12"
        value={group.firstHole}
        choices={holeChoices(ALL_HOLES)}
        onChange={(firstHole) => change({ firstHole })}
      />
    </div>
  );
}
