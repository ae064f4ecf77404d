import { useMutation, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { Provider } from "../../../protocol/accounts/credentials.ts";
import { t } from "../../../words/translate.ts";
import { api, ask } from "../../data/api/client.ts";
import { Button } from "../../kit/button.tsx";
import { toastError } from "../../kit/toast.ts";
import { PROVIDER_NAMES } from "./provider-words.ts";

/** Google and Apple, where this site has their keys. */
export function ProviderButtons({ next }: { next: string }): ReactNode {
  const offered = useQuery({ queryKey: ["providers"], queryFn: () => ask(api.auth.providers.$get()) });
  const leave = useMutation({
    mutationFn: (provider: Provider) => ask(api.auth["sign-in"].social.$post({ json: { provider, next } })),
    onSuccess: ({ url }) => url && location.assign(url),
    onError: (error) => toastError(t("Login failed"), error.message),
  });
  return offered.data?.providers.map((provider) => (
    <Button
      key={provider}
      variant="outline"
      disabled={leave.isPending}
      onClick={() => leave.mutate(provider)}
    >
      {t`Continue with ${PROVIDER_NAMES[provider]}`}
    </Button>
  ));
}
