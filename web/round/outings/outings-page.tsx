import type { ReactNode } from "react";
import { t } from "../../../words/translate.ts";
import { ButtonLink } from "../../kit/button.tsx";
import { Card } from "../../kit/card.tsx";
import { Page } from "../../kit/page.tsx";

export function OutingsPage(): ReactNode {
  return (
    <Page title={t("Outings")} wide="columns">
      <div className="tiles-24 gap-3 sm:gap-4">
        <Card title={t("One day, many groups")} className="gap-2">
          <p className="text-muted-foreground">
            {t(
              "One code for up to 144 players, with bets across the field and a live leaderboard. Only you need an account.",
            )}
          </p>
          <div className="mt-auto tiles-7 gap-2">
            <ButtonLink to="/outing" className="px-2">
              {t("New outing")}
            </ButtonLink>
            <ButtonLink to="/outing?match=bestball" variant="soft" className="px-2">
              {t("Team 4x4")}
            </ButtonLink>
          </div>
        </Card>
        <Card title={t("Every week, or a whole trip")} className="gap-2">
          <p className="text-muted-foreground">
            {t(
              "A crew keeps your regulars, their handicaps and the usual bets, and opens each outing for you.",
            )}
          </p>
          <ButtonLink to="/crews" variant="soft" className="mt-auto">
            {t("Your crews")}
          </ButtonLink>
        </Card>
      </div>
    </Page>
  );
}
