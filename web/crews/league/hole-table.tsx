/** A card's grid, a nine at a time, for a screen or for a pencil. */

import { clsx } from "clsx";
import type { ReactNode } from "react";
import { sum } from "../../../golf/math.ts";
import { t } from "../../../words/translate.ts";
import { CardScroll } from "../../courses/card-scroll.tsx";
import { Dots } from "../../courses/paper-card.tsx";

export interface HoleRow {
  label: ReactNode;
  cell(hole: number): ReactNode;
  /** By hole. */
  strokes?: Record<number, number>;
  /** Over the holes of one nine. */
  total?(holes: number[]): ReactNode;
  quiet?: boolean;
}

interface Props {
  label: string;
  holes: { number: number; par: number; rating?: number }[];
  rows: HoleRow[];
  paper?: boolean;
}

export function HoleTable({ label, holes, rows, paper }: Props): ReactNode {
  const inOrder = holes.toSorted((a, b) => a.number - b.number);
  const nines = [inOrder.filter(({ number }) => number <= 9), inOrder.filter(({ number }) => number > 9)];
  const on = (hole: number) => holes.find(({ number }) => number === hole);
  const all: HoleRow[] = [
    {
      label: t("Par"),
      quiet: true,
      cell: (hole) => on(hole)?.par,
      total: (nine) => sum(nine.map((hole) => on(hole)?.par ?? 0)),
    },
    ...(paper ? [{ label: t("Handicap"), quiet: true, cell: (hole: number) => on(hole)?.rating }] : []),
    ...rows,
  ];
  const tables = nines
    .filter(({ length }) => length > 0)
    .map((nine) => nine.map(({ number }) => number))
    .map((nine) => (
      <table
        key={nine[0]}
        aria-label={label}
        className={clsx(
          "w-full table-fixed text-center text-sm",
          paper && "[&_:is(td,th)]:border [&_:is(td,th)]:border-black",
        )}
      >
        <thead className={paper ? undefined : "bg-muted text-xs"}>
          <tr className="*:py-0.5">
            <th className="w-[24%] px-1 text-left">{t("Hole")}</th>
            {nine.map((hole) => (
              <th key={hole}>{hole}</th>
            ))}
            <th className="w-[10%]">{(nine[0] ?? 1) > 9 ? t("In") : t("Out")}</th>
          </tr>
        </thead>
        <tbody className={paper ? undefined : "divide-y"}>
          {all.map(({ label, cell, strokes, total, quiet }, at) => (
            <tr
              key={at}
              className={quiet ? clsx("text-xs *:py-1", !paper && "text-muted-foreground") : "h-10"}
            >
              <th
                scope="row"
                className={clsx(
                  "overflow-hidden px-1 text-left text-xs leading-tight wrap-normal text-ellipsis",
                  quiet && "font-normal",
                )}
              >
                {label}
              </th>
              {nine.map((hole) => (
                <td key={hole} className="relative">
                  {cell(hole)}
                  <Dots strokes={strokes?.[hole] ?? 0} />
                </td>
              ))}
              <td className="font-semibold">{total?.(nine)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    ));
  return (
    <CardScroll label={label}>
      <div className={clsx("flex flex-col gap-2", paper ? "min-w-[33rem]" : "min-w-[16rem]")}>{tables}</div>
    </CardScroll>
  );
}
