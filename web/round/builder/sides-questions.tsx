import type { ReactNode } from "react";
import { range } from "../../../golf/math.ts";
import { hasFixedTeams } from "../../../golf/recipes/faults.ts";
import { isOneBall } from "../../../golf/recipes/formats.ts";
import type { Format, Recipe } from "../../../golf/recipes/recipe.ts";
import { t } from "../../../words/translate.ts";
import { Card } from "../../kit/card.tsx";
import { Picker } from "../../kit/picker.tsx";
import { AskAllowance } from "./controls.tsx";

const SIDES: Record<Recipe["sides"], string> = {
  players: t("Everyone for themselves"),
  teams: t("Teams"),
  pairs: t("Two against two"),
  either: t("Singles or teams, on the day"),
  rotating: t("Four, changing partners"),
  defender: t("One against the rest, in turn"),
};

const FORMATS: Record<Format, string> = {
  own: t("Each plays their own ball"),
  shamble: t("Shamble: best drive, then own ball"),
  scramble: t("Scramble"),
  alternate: t("Alternate shot"),
  greensomes: t("Greensomes"),
  gruesomes: t("Gruesomes"),
  chapman: t("Chapman"),
};

const RUNS = { 1: t("No"), 2: t("At the turn"), 3: t("Every six holes"), 6: t("Every three holes") };
const EVERY = { 1: t("After every hole"), 3: t("Every three holes"), 6: t("Every six holes") };

interface Props {
  recipe: Recipe;
  onChange(answers: Partial<Recipe>): void;
}

export function SidesQuestions({ recipe, onChange }: Props): ReactNode {
  const { sides, every = 6, formats = ["own"], allowance } = recipe;
  const length = 18 / formats.length;
  return (
    <Card title={t("Players")}>
      <Picker
        label={t("Who plays whom?")}
        choices={SIDES}
        value={sides}
        onChange={(sides) => onChange({ sides })}
      />
      {sides === "rotating" && (
        <Picker
          label={t("When do partners change?")}
          choices={EVERY}
          value={String(every)}
          onChange={(holes) => onChange({ every: Number(holes) as Recipe["every"] })}
        />
      )}
      {hasFixedTeams(recipe) && (
        <>
          {formats.map((format, run) => (
            <Picker
              key={run}
              label={
                formats.length > 1
                  ? t`Holes ${run * length + 1}–${(run + 1) * length}`
                  : t("How do partners play?")
              }
              choices={FORMATS}
              value={format}
              onChange={(next) => onChange({ formats: formats.with(run, next) })}
            />
          ))}
          <Picker
            label={t("Does that change during the round?")}
            choices={RUNS}
            value={String(formats.length)}
            onChange={(runs) =>
              onChange({
                formats: range(0, Number(runs) - 1).map((run) => formats[run % formats.length] ?? "own"),
              })
            }
          />
        </>
      )}
      {!formats.every(isOneBall) && (
        <AskAllowance
          question={t("How much of each handicap counts?")}
          usual={t("The usual for this kind of game")}
          value={allowance}
          onChange={(allowance) => onChange({ allowance })}
        />
      )}
    </Card>
  );
}
