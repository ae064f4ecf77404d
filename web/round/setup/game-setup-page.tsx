import { Radio, UserPlus } from "lucide-react";
import type { ReactNode } from "react";
import type { Game } from "../../../golf/bets/game.ts";
import { nassau } from "../../../golf/games/nassau.ts";
import { FIRST_SEAT } from "../../../protocol/round/opening.ts";
import { say } from "../../../words/say.ts";
import { t } from "../../../words/translate.ts";
import { Page } from "../../kit/page.tsx";
import { Link, useSearchParams } from "../../kit/router.tsx";
import { usualBet } from "../bets/usual-bet.ts";
import { offeredGame } from "../catalogue/house-games.ts";
import { WithDraft } from "./draft.tsx";
import { NextToTeams } from "./next-to-teams.tsx";
import { PlayersCard } from "./players-card.tsx";
import { TeamSwitch } from "./team-switch.tsx";

export function GameSetupPage(): ReactNode {
  const [query] = useSearchParams();
  const named = offeredGame(query.get("game"));
  const game = named ?? nassau;
  const title = named ? say(named.name) : t("Game Setup");
  const fromCatalogue = query.has("skipChoose");
  if (!fromCatalogue && !query.has("players")) return <Choice title={title} game={game} />;
  return (
    <WithDraft title={title} opening={() => [{ type: "bet.add", bet: usualBet(game, [FIRST_SEAT]) }]}>
      {(play) => (
        <Page
          title={title}
          back={fromCatalogue ? "/games" : `/game-setup?game=${game.id}`}
          footer={<NextToTeams play={play} />}
        >
          <PlayersCard play={play} startIn={fromCatalogue ? "manual" : "choose"} />
          <TeamSwitch play={play} />
        </Page>
      )}
    </WithDraft>
  );
}

function Choice({ title, game }: { title: string; game: Game }): ReactNode {
  const ways = [
    {
      name: t("Add Players"),
      text: t("Keep everyone's score on this phone."),
      to: `/game-setup?game=${game.id}&players=true`,
      Icon: UserPlus,
    },
    {
      name: t("Host a Game"),
      text: t("Share a code, and score on every phone."),
      to: `/host-game?game=${game.id}`,
      Icon: Radio,
    },
  ];
  return (
    <Page title={title} back="/games">
      {ways.map(({ name, text, to, Icon }) => (
        <Link key={name} to={to} className="flex items-center gap-4 rounded-2xl border bg-card p-5 shadow-xs">
          <Icon aria-hidden className="size-8 shrink-0 text-primary" />
          <span>
            <span className="block font-display text-xl font-semibold">{name}</span>
            <span className="text-muted-foreground">{text}</span>
          </span>
        </Link>
      ))}
    </Page>
  );
}
