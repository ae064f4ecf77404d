/** Where a claim link opens: who sent it, and all that it would hand over, before anybody has to log in. */
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { count } from "#language/grammar.ts";
import { addSums } from "../../golf/money/units.ts";
import type { NameToClaim } from "../../protocol/tab/tab.ts";
import { t } from "../../words/translate.ts";
import { api, ask } from "../data/api/client.ts";
import { useMe } from "../data/session/me.ts";
import { loginPath } from "../data/session/require-login.tsx";
import { Sums } from "../kit/amount.tsx";
import { Button, ButtonLink } from "../kit/button.tsx";
import { Card } from "../kit/card.tsx";
import { Page } from "../kit/page.tsx";
import { claimPath } from "../kit/paths.ts";
import { useLocation, useNavigate } from "../kit/router.tsx";
import { Empty, Failed, Loading } from "../kit/states.tsx";
import { formatDay } from "../kit/time.ts";
import { toast } from "../kit/toast.ts";
import { InAll } from "./in-all.tsx";
import { useChange } from "./use-change.ts";
import { roundName } from "./words.ts";

export function ClaimPage(): ReactNode {
  const key = /key=([0-9a-z]{12,32})/.exec(useLocation().hash)?.[1];
  const { data, error, refetch } = useQuery({
    queryKey: ["claim", key],
    queryFn: () => ask(api.tab.claims.offer.$post({ json: { key: key ?? "" } })),
    enabled: key !== undefined,
  });
  const isSpent = !key || (error && "status" in error && error.status === 404);
  return (
    <Page title={t("Your rounds")} back="/">
      {isSpent ? (
        <Empty
          title={t("This link has been used, or was taken back")}
          text={t("Ask whoever sent it for a new one.")}
        >
          <ButtonLink to="/tab">{t("See my tab")}</ButtonLink>
        </Empty>
      ) : data ? (
        <Offer secret={key} offer={data} />
      ) : error ? (
        <Failed title={t("This link could not be opened")} error={error} onRetry={refetch} />
      ) : (
        <Loading />
      )}
    </Page>
  );
}

function Offer({ secret, offer }: { secret: string; offer: NameToClaim }): ReactNode {
  const { keeper, name, rounds } = offer;
  const me = useMe();
  const navigate = useNavigate();
  const { make, busy } = useChange();
  const [except, setExcept] = useState<string[]>([]);
  const taken = offer.debts.filter(({ round }) => !except.includes(round ?? ""));
  const balances = [...new Set(taken.map((debt) => debt.with))]
    .map((other) => ({
      other,
      sums: addSums(taken.filter((debt) => debt.with === other)).filter(({ amount }) => amount !== 0),
    }))
    .filter(({ sums }) => sums.length > 0);
  const claimed = (): void => {
    toast({ title: t("Those rounds are yours now") });
    navigate("/tab", { replace: true });
  };
  return (
    <>
      <Card title={t`Are you ${name}?`} className="gap-2">
        <p>
          {t`${keeper} keeps score with Dotcard, and has ${count(rounds.length, "round")} with ${name}. If that is you, take the name: its scores go in your history, and its debts and winnings on your tab.`}
        </p>
      </Card>
      <InAll sums={taken} />
      {balances.length > 0 && (
        <Card title={t("What you would take on")} className="gap-1">
          <p className="text-sm text-muted-foreground">{t("Plus is what they owe you.")}</p>
          <ul className="divide-y">
            {balances.map(({ other, sums }) => (
              <li key={other} className="flex min-h-11 items-center justify-between gap-2">
                <bdi className="min-w-0 font-semibold">{offer.names[other]}</bdi> <Sums sums={sums} named />
              </li>
            ))}
          </ul>
        </Card>
      )}
      {rounds.length > 0 && (
        <Card title={t("The rounds")} className="gap-1">
          <p className="text-sm text-muted-foreground">{t`Untick any that was another ${name}'s.`}</p>
          <ul className="max-h-96 divide-y overflow-y-auto">
            {rounds.map(({ id, at, ...played }) => (
              <li key={id}>
                <label className="flex min-h-14 items-center gap-3 py-1">
                  <input
                    type="checkbox"
                    className="size-6 shrink-0 accent-primary"
                    checked={!except.includes(id)}
                    onChange={({ target }) =>
                      setExcept(target.checked ? except.filter((each) => each !== id) : [...except, id])
                    }
                  />
                  <span className="min-w-0 flex-1 *:block">
                    <b className="leading-tight">{roundName(played)}</b>{" "}
                    <span className="text-sm text-muted-foreground">{formatDay(at)}</span>
                  </span>
                  <Sums sums={addSums(offer.debts.filter(({ round }) => round === id))} named />
                </label>
              </li>
            ))}
          </ul>
        </Card>
      )}
      <p className="text-sm text-muted-foreground">
        {t("You can give the name back later, from your tab. Dotcard moves no money.")}
      </p>
      <div className="flex gap-2 *:flex-1">
        <ButtonLink variant="outline" to="/">
          {t("Not me")}
        </ButtonLink>
        {me ? (
          <Button
            disabled={busy}
            onClick={() => make(() => api.tab.claims.$post({ json: { key: secret, except } }), claimed)}
          >
            {t("That's me")}
          </Button>
        ) : (
          <ButtonLink to={loginPath(claimPath(secret))}>{t("Log in or sign up")}</ButtonLink>
        )}
      </div>
    </>
  );
}
