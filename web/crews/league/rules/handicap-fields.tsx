import { X } from "lucide-react";
import type { ReactNode } from "react";
import type { ByAverage, ByCuts, ByQuota, LeagueRules } from "../../../../golf/league/rules.ts";
import { USUAL_HANDICAPS } from "../../../../golf/league/templates.ts";
import { t } from "../../../../words/translate.ts";
import { Button } from "../../../kit/button.tsx";
import { Picker } from "../../../kit/picker.tsx";
import { StepperRow } from "../../../kit/stepper-row.tsx";
import { type Editing, Figure, MaximumFields, Percent, partsOf, Strokes } from "./fields.tsx";

const KINDS: Record<LeagueRules["handicap"]["kind"], string> = {
  average: t("An average of recent scores"),
  cuts: t("A society's cuts"),
  quota: t("A moving quota"),
  index: t("Each player's index"),
  fixed: t("Fixed for the season"),
};

const MOST_BANDS = 8;

function AverageFields(rule: Editing<ByAverage>): ReactNode {
  const part = partsOf(rule);
  return (
    <>
      <StepperRow label={t("The best")} min={1} max={20} {...part("best")} />
      <StepperRow label={t("Of the last")} min={1} max={40} {...part("ofLast")} />
      <div className="pairs items-end gap-3">
        <Picker
          label={t("Counting")}
          choices={{ rounds: t("Rounds played"), weeks: t("Weeks") }}
          {...part("window")}
        />
        <Picker
          label={t("Scores over")}
          choices={{ par: t("Par"), rating: t("Course rating") }}
          {...part("against")}
        />
        <Percent label={t("% of the average")} {...part("percent")} />
        <Percent label={t("% for a newcomer")} {...part("newcomer")} />
        <Strokes label={t("Highest handicap")} none={t("No limit")} max={54} {...part("max")} />
      </div>
      <StepperRow label={t("Decimals")} min={0} max={2} {...part("decimals")} />
      <MaximumFields label={t("Maximum on a hole, for handicaps")} {...part("holeMaximum")} />
    </>
  );
}

function CutFields(rule: Editing<ByCuts>): ReactNode {
  const part = partsOf(rule);
  const { bands, target } = rule.value;
  const setBands = part("bands").onChange;
  return (
    <>
      <div className="pairs items-end gap-3">
        <Figure
          label={t("Points that move nobody")}
          none={t("Day's average")}
          min={1}
          max={72}
          step={1}
          {...part("target")}
        />
        {target === null && (
          <Figure label={t("Average of scores from")} max={72} step={1} {...part("averageFrom")} />
        )}
        <Strokes label={t("Highest handicap")} none={t("No limit")} max={54} {...part("max")} />
      </div>
      {bands.map((band, at) => {
        const of = partsOf({ value: band, onChange: (next) => setBands(bands.with(at, next)) });
        return (
          <fieldset
            key={at}
            aria-label={t`Band ${at + 1}`}
            className="grid min-w-0 grid-cols-[1fr_1fr_1fr_auto] items-end gap-2"
          >
            <Figure label={t("Up to")} max={54} step={1} {...of("upTo")} />
            <Strokes
              label={t("Cut")}
              none="0"
              max={2}
              value={band.cut}
              onChange={(cut) => of("cut").onChange(cut ?? 0)}
            />
            <Strokes
              label={t("Rise")}
              none="0"
              max={2}
              value={band.rise}
              onChange={(rise) => of("rise").onChange(rise ?? 0)}
            />
            <Button
              variant="ghost"
              size="icon"
              aria-label={t`Remove band ${at + 1}`}
              disabled={bands.length === 1}
              onClick={() => setBands(bands.toSpliced(at, 1))}
            >
              <X />
            </Button>
          </fieldset>
        );
      })}
      <Button
        variant="outline"
        size="small"
        disabled={bands.length >= MOST_BANDS}
        onClick={() => setBands([...bands, { cut: 0, rise: 0, ...bands.at(-1), upTo: 54 }])}
      >
        {t("Add a band")}
      </Button>
    </>
  );
}

function QuotaFields(rule: Editing<ByQuota>): ReactNode {
  const part = partsOf(rule);
  return (
    <>
      <StepperRow label={t("Points that move it by 1")} min={1} max={18} {...part("every")} />
      <StepperRow label={t("Most in a week")} min={1} max={18} {...part("most")} />
    </>
  );
}

export function HandicapFields(rules: Editing<LeagueRules>): ReactNode {
  const { value, onChange } = partsOf(rules)("handicap");
  return (
    <>
      <Picker
        label={t("A handicap is")}
        choices={KINDS}
        value={value.kind}
        onChange={(kind) => onChange(USUAL_HANDICAPS[kind])}
      />
      {value.kind === "average" && <AverageFields value={value} onChange={onChange} />}
      {value.kind === "cuts" && <CutFields value={value} onChange={onChange} />}
      {value.kind === "quota" && <QuotaFields value={value} onChange={onChange} />}
    </>
  );
}
