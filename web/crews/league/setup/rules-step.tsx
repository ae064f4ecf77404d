import type { ReactNode } from "react";
import { rulesProblem } from "../../../../golf/league/by-laws.ts";
import type { LeagueRules } from "../../../../golf/league/rules.ts";
import { LEAGUE_TEMPLATES, type LeagueTemplate } from "../../../../golf/league/templates.ts";
import type { LeagueView } from "../../../../protocol/crews/league-views.ts";
import { explain } from "../../../../words/explain.ts";
import { t } from "../../../../words/translate.ts";
import { Button } from "../../../kit/button.tsx";
import { useDraft } from "../../../kit/draft.ts";
import { Note } from "../../../kit/note.tsx";
import { crewPath } from "../../../kit/paths.ts";
import { useNavigate } from "../../../kit/router.tsx";
import { useChange } from "../../../money/use-change.ts";
import { type CrewProps, changesIn, currentSeason } from "../../crew.ts";
import { setUpPath } from "../league.ts";
import { leagueApi } from "../queries.ts";
import { RulesEditor } from "../rules/rules-editor.tsx";
import { StepPage } from "./step-page.tsx";

const TEMPLATES: Record<LeagueTemplate, [name: string, about: string]> = {
  pairs: [t("Pairs match play"), t("Fixed pairs over nine holes. Low plays low and high plays high.")],
  singles: [
    t("Singles points"),
    t("One against one over nine holes, for points on each hole and the total."),
  ],
  quota: [t("Quota league"), t("Everybody plays for points over a quota, which moves each week.")],
  "order-of-merit": [
    t("Stableford order of merit"),
    t("Points by place at each meeting, with a society's cuts."),
  ],
  medal: [t("Net medal"), t("Nine holes of stroke play, ranked by the average net score.")],
};

export function RulesStep({ crew, league }: CrewProps & { league: LeagueView | null }): ReactNode {
  const navigate = useNavigate();
  const { make, busy } = useChange();
  const [draft, setDraft] = useDraft<{ saved?: LeagueRules; rules?: LeagueRules }>("league-rules");
  const { saved, rules } = draft ?? { saved: league?.rules, rules: league?.rules };
  const setRules = (next: LeagueRules | undefined): void => setDraft({ saved, rules: next });
  if (!rules) {
    return (
      <StepPage crew={crew} step="rules">
        <h2 className="font-display text-xl font-semibold">{t("Which is nearest to your league?")}</h2>
        <div className="tiles-20 gap-2">
          {(Object.keys(TEMPLATES) as LeagueTemplate[]).map((id) => (
            <button
              key={id}
              type="button"
              className="rounded-2xl border bg-card p-4 text-left shadow-xs *:block hover:bg-muted"
              onClick={() => setRules(LEAGUE_TEMPLATES[id])}
            >
              <b>{TEMPLATES[id][0]}</b>{" "}
              <span className="text-sm text-muted-foreground">{TEMPLATES[id][1]}</span>
            </button>
          ))}
        </div>
      </StepPage>
    );
  }
  const entered = league?.rules.teamSize === rules.teamSize ? league.entrants.length : 0;
  const problem = rulesProblem(rules, entered || null);
  const param = { id: crew.id, season: currentSeason(crew) };
  const save = (): void =>
    make(
      () => leagueApi.rules.$patch({ param, json: saved ? changesIn(saved, rules) : rules }),
      () => navigate(league?.plan ? crewPath(crew.id) : setUpPath(crew, "entrants"), { replace: true }),
    );
  const action = (
    <Button size="large" disabled={busy || problem !== undefined} onClick={save}>
      {league?.plan ? t("Save the rules") : t("Next: the players")}
    </Button>
  );
  return (
    <StepPage crew={crew} step="rules" problem={problem && explain(problem)} action={action}>
      {league?.begun ? (
        <Note tone="warning">
          {t(
            "A change applies to the whole season. The weeks that were played are scored again, off the handicaps that they had.",
          )}
        </Note>
      ) : null}
      <RulesEditor value={rules} onChange={setRules} />
      {!league?.begun && (
        <Button variant="link" onClick={() => setRules(undefined)}>
          {t("Start again from another template")}
        </Button>
      )}
    </StepPage>
  );
}
