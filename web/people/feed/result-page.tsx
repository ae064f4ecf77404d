import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { PublicResult } from "../../../protocol/round/public-result.ts";
import { t } from "../../../words/translate.ts";
import { ApiError, api, ask } from "../../data/api/client.ts";
import { useMe } from "../../data/session/me.ts";
import { ButtonLink } from "../../kit/button.tsx";
import { Card } from "../../kit/card.tsx";
import { Columns } from "../../kit/columns.tsx";
import { Page } from "../../kit/page.tsx";
import { roundPath } from "../../kit/paths.ts";
import { useLocation, useSearchParams } from "../../kit/router.tsx";
import { Empty, Loaded } from "../../kit/states.tsx";
import { formatDay } from "../../kit/time.ts";
import { WatchedScores } from "../friends/watched-scores.tsx";

function Result({ title, course, playedAt, cards, games, mine }: PublicResult): ReactNode {
  const lead = (
    <>
      {mine && <ButtonLink to={roundPath("/round-summary", mine)}>{t("Open the full result")}</ButtonLink>}
      {games.map(({ bet, name, lines }) => (
        <Card key={bet} title={name} className="gap-2">
          {lines.map(({ label, result }) => (
            <p
              key={label + result}
              className="flex flex-wrap justify-between gap-x-4 not-last:border-b not-last:pb-2"
            >
              <bdi className="min-w-0 text-muted-foreground">{label}</bdi>
              <bdi className="ml-auto min-w-0 text-right font-semibold whitespace-pre-line">
                {result.split(" · ").length > 2 ? result.replaceAll(" · ", "\n") : result}
              </bdi>
            </p>
          ))}
        </Card>
      ))}
    </>
  );
  return (
    <Page
      wide={games.length > 0 && "columns"}
      title={title}
      subtitle={[course, playedAt && formatDay(playedAt)].filter(Boolean).join(" · ")}
    >
      <Columns lead={lead}>
        <WatchedScores cards={cards} />
      </Columns>
    </Page>
  );
}

/** A finished round without its money. A row of the feed has its `round`, and a shared link an `id` and a key. */
export function ResultPage(): ReactNode {
  const [query] = useSearchParams();
  const [round, id] = [query.get("round"), query.get("id") ?? ""];
  const key = new URLSearchParams(useLocation().hash.slice(1)).get("key") ?? "";
  const result = useQuery({
    queryKey: ["friends", useMe()?.id, "result", round, id, key],
    queryFn: (): Promise<PublicResult> =>
      round
        ? ask(api.feed.rounds[":id"].$get({ param: { id: encodeURIComponent(round) } }))
        : ask(api.results.$post({ json: { id, key } })),
  });
  const { data, error } = result;
  const isRefused = error instanceof ApiError && error.status < 429;
  if (data && !isRefused) return <Result {...data} />;
  return (
    <Page title={t("Result")}>
      {isRefused ? (
        <Empty
          title={t("This result did not open")}
          text={t("Its link is cut short or withdrawn, it is private, or its card is being corrected.")}
        >
          <ButtonLink to="/">{t("Back to Home")}</ButtonLink>
        </Empty>
      ) : (
        <Loaded query={result} failure={t("The result did not load")} />
      )}
    </Page>
  );
}
