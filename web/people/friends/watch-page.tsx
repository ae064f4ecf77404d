import type { ReactNode } from "react";
import { list } from "#language/grammar.ts";
import type { Worded } from "../../../golf/message.ts";
import type { Seat } from "../../../golf/round.ts";
import { longId } from "../../../protocol/ids.ts";
import type { Cells } from "../../../protocol/round/cells.ts";
import { playerCards } from "../../../protocol/round/public-result.ts";
import { readRound } from "../../../protocol/round/read.ts";
import type { GameStanding } from "../../../protocol/round/standings.ts";
import { worded } from "../../../words/say.ts";
import { t } from "../../../words/translate.ts";
import { Badge } from "../../kit/badge.tsx";
import { ButtonLink } from "../../kit/button.tsx";
import { Card } from "../../kit/card.tsx";
import { Columns } from "../../kit/columns.tsx";
import { Page } from "../../kit/page.tsx";
import { useSearchParams } from "../../kit/router.tsx";
import { Empty, Loading } from "../../kit/states.tsx";
import { useWatchedRound } from "./watched-round.ts";
import { WatchedScores } from "./watched-scores.tsx";

const TITLE = t("Watching");

function NotOpen(): ReactNode {
  return (
    <Page title={TITLE}>
      <Empty
        title={t("This round is not open to watch")}
        text={t("Only the players' friends can watch, and only while the host allows it.")}
      >
        <ButtonLink to="/">{t("Back to Home")}</ButtonLink>
      </Empty>
    </Page>
  );
}

/** Players who stand alike share a line, and a line that is true of them all needs no names. */
function Standing({ game, seats }: { game: Worded<GameStanding>; seats: Seat[] }): ReactNode {
  const lines = [...new Set(seats.map(({ id }) => game.standings[id]).filter(Boolean))];
  const namesAt = (line?: string): string =>
    list(seats.filter(({ id }) => game.standings[id] === line).map(({ name }) => name));
  return (
    <Card title={game.name} className="gap-2">
      {lines.map((line) => (
        <p key={line} className="flex flex-wrap justify-between gap-x-4 text-muted-foreground">
          {lines.length > 1 && <bdi className="min-w-0 font-semibold text-foreground">{namesAt(line)}</bdi>}
          {line}
        </p>
      ))}
    </Card>
  );
}

function stateOf(cells: Cells, live: boolean): string {
  if (cells.status === "completed") return t("Final");
  if (cells.status === "discarded") return t("Called off");
  if (!live) return t("Reconnecting...");
  return cells.status === "active" ? t("Live") : t("Not started");
}

function Watching({ id }: { id: string }): ReactNode {
  const { link, cells, games } = useWatchedRound(id);
  if (link === "refused") return <NotOpen />;
  if (!cells) {
    return (
      <Page title={TITLE}>
        <Loading>{t("Connecting to the round...")}</Loading>
      </Page>
    );
  }
  const round = readRound(cells);
  const state = stateOf(cells, link === "live");
  return (
    <Page
      wide={games.length > 0 && "columns"}
      title={TITLE}
      subtitle={cells.course?.name}
      actions={
        <Badge
          role="status"
          variant={link === "live" && cells.status === "active" ? "flag" : "plain"}
          className="mr-2"
        >
          {state}
        </Badge>
      }
    >
      <Columns
        lead={games.map((game) => (
          <Standing key={game.bet} game={worded(game, round.seats)} seats={round.seats} />
        ))}
      >
        <WatchedScores cards={playerCards(round)} />
      </Columns>
    </Page>
  );
}

/** A friend's round, read-only. */
export function WatchPage(): ReactNode {
  const id = useSearchParams()[0].get("round") ?? "";
  return longId.safeParse(id).success ? <Watching key={id} id={id} /> : <NotOpen />;
}
