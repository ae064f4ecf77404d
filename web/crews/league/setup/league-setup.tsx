/** Three steps make a league, and each can be gone back to all season. */
import type { ReactNode } from "react";
import { t } from "../../../../words/translate.ts";
import { useSearchParams } from "../../../kit/router.tsx";
import { Loaded } from "../../../kit/states.tsx";
import { type CrewProps, currentSeason } from "../../crew.ts";
import { useLeague } from "../queries.ts";
import { EntrantsStep } from "./entrants-step.tsx";
import { RulesStep } from "./rules-step.tsx";
import { ScheduleStep } from "./schedule-step.tsx";
import { StepPage } from "./step-page.tsx";

export function LeagueSetup({ crew }: CrewProps): ReactNode {
  const step = useSearchParams()[0].get("step");
  const query = useLeague(crew, currentSeason(crew));
  if (!query.data) {
    return (
      <StepPage crew={crew} step="rules">
        <Loaded query={query} failure={t("The league did not load")} />
      </StepPage>
    );
  }
  const { league } = query.data;
  if (league && step === "entrants") return <EntrantsStep crew={crew} league={league} />;
  if (league && step === "schedule") return <ScheduleStep crew={crew} league={league} />;
  return <RulesStep crew={crew} league={league} />;
}
