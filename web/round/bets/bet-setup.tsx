import { Pencil, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { evenSides, gameOf } from "../../../golf/bets/bets.ts";
import type { Game } from "../../../golf/bets/game.ts";
import { betProblem } from "../../../golf/bets/problems.ts";
import type { Bet, BetId } from "../../../golf/round.ts";
import type { BetTerms } from "../../../protocol/round/facts.ts";
import { say } from "../../../words/say.ts";
import { t } from "../../../words/translate.ts";
import { ParsPrompt } from "../../courses/pars-prompt.tsx";
import type { Play } from "../../data/sync/play.ts";
import { Button } from "../../kit/button.tsx";
import { Card } from "../../kit/card.tsx";
import { useDraft } from "../../kit/draft.ts";
import { Note } from "../../kit/note.tsx";
import { playsAlone } from "../players/alone.ts";
import { BetEditor } from "./editor/bet-editor.tsx";
import { AddBetSheet, BetSheet, seatsFor } from "./editor/bet-sheet.tsx";
import { GamePicker } from "./editor/game-picker.tsx";
import { LossLimit } from "./loss-limit.tsx";
import { betName, betStatement } from "./names.ts";
import { Pots } from "./pots.tsx";
import { RulesList } from "./rules-cards.tsx";
import { Term } from "./term.tsx";
import { betToAdd } from "./usual-bet.ts";

/** The host's editor of all the round's bets, before the start. */
export function BetSetup({ play }: { play: Play }): ReactNode {
  const { round } = play;
  const [first, ...others] = round.bets;
  const game = first && gameOf(first);
  return (
    <>
      {first && game && <MainBet key={first.id} play={play} bet={first} game={game} />}
      {(game ? others : round.bets).map((bet) => {
        const problem = betProblem(round, bet);
        return (
          <Card key={bet.id} title={betName(round, bet)} action={<ChangeBet play={play} bet={bet.id} />}>
            <p className="-mt-2 text-sm">{betStatement(round, bet)}</p>
            {problem && <Note tone="warning">{say(problem, play.round.seats)}</Note>}
          </Card>
        );
      })}
      <MoreBets play={play} />
      <Pots play={play} />
    </>
  );
}

/** How the round's first bet is played. */
export function MainRules({ play }: { play: Play }): ReactNode {
  const [bet] = play.round.bets;
  const game = bet && gameOf(bet);
  if (!bet || !game || playsAlone(play)) return null;
  return (
    <Card title={t`${say(game.name)} Rules`}>
      <RulesList game={game} bet={bet} />
    </Card>
  );
}

function MainBet({ play, bet, game }: { play: Play; bet: Bet; game: Game }): ReactNode {
  const { round } = play;
  const change = (terms: Partial<BetTerms>): void => {
    play.send({ type: "bet.edit", bet: bet.id, terms });
  };
  const changeGame = (to: Game): void => {
    // An open bet may have been too small for everybody.
    const seats = bet.open && !bet.sides ? seatsFor(play, to) : bet.seats;
    const fresh = betToAdd(round, to, seats);
    const sides = { never: null, optional: bet.sides, required: bet.sides ?? evenSides(seats) }[to.teams];
    const order = play.cells[`bet/${bet.id}`]?.order;
    play.send(
      { type: "bet.add", bet: { ...fresh, sides, open: bet.open, holes: bet.holes }, order },
      { type: "bet.remove", bet: bet.id },
    );
  };
  return (
    <Card title={game.stake.total ? t("Bet Configuration") : t("Ready to Start")}>
      <p className="-mt-2 text-sm text-muted-foreground">{say(game.description)}</p>
      <BetEditor round={round} game={game} bet={bet} alone={playsAlone(play)} onChange={change}>
        <Term name={t("Game")} now={say(game.name)}>
          <GamePicker onPick={(to) => to.id !== game.id && changeGame(to)} />
        </Term>
      </BetEditor>
    </Card>
  );
}

export function ChangeBet({ play, bet: id }: { play: Play; bet: BetId }): ReactNode {
  const [open, setOpen] = useDraft(`bet:${id}:open`, false);
  const bet = play.round.bets.find((candidate) => candidate.id === id);
  if (!bet) return null;
  return (
    <>
      <Button
        variant="soft"
        size="small"
        aria-label={t`Change ${betName(play.round, bet)}`}
        onClick={() => setOpen(true)}
      >
        <Pencil aria-hidden /> {t("Change")}
      </Button>
      {open && <BetSheet play={play} bet={bet} onClose={() => setOpen(false)} />}
    </>
  );
}

/** What the host can add to the round as a whole, or an outing's group to its own card. */
export function MoreBets({ play }: { play: Play }): ReactNode {
  const [adding, setAdding] = useDraft("new-bet:open", false);
  return (
    <>
      <ParsPrompt play={play} />
      <Card className={play.groupOnly || playsAlone(play) ? undefined : "gap-1 pb-1"}>
        <Button variant="soft" onClick={() => setAdding(true)}>
          <Plus aria-hidden /> {play.groupOnly ? t("Add a bet for our group") : t("Add a bet")}
        </Button>
        {!play.groupOnly && !playsAlone(play) && <LossLimit play={play} />}
        {adding && <AddBetSheet play={play} onClose={() => setAdding(false)} />}
      </Card>
    </>
  );
}
