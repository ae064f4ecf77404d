import { useEffect, useState } from "react";
import type { Worded } from "../../../golf/message.ts";
import { nextEdition } from "../../../protocol/round/board-edits.ts";
import {
  type Edition,
  PROTOCOL_VERSION,
  type RoomFrame,
  type Board as SentBoard,
} from "../../../protocol/round/frames.ts";
import { worded } from "../../../words/say.ts";
import { ApiError, api, ask } from "../../data/api/client.ts";
import { keepSocket } from "../../data/live/kept-socket.ts";
import type { Play } from "../../data/sync/play.ts";

/** Up to this many players, a leaderboard is small enough to follow all the way round. */
export const SMALL_FIELD = 16;

export type Board = Worded<SentBoard>;

const inWords = (board: SentBoard): Board =>
  worded(
    board,
    board.players.map(({ seat, name }) => ({ id: seat, name })),
  );

export interface LiveBoard {
  link: "connecting" | "live" | "refused";
  /** The last that came, which stays up while there is no signal. */
  board?: Board;
}

export const boardPath = (id: string, key: string): string => `/leaderboard?round=${id}#key=${key}`;

/** Follows an outing's leaderboard for as long as there is a key. */
export function useBoard(id: string, key: string | undefined): LiveBoard {
  const [live, setLive] = useState<LiveBoard>({ link: "connecting" });
  useEffect(() => {
    if (key === undefined) return;
    let lastTryFailed = false;
    const path = async (): Promise<string> => {
      if (lastTryFailed)
        await ask(
          api.boards[":id"].$get({ param: { id }, query: {} }, { headers: { "x-board-key": key } }),
        ).catch(giveUpIfRefused);
      lastTryFailed = true;
      return `/api/boards/${encodeURIComponent(id)}/socket`;
    };
    function giveUpIfRefused(error: unknown): never {
      if (error instanceof ApiError && ["not-found", "invalid"].includes(error.code)) {
        socket.close();
        setLive({ link: "refused" });
      }
      throw error;
    }
    let held: Edition | undefined;
    const hello = (): void =>
      socket.send({ t: "hello", version: PROTOCOL_VERSION, pending: [], codes: true, edits: true });
    const socket = keepSocket<RoomFrame>(
      path,
      {
        up() {
          lastTryFailed = false;
          hello();
        },
        down: () => setLive(({ board }) => ({ link: "connecting", board })),
        heard(frame) {
          if (frame.t !== "board" && frame.t !== "edits") return;
          held = nextEdition(held, frame);
          if (held) setLive({ link: "live", board: inWords(held.board) });
          else hello();
        },
      },
      { secret: key },
    );
    return socket.close;
  }, [id, key]);
  return live;
}

/** The key that the room knows, since a new one is refused until it has arrived. */
export const boardKeyOf = ({ confirmed }: Play): string | undefined => confirmed?.cells.outing?.key;
