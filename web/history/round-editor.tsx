import { useMutation } from "@tanstack/react-query";
import { LandPlot } from "lucide-react";
import { type ReactNode, useState } from "react";
import { count } from "#language/grammar.ts";
import { ALL_HOLES } from "../../golf/course/holes.ts";
import { HISTORY_LIMITS } from "../../protocol/history/history.ts";
import type { PastRound } from "../../protocol/history/views.ts";
import { t } from "../../words/translate.ts";
import { CardPad, parLine, ratingLine, strokesLine } from "../courses/card-pad.tsx";
import { CoursePicker } from "../courses/course-picker.tsx";
import { useRecentCourses } from "../courses/recent.ts";
import { TeeRow } from "../courses/tee-fields.tsx";
import { Button } from "../kit/button.tsx";
import { useDraft } from "../kit/draft.ts";
import { Field } from "../kit/field.tsx";
import { Sheet } from "../kit/sheet.tsx";
import { Switch } from "../kit/switch.tsx";
import { messageOf } from "../kit/toast.ts";
import { TypedHandicap } from "../kit/typed-handicap.tsx";
import { editRounds } from "./queries.ts";
import { alikeWith, draftOfRound, type RoundDraft, readRoundDraft, withCardOf } from "./round-draft.ts";

interface Props {
  round: PastRound;
  history: PastRound[];
  onClose(): void;
}

/** Corrects an imported round, or gives it what an index needs: a date, pars, and a tee's rating and slope. */
export function RoundEditor({ round, history, onClose }: Props): ReactNode {
  const recent = useRecentCourses();
  const [draft, setDraft] = useDraft(`past-round:${round.id}`, () => draftOfRound(round.card));
  const [isPicking, setPicking] = useState(false);
  const [isForAll, setForAll] = useDraft(`past-round:${round.id}:all`, true);
  const change = (changed: Partial<RoundDraft>): void => setDraft({ ...draft, ...changed });
  const read = readRoundDraft(round, draft);
  const alike = read.problem === undefined ? alikeWith(read.value, round.card, history) : [];
  const save = useMutation({
    async mutationFn() {
      if (read.problem !== undefined) throw new Error(read.problem);
      await editRounds([read.value, ...(isForAll ? alike : [])]);
    },
    onSuccess: onClose,
  });

  if (isPicking) {
    return (
      <CoursePicker
        title={t("Take the card from")}
        recent={recent}
        onPick={(course) => {
          setDraft(withCardOf(draft, course));
          setPicking(false);
        }}
        onType={() => setPicking(false)}
        onClose={() => setPicking(false)}
      />
    );
  }
  const footer = (
    <div className="grid grid-cols-2 gap-2">
      {save.error && (
        <p role="alert" className="col-span-2 text-sm font-semibold text-destructive">
          {messageOf(save.error)}
        </p>
      )}
      <Button variant="outline" onClick={onClose}>
        {t("Cancel")}
      </Button>
      <Button disabled={save.isPending} onClick={() => save.mutate()}>
        {t("Save")}
      </Button>
    </div>
  );
  return (
    <Sheet title={t("Edit the round")} footer={footer} onClose={onClose}>
      <Field
        label={t("Course")}
        maxLength={HISTORY_LIMITS.text}
        value={draft.course}
        onChange={({ target }) => change({ course: target.value })}
      />
      <div className="tiles-9 gap-2">
        <Field
          label={t("Date played")}
          type="date"
          max="2099-12-31"
          value={draft.date}
          onChange={({ target }) => change({ date: target.value })}
        />
        <TypedHandicap
          label={t("My handicap then")}
          value={draft.handicap}
          onChange={(handicap) => change({ handicap })}
        />
        {round.card.total && (
          <Field
            label={t("Total")}
            inputMode="numeric"
            maxLength={3}
            value={draft.total}
            onChange={({ target }) => change({ total: target.value })}
          />
        )}
      </div>
      <fieldset className="min-w-0">
        <legend className="font-display text-lg font-semibold">{t("Tee")}</legend>
        <TeeRow tee={draft.tee} title={t("the tee")} onChange={(tee) => change({ tee })} />
      </fieldset>
      <Button variant="outline" onClick={() => setPicking(true)}>
        <LandPlot /> {t("Take the pars from a course")}
      </Button>
      <CardPad
        holes={ALL_HOLES}
        asks={false}
        lines={[
          parLine(draft.pars, (pars) => change({ pars })),
          ratingLine(draft.ratings, (ratings) => change({ ratings })),
          strokesLine(draft.strokes, (strokes) => change({ strokes })),
        ]}
      />
      {alike.length > 0 && (
        <Switch
          label={t`Also fill in my ${count(alike.length, "other round")} here`}
          hint={t("They take only the pars, hole handicaps and rating that they lack.")}
          checked={isForAll}
          onChange={setForAll}
        />
      )}
    </Sheet>
  );
}
