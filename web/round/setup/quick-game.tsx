import type { ReactNode } from "react";
import { stakedIn } from "../../../golf/bets/bets.ts";
import type { Game } from "../../../golf/bets/game.ts";
import { MAX_STAKE } from "../../../golf/money/dots.ts";
import { maxStakeIn, unitOf } from "../../../golf/money/units.ts";
import type { Bet } from "../../../golf/round.ts";
import { say } from "../../../words/say.ts";
import { t } from "../../../words/translate.ts";
import { Card } from "../../kit/card.tsx";
import { Labelled, Select } from "../../kit/field.tsx";
import { MoneyInput, PlayFor } from "../../kit/money-input.tsx";
import { Hint } from "../../kit/note.tsx";
import { Stepper } from "../../kit/stepper.tsx";
import { asGame, useHouseGames } from "../catalogue/house-games.ts";
import { eachOnce, groupsFor } from "../catalogue/occasions.ts";
import type { QuickForm } from "./quick-form.ts";

interface Props {
  game: Game;
  bet: Bet;
  onChange(edit: Partial<QuickForm>): void;
}

/** The game, and what it is played for. */
export function QuickGame({ game, bet, onChange }: Props): ReactNode {
  const groups = eachOnce(groupsFor(useHouseGames().games.map(asGame)));
  const alone = bet.seats.length === 1 && game.players.min === 1;
  return (
    <Card className="gap-2">
      <div className="flex flex-wrap items-end has-aria-invalid:items-start gap-3">
        <Labelled label={t("Game")} className="flex-[1_1_6rem]">
          {(control) => (
            <Select
              {...control}
              value={game.id}
              onChange={({ target }) => onChange({ game: target.value, stake: null })}
            >
              {groups.map(({ title, games }) => (
                <optgroup key={title} label={title}>
                  {games.map(({ id, name }) => (
                    <option key={id} value={id}>
                      {say(name)}
                    </option>
                  ))}
                </optgroup>
              ))}
            </Select>
          )}
        </Labelled>
        {!alone && <Stake game={game} bet={bet} onChange={onChange} />}
      </div>
      <Hint>{say(game.description)}</Hint>
      {!alone && (
        <PlayFor
          unit={unitOf(bet)}
          onChange={(unit) => onChange({ unit, stake: stakedIn(game, bet, unit).stake })}
        />
      )}
    </Card>
  );
}

function Stake({ game, bet: { stake, currency }, onChange }: Props): ReactNode {
  const change = (stake: number | null): void => onChange({ stake });
  if (currency) {
    return (
      <Labelled label={t`Stake per ${say(game.stake.per)}`} className="w-[9.5rem]">
        {(control) => (
          <MoneyInput
            {...control}
            currency={currency}
            max={maxStakeIn(currency)}
            value={stake}
            onChange={change}
          />
        )}
      </Labelled>
    );
  }
  const label = t`Dots per ${say(game.stake.per)}`;
  return (
    <div className="flex flex-col gap-1">
      <span aria-hidden className="text-sm font-semibold">
        {label}
      </span>
      <Stepper label={label} value={stake} min={1} max={MAX_STAKE} onChange={change} />
    </div>
  );
}
