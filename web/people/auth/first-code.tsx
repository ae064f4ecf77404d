/** The recovery code that came with a sign-up. It is shown where it holds nobody up, and is never stored. */
import type { ReactNode } from "react";
import { t } from "../../../words/translate.ts";
import { useMe } from "../../data/session/me.ts";
import { Card } from "../../kit/card.tsx";
import { RecoveryCode, WHY_A_CODE } from "./recovery-code.tsx";

let held: { user: string; code: string } | null = null;

/** Null once the code has been replaced. */
export function holdFirstCode(first: typeof held): void {
  held = first;
}

export function FirstCodeCard(): ReactNode {
  const me = useMe();
  if (!held || held.user !== me?.id) return null;
  return (
    <Card title={t("Save your recovery code")}>
      <p className="text-muted-foreground">{t`${WHY_A_CODE} You can get another in Account.`}</p>
      <RecoveryCode code={held.code} />
    </Card>
  );
}
