import { type ReactNode, useState } from "react";
import { t } from "../../../words/translate.ts";
import { ButtonLink } from "../../kit/button.tsx";
import { Page } from "../../kit/page.tsx";
import { Navigate, useLocation, useSearchParams } from "../../kit/router.tsx";
import { Empty } from "../../kit/states.tsx";
import { FieldBoard } from "./field-board.tsx";
import { Television } from "./television.tsx";
import { boardPath, type LiveBoard, useBoard } from "./use-board.ts";

const STATES = {
  waiting: t("Not started"),
  active: t("Live"),
  completed: t("Final"),
  discarded: t("Called off"),
};

const stateOf = ({ board, link }: LiveBoard): string =>
  board ? (link === "live" ? STATES[board.status] : t("Reconnecting...")) : "";

/** The read-only link. It needs no login. */
export function LeaderboardPage(): ReactNode {
  const [query] = useSearchParams();
  const { hash } = useLocation();
  const round = query.get("round") || "none";
  // A link from 0.1.0 has its key in the query. It is moved, so that neither a reload nor a copy sends it again.
  const old = query.get("key");
  if (old) return <Navigate to={boardPath(round, old)} replace />;
  return <Leaderboard round={round} secret={/key=(\w+)/.exec(hash)?.[1] ?? "none"} />;
}

function Leaderboard({ round, secret }: { round: string; secret: string }): ReactNode {
  const live = useBoard(round, secret);
  const [isWide] = useState(() => matchMedia("(min-width: 56rem) and (orientation: landscape)").matches);
  if (isWide && live.board) return <Television board={live.board} state={stateOf(live)} />;
  return (
    <Page
      title={live.board?.name ?? t("Leaderboard")}
      subtitle={[live.board?.course, stateOf(live)].filter(Boolean).join(" · ")}
      wide="columns"
    >
      {live.link === "refused" ? (
        <Empty
          title={t("This link is off")}
          text={t("Ask the organiser for the leaderboard's current link.")}
        >
          <ButtonLink to="/">{t("Back to Home")}</ButtonLink>
        </Empty>
      ) : (
        <FieldBoard live={live} />
      )}
    </Page>
  );
}
