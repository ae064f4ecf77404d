import type { ReactNode } from "react";
import { t } from "../../../../words/translate.ts";
import { Page } from "../../../kit/page.tsx";
import { crewPath } from "../../../kit/paths.ts";
import type { CrewProps } from "../../crew.ts";
import { footerOf } from "../setup/step-page.tsx";

interface Props extends CrewProps {
  /** What stops the import. */
  problem?: string;
  action?: ReactNode;
  children: ReactNode;
}

/** The page around each step of an import. */
export function Frame({ crew, problem, action, children }: Props): ReactNode {
  return (
    <Page
      title={t("Last season")}
      subtitle={crew.name}
      back={crewPath(crew.id)}
      footer={footerOf(problem, action)}
      wide={Boolean(action)}
    >
      {children}
    </Page>
  );
}
