import { type ReactNode, useState } from "react";
import { either } from "#language/grammar.ts";
import { type Bill, debtsOf } from "../../../golf/crews/money.ts";
import { CURRENCIES, CURRENCY_CODES, type Currency } from "../../../golf/money/units.ts";
import { mayChange, type NewBill } from "../../../protocol/crews/money.ts";
import type { CrewHome } from "../../../protocol/crews/views.ts";
import { newLongId } from "../../../protocol/ids.ts";
import { JOURNAL_LIMITS, type JournalEntry } from "../../../protocol/tab/journal.ts";
import { figure } from "../../../words/format.ts";
import { t } from "../../../words/translate.ts";
import { Button } from "../../kit/button.tsx";
import { Chip } from "../../kit/chip.tsx";
import { Confirm } from "../../kit/confirm.tsx";
import { useDraft, useDraftBasis } from "../../kit/draft.ts";
import { Field, Labelled } from "../../kit/field.tsx";
import { MoneyInput, UnitSelect } from "../../kit/money-input.tsx";
import { Hint } from "../../kit/note.tsx";
import { Picker } from "../../kit/picker.tsx";
import { Segmented } from "../../kit/segmented.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { StepperRow } from "../../kit/stepper-row.tsx";
import { useChange } from "../../money/use-change.ts";
import { type Closing, dayOf } from "../crew.ts";
import { crewApi } from "../queries.ts";
import type { BookProps } from "./money-view.tsx";

export const BILL_WORDS: Record<Bill["kind"], { action: string; what: string; about: string }> = {
  expense: { action: t("Add an expense"), what: "", about: "" },
  dues: {
    action: t("Charge dues"),
    what: t("Dues"),
    about: t("Each of these members owes the kitty this much."),
  },
  prize: {
    action: t("Award a prize"),
    what: t("Prize"),
    about: t("The kitty owes each of these members this much."),
  },
  added: {
    action: t("Add money"),
    what: t("Added money"),
    about: t("Choose who puts it up. For a sponsor's cash, that is the treasurer, who was handed it."),
  },
  "roll-over": {
    action: t("Roll a pot over"),
    what: t("Pot rolled over"),
    about: t("When nobody wins a pot, each player's stake goes to the kitty. Pay it out later as a prize."),
  },
};

const evenly = (members: string[]): Bill["shares"] => Object.fromEntries(members.map((id) => [id, 1]));
const regularsOf = ({ members }: CrewHome): string[] =>
  members.filter(({ role }) => role === "regular").map(({ id }) => id);
const lastField = ({ last }: CrewHome): string[] => last?.results.map(({ member }) => member) ?? [];

function blank(crew: CrewHome, kind: Bill["kind"]): NewBill {
  const people = {
    expense: regularsOf(crew),
    dues: regularsOf(crew),
    prize: [],
    added: [crew.treasurer ?? ""],
    "roll-over": lastField(crew),
  };
  return {
    kind,
    what: BILL_WORDS[kind].what,
    unit: crew.currency,
    amount: 0,
    paidBy: kind === "expense" ? crew.me : null,
    shares: evenly(people[kind]),
  };
}

/** What was typed stays on screen: 120 dollars become 120 yen, and not 12,000. */
const sameFigure = (amount: number, from: Currency, to: Currency): number =>
  Math.round(amount * 10 ** (CURRENCIES[to].decimals - CURRENCIES[from].decimals));

/** A new bill of some kind, or one that is in the book. */
export function BillSheet({
  crew,
  book,
  of,
  onClose,
}: BookProps & Closing & { of: Bill["kind"] | JournalEntry }): ReactNode {
  const { make, busy } = useChange();
  const kept = typeof of === "string" ? undefined : of;
  const id = useDraftBasis("bill:id", newLongId);
  const [bill, setBill] = useDraft(
    "bill",
    (): NewBill =>
      typeof of === "string"
        ? blank(crew, of)
        : { ...(of.about as NewBill), what: of.note ?? "", replaces: of.id },
  );
  const { kind, what, paidBy, unit, amount, shares } = bill;
  const sharing = Object.keys(shares).filter((member) => shares[member]);
  const [split, setSplit] = useDraft(
    "bill:split",
    kept && sharing.length === 0
      ? "kitty"
      : Object.values(shares).some((share) => share > 1)
        ? "shares"
        : "even",
  );
  const [removing, setRemoving] = useState(false);
  const change = (edit: Partial<NewBill>): void => setBill({ ...bill, ...edit });
  const setShare = (member: string, share: number): void =>
    change({ shares: { ...shares, [member]: share } });
  const members = crew.members.filter(
    (member) => member.role !== "left" || member.id in shares || member.id === paidBy,
  );
  const parts = new Map(
    debtsOf({ ...bill, paidBy: null }, book.kitty).map((debt) => [debt.from, figure(debt.amount, unit)]),
  );
  const editable = !kept || mayChange(book.me, kept);
  if (kept && removing) {
    return (
      <Confirm
        title={t`Remove ${kept.note}?`}
        description={t("It comes off the balances. Payments already marked stay.")}
        action={t("Remove")}
        destructive
        onConfirm={() =>
          make(() => crewApi.entries[":entry"].$delete({ param: { id: crew.id, entry: kept.id } }), onClose)
        }
        onClose={() => setRemoving(false)}
      />
    );
  }
  const json = {
    ...bill,
    shares: split === "kitty" ? {} : Object.fromEntries(Object.entries(shares).filter(([, share]) => share)),
  };
  const footer = editable && (
    <>
      {kept && (
        <Button variant="destructive" disabled={busy} onClick={() => setRemoving(true)}>
          {t("Remove")}
        </Button>
      )}
      <Button
        disabled={busy || !what.trim() || amount === 0 || (sharing.length === 0 && split !== "kitty")}
        onClick={() =>
          make(() => crewApi.bills[":entry"].$put({ param: { id: crew.id, entry: id }, json }), onClose)
        }
      >
        {t("Save")}
      </Button>
    </>
  );
  const pick = (label: string, people: string[]): ReactNode => (
    <Button variant="link" size="small" className="px-1" onClick={() => change({ shares: evenly(people) })}>
      {label}
    </Button>
  );
  return (
    <Sheet
      title={kept?.note ?? BILL_WORDS[kind].action}
      description={BILL_WORDS[kind].about}
      footer={footer}
      onClose={onClose}
    >
      <fieldset disabled={!editable} className="flex min-w-0 flex-col gap-3">
        <Field
          label={t("What for")}
          placeholder={t("Green fees")}
          maxLength={60}
          value={what}
          onChange={({ target }) => change({ what: target.value })}
        />
        <div className="tiles-8 gap-3">
          <Labelled label={kind === "expense" ? t("Amount") : t("Amount each")}>
            {(control) => (
              <MoneyInput
                {...control}
                eager
                currency={unit}
                max={JOURNAL_LIMITS.amount}
                value={amount || null}
                onChange={(next) => change({ amount: next ?? 0 })}
              />
            )}
          </Labelled>
          <Labelled label={t("Currency")}>
            {(control) => (
              <UnitSelect
                {...control}
                units={CURRENCY_CODES}
                value={unit}
                onChange={(next) => change({ unit: next, amount: sameFigure(amount, unit, next) })}
              />
            )}
          </Labelled>
        </div>
        {paidBy && (
          <>
            <Picker
              label={t("Paid by")}
              value={paidBy}
              choices={members.map((member) => [member.id, member.name])}
              onChange={(paidBy) => change({ paidBy })}
            />
            <Segmented<string>
              label={t("Split")}
              choices={{
                even: t("Evenly"),
                shares: t("By shares"),
                ...((book.me.keepsBook || split === "kitty") && { kitty: t("The kitty pays") }),
              }}
              value={split}
              onChange={(next) => {
                setSplit(next);
                change({ shares: evenly(sharing) });
              }}
            />
          </>
        )}
        {split === "shares" &&
          members.map(({ id, name }) => (
            <StepperRow
              key={id}
              label={name}
              hint={parts.get(id) ?? t("Not in this")}
              min={0}
              max={100}
              value={shares[id] ?? 0}
              onChange={(share) => setShare(id, share)}
            />
          ))}
        {split === "even" && (
          <>
            <div className="-my-2 flex flex-wrap gap-x-2">
              {pick(t("Regulars"), regularsOf(crew))}
              {crew.last && pick(t`Played ${dayOf(crew.last.date)}`, lastField(crew))}
              {pick(t("Nobody"), [])}
            </div>
            <div className="flex flex-wrap gap-1.5">
              {members.map(({ id, name }) => (
                <Chip key={id} on={Boolean(shares[id])} onClick={() => setShare(id, Number(!shares[id]))}>
                  {name}
                </Chip>
              ))}
            </div>
            {paidBy && parts.size > 0 && <Hint>{t`${either([...new Set(parts.values())])} each.`}</Hint>}
          </>
        )}
      </fieldset>
    </Sheet>
  );
}
