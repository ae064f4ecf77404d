import type { ReactNode } from "react";
import { inWords } from "#language/grammar.ts";
import { gameOf, isNet, isOffHandicaps, optionsOf } from "../../../golf/bets/bets.ts";
import type { Game } from "../../../golf/bets/game.ts";
import { applies, type Item, type Option, usualOptions } from "../../../golf/bets/options.ts";
import { type Unit, unitOf } from "../../../golf/money/units.ts";
import type { Bet } from "../../../golf/round.ts";
import { explain } from "../../../words/explain.ts";
import { figure, signed } from "../../../words/format.ts";
import { say } from "../../../words/say.ts";
import { t } from "../../../words/translate.ts";
import type { Facts } from "../../data/sync/play.ts";
import { Card } from "../../kit/card.tsx";
import { Fold } from "../../kit/fold.tsx";
import { Empty } from "../../kit/states.tsx";
import { playsAlone } from "../players/alone.ts";
import { BASES, Working } from "./editor/handicap-field.tsx";
import { betName, betStatement } from "./names.ts";
import { optionInWords } from "./option-in-words.ts";

interface Ruled {
  game: Game;
  bet: Bet;
}

/** The rules of each bet, as they are set. */
export function RulesCards({ play }: { play: Facts }): ReactNode {
  const { round } = play;
  const alone = playsAlone(play);
  if (round.bets.length === 0)
    return <Empty title={t("No bets")} text={t("The host can add one under Bets.")} />;
  return round.bets.map((bet) => {
    const game = gameOf(bet);
    return (
      <Card key={bet.id} title={betName(round, bet)}>
        {game && <p className="text-muted-foreground">{say(game.description)}</p>}
        <p className="font-semibold">{betStatement(round, bet)}</p>
        {game && (
          <>
            {!alone && <RulesList game={game} bet={bet} />}
            <Settings game={game} bet={bet} alone={alone} />
            {isNet(bet) && (
              <Fold title={t("Who gets strokes, and why")} className="-my-2">
                <Working round={round} game={game} bet={bet} />
              </Fold>
            )}
          </>
        )}
      </Card>
    );
  });
}

/** Without a bet, they are the rules that the game is usually played by. */
export function RulesList({ game, bet }: { game: Game; bet?: Bet }): ReactNode {
  return (
    <ul className="flex list-disc flex-col gap-1 pl-5 text-sm marker:text-primary">
      {game.rules(bet ? optionsOf(game, bet) : usualOptions(game.options)).map((rule, place) => (
        <li key={place}>{explain(rule)}</li>
      ))}
    </ul>
  );
}

function settingText(given: Option, value: unknown, unit: Unit): string {
  const option = optionInWords(given);
  switch (option.control) {
    case "toggle":
      return value ? t("Yes") : t("No");
    case "choice":
      return option.choices[String(value)] ?? String(value);
    case "number":
      return (value === 0 && option.zero) || figure(Number(value), option.isStake ? unit : "dots");
    case "table":
      if (option.isStake)
        return (
          (value as number[]).flatMap((prize) => (prize ? figure(prize, unit) : [])).join(", ") || t("None")
        );
      return option.rows.map((row, place) => `${row} ${(value as number[])[place]}`).join(", ");
    case "items":
      return (value as Item[]).map((item) => `${item.name} ${signed(item.value)}`).join(", ") || t("None");
  }
}

/** Each of a bet's settings by its label. For a player `alone`, only those that say how the card is counted. */
export function settingsOf({
  game,
  bet,
  alone,
}: Ruled & { alone?: boolean }): [label: string, value: string][] {
  const values = optionsOf(game, bet);
  const { basis, allowance } = bet.handicap;
  const isShare = allowance !== null && allowance < 100 && isOffHandicaps(bet);
  const stake: [string, string] = [
    t("Stake"),
    t`${inWords(bet.stake, unitOf(bet))} per ${say(game.stake.per)}`,
  ];
  return [
    ...(alone ? [] : [stake]),
    ...Object.entries(game.options)
      .filter(
        ([, option]) =>
          applies(option, values, Boolean(bet.currency)) && (!alone || option.control === "table"),
      )
      .map(([name, option]): [string, string] => [
        say(option.label),
        settingText(option, values[name], unitOf(bet)),
      ]),
    [t("Handicaps"), isShare ? t`${BASES[basis]}, at ${allowance}%` : BASES[basis]],
  ];
}

function Settings(ruled: Ruled & { alone: boolean }): ReactNode {
  return (
    <div>
      <h3 className="font-semibold">{t("Scoring Rules")}</h3>
      <dl className="divide-y text-sm">
        {settingsOf(ruled).map(([label, value]) => (
          <div key={label} className="flex flex-wrap justify-between gap-x-4 py-1.5">
            <dt className="text-muted-foreground">{label}</dt>
            <dd className="ml-auto min-w-0 text-right font-semibold">{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
