import { ChevronRight, UserPlus } from "lucide-react";
import type { ReactNode } from "react";
import { count } from "#language/grammar.ts";
import { rulesProblem } from "../../../../golf/league/by-laws.ts";
import { evenTeams, type RosterSide, sidesFrom, snaked } from "../../../../golf/league/entrants.ts";
import { lines } from "../../../../golf/message.ts";
import { sameValue } from "../../../../golf/same-value.ts";
import type { LeagueEntrant } from "../../../../protocol/crews/league.ts";
import { newLongId } from "../../../../protocol/ids.ts";
import { LIMITS } from "../../../../protocol/limits.ts";
import { tidy } from "../../../../protocol/text.ts";
import { explain } from "../../../../words/explain.ts";
import { t } from "../../../../words/translate.ts";
import { Button, ButtonLink } from "../../../kit/button.tsx";
import { Card } from "../../../kit/card.tsx";
import { Chip } from "../../../kit/chip.tsx";
import { useDraft, useDraftBasis } from "../../../kit/draft.ts";
import { Field } from "../../../kit/field.tsx";
import { Hint, Note } from "../../../kit/note.tsx";
import { useNavigate } from "../../../kit/router.tsx";
import { Sheet } from "../../../kit/sheet.tsx";
import { StepperRow } from "../../../kit/stepper-row.tsx";
import { useChange } from "../../../money/use-change.ts";
import { type Closing, nameIn, present, toggled } from "../../crew.ts";
import { AddMembers } from "../../members/add-members.tsx";
import { isByMatches, type LeagueProps, lastSeasonPath, playersOf, setUpPath } from "../league.ts";
import { leagueApi } from "../queries.ts";
import { Pool } from "../sides.tsx";
import { StepPage } from "./step-page.tsx";

const MOST_DIVISIONS = 8;

/** Until it is changed, the list follows the roster, so that pasting one fills it. */
export function EntrantsStep({ crew, league }: LeagueProps): ReactNode {
  const navigate = useNavigate();
  const { make, busy } = useChange();
  const [draft, setDraft] = useDraft<{ saved: LeagueEntrant[]; entrants: LeagueEntrant[] }>("entrants");
  const [open, setOpen] = useDraft<"members" | LeagueEntrant>("entrants:open");
  const fresh = useDraftBasis("entrants:id", newLongId);
  const { rules } = league;
  const { teamSize } = rules;
  const regulars = present(crew).filter(({ role }) => role === "regular");
  const saved = draft?.saved ?? league.entrants;
  const entered = (side: RosterSide, seed: number): LeagueEntrant => ({
    ...side,
    seed,
    id: teamSize === 1 ? (side.people[0] ?? "") : `${fresh}.${seed}`,
  });
  const entrants = draft?.entrants ?? (saved.length > 0 ? saved : sidesFrom(regulars, rules).map(entered));
  const change = (next: LeagueEntrant[]): void => setDraft({ saved, entrants: next });
  const free = regulars.filter(({ id }) => !entrants.some(({ people }) => people.includes(id)));
  function add(teams: string[][]): void {
    const seed = Math.max(-1, ...entrants.map((each) => each.seed)) + 1;
    const division = entrants.at(-1)?.division ?? null;
    change([
      ...entrants,
      ...teams.map((people, at) => entered({ name: null, people, division, flight: null }, seed + at)),
    ]);
  }
  const divide = (divisions: number): void =>
    change(
      entrants.map((each, at) => ({
        ...each,
        division: divisions > 1 ? String(snaked(at, divisions) + 1) : null,
      })),
    );

  const large = entrants.find(({ people }) => people.length > teamSize);
  const fault = rulesProblem(rules, entrants.length || null);
  const problem = large
    ? t`${large.name ?? playersOf(crew, large.people)} has more than ${count(teamSize, "player")}.`
    : fault && explain(fault);
  const json = {
    put: entrants.filter((each) => !saved.some((was) => sameValue(was, each))),
    remove: saved.map(({ id }) => id).filter((id) => !entrants.some((each) => each.id === id)),
  };
  const save = (): void =>
    make(
      () => leagueApi.entrants.$patch({ param: { id: crew.id, season: league.season }, json }),
      () => navigate(setUpPath(crew, "schedule"), { replace: true }),
    );
  const action = (
    <Button size="large" disabled={busy || entrants.length < 2 || problem !== undefined} onClick={save}>
      {league.plan ? t("Save") : t("Next: the schedule")}
    </Button>
  );
  const adding = (
    <Button
      variant={regulars.length < 2 ? "primary" : "outline"}
      size="small"
      onClick={() => setOpen("members")}
    >
      <UserPlus aria-hidden /> {t("Add members")}
    </Button>
  );
  return (
    <StepPage crew={crew} step="entrants" problem={problem} action={action}>
      {!league.plan && crew.seasons.length === 1 && (
        <Note>
          {t(
            "Have you last season's scores? They fill in the players, teams and handicaps, and put your rules to the test.",
          )}
          <ButtonLink variant="outline" size="small" to={lastSeasonPath(crew)}>
            {t("Import last season")}
          </ButtonLink>
        </Note>
      )}
      <Card
        title={teamSize === 1 ? count(entrants.length, "player") : count(entrants.length, "team")}
        action={adding}
        className="gap-2"
      >
        <Hint>
          {teamSize > 1
            ? t("Paste a roster with a Team column, or tap players to team them up.")
            : t("Every regular has a place.")}{" "}
          {t("Somebody who only fills in is a sub under Members.")}
        </Hint>
        <ol className="gap-x-8 sm:columns-2 lg:columns-3">
          {entrants.map((entrant) => (
            <li key={entrant.id} className="break-inside-avoid border-t">
              <button
                type="button"
                className="flex min-h-12 w-full items-center gap-2 py-1 text-left"
                onClick={() => setOpen(entrant)}
              >
                <span className="min-w-0 flex-1 leading-tight *:block">
                  <b>{entrant.name ?? playersOf(crew, entrant.people)}</b>{" "}
                  <span className="text-sm text-muted-foreground">
                    {lines(
                      entrant.name && playersOf(crew, entrant.people),
                      entrant.people.length < teamSize &&
                        t`${count(teamSize - entrant.people.length, "player")} short`,
                      entrant.division && t`Division ${entrant.division}`,
                      entrant.flight && t`Flight ${entrant.flight}`,
                    ).join(" · ")}
                  </span>
                </span>
                <ChevronRight aria-hidden className="size-5 shrink-0 text-muted-foreground" />
              </button>
            </li>
          ))}
        </ol>
        <Pool
          label={
            teamSize === 1
              ? t("Not entered. Tap to enter them.")
              : t`On no team. Tap ${teamSize} to make one.`
          }
          ids={free.map(({ id }) => id)}
          size={teamSize}
          nameOf={(id) => nameIn(crew, id)}
          short={t("Make a short team")}
          onSide={(people) => add([people])}
        />
        {teamSize > 1 && free.length > teamSize && (
          <Button variant="outline" size="small" onClick={() => add(evenTeams(free, teamSize))}>
            {t("Team them up by handicap")}
          </Button>
        )}
      </Card>
      {isByMatches(rules) && entrants.length >= 4 && (
        <Card className="py-3">
          <StepperRow
            label={t("Divisions")}
            hint={t("Each plays among itself")}
            min={1}
            max={Math.min(MOST_DIVISIONS, Math.floor(entrants.length / 2))}
            value={new Set(entrants.map(({ division }) => division)).size}
            onChange={divide}
          />
        </Card>
      )}
      {open === "members" && <AddMembers crew={crew} onClose={() => setOpen(undefined)} />}
      {typeof open === "object" && (
        <EntrantSheet
          {...{ crew, league, entrant: open, free: free.map(({ id }) => id) }}
          onSave={(next) =>
            change(
              entrants
                .flatMap((each) => (each.id === open.id ? (next ?? []) : each))
                .sort((a, b) => a.seed - b.seed),
            )
          }
          onClose={() => setOpen(undefined)}
        />
      )}
    </StepPage>
  );
}

interface SheetProps extends LeagueProps, Closing {
  entrant: LeagueEntrant;
  free: string[];
  /** Null takes it out. */
  onSave(entrant: LeagueEntrant | null): void;
}

function EntrantSheet({ crew, league: { rules }, entrant, free, onSave, onClose }: SheetProps): ReactNode {
  const [form, setForm] = useDraft(`entrant:${entrant.id}`, entrant);
  function save(next: LeagueEntrant | null): void {
    const named = (text: string | null): string | null => tidy(text ?? "") || null;
    onSave(
      next && { ...next, name: named(next.name), division: named(next.division), flight: named(next.flight) },
    );
    onClose();
  }
  const text = (part: "name" | "division" | "flight", label: string, placeholder?: string): ReactNode => (
    <Field
      {...{ label, placeholder }}
      maxLength={LIMITS.name}
      value={form[part] ?? ""}
      onChange={({ target }) => setForm({ ...form, [part]: target.value })}
    />
  );
  // In singles by place, being a regular is what enters somebody.
  const isRemovable = isByMatches(rules) || rules.teamSize > 1;
  const footer = (
    <>
      {isRemovable && (
        <Button variant="outline" onClick={() => save(null)}>
          {t("Take out")}
        </Button>
      )}
      <Button disabled={form.people.length === 0} onClick={() => save(form)}>
        {t("Done")}
      </Button>
    </>
  );
  return (
    <Sheet title={entrant.name ?? playersOf(crew, entrant.people)} footer={footer} onClose={onClose}>
      {rules.teamSize > 1 && text("name", t("Team's name"), playersOf(crew, form.people))}
      {isRemovable && (
        <fieldset className="flex min-w-0 flex-wrap gap-1.5">
          <legend className="mb-1 text-sm font-semibold">
            {t("Players. A change leaves earlier weeks as they were.")}
          </legend>
          {[...entrant.people, ...free].map((id) => (
            <Chip
              key={id}
              on={form.people.includes(id)}
              onClick={() => setForm({ ...form, people: toggled(form.people, id) })}
            >
              {nameIn(crew, id)}
            </Chip>
          ))}
        </fieldset>
      )}
      <div className="grid grid-cols-2 gap-3">
        {text("division", t("Division"))}
        {text("flight", t("Flight"), rules.flights > 1 ? t("By handicap") : undefined)}
      </div>
      {isByMatches(rules) && (
        <StepperRow
          label={t("Seed")}
          hint={t("For a knockout with no table before it")}
          min={1}
          max={500}
          value={form.seed + 1}
          onChange={(seed) => setForm({ ...form, seed: seed - 1 })}
        />
      )}
    </Sheet>
  );
}
