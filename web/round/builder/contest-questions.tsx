import type { ReactNode } from "react";
import { list, ordinal } from "#language/grammar.ts";
import { ALL_HOLES } from "../../../golf/course/holes.ts";
import { msg } from "../../../golf/message.ts";
import {
  type Balls,
  type Claimed,
  type Contest,
  isClaimed,
  MOST,
  type Points,
  type Scored,
} from "../../../golf/recipes/recipe.ts";
import { say } from "../../../words/say.ts";
import { t } from "../../../words/translate.ts";
import { Field } from "../../kit/field.tsx";
import { Picker } from "../../kit/picker.tsx";
import { Segmented } from "../../kit/segmented.tsx";
import { StepperRow } from "../../kit/stepper-row.tsx";
import { Switch } from "../../kit/switch.tsx";
import { Term } from "../bets/term.tsx";
import { BALLS, scoredBy, type Way, wayOf } from "./answers.ts";
import { PickNumbers } from "./controls.tsx";

const WAYS: Record<Way, string> = {
  strokes: t("Strokes, added up"),
  table: t("Points against par, like Stableford"),
  low: t("Points for a hole's low score"),
  high: t("Points off for a hole's high score"),
  places: t("Points by place, like 5-3-1"),
  margin: t("A point a stroke a hole is won by"),
  each: t("Points for every birdie, par or two"),
  one: t("A feat one can win, like closest"),
  any: t("A feat anyone can do, like a sandy"),
};

const TAKES: Record<Balls["take"] | "byHole", string> = {
  best: t("The best"),
  byHole: t("The best, more on some holes"),
  byPar: t("The best, by the hole's par"),
  all: t("All of them"),
  worst: t("The worst"),
  average: t("Their average"),
  ranger: t("Each in turn, and the best other"),
  mixed: t("Some gross and some net"),
  chosen: t("Those that the team chooses"),
};

const NEEDS = {
  par: t("Par or better"),
  birdie: t("Birdie or better"),
  eagle: t("Eagle or better"),
  two: t("A two"),
};
const ROWS = [t("Albatross"), t("Eagle"), t("Birdie"), t("Par"), t("Bogey"), t("Double bogey or worse")];

interface Props<Answer> {
  value: Answer;
  onChange(value: Answer): void;
}

interface Open {
  /** Whether a side has more than one ball. */
  balls: boolean;
  defender: boolean;
  /** Strokes cannot be added to points. */
  alone: boolean;
}

export function ContestQuestions({ value, onChange, ...open }: Props<Contest> & Open): ReactNode {
  const { pars, holes } = value;
  const where = [pars && list(pars.map((par) => t`par ${par}s`)), holes?.join(", ")]
    .filter(Boolean)
    .join("; ");
  return (
    <>
      <Picker
        label={t("What counts?")}
        choices={{ ...WAYS, strokes: (open.alone || wayOf(value) === "strokes") && WAYS.strokes }}
        value={wayOf(value)}
        onChange={(way) => onChange(scoredBy(value, way))}
      />
      {isClaimed(value) ? (
        <Feat value={value} onChange={onChange} />
      ) : (
        <Scores value={value} onChange={onChange} {...open} />
      )}
      <Term name={t("On which holes?")} now={where || t("All")} className="-my-2">
        <PickNumbers
          legend={t("Only these pars")}
          label={(par) => t`Par ${par}`}
          all={[3, 4, 5]}
          picked={pars}
          onChange={(pars) => onChange({ ...value, pars })}
        />
        <PickNumbers
          legend={t("Only these holes")}
          label={(hole) => t`Hole ${hole}`}
          all={ALL_HOLES}
          picked={holes}
          onChange={(holes) => onChange({ ...value, holes })}
        />
      </Term>
    </>
  );
}

const Worth = ({ value, onChange }: Props<number>): ReactNode => (
  <StepperRow label={t("Points")} min={1} max={MOST.worth} value={value} onChange={onChange} />
);

const Feat = ({ value, onChange }: Props<Claimed>): ReactNode => (
  <>
    <Field
      label={t("What is it called?")}
      placeholder={value.name === "" ? t("Sandy") : say(msg("recipe.feat", { contest: value }))}
      maxLength={MOST.name}
      value={value.name ?? ""}
      onChange={({ target }) => onChange({ ...value, name: target.value })}
    />
    <Worth value={value.worth} onChange={(worth) => onChange({ ...value, worth })} />
  </>
);

function Scores({ value, onChange, balls, defender }: Props<Scored> & Open): ReactNode {
  const { of, points, needs } = value;
  const change = (answers: Partial<Scored>): void => onChange({ ...value, ...answers });
  const onPar = points.for === "table" || points.for === "each";
  return (
    <>
      <Segmented<string>
        label={t("Gross or net?")}
        choices={{ net: t("Net"), gross: t("Gross"), ...(!onPar && { putts: t("Putts only") }) }}
        value={of}
        onChange={(of) => change({ of: of as Scored["of"] })}
      />
      {balls && <WhichBalls value={value.balls ?? BALLS.best} onChange={(balls) => change({ balls })} />}
      {of !== "putts" && (points.for === "each" || points.for === "low") && (
        <Picker<keyof typeof NEEDS | "">
          label={t("What score does it take?")}
          choices={{ "": points.for === "low" && t("Any"), ...NEEDS }}
          value={needs ?? ""}
          onChange={(needs) => change({ needs: needs || undefined })}
        />
      )}
      <PointsQuestions value={points} defender={defender} onChange={(points) => change({ points })} />
      {balls && of !== "putts" && (!onPar || value.allParBonus) && (
        <Switch
          label={t("A stroke off when all partners make par")}
          checked={value.allParBonus ?? false}
          onChange={(on) => change({ allParBonus: on || undefined })}
        />
      )}
    </>
  );
}

interface RowsProps extends Props<number[]> {
  label(row: number): string;
  min: number;
  max: number;
}

const Rows = ({ value, onChange, label, ...limits }: RowsProps): ReactNode =>
  value.map((n, row) => (
    <StepperRow
      key={row}
      label={label(row)}
      {...limits}
      value={n}
      onChange={(to) => onChange(value.with(row, to))}
    />
  ));

const resized = (row: number[], length: number, fill: number): number[] =>
  Array.from({ length }, (_, at) => row[at] ?? fill);

function WhichBalls({ value, onChange }: Props<Balls>): ReactNode {
  const byHole = value.take === "best" && value.counts.length > 1;
  const counts = { min: 1, max: MOST.balls };
  return (
    <>
      <Picker<keyof typeof TAKES>
        label={t("Which balls count?")}
        choices={TAKES}
        value={byHole ? "byHole" : value.take}
        onChange={(take) => onChange(take === "byHole" ? { take: "best", counts: [1, 2, 3] } : BALLS[take])}
      />
      {byHole && (
        <StepperRow
          label={t("Start again after hole")}
          min={2}
          max={18}
          value={value.counts.length}
          onChange={(holes) => onChange({ ...value, counts: resized(value.counts, holes, 1) })}
        />
      )}
      {"counts" in value && (
        <Rows
          {...counts}
          label={(row) =>
            value.take === "byPar"
              ? t`Balls on par ${row + 3}s`
              : byHole
                ? t`Balls on hole ${row + 1}`
                : t("How many")
          }
          value={value.counts}
          onChange={(counts) => onChange({ ...value, counts })}
        />
      )}
      {value.take === "mixed" && (
        <>
          <Rows
            min={1}
            max={2}
            label={(row) => (row === 0 ? t("Gross balls") : t("Net balls"))}
            value={[value.gross, value.net]}
            onChange={([gross = 1, net = 1]) => onChange({ ...value, gross, net })}
          />
          <Switch
            label={t("One player can give both")}
            checked={value.samePlayer ?? false}
            onChange={(samePlayer) => onChange({ ...value, samePlayer })}
          />
        </>
      )}
      {value.take === "chosen" && (
        <StepperRow
          label={t("Balls for each player")}
          min={1}
          max={17}
          value={value.each}
          onChange={(each) => onChange({ ...value, each })}
        />
      )}
    </>
  );
}

function PointsQuestions({ value, onChange, defender }: Props<Points> & { defender: boolean }): ReactNode {
  return (
    <>
      {"worth" in value && <Worth value={value.worth} onChange={(worth) => onChange({ ...value, worth })} />}
      {value.for === "low" && (
        <Picker
          label={t("What if it is tied?")}
          choices={{
            push: t("Nobody scores"),
            carry: t("It carries over"),
            split: t("They share the points"),
            all: t("They all score"),
            defender: defender && t("The defender scores"),
          }}
          value={value.ties}
          onChange={(ties) => onChange({ ...value, ties })}
        />
      )}
      {value.for === "places" && (
        <>
          <StepperRow
            label={t("Players or teams")}
            min={2}
            max={6}
            value={value.places.length}
            onChange={(sides) => onChange({ ...value, places: resized(value.places, sides, 0) })}
          />
          <Rows
            min={0}
            max={MOST.worth}
            label={(row) => t`Points for ${ordinal(row + 1)}`}
            value={value.places}
            onChange={(places) => onChange({ ...value, places })}
          />
          <Switch
            label={t("Winning by two takes all")}
            checked={value.blitz ?? false}
            onChange={(blitz) => onChange({ ...value, blitz })}
          />
        </>
      )}
      {value.for === "table" && (
        <Term name={t("Points")} now={value.table.join(", ")} className="-my-2">
          <Rows
            min={-50}
            max={100}
            label={(row) => ROWS[row] ?? ""}
            value={value.table}
            onChange={(table) => onChange({ ...value, table })}
          />
        </Term>
      )}
    </>
  );
}
