import { type ReactNode, useState } from "react";
import { count } from "#language/grammar.ts";
import { planProblem } from "../../../../golf/league/by-laws.ts";
import {
  divisionsOf,
  playOffWeeks,
  type SeasonPlan,
  weeksToMeetAll,
} from "../../../../golf/league/schedule.ts";
import { LEAGUE_LIMITS, type NewSchedule } from "../../../../protocol/crews/league.ts";
import { explain } from "../../../../words/explain.ts";
import { t } from "../../../../words/translate.ts";
import { CourseChoice } from "../../../courses/course-choice.tsx";
import { Button } from "../../../kit/button.tsx";
import { Card } from "../../../kit/card.tsx";
import { Chip } from "../../../kit/chip.tsx";
import { Columns } from "../../../kit/columns.tsx";
import { useDraft } from "../../../kit/draft.ts";
import { Field } from "../../../kit/field.tsx";
import { Fold } from "../../../kit/fold.tsx";
import { Hint, Note } from "../../../kit/note.tsx";
import { crewPath } from "../../../kit/paths.ts";
import { useNavigate } from "../../../kit/router.tsx";
import { Segmented } from "../../../kit/segmented.tsx";
import { StepperRow } from "../../../kit/stepper-row.tsx";
import { Switch } from "../../../kit/switch.tsx";
import { ownZone } from "../../../kit/time.ts";
import { useChange } from "../../../money/use-change.ts";
import { changesIn, dayOf, today, toggled } from "../../crew.ts";
import { crewApi } from "../../queries.ts";
import { TeeFields } from "../../setup/play-fields.tsx";
import { isByMatches, type LeagueProps } from "../league.ts";
import { leagueApi } from "../queries.ts";
import { partsOf } from "../rules/fields.tsx";
import { StepPage } from "./step-page.tsx";

const USUAL_WEEKS = 12;

function scheduleOf({ crew: { next, last }, league }: LeagueProps): NewSchedule {
  const weeks = isByMatches(league.rules)
    ? Math.min(weeksToMeetAll(league.entrants), LEAGUE_LIMITS.weeks)
    : USUAL_WEEKS;
  const latest = next ?? last;
  return {
    plan: league.plan ?? { weeks, parts: 1, positionWeeks: false, playOffs: 0, nines: "alternate" },
    date: next?.week?.opens ?? next?.date ?? today(),
    time: latest?.time ?? "17:30",
    zone: latest?.zone ?? ownZone(),
    every: "week",
    windows: Boolean(latest?.week?.opens),
    skip: [],
  };
}

function PlanFields({
  league: { rules, entrants },
  ...plan
}: Pick<LeagueProps, "league"> & { value: SeasonPlan; onChange(plan: SeasonPlan): void }): ReactNode {
  const part = partsOf(plan);
  const hasMatches = isByMatches(rules);
  return (
    <Card title={t("The season")}>
      <StepperRow label={t("Weeks")} min={hasMatches ? 0 : 1} max={LEAGUE_LIMITS.weeks} {...part("weeks")} />
      {hasMatches && (
        <Hint>{t`Everybody meets once in ${count(weeksToMeetAll(entrants), "week")}. For a plain knockout, take 0.`}</Hint>
      )}
      <StepperRow
        label={t("Parts")}
        hint={t("2 gives a table for each half")}
        min={1}
        max={LEAGUE_LIMITS.parts}
        {...part("parts")}
      />
      {hasMatches && (
        <>
          <Switch
            label={t("Position weeks")}
            hint={t("Each part ends with 1st against 2nd, 3rd against 4th.")}
            checked={plan.value.positionWeeks}
            onChange={part("positionWeeks").onChange}
          />
          <StepperRow
            label={t("In the play-offs")}
            hint={t("A seeded knockout")}
            zero={t("None")}
            min={0}
            max={Math.min(entrants.length, LEAGUE_LIMITS.playOffs)}
            {...part("playOffs")}
          />
        </>
      )}
      {rules.holes === 9 && (
        <Segmented
          label={t("Nines")}
          choices={{ alternate: t("Alternate"), front: t("Front"), back: t("Back", "nine") }}
          {...part("nines")}
        />
      )}
    </Card>
  );
}

export function ScheduleStep({ crew, league }: LeagueProps): ReactNode {
  const navigate = useNavigate();
  const { make, busy } = useChange();
  const [form, setForm] = useDraft("schedule", () => scheduleOf({ crew, league }));
  const [{ course, play }, setUsual] = useDraft("schedule:usual", crew.usual);
  const [skipping, setSkipping] = useState("");
  const part = partsOf<typeof form>({ value: form, onChange: setForm });
  const { plan, windows, skip } = form;
  const fault = planProblem(league.rules, plan, league.entrants.length);
  const param = { id: crew.id, season: league.season };
  async function save(): Promise<Response> {
    const usual = await crewApi.$patch({ param, json: { course, play: changesIn(crew.usual.play, play) } });
    return usual.ok ? leagueApi.schedule.$put({ param, json: form }) : usual;
  }
  const weeks = plan.weeks + playOffWeeks(plan.playOffs);
  const length = windows ? count(weeks, "window") : count(weeks, "week");
  const { scoring, standings } = league.rules;
  const byesCost =
    scoring.kind === "matches" &&
    scoring.bye === 0 &&
    standings.count === "total" &&
    standings.best === null &&
    divisionsOf(league.entrants).some(({ length }) => length % 2 === 1);
  const action = (
    <Button
      size="large"
      disabled={busy || fault !== undefined || !form.date}
      onClick={() => make(save, () => navigate(crewPath(crew.id, "events"), { replace: true }))}
    >
      {league.begun > 0 ? t("Schedule the rest") : t`Schedule ${length}`}
    </Button>
  );
  const dates = (
    <Card title={t("When and where")}>
      <Switch
        label={t("Matches find their own day")}
        hint={t("Each has a window, and is played on any course.")}
        checked={windows}
        onChange={part("windows").onChange}
      />
      <div className="tiles-9 gap-3">
        <Field
          label={league.begun > 0 ? t("Next date") : t("First date")}
          type="date"
          value={form.date}
          onChange={({ target }) => part("date").onChange(target.value)}
        />
        {!windows && (
          <Field
            label={t("First tee time")}
            type="time"
            value={form.time ?? ""}
            onChange={({ target }) => part("time").onChange(target.value || null)}
          />
        )}
      </div>
      <Segmented
        label={windows ? t("A window lasts a") : t("Play every")}
        choices={{ week: t("Week"), fortnight: t("Fortnight"), month: t("Month") }}
        {...part("every")}
      />
      <CourseChoice course={course} onChange={(course) => setUsual({ ...crew.usual, play, course })} />
      {!course && !windows && (
        <Hint>{t("Strokes and handicaps need the course's pars and hole handicaps.")}</Hint>
      )}
      <div className="divide-y border-t">
        <Fold title={t("Dates to skip")}>
          <div className="flex items-end gap-2">
            <Field
              label={t("A date with no golf")}
              className="flex-1"
              type="date"
              value={skipping}
              onChange={({ target }) => setSkipping(target.value)}
            />
            <Button
              variant="outline"
              disabled={!skipping || skip.includes(skipping)}
              onClick={() => part("skip").onChange([...skip, skipping])}
            >
              {t("Skip it")}
            </Button>
          </div>
          <div className="flex flex-wrap gap-1.5 empty:hidden">
            {skip.map((date) => (
              <Chip key={date} on onClick={() => part("skip").onChange(toggled(skip, date))}>
                {dayOf(date)}
              </Chip>
            ))}
          </div>
        </Fold>
        {!windows && (
          <Fold title={t("Tee sheet")}>
            <TeeFields
              play={play}
              course={course}
              onChange={(play) => setUsual({ ...crew.usual, course, play })}
            />
          </Fold>
        )}
      </div>
    </Card>
  );
  return (
    <StepPage crew={crew} step="schedule" problem={fault && explain(fault)} action={action}>
      {league.plan && (
        <Note>
          {t(
            "There is a schedule already. Making it again replaces the weeks that have not begun. To change one week, open it under Schedule.",
          )}
        </Note>
      )}
      <Columns lead={dates}>
        <PlanFields league={league} {...part("plan")} />
        {byesCost && plan.weeks > 0 && (
          <Note>
            {t(
              "With an odd number, one side has a bye each week, and it earns nothing. Under Rules you can give it points, or rank the table by average.",
            )}
          </Note>
        )}
      </Columns>
    </StepPage>
  );
}
