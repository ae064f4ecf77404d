import type { ReactNode } from "react";
import { gameOf } from "../../../golf/bets/bets.ts";
import type { Game } from "../../../golf/bets/game.ts";
import { findGame } from "../../../golf/games/catalogue.ts";
import type { Action } from "../../../protocol/round/apply.ts";
import { FIRST_SEAT } from "../../../protocol/round/opening.ts";
import { say } from "../../../words/say.ts";
import { t } from "../../../words/translate.ts";
import type { Play } from "../../data/sync/play.ts";
import { Card } from "../../kit/card.tsx";
import { Columns } from "../../kit/columns.tsx";
import { Fold } from "../../kit/fold.tsx";
import { Page } from "../../kit/page.tsx";
import { GamePicker } from "../bets/editor/game-picker.tsx";
import { usualBet } from "../bets/usual-bet.ts";
import { WithDraft } from "./draft.tsx";
import { NextToTeams } from "./next-to-teams.tsx";
import { PlayersCard } from "./players-card.tsx";

const TITLE = t("Manual Round Setup");
const FEATURED = ["wolf", "nassau", "hammer", "bingo-bango-bongo"].flatMap((id) => findGame(id) ?? []);

export function NewRoundPage(): ReactNode {
  return (
    <WithDraft
      title={TITLE}
      opening={() => [{ type: "seat.edit", seat: FIRST_SEAT, details: { plays: false } }]}
    >
      {(play) => (
        <Page wide="columns" title={TITLE} footer={<NextToTeams play={play} />}>
          <Columns lead={<PlayersCard play={play} startIn="choose" />}>
            <Card title={t("Game Type")}>
              <GameChoices play={play} />
            </Card>
          </Columns>
        </Page>
      )}
    </WithDraft>
  );
}

function GameChoices({ play }: { play: Play }): ReactNode {
  const { bets, seats } = play.round;
  const players = seats.map(({ id }) => id);
  const choose = (game: Game): boolean =>
    play.send(...bets.map(({ id }): Action => ({ type: "bet.remove", bet: id })), {
      type: "bet.add",
      bet: usualBet(game, players),
    });
  const chosen = bets[0] && gameOf(bets[0]);
  const other = chosen && !FEATURED.includes(chosen) ? [chosen] : [];
  const choices = [...FEATURED, ...other].map((game) => (
    <label
      key={game.id}
      className="flex cursor-pointer items-center gap-3 rounded-xl border p-3 has-checked:border-primary has-checked:bg-accent"
    >
      <input
        type="radio"
        name="game"
        checked={bets[0]?.game === game.id}
        onChange={() => choose(game)}
        className="size-6 shrink-0 accent-primary"
      />
      <span>
        <span className="block font-semibold">{say(game.name)}</span>
        <span className="block text-sm text-muted-foreground">{say(game.description)}</span>
      </span>
    </label>
  ));
  return (
    <>
      {choices}
      {/* It folds away once a game has been picked from it. */}
      <Fold key={chosen?.id} title={t("More games")}>
        <GamePicker onPick={choose} />
      </Fold>
    </>
  );
}
