import type { ReactNode } from "react";
import { gameOf } from "../../../../golf/bets/bets.ts";
import type { Game } from "../../../../golf/bets/game.ts";
import { holeReached } from "../../../../golf/bets/how-far.ts";
import { betFault, betProblem } from "../../../../golf/bets/problems.ts";
import type { Bet, SeatId } from "../../../../golf/round.ts";
import { sameValue } from "../../../../golf/same-value.ts";
import { holesOfGroup, seatsOf } from "../../../../golf/scores/progress.ts";
import type { BetTerms } from "../../../../protocol/round/facts.ts";
import { t } from "../../../../words/translate.ts";
import type { Play } from "../../../data/sync/play.ts";
import { Button } from "../../../kit/button.tsx";
import { useDraft } from "../../../kit/draft.ts";
import { Sheet } from "../../../kit/sheet.tsx";
import { playsAlone } from "../../players/alone.ts";
import { betStatement, gameName } from "../names.ts";
import { RulesList } from "../rules-cards.tsx";
import { Term } from "../term.tsx";
import { betToAdd } from "../usual-bet.ts";
import { BetEditor } from "./bet-editor.tsx";
import { GamePicker } from "./game-picker.tsx";

interface Props {
  play: Play;
  onClose(): void;
}

export const seatsFor = ({ round, group }: Play, game: Game): SeatId[] =>
  (game.field ? round.seats : seatsOf(round, group)).map(({ id }) => id);

/** A bet made once play has begun starts on the hole being played, since the earlier ones are known. */
function freshBet(play: Play, game: Game): Bet {
  const { round, group } = play;
  const order = holesOfGroup(round, group);
  const played = order.indexOf(holeReached(round, group));
  const bet = betToAdd(round, game, seatsFor(play, game));
  return { ...bet, ...(play.groupOnly && { group }), holes: played > 0 ? order.slice(played) : null };
}

export function AddBetSheet({ play, onClose }: Props): ReactNode {
  const [bet, setBet] = useDraft<Bet>("new-bet");
  if (bet) return <BetSheet play={play} bet={bet} onClose={onClose} />;
  return (
    <Sheet title={t("Add a bet")} onClose={onClose}>
      <GamePicker onPick={(game) => setBet(freshBet(play, game))} />
    </Sheet>
  );
}

/** Edits a draft, so that a change of several terms is one command and one receipt. */
export function BetSheet({ play, bet: saved, onClose }: Props & { bet: Bet }): ReactNode {
  const [changes, setChanges] = useDraft<Partial<BetTerms>>(`bet:${saved.id}`, {});
  const { round } = play;
  const bet = { ...saved, ...changes };
  const game = gameOf(bet);
  const isOn = round.bets.some(({ id }) => id === bet.id);
  const withDraft = { ...round, bets: [...round.bets.filter(({ id }) => id !== bet.id), bet] };
  const problem = (play.status === "waiting" ? betFault : betProblem)(withDraft, bet);
  const save = (): void => {
    const terms = Object.fromEntries(
      Object.entries(changes).filter(([term, value]) => !sameValue(saved[term as keyof BetTerms], value)),
    );
    if (!play.send(isOn ? { type: "bet.edit", bet: bet.id, terms } : { type: "bet.add", bet })) return;
    onClose();
  };
  const callOff = (): void => {
    if (play.send({ type: "bet.remove", bet: bet.id })) onClose();
  };
  return (
    <Sheet
      title={gameName(bet)}
      description={betStatement(withDraft, bet)}
      onClose={onClose}
      footer={
        <>
          <Button variant={isOn ? "destructive" : "outline"} onClick={isOn ? callOff : onClose}>
            {isOn ? t("Call it off") : t("Cancel")}
          </Button>
          <Button disabled={problem !== undefined} onClick={save}>
            {isOn ? t("Save bet") : t("Add bet")}
          </Button>
        </>
      }
    >
      {game && (
        <BetEditor
          round={withDraft}
          game={game}
          bet={bet}
          alone={playsAlone(play)}
          onChange={(terms) => setChanges({ ...changes, ...terms })}
        >
          <Term name={t("How it is played")}>
            <RulesList game={game} bet={bet} />
          </Term>
        </BetEditor>
      )}
    </Sheet>
  );
}
