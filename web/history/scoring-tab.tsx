import { type ReactNode, useState } from "react";
import { count, sentences } from "#language/grammar.ts";
import { sum } from "../../golf/math.ts";
import { HOLE_RESULTS, type HoleAverages, type Share } from "../../golf/stats/holes.ts";
import type { Overview } from "../../protocol/history/views.ts";
import { decimals } from "../../words/format.ts";
import { say } from "../../words/say.ts";
import { t } from "../../words/translate.ts";
import { Card } from "../kit/card.tsx";
import { Columns } from "../kit/columns.tsx";
import { Hint } from "../kit/note.tsx";
import { Segmented } from "../kit/segmented.tsx";
import { Figures } from "./figures.tsx";
import { NoRounds } from "./no-rounds.tsx";
import { TrendChart } from "./trend-chart.tsx";

const percent = ({ made, of }: Share): string =>
  (made / of).toLocaleString(undefined, { style: "percent", numberingSystem: "latn" });

function Scores({ scoring }: Pick<Overview, "scoring">): ReactNode {
  const [length, setLength] = useState<keyof typeof scoring>(
    scoring.nine.length > scoring.eighteen.length ? "nine" : "eighteen",
  );
  const scores = scoring[length].map(({ value }) => value);
  return (
    <Card title={t("Scores")}>
      <Segmented<typeof length>
        label={t("Length of round")}
        hideLabel
        value={length}
        choices={{ eighteen: t("18 holes"), nine: t("9 holes") }}
        onChange={setLength}
      />
      {scores.length > 0 && (
        <Figures
          figures={[
            { label: t("Rounds"), value: scores.length },
            { label: t("Average"), value: decimals(sum(scores) / scores.length, 1) },
            { label: t("Best"), value: Math.min(...scores) },
          ]}
        />
      )}
      <TrendChart key={length} label={t("Score by round")} points={scoring[length]} />
      <Hint>
        {sentences(
          scores.length === 0 && t("None yet."),
          t("Only rounds with every hole holed out are counted here."),
        )}
      </Hint>
    </Card>
  );
}

function ByPar({ byPar, results }: HoleAverages): ReactNode {
  if (byPar.length === 0) {
    return (
      <Card title={t("Average by par")}>
        {t("None of your cards has pars yet. Choose the course when you set up a round.")}
      </Card>
    );
  }
  return (
    <Card title={t("Average by par")}>
      <Figures
        figures={byPar.map(({ par, average, holes }) => ({
          label: t`Par ${par}`,
          value: decimals(average, 2),
          note: count(holes, "hole"),
        }))}
      />
      <ul className="flex flex-col gap-1.5 text-sm">
        {HOLE_RESULTS.map((result, place) => {
          const share = percent({ made: results[place] ?? 0, of: sum(results) });
          return (
            <li key={place} className="flex flex-wrap items-center gap-x-2">
              <span className="w-[7rem]">{say(result)}</span>
              <span aria-hidden className="h-3 flex-[1_1_4rem] overflow-hidden rounded-full bg-muted">
                <span className="block h-full bg-primary" style={{ width: share }} />
              </span>
              <span className="w-[2.5rem] text-right font-semibold">{share}</span>
            </li>
          );
        })}
      </ul>
    </Card>
  );
}

function ShortAndLong({ putts, fairways, greens }: HoleAverages): ReactNode {
  const figures = [
    { label: t("Putts a hole"), share: putts, value: decimals(putts.made / putts.of, 2) },
    { label: t("Fairways"), share: fairways, value: percent(fairways) },
    { label: t("Greens"), share: greens, value: percent(greens) },
  ].flatMap(({ share, ...figure }) => (share.of > 0 ? { ...figure, note: count(share.of, "hole") } : []));
  return (
    figures.length > 0 && (
      <Card title={t("Putts and fairways")}>
        <Figures figures={figures} />
      </Card>
    )
  );
}

export function ScoringTab({ overview }: { overview: Overview }): ReactNode {
  if (overview.rounds === 0) {
    return (
      <NoRounds
        title={t("No scores yet")}
        text={t("Your scores, and your average on each par, build up here.")}
      />
    );
  }
  return (
    <Columns lead={<Scores scoring={overview.scoring} />}>
      <ByPar {...overview.averages} />
      <ShortAndLong {...overview.averages} />
    </Columns>
  );
}
