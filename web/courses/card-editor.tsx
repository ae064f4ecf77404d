import { type ReactNode, useState } from "react";
import { sentences } from "#language/grammar.ts";
import { known, type Rows, rowsOfTee, totalPar, withRows } from "../../golf/course/card.ts";
import { ALL_HOLES } from "../../golf/course/holes.ts";
import { COURSE_LIMITS, type SavedCourse } from "../../protocol/courses/courses.ts";
import { t } from "../../words/translate.ts";
import { Button } from "../kit/button.tsx";
import { Field } from "../kit/field.tsx";
import { Hint, Note } from "../kit/note.tsx";
import { Segmented } from "../kit/segmented.tsx";
import { Sheet } from "../kit/sheet.tsx";
import { Switch } from "../kit/switch.tsx";
import { CardPad, parLine, ratingLine } from "./card-pad.tsx";
import { type Draft, readDraft, type TeeDraft } from "./draft.ts";
import { TeeFields } from "./tee-fields.tsx";

interface Props {
  draft: Draft;
  onChange(draft: Draft): void;
  onSave(course: SavedCourse): void;
  onCancel(): void;
  onClose(): void;
}

/** The course's pars and hole handicaps, or one tee's. */
function Holes({ draft, onChange }: { draft: Draft; onChange(changed: Partial<Draft>): void }): ReactNode {
  const tee = draft.tees.find(({ id }) => id === draft.tee);
  const rows = rowsOfTee(draft, tee);
  const par = totalPar(rows.pars.slice(0, draft.holes));
  function change(changed: Partial<Rows>): void {
    const own = (each: TeeDraft): TeeDraft =>
      each === tee ? withRows(each, { ...rows, ...changed }, draft) : each;
    onChange(tee ? { tees: draft.tees.map(own) } : changed);
  }
  return (
    <>
      {tee && (
        <Note>
          {tee.name
            ? t`From ${tee.name} only. Tap what differs.`
            : t("From this tee only. Tap what differs.")}
        </Note>
      )}
      <CardPad
        key={tee?.id}
        asks={!tee}
        holes={ALL_HOLES.slice(0, draft.holes)}
        lines={[
          parLine(rows.pars, (pars) => change({ pars })),
          ratingLine(rows.ratings, (ratings) => change({ ratings })),
        ]}
      />
      <Hint>
        {sentences(
          par !== null && t`The pars add up to ${par}.`,
          t("Tap a box to correct it. Hcp 1 is the hardest."),
        )}
      </Hint>
    </>
  );
}

/** Types a card in, or puts one right: a row of pars, a row of hole handicaps, and tees. */
export function CardEditor({ draft, onChange, onSave, onCancel, onClose }: Props): ReactNode {
  const [tried, setTried] = useState(false);
  const change = (changed: Partial<Draft>): void => onChange({ ...draft, ...changed });
  const read = readDraft(draft);
  const isNew = known(draft.original.pars).length === 0;

  const footer = (
    <div className="grid grid-cols-2 gap-2">
      {tried && read.problem && (
        <p role="alert" className="col-span-2 text-sm font-semibold text-destructive">
          {read.problem}
        </p>
      )}
      <Button variant="outline" onClick={onCancel}>
        {t("Cancel")}
      </Button>
      <Button onClick={() => (read.problem === undefined ? onSave(read.value) : setTried(true))}>
        {t("Use this card")}
      </Button>
    </div>
  );

  return (
    <Sheet title={isNew ? t("Type in a card") : t("Correct the card")} footer={footer} onClose={onClose}>
      <div className="flex min-h-[calc(92dvh-10rem)] flex-col gap-3 sm:min-h-0">
        <div className="flex flex-wrap gap-2 *:first:flex-[1_1_9rem] *:last:w-[6.25rem]">
          <Field
            label={t("Course name")}
            value={draft.name}
            maxLength={COURSE_LIMITS.name}
            autoComplete="off"
            onChange={({ target }) => change({ name: target.value })}
          />

          <Segmented
            label={t("Holes")}
            value={`${draft.holes}`}
            choices={{ 9: "9", 18: "18" }}
            onChange={(holes) => change({ holes: holes === "9" ? 9 : 18 })}
          />
        </div>

        <Segmented
          label={t("Part of the card")}
          hideLabel
          value={draft.part}
          choices={{ card: t("Pars and hole handicaps"), tees: t("Tees") }}
          onChange={(part) => change({ part, tee: undefined })}
        />
        {draft.part === "card" ? (
          <Holes draft={draft} onChange={change} />
        ) : (
          <TeeFields
            tees={draft.tees}
            onChange={(tees) => change({ tees })}
            onOwnCard={({ id }) => change({ part: "card", tee: id })}
          />
        )}
        {draft.name.trim() && (
          <Switch
            label={t("Let other golfers find this card")}
            hint={t("It is listed without your name, and changes nobody else's.")}
            checked={draft.share}
            onChange={(share) => change({ share })}
          />
        )}
        {draft.name.trim() && draft.share && (
          <Field
            label={t("Town (optional)")}
            value={draft.city}
            maxLength={COURSE_LIMITS.town}
            onChange={({ target }) => change({ city: target.value })}
          />
        )}
      </div>
    </Sheet>
  );
}
