import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import type { Game } from "../../../golf/bets/game.ts";
import { betProblem } from "../../../golf/bets/problems.ts";
import { withUsualTeams } from "../../../golf/field/draw.ts";
import { lines } from "../../../golf/message.ts";
import type { Bet, Round } from "../../../golf/round.ts";
import { cellsOf } from "../../../protocol/round/cells.ts";
import { groupName } from "../../../protocol/round/outing.ts";
import { say } from "../../../words/say.ts";
import { t } from "../../../words/translate.ts";
import { ParsPrompt } from "../../courses/pars-prompt.tsx";
import type { Play } from "../../data/sync/play.ts";
import { Button } from "../../kit/button.tsx";
import { Card } from "../../kit/card.tsx";
import { useDraft } from "../../kit/draft.ts";
import { Hint, Note } from "../../kit/note.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { BetSheet } from "../bets/editor/bet-sheet.tsx";
import { GamePicker } from "../bets/editor/game-picker.tsx";
import { LossLimit } from "../bets/loss-limit.tsx";
import { betName, betStatement, gameName } from "../bets/names.ts";
import { Pots } from "../bets/pots.tsx";
import { betToAdd } from "../bets/usual-bet.ts";
import { DealtSheet, stateDealt } from "./dealt-sheet.tsx";
import { OwnBets } from "./own-bets.tsx";

function forTheField(round: Round, game: Game): Bet {
  const bet = betToAdd(
    round,
    game,
    round.seats.map(({ id }) => id),
  );
  return withUsualTeams(round, bet, Math.random);
}

const problemsOf = (round: Round, bet: Bet): string[] =>
  lines(
    betProblem(round, bet),
    bet.options.presses === "called" &&
      t("Nobody can call a press in a field bet. Make them automatic, or play without."),
  ).map((problem) => say(problem, round.seats));

/** The organiser's bets: the field's, and those that every group is given. */
export function OutingBets({ play }: { play: Play }): ReactNode {
  const [open, setOpen] = useDraft<{ kind: "field" | "dealt"; bet?: Bet }>("outing-bets:open");
  const close = (): void => setOpen(undefined);
  const { round, field } = play;
  const dealt = cellsOf(play.cells, "dealt").map(([id, { order: _, ...bet }]): Bet => ({ ...bet, id }));
  const row = (
    kind: "field" | "dealt",
    bet: Bet,
    name: string,
    statement: string,
    problems: string[],
  ): ReactNode => (
    <li key={bet.id} className="flex flex-col gap-2 py-2">
      <div className="flex flex-wrap items-center gap-2">
        <p className="min-w-0 flex-[1_1_8rem] text-sm">
          <b className="block text-base">{name}</b> {statement}
        </p>
        <Button
          variant="outline"
          size="small"
          aria-label={t`Change ${name}`}
          onClick={() => setOpen({ kind, bet })}
        >
          {t("Change")}
        </Button>
      </div>
      {problems.length > 0 && <Note tone="warning">{problems.slice(0, 3).join(" ")}</Note>}
    </li>
  );
  const problemsOfCopies = ({ id }: Bet): string[] =>
    field.bets.flatMap((copy) => {
      const problem = copy.group && copy.id === id + copy.group && betProblem(field, copy);
      return problem ? `${groupName(copy.group ?? "")}: ${say(problem, play.round.seats)}` : [];
    });

  return (
    <>
      <div className="tiles-24 items-start gap-3 sm:gap-4">
        <Card title={t("Across the field")} className="gap-1">
          <Hint>{t("Between players in any groups.")}</Hint>
          <ul className="divide-y">
            {round.bets.map((bet) =>
              row("field", bet, betName(round, bet), betStatement(round, bet), problemsOf(round, bet)),
            )}
          </ul>
          <Button variant="soft" onClick={() => setOpen({ kind: "field" })}>
            <Plus /> {t("Add a field bet")}
          </Button>
        </Card>
        <Card title={t("In every group")} className="gap-1">
          <Hint>{t("Each group plays its own, and can change it or add others.")}</Hint>
          <ul className="divide-y">
            {dealt.map((bet) =>
              row("dealt", bet, gameName(bet), stateDealt(field, bet), problemsOfCopies(bet)),
            )}
          </ul>
          <Button variant="soft" onClick={() => setOpen({ kind: "dealt" })}>
            <Plus /> {t("Add a bet for every group")}
          </Button>
        </Card>
        <OwnBets play={play} />
        <ParsPrompt play={{ ...play, round: field }} />
        <Card className="py-1">
          <LossLimit play={{ ...play, round: field }} />
        </Card>
        <Pots play={play} />
      </div>

      {open && !open.bet && (
        <Sheet
          title={open.kind === "field" ? t("Add a field bet") : t("Add a bet for every group")}
          onClose={close}
        >
          <GamePicker
            inField={open.kind === "field"}
            onPick={(game) => setOpen({ ...open, bet: forTheField(round, game) })}
          />
        </Sheet>
      )}
      {open?.bet && open.kind === "field" && <BetSheet play={play} bet={open.bet} onClose={close} />}
      {open?.bet && open.kind === "dealt" && <DealtSheet play={play} bet={open.bet} onClose={close} />}
    </>
  );
}
