import { useMutation, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { Privacy } from "../../../protocol/friends/friends.ts";
import { t } from "../../../words/translate.ts";
import { api, ask } from "../../data/api/client.ts";
import { queryClient } from "../../data/api/queries.ts";
import { Card } from "../../kit/card.tsx";
import { Switch } from "../../kit/switch.tsx";
import { toastError } from "../../kit/toast.ts";

export function PrivacyCard({ user }: { user: string }): ReactNode {
  const queryKey = ["privacy", user];
  const { data } = useQuery({ queryKey, queryFn: () => ask(api.me.privacy.$get()) });
  const choose = useMutation({
    mutationFn: (json: Partial<Privacy>) => ask(api.me.privacy.$put({ json })),
    onSuccess: (saved) => queryClient.setQueryData(queryKey, saved),
    onError: (error) => toastError(t("Error updating profile"), error.message),
  });
  const shown = { ...data, ...(choose.isPending && choose.variables) };
  return (
    <Card title={t("Privacy")}>
      <Switch
        label={t("Show my rounds in the feed")}
        hint={t(
          "Friends see your rounds, without the money, and anyone sees your wins for dots. Turning this off takes earlier wins off the public feed for good.",
        )}
        checked={shown.inFeed ?? false}
        disabled={!data}
        onChange={(inFeed) => choose.mutate({ inFeed })}
      />
      <Switch
        label={t("Show my name to everyone")}
        hint={t(
          "Anyone can find you by your display name, and sees it in the feed. With this off, strangers see only your username.",
        )}
        checked={shown.nameIsPublic ?? false}
        disabled={!data}
        onChange={(nameIsPublic) => choose.mutate({ nameIsPublic })}
      />
    </Card>
  );
}
