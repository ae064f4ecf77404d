import { Users } from "lucide-react";
import { memo, type ReactNode, useState } from "react";
import { count } from "#language/grammar.ts";
import type { Game } from "../../../golf/bets/game.ts";
import { usualOptions } from "../../../golf/bets/options.ts";
import { LIMITS } from "../../../protocol/limits.ts";
import { FOURSOME } from "../../../protocol/round/opening.ts";
import { explain } from "../../../words/explain.ts";
import { say } from "../../../words/say.ts";
import { t } from "../../../words/translate.ts";
import { Badge } from "../../kit/badge.tsx";
import { Button, ButtonLink } from "../../kit/button.tsx";
import { Card } from "../../kit/card.tsx";
import { useHydrated } from "../../kit/hydrated.tsx";
import { TEAM_FORMATS } from "./filter.ts";
import { otherNames } from "./occasions.ts";

/** Five and six are by choice, so a game that takes any group is listed for a foursome. */
function playerRange({ players: { min, max } }: Game): string {
  const usual = max === LIMITS.groupSize ? FOURSOME : max;
  const players = min >= usual ? count(min, "player") : t`${min}-${usual} players`;
  return usual < max ? t`${players} (up to ${max})` : players;
}

export const playPath = (game: string): string => `/game-setup?game=${game}&skipChoose=true`;

interface Props {
  game: Game;
  /** Set while the catalogue is filtered to "Team 4x4", which is then what Play sets up. */
  inFours: boolean;
}

export const GameCard = memo(function GameCard({ game, inFours }: Props): ReactNode {
  const [flipped, setFlipped] = useState(false);
  const hydrated = useHydrated();
  const isMatch = inFours && TEAM_FORMATS.fours(game);
  const setup = isMatch ? `/outing?match=${game.id}` : playPath(game.id);
  const isHouse = game.id.startsWith("house-");
  return (
    <Card
      className="[&_h2]:basis-auto"
      title={say(game.name)}
      action={
        <Badge>
          <Users aria-hidden /> {playerRange(game)}
        </Badge>
      }
    >
      {flipped ? (
        <>
          <ul className="flex animate-rise list-disc flex-col gap-1.5 pl-5 text-sm marker:text-primary">
            {game.rules(usualOptions(game.options)).map((rule, at) => (
              <li key={at}>{explain(rule)}</li>
            ))}
          </ul>
          {game.recipe && (
            <ButtonLink
              to={`/house-game?${isHouse ? "game" : "from"}=${game.id}`}
              variant="link"
              size="small"
            >
              {isHouse ? t("Change or share it") : t("Make your own version")}
            </ButtonLink>
          )}
        </>
      ) : (
        <p className="text-muted-foreground">
          {say(game.description)}
          {otherNames(game) && <span className="block text-sm">{t`Also called: ${otherNames(game)}`}</span>}
        </p>
      )}
      <div className="mt-auto flex flex-wrap gap-2 *:flex-auto">
        <Button variant="outline" size="small" disabled={!hydrated} onClick={() => setFlipped(!flipped)}>
          {flipped ? t("Back") : t("See Rules")}
        </Button>
        <ButtonLink to={`/host-game?game=${game.id}`} variant="soft" size="small">
          {t("Host Game")}
        </ButtonLink>
        <ButtonLink to={setup} size="small">
          {isMatch ? t("Play 4x4") : t("Play")}
        </ButtonLink>
      </div>
    </Card>
  );
});
