import { type ReactNode, useState } from "react";
import { t } from "../../../words/translate.ts";
import type { Play } from "../../data/sync/play.ts";
import { Button } from "../../kit/button.tsx";
import { Confirm } from "../../kit/confirm.tsx";
import { waitingText } from "./board-tables.tsx";
import type { LiveBoard } from "./use-board.ts";

/** Only the room has every card, so an outing is ended with signal, and in sight of who is still out. */
export function EndOuting({ play, live: { board, link } }: { play: Play; live: LiveBoard }): ReactNode {
  const [asking, setAsking] = useState(false);
  const connected = board && link === "live" && play.link === "live";
  const out = board?.players.filter(({ left }) => left > 0).map(({ seat }) => seat) ?? [];
  return (
    <>
      <Button
        variant={connected && out.length === 0 ? "flag" : "outline"}
        size="large"
        disabled={!connected}
        onClick={() => setAsking(true)}
      >
        {connected ? t("End Outing") : t("Waiting for signal...")}
      </Button>
      {asking && board && (
        <Confirm
          title={t("End the outing now?")}
          description={
            out.length === 0
              ? t("Every card is in. This settles the field's bets and shows everybody who pays whom.")
              : t`Still waiting for ${waitingText(board, out)}. Each bet is settled by its rule for an unfinished round, and scores that arrive later are offered as corrections.`
          }
          action={t("End Outing")}
          onConfirm={() => play.send({ type: "round.end" })}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
