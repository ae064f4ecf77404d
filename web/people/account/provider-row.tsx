import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import type { Provider } from "../../../protocol/accounts/credentials.ts";
import { t } from "../../../words/translate.ts";
import { api, ask } from "../../data/api/client.ts";
import { Button } from "../../kit/button.tsx";
import { toast, toastError } from "../../kit/toast.ts";
import { PROVIDER_NAMES } from "../auth/provider-words.ts";
import { refreshAccount } from "./account.ts";
import { OwnerSheet } from "./owner-sheet.tsx";
import { Row } from "./row.tsx";

interface Props {
  id: Provider;
  linked: boolean;
  hasPassword: boolean;
}

export function ProviderRow({ id, linked, hasPassword }: Props): ReactNode {
  const [linking, setLinking] = useState(false);
  const name = PROVIDER_NAMES[id];
  const route = api.account.providers[":provider"];
  const param = { provider: id };
  const unlink = useMutation({
    mutationFn: () => ask(route.$delete({ param })),
    onSuccess: () => toast({ title: t`${name} unlinked` }),
    onError: (error) => toastError(t`${name} is still linked`, error.message),
    onSettled: refreshAccount,
  });
  return (
    <Row title={name} detail={linked ? t("Linked") : t("Not linked")}>
      <Button
        variant="outline"
        size="small"
        aria-label={linked ? t`Unlink ${name}` : t`Link ${name}`}
        disabled={unlink.isPending}
        onClick={() => (linked ? unlink.mutate() : setLinking(true))}
      >
        {linked ? t("Unlink") : t("Link", "to link")}
      </Button>
      {linking && (
        <OwnerSheet
          title={t`Link ${name}`}
          description={t`You will be able to log in with ${name} in place of a password. Two-step login still applies.`}
          hasPassword={hasPassword}
          labels={{ action: t`Continue to ${name}`, busy: t("One moment..."), failure: t("Could not link") }}
          onConfirm={async (json) => location.assign((await ask(route.$post({ param, json }))).url)}
          onClose={() => setLinking(false)}
        />
      )}
    </Row>
  );
}
