/** A league's rules as its by-laws, each with the fields that change it. */
import type { ReactNode } from "react";
import { TIE_BREAK_NAMES } from "#language/rulebook/league.ts";
import { type ByLaw, byLawsOf } from "../../../../golf/league/by-laws.ts";
import { type LeagueRules, MAX_TEAM, TIE_BREAKS } from "../../../../golf/league/rules.ts";
import { USUAL_MATCHES } from "../../../../golf/league/templates.ts";
import { explain } from "../../../../words/explain.ts";
import { t } from "../../../../words/translate.ts";
import { Card } from "../../../kit/card.tsx";
import { Chip } from "../../../kit/chip.tsx";
import { Fold } from "../../../kit/fold.tsx";
import { Hint } from "../../../kit/note.tsx";
import { Segmented } from "../../../kit/segmented.tsx";
import { StepperRow } from "../../../kit/stepper-row.tsx";
import { toggled } from "../../crew.ts";
import { Sentences } from "./by-laws.tsx";
import { type Editing, Figure, MaximumFields, partsOf } from "./fields.tsx";
import { HandicapFields } from "./handicap-fields.tsx";
import { PointsFields } from "./points-fields.tsx";

function FormatFields(rules: Editing<LeagueRules>): ReactNode {
  const part = partsOf(rules);
  const { value, onChange } = rules;
  function resize(teamSize: number): void {
    const { scoring } = value;
    const isAlone = teamSize === 1 && scoring.kind === "matches";
    onChange({
      ...value,
      teamSize,
      scoring: isAlone
        ? { ...scoring, singles: scoring.singles ?? USUAL_MATCHES.singles, team: null }
        : scoring,
    });
  }
  return (
    <>
      <Segmented<string>
        label={t("Holes")}
        choices={{ 9: t("9 holes"), 18: t("18 holes") }}
        value={String(value.holes)}
        onChange={(holes) => part("holes").onChange(holes === "9" ? 9 : 18)}
      />
      <StepperRow
        label={t("Players on a side")}
        min={1}
        max={MAX_TEAM}
        value={value.teamSize}
        onChange={resize}
      />
      <StepperRow label={t("Flights")} min={1} max={12} {...part("flights")} />
      <MaximumFields label={t("Maximum on a hole")} {...part("maximum")} />
    </>
  );
}

function AbsenceFields(rules: Editing<LeagueRules>): ReactNode {
  const part = partsOf(partsOf(rules)("absence"));
  const { absence, scoring } = rules.value;
  if (scoring.kind === "places")
    return <Hint>{t("To forgive a missed week, rank the table by the average or the best weeks.")}</Hint>;
  return (
    <>
      <Segmented
        label={t("With no sub")}
        choices={{ ghost: t("A ghost"), "blind-draw": t("A blind draw"), forfeit: t("A forfeit") }}
        {...part("kind")}
      />
      {absence.kind === "ghost" && (
        <StepperRow label={t("A ghost's strokes over net par")} min={0} max={18} {...part("ghostOver")} />
      )}
      <div className="pairs items-end gap-3">
        <Figure label={t("Most for a sub")} none={t("No limit")} {...part("subCap")} />
        {absence.kind !== "forfeit" && (
          <Figure label={t("Most when absent")} none={t("No limit")} {...part("cap")} />
        )}
      </div>
    </>
  );
}

function TableFields(rules: Editing<LeagueRules>): ReactNode {
  const part = partsOf(partsOf(rules)("standings"));
  const { tieBreaks } = rules.value.standings;
  return (
    <>
      <div className="tiles-8 items-end gap-3">
        <Segmented
          label={t("The table goes by")}
          choices={{ total: t("Total"), average: t("Average") }}
          {...part("count")}
        />
        <Figure
          label={t("Best weeks that count")}
          none={t("All")}
          min={1}
          max={52}
          step={1}
          {...part("best")}
        />
      </div>
      <fieldset className="flex min-w-0 flex-wrap gap-1.5">
        <legend className="mb-1 text-sm font-semibold">
          {t("Tie-breaks, in the order that you tap them")}
        </legend>
        {TIE_BREAKS.map((name) => (
          <Chip
            key={name}
            on={tieBreaks.includes(name)}
            onClick={() => part("tieBreaks").onChange(toggled(tieBreaks, name))}
          >
            {tieBreaks.includes(name) && `${tieBreaks.indexOf(name) + 1}. `}
            {TIE_BREAK_NAMES[name]}
          </Chip>
        ))}
      </fieldset>
    </>
  );
}

const TOPICS: Record<ByLaw["topic"], { label: string; Fields(rules: Editing<LeagueRules>): ReactNode }> = {
  format: { label: t("Change the format"), Fields: FormatFields },
  points: { label: t("Change the points"), Fields: PointsFields },
  handicaps: { label: t("Change the handicaps"), Fields: HandicapFields },
  absences: { label: t("Change the absences"), Fields: AbsenceFields },
  standings: { label: t("Change the standings"), Fields: TableFields },
};

/** With `topics`, only those are shown. Whoever saves the rules checks them with `rulesProblem`. */
export function RulesEditor({
  topics,
  ...rules
}: Editing<LeagueRules> & { topics?: ByLaw["topic"][] }): ReactNode {
  return byLawsOf(rules.value)
    .filter(({ topic }) => topics?.includes(topic) ?? true)
    .map((law) => {
      const { label, Fields } = TOPICS[law.topic];
      return (
        <Card key={law.topic} title={explain(law.heading)} className="gap-1 pb-2">
          <div className="tiles-24 items-start gap-x-8 gap-y-1">
            <Sentences law={law} />
            <Fold title={<span className="text-primary">{label}</span>}>
              <Fields {...rules} />
            </Fold>
          </div>
        </Card>
      );
    });
}
