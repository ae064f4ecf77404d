/** One entry of a book, in a golfer's words, with what can be done about it. */

import { clsx } from "clsx";
import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { lines } from "../../golf/message.ts";
import { addSums } from "../../golf/money/units.ts";
import { JOURNAL_LIMITS, type JournalEntry, type Verdict } from "../../protocol/tab/journal.ts";
import { owedTo } from "../../protocol/tab/tab.ts";
import { t } from "../../words/translate.ts";
import { Sums } from "../kit/amount.tsx";
import { Button } from "../kit/button.tsx";
import { useDraft } from "../kit/draft.ts";
import { Field } from "../kit/field.tsx";
import { roundPath } from "../kit/paths.ts";
import { Link, useLocation } from "../kit/router.tsx";
import { formatDay } from "../kit/time.ts";
import { useChange } from "./use-change.ts";
import { hasPaid, type Names, owes, roundName } from "./words.ts";

/** Each is left out for somebody who may not do it. */
export interface EntryActions {
  withdraw?: false | (() => Promise<Response>);
  answer?: false | ((verdict: Verdict) => Promise<Response>);
}

interface Props extends EntryActions {
  book: Names;
  entry: JournalEntry;
  /** For a kind that only its own book can word. */
  title?: string;
  /** More buttons. */
  children?: ReactNode;
}

const MOST_NAMED = 4;

const UNCONFIRMED = {
  invited: t("Unconfirmed: they have not accepted this card"),
  declined: t("Unconfirmed: they declined this card"),
};

const roundOf = ({ round }: JournalEntry): string => (round ? roundName(round) : "");

function titleOf(book: Names, entry: JournalEntry): string {
  const { kind, note, paid } = entry;
  if (kind === "payment" && paid) return hasPaid(book, paid);
  if (kind === "correction") return t`Corrected: ${note}`;
  if (kind === "buy-in") return t("Buy-in handed over");
  if (kind === "cash") return t("Settled in cash");
  if (kind === "moved") return t("Moved between the tab and a crew's book");
  if (kind === "opening") return t("Opening balance");
  return roundOf(entry) || note || "";
}

function authorOf({ me, nameOf }: Names, { kind, by }: JournalEntry): string | undefined {
  if (!by) return undefined;
  if (kind === "payment") return by === me ? t("marked by you") : t`marked by ${nameOf(by)}`;
  return by === me ? t("by you") : t`by ${nameOf(by)}`;
}

function stateOf({ me, nameOf }: Names, entry: JournalEntry): string | undefined {
  const { kind, awaiting, disputedBy, reason, unconfirmed } = entry;
  if (disputedBy) {
    const disputed = disputedBy === me ? t("Disputed by you") : t`Disputed by ${nameOf(disputedBy)}`;
    const refused = disputedBy === me ? t("Refused by you") : t`Refused by ${nameOf(disputedBy)}`;
    return lines(kind === "payment" || !awaiting ? disputed : refused, reason).join(": ");
  }
  if (awaiting === me) return t("Counts once you agree");
  if (awaiting) return t`Counts once ${nameOf(awaiting)} agrees`;
  return unconfirmed ? UNCONFIRMED[unconfirmed] : undefined;
}

const timeOf = (at: number): string =>
  new Date(at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

export function EntryRow({
  book,
  entry,
  title = titleOf(book, entry),
  children,
  ...actions
}: Props): ReactNode {
  const { pathname, search } = useLocation();
  const { kind, at, note, round, awaiting, disputedBy } = entry;
  const isPayment = kind === "payment";
  const sums = addSums(owedTo(book.me, entry.lines)).filter(({ amount }) => amount !== 0);
  const isDebt = ["result", "carried", "correction"].includes(kind);
  const parts = isDebt && (entry.lines.length > 1 || sums.length === 0) ? entry.lines : [];
  const owing = parts
    .slice(0, MOST_NAMED)
    .map((part) => owes(book, part))
    .join(". ");
  const more = parts.length - MOST_NAMED;
  const facts = lines(
    isPayment ? timeOf(at) : formatDay(at),
    title !== roundOf(entry) && roundOf(entry),
    authorOf(book, entry),
  );
  const state = stateOf(book, entry);
  const row = (
    <>
      <span className="min-w-0 flex-1 text-sm *:block">
        <b className="text-base leading-tight">{title}</b> {isPayment && note && <q>{note}</q>}{" "}
        <span className="text-muted-foreground">{facts.join(" · ")}</span>{" "}
        {owing && <span>{more > 0 ? t`${owing}, and ${more} more` : owing}.</span>}{" "}
        {state && <span className="font-semibold">{state}</span>}
      </span>
      <Sums sums={sums} named className={clsx((awaiting || disputedBy) && "*:line-through")} />
    </>
  );
  const to = round && !isPayment && pathname !== "/round-summary" && roundPath("/round-summary", round.id);
  return (
    <li className="py-2">
      {to ? (
        <Link to={to} state={{ from: pathname + search }} className="flex min-h-11 items-center gap-2">
          {row}
          <ChevronRight aria-hidden className="-mr-1 size-5 shrink-0 text-muted-foreground" />
        </Link>
      ) : (
        <div className="flex items-center gap-2 pr-6">{row}</div>
      )}
      <Actions entry={entry} me={book.me} {...actions}>
        {children}
      </Actions>
    </li>
  );
}

function Actions({ entry, me, withdraw, answer, children }: Omit<Props, "book"> & { me: string }): ReactNode {
  const { make, busy } = useChange();
  const [reason, setReason] = useDraft<string>(`dispute:${entry.id}`);
  const { kind, awaiting, disputedBy } = entry;
  const small = { size: "small", disabled: busy } as const;
  const link = { ...small, variant: "link", className: "-my-1 px-0" } as const;
  const objecting = kind === "correction" ? t("Refuse") : t("Dispute");
  if (answer && reason !== undefined) {
    return (
      <form
        className="flex flex-col gap-2 pt-2"
        onSubmit={(event) => {
          event.preventDefault();
          make(
            () => answer({ disputed: true, reason }),
            () => setReason(undefined),
          );
        }}
      >
        <Field
          label={t("What is wrong with it?")}
          autoFocus
          maxLength={JOURNAL_LIMITS.note}
          value={reason}
          onChange={({ target }) => setReason(target.value)}
        />
        <div className="flex gap-2 *:flex-1">
          <Button {...small} variant="outline" onClick={() => setReason(undefined)}>
            {t("Cancel")}
          </Button>
          <Button {...small} type="submit">
            {objecting}
          </Button>
        </div>
      </form>
    );
  }
  const agree = () => answer && make(() => answer({ disputed: false }));
  return (
    <div className="flex flex-wrap items-center gap-x-4 empty:hidden">
      {answer && awaiting === me && !disputedBy && (
        <Button {...small} className="mt-1" onClick={agree}>
          {t("Agree")}
        </Button>
      )}
      {answer && !disputedBy && (
        <Button {...link} onClick={() => setReason("")}>
          {objecting}
        </Button>
      )}
      {answer && disputedBy === me && (
        <Button {...link} onClick={agree}>
          {kind === "payment" ? t("It was paid") : t("Agree after all")}
        </Button>
      )}
      {withdraw && (
        <Button
          {...link}
          onClick={({ currentTarget }) => {
            const list = currentTarget.closest("ul");
            // The row goes, and would take the keyboard's place on the page with it.
            make(withdraw, () => list?.focus({ preventScroll: true }));
          }}
        >
          {t("Take back")}
        </Button>
      )}
      {children}
    </div>
  );
}
