import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { type Found, SEARCH } from "../../../protocol/friends/friends.ts";
import { t } from "../../../words/translate.ts";
import { api, ask } from "../../data/api/client.ts";
import { useMe } from "../../data/session/me.ts";
import { useSettled } from "../../kit/debounced.ts";
import { useErrorToast } from "../../kit/error-toast.ts";
import { Input } from "../../kit/field.tsx";
import { Failed } from "../../kit/states.tsx";
import { GolferRow, ListNote } from "./golfer-row.tsx";

const TYPING_PAUSE = 300;

/** What a username may be typed into without a phone capitalising or correcting it. */
export const USERNAME_INPUT = {
  autoCapitalize: "none",
  autoComplete: "off",
  autoCorrect: "off",
  spellCheck: false,
} as const;

interface Props {
  /** The fewest characters that are searched for. */
  minimum?: number;
  autoFocus?: boolean;
  action(golfer: Found): ReactNode;
}

export function GolferSearch({ minimum = SEARCH.pickerMinimum, autoFocus, action }: Props): ReactNode {
  const [typed, setTyped] = useState("");
  const text = typed.trim();
  const q = useSettled(text, TYPING_PAUSE);
  const { data, error, refetch } = useQuery({
    queryKey: ["friends", useMe()?.id, "search", q],
    queryFn: () => ask(api.profiles.search.$get({ query: { q } })),
    enabled: q.length >= minimum,
    gcTime: 0,
  });
  useErrorToast(error, t("Search Error"), t("Failed to search usernames"));

  function results(): ReactNode {
    if (text === "") return null;
    if (text.length < minimum) return <ListNote>{t`Type at least ${minimum} characters`}</ListNote>;
    if (q === text && error) return <Failed title={t("The search failed")} error={error} onRetry={refetch} />;
    if (q !== text || !data) return <ListNote>{t("Searching...")}</ListNote>;
    if (data.profiles.length === 0) return <ListNote>{t("No users found")}</ListNote>;
    return (
      <ul>
        {data.profiles.map((golfer) => (
          <GolferRow key={golfer.id} golfer={golfer}>
            {action(golfer)}
          </GolferRow>
        ))}
      </ul>
    );
  }

  return (
    <div className="flex flex-col gap-2">
      <Input
        {...USERNAME_INPUT}
        type="search"
        aria-label={t("Search by name or username")}
        placeholder={t("Search by name or username")}
        maxLength={100}
        autoFocus={autoFocus}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
      {results()}
    </div>
  );
}
