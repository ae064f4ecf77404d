import { Plus, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { type Item, MAX_ITEM_NAME } from "../../../../golf/bets/options.ts";
import { newShortId } from "../../../../protocol/ids.ts";
import { t } from "../../../../words/translate.ts";
import { Button } from "../../../kit/button.tsx";
import { Field } from "../../../kit/field.tsx";
import { StepperRow } from "../../../kit/stepper-row.tsx";

interface Props {
  items: Item[];
  most: number;
  min: number;
  max: number;
  onChange(items: Item[]): void;
}

/** Things that the group names for itself, each with a value. */
export function ItemsField({ items, most, min, max, onChange }: Props): ReactNode {
  const [typed, setTyped] = useState("");
  const name = typed.trim();
  const taken = items.some((item) => item.name.toLowerCase() === name.toLowerCase());
  const add = (): void => {
    if (!name || taken) return;
    onChange([...items, { id: newShortId(), name, value: 1 }]);
    setTyped("");
  };
  return (
    <>
      {items.map((item, place) => (
        <div key={item.id} className="grid grid-cols-[minmax(0,1fr)_auto]">
          <StepperRow
            label={item.name}
            min={min}
            max={max}
            value={item.value}
            onChange={(value) => onChange(items.with(place, { ...item, value }))}
          />
          <Button
            variant="ghost"
            size="icon"
            aria-label={t`Remove ${item.name}`}
            onClick={() => onChange(items.toSpliced(place, 1))}
          >
            <X />
          </Button>
        </div>
      ))}
      {items.length < most && (
        <div className="flex items-start gap-2">
          <Field
            label={t("Name")}
            className="flex-1"
            maxLength={MAX_ITEM_NAME}
            value={typed}
            error={taken ? t("That one is already on the list.") : undefined}
            onChange={({ target }) => setTyped(target.value)}
            onKeyDown={({ key }) => key === "Enter" && add()}
          />
          <Button variant="soft" className="mt-6" disabled={!name || taken} onClick={add}>
            <Plus aria-hidden /> {t("Add")}
          </Button>
        </div>
      )}
    </>
  );
}
