import type { ReactNode } from "react";
import { list } from "#language/grammar.ts";
import { isPot } from "../../../golf/money/pots.ts";
import { addSums, type Sum, unitOf } from "../../../golf/money/units.ts";
import type { Bet } from "../../../golf/round.ts";
import type { Action } from "../../../protocol/round/apply.ts";
import { cellsOf } from "../../../protocol/round/cells.ts";
import { holderOf } from "../../../protocol/round/read.ts";
import { figure } from "../../../words/format.ts";
import { t } from "../../../words/translate.ts";
import type { Facts } from "../../data/sync/play.ts";
import { Button } from "../../kit/button.tsx";
import { Card } from "../../kit/card.tsx";
import { Hint } from "../../kit/note.tsx";
import { Picker } from "../../kit/picker.tsx";
import { Switch } from "../../kit/switch.tsx";
import { nameOf } from "../scoring/whereabouts.ts";
import { betName } from "./names.ts";

/** The pots for money: who holds each, and one list of who has paid in. */
export function Pots({ play }: { play: Facts }): ReactNode {
  const { cells, round } = play;
  const buyInOf = (bet: Bet, seat: string) => cells[`buyIn/${bet.id}/${seat}`];
  const paidInto = cellsOf(cells, "buyIn").map(([key]) => key.split("/"));
  const pots = round.bets.filter(
    (bet) => paidInto.some(([id]) => id === bet.id) || (bet.currency && isPot(bet)),
  );
  if (pots.length === 0) return null;

  const mayTick = (bet: Bet): boolean => play.isHost || play.seat === holderOf(cells, bet.id);
  // Somebody who paid in stays in the list, even off the card, until they have it back.
  const seats = new Set([...play.people.map(({ id }) => id), ...paidInto.map(([, seat = ""]) => seat)]);
  const entrants = [...seats]
    .map((seat) => {
      const theirs = pots.filter(
        (bet) => seat !== holderOf(cells, bet.id) && (bet.seats.includes(seat) || buyInOf(bet, seat)),
      );
      return { seat, theirs, unpaid: theirs.filter((bet) => !buyInOf(bet, seat)) };
    })
    .filter(({ theirs }) => theirs.length > 0);
  const ticking = (seat: string, bets: Bet[], paid: boolean): Action[] =>
    bets.filter(mayTick).map(({ id }) => ({ type: "pot.payIn", bet: id, seat, paid }));
  const theRest = entrants.flatMap(({ seat, unpaid }) => ticking(seat, unpaid, true));
  const inAll = (sums: Sum[]): string => list(addSums(sums).map(({ amount, unit }) => figure(amount, unit)));
  const stakes = (bets: Bet[]): Sum[] => bets.map((bet) => ({ unit: unitOf(bet), amount: bet.stake }));

  return (
    <Card title={t("Buy-ins")} className="gap-1">
      {pots.map((bet) => (
        <Picker
          key={bet.id}
          label={t`${betName(round, bet)} pot of ${figure(bet.stake * bet.seats.length, unitOf(bet))} is held by`}
          className="py-1"
          disabled={!play.isHost}
          value={holderOf(cells, bet.id)}
          choices={[...new Set([...play.people.map(({ id }) => id), holderOf(cells, bet.id)])].map((seat) => [
            seat,
            nameOf(play, seat),
          ])}
          onChange={(seat) => play.send({ type: "pot.hold", bet: bet.id, seat })}
        />
      ))}
      <Hint>{t("The holder collects from everybody, and pays the winners.")}</Hint>
      <div className="flex min-h-12 flex-wrap items-center justify-between gap-x-2 border-b py-1">
        <p role="status" className="text-sm font-semibold">
          {t`${entrants.filter(({ unpaid }) => unpaid.length === 0).length} of ${entrants.length} paid in`}
        </p>
        {theRest.length > 0 && (
          <Button variant="soft" size="small" onClick={() => play.send(...theRest)}>
            {t("Everyone has paid")}
          </Button>
        )}
      </div>
      {entrants.map(({ seat, theirs, unpaid }) => {
        const handed = inAll(theirs.flatMap((bet) => buyInOf(bet, seat) ?? []));
        const due = inAll(stakes(theirs.filter((bet) => bet.seats.includes(seat))));
        const isPaid = !unpaid.some(mayTick) && unpaid.length < theirs.length;
        return (
          <Switch
            key={seat}
            label={t`${nameOf(play, seat)} paid in`}
            hint={
              !handed || handed === due
                ? due
                : due
                  ? t`Handed over ${handed}, for ${due}`
                  : t`Handed over ${handed}, and is owed it back`
            }
            checked={isPaid}
            disabled={!theirs.some(mayTick)}
            onChange={(paid) => play.send(...ticking(seat, paid ? unpaid : theirs, paid))}
          />
        );
      })}
    </Card>
  );
}
