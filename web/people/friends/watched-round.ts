import { useEffect, useState } from "react";
import { type Cells, withChanges } from "../../../protocol/round/cells.ts";
import { PROTOCOL_VERSION, type RoomFrame } from "../../../protocol/round/frames.ts";
import type { GameStanding } from "../../../protocol/round/standings.ts";
import { ApiError, api, ask } from "../../data/api/client.ts";
import { keepSocket } from "../../data/live/kept-socket.ts";

interface WatchedRound {
  link: "connecting" | "live" | "refused";
  cells: Cells | null;
  games: GameStanding[];
}

const UNSEEN: WatchedRound = { link: "connecting", cells: null, games: [] };

function hearing(round: WatchedRound, frame: RoomFrame): WatchedRound {
  if (frame.t === "snapshot") return { ...round, link: "live", cells: frame.cells };
  if (frame.t === "delta" && round.cells) return { ...round, cells: withChanges(round.cells, frame.changes) };
  return frame.t === "standings" ? { ...round, games: frame.games } : round;
}

/** A friend's round. Nothing of it is kept on the phone, and every connection starts from a snapshot. */
export function useWatchedRound(id: string): WatchedRound {
  const [round, setRound] = useState(UNSEEN);
  useEffect(() => {
    async function path(): Promise<string> {
      await ask(api.watch[":id"].$get({ param: { id } })).catch((error) => {
        if (error instanceof ApiError && [400, 401, 404].includes(error.status)) {
          socket.close();
          setRound({ ...UNSEEN, link: "refused" });
        }
        throw error;
      });
      return `/api/watch/${id}/socket`;
    }
    const socket = keepSocket<RoomFrame>(path, {
      up: () => socket.send({ t: "hello", version: PROTOCOL_VERSION, pending: [], codes: true }),
      down: () => setRound((round) => ({ ...round, link: "connecting" })),
      heard: (frame) => setRound((round) => hearing(round, frame)),
    });
    return socket.close;
  }, [id]);
  return round;
}
