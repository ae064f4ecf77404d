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
import { hasPaid, type Names, pays, whoPays } from "./words.ts";

/** The tab, a round or a crew, as far as paying goes. */
export interface Book extends Names {
  handlesOf(person: string): Handles;
  mayMark(payment: Payment): boolean;
  mark(id: string, payment: Marked): Promise<Response>;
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
  const rows = payments.map((each) => pays({ ...book, byName: true }, each));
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
    toast({ title: t("Marked as paid"), description: hasPaid(book, payment) });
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
