import type { ReactNode } from "react";
import { holesOfGroup, missingScores } from "../../../golf/scores/progress.ts";
import { t } from "../../../words/translate.ts";
import type { Facts } from "../../data/sync/play.ts";
import { Button } from "../../kit/button.tsx";
import { Sheet } from "../../kit/sheet.tsx";

interface Props {
  play: Facts;
  hole: number;
  onHole(hole: number): void;
  onClose(): void;
}

export function HolePicker({ play, hole, onHole, onClose }: Props): ReactNode {
  const open = new Set(missingScores(play.round, play.group).map((missing) => missing.hole));
  return (
    <Sheet title={t("Go to a hole")} description={t("A dashed hole still needs a score.")} onClose={onClose}>
      <div className="grid grid-cols-6 gap-1">
        {holesOfGroup(play.round, play.group).map((number) => (
          <Button
            key={number}
            variant={number === hole ? "primary" : open.has(number) ? "outline" : "soft"}
            aria-label={open.has(number) ? t`Hole ${number}, not complete` : t`Hole ${number}`}
            className="min-h-13 border-dashed px-0 text-[min(1.125rem,8vw)]"
            onClick={() => {
              onHole(number);
              onClose();
            }}
          >
            {number}
          </Button>
        ))}
      </div>
    </Sheet>
  );
}
