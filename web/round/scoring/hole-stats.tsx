import type { ReactNode } from "react";
import type { Fairway, HoleStats as Stats } from "../../../golf/stats/hole-stats.ts";
import { t } from "../../../words/translate.ts";
import type { Facts } from "../../data/sync/play.ts";
import { Choices } from "../../kit/choices.tsx";

const PUTTS = [0, 1, 2, 3, 4, 5].map((putts): [number, string] => [putts, String(putts)]);
const FAIRWAYS: [Fairway, string][] = [
  ["left", t("Left")],
  ["hit", t("Hit")],
  ["right", t("Right")],
  ["missed", t("Other")],
];

/** My putts and fairway on a hole. */
export function HoleStats({ play, hole }: { play: Facts; hole: number }): ReactNode {
  const { seat, cells, round } = play;
  const stats = cells[`stats/${seat}/${hole}`] ?? { putts: null, fairway: null };
  const set = (change: Partial<Stats>): boolean =>
    play.send({ type: "stats.set", seat, hole, ...change, was: stats.putts });
  return (
    <div className="flex flex-col gap-3">
      <Choices
        label={t("My putts")}
        choices={PUTTS}
        value={stats.putts}
        onChange={(putts) => set({ putts })}
      />
      {round.holes[hole - 1]?.par !== 3 && (
        <Choices
          label={t("Fairway")}
          choices={FAIRWAYS}
          value={stats.fairway}
          onChange={(fairway) => set({ fairway })}
        />
      )}
    </div>
  );
}
