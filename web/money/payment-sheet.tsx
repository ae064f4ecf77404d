import type { ReactNode } from "react";
import type { Payment } from "../../golf/money/purses.ts";
import { UNITS } from "../../golf/money/units.ts";
import { JOURNAL_LIMITS, type Marked } from "../../protocol/tab/journal.ts";
import { t } from "../../words/translate.ts";
import { Button } from "../kit/button.tsx";
import { useDraft } from "../kit/draft.ts";
import { Field, Labelled, Select } from "../kit/field.tsx";
import { MoneyInput, UnitSelect } from "../kit/money-input.tsx";
import { NumberInput } from "../kit/number-input.tsx";
import { Sheet } from "../kit/sheet.tsx";
import { type Book, PayLinks } from "./proposals.tsx";
import { useMarking } from "./use-marking.tsx";

interface Props {
  book: Book;
  people: string[];
  suggested: Payment;
  onClose(): void;
  children?: ReactNode;
}

/** Any payment, such as part of what is owed. */
export function PaymentSheet({ book, people, suggested, onClose, children }: Props): ReactNode {
  const { mark, busy, question } = useMarking(book, onClose, onClose);
  const [payment, setPayment] = useDraft<Marked>("payment", suggested);
  const { from, to, unit, amount } = payment;
  const change = (edit: Partial<Marked>): void => setPayment({ ...payment, ...edit });
  const typed = {
    value: amount || null,
    max: JOURNAL_LIMITS.amount,
    onChange: (next: number | null) => change({ amount: next ?? 0 }),
  };
  const footer = (
    <Button disabled={busy || amount === 0 || from === to} onClick={() => mark(payment)}>
      {t("Mark paid")}
    </Button>
  );
  return (
    <Sheet
      title={t("Record a payment")}
      description={t("Dotcard moves no money. The other side sees this, and can dispute it.")}
      footer={footer}
      onClose={onClose}
    >
      {question}
      {children}
      <div className="grid grid-cols-[repeat(auto-fit,minmax(min(100%,max(8rem,40%)),1fr))] gap-3">
        {(
          [
            ["from", "to", t("From", "the payer")],
            ["to", "from", t("To", "the payee")],
          ] as const
        ).map(([end, other, label]) => (
          <Labelled key={end} label={label} className="max-sm:col-span-full">
            {(control) => (
              <Select
                {...control}
                value={payment[end]}
                onChange={({ target }) =>
                  change({
                    [end]: target.value,
                    ...(target.value === payment[other] && { [other]: payment[end] }),
                  })
                }
              >
                {people.map((person) => (
                  <option key={person} value={person}>
                    {person === book.me ? t("You") : book.nameOf(person)}
                  </option>
                ))}
              </Select>
            )}
          </Labelled>
        ))}
        <Labelled label={t("Amount")}>
          {(control) =>
            unit === "dots" ? (
              <NumberInput {...control} {...typed} min={0} />
            ) : (
              <MoneyInput {...control} {...typed} eager currency={unit} />
            )
          }
        </Labelled>
        <Labelled label={t("In", "a currency")}>
          {(control) => (
            <UnitSelect
              {...control}
              units={UNITS}
              value={unit}
              onChange={(next) => change({ unit: next, amount: 0 })}
            />
          )}
        </Labelled>
      </div>
      <Field
        label={t("Note")}
        placeholder={t("Cash at the bar")}
        maxLength={JOURNAL_LIMITS.note}
        value={payment.note ?? ""}
        onChange={({ target }) => change({ note: target.value })}
      />
      {from === book.me && amount > 0 && <PayLinks handles={book.handlesOf(to)} sum={payment} />}
    </Sheet>
  );
}
