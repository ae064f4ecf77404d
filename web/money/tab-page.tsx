import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { addSums } from "../../golf/money/units.ts";
import { owedTo, type Tab } from "../../protocol/tab/tab.ts";
import { t } from "../../words/translate.ts";
import { api } from "../data/api/client.ts";
import { RequireLogin } from "../data/session/require-login.tsx";
import { Sums } from "../kit/amount.tsx";
import { Button } from "../kit/button.tsx";
import { Card } from "../kit/card.tsx";
import { Columns } from "../kit/columns.tsx";
import { Fold } from "../kit/fold.tsx";
import { Page } from "../kit/page.tsx";
import { claimPath, crewPath } from "../kit/paths.ts";
import { rich } from "../kit/rich.ts";
import { Link, Navigate, useSearchParams } from "../kit/router.tsx";
import { Failed, Loading } from "../kit/states.tsx";
import { PushOffer } from "../people/notices/push-offer.tsx";
import { useTab } from "./book.ts";
import { MyHandles } from "./handles.tsx";
import { InAll } from "./in-all.tsx";
import { MakeCrew } from "./make-crew.tsx";
import { TabNotices } from "./notices.tsx";
import { People } from "./people.tsx";
import { PersonSheet } from "./person-sheet.tsx";
import { SettleUp } from "./settle-up.tsx";
import { useChange } from "./use-change.ts";

export function TabPage(): ReactNode {
  const claim = useSearchParams()[0].get("claim");
  return claim ? (
    <Navigate to={claimPath(claim)} replace />
  ) : (
    <RequireLogin>
      <MyTab />
    </RequireLogin>
  );
}

function MyTab(): ReactNode {
  const { data: tab, error, refetch } = useTab();
  const [query, setQuery] = useSearchParams();
  const person = tab?.people.find(({ id }) => id === query.get("with"));
  const open = (id?: string): void => setQuery(id ? { with: id } : {}, { replace: true });
  return (
    <Page title={t("The Tab")} wide="columns">
      {tab ? (
        <>
          {tab.people.length + tab.books.length > 0 && (
            <InAll sums={[...owedTo(tab.me, tab.debts), ...tab.books.flatMap(({ sums }) => sums)]} />
          )}
          <TabNotices />
          <Books tab={tab} />
          {tab.debts.length > 0 && <PushOffer>{t("Hear when a payment is marked or disputed?")}</PushOffer>}
          <Columns lead={<SettleUp tab={tab} />}>
            <People tab={tab} onOpen={open} />
            {tab.people.length > 1 && <MakeCrew tab={tab} />}
            <MyHandles saved={tab.handles} />
            <Claimed tab={tab} />
          </Columns>
          {person && <PersonSheet key={person.id} tab={tab} person={person} onClose={() => open()} />}
        </>
      ) : error ? (
        <Failed title={t("Your tab could not be loaded")} error={error} onRetry={refetch} />
      ) : (
        <Loading />
      )}
    </Page>
  );
}

/** Where the figure in all comes from, once there is more than the tab. */
function Books({ tab }: { tab: Tab }): ReactNode {
  if (tab.books.length === 0) return null;
  const onTab = addSums(owedTo(tab.me, tab.debts)).filter(({ amount }) => amount !== 0);
  const row = "flex min-h-12 flex-wrap items-center justify-end gap-x-2";
  return (
    <Card className="py-1">
      <ul aria-label={t("Books")} className="divide-y">
        <li className={`${row} pr-6`}>
          <b className="flex-[1_1_6rem]">{t("On the tab")}</b>{" "}
          {onTab.length > 0 ? (
            <Sums sums={onTab} named />
          ) : (
            <span className="text-muted-foreground">{t("Square")}</span>
          )}
        </li>
        {tab.books.map(({ id, name, sums }) => (
          <li key={id}>
            <Link to={crewPath(id, "money")} className={row}>
              <bdi className="min-w-0 flex-[1_1_6rem] font-bold">{name}</bdi> <Sums sums={sums} named />
              <ChevronRight aria-hidden className="-mr-1 size-5 shrink-0 text-muted-foreground" />
            </Link>
          </li>
        ))}
      </ul>
    </Card>
  );
}

function Claimed({ tab }: { tab: Tab }): ReactNode {
  const { make, busy } = useChange();
  if (tab.claimed.length === 0) return null;
  return (
    <Card className="py-1.5">
      <Fold title={t("Names you have claimed")}>
        <p className="text-sm text-muted-foreground">
          {t(
            "Giving one back takes its rounds, what is owed on them, and its place in any crew off your account.",
          )}
        </p>
        {tab.claimed.map(({ id, name, keeper }) => (
          <p key={id} className="flex items-center justify-between gap-2">
            <span className="min-w-0">
              {rich`${<bdi className="font-semibold">{name}</bdi>}, on ${<bdi>{keeper}</bdi>}'s cards`}
            </span>
            <Button
              variant="outline"
              size="small"
              className="shrink-0"
              aria-label={t`Give back ${name}`}
              disabled={busy}
              onClick={() => make(() => api.tab.claims.$delete({ query: { name: id } }))}
            >
              {t("Give back")}
            </Button>
          </p>
        ))}
      </Fold>
    </Card>
  );
}
