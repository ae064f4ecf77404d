import type { ReactNode } from "react";
import { count, list } from "#language/grammar.ts";
import { groupSizes } from "../../../golf/field/draw.ts";
import { FOURSOME } from "../../../protocol/round/opening.ts";
import { t } from "../../../words/translate.ts";
import type { Play } from "../../data/sync/play.ts";
import { Button } from "../../kit/button.tsx";
import { useDraft } from "../../kit/draft.ts";
import { Note } from "../../kit/note.tsx";
import { Segmented } from "../../kit/segmented.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { type Draw, drawingGroups, STARTS } from "./opening.ts";
import { ownBets } from "./own-bets.tsx";

export const METHODS = { balanced: t("By handicap"), random: t("At random") };

/** "3 groups of 3 and 1 group of 4". */
function stateGroups(players: number, size: number): string {
  const sizes = groupSizes(players, size);
  return list(
    [...new Set(sizes)].map(
      (size) => t`${count(sizes.filter((other) => other === size).length, "group")} of ${size}`,
    ),
  );
}

export function DrawSheet({ play, onClose }: { play: Play; onClose(): void }): ReactNode {
  const [draw, setDraw] = useDraft<Draw>("draw", { size: FOURSOME, method: "balanced", start: "one" });
  const go = (): void => {
    if (play.send(...drawingGroups(play.field, draw))) onClose();
  };
  return (
    <Sheet
      title={t("Draw groups")}
      description={t`${stateGroups(play.round.seats.length, draw.size)}. You can move anybody afterwards.`}
      onClose={onClose}
      footer={<Button onClick={go}>{t("Draw", "to make the draw")}</Button>}
    >
      {ownBets(play).some(({ open }) => open) && (
        <Note tone="warning">
          {t("Some groups have a bet of their own. A player who is drawn into another group leaves it.")}
        </Note>
      )}
      <Segmented
        label={t("Draw")}
        choices={METHODS}
        value={draw.method}
        onChange={(method) => setDraw({ ...draw, method })}
      />
      <Segmented
        label={t("Players in a group")}
        choices={{ 2: "2", 3: "3", 4: "4", 5: "5", 6: "6" } as Record<string, string>}
        value={String(draw.size)}
        onChange={(size) => setDraw({ ...draw, size: Number(size) })}
      />
      <Segmented
        label={t("Start")}
        choices={STARTS}
        value={draw.start}
        onChange={(start) => setDraw({ ...draw, start })}
      />
    </Sheet>
  );
}
