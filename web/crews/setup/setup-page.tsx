import { type ReactNode, useState } from "react";
import { CURRENCY_CODES } from "../../../golf/money/units.ts";
import type { CrewChange } from "../../../protocol/crews/crews.ts";
import { tidy } from "../../../protocol/text.ts";
import { t } from "../../../words/translate.ts";
import { CourseChoice } from "../../courses/course-choice.tsx";
import { Button } from "../../kit/button.tsx";
import { Card } from "../../kit/card.tsx";
import { Columns } from "../../kit/columns.tsx";
import { Confirm } from "../../kit/confirm.tsx";
import { useDraft } from "../../kit/draft.ts";
import { Field, Labelled } from "../../kit/field.tsx";
import { UnitSelect } from "../../kit/money-input.tsx";
import { Hint } from "../../kit/note.tsx";
import { Page } from "../../kit/page.tsx";
import { crewPath } from "../../kit/paths.ts";
import { Picker } from "../../kit/picker.tsx";
import { useNavigate } from "../../kit/router.tsx";
import { Segmented } from "../../kit/segmented.tsx";
import { Switch } from "../../kit/switch.tsx";
import { useChange } from "../../money/use-change.ts";
import { type CrewProps, changesIn, HOLES, present } from "../crew.ts";
import { crewApi } from "../queries.ts";
import { SeasonSetup } from "../season/season-setup.tsx";
import { SignUpFields, TeeFields } from "./play-fields.tsx";
import { UsualBets } from "./usual-bets.tsx";

/** Each field is saved by itself. */
export function SetupPage({ crew }: CrewProps): ReactNode {
  const navigate = useNavigate();
  const { make, busy } = useChange();
  const param = { id: crew.id };
  const save = (json: CrewChange): void => make(() => crewApi.$patch({ param, json }));
  const [asking, setAsking] = useState<"link" | "delete">();
  const [edits, setEdits] = useDraft<CrewChange["play"]>("usual-play", {});
  const { course, holes, bets } = crew.usual;
  const play = { ...crew.usual.play, ...edits };
  const editPlay = (next: typeof play): void => setEdits(changesIn(crew.usual.play, next));
  const lead = (
    <>
      <Card title={t("The crew")}>
        <Field
          label={t("Name")}
          maxLength={60}
          defaultValue={crew.name}
          onBlur={({ target }) =>
            tidy(target.value) && target.value !== crew.name && save({ name: target.value })
          }
        />
        <div className="tiles-8 gap-3">
          <Labelled label={t("Currency")}>
            {(control) => (
              <UnitSelect
                {...control}
                units={CURRENCY_CODES}
                value={crew.currency}
                onChange={(currency) => save({ currency })}
              />
            )}
          </Labelled>
          <Picker
            label={t("Treasurer")}
            value={crew.treasurer ?? ""}
            choices={present(crew).map(({ id, name }) => [id, name])}
            onChange={(treasurer) => save({ treasurer })}
          />
        </div>
        <Switch
          label={t("Freeze handicaps")}
          hint={t("The list can't be changed, and counts in place of profiles and added cards.")}
          checked={crew.frozen}
          onChange={(frozen) => save({ frozen })}
        />
      </Card>
      <Card title={t("Usual bets")} className="gap-2">
        <UsualBets crew={crew} course={course} bets={bets} onChange={(bets) => save({ bets })} />
      </Card>
      <SeasonSetup crew={crew} />
    </>
  );
  return (
    <Page title={t("Set-up")} subtitle={crew.name} back={crewPath(crew.id)} wide>
      <Columns lead={lead}>
        <Card title={t("New events start with")}>
          <CourseChoice course={course} onChange={(course) => save({ course })} />
          <Segmented label={t("Holes")} choices={HOLES} value={holes} onChange={(holes) => save({ holes })} />
          <SignUpFields play={play} onChange={editPlay} />
          <TeeFields play={play} course={course} onChange={editPlay} />
          {Object.keys(edits ?? {}).length > 0 && (
            <Button
              disabled={busy}
              className="sticky bottom-[calc(var(--bar)+12px)]"
              onClick={() =>
                make(
                  () => crewApi.$patch({ param, json: { play: edits } }),
                  () => setEdits({}),
                )
              }
            >
              {t("Save")}
            </Button>
          )}
          <Hint>
            {t("To change events that are planned already, open the next one and change its repeats too.")}
          </Hint>
        </Card>
        <div className="tiles-9 gap-2">
          <Button variant="outline" onClick={() => setAsking("link")}>
            {t("Make a new link")}
          </Button>
          <Button variant="destructive" onClick={() => setAsking("delete")}>
            {t("Delete this crew")}
          </Button>
        </div>
      </Columns>
      {asking === "link" && (
        <Confirm
          title={t("Make a new link?")}
          description={t("The old link and calendar address stop working. Those who have joined stay in.")}
          action={t("Make it")}
          onConfirm={() => make(() => crewApi.link.$post({ param }))}
          onClose={() => setAsking(undefined)}
        />
      )}
      {asking === "delete" && (
        <Confirm
          title={t`Delete ${crew.name}?`}
          description={t(
            "Its members, events and standings go for good. Its rounds stay, and their debts go back on the tab.",
          )}
          action={t("Delete")}
          destructive
          onConfirm={() =>
            make(
              () => crewApi.$delete({ param }),
              () => navigate("/crews", { replace: true }),
            )
          }
          onClose={() => setAsking(undefined)}
        />
      )}
    </Page>
  );
}
