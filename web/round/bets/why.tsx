import { type ReactNode, useMemo } from "react";
import { count } from "#language/grammar.ts";
import { awardsBehind, type Question, type Reason, withWorking } from "../../../golf/bets/why.ts";
import { type Working, workingOf } from "../../../golf/bets/working.ts";
import { isForMoney, isMoney } from "../../../golf/money/purses.ts";
import { addSums, type Sum, type Unit } from "../../../golf/money/units.ts";
import { titleOf } from "../../../golf/play/legs.ts";
import type { BetId, Round, SeatId } from "../../../golf/round.ts";
import type { Settlement } from "../../../golf/settle.ts";
import { say } from "../../../words/say.ts";
import { t } from "../../../words/translate.ts";
import type { Facts } from "../../data/sync/play.ts";
import { Amount, Sums } from "../../kit/amount.tsx";
import { Fold } from "../../kit/fold.tsx";
import { Note } from "../../kit/note.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { Moves } from "./moves.tsx";
import { nameIn, resultName } from "./names.ts";
import { WorkingShown } from "./working.tsx";

/** A finished round's result is stored without its working, and in a large outing without its reasons. */
export function useExplained({ round, status, settlement }: Facts, bet?: BetId): Settlement {
  const paid = settlement();
  return useMemo(
    () => (status === "completed" ? withWorking(round, paid, bet) : paid),
    [round, status, paid, bet],
  );
}

export function WhySheet({
  play,
  onClose,
  ...asked
}: Question & { play: Facts; onClose(): void }): ReactNode {
  const { round } = play;
  const { seat, hole, leg } = asked;
  const settlement = useExplained(play, asked.bet);
  const asLeg = settlement.bets.find(({ bet }) => bet === asked.bet)?.legs[leg ?? -1];
  const working = asLeg && workingOf(asLeg);
  const awards = asLeg && asLeg.state !== "won" ? [] : awardsBehind(settlement, asked);
  const totalOf = (some: Reason[]): Sum[] =>
    addSums(some.map(({ unit, amounts }) => ({ unit, amount: amounts[seat ?? ""] ?? 0 })));
  const partOf = ({ bet, unit }: Reason): string => bet ?? `limit ${unit}`;
  const parts = [...new Set(awards.map(partOf))].map((id) => awards.filter((award) => partOf(award) === id));
  const cash = settlement.purses.some(isMoney);
  const legTitle = asLeg && say(titleOf(asLeg), round.seats);
  const player = seat && nameIn(round, seat);
  const total = cash ? t("The balance") : t("The dots");
  const theirs = cash ? t`${player}'s balance` : t`${player}'s dots`;
  const subject = seat ? theirs : (legTitle ?? (hole ? t`Hole ${hole}` : total));
  return (
    <Sheet title={t`Why: ${subject}`} onClose={onClose}>
      {!settlement.whole && <Note tone="warning">{t("Update to see every bet, and the total.")}</Note>}
      {awards.length === 0 && (
        <p className="text-muted-foreground">{t("Nothing has been won or lost here.")}</p>
      )}
      {parts.map((part) => {
        const [first] = part;
        const name = first && resultName(round, first);
        return (
          <section key={first && partOf(first)} aria-label={name}>
            <h3 className="flex justify-between gap-3 border-b pb-1 font-display text-lg font-semibold">
              <span className="min-w-0">{name}</span> {seat && <Sums sums={totalOf(part)} />}
            </h3>
            <Awards
              round={round}
              awards={part}
              brief={Boolean(asLeg)}
              unit={first?.unit ?? "dots"}
              seat={seat}
            />
          </section>
        );
      })}
      {working && <WorkingShown round={round} working={working} />}
      {seat && parts.length > 1 && settlement.whole && (
        <p className="flex justify-between border-t-2 border-foreground pt-2 font-display text-lg font-semibold">
          <span>{t("In all")}</span> <Sums sums={totalOf(awards)} />
        </p>
      )}
    </Sheet>
  );
}

interface AwardsProps {
  round: Round;
  awards: Pick<Reason, "reason" | "amounts" | "earned" | "working">[];
  unit: Unit;
  /** Shows only this player's share. */
  seat?: SeatId;
  /** Leaves out the working. */
  brief?: boolean;
}

export function Awards({ round, awards, unit, seat, brief }: AwardsProps): ReactNode {
  return (
    <ul className="divide-y text-sm">
      {awards.map(({ reason, amounts, earned, working }, place) => (
        <li key={place} className="flex justify-between gap-3 py-2">
          <div className="min-w-0 flex-1">
            <p>{say(reason, round.seats)}</p>
            {seat ? (
              Boolean(earned[seat]) &&
              !isForMoney(round) && (
                <p className="text-muted-foreground">{t`Earns ${count(earned[seat] ?? 0, "dot")} towards a level.`}</p>
              )
            ) : (
              <Moves round={round} amounts={amounts} unit={unit} />
            )}
            {!brief && <WorkingFold round={round} working={working?.()} />}
          </div>
          {seat && Boolean(amounts[seat]) && <Amount value={amounts[seat] ?? 0} unit={unit} />}
        </li>
      ))}
    </ul>
  );
}

function WorkingFold({ round, working }: { round: Round; working: Working | undefined }): ReactNode {
  if (!working) return null;
  const shown = <WorkingShown round={round} working={working} />;
  if (!working.match) return <div className="text-muted-foreground">{shown}</div>;
  return (
    <Fold title={t("Hole by hole")} className="-mb-2">
      {shown}
    </Fold>
  );
}
