import { ChevronRight } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { count, list } from "#language/grammar.ts";
import { HISTORY_LIMITS } from "../../protocol/history/history.ts";
import type { PastRound } from "../../protocol/history/views.ts";
import { t } from "../../words/translate.ts";
import { Amount, Sums } from "../kit/amount.tsx";
import { Button, ButtonLink } from "../kit/button.tsx";
import { useDraft } from "../kit/draft.ts";
import { roundPath } from "../kit/paths.ts";
import { rich } from "../kit/rich.ts";
import { Link, useLocation, useSearchParams } from "../kit/router.tsx";
import { Loaded } from "../kit/states.tsx";
import { AsOf } from "./as-of.tsx";
import { type Filter, finder, termsOf, yearOf } from "./finding.ts";
import { NoRounds } from "./no-rounds.tsx";
import { usePastRounds } from "./queries.ts";
import { RoundFilter } from "./round-filter.tsx";
import { RoundLine } from "./round-line.tsx";
import { RoundSheet } from "./round-sheet.tsx";
import { differentialOf } from "./words.ts";

const ROW = "flex w-full items-center gap-3 p-3 text-left -outline-offset-3 hover:bg-muted";

function Row({
  round,
  hasSummary,
  onOpen,
}: {
  round: PastRound;
  hasSummary: boolean;
  onOpen(): void;
}): ReactNode {
  const { card, played, rating } = round;
  const company = played?.others.length ? t`with ${list(played.others)}` : played && t("on your own");
  const { pathname, search } = useLocation();
  const content = (
    <>
      <span className="flex min-w-0 flex-1 flex-wrap items-center gap-x-3">
        <RoundLine card={card}>
          <span className="line-clamp-2">
            {played ? [card.course && card.note, company].filter(Boolean).join(" ") : t("Imported")}
          </span>
          <span className="font-semibold text-foreground">{differentialOf(rating)}</span>
          {rating.differential === null && card.course && (
            <span className="text-xs">{t`Not in your index. ${rating.reason}`}</span>
          )}
        </RoundLine>
        {played && played.cash.length > 0 && <Sums sums={played.cash} />}
        {played && played.balance !== 0 && (
          <span className="flex flex-col items-center text-xs text-muted-foreground">
            {rich`${<Amount value={played.balance} className="text-base" />} dots`}
          </span>
        )}
      </span>
      <ChevronRight aria-hidden className="-mx-1 size-5 shrink-0 text-muted-foreground" />
    </>
  );
  return played && hasSummary ? (
    <Link state={{ from: pathname + search }} to={roundPath("/round-summary", played.round)} className={ROW}>
      {content}
    </Link>
  ) : (
    <button type="button" onClick={onOpen} className={ROW}>
      {content}
    </button>
  );
}

function Rounds({ rounds, isOffline }: { rounds: PastRound[]; isOffline: boolean }): ReactNode {
  // The address keeps the filter, for the way back from a round. Typing must not wait for it.
  const [query, setQuery] = useSearchParams();
  const [filter, setFilter] = useState<Filter>({
    q: query.get("q") ?? "",
    year: query.get("year") ?? "",
    kind: query.get("kind") ?? "",
  });
  const [shown, setShown] = useState<number>(HISTORY_LIMITS.page);
  const [openId, setOpenId] = useDraft<string>("past-round:open");
  const terms = useMemo(() => rounds.map(termsOf), [rounds]);
  const isFound = finder(filter);
  const found = rounds.filter((round, at) => isFound(round, terms[at] ?? []));
  const all = count(rounds.length, "round");
  const open = rounds.find(({ id }) => id === openId);

  function narrow(next: Filter): void {
    setFilter(next);
    setQuery(
      Object.entries(next).filter(([, value]) => value),
      { replace: true },
    );
  }
  return (
    <>
      <RoundFilter
        filter={filter}
        years={[...new Set(rounds.map(yearOf))].filter(Boolean)}
        onChange={narrow}
      />
      <p role="status" className="text-sm text-muted-foreground">
        {found.length === rounds.length
          ? all
          : found.length > 0
            ? t`${found.length} of ${all}`
            : t`None of ${all}`}
      </p>
      <ul aria-label={t("My rounds")} className="grid gap-2 lg:grid-cols-2 lg:gap-3">
        {found.slice(0, shown).map((round) => (
          <li key={round.id} className="flex min-w-0 overflow-hidden rounded-2xl border bg-card shadow-xs">
            <Row round={round} hasSummary={!isOffline} onOpen={() => setOpenId(round.id)} />
          </li>
        ))}
      </ul>
      {found.length === 0 && (
        <Button variant="outline" onClick={() => narrow({ q: "", year: "", kind: "" })}>
          {t("Show all rounds")}
        </Button>
      )}
      {shown < found.length && (
        <Button variant="outline" onClick={() => setShown(shown * 3)}>
          {t("Show older rounds")}
        </Button>
      )}
      {rounds.some(({ played }) => !played) && (
        <ButtonLink variant="link" to="/import">
          {t("See or remove your imports")}
        </ButtonLink>
      )}
      {open && <RoundSheet round={open} history={rounds} onClose={() => setOpenId(undefined)} />}
    </>
  );
}

export function RoundsTab(): ReactNode {
  const query = usePastRounds();
  const { data, asOf } = query;
  if (!data) return <Loaded query={query} failure={t("Your rounds did not load")} />;
  return (
    <>
      <AsOf at={asOf} />
      {data.length > 0 ? (
        <Rounds rounds={data} isOffline={asOf !== undefined} />
      ) : (
        <NoRounds
          title={t("No rounds yet")}
          text={t("Each round that you finish is kept here. You can bring your old ones too.")}
        />
      )}
    </>
  );
}
