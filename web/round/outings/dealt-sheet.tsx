import type { ReactNode } from "react";
import { sentences } from "#language/grammar.ts";
import { betCard } from "../../../golf/bets/bet-card.ts";
import { evenSides, gameOf, optionsOf } from "../../../golf/bets/bets.ts";
import { dealtTo } from "../../../golf/field/bets.ts";
import { lines } from "../../../golf/message.ts";
import type { Bet, Round } from "../../../golf/round.ts";
import { seatsOf } from "../../../golf/scores/progress.ts";
import type { BetTerms } from "../../../protocol/round/facts.ts";
import { say } from "../../../words/say.ts";
import { t } from "../../../words/translate.ts";
import type { Play } from "../../data/sync/play.ts";
import { Button } from "../../kit/button.tsx";
import { useDraft } from "../../kit/draft.ts";
import { Sheet } from "../../kit/sheet.tsx";
import { Switch } from "../../kit/switch.tsx";
import type { Editing } from "../bets/editor/editing.ts";
import { BASES, HandicapField } from "../bets/editor/handicap-field.tsx";
import { HouseRules } from "../bets/editor/house-rules.tsx";
import { OptionFields } from "../bets/editor/option-field.tsx";
import { StakeField } from "../bets/editor/stake-field.tsx";
import { Term } from "../bets/term.tsx";

/** The bet as the last group would play it, which stands for all of them. */
export function sampleOf(round: Round, bet: Bet): Bet {
  const group = round.groups.at(-1)?.id ?? "";
  return {
    ...bet,
    ...dealtTo(
      bet,
      group,
      seatsOf(round, group).map(({ id }) => id),
    ),
  };
}

/** The stake and the main rules, whoever plays. */
export function stateTerms(round: Round, bet: Bet): string {
  const game = gameOf(bet);
  if (!game) return t("Update to see this bet");
  const terms = game.terms(betCard(round, sampleOf(round, bet)), optionsOf(game, bet));
  return lines(say(terms, round.seats), bet.handicap.basis !== "gross" && t("off handicaps")).join(", ");
}

export const stateDealt = (round: Round, bet: Bet): string =>
  bet.sides
    ? t`In two teams, ${stateTerms(round, bet)}.`
    : t`Each for themselves, ${stateTerms(round, bet)}.`;

/** Edits a bet of which every group gets a copy. */
export function DealtSheet({
  play,
  bet: saved,
  onClose,
}: {
  play: Play;
  bet: Bet;
  onClose(): void;
}): ReactNode {
  const [draft, setDraft] = useDraft(`dealt:${saved.id}`, saved);
  const game = gameOf(draft);
  const isOn = play.cells[`dealt/${saved.id}`] !== undefined;
  const deal = (terms: Bet | null): void => {
    if (play.send({ type: "bet.deal", bet: saved.id, terms })) onClose();
  };
  if (!game) return null;
  const bet = sampleOf(play.field, draft);
  const onChange = (terms: Partial<BetTerms>): void => setDraft({ ...draft, ...terms });
  const editing = { round: play.field, game, bet, onChange };
  return (
    <Sheet
      title={t`${say(game.name)} in every group`}
      description={sentences(
        stateDealt(play.field, draft),
        isOn && t("Saving replaces any changes that a group made to it."),
      )}
      onClose={onClose}
      footer={
        <>
          <Button variant={isOn ? "destructive" : "outline"} onClick={isOn ? () => deal(null) : onClose}>
            {isOn ? t("Call it off") : t("Cancel")}
          </Button>
          <Button onClick={() => deal(bet)}>{isOn ? t("Save bet") : t("Add bet")}</Button>
        </>
      }
    >
      <TermFields {...editing}>
        {game.teams === "optional" && (
          <Switch
            label={t("Play in teams")}
            checked={bet.sides !== null}
            onChange={(teams) => onChange({ sides: teams ? evenSides([]) : null })}
          />
        )}
      </TermFields>
    </Sheet>
  );
}

/** A bet's terms, for when its players are not known yet. The children say how they will be chosen. */
export function TermFields({ children, ...editing }: Editing & { children?: ReactNode }): ReactNode {
  return (
    <>
      <StakeField {...editing} />
      <OptionFields {...editing} unfolded />
      {children}
      <div className="divide-y border-t">
        <Term name={t("House rules")}>
          <HouseRules {...editing} />
        </Term>
        {!editing.game.scoreless && !editing.game.gross && (
          <Term name={t("Handicaps")} now={BASES[editing.bet.handicap.basis]}>
            <HandicapField {...editing} />
          </Term>
        )}
      </div>
    </>
  );
}
