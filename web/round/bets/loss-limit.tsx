import { type ReactNode, useState } from "react";
import { lossLimitIn } from "../../../golf/bets/loss-limit.ts";
import { MAX_STAKE } from "../../../golf/money/dots.ts";
import { maxStakeIn, UNITS, unitOf } from "../../../golf/money/units.ts";
import { t } from "../../../words/translate.ts";
import type { Play } from "../../data/sync/play.ts";
import { Labelled } from "../../kit/field.tsx";
import { MoneyInput } from "../../kit/money-input.tsx";
import { NumberInput } from "../../kit/number-input.tsx";
import { stateLossLimits } from "./names.ts";
import { Term } from "./term.tsx";

const HINT = t("Over all the bets. The winners give up the rest, in proportion to their winnings.");

/** Units are never exchanged, so each that the round is played for has its own limit. */
export function LossLimit({ play }: { play: Play }): ReactNode {
  const { round } = play;
  const units = UNITS.filter(
    (unit) => lossLimitIn(round, unit) !== null || round.bets.some((bet) => unitOf(bet) === unit),
  );
  return (
    <Term name={t("Loss limit")} now={stateLossLimits(round) || t("None")}>
      {(units.length > 0 ? units : ["dots" as const]).map((unit) =>
        unit === "dots" ? (
          <DotsLimit key={unit} play={play} />
        ) : (
          <Labelled key={unit} label={t`The most that anyone can lose, in ${unit}`} hint={HINT}>
            {(control) => (
              <MoneyInput
                {...control}
                placeholder={t("No limit")}
                currency={unit}
                max={100 * maxStakeIn(unit)}
                value={lossLimitIn(round, unit)}
                onChange={(limit) =>
                  play.send({ type: "round.limitLoss", currency: unit, limit: limit || null })
                }
              />
            )}
          </Labelled>
        ),
      )}
    </Term>
  );
}

function DotsLimit({ play }: { play: Play }): ReactNode {
  const lossLimit = lossLimitIn(play.round, "dots");
  // Sent when the field is left: on the way to 50, nobody should be told that the limit is 5.
  const [typed, setTyped] = useState<number | null>();
  const save = (): void => {
    if (typed !== undefined) play.send({ type: "round.limitLoss", limit: typed || null });
    setTyped(undefined);
  };
  return (
    <Labelled label={t("The most that anyone can lose")} hint={HINT}>
      {(control) => (
        <NumberInput
          {...control}
          placeholder={t("No limit")}
          enterKeyHint="done"
          min={0}
          max={100 * MAX_STAKE}
          value={typed === undefined ? lossLimit : typed}
          onChange={setTyped}
          onBlur={save}
          onKeyDown={({ key }) => key === "Enter" && save()}
        />
      )}
    </Labelled>
  );
}
