import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { inWords, list } from "#language/grammar.ts";
import { sum } from "../../golf/math.ts";
import { lines } from "../../golf/message.ts";
import type { Sum } from "../../golf/money/units.ts";
import type { SeatId } from "../../golf/round.ts";
import { personOf } from "../../protocol/tab/journal.ts";
import { owedTo, type RoundBook, type Tab } from "../../protocol/tab/tab.ts";
import { t } from "../../words/translate.ts";
import { api, ask } from "../data/api/client.ts";
import { useMe } from "../data/session/me.ts";
import { ButtonLink } from "../kit/button.tsx";
import { Note } from "../kit/note.tsx";
import { crewPath } from "../kit/paths.ts";
import { rich } from "../kit/rich.ts";
import { actionsOnTab, useTab } from "./book.ts";
import { EntryRows } from "./entry-list.tsx";
import { type Book, Proposals } from "./proposals.tsx";
import { unagreed } from "./unagreed.ts";
import { BOOKS } from "./use-change.ts";

/** Undefined until the server has answered. */
export function useRoundBook(round: string, enabled: boolean): RoundBook | undefined {
  const me = useMe();
  const { data } = useQuery({
    queryKey: [BOOKS, me?.id, "round", round],
    queryFn: () => ask(api.tab.rounds[":id"].$get({ param: { id: round } })),
    enabled: enabled && me !== null,
  });
  return enabled ? data : undefined;
}

interface Props {
  round: string;
  book: RoundBook;
  seat: SeatId;
  isHost: boolean;
  nameOf(seat: SeatId): string;
}

/** Warns against paying a debt that other rounds have cancelled, in whole or in part. */
function offset({ me, people, debts }: Tab, other: string, { unit, amount }: Sum): string | undefined {
  const row = people.find(({ id, spellings }) => id === other || spellings.some((each) => each.id === other));
  const theirs = debts.filter((debt) => debt.unit === unit && [debt.from, debt.to].includes(row?.id ?? ""));
  const inAll = sum(owedTo(me, theirs).map((owed) => owed.amount));
  if (!row || inAll / amount >= 1) return undefined;
  if (inAll === 0) return t("With your other rounds, you are square");
  const left = inWords(Math.abs(inAll), unit);
  return inAll > 0
    ? t`With your other rounds, you are owed ${left}`
    : t`With your other rounds, you owe ${left}`;
}

/** What a round still leaves to pay. Everybody on its card sees the same list. */
export function StillToPay({
  round,
  book: { debts, people, crew, paid, changes },
  seat,
  isHost,
  nameOf,
}: Props): ReactNode {
  const me = personOf(useMe()?.id ?? "");
  const book: Book = {
    me: seat,
    byName: true,
    nameOf,
    handlesOf: (payee) => people[payee]?.handles ?? {},
    mayMark: ({ from, to }) => isHost || from === seat || to === seat,
    mark: (id, payment) =>
      api.tab.payments[":id"].$put({
        param: { id },
        json: { ...payment, round, from: people[payment.from]?.id ?? "", to: people[payment.to]?.id ?? "" },
      }),
  };
  const { data: tab } = useTab(debts.some(({ from, to }) => from === seat || to === seat));
  const payments = debts.map(({ refund, ...debt }) => {
    const other = [debt.from, debt.to].includes(seat) && people[debt.from === seat ? debt.to : debt.from];
    const signed = { unit: debt.unit, amount: debt.to === seat ? debt.amount : -debt.amount };
    return {
      ...debt,
      remark: lines(refund && t("A refund"), tab && other && offset(tab, other.id, signed)).join(". "),
    };
  });
  const sums = list(paid.map(({ amount, unit }) => inWords(amount, unit)));
  const behind = unagreed(changes, me);
  return (
    <>
      {behind && (
        <Note tone="warning" className="my-1">
          {behind}
        </Note>
      )}
      {crew && (
        <Note className="my-1">
          <p>{rich`Bets between members of ${<b>{crew.name}</b>} are settled there.`}</p>
          <ButtonLink variant="outline" size="small" to={crewPath(crew.id, "money")}>
            {t("See its money")}
          </ButtonLink>
        </Note>
      )}
      {debts.length === 0 && !crew && <p className="text-muted-foreground">{t("Nobody owes anything.")}</p>}
      <Proposals book={book} payments={payments} />
      {sums && (
        <p className="text-sm text-muted-foreground">{t`Paid so far, or set against other rounds: ${sums}.`}</p>
      )}
      {changes.entries.length > 0 && (
        <div className="border-t">
          <EntryRows
            me={me}
            label={t("Since the round")}
            pages={[changes]}
            rowOf={(entry) => actionsOnTab(me, entry)}
          />
        </div>
      )}
    </>
  );
}
