/** A 27- or 36-hole total: the last round's bet starts from the totals of the one before. */
import { type ReactNode, useState } from "react";
import { betCard } from "../../../../golf/bets/bet-card.ts";
import { canSpan } from "../../../../golf/bets/bets.ts";
import { broughtForward, seatsBefore } from "../../../../golf/bets/brought.ts";
import { broughtBy } from "../../../../golf/play/sides.ts";
import { sameName } from "../../../../protocol/text.ts";
import { say } from "../../../../words/say.ts";
import { t } from "../../../../words/translate.ts";
import { playOf } from "../../../data/sync/play.ts";
import { savedRounds } from "../../../data/sync/rounds.ts";
import { Button } from "../../../kit/button.tsx";
import { Labelled } from "../../../kit/field.tsx";
import { NumberInput } from "../../../kit/number-input.tsx";
import { toastError } from "../../../kit/toast.ts";
import { betName } from "../names.ts";
import type { Editing } from "./editing.ts";

const ROUNDS_OFFERED = 3;

/** The totals in the last rounds that were finished on this phone. */
const earlierTotals = () =>
  savedRounds()
    .map((store) => playOf(store))
    .filter(({ status }) => status === "completed")
    .sort((a, b) => (b.cells.startedAt ?? 0) - (a.cells.startedAt ?? 0))
    .slice(0, ROUNDS_OFFERED)
    .flatMap(({ id, round, cells }) =>
      round.bets.filter(canSpan).map((bet) => ({ id, round, bet, at: cells.startedAt ?? 0 })),
    );

const moment = (at: number): string =>
  new Date(at).toLocaleString(undefined, { weekday: "short", hour: "numeric", minute: "2-digit" });

export function BroughtField({ round, bet, onChange }: Editing): ReactNode {
  const [earlier] = useState(earlierTotals);
  const card = betCard(round, bet);
  const { par = 0, totals = {}, from } = bet.before ?? {};
  const bring = (last: (typeof earlier)[number]): void => {
    const seats = seatsBefore(last.round, last.bet, card.seats, sameName);
    if (Object.keys(seats).length === 0) toastError(t("Nobody in this bet played in that one"));
    else onChange({ before: broughtForward(last.round, { round: last.id, bet: last.bet.id, seats }) });
  };
  const type = (seats: string[], total: number | null): void => {
    const others = <Value,>(bySeat: Record<string, Value>) =>
      Object.entries(bySeat).filter(([seat]) => !seats.includes(seat));
    const all = [...others(totals), ...(total === null ? [] : seats.map((seat) => [seat, total] as const))];
    const followed = from && { ...from, seats: Object.fromEntries(others(from.seats)) };
    onChange({ before: all.length > 0 ? { par, totals: Object.fromEntries(all), from: followed } : null });
  };
  return (
    <>
      <p className="text-sm text-muted-foreground">
        {t(
          "For one total over 27 or 36 holes, play the earlier rounds for no stake, and bring their totals forward here. They follow any correction to that round, unless you type over them.",
        )}
      </p>
      {earlier.map((last) => (
        <Button key={last.id + last.bet.id} variant="soft" size="small" onClick={() => bring(last)}>
          {t`From ${betName(last.round, last.bet)}, ${moment(last.at)}`}
        </Button>
      ))}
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
