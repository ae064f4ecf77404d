import { CalendarCheck, ChevronRight, ListOrdered, Plus, Receipt, Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { count } from "#language/grammar.ts";
import { t } from "../../words/translate.ts";
import { Badge } from "../kit/badge.tsx";
import { Button } from "../kit/button.tsx";
import { Page } from "../kit/page.tsx";
import { crewPath } from "../kit/paths.ts";
import { Link, useSearchParams } from "../kit/router.tsx";
import { Empty, Loaded } from "../kit/states.tsx";
import { KINDS, whenOf } from "./crew.ts";
import { NewCrew } from "./new-crew.tsx";
import { useCrews } from "./queries.ts";

const USES = [
  { Icon: CalendarCheck, text: t("One link for sign-up, tee times and results") },
  { Icon: ListOrdered, text: t("Standings all season") },
  { Icon: Trophy, text: t("A cup between two teams") },
  { Icon: Receipt, text: t("Bets, dues and bills in one list") },
];

export function CrewsPage(): ReactNode {
  const [query, setQuery] = useSearchParams();
  const footer = (
    <Button size="large" onClick={() => setQuery({ new: "" }, { replace: true })}>
      <Plus aria-hidden /> {t("New crew")}
    </Button>
  );
  return (
    <Page title={t("Crews")} subtitle={t("Standing groups, trips and leagues")} footer={footer}>
      <Loaded query={useCrews()} failure={t("Your crews did not load")}>
        {({ crews }) =>
          crews.length === 0 ? (
            <Empty
              title={t("No crews yet")}
              text={t("A crew is the people that you play with. To join one, open its link.")}
            >
              <ul className="flex flex-col gap-3 rounded-2xl border bg-card p-4 text-left font-semibold">
                {USES.map(({ Icon, text }) => (
                  <li key={text} className="flex items-center gap-3">
                    <Icon aria-hidden className="size-6 shrink-0 text-primary" /> {text}
                  </li>
                ))}
              </ul>
            </Empty>
          ) : (
            crews.map(({ id, kind, name, members, next, link }) => (
              <Link
                key={id}
                to={crewPath(id) + (link ? `#link=${link}` : "")}
                className="flex items-center gap-2 rounded-2xl border bg-card py-3 pr-2 pl-4 shadow-xs hover:bg-muted"
              >
                <span className="min-w-0 flex-1 *:block">
                  <span className="font-display text-lg leading-tight font-semibold">{name}</span>{" "}
                  <span className="text-sm text-muted-foreground">
                    {KINDS[kind]} · {count(members, "member")}
                  </span>{" "}
                  {next && <span className="text-sm font-semibold">{t`Next: ${whenOf(next)}`}</span>}
                </span>
                {link && <Badge variant="flag">{t("Invited")}</Badge>}
                <ChevronRight aria-hidden className="size-5 shrink-0 text-muted-foreground" />
              </Link>
            ))
          )
        }
      </Loaded>
      {query.has("new") && <NewCrew onClose={() => setQuery({}, { replace: true })} />}
    </Page>
  );
}
