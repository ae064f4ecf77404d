import type { ReactNode } from "react";
import { t } from "../../../words/translate.ts";
import { CourseField } from "../../courses/course-field.tsx";
import { Card } from "../../kit/card.tsx";
import { Columns } from "../../kit/columns.tsx";
import { Page } from "../../kit/page.tsx";
import { roundPath } from "../../kit/paths.ts";
import { useLocation, useNavigate } from "../../kit/router.tsx";
import { BetSetup, MainRules } from "../bets/bet-setup.tsx";
import { titleOf } from "../scoring/whereabouts.ts";
import { WithSetup } from "./draft.tsx";
import { HolesField } from "./holes-field.tsx";
import { StartRound } from "./start-round.tsx";

export function RoundSetupPage(): ReactNode {
  const { state } = useLocation();
  const navigate = useNavigate();
  return (
    <WithSetup title={t("Round Setup")}>
      {(play) => (
        <Page
          wide="columns"
          title={t("Round Setup")}
          subtitle={titleOf(play)}
          back={state?.cameFromQuickRound ? () => navigate(-1) : roundPath("/team-setup", play.id)}
          footer={<StartRound play={play} />}
        >
          <Columns
            lead={
              <>
                <CourseField play={play} />
                <BetSetup play={play} />
              </>
            }
          >
            <Card>
              <HolesField play={play} />
            </Card>
            <MainRules play={play} />
          </Columns>
        </Page>
      )}
    </WithSetup>
  );
}
