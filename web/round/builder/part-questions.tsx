import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { ordinal } from "#language/grammar.ts";
import { ALL_HOLES } from "../../../golf/course/holes.ts";
import { msg } from "../../../golf/message.ts";
import {
  type Contest,
  isClaimed,
  isOnStrokes,
  MOST,
  type Part,
  type Recipe,
} from "../../../golf/recipes/recipe.ts";
import { explain } from "../../../words/explain.ts";
import { t } from "../../../words/translate.ts";
import { Button } from "../../kit/button.tsx";
import { Card } from "../../kit/card.tsx";
import { Fold } from "../../kit/fold.tsx";
import { Picker } from "../../kit/picker.tsx";
import { StepperRow } from "../../kit/stepper-row.tsx";
import { Switch } from "../../kit/switch.tsx";
import { Term } from "../bets/term.tsx";
import { asked, NEW_CONTEST } from "./answers.ts";
import { ContestQuestions } from "./contest-questions.tsx";
import { AskAllowance, PickNumbers } from "./controls.tsx";

const OVER: Record<Part["over"], string> = {
  round: t("The round"),
  nassau: t("Each nine, and the round"),
  nines: t("Each nine"),
  sixes: t("Each six holes"),
  threes: t("Each three holes"),
};

const COUNTS = {
  all: t("No"),
  best: t("Yes, each side's worst"),
  blind: t("Yes, by a draw at the end"),
  unerased: t("Yes, those that a side erases"),
  crissCross: t("The worse of 1 and 10, 2 and 11…"),
};

const USUAL_COUNT = { best: 9, blind: 9, unerased: 16 };

const summaryOf = (contest: Contest, teams: boolean): string =>
  explain(msg("recipe.contest", { contest, teams, alone: false }));

interface Props {
  recipe: Recipe;
  part: Part;
  onChange(answers: Partial<Part>): void;
}

export function PartQuestions({ onRemove, ...props }: Props & { onRemove(): void }): ReactNode {
  const { recipe, part, onChange } = props;
  const { contests } = part;
  const [added, setAdded] = useState<number>();
  const open = asked(recipe, part);
  const several = recipe.parts.length > 1;
  const place = ordinal(recipe.parts.indexOf(part) + 1);
  const onStrokes = isOnStrokes(part);
  const remove = several && (
    <Button variant="link" size="small" className="-my-2 -mr-3" onClick={onRemove}>
      {t("Remove this part")}
    </Button>
  );
  return (
    <Card title={several ? t`${place} part` : t("Scoring")} action={remove}>
      {open.singles && (
        <Switch
          label={t("Singles, low against low")}
          hint={t("Each player plays their opposite number by handicap.")}
          checked={part.singles ?? false}
          onChange={(singles) => onChange({ singles })}
        />
      )}
      {contests.map((contest, at) => {
        const questions = (
          <ContestQuestions
            value={contest}
            balls={open.balls}
            defender={recipe.sides === "defender"}
            alone={contests.length === 1}
            onChange={(next) => onChange({ contests: contests.with(at, next) })}
          />
        );
        return (
          <div key={at} className="flex flex-col gap-3 border-b pb-3">
            {contests.length === 1 ? (
              questions
            ) : (
              <Fold
                title={<span className="min-w-0 flex-1 text-sm">{summaryOf(contest, open.balls)}</span>}
                startOpen={at === added}
                className="-my-2"
              >
                {questions}
                <Button
                  variant="outline"
                  size="small"
                  onClick={() => onChange({ contests: contests.toSpliced(at, 1) })}
                >
                  {t("Remove these points")}
                </Button>
              </Fold>
            )}
          </div>
        );
      })}
      {open.times && contests.length < MOST.contests && (
        <Button
          variant="soft"
          size="small"
          onClick={() => {
            setAdded(contests.length);
            onChange({ contests: [...contests, NEW_CONTEST] });
          }}
        >
          <Plus aria-hidden /> {t("Another way to score")}
        </Button>
      )}
      {open.times && <Doubling {...props} />}
      {open.quota && <Quota {...props} />}
      {open.count && <Counting {...props} />}
      {open.pay && (
        <Picker
          label={t("How does it pay?")}
          choices={{
            winner: t("One stake to the winner"),
            pot: t("A pot, paid by places"),
            shares: open.times && t("A pot, divided by the points"),
            match: t("As a match, on holes won"),
            pairwise: onStrokes
              ? t("Every pair settles by the stroke")
              : t("Every pair settles by the point"),
            leader: onStrokes ? t("Pay the leader by the stroke") : t("Pay the leader by the point"),
          }}
          value={part.pay}
          onChange={(pay) => onChange({ pay })}
        />
      )}
      {open.over && (
        <Picker
          label={t("What has a winner?")}
          choices={OVER}
          value={part.over}
          onChange={(over) => onChange({ over })}
        />
      )}
      {several && (
        <>
          <StepperRow
            label={recipe.buyIn ? t("Shares of the buy-in") : t("Stakes")}
            min={1}
            max={MOST.stakes}
            value={part.stakes ?? 1}
            onChange={(stakes) => onChange({ stakes })}
          />
          <AskAllowance
            question={t("How much of each handicap, in this part?")}
            usual={t("As in the rest of the game")}
            value={part.allowance}
            onChange={(allowance) => onChange({ allowance })}
          />
        </>
      )}
    </Card>
  );
}

function Doubling({ recipe, part, onChange }: Props): ReactNode {
  const { times = {} } = part;
  const open = asked(recipe, part);
  const change = (answers: Part["times"]): void => onChange({ times: { ...times, ...answers } });
  const toggle = (name: "sweep" | "birdie" | "holeNumber", label: string) => (
    <Switch
      label={label}
      checked={times[name] ?? false}
      onChange={(on) => change({ [name]: on || undefined })}
    />
  );
  return (
    <Term
      name={t("Do points double?")}
      now={Object.values(times).some(Boolean) ? t("Yes") : t("No")}
      className="-my-2"
    >
      {open.sweep && toggle("sweep", t("For taking all of a hole's points"))}
      {toggle("birdie", t("For a gross birdie"))}
      {toggle("holeNumber", t("Multiply by the hole's number"))}
      {open.press && (
        <Picker
          label={t("Can a side that is behind press?")}
          choices={{
            "": t("No"),
            hole: t("For one hole"),
            nine: t("For the rest of the nine"),
            round: t("For the rest of the round"),
          }}
          value={times.press ?? ""}
          onChange={(press) => change({ press: press || undefined })}
        />
      )}
      <PickNumbers
        legend={t("Always on these holes")}
        label={(hole) => t`Double hole ${hole}`}
        all={ALL_HOLES}
        picked={times.holes}
        onChange={(holes) => change({ holes })}
      />
    </Term>
  );
}

function Quota({ part: { quota, contests }, onChange }: Props): ReactNode {
  // The handicap is in the quota, so the scores must not have it too.
  const gross = contests.map((c) =>
    !isClaimed(c) && c.points.for === "table" ? { ...c, of: "gross" as const } : c,
  );
  return (
    <>
      <Switch
        label={t("Against a quota")}
        hint={t("Each player's handicap sets the gross points that they need.")}
        checked={quota !== undefined}
        onChange={(on) =>
          onChange(on ? { quota: { base: 36, spread: "evenly" }, contests: gross } : { quota: undefined })
        }
      />
      {quota && (
        <StepperRow
          label={t("Quota at scratch")}
          min={0}
          max={144}
          value={quota.base}
          onChange={(base) => onChange({ quota: { ...quota, base } })}
        />
      )}
    </>
  );
}

function Counting({ part: { count }, onChange }: Props): ReactNode {
  return (
    <>
      <Picker<keyof typeof COUNTS>
        label={t("Are any holes dropped?")}
        choices={COUNTS}
        value={count?.only ?? "all"}
        onChange={(only) =>
          onChange({
            count:
              only === "all"
                ? undefined
                : only === "crissCross"
                  ? { only }
                  : { only, holes: USUAL_COUNT[only] },
          })
        }
      />
      {count && "holes" in count && (
        <StepperRow
          label={t("Holes that count, of 18")}
          min={1}
          max={17}
          value={count.holes}
          onChange={(holes) => onChange({ count: { ...count, holes } })}
        />
      )}
    </>
  );
}
