import { Pencil } from "lucide-react";
import type { ReactNode } from "react";
import { byPair } from "../../golf/money/pairs.ts";
import type { Tab, TabPerson } from "../../protocol/tab/tab.ts";
import { t } from "../../words/translate.ts";
import { api, ask } from "../data/api/client.ts";
import { Button } from "../kit/button.tsx";
import { useDraft } from "../kit/draft.ts";
import { usualCurrency } from "../kit/money-input.tsx";
import { Note } from "../kit/note.tsx";
import { Sheet } from "../kit/sheet.tsx";
import { actionsOnTab, bookOf, isWith } from "./book.ts";
import { EntryList } from "./entry-list.tsx";
import { NamedPersonSheet } from "./named-person-sheet.tsx";
import { PaymentSheet } from "./payment-sheet.tsx";
import { Spellings } from "./spellings.tsx";
import { owes, pays } from "./words.ts";

/** One person's balance, and every entry behind it. */
export function PersonSheet({
  tab,
  person,
  onClose,
}: {
  tab: Tab;
  person: TabPerson;
  onClose(): void;
}): ReactNode {
  const [step, setStep] = useDraft<"pay" | "edit">(`tab:${person.id}`);
  const book = bookOf(tab);
  const isTheirs = isWith(person);
  const debts = byPair(tab.debts.filter(isTheirs));
  const back = (): void => setStep(undefined);
  const inCrews = tab.books.flatMap(({ id, name, payments }) =>
    payments
      .filter(isTheirs)
      .map((payment) => (
        <Note key={id + payment.unit}>{t`${pays(book, payment)} in ${name}. Mark that one there.`}</Note>
      )),
  );
  const spellings = <Spellings tab={tab} person={person} />;
  if (step === "edit") {
    // A merge may bring details with it, so the form starts afresh.
    return person.keeper ? (
      <NamedPersonSheet key={person.spellings.length} person={person} me={tab.me} onClose={back}>
        {spellings}
      </NamedPersonSheet>
    ) : (
      <Sheet title={person.name} onClose={back}>
        {spellings}
      </Sheet>
    );
  }
  if (step === "pay") {
    const nothing = { from: tab.me, to: person.id, unit: usualCurrency(), amount: 0 };
    const suggested = debts.find(({ from, to }) => from === tab.me || to === tab.me) ?? debts[0] ?? nothing;
    const people = new Set([tab.me, person.id, ...debts.flatMap(({ from, to }) => [from, to])]);
    return (
      <PaymentSheet book={book} people={[...people]} suggested={suggested} onClose={back}>
        {inCrews}
      </PaymentSheet>
    );
  }

  const owing = debts.map((debt) => owes(book, debt));
  const footer = (
    <>
      {(person.keeper || tab.people.length > 1 || person.spellings.length > 0) && (
        <Button variant="outline" onClick={() => setStep("edit")}>
          <Pencil aria-hidden /> {t("Details")}
        </Button>
      )}
      <Button onClick={() => setStep("pay")}>{t("Record a payment")}</Button>
    </>
  );
  const square = inCrews.length > 0 ? t("Nothing is owed on the tab") : t("You are square");
  return (
    <Sheet
      title={person.name}
      description={`${owing.join(". ") || square}.`}
      footer={footer}
      onClose={onClose}
    >
      {inCrews}
      <EntryList
        me={tab.me}
        of={person.id}
        load={(before) => ask(api.tab.entries.$get({ query: { with: person.id, before } }))}
        rowOf={(entry) => actionsOnTab(tab.me, entry)}
      />
    </Sheet>
  );
}
