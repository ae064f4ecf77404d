import { clsx } from "clsx";
import { Banknote, Check } from "lucide-react";
import type { ReactNode } from "react";
import { inWords, list, someOf } from "#language/grammar.ts";
import { outstanding, type Payment, sumsOf } from "../../../golf/money/purses.ts";
import { maySettleInCash } from "../../../protocol/commands/cash.ts";
import { say } from "../../../words/say.ts";
import { t } from "../../../words/translate.ts";
import { useMe } from "../../data/session/me.ts";
import type { Play } from "../../data/sync/play.ts";
import { Button, ButtonLink } from "../../kit/button.tsx";
import { Card } from "../../kit/card.tsx";
import { Fold } from "../../kit/fold.tsx";
import { Hint } from "../../kit/note.tsx";
import { StillToPay, useRoundBook } from "../../money/round-book.tsx";
import { nameOf } from "../scoring/whereabouts.ts";

/** In a longer list, which only an outing has, my own payments come first and the rest are folded. */
const MOST_SHOWN = 12;

/** "You win $10". Nothing for somebody who only kept score. */
function myDay({ round, seat, settlement }: Play): string | undefined {
  if (!round.seats.some(({ id }) => id === seat)) return undefined;
  const sums = sumsOf(settlement(), seat);
  const that = (sign: number): string =>
    list(sums.flatMap(({ amount, unit }) => (amount * sign > 0 ? inWords(amount * sign, unit) : [])));
  const [won, lost] = [that(1), that(-1)];
  if (won) return lost ? t`You win ${won}, and lose ${lost}` : t`You win ${won}`;
  return lost ? t`You lose ${lost}` : t("You break even");
}

export function WhoPays({ play }: { play: Play }): ReactNode {
  const me = useMe();
  const { cells, round, seat } = play;
  const paid = cells.settled?.payments ?? [];
  const owed = outstanding(play.settlement(), paid);
  // The card alone says what was owed. Once the ledger has it too, that says what still is.
  const book = useRoundBook(
    play.id,
    play.status === "completed" && cells.paid === true && play.pending === 0,
  );
  const due = book ? book.debts.filter(({ refund }) => !refund) : owed;
  const shown = owed.filter(({ from, to }) => owed.length <= MOST_SHOWN || from === seat || to === seat);
  const paidIn = new Set(round.buyIns?.flatMap(({ from, to }) => (from === to ? [] : nameOf(play, from))));
  const maySettle = play.status === "completed" && maySettleInCash(cells, seat);
  const settle = (settled: boolean) => () => play.send({ type: "round.settle", settled });
  return (
    <Card aria-label={t("Who pays whom")} className="gap-1 overflow-hidden pt-0 pb-2">
      <div className="fairway -mx-4 mb-1 px-4 py-3">
        <h2 className="text-xs font-bold tracking-widest text-flag uppercase">{t("Who pays whom")}</h2>
        <p className="font-display text-[min(1.875rem,9vw)] leading-tight font-semibold">{myDay(play)}</p>
      </div>
      {cells.settled && (
        <p className="flex items-center gap-2 text-sm font-semibold">
          <Check aria-hidden className="size-5 shrink-0 text-win" />
          <span className="min-w-0 flex-1">{t`Settled in cash, says ${nameOf(play, cells.settled.by)}`}</span>
          {maySettle && (
            <Button variant="link" size="small" onClick={settle(false)}>
              {t("Undo")}
            </Button>
          )}
        </p>
      )}
      {book ? (
        <StillToPay
          round={play.id}
          book={book}
          seat={seat}
          isHost={play.isHost}
          nameOf={(id) => nameOf(play, id)}
        />
      ) : (
        <>
          {owed.length === 0 && <p className="text-muted-foreground">{t("Nobody owes anything.")}</p>}
          <Payments play={play} payments={shown} />
          {shown.length < owed.length && (
            <Fold title={t`Everybody else (${owed.length - shown.length})`}>
              <Payments play={play} payments={owed.filter((payment) => !shown.includes(payment))} />
            </Fold>
          )}
        </>
      )}
      {paidIn.size > 0 && <Hint>{t`This allows for the buy-ins paid by ${someOf([...paidIn])}.`}</Hint>}
      {play.settlement().purses.map(
        ({ unit, limit }) =>
          limit && (
            <p key={unit} className="text-sm text-muted-foreground">
              {say(limit.reason, play.round.seats)}
            </p>
          ),
      )}
      {due.length > 0 && play.status === "completed" && (
        <div className="flex flex-wrap gap-2 pt-1 pb-2 *:flex-auto">
          {maySettle && owed.length > 0 && due.some(({ unit }) => unit !== "dots") && (
            <Button variant="soft" size="small" onClick={settle(true)}>
              <Banknote aria-hidden /> {t("Settled in cash")}
            </Button>
          )}
          {me && (
            <ButtonLink variant="outline" size="small" to="/tab">
              {t("See the tab")}
            </ButtonLink>
          )}
        </div>
      )}
    </Card>
  );
}

function Payments({ play, payments }: { play: Play; payments: Payment[] }): ReactNode {
  if (payments.length === 0) return null;
  return (
    <ul className="divide-y">
      {payments.map(({ from, to, amount, unit }) => (
        <li
          key={`${from} ${to} ${unit}`}
          className={clsx(
            "flex flex-wrap items-baseline justify-between gap-x-3 py-2",
            (from === play.seat || to === play.seat) && "font-semibold",
          )}
        >
          <span className="min-w-0 flex-[1_1_8rem]">
            <bdi>{nameOf(play, from)}</bdi>{" "}
            <span className="inline-block max-w-full">
              <span className="font-normal text-muted-foreground">{t("pays")}</span>{" "}
              <bdi>{nameOf(play, to)}</bdi>
            </span>
          </span>{" "}
          <span className="shrink-0 font-display text-xl font-bold">{inWords(amount, unit)}</span>
        </li>
      ))}
    </ul>
  );
}
