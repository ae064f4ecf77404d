import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { t } from "../../../words/translate.ts";
import { api, ask } from "../../data/api/client.ts";
import { Badge } from "../../kit/badge.tsx";
import { Button } from "../../kit/button.tsx";
import { Card } from "../../kit/card.tsx";
import { formatDay } from "../../kit/time.ts";
import { toast, toastError } from "../../kit/toast.ts";
import { type Account, refreshAccount } from "./account.ts";
import { Row, Rows } from "./row.tsx";
import { useSignOut } from "./sign-out.tsx";

export function DevicesCard({ devices }: Pick<Account, "devices">): ReactNode {
  const everywhere = useSignOut("everywhere");
  const end = useMutation({
    mutationFn: (id: string | undefined) => ask(api.account.sessions[":id?"].$delete({ param: { id } })),
    onSuccess: (_, id) =>
      toast({ title: id ? t("That device is logged out") : t("Your other devices are logged out") }),
    onError: (error) => toastError(t("Could not log out"), error.message),
    onSettled: refreshAccount,
  });
  return (
    <Card title={t("Devices")}>
      <Rows>
        {devices.map(({ id, name, current, signedInAt, usedAt }) => (
          <Row
            key={id}
            title={name}
            detail={current ? t`Logged in ${formatDay(signedInAt)}` : t`Last used ${formatDay(usedAt)}`}
          >
            {current ? (
              <Badge variant="soft">{t("This device")}</Badge>
            ) : (
              <Button
                variant="outline"
                size="small"
                aria-label={t`Log out ${name}`}
                disabled={end.isPending}
                onClick={() => end.mutate(id)}
              >
                {t("Log out")}
              </Button>
            )}
          </Row>
        ))}
      </Rows>
      {devices.length > 1 && (
        <div className="tiles-7 gap-2">
          <Button variant="soft" size="small" disabled={end.isPending} onClick={() => end.mutate(undefined)}>
            {t("Log out elsewhere")}
          </Button>
          <Button variant="soft" size="small" disabled={everywhere.busy} onClick={everywhere.signOut}>
            {t("Log out everywhere")}
          </Button>
        </div>
      )}
      {everywhere.warning}
    </Card>
  );
}
