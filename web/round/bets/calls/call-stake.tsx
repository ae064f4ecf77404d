import type { ReactNode } from "react";
import type { BetId } from "../../../../golf/round.ts";
import { t } from "../../../../words/translate.ts";
import type { Facts } from "../../../data/sync/play.ts";
import { MoneyInput } from "../../../kit/money-input.tsx";
import { Stepper } from "../../../kit/stepper.tsx";
import { ownStake, type ShownCall } from "./hole-news.ts";
import { setCall } from "./set-call.ts";

interface Props {
  play: Facts;
  bet: BetId;
  offer: ShownCall;
}

/** What a call that has been made is played for. */
export function CallStake({ play, bet, offer }: Props): ReactNode {
  const { made, stake, prompt } = offer;
  if (!made || !stake) return null;
  const currency = play.cells[`bet/${bet}`]?.currency;
  const control = {
    max: stake.max,
    value: ownStake(offer) ?? stake.usual,
    onChange: (amount: number | null) =>
      setCall(play, { ...offer, bet }, { ...Object(made.value), stake: amount ?? stake.usual }),
  };
  return (
    <div className="flex basis-full flex-wrap items-center justify-end gap-x-2 pb-1.5">
      <span aria-hidden className="text-sm text-muted-foreground">
        {currency ? t("At stake") : t("Dots at stake")}
      </span>
      {currency ? (
        <MoneyInput
          aria-label={t`Stake in ${currency}: ${prompt}`}
          className="w-24"
          currency={currency}
          {...control}
        />
      ) : (
        <Stepper label={t`Stake, ${prompt}`} min={0} {...control} />
      )}
    </div>
  );
}
