import { type FormEvent, type ReactNode, useId } from "react";
import { CURRENCY_CODES } from "../../golf/money/units.ts";
import { CREW_LIMITS, type CrewKind } from "../../protocol/crews/crews.ts";
import { newLongId } from "../../protocol/ids.ts";
import { t } from "../../words/translate.ts";
import { Button } from "../kit/button.tsx";
import { useDraft, useDraftBasis } from "../kit/draft.ts";
import { Field, Labelled } from "../kit/field.tsx";
import { UnitSelect, usualCurrency } from "../kit/money-input.tsx";
import { Hint } from "../kit/note.tsx";
import { crewPath } from "../kit/paths.ts";
import { useNavigate } from "../kit/router.tsx";
import { Segmented } from "../kit/segmented.tsx";
import { Sheet } from "../kit/sheet.tsx";
import { useChange } from "../money/use-change.ts";
import { type Closing, KINDS } from "./crew.ts";
import { setUpPath } from "./league/league.ts";
import { RegularChips, useRegulars } from "./members/regulars.tsx";
import { crewApi } from "./queries.ts";

const PRESETS: Record<CrewKind, { example: string; about: string }> = {
  standing: { example: t("Saturday Swindle"), about: t("Each week, those who can play say so.") },
  trip: {
    example: t("Myrtle Beach in May"),
    about: t("Everybody is in for every round, and you can play for a cup."),
  },
  league: {
    example: t("Tuesday Night League"),
    about: t("A season of matches or points, with a schedule, handicaps and a table."),
  },
};

export function NewCrew({ onClose }: Closing): ReactNode {
  const navigate = useNavigate();
  const { make, busy } = useChange();
  const form = useId();
  const id = useDraftBasis("crew:id", newLongId);
  const [kind, setKind] = useDraft<CrewKind>("crew:kind", "standing");
  const [name, setName] = useDraft("crew:name", "");
  const [currency, setCurrency] = useDraft("crew:currency", usualCurrency);
  const regulars = useRegulars([]).slice(0, CREW_LIMITS.membersAtOnce);
  const [chosen, setChosen] = useDraft<string[]>("crew:members", []);
  function create(event: FormEvent): void {
    event.preventDefault();
    const members = regulars.filter(({ person }) => chosen.includes(person));
    make(
      () => crewApi.$put({ param: { id }, json: { kind, name, currency, members } }),
      () => navigate(kind === "league" ? setUpPath({ id }, "rules") : crewPath(id), { replace: true }),
    );
  }
  const footer = (
    <Button type="submit" form={form} disabled={busy || !name.trim()}>
      {t("Create")}
    </Button>
  );
  return (
    <Sheet title={t("New crew")} footer={footer} onClose={onClose}>
      <div className="flex flex-col gap-1">
        <Segmented label={t("Kind")} hideLabel choices={KINDS} value={kind} onChange={setKind} />
        <Hint>{PRESETS[kind].about}</Hint>
      </div>
      <form id={form} onSubmit={create}>
        <Field
          label={t("Name")}
          placeholder={PRESETS[kind].example}
          maxLength={60}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
      </form>
      <Labelled label={t("Usual currency")}>
        {(control) => (
          <UnitSelect {...control} units={CURRENCY_CODES} value={currency} onChange={setCurrency} />
        )}
      </Labelled>
      <RegularChips regulars={regulars} chosen={chosen} onChange={setChosen} />
    </Sheet>
  );
}
