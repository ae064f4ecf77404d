import type { ReactNode } from "react";
import { count } from "#language/grammar.ts";
import { MAX_FIELD } from "../../../golf/bets/bets.ts";
import type { SavedCourse } from "../../../protocol/courses/courses.ts";
import type { Play } from "../../../protocol/crews/events.ts";
import { LIMITS } from "../../../protocol/limits.ts";
import { t } from "../../../words/translate.ts";
import { Picker } from "../../kit/picker.tsx";
import { Segmented } from "../../kit/segmented.tsx";
import { StepperRow } from "../../kit/stepper-row.tsx";
import { Switch } from "../../kit/switch.tsx";
import { METHODS } from "../../round/outings/draw-sheet.tsx";
import { STARTS } from "../../round/outings/opening.ts";

interface Props {
  play: Play;
  onChange(play: Play): void;
}

const CLOSINGS = [1, 2, 6, 12, 18, 24, 36, 48, 72, 96, 168];

function before(hours: number): string {
  const time = hours % 24 === 0 && hours > 0 ? count(hours / 24, "day") : count(hours, "hour");
  return t`${time} before`;
}

export function SignUpFields({ play, onChange }: Props): ReactNode {
  return (
    <>
      <Switch
        label={t("Regulars are in unless they say no")}
        checked={play.everybody}
        onChange={(everybody) => onChange({ ...play, everybody })}
      />
      <StepperRow
        label={t("Places", "room for players")}
        hint={t("The rest wait for one")}
        zero={t("No limit")}
        min={0}
        max={MAX_FIELD}
        value={play.cap ?? 0}
        onChange={(cap) => onChange({ ...play, cap: cap || null })}
      />
      <Picker
        label={t("Sign-up closes")}
        value={String(play.closes ?? "")}
        choices={[
          ["", t("When the outing opens")],
          ...[...new Set([...CLOSINGS, play.closes ?? 1])].map(
            (hours) => [String(hours), before(hours)] as const,
          ),
        ]}
        onChange={(hours) => onChange({ ...play, closes: hours ? Number(hours) : null })}
      />
    </>
  );
}

export function TeeFields({ play, course, onChange }: Props & { course: SavedCourse | null }): ReactNode {
  const tees = course?.tees ?? [];
  return (
    <>
      <Segmented
        label={t("Start")}
        choices={STARTS}
        value={play.from}
        onChange={(from) => onChange({ ...play, from })}
      />
      <StepperRow
        label={t("Minutes between groups")}
        min={1}
        max={60}
        value={play.interval}
        onChange={(interval) => onChange({ ...play, interval })}
      />
      <StepperRow
        label={t("Players in a group")}
        min={2}
        max={LIMITS.groupSize}
        value={play.size}
        onChange={(size) => onChange({ ...play, size })}
      />
      <Segmented
        label={t("Draw")}
        choices={METHODS}
        value={play.method}
        onChange={(method) => onChange({ ...play, method })}
      />
      <Switch
        label={t("Teams walk together")}
        checked={play.teamsTogether}
        onChange={(teamsTogether) => onChange({ ...play, teamsTogether })}
      />
      {tees.length > 1 && (
        <Picker
          label={t("Tees")}
          hint={t("For members who have none of their own.")}
          value={play.tee ?? ""}
          choices={[["", t("Not set")], ...tees.map(({ name }) => [name, name] as const)]}
          onChange={(tee) => onChange({ ...play, tee: tee || null })}
        />
      )}
    </>
  );
}
