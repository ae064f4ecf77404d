import { type ReactNode, useState } from "react";
import { toPar } from "#language/grammar.ts";
import type { Eclectic } from "../../../../golf/league/eclectic.ts";
import { sum } from "../../../../golf/math.ts";
import { t } from "../../../../words/translate.ts";
import { Card } from "../../../kit/card.tsx";
import { Hint } from "../../../kit/note.tsx";
import { Sheet } from "../../../kit/sheet.tsx";
import { Empty } from "../../../kit/states.tsx";
import { type CrewProps, nameIn } from "../../crew.ts";
import { FigureRow, Figures } from "../../parts.tsx";
import { HoleTable } from "../hole-table.tsx";

export function BestAndWorst({
  eclectic: { holes, players },
  person,
}: {
  eclectic: Eclectic;
  person: string;
}): ReactNode {
  const { best = {}, worst = {} } = players.find((player) => player.person === person) ?? {};
  const rowOf = (label: string, scores: Record<number, number>) => ({
    label,
    cell: (hole: number) => scores[hole],
    total: (nine: number[]) =>
      nine.every((hole) => hole in scores) ? sum(nine.map((hole) => scores[hole] ?? 0)) : null,
  });
  return (
    <HoleTable
      label={t("Best and worst on each hole")}
      holes={holes}
      rows={[rowOf(t("Best"), best), rowOf(t("Worst"), worst)]}
    />
  );
}

export function Eclectics({ crew, eclectics }: CrewProps & { eclectics: Eclectic[] }): ReactNode {
  const [open, setOpen] = useState<{ eclectic: Eclectic; person: string }>();
  if (eclectics.length === 0)
    return (
      <Empty
        title={t("No cards yet")}
        text={t("Each player's best score on every hole shows here once a week has been played.")}
      />
    );
  const holesOf = ({ best }: Eclectic["players"][number]): number => Object.keys(best).length;
  return (
    <>
      {eclectics.map((eclectic) => (
        <Card key={eclectic.course} title={eclectic.course ?? t("Eclectic")} className="gap-1">
          <Hint>{t("Each player's best gross score on every hole. Tap a name for their card.")}</Hint>
          <Figures label={t("Eclectic")} headings={[t("Holes"), t("Gross"), t("To par")]}>
            {eclectic.players.map((player) => (
              <FigureRow
                key={player.person}
                place={
                  eclectic.players.findIndex(
                    (other) => other.toPar === player.toPar && holesOf(other) === holesOf(player),
                  ) + 1
                }
                name={
                  <button
                    type="button"
                    className="-my-2 block w-full py-3 text-left"
                    onClick={() => setOpen({ eclectic, person: player.person })}
                  >
                    {nameIn(crew, player.person)}
                  </button>
                }
                mine={player.person === crew.me}
                figures={[holesOf(player), sum(Object.values(player.best)), toPar(player.toPar)]}
              />
            ))}
          </Figures>
        </Card>
      ))}
      {open && (
        <Sheet
          title={nameIn(crew, open.person)}
          description={open.eclectic.course}
          onClose={() => setOpen(undefined)}
        >
          <BestAndWorst {...open} />
        </Sheet>
      )}
    </>
  );
}
