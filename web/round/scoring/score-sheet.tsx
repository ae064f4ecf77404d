import type { ReactNode } from "react";
import { range } from "../../../golf/math.ts";
import { MAX_SCORE, PICKED_UP, type Score } from "../../../golf/round.ts";
import { t } from "../../../words/translate.ts";
import { Button } from "../../kit/button.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { ScoreButton } from "./score-button.tsx";

interface Props {
  name: string;
  hole: number;
  par: number;
  score: Score | undefined;
  onPick(score: Score | null): void;
  onClose(): void;
}

/** Every score, for the few that the row's own buttons do not cover. */
export function ScoreSheet({ name, hole, par, score, onPick, onClose }: Props): ReactNode {
  const pick = (value: Score | null): void => {
    onPick(value);
    onClose();
  };
  const footer = (
    <>
      <Button variant="outline" disabled={score === undefined} onClick={() => pick(null)}>
        {t("Clear")}
      </Button>
      <Button variant={score === PICKED_UP ? "primary" : "outline"} onClick={() => pick(PICKED_UP)}>
        {t("Picked up")}
      </Button>
    </>
  );
  return (
    <Sheet title={t`${name} on hole ${hole}`} onClose={onClose} footer={footer}>
      <div className="grid grid-cols-5 gap-2 *:min-h-14">
        {range(1, MAX_SCORE).map((value) => (
          <ScoreButton
            key={value}
            score={value}
            par={par}
            chosen={value === score}
            onClick={() => pick(value)}
          />
        ))}
      </div>
      <p className="text-sm text-muted-foreground">
        {t(
          "A ball that is picked up loses the hole to any finished score. If a bet counts strokes, you are asked for the most likely score.",
        )}
      </p>
    </Sheet>
  );
}
