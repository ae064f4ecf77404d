/** A 27- or 36-hole total: the last round's bet starts from the totals of the one before. */
import type { ReactNode } from "react";
import { betCard } from "../../../../golf/bets/bet-card.ts";
import { broughtBy } from "../../../../golf/play/sides.ts";
import { say } from "../../../../words/say.ts";
import { t } from "../../../../words/translate.ts";
import { Labelled } from "../../../kit/field.tsx";
import { Hint } from "../../../kit/note.tsx";
import { NumberInput } from "../../../kit/number-input.tsx";
import { EarlierRounds } from "./earlier-rounds.tsx";
import type { Editing } from "./editing.ts";

export function BroughtField({ round, bet, onChange }: Editing): ReactNode {
  const card = betCard(round, bet);
  const { par = 0, totals = {}, from } = bet.before ?? {};
  const type = (seats: string[], total: number | null): void => {
    const others = <Value,>(bySeat: Record<string, Value>) =>
      Object.entries(bySeat).filter(([seat]) => !seats.includes(seat));
    const all = [...others(totals), ...(total === null ? [] : seats.map((seat) => [seat, total] as const))];
    const followed = from && { ...from, seats: Object.fromEntries(others(from.seats)) };
    onChange({ before: all.length > 0 ? { par, totals: Object.fromEntries(all), from: followed } : null });
  };
  return (
    <>
      <Hint>
        {t(
          "For one total over 27 or 36 holes, play the earlier rounds for no stake, and bring their totals forward here. They follow any correction to that round, unless you type over them.",
        )}
      </Hint>
      <EarlierRounds seats={card.seats} onBring={(before) => onChange({ before })} />
      <div className="grid grid-cols-2 gap-2">
        {card.sides.map((side) => (
          <Labelled key={side.seats[0]} label={say(side.name, round.seats)}>
            {(control) => (
              <NumberInput
                {...control}
                min={-2000}
                max={5000}
                placeholder={t("None")}
                value={broughtBy(card, side) ?? null}
                onChange={(total) => type(side.seats, total)}
              />
            )}
          </Labelled>
        ))}
      </div>
    </>
  );
}
