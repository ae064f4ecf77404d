import type { ReactNode } from "react";
import { byWayOf } from "../../../protocol/accounts/by-way-of.ts";
import { t } from "../../../words/translate.ts";
import { ButtonLink } from "../../kit/button.tsx";
import { Card } from "../../kit/card.tsx";

export function SignUpOffer({ next }: { next: string }): ReactNode {
  return (
    <Card title={t("You are playing as a guest")}>
      <p className="text-muted-foreground">
        {t(
          "Sign up to choose a username, add friends and play from any phone. Your rounds and dots come with you.",
        )}
      </p>
      <ButtonLink to={byWayOf("/auth?tab=sign-up", next)} size="large">
        {t("Sign Up")}
      </ButtonLink>
    </Card>
  );
}
