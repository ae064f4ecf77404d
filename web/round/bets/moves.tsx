import type { ReactNode } from "react";
import { count } from "#language/grammar.ts";
import type { Amounts } from "../../../golf/bets/game.ts";
import type { Unit } from "../../../golf/money/units.ts";
import type { Round } from "../../../golf/round.ts";
import { t } from "../../../words/translate.ts";
import { Amount } from "../../kit/amount.tsx";
import { nameIn } from "./names.ts";

const NAMES_SHOWN = 8;

/** "Al +6  Bo −2", winners first. */
export function Moves({ round, amounts, unit }: { round: Round; amounts: Amounts; unit: Unit }): ReactNode {
  const moves = Object.entries(amounts)
    .filter(([, dots]) => dots !== 0)
    .sort(([, a], [, b]) => b - a);
  return (
    <span className="flex flex-wrap gap-x-3 text-muted-foreground">
      {moves.slice(0, NAMES_SHOWN).map(([seat, dots]) => (
        <span key={seat} className="min-w-0">
          {nameIn(round, seat)} <Amount value={dots} unit={unit} />{" "}
        </span>
      ))}
      {moves.length > NAMES_SHOWN && <span>{t`and ${count(moves.length - NAMES_SHOWN, "other")}`}</span>}
    </span>
  );
}
