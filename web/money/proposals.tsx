import { Check, ExternalLink, Share2 } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { inWords } from "#language/grammar.ts";
import type { Payment } from "../../golf/money/purses.ts";
import type { Sum } from "../../golf/money/units.ts";
import { type Handles, payLinks } from "../../protocol/tab/handles.ts";
import type { Marked } from "../../protocol/tab/journal.ts";
import { t } from "../../words/translate.ts";
import { Button, ButtonLink } from "../kit/button.tsx";
import { share } from "../kit/share.ts";
import { ShowAll } from "../kit/show-all.tsx";
import { toast } from "../kit/toast.ts";
import { useMarking } from "./use-marking.tsx";

/** The tab, a round or a crew, as far as paying goes. */
export interface Book {
  me: string;
  /** Set for a list that is passed round the table, in which nobody is "you". */
  byName?: boolean;
  nameOf(person: string): string;
  handlesOf(person: string): Handles;
  mayMark(payment: Payment): boolean;
  mark(id: string, payment: Marked): Promise<Response>;
}

/** "You pay Al", "Al paid you". */
export function whoPays(
  { nameOf, ...book }: Pick<Book, "me" | "nameOf" | "byName">,
  { from, to }: Payment,
  past = false,
): string {
  const me = book.byName ? undefined : book.me;
  const verb = past ? "paid" : from === me ? "pay" : "pays";
  return `${from === me ? t("You") : nameOf(from)} ${verb} ${to === me ? "you" : nameOf(to)}`;
}

type Proposed = Payment & { remark?: string };

const keyOf = ({ from, to, unit, amount }: Payment): string => [from, to, unit, amount].join();

const MOST_SHOWN = 12;

/** Payments to be made, mine first. After a big outing, the others' would bury the rest of the page. */
export function Proposals({ book, payments }: { book: Book; payments: Proposed[] }): ReactNode {
  const isMine = ({ from, to }: Payment): number => Number(from === book.me || to === book.me);
  // A row goes once it is paid, and would take the keyboard's place on the page with it.
  const list = useRef<HTMLUListElement>(null);
  const [all, setAll] = useState(false);
  const most = all ? payments.length : Math.max(MOST_SHOWN, payments.filter(isMine).length);
  return (
    <>
      <ul ref={list} tabIndex={-1} aria-label={t("Payments to make")} className="divide-y outline-none">
        {payments
          .toSorted((a, b) => isMine(b) - isMine(a))
          .slice(0, most)
          .map((payment, place, shown) => (
            <Proposal
              key={`${keyOf(payment)} ${place - shown.findIndex((each) => keyOf(each) === keyOf(payment))}`}
              book={book}
              payment={payment}
              onPaid={() => list.current?.focus({ preventScroll: true })}
            />
          ))}
      </ul>
      {(all || payments.length > most) && <ShowAll total={payments.length} all={all} onChange={setAll} />}
    </>
  );
}

/** The same list for the group chat, where most of those who have to pay will read it. */
export function SharePayments({
  title,
  book,
  payments,
}: {
  title: string;
  book: Book;
  payments: Payment[];
}): ReactNode {
  if (payments.length === 0) return null;
  const rows = payments.map(
    (each) => `${whoPays({ ...book, byName: true }, each)} ${inWords(each.amount, each.unit)}`,
  );
  const send = (): Promise<void> =>
    share({ text: [title, ...rows].join("\n") }, { title: t("Payments copied") });
  return (
    <Button variant="outline" size="small" aria-label={t("Share the payments")} onClick={send}>
      <Share2 aria-hidden /> {t("Share")}
    </Button>
  );
}

function Proposal({
  book,
  payment: { remark, ...payment },
  onPaid,
}: {
  book: Book;
  payment: Proposed;
  onPaid(): void;
}): ReactNode {
  const { mark, busy, question } = useMarking(book, done, onPaid);
  const words = whoPays(book, payment);
  function done(): void {
    toast({
      title: t("Marked as paid"),
      description: `${whoPays(book, payment, true)} ${inWords(payment.amount, payment.unit)}`,
    });
    onPaid();
  }
  return (
    <li className="flex flex-col gap-2 py-2">
      <div className="flex min-h-11 flex-wrap items-center gap-x-3 gap-y-1">
        <p className="min-w-0 flex-[1_1_8rem] leading-snug">
          {words}{" "}
          <b className="block font-display text-xl leading-tight">{inWords(payment.amount, payment.unit)}</b>{" "}
          {remark && <span className="text-sm text-muted-foreground">{remark}</span>}
        </p>
        {book.mayMark(payment) && (
          <Button
            variant="soft"
            size="small"
            className="shrink-0"
            aria-label={t`Mark paid: ${words}`}
            disabled={busy}
            onClick={() => mark(payment)}
          >
            <Check aria-hidden /> {t("Mark paid")}
          </Button>
        )}
      </div>
      {question}
      {payment.from === book.me && <PayLinks handles={book.handlesOf(payment.to)} sum={payment} />}
    </li>
  );
}

export function PayLinks({ handles, sum }: { handles: Handles; sum: Sum }): ReactNode {
  return (
    <div className="flex flex-wrap gap-2 *:flex-auto empty:hidden">
      {payLinks(handles, sum).map(({ name, url }) => (
        <ButtonLink key={name} variant="outline" size="small" to={url} target="_blank" rel="noreferrer">
          {name} <ExternalLink aria-hidden />
        </ButtonLink>
      ))}
    </div>
  );
}
