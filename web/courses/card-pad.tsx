import { clsx } from "clsx";
import { type ReactNode, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { type CardRow, PARS, totalPar } from "../../golf/course/card.ts";
import { ALL_HOLES, BACK_NINE, FRONT_NINE } from "../../golf/course/holes.ts";
import { range } from "../../golf/math.ts";
import { t } from "../../words/translate.ts";
import { Button } from "../kit/button.tsx";
import { CardScroll } from "./card-scroll.tsx";

/** One line of the card. */
interface Line {
  id: "par" | "rating" | "score";
  /** As the card heads it, and as it is said. */
  title: string;
  what: string;
  boxName(hole: number): string;
  question(hole: number): string;
  /** By hole number, less one. */
  values: CardRow;
  choices: number[];
  /** Each choice goes on one hole, so taking another hole's swaps the two. Such a line has no total. */
  unique?: boolean;
  /** Absent where the line is only shown. */
  onChange?: ((values: CardRow) => void) | undefined;
}

export const parLine = (values: CardRow, onChange?: Line["onChange"]): Line => ({
  id: "par",
  title: t("Par"),
  what: t("Par"),
  boxName: (hole) => t`Par of hole ${hole}`,
  question: (hole) => t`Par for hole ${hole}`,
  values,
  choices: PARS,
  onChange,
});

export const ratingLine = (values: CardRow, onChange?: Line["onChange"]): Line => ({
  id: "rating",
  title: t("Hcp"),
  what: t("Hole handicap"),
  boxName: (hole) => t`Hole handicap of hole ${hole}`,
  question: (hole) => t`Hole handicap for hole ${hole}`,
  values,
  choices: ALL_HOLES,
  unique: true,
  onChange,
});

export const strokesLine = (values: CardRow, onChange: Line["onChange"]): Line => ({
  id: "score",
  title: t("Me"),
  what: t("Score"),
  boxName: (hole) => t`Score of hole ${hole}`,
  question: (hole) => t`Score for hole ${hole}`,
  values,
  choices: range(1, 12),
  onChange,
});

interface Box {
  id: Line["id"];
  hole: number;
}

interface Props {
  holes: number[];
  lines: Line[];
  /** False where empty boxes are in order, and the keys wait for a box to be tapped. */
  asks?: boolean;
}

const valueAt = (values: CardRow, hole: number): number | null => values[hole - 1] ?? null;

/** A card in nines, as the club prints it. One tap fills the next empty box, and two correct any other. */
export function CardPad({ holes, lines, asks = true }: Props): ReactNode {
  const [tapped, setTapped] = useState<Box>();
  const empty = lines.flatMap(({ id, values, onChange }) =>
    holes.flatMap((hole) => (onChange && valueAt(values, hole) === null ? { id, hole } : [])),
  );
  const box = tapped && holes.includes(tapped.hole) ? tapped : asks ? empty[0] : undefined;
  const line = lines.find(({ id }) => id === box?.id);

  const keys = useRef<HTMLDivElement>(null);
  function tap(next: Box): void {
    flushSync(() => setTapped(next));
    keys.current?.scrollIntoView({ block: "nearest" });
  }

  function choose({ values, unique, onChange }: Line, { id, hole }: Box, choice: number): void {
    const holder = unique ? holes.find((other) => valueAt(values, other) === choice) : undefined;
    const swapped = holder ? values.with(holder - 1, valueAt(values, hole)) : values;
    setTapped(empty.find((next) => next.id === id && next.hole > hole));
    onChange?.(swapped.with(hole - 1, choice));
  }

  return (
    <div className="flex min-w-0 flex-col gap-2">
      <CardScroll label={t("The card")}>
        {[FRONT_NINE, BACK_NINE]
          .filter((nine) => nine.some((hole) => holes.includes(hole)))
          .map((nine) => (
            <Nine key={nine[0]} nine={nine} lines={lines} box={box} onTap={tap} />
          ))}
      </CardScroll>
      {box && line && (
        // Its margin clears a page's footer, which a sheet does not lay over its content.
        <div ref={keys} className="scroll-mb-44 in-[[role=dialog]]:scroll-mb-2">
          <Keys
            line={line}
            hole={box.hole}
            taken={
              line.unique && valueAt(line.values, box.hole) === null
                ? holes.map((hole) => valueAt(line.values, hole))
                : []
            }
            onChoose={(choice) => choose(line, box, choice)}
          />
        </div>
      )}
    </div>
  );
}

function Nine(props: {
  nine: number[];
  lines: Line[];
  box: Box | undefined;
  onTap(box: Box): void;
}): ReactNode {
  const { nine, lines, box, onTap } = props;
  return (
    <table className="w-full min-w-[17.5rem] table-fixed overflow-hidden rounded-xl bg-card text-center ring ring-border">
      <thead className="bg-pine text-chalk">
        <tr className="text-xs *:py-1 *:font-semibold">
          <th className="w-[2.125rem]">{t("Hole")}</th>
          {nine.map((hole) => (
            <th key={hole}>{hole}</th>
          ))}
          <th className="w-[1.75rem]">{nine === FRONT_NINE ? t("Out") : t("In")}</th>
        </tr>
      </thead>
      <tbody>
        {lines.map(({ id, title, boxName, values, unique, onChange }) => (
          <tr key={id} className="border-t">
            <th scope="row" className="py-1.5 text-xs font-semibold">
              {title}
            </th>
            {nine.map((hole) => (
              <td key={hole} className="border-l p-0">
                {onChange ? (
                  <button
                    type="button"
                    aria-label={`${boxName(hole)}: ${valueAt(values, hole) ?? t("empty")}`}
                    aria-pressed={box?.id === id && box.hole === hole}
                    onClick={() => onTap({ id, hole })}
                    className="block min-h-11 w-full font-bold -outline-offset-3 aria-pressed:bg-flag aria-pressed:text-ink"
                  >
                    {valueAt(values, hole)}
                  </button>
                ) : (
                  <span className="text-sm">{valueAt(values, hole) ?? "–"}</span>
                )}
              </td>
            ))}
            <td className="border-l bg-muted text-sm font-semibold">
              {!unique && totalPar(nine.map((hole) => valueAt(values, hole)))}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Keys(props: {
  line: Line;
  hole: number;
  taken?: CardRow;
  onChoose(choice: number): void;
}): ReactNode {
  const { line, hole, taken = [], onChoose } = props;
  return (
    <fieldset className="min-w-0">
      <legend aria-live="polite" className="mb-1 text-sm font-semibold">
        {line.question(hole)}
      </legend>
      <div className={clsx("grid gap-1", line.choices.length > 4 ? "grid-cols-6" : "grid-cols-4")}>
        {line.choices.map((choice) => (
          <Button
            key={choice}
            variant={taken.includes(choice) ? "soft" : "primary"}
            aria-label={`${line.what} ${choice}`}
            onClick={() => onChoose(choice)}
            className={clsx("px-0 py-0 text-lg", taken.includes(choice) && "font-normal line-through")}
          >
            {choice}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}
