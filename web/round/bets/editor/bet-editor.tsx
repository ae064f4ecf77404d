import type { ReactNode } from "react";
import { count, holeSpan } from "#language/grammar.ts";
import { betCard } from "../../../../golf/bets/bet-card.ts";
import { canSpan, changeOfTerms } from "../../../../golf/bets/bets.ts";
import { t } from "../../../../words/translate.ts";
import { FieldPlayers } from "../../outings/field-players.tsx";
import { Term } from "../term.tsx";
import { BetNotes } from "./bet-notes.tsx";
import { BroughtField } from "./brought-field.tsx";
import type { Editing } from "./editing.ts";
import { BASES, HandicapField } from "./handicap-field.tsx";
import { HolesField } from "./holes-field.tsx";
import { HouseRules } from "./house-rules.tsx";
import { OptionFields } from "./option-field.tsx";
import { PlayersField } from "./players-field.tsx";
import { StakeField } from "./stake-field.tsx";

interface Props extends Editing {
  /** Nobody to play against, so no stake. */
  alone?: boolean;
  /** Further folds. */
  children?: ReactNode;
}

/** The stake and the main rules at once, and every other term folded away. */
export function BetEditor({ alone, children, ...given }: Props): ReactNode {
  const { round, game, bet } = given;
  const editing: Editing = { ...given, onChange: (terms) => given.onChange(changeOfTerms(game, bet, terms)) };
  const { holes } = betCard(round, bet);
  const players = count(bet.seats.length, "player");
  return (
    <>
      {!alone && <StakeField {...editing} />}
      <OptionFields {...editing} unfolded />
      <BetNotes {...editing} />
      <div className="-mb-2 divide-y border-t">
        <Term name={t("House rules")}>
          <HouseRules {...editing} />
        </Term>
        <Term
          startOpen={!game.field && bet.seats.length > game.players.max}
          name={t("Players")}
          now={bet.sides ? t`${players}, in teams` : players}
        >
          {round.groups.length > 1 ? <FieldPlayers {...editing} /> : <PlayersField {...editing} />}
        </Term>
        <Term name={t("Holes")} now={bet.holes && holes.length > 0 ? holeSpan(holes) : t("All")}>
          <HolesField {...editing} />
        </Term>
        {canSpan(bet) && (
          <Term
            name={t("27 or 36 holes")}
            now={bet.before ? t("Totals brought forward") : t("This round only")}
          >
            <BroughtField {...editing} />
          </Term>
        )}
        {!game.scoreless && !game.gross && (
          <Term name={t("Handicaps")} now={BASES[bet.handicap.basis]}>
            <HandicapField {...editing} />
          </Term>
        )}
        {children}
      </div>
    </>
  );
}
