import type { ReactNode } from "react";
import { count } from "#language/grammar.ts";
import { waitToEnd } from "../../../protocol/commands/status.ts";
import { t } from "../../../words/translate.ts";
import type { Play } from "../../data/sync/play.ts";
import { useRollCall } from "../../data/sync/roll-call.ts";
import { Note } from "../../kit/note.tsx";
import { nameOf } from "./whereabouts.ts";

const MINUTE = 60_000;

/** Tells a player who is waiting for the end that the host has gone, and when they can do without them. */
export function HostAway({ play }: { play: Play }): ReactNode {
  const { cells, store } = play;
  const waiting = play.status === "active" && !play.isHost && !cells.outing;
  useRollCall(play, waiting);
  if (!waiting || play.link !== "live" || store.actor.hostAway === 0) return null;
  const minutes = Math.ceil(waitToEnd(cells, store.actor) / MINUTE);

  return (
    <Note>
      <p role="status">
        {t`${nameOf(play, cells.host ?? "")}, the host, is not connected.`}{" "}
        {minutes === 0
          ? t("You can end the round now.")
          : t`You can end the round in ${count(minutes, "minute")}, if they are not back.`}
      </p>
    </Note>
  );
}
