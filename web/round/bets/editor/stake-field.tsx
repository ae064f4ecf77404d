import { type ReactNode, useId } from "react";
import { count } from "#language/grammar.ts";
import { betCard } from "../../../../golf/bets/bet-card.ts";
import { optionsOf, stakedIn } from "../../../../golf/bets/bets.ts";
import { MAX_EARNED } from "../../../../golf/money/dots.ts";
import { isPot } from "../../../../golf/money/pots.ts";
import { type Currency, maxStakeIn, unitOf } from "../../../../golf/money/units.ts";
import { figure } from "../../../../words/format.ts";
import { say } from "../../../../words/say.ts";
import { t } from "../../../../words/translate.ts";
import { Labelled } from "../../../kit/field.tsx";
import { MoneyInput, PlayFor } from "../../../kit/money-input.tsx";
import type { Editing } from "./editing.ts";

const totalAtStake = ({ round, game, bet }: Pick<Editing, "round" | "game" | "bet">): number | undefined =>
  game.stake.total?.(betCard(round, bet), optionsOf(game, bet));

export function StakeField(editing: Editing): ReactNode {
  const { game, bet, onChange } = editing;
  return (
    <>
      {bet.currency ? <CashStake {...editing} currency={bet.currency} /> : <StakeSlider {...editing} />}
      <PlayFor unit={unitOf(bet)} onChange={(unit) => onChange(stakedIn(game, bet, unit))} />
    </>
  );
}

function CashStake({ currency, ...editing }: Editing & { currency: Currency }): ReactNode {
  const { game, bet, onChange } = editing;
  const total = totalAtStake(editing);
  return (
    <Labelled
      label={isPot(bet) ? t("Buy-in") : t`Stake per ${say(game.stake.per)}`}
      hint={total !== undefined && t`${figure(total, currency)} in all`}
    >
      {(control) => (
        <MoneyInput
          {...control}
          className="font-display text-2xl font-semibold"
          currency={currency}
          max={maxStakeIn(currency)}
          value={bet.stake}
          onChange={(stake) => onChange({ stake: stake ?? 0 })}
        />
      )}
    </Labelled>
  );
}

function StakeSlider(editing: Editing): ReactNode {
  const { game, bet, onChange } = editing;
  const id = useId();
  const total = totalAtStake(editing);
  return (
    <div>
      <div className="flex items-baseline justify-between gap-2">
        <p className="text-sm">
          <label htmlFor={id} className="font-semibold">
            {t`Dots per ${say(game.stake.per)}`}
          </label>{" "}
          <span className="text-muted-foreground">{t("(points, not money)")}</span>
        </p>
        <span aria-hidden className="font-display text-2xl font-semibold">
          {bet.stake}
        </span>
      </div>
      <input
        id={id}
        type="range"
        min={1}
        max={MAX_EARNED}
        step={1}
        value={bet.stake}
        aria-valuetext={count(bet.stake, "dot")}
        onChange={({ target }) => onChange({ stake: target.valueAsNumber })}
        className="block h-11 w-full accent-primary"
      />
      {total !== undefined && (
        <p className="flex items-baseline justify-between rounded-xl bg-accent px-3 py-2 font-semibold text-accent-foreground">
          <span>{t("Total Possible Dots")}</span> <span className="font-display text-xl">{total}</span>
        </p>
      )}
    </div>
  );
}
