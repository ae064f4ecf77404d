import type { ReactNode } from "react";
import {
  type ByMatches,
  type ByPlaces,
  type LeagueRules,
  MAX_TEAM,
  type MatchPoints,
} from "../../../../golf/league/rules.ts";
import { NO_POINTS, USUAL_MATCHES, USUAL_PLACES } from "../../../../golf/league/templates.ts";
import { t } from "../../../../words/translate.ts";
import { Fold } from "../../../kit/fold.tsx";
import { Picker } from "../../../kit/picker.tsx";
import { Segmented } from "../../../kit/segmented.tsx";
import { StepperRow } from "../../../kit/stepper-row.tsx";
import { Switch } from "../../../kit/switch.tsx";
import { type Editing, Figure, fits, Percent, partsOf, readFigure, TypedField } from "./fields.tsx";

function MatchFields<Rule extends MatchPoints>({
  name,
  ...rule
}: Editing<Rule> & { name: string }): ReactNode {
  const { value } = rule;
  const part = partsOf<MatchPoints>({ value, onChange: (next) => rule.onChange({ ...value, ...next }) });
  return (
    <fieldset aria-label={name} className="min-w-0 pairs items-start gap-3 rounded-xl bg-muted p-3">
      <Figure label={t("Each hole")} {...part("hole")} />
      <Figure label={t("Net total")} {...part("total")} />
      <Figure label={t("Most holes")} {...part("match")} />
      <Figure label={t("Each segment")} {...part("segment")} />
      {value.segment > 0 && (
        <>
          <Picker
            label={t("A segment is")}
            choices={{ 3: t("3 holes"), 6: t("6 holes"), 9: t("9 holes") } as Record<string, string>}
            value={String(value.segmentHoles)}
            onChange={(holes) => part("segmentHoles").onChange(Number(holes) as 3 | 6 | 9)}
          />
          <Picker
            label={t("Won on")}
            choices={{ holes: t("Holes"), strokes: t("Net score") }}
            {...part("segmentBy")}
          />
        </>
      )}
      <Percent label={t("% of handicap")} {...part("allowance")} />
      <Figure
        label={t("Strokes a hole")}
        none={t("No limit")}
        min={1}
        max={3}
        step={1}
        {...part("maxStrokesPerHole")}
      />
    </fieldset>
  );
}

function ByMatchFields({ teamSize, ...scoring }: Editing<ByMatches> & { teamSize: number }): ReactNode {
  const part = partsOf(scoring);
  const { singles, team } = scoring.value;
  return (
    <>
      {teamSize > 1 && (
        <Switch
          label={t("Low plays low, high plays high")}
          checked={singles !== null}
          onChange={(on) => part("singles").onChange(on ? USUAL_MATCHES.singles : null)}
        />
      )}
      {singles && (
        <MatchFields
          name={t("Points in a singles match")}
          value={singles}
          onChange={part("singles").onChange}
        />
      )}
      {teamSize > 1 && (
        <Switch
          label={t("A team match")}
          checked={team !== null}
          onChange={(on) => part("team").onChange(on ? { ...NO_POINTS, match: 1, balls: 1 } : null)}
        />
      )}
      {team && (
        <>
          <MatchFields<typeof team>
            name={t("Points in the team match")}
            value={team}
            onChange={part("team").onChange}
          />
          <StepperRow
            label={t("Balls that count")}
            min={1}
            max={teamSize}
            value={team.balls}
            onChange={(balls) => part("team").onChange({ ...team, balls })}
          />
        </>
      )}
      <Figure label={t("Points for a bye")} {...part("bye")} />
    </>
  );
}

/** "12, 10, 8" and "12-10-8" are the same list. */
function readPlaces(text: string): number[] | undefined {
  const points = text
    .split(/[\s,;/–-]+/)
    .filter(Boolean)
    .map(readFigure);
  return points.length <= 64 && points.every((figure) => fits(figure, {})) ? points : undefined;
}

const TABLES_BY_SIZE = [
  t("Points for players"),
  t("Points for pairs"),
  t("Points for threes"),
  t("Points for fours"),
  t("Points for fives"),
  t("Points for sixes"),
];

function ByPlaceFields({ teamSize, ...scoring }: Editing<ByPlaces> & { teamSize: number }): ReactNode {
  const part = partsOf(scoring);
  const { places, measure, balls } = scoring.value;
  function tableFor(size: number, label: string, hint?: string): ReactNode {
    const points = places.find((table) => table.size === size)?.points ?? [];
    const others = places.filter((table) => table.size !== size);
    return (
      <TypedField
        key={size}
        {...{ label, hint }}
        value={points}
        written={points.join(", ")}
        read={readPlaces}
        problem={t("List up to 64 figures from 0 to 100, from first place down.")}
        onChange={(next) =>
          part("places").onChange(
            [...others, ...(next.length > 0 ? [{ size, points: next }] : [])].sort((a, b) => a.size - b.size),
          )
        }
      />
    );
  }
  return (
    <>
      <Picker
        label={t("A week goes to")}
        choices={{
          net: t("Lowest net"),
          gross: t("Lowest gross"),
          stableford: t("Most Stableford points"),
          quota: t("Most points over quota"),
        }}
        {...part("measure")}
      />
      {(measure === "net" || measure === "stableford") && (
        <Percent label={t("% of handicap")} {...part("allowance")} />
      )}
      {tableFor(
        teamSize,
        t("Points by place"),
        t("From first down: 12, 10, 8. With none, the scores themselves make the table."),
      )}
      <Fold title={t("Weeks played in other sides")} startOpen={places.some(({ size }) => size !== teamSize)}>
        {TABLES_BY_SIZE.map((label, at) => at + 1 !== teamSize && tableFor(at + 1, label))}
      </Fold>
      {measure !== "quota" && (
        <StepperRow
          label={t("A team's balls that count")}
          zero={t("All")}
          min={0}
          max={MAX_TEAM}
          value={balls ?? 0}
          onChange={(next) => part("balls").onChange(next || null)}
        />
      )}
      <Segmented
        label={t("A tie")}
        choices={{ countback: t("Countback"), split: t("Is shared") }}
        {...part("ties")}
      />
      <Switch
        label={t("A first-timer can win")}
        checked={scoring.value.firstTimersWin}
        onChange={part("firstTimersWin").onChange}
      />
    </>
  );
}

function BonusFields(bonuses: Editing<LeagueRules["bonuses"]>): ReactNode {
  const part = partsOf(bonuses);
  const { stableford } = bonuses.value;
  return (
    <div className="pairs items-end gap-3">
      <Figure label={t("Turning up")} {...part("turningUp")} />
      <Figure label={t("Each birdie")} {...part("birdie")} />
      <Figure label={t("A pin or long drive")} {...part("prize")} />
      <Figure
        label={t("A high Stableford")}
        value={stableford?.points ?? 0}
        onChange={(points: number) =>
          part("stableford").onChange(points ? { atLeast: 37, ...stableford, points } : null)
        }
      />
      {stableford && (
        <Figure
          label={t("Which is at least")}
          min={1}
          max={72}
          step={1}
          value={stableford.atLeast}
          onChange={(atLeast: number) => part("stableford").onChange({ ...stableford, atLeast })}
        />
      )}
    </div>
  );
}

export function PointsFields(rules: Editing<LeagueRules>): ReactNode {
  const part = partsOf(rules);
  const { scoring, teamSize } = rules.value;
  const { onChange } = part("scoring");
  return (
    <>
      <Segmented
        label={t("Points come from")}
        choices={{ matches: t("Matches"), places: t("The whole field") }}
        value={scoring.kind}
        onChange={(kind) => onChange(kind === "matches" ? USUAL_MATCHES : USUAL_PLACES)}
      />
      {scoring.kind === "matches" ? (
        <ByMatchFields teamSize={teamSize} value={scoring} onChange={onChange} />
      ) : (
        <ByPlaceFields teamSize={teamSize} value={scoring} onChange={onChange} />
      )}
      <Fold title={t("Bonus points")}>
        <BonusFields {...part("bonuses")} />
      </Fold>
    </>
  );
}
