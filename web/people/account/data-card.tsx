import { type ReactNode, useState } from "react";
import { t } from "../../../words/translate.ts";
import { api, ask } from "../../data/api/client.ts";
import { unsentCount } from "../../data/sync/shelves.ts";
import { Button } from "../../kit/button.tsx";
import { Card } from "../../kit/card.tsx";
import { Note } from "../../kit/note.tsx";
import { saveFile } from "../../kit/save-file.ts";
import { leavePhone } from "./leave.ts";
import { OwnerSheet } from "./owner-sheet.tsx";
import { Row, Rows } from "./row.tsx";

export function DataCard({ userId, hasPassword }: { userId: string; hasPassword: boolean }): ReactNode {
  const [open, setOpen] = useState<"download" | "delete">();
  const close = (): void => setOpen(undefined);
  return (
    <Card title={t("Your data")}>
      <Rows>
        <Row title={t("Download my data")} detail={t("Everything, in one file")}>
          <Button
            variant="outline"
            size="small"
            aria-label={t("Download my data")}
            onClick={() => setOpen("download")}
          >
            {t("Download")}
          </Button>
        </Row>
        <Row title={t("Delete my account")} detail={t("This cannot be undone")}>
          <Button
            variant="destructive"
            size="small"
            aria-label={t("Delete my account")}
            onClick={() => setOpen("delete")}
          >
            {t("Delete")}
          </Button>
        </Row>
      </Rows>
      {open === "download" && (
        <OwnerSheet
          title={t("Download my data")}
          description={t("One JSON file with what Dotcard keeps about you.")}
          hasPassword={hasPassword}
          labels={{ action: t("Download"), busy: t("Gathering..."), failure: t("Download failed") }}
          onConfirm={async (json) => {
            const data = await ask(api.account.export.$post({ json }));
            saveFile("dotcard-account.json", "application/json", JSON.stringify(data, null, 2));
            close();
          }}
          onClose={close}
        />
      )}
      {open === "delete" && (
        <OwnerSheet
          title={t("Delete my account?")}
          description={t(
            "Your profile, dots, history and friends are erased for good. The people you played with keep their cards and balances, with “Former player” in place of your name.",
          )}
          hasPassword={hasPassword}
          labels={{ action: t("Delete Forever"), busy: t("Deleting..."), failure: t("Account not deleted") }}
          variant="destructive"
          onConfirm={async (json) => {
            await ask(api.account.delete.$post({ json }));
            leavePhone(userId, "/auth?deleted");
          }}
          onClose={close}
        >
          {unsentCount(userId) > 0 && (
            <Note tone="warning">{t("Some scores are saved only on this phone, and will be lost too.")}</Note>
          )}
        </OwnerSheet>
      )}
    </Card>
  );
}
