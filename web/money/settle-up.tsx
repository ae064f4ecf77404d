import type { ReactNode } from "react";
import { lines } from "../../golf/message.ts";
import type { Tab } from "../../protocol/tab/tab.ts";
import { t } from "../../words/translate.ts";
import { Card } from "../kit/card.tsx";
import { bookOf } from "./book.ts";
import { whichOne } from "./namesakes.ts";
import { Proposals, SharePayments } from "./proposals.tsx";

/** A payment for each debt. Nobody else sees my whole tab, so nothing on it is passed round a third person. */
export function SettleUp({ tab }: { tab: Tab }): ReactNode {
  if (tab.debts.length === 0) return null;
  const book = bookOf(tab);
  const payments = tab.debts.map(({ unconfirmed, ...debt }) => {
    const others = tab.people.filter(({ id }) => id === debt.from || id === debt.to);
    const remarks = lines(
      ...others.map((person) => whichOne(tab, person)),
      unconfirmed && t("Unconfirmed: not on their tab"),
    );
    return { ...debt, remark: remarks.join(" · ") };
  });
  return (
    <Card
      title={t("Settle up")}
      action={<SharePayments title={t("Settling up")} book={book} payments={payments} />}
      className="gap-1 pb-2"
    >
      <p className="text-sm text-muted-foreground">{t("Dotcard moves no money.")}</p>
      <Proposals book={book} payments={payments} />
    </Card>
  );
}
