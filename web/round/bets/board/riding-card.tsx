import { clsx } from "clsx";
import { type ReactNode, useMemo, useState } from "react";
import { type Riding, ridingOn } from "../../../../golf/bets/riding.ts";
import { unitOf, unitsAmong } from "../../../../golf/money/units.ts";
import { seatsOf } from "../../../../golf/scores/progress.ts";
import { say } from "../../../../words/say.ts";
import { t } from "../../../../words/translate.ts";
import type { Play } from "../../../data/sync/play.ts";
import { Amount, Sums } from "../../../kit/amount.tsx";
import { Card } from "../../../kit/card.tsx";
import { Select } from "../../../kit/field.tsx";
import { Hint } from "../../../kit/note.tsx";
import { awaitedCalls } from "../calls/hole-news.ts";
import { resultName } from "../names.ts";

/** With no more than these, where each would stand is shown without a tap. */
const FEW_BETS = 3;

const WAYS: [keyof Riding, string][] = [
  ["win", t("Win it")],
  ["halve", t("Halve it")],
  ["lose", t("Lose it")],
];

/** What winning, halving or losing the hole does to one player, across all their bets. */
export function RidingCard({ play, hole }: { play: Play; hole: number }): ReactNode {
  const { round, group } = play;
  const [chosen, setChosen] = useState(play.seat);
  const [way, setWay] = useState<keyof Riding | undefined>(round.bets.length <= FEW_BETS ? "win" : undefined);
  const players = seatsOf(round, group).filter(({ id }) =>
    round.bets.some(({ seats }) => seats.includes(id)),
  );
  const seat = (players.find(({ id }) => id === chosen) ?? players[0])?.id;
  const byUnit = useMemo(
    () =>
      unitsAmong(round.bets.map(unitOf)).flatMap((unit) => {
        const stakes = seat && ridingOn(round, seat, hole, unit);
        return stakes ? [{ unit, stakes }] : [];
      }),
    [round, seat, hole],
  );
  const riding = byUnit.length > 0;
  if (!seat || (!riding && chosen === play.seat && round.bets.length === 1)) return null;
  return (
    <Card
      title={t`Riding on hole ${hole}`}
      action={
        <Select
          aria-label={t("For")}
          className="w-[6.5rem] min-[23rem]:w-[8.5rem] sm:w-[11rem]"
          value={seat}
          onChange={({ target }) => setChosen(target.value)}
        >
          {players.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </Select>
      }
    >
      {!riding && <Hint>{t("No bet of theirs turns on this hole's scores.")}</Hint>}
      {riding && (
        <div className="tiles-3 gap-2">
          {WAYS.map(([outcome, label]) => (
            <button
              key={outcome}
              type="button"
              aria-expanded={way === outcome}
              onClick={() => setWay(way === outcome ? undefined : outcome)}
              className={clsx(
                "rounded-xl bg-muted py-2 text-sm font-semibold",
                way === outcome && "ring-2 ring-primary",
              )}
            >
              {label}{" "}
              <Sums
                sums={byUnit.map(({ unit, stakes }) => ({ unit, amount: stakes[outcome].total }))}
                className="flex items-center font-display text-2xl"
              />
            </button>
          ))}
        </div>
      )}
      {riding && !way && (
        <Hint>
          {byUnit.some(({ unit }) => unit !== "dots")
            ? t("What the hole would settle.")
            : t("Dots that the hole would settle.")}{" "}
          {t("Tap one for where it leaves each bet.")}
        </Hint>
      )}
      {riding && way && (
        <ul className="divide-y text-sm">
          {byUnit.flatMap(({ unit, stakes }) =>
            stakes[way].bets.map((stake) => (
              <li key={stake.bet} className="flex justify-between gap-3 py-1.5">
                <span className="min-w-0">
                  <b>{resultName(round, stake)}</b> · {say(stake.standing, play.round.seats)}
                </span>{" "}
                <Amount value={stake.dots} unit={unit} />
              </li>
            )),
          )}
        </ul>
      )}
      {riding &&
        awaitedCalls(play, hole).map(({ prompt }, place) => (
          <p key={place} className="text-sm text-muted-foreground">
            {t`${prompt}: that bet is counted here once the call is made.`}
          </p>
        ))}
    </Card>
  );
}
