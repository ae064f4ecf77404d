import { clsx } from "clsx";
import type { ReactNode } from "react";
import { count } from "#language/grammar.ts";
import type { Both } from "../../../golf/both.ts";
import type { CupScore } from "../../../golf/crews/cup.ts";
import { t } from "../../../words/translate.ts";

/** "2½". */
const inHalves = (points: number): string =>
  points % 1 === 0 ? String(points) : `${Math.floor(points) || ""}½`;

const COLOURS = ["bg-flag", "bg-chalk"];

export function CupBoard({ teams, board }: { teams: Both<string>; board: CupScore }): ReactNode {
  const { won, projected, needed, total, winner } = board;
  const isOver = winner !== null || won[0] + won[1] === total;
  const inPlay = projected[0] !== won[0] || projected[1] !== won[1];
  return (
    <section aria-label={t("The cup")} className="fairway flex flex-col gap-3 rounded-2xl p-4 lg:px-8">
      <div className="grid grid-cols-2 gap-x-3">
        {([0, 1] as const).map((team) => (
          <section
            key={team}
            aria-label={teams[team]}
            className={clsx(
              "row-span-3 grid min-w-0 grid-cols-1 grid-rows-subgrid",
              team === 1 && "text-right",
            )}
          >
            <h2 className="text-sm font-bold tracking-wider uppercase">{teams[team]}</h2>
            <p className={clsx("font-display text-5xl font-semibold lg:text-6xl", team === 0 && "text-flag")}>
              {inHalves(won[team])}
            </p>
            <div className="text-sm">
              {inPlay && <p>{t`Projected ${inHalves(projected[team])}`}</p>}
              {!isOver && <p>{t`Needs ${inHalves(needed[team])} more`}</p>}
            </div>
          </section>
        ))}
      </div>
      <Race board={board} />
      <p className="text-center font-semibold">
        {winner !== null
          ? t`The cup goes to ${teams[winner]}`
          : isOver
            ? t("The cup is tied")
            : t`${inHalves(total / 2 + 0.5)} of ${count(total, "point")} to win`}
      </p>
    </section>
  );
}

/** Each team's points grow from its own end towards the line in the middle. Those only projected are paler. */
function Race({ board: { won, projected, total } }: { board: CupScore }): ReactNode {
  const bar = (team: 0 | 1, points: number, className?: string): ReactNode => (
    <span
      className={clsx("absolute inset-y-0", team === 0 ? "left-0" : "right-0", COLOURS[team], className)}
      style={{ width: `${(100 * points) / total}%` }}
    />
  );
  return (
    <div aria-hidden className="relative">
      <div className="relative h-3 overflow-hidden rounded-full bg-black/35">
        {bar(0, projected[0], "opacity-45")}
        {bar(1, projected[1], "opacity-45")}
        {bar(0, won[0])}
        {bar(1, won[1])}
      </div>
      <span className="absolute -inset-y-1.5 left-1/2 w-0.5 -translate-x-1/2 bg-chalk" />
    </div>
  );
}
