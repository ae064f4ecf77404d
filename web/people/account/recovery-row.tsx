import { type ReactNode, useState } from "react";
import { t } from "../../../words/translate.ts";
import { api, ask } from "../../data/api/client.ts";
import { Button } from "../../kit/button.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { holdFirstCode } from "../auth/first-code.tsx";
import { RecoveryCode, WHY_A_CODE } from "../auth/recovery-code.tsx";
import { refreshAccount } from "./account.ts";
import { OwnerSheet } from "./owner-sheet.tsx";
import { Row } from "./row.tsx";

export function RecoveryRow({ made }: { made: boolean }): ReactNode {
  const [open, setOpen] = useState<{ code?: string }>();
  const close = (): void => setOpen(undefined);
  return (
    <Row
      title={t("Recovery code")}
      detail={made ? t("For a forgotten password") : t("None yet. Get one in case you forget your password.")}
    >
      <Button
        variant="outline"
        size="small"
        aria-label={made ? t("Renew recovery code") : t("Get recovery code")}
        onClick={() => setOpen({})}
      >
        {made ? t("Renew") : t("Get")}
      </Button>
      {open && !open.code && (
        <OwnerSheet
          title={t("New recovery code")}
          description={made ? t("Your old code will stop working.") : WHY_A_CODE}
          labels={{ action: t("Make a Code"), busy: t("One moment..."), failure: t("No code was made") }}
          onConfirm={async (json) => {
            setOpen({ code: (await ask(api.account["recovery-code"].$post({ json }))).recoveryCode });
            holdFirstCode(null);
            await refreshAccount();
          }}
          onClose={close}
        />
      )}
      {open?.code && (
        <Sheet
          title={t("Save your recovery code")}
          description={t("It works once, and is not shown again.")}
          footer={<Button onClick={close}>{t("I Have Saved It")}</Button>}
          onClose={close}
        >
          <RecoveryCode code={open.code} />
        </Sheet>
      )}
    </Row>
  );
}
