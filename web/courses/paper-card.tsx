import type { ReactNode } from "react";
import { count } from "#language/grammar.ts";
import type { BetCard } from "../../golf/bets/bet-card.ts";
import { totalPar } from "../../golf/course/card.ts";
import { ratingOf } from "../../golf/course/holes.ts";
import { cardFor } from "../../golf/course/tees.ts";
import { sum } from "../../golf/math.ts";
import type { Round, Seat } from "../../golf/round.ts";
import { scoreOf } from "../../golf/scores/progress.ts";
import { formatHandicap } from "../../words/format.ts";
import { t } from "../../words/translate.ts";

interface Props {
  round: Round;
  seats: Seat[];
  nine: number[];
  /** On the last nine, every hole of the card. */
  whole?: number[];
  /** The bet whose strokes are dotted. */
  dotted: BetCard | undefined;
}

export function Dots({ strokes }: { strokes: number }): ReactNode {
  if (strokes === 0) return null;
  return (
    <span
      role="img"
      aria-label={strokes > 0 ? count(strokes, "stroke") : t`gives back ${-strokes}`}
      className="absolute top-0 right-0.5 text-lg leading-3 font-bold tracking-tighter"
    >
      {(strokes > 0 ? "•" : "+").repeat(Math.abs(strokes))}
    </span>
  );
}

/** One nine for a pencil: black on white in any theme, with the scores so far. */
export function PaperNine({ round, seats, nine, whole, dotted }: Props): ReactNode {
  const parsOf = (holes: number[], card: Pick<Round, "holes"> = round): (number | null)[] =>
    holes.map((hole) => card.holes[hole - 1]?.par ?? null);
  const pars = parsOf(nine);
  const ownCards = round.tees
    .filter((tee) => tee.card && seats.some((seat) => seat.tee === tee.id))
    .map((tee) => ({ tee, card: cardFor(round, [{ tee: tee.id }]) }));
  const totals = [nine[0] === 1 ? t("Out") : t("In"), t("Tot")];
  const totalCells = (totalOver?: (holes: number[]) => number | null): ReactNode =>
    totals.map((_, at) => (
      <td key={at} className="font-semibold">
        {at === 0 ? totalOver?.(nine) : whole && totalOver?.(whole)}
      </td>
    ));
  const strokesOf = (seat: Seat, hole: number): number =>
    dotted?.seats.some(({ id }) => id === seat.id) &&
    dotted.holes.includes(hole) &&
    dotted.plays(seat.id, hole)
      ? dotted.strokes(seat.id, hole)
      : 0;
  const totalOf = (seat: Seat, holes: number[]): number | null => {
    const strokes = holes
      .map((hole) => scoreOf(round, seat.id, hole))
      .filter((score) => typeof score === "number");
    return strokes.length === holes.length ? sum(strokes) : null;
  };
  const detailsOf = ({ handicap, tee }: Seat): string =>
    [handicap !== null && formatHandicap(handicap), round.tees.find(({ id }) => id === tee)?.name]
      .filter(Boolean)
      .join(" · ");

  return (
    <table className="w-full min-w-[33rem] table-fixed text-center text-sm [&_:is(td,th)]:border [&_:is(td,th)]:border-black [&_tr>:first-child]:px-1 [&_tr>:first-child]:text-left">
      <thead>
        <tr className="*:py-0.5">
          <th className="w-[20%]">{t("Hole")}</th>
          {nine.map((hole) => (
            <th key={hole}>{hole}</th>
          ))}
          {totals.map((title) => (
            <th key={title} className="w-[9%]">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        <tr>
          <th scope="row">{t("Par")}</th>
          {nine.map((hole, at) => (
            <td key={hole}>{pars[at]}</td>
          ))}
          {totalCells((holes) => totalPar(parsOf(holes)))}
        </tr>
        <tr>
          <th scope="row">{t("Handicap")}</th>
          {nine.map((hole) => (
            <td key={hole}>{ratingOf(round, hole)}</td>
          ))}
          {totalCells()}
        </tr>
        {ownCards.map(({ tee, card }) => (
          <tr key={tee.id}>
            <th scope="row" className="truncate">
              {t`Par · hcp, ${tee.name}`}
            </th>
            {nine.map((hole) => (
              <td key={hole}>
                {card.holes[hole - 1]?.par} · {ratingOf(card, hole)}
              </td>
            ))}
            {totalCells((holes) => totalPar(parsOf(holes, card)))}
          </tr>
        ))}
        {seats.map((seat) => (
          <tr key={seat.id} className="h-10">
            <th scope="row" className="leading-tight">
              {seat.name}
              <span className="block truncate text-xs font-normal">{detailsOf(seat)}</span>
            </th>
            {nine.map((hole) => (
              <td key={hole} className="relative text-base">
                {scoreOf(round, seat.id, hole)}
                <Dots strokes={strokesOf(seat, hole)} />
              </td>
            ))}
            {totalCells((holes) => totalOf(seat, holes))}
          </tr>
        ))}
        <tr className="h-8">
          <th scope="row">{t("Bets")}</th>
          {nine.map((hole) => (
            <td key={hole} />
          ))}
          {totalCells()}
        </tr>
      </tbody>
    </table>
  );
}
