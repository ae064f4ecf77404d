/** An organiser's changes to one week. */

import { type ReactNode, useState } from "react";
import { MAX_TEAM } from "../../../../golf/league/rules.ts";
import type { Adjustment, Week } from "../../../../golf/league/season.ts";
import { range } from "../../../../golf/math.ts";
import { LEAGUE_LIMITS } from "../../../../protocol/crews/league.ts";
import { newLongId } from "../../../../protocol/ids.ts";
import { t } from "../../../../words/translate.ts";
import { Button } from "../../../kit/button.tsx";
import { Confirm } from "../../../kit/confirm.tsx";
import { useDraft, useDraftBasis } from "../../../kit/draft.ts";
import { Field } from "../../../kit/field.tsx";
import { Hint } from "../../../kit/note.tsx";
import { crewPath } from "../../../kit/paths.ts";
import { Picker } from "../../../kit/picker.tsx";
import { useNavigate } from "../../../kit/router.tsx";
import { Segmented } from "../../../kit/segmented.tsx";
import { Sheet } from "../../../kit/sheet.tsx";
import { StepperRow } from "../../../kit/stepper-row.tsx";
import { useChange } from "../../../money/use-change.ts";
import { type Closing, changesIn, type EventProps, nameIn, titleOf } from "../../crew.ts";
import { useEnding } from "../../events/ending.tsx";
import { isByMatches, matchName, playersOf, sideName, type WeekProps } from "../league.ts";
import { weekApi } from "../queries.ts";
import { fits, partsOf, readFigure } from "../rules/fields.tsx";
import { Sides } from "../sides.tsx";

type Props = EventProps & WeekProps & Closing;

const RAIN = {
  push: [t("Push back"), t("It takes the next week's date, and every later week moves back one.")],
  date: [t("New date"), t("It is made up on a date of its own. The other weeks stay where they are.")],
  void: [t("Void"), t("It counts for nobody, and its matches are not played.")],
} as const;

export function RainOut({ crew, event, view, onClose }: Props): ReactNode {
  const navigate = useNavigate();
  const { make, busy } = useChange();
  const ending = useEnding({ crew, event });
  const made = useDraftBasis("rain:id", newLongId);
  const [how, setHow] = useDraft<keyof typeof RAIN>("rain:how", "push");
  const [date, setDate] = useDraft("rain:date", "");
  const mayVoid = view.week.kind !== "play-off" && event.status === "planned";
  const choices = Object.fromEntries(
    Object.entries(RAIN).flatMap(([id, [label]]) => (id !== "void" || mayVoid ? [[id, label]] : [])),
  );
  function save(): void {
    const done = (): void => navigate(crewPath(crew.id, "events"), { replace: true });
    const param = { id: crew.id, event: event.id, made };
    if (how === "void") ending.end({ status: "cancelled" }, onClose);
    else
      make(() =>
        weekApi["make-ups"][":made"]
          .$put({ param, json: { date: how === "date" ? date : null } })
          .then((response) => {
            // This event stops being a week, so its page is left before it is read again.
            if (response.ok) done();
            return response;
          }),
      );
  }
  const footer = (
    <Button disabled={busy || ending.busy || (how === "date" && !date)} onClick={save}>
      {how === "void" ? t("Void the week") : t("Move the week")}
    </Button>
  );
  return (
    <Sheet
      title={t`${titleOf(event)} is rained out`}
      description={
        view.scores.length > 0 &&
        t("Its scores will count for nothing. To keep the holes that were played, finish the event instead.")
      }
      footer={footer}
      onClose={onClose}
    >
      <Segmented
        label={t("What happens to it")}
        choices={choices as Record<typeof how, string>}
        value={how}
        onChange={setHow}
      />
      <Hint>{RAIN[how][1]}</Hint>
      {how === "date" && (
        <Field
          label={t("Make-up date")}
          type="date"
          value={date}
          onChange={({ target }) => setDate(target.value)}
        />
      )}
    </Sheet>
  );
}

export function Adjust({ crew, event, view, onClose }: Props): ReactNode {
  const { make, busy } = useChange();
  const made = useDraftBasis("adjustment:id", newLongId);
  const [entrant, setEntrant] = useDraft("adjustment:entrant", view.entrants[0]?.id ?? "");
  const [kind, setKind] = useDraft<Adjustment["kind"]>("adjustment:kind", "bonus");
  const [typed, setTyped] = useDraft("adjustment:points", "1");
  const [note, setNote] = useDraft("adjustment:note", "");
  const points = readFigure(typed);
  const isSound = fits(points, { min: -1000, max: 1000 });
  const param = { id: crew.id, event: event.id, made };
  const footer = (
    <Button
      disabled={busy || !isSound || !note.trim()}
      onClick={() =>
        make(
          () => weekApi.adjustments[":made"].$put({ param, json: { entrant, kind, points, note } }),
          onClose,
        )
      }
    >
      {t("Save")}
    </Button>
  );
  return (
    <Sheet title={t("Bonus or override")} footer={footer} onClose={onClose}>
      <Picker
        label={t("For", "whom")}
        value={entrant}
        choices={view.entrants.map(({ id }) => [id, sideName(crew, view, id)])}
        onChange={setEntrant}
      />
      <Segmented<typeof kind>
        label={t("Kind")}
        hideLabel
        choices={{ bonus: t("Add to their points"), override: t("Replace their points") }}
        value={kind}
        onChange={setKind}
      />
      <Field
        label={t("Points")}
        hint={kind === "bonus" ? t("A minus takes points away.") : t("This also decides who won the match.")}
        error={isSound ? undefined : t("Give a number, in quarters.")}
        autoComplete="off"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <Field
        label={t("Why")}
        hint={t("Everybody sees it.")}
        placeholder={t("Closest to the pin")}
        maxLength={LEAGUE_LIMITS.note}
        value={note}
        onChange={({ target }) => setNote(target.value)}
      />
    </Sheet>
  );
}

const KINDS: Record<Week["kind"], string> = {
  regular: t("A regular week"),
  position: t("A position week"),
  "play-off": t("A play-off"),
  fun: t("Handicaps only, not the table"),
};

export function ChangeWeek({ crew, event, view, onClose }: Props): ReactNode {
  const { make, busy } = useChange();
  const saved = useDraftBasis(`week:${event.id}:saved`, () => {
    const { kind, part, matches, teams } = view.week;
    return { kind, part, matches, teams, opens: event.week?.opens ?? null };
  });
  const [form, setForm] = useDraft(`week:${event.id}`, saved);
  const [dropping, setDropping] = useState(false);
  const [size, setSize] = useDraft(`week:${event.id}:size`, saved.teams?.[0]?.length ?? 1);
  const part = partsOf<typeof form>({ value: form, onChange: setForm });
  const hasMatches = isByMatches(view.rules);
  const param = { id: crew.id, event: event.id };
  const offTheSheet = (): string[][] =>
    (event.groups ?? []).flatMap(({ members }) =>
      range(0, Math.ceil(members.length / size) - 1).map((at) => members.slice(at * size, (at + 1) * size)),
    );
  const footer = (
    <Button
      disabled={busy}
      onClick={() => make(() => weekApi.$patch({ param, json: changesIn(saved, form) }), onClose)}
    >
      {t("Save")}
    </Button>
  );
  if (dropping) {
    return (
      <Confirm
        title={t`Take ${titleOf(event)} out of the league?`}
        description={t(
          "Its matches go, and it no longer counts for the table or for handicaps. The event, its scores and its bets stay.",
        )}
        action={t("Take it out")}
        destructive
        onConfirm={() => make(() => weekApi.$delete({ param }))}
        onClose={onClose}
      />
    );
  }
  return (
    <Sheet title={titleOf(event)} footer={footer} onClose={onClose}>
      {hasMatches ? (
        <Sides
          label={t("Without a match. Tap two to pair them.")}
          ids={view.entrants.map(({ id }) => id)}
          size={2}
          short={t("Give them the bye")}
          nameOf={(id) => sideName(crew, view, id)}
          titleOf={([a = null, b = null]) => matchName(crew, view, [a, b])}
          sides={form.matches.map(({ a, b }) => (b === null ? [a] : [a, b]))}
          onChange={(sides) => part("matches").onChange(sides.map(([a = "", b = null]) => ({ a, b })))}
        />
      ) : (
        view.rules.teamSize === 1 && (
          <>
            <StepperRow
              label={t("Players on a side")}
              hint={t("For this week alone")}
              min={1}
              max={MAX_TEAM}
              value={size}
              onChange={(next) => {
                setSize(next);
                part("teams").onChange(null);
              }}
            />
            {size > 1 && (
              <Sides
                label={t`On no side. Tap ${size} to make one.`}
                ids={event.playing}
                size={size}
                short={t("Make a short side")}
                nameOf={(id) => nameIn(crew, id)}
                titleOf={(people) => playersOf(crew, people)}
                sides={form.teams ?? []}
                onChange={(teams) => part("teams").onChange(teams.length > 0 ? teams : null)}
              />
            )}
            {size > 1 && event.groups && (
              <Button variant="outline" size="small" onClick={() => part("teams").onChange(offTheSheet())}>
                {t("Take the sides from the tee sheet")}
              </Button>
            )}
          </>
        )
      )}
      <Picker
        label={t("It counts as")}
        choices={(Object.entries(KINDS) as [Week["kind"], string][]).filter(
          ([kind]) => hasMatches || kind === "regular" || kind === "fun",
        )}
        {...part("kind")}
      />
      <StepperRow label={t("Part of the season")} min={1} max={LEAGUE_LIMITS.parts} {...part("part")} />
      {!event.outing && (
        <Field
          label={t("Can be played from")}
          hint={t("With a date, it is a window: each match finds its own day and course.")}
          type="date"
          max={event.date}
          value={form.opens ?? ""}
          onChange={({ target }) => part("opens").onChange(target.value || null)}
        />
      )}
      <Button variant="link" disabled={busy} onClick={() => setDropping(true)}>
        {t("Take this event out of the league")}
      </Button>
    </Sheet>
  );
}
