import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { count, inWords, list } from "#language/grammar.ts";
import { type Bill, toSettle } from "../../../golf/crews/money.ts";
import { isBill, mayChange, mayDispute, mayMark } from "../../../protocol/crews/money.ts";
import type { CrewBook, CrewHome } from "../../../protocol/crews/views.ts";
import type { EntryPage, JournalEntry } from "../../../protocol/tab/journal.ts";
import { t } from "../../../words/translate.ts";
import { ask } from "../../data/api/client.ts";
import { Button } from "../../kit/button.tsx";
import { Card } from "../../kit/card.tsx";
import { Columns } from "../../kit/columns.tsx";
import { useDraft } from "../../kit/draft.ts";
import { Hint, Note } from "../../kit/note.tsx";
import { Loaded } from "../../kit/states.tsx";
import { actionsOnTab } from "../../money/book.ts";
import { EntryList } from "../../money/entry-list.tsx";
import { InAll } from "../../money/in-all.tsx";
import { PaymentSheet } from "../../money/payment-sheet.tsx";
import { type Book, Proposals, SharePayments } from "../../money/proposals.tsx";
import { type CrewProps, currentSeason, dayOf, isLeague, isUnconfirmed, nameIn } from "../crew.ts";
import { Prizes } from "../league/prizes.tsx";
import { crewApi, useCrewQuery } from "../queries.ts";
import { Balances, MoneyList } from "./balances.tsx";
import { BILL_WORDS, BillSheet } from "./bill-sheet.tsx";

export interface BookProps extends CrewProps {
  book: CrewBook;
}

const forPaying = ({ id }: CrewHome, { me, people }: CrewBook): Book => ({
  me: me.person,
  nameOf: (person) => people[person]?.name ?? t("Somebody"),
  handlesOf: (person) => people[person]?.handles ?? {},
  mayMark: (payment) => mayMark(me, payment),
  mark: (entry, json) => crewApi.payments[":entry"].$put({ param: { id, entry }, json }),
});

export const MoneyView = ({ crew }: CrewProps): ReactNode =>
  isUnconfirmed(crew) ? (
    <Note>
      {t(
        "The money opens once an organiser has confirmed that it is you. They have been told that you are here.",
      )}
    </Note>
  ) : (
    <Money crew={crew} />
  );

function Money({ crew }: CrewProps): ReactNode {
  const query = useCrewQuery<CrewBook>([crew.id, "book"], () =>
    crewApi.book.$get({ param: { id: crew.id } }),
  );
  const [open, setOpen] = useDraft<Bill["kind"] | JournalEntry>("bill:open");
  return (
    <Loaded query={query} failure={t("The money did not load")}>
      {(book) => {
        const { me, kitty, treasurer, balances } = book;
        const lead = (
          <>
            <SettleUp crew={crew} book={book} />
            <Kitty crew={crew} book={book} onAdd={setOpen} />
            {isLeague(crew, currentSeason(crew)) && <Prizes crew={crew} />}
            <MoneyList crew={crew} book={book} />
          </>
        );
        return (
          <>
            <InAll sums={toSettle(me.person, balances, kitty, treasurer)}>
              {crew.me && (
                <Button variant="flag" onClick={() => setOpen("expense")}>
                  <Plus aria-hidden /> {t("Add an expense")}
                </Button>
              )}
            </InAll>
            <Columns lead={lead}>
              <Balances crew={crew} book={book} />
              <Entries crew={crew} book={book} onChange={setOpen} />
            </Columns>
            {open && <BillSheet crew={crew} book={book} of={open} onClose={() => setOpen(undefined)} />}
          </>
        );
      }}
    </Loaded>
  );
}

function hintOn({ payments: { length } }: CrewBook): string {
  if (length === 0) return t("Nobody owes anything.");
  return length === 1
    ? t("1 payment settles everything, and every member sees this list. Dotcard moves no money.")
    : t`${length} payments settle everything, and every member sees this list. Dotcard moves no money.`;
}

function SettleUp({ crew, book }: BookProps): ReactNode {
  const [recording, setRecording] = useDraft("payment:open", false);
  const { payments, me } = book;
  const paying = forPaying(crew, book);
  const people = Object.keys(book.people).sort((a, b) => paying.nameOf(a).localeCompare(paying.nameOf(b)));
  const other = book.treasurer === me.person ? people.find((person) => person !== me.person) : book.treasurer;
  return (
    <Card
      title={t("Settle up")}
      action={<SharePayments title={crew.name} book={paying} payments={payments} />}
      className="gap-1"
    >
      <Hint>{hintOn(book)}</Hint>
      <Proposals book={paying} payments={payments} />
      {other && (
        <Button variant="outline" size="small" onClick={() => setRecording(true)}>
          {t("Record another payment")}
        </Button>
      )}
      {recording && other && (
        <PaymentSheet
          book={paying}
          people={people}
          suggested={{ from: me.person, to: other, unit: crew.currency, amount: 0 }}
          onClose={() => setRecording(false)}
        />
      )}
    </Card>
  );
}

function Kitty({ crew, book, onAdd }: BookProps & { onAdd(kind: Bill["kind"]): void }): ReactNode {
  const held = book.balances.filter(({ person }) => person === book.kitty);
  if (held.length === 0 && !book.me.keepsBook) return null;
  const sums = held.map(({ amount, unit }) =>
    amount < 0 ? t`${inWords(-amount, unit)} short` : inWords(amount, unit),
  );
  return (
    <Card
      title={t("The kitty")}
      action={<b className="font-display text-xl">{list(sums) || t("Empty")}</b>}
      className="gap-2"
    >
      <Hint>{t`That is once everybody has paid. ${nameIn(crew, crew.treasurer)} is the treasurer and holds the cash, so dues and prizes are paid to and by them.`}</Hint>
      {book.me.keepsBook && (
        <div className="pairs gap-2">
          {(["dues", "prize", "added", "roll-over"] as const).map((kind) => (
            <Button key={kind} variant="outline" size="small" onClick={() => onAdd(kind)}>
              {BILL_WORDS[kind].action}
            </Button>
          ))}
        </div>
      )}
    </Card>
  );
}

function Entries({
  crew,
  book: { me, people },
  onChange,
}: BookProps & { onChange(entry: JournalEntry): void }): ReactNode {
  const route = crewApi.entries[":entry"];
  function titleOf(entry: JournalEntry): string | undefined {
    const { kind, note, paid, round } = entry;
    if (kind === "cup") return t`The cup, ${note}`;
    if (kind === "placing") return t`Prizes, ${note}`;
    if (kind === "pot") return note ? t`Rolled-over pot, ${dayOf(note)}` : t("Rolled-over pot");
    if (kind === "moved") return round?.title ? t`Bets from ${round.title}` : t("Bets from a round");
    if (!isBill(entry)) return undefined;
    const { amount, unit, shares } = entry.about as Bill;
    const sharing = Object.keys(shares).filter((id) => shares[id]);
    const sum = inWords(amount, unit);
    if (paid) return t`${note}: ${sum}, paid by ${people[paid.from]?.name ?? t("somebody")}`;
    if (sharing.length > 1) return t`${note}: ${sum} each, ${count(sharing.length, "member")}`;
    return `${note}: ${sum}, ${nameIn(crew, sharing[0] ?? null)}`;
  }
  return (
    <Card title={t("The book")} className="gap-1">
      <EntryList
        of={crew.id}
        me={me.person}
        label={t("Bets, bills and payments")}
        load={(before) => ask<EntryPage>(crewApi.entries.$get({ param: { id: crew.id }, query: { before } }))}
        rowOf={(entry) => {
          const param = { id: crew.id, entry: encodeURIComponent(entry.id) };
          if (entry.kind === "correction") return actionsOnTab(me.person, entry);
          const parties = entry.lines.flatMap(({ from, to }) => [from, to]);
          return {
            title: titleOf(entry),
            withdraw: entry.kind === "payment" && mayChange(me, entry) && (() => route.$delete({ param })),
            answer: mayDispute(me, entry, parties) && ((json) => route.dispute.$put({ param, json })),
            children: isBill(entry) && (
              <Button
                variant="link"
                size="small"
                className="-my-1 px-0"
                aria-label={t`Open ${entry.note}`}
                onClick={() => onChange(entry)}
              >
                {mayChange(me, entry) ? t("Change") : t("Details")}
              </Button>
            ),
          };
        }}
      />
    </Card>
  );
}
