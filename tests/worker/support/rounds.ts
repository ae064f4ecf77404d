import { newBet } from "../../../golf/bets/bets.ts";
import { findGame } from "../../../golf/games/catalogue.ts";
import { newLongId } from "../../../protocol/ids.ts";
import { write } from "../../../protocol/round/cells.ts";
import { PROTOCOL_VERSION } from "../../../protocol/round/frames.ts";
import type { Golfer } from "./golfers.ts";

/** A socket that keeps every frame it hears. */
export class Line {
  readonly frames = [];
  closed: { code: number; reason: string } | undefined;
  #wake = new Set<() => void>();
  #last = Promise.resolve();

  constructor(readonly socket: WebSocket) {
    const wake = () => {
      for (const check of this.#wake) check();
    };
    socket.addEventListener("message", ({ data }) => {
      this.frames.push(data === "pong" ? data : JSON.parse(data));
      wake();
    });
    socket.addEventListener("close", ({ code, reason }) => {
      this.closed = { code, reason };
      wake();
    });
    socket.accept();
  }

  static async open(golfer: Pick<Golfer, "fetch">, path: string) {
    const response = await golfer.fetch("GET", path, undefined, { upgrade: "websocket" });
    if (!response.webSocket) throw new Error(`The socket was refused with ${response.status}`);
    return new Line(response.webSocket);
  }

  /** Resolves with the first truthy answer, asking again after each frame. */
  until<Found>(look: () => Found): Promise<NonNullable<Found>> {
    return new Promise((resolve) => {
      const check = () => {
        const found = look();
        if (!found) return;
        this.#wake.delete(check);
        resolve(found);
      };
      this.#wake.add(check);
      check();
    });
  }

  async hello(pending = []) {
    const from = this.frames.length;
    this.socket.send(JSON.stringify({ t: "hello", version: PROTOCOL_VERSION, pending }));
    return this.until(() => this.frames.slice(from).find((frame) => frame.t === "snapshot"));
  }

  /** Sends a command once the last has its verdict, and waits for its own. */
  command(action: object, id = newLongId()) {
    this.#last = this.#last.then(() => this.#ask(action, id));
    return this.#last;
  }

  #ask(action: object, id: string) {
    const from = this.frames.length;
    this.socket.send(JSON.stringify({ t: "command", command: { ...action, id } }));
    return this.until(() =>
      this.frames.slice(from).find((frame) => frame.t === "verdict" && frame.id === id),
    );
  }

  async must(action: object) {
    const verdict = await this.command(action);
    if (verdict.verdict !== "applied")
      throw new Error(`${JSON.stringify(action)}: ${JSON.stringify(verdict)}`);
  }

  /** The round as this socket has been told it. */
  get cells() {
    let cells = {};
    for (const frame of this.frames) {
      if (frame.t === "snapshot") cells = { ...frame.cells };
      else write(cells, (frame.delta ?? frame).changes ?? {});
    }
    return cells;
  }
}

export async function enter(golfer: Golfer, id: string) {
  const line = await Line.open(golfer, `/rounds/${id}/socket`);
  return Object.assign(line, { seat: (await line.hello()).seat });
}

/** A shared 5-dot Nassau that the others have joined. `lines` has the host's first. */
export async function hostGame(host: Golfer, ...others: Golfer[]) {
  const id = newLongId();
  const { code } = (await host.ask("PUT", `/rounds/${id}`)).body;
  const lines = [await enter(host, id)];
  await lines[0].must({ type: "bet.add", bet: newBet("nassau", findGame("nassau"), [lines[0].seat]) });
  await lines[0].must({ type: "round.share" });
  for (const golfer of others) {
    await golfer.ask("POST", "/join", { code });
    lines.push(await enter(golfer, id));
  }
  return { id, code, lines };
}

/** Plays a whole Nassau that the host wins, for 15 dots, and waits until it is paid. */
export const playRound = async (host: Golfer, ...others: Golfer[]) =>
  playOut(await hostGame(host, ...others));

export async function playOut(game: Awaited<ReturnType<typeof hostGame>>) {
  const [line] = game.lines;
  await line.must({ type: "round.start", at: Date.now() });
  await Promise.all(
    game.lines.flatMap(({ seat }) =>
      Array.from({ length: 18 }, (_, index) =>
        line.must({ type: "score.set", seat, hole: index + 1, value: seat === line.seat ? 4 : 5, was: null }),
      ),
    ),
  );
  await line.must({ type: "round.end" });
  await line.until(() => line.cells.paid);
  return game;
}
