/** One match, hole by hole: who plays whom, the strokes, and where each point went. */
import type { ReactNode } from "react";
import { list } from "#language/grammar.ts";
import type { CardHole } from "../../../../golf/league/season.ts";
import type { Bout, MatchResult } from "../../../../golf/league/team-match.ts";
import { sum } from "../../../../golf/math.ts";
import type { WeekView } from "../../../../protocol/crews/league-views.ts";
import { numeral } from "../../../../words/format.ts";
import { t } from "../../../../words/translate.ts";
import { Hint } from "../../../kit/note.tsx";
import { nameIn } from "../../crew.ts";
import { type HoleRow, HoleTable } from "../hole-table.tsx";
import { berthName, sideName, stakeName, strokesText, versus, type WeekProps } from "../league.ts";

export const holesOf = ({ week }: WeekView, bouts: Bout[]): CardHole[] =>
  week.cards.find(({ person, holes }) => holes.length > 0 && bouts.some(({ strokes }) => person in strokes))
    ?.holes ?? [];

const pair = (points: number[]): string => points.map(numeral).join(" – ");

function BoutCard({ crew, view, bout }: WeekProps & { bout: Bout }): ReactNode {
  const { kind, sides, strokes, gross, stakes, points } = bout;
  const holes = holesOf(view, [bout]);
  const byHole = stakes.filter((stake) => stake.kind === "hole");
  const rowsOf = (side: 0 | 1): HoleRow[] => [
    ...sides[side]
      .filter(({ player }) => player in strokes)
      .map(({ player, filledBy }): HoleRow => {
        const scores = gross[player] ?? {};
        return {
          label: filledBy === "ghost" ? t("Ghost") : nameIn(crew, player),
          strokes: strokes[player],
          cell: (hole) => scores[hole],
          total: (nine) =>
            nine.every((hole) => typeof scores[hole] === "number")
              ? sum(nine.map((hole) => Number(scores[hole])))
              : null,
        };
      }),
    ...(byHole.length > 0 ? [pointsRow(side)] : []),
  ];
  function pointsRow(side: 0 | 1): HoleRow {
    const on = (hole: number): number => byHole.find((stake) => stake.holes[0] === hole)?.points[side] ?? 0;
    return {
      label: t("Points"),
      quiet: true,
      cell: (hole) => (on(hole) ? numeral(on(hole)) : null),
      total: (nine) => numeral(sum(nine.map(on))),
    };
  }
  const names = sides.map(
    (side) =>
      side
        .map(
          (berth) =>
            `${berthName(crew, berth)}${berth.filledBy === "nobody" ? "" : ` (${strokesText(berth.handicap)})`}`,
        )
        .join(" & ") || t("Nobody"),
  );
  const isCapped =
    stakes.length > 0 &&
    points.some((figure, side) => figure < sum(stakes.map((stake) => stake.points[side] ?? 0)));
  return (
    <section className="flex flex-col gap-1">
      <h3 className="flex items-start justify-between gap-3 font-semibold">
        <span className="min-w-0 leading-tight">{kind === "team" ? t("The team match") : versus(names)}</span>{" "}
        {(stakes.length > 0 || sum(points) > 0) && <span className="whitespace-nowrap">{pair(points)}</span>}
      </h3>
      <HoleTable label={versus(names)} holes={holes} rows={[...rowsOf(0), ...rowsOf(1)]} />
      <p className="text-sm empty:hidden">
        {stakes
          .filter((stake) => stake.kind !== "hole")
          .map((stake) => `${stakeName(stake)}: ${pair(stake.points)}`)
          .join(" · ")}
      </p>
      {isCapped && <Hint>{t("The by-laws cap what a stand-in earns.")}</Hint>}
    </section>
  );
}

export function MatchCard({ crew, view, match }: WeekProps & { match: MatchResult }): ReactNode {
  const newcomers = match.bouts
    .flatMap(({ strokes }) => Object.keys(strokes))
    .filter(
      (person) =>
        view.week.cards.some((card) => card.person === person && card.handicap === null) &&
        view.handicaps[person]?.due === null,
    );
  return (
    <>
      {newcomers.length > 0 && (
        <Hint>{t`Today's card sets the handicap of ${list([...new Set(newcomers)].map((person) => nameIn(crew, person)))}, so the strokes and points will change once it is in.`}</Hint>
      )}
      {match.bouts.map((bout, at) => (
        <BoutCard key={at} crew={crew} view={view} bout={bout} />
      ))}
      {[match.a, match.b].map(
        (side) =>
          Boolean(view.earned[side ?? ""]?.bonus) && (
            <Hint key={side}>
              {t`Bonus for ${sideName(crew, view, side)}: ${numeral(view.earned[side ?? ""]?.bonus ?? 0)}`}
            </Hint>
          ),
      )}
    </>
  );
}
