import type { ReactNode } from "react";
import { count } from "#language/grammar.ts";
import { gameOf } from "../../../golf/bets/bets.ts";
import { say } from "../../../words/say.ts";
import { t } from "../../../words/translate.ts";
import type { Play } from "../../data/sync/play.ts";
import { Button } from "../../kit/button.tsx";
import { roundPath } from "../../kit/paths.ts";
import { useNavigate } from "../../kit/router.tsx";

function stillNeeded({ round }: Play): string | undefined {
  const game = round.bets[0] && gameOf(round.bets[0]);
  if (!game) return t("Choose the players and a game type.");
  const { min, max } = game.players;
  if (round.seats.length < min)
    return t`${say(game.name)} needs ${count(min - round.seats.length, "more player")}.`;
  return round.seats.length > max ? t`${say(game.name)} takes at most ${count(max, "player")}.` : undefined;
}

export function NextToTeams({ play }: { play: Play }): ReactNode {
  const navigate = useNavigate();
  const needed = stillNeeded(play);
  return (
    <div className="flex flex-col gap-2">
      {needed && <p className="text-center text-sm text-muted-foreground">{needed}</p>}
      <Button
        size="large"
        disabled={needed !== undefined}
        onClick={() => navigate(roundPath("/team-setup", play.id))}
      >
        {t("Next")}
      </Button>
    </div>
  );
}
