import type { ReactNode } from "react";
import { BACK_NINE, FRONT_NINE } from "../../golf/course/holes.ts";
import { sum } from "../../golf/math.ts";
import { type CardHole, loopOf, type Scorecard } from "../../golf/stats/card.ts";
import type { Fairway } from "../../golf/stats/hole-stats.ts";
import { t } from "../../words/translate.ts";
import { CardScroll } from "../courses/card-scroll.tsx";
import { ScoreRing } from "../kit/score-marks.tsx";
import { titleOf } from "./words.ts";

const FAIRWAY_MARKS: Record<Fairway, string> = { hit: "✓", left: t("L"), right: t("R"), missed: "✕" };

function Strokes({ strokes, par }: CardHole): ReactNode {
  return (
    <span className="relative flex h-[2rem] items-center justify-center font-bold">
      {par !== null && <ScoreRing score={strokes ?? undefined} par={par} />}
      {strokes}
    </span>
  );
}

const LINES: { label: string; fact: keyof CardHole; show?(hole: CardHole): ReactNode }[] = [
  { label: t("Par"), fact: "par" },
  { label: t("Score"), fact: "strokes", show: Strokes },
  { label: t("Putts"), fact: "putts" },
  { label: t("Drive"), fact: "fairway", show: ({ fairway }) => fairway && FAIRWAY_MARKS[fairway] },
];

function Nine({ card, numbers, name }: { card: Scorecard; numbers: number[]; name: string }): ReactNode {
  const holes = card.holes.filter((hole) => numbers.includes(hole.number));
  const lines = LINES.filter(({ fact }) => holes.some((hole) => hole[fact] !== null));
  const totalOf = (fact: keyof CardHole): ReactNode => {
    const values = holes.flatMap((hole) => hole[fact] ?? []);
    return values.every((value) => typeof value === "number") ? sum(values) : null;
  };
  return (
    <table className="w-full min-w-[16.5rem] table-fixed overflow-hidden rounded-xl bg-card text-center text-sm">
      <thead className="bg-pine text-chalk">
        <tr className="h-8">
          <th scope="col" className="w-[3rem] pl-2 text-left text-xs">
            {t("Hole")}
          </th>
          {numbers.map((number) => (
            <th key={number} scope="col">
              {number}
            </th>
          ))}
          <th scope="col" className="w-[2.25rem]">
            {name}
          </th>
        </tr>
      </thead>
      <tbody className="divide-y">
        {lines.map(({ label, fact, show = (hole) => hole[fact] }) => (
          <tr key={fact} className="h-9">
            <th scope="row" className="pl-2 text-left text-xs text-muted-foreground">
              {label}
            </th>
            {numbers.map((number) => {
              const hole = holes.find((candidate) => candidate.number === number);
              return <td key={number}>{hole && show(hole)}</td>;
            })}
            <td className="bg-muted font-bold">{totalOf(fact)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** One player's card, a nine at a time, so that it fits a phone. */
export function OwnCard({ card }: { card: Scorecard }): ReactNode {
  if (card.total)
    return <p>{t`${card.total.strokes} for ${card.total.holes} holes. The hole scores are not known.`}</p>;
  const loop = loopOf(card);
  return (
    <CardScroll label={t`Card for ${titleOf(card)}`}>
      {loop !== BACK_NINE && <Nine card={card} numbers={FRONT_NINE} name={t("Out")} />}
      {loop !== FRONT_NINE && <Nine card={card} numbers={BACK_NINE} name={t("In")} />}
    </CardScroll>
  );
}
