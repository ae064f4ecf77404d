import { clsx } from "clsx";
import type { ReactNode } from "react";
import { t } from "../../../../words/translate.ts";
import { Page } from "../../../kit/page.tsx";
import { crewPath } from "../../../kit/paths.ts";
import { Link } from "../../../kit/router.tsx";
import type { CrewProps } from "../../crew.ts";
import { STEPS, type Step, setUpPath } from "../league.ts";

interface Props extends CrewProps {
  step: Step;
  /** What stops this step from being saved. */
  problem?: string;
  action?: ReactNode;
  children: ReactNode;
}

export const footerOf = (problem: string | undefined, action: ReactNode): ReactNode =>
  action && (
    <div className="flex flex-col gap-2">
      <p role="alert" className="text-sm font-semibold text-destructive empty:hidden">
        {problem}
      </p>
      {action}
    </div>
  );

export function StepPage({ crew, step, problem, action, children }: Props): ReactNode {
  return (
    <Page
      title={t("League set-up")}
      subtitle={crew.name}
      back={crewPath(crew.id)}
      footer={footerOf(problem, action)}
      wide
    >
      <nav aria-label={t("Steps")} className="flex flex-wrap gap-0.5 rounded-xl bg-muted p-0.5">
        {(Object.keys(STEPS) as Step[]).map((each, at) => (
          <Link
            key={each}
            replace
            to={setUpPath(crew, each)}
            aria-current={each === step ? "step" : "false"}
            className={clsx(
              "flex min-h-11 flex-auto items-center justify-center rounded-[10px] px-1.5 text-sm font-semibold",
              each === step ? "bg-card shadow-xs" : "text-muted-foreground",
            )}
          >
            {at + 1}. {STEPS[each]}
          </Link>
        ))}
      </nav>
      {children}
    </Page>
  );
}
