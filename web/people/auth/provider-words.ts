import { useEffect } from "react";
import type { Provider } from "../../../protocol/accounts/credentials.ts";
import { withReference } from "../../../words/reference.ts";
import { t } from "../../../words/translate.ts";
import { useSearchParams } from "../../kit/router.tsx";
import { toastError } from "../../kit/toast.ts";

export const PROVIDER_NAMES: Record<Provider, string> = { google: "Google", apple: "Apple" };

const REASONS = new Map([
  ["access_denied", t("It was cancelled.")],
  ["user_cancelled_authorize", t("It was cancelled.")],
  [
    "account_not_linked",
    t("That email already has an account. Log in the way you did before, then link it from Account."),
  ],
  ["account_already_linked_to_different_user", t("It is already linked to another Dotcard account.")],
]);

/** Shows, once, the error that a trip to Google or Apple came back with. Anyone can write a URL, so the words are ours. */
export function useProviderError(title: string): void {
  const [query, setQuery] = useSearchParams();
  useEffect(() => {
    const error = query.get("error");
    if (!error) return;
    const reference = /^[a-z\d]{10}$/.exec(query.get("error_reference") ?? "");
    const sorry = t("That did not work. Please try again.");
    const unexplained = reference ? withReference(sorry, reference[0]) : sorry;
    toastError(title, REASONS.get(error) ?? unexplained);
    setQuery(
      [...query].filter(([name]) => !name.startsWith("error")),
      { replace: true },
    );
  }, [title, query, setQuery]);
}
