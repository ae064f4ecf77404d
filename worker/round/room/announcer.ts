import { memo } from "../../../golf/math.ts";
import type { SeatId } from "../../../golf/round.ts";
import type { Verdict } from "../../../protocol/round/apply.ts";
import type { Changes } from "../../../protocol/round/cells.ts";
import {
  type Delta,
  type Hello,
  type LogEntry,
  PROTOCOL_VERSION,
  type RoomFrame,
} from "../../../protocol/round/frames.ts";
import { standingsOf } from "../../../protocol/round/standings.ts";
import { deltasOf } from "./deltas.ts";
import { frameInWords } from "./in-words.ts";
import type { Phone, Ports } from "./ports.ts";
import { callRoll, presenceFor } from "./presence.ts";
import type { RoundState } from "./round-state.ts";
import type { Audience } from "./view.ts";
import type { Viewers } from "./viewers.ts";

/** A change that has been stored. */
export interface Deltas {
  changes: Changes;
  /** What a socket is to be sent of it, if anything. Ask once: the socket counts as told. */
  deltaFor(phone: Phone, seat?: SeatId): Delta | undefined;
}

/** Tells each socket its share of the round: the whole of it, then what changes, and who is connected. */
export class Announcer {
  constructor(
    private readonly ports: Ports,
    private readonly state: RoundState,
    private readonly viewers: Viewers,
  ) {}

  send(phone: Phone, frame: RoomFrame): void {
    phone.send(this.#print(frame, phone));
  }

  /** Answers a hello, which names the commands that its phone has no verdict for. */
  greet(phone: Phone, { pending, codes, edits }: Hello): void {
    phone.note({ codes, edits, shown: undefined });
    if (phone.audience === "board") {
      this.viewers.showBoard([phone]);
      return;
    }
    const snapshot = this.viewers.snapshot(phone);
    if (!snapshot) return;
    const verdicts: Record<string, Verdict> = {};
    for (const id of phone.audience === "player" ? pending : []) {
      const verdict = this.ports.storage.verdictOf(id);
      if (verdict) verdicts[id] = verdict;
    }
    this.send(phone, { t: "snapshot", version: PROTOCOL_VERSION, verdicts, ...snapshot });
    if (this.state.cells.outing) phone.note({ told: snapshot.revision });
    if (phone.audience === "watcher") this.send(phone, this.#standings());
    if (phone.audience === "player") this.tellPresence(phone);
  }

  /** For the entry that has just been made. */
  deltasOf({ revision, by, changes, before }: LogEntry): Deltas {
    const { cells } = this.state;
    const shareOf = deltasOf(cells, changes, before);
    if (!cells.outing) {
      const deltaTo = memo((audience: Audience): Delta => ({ revision, by, changes: shareOf(audience) }));
      return { changes, deltaFor: (phone) => deltaTo(phone.audience) };
    }
    const deltaFor = (phone: Phone, seat = this.viewers.seatOf(phone)): Delta | undefined => {
      const share = shareOf(phone.audience, seat);
      if (Object.keys(share).length === 0) return undefined;
      const after = phone.told === revision - 1 ? undefined : phone.told;
      phone.note({ told: revision });
      return { revision, by, changes: share, after };
    };
    return { changes, deltaFor };
  }

  /** Tells everybody but the sender, who has it with their verdict. */
  spread({ deltaFor }: Deltas, sender?: Phone): void {
    let standings: RoomFrame | undefined;
    let last: { delta: Delta; codes?: boolean; text: string } | undefined;
    for (const phone of this.viewers.listeners()) {
      const delta = phone !== sender && phone.audience !== "board" && deltaFor(phone);
      if (!delta) continue;
      const { codes } = phone;
      // A foursome is all told the same, so it is printed once.
      if (last?.delta !== delta || last.codes !== codes)
        last = { delta, codes, text: this.#print({ t: "delta", ...delta }, phone) };
      phone.send(last.text);
      if (phone.audience !== "watcher") continue;
      standings ??= this.#standings();
      this.send(phone, standings);
    }
  }

  /** Tells those who can see the seat that came or went, or everybody. */
  tellPresence(about?: Phone): void {
    const presence = callRoll(this.ports, this.state);
    const seat = about && this.state.seatOf(about.user);
    for (const phone of this.viewers.listeners()) {
      const seen = presenceFor(this.state.cells, this.viewers.sightOf(phone), presence, seat);
      if (seen) this.send(phone, { t: "presence", ...seen });
    }
  }

  #print(frame: RoomFrame, { codes }: Phone): string {
    return JSON.stringify(codes ? frame : frameInWords(frame, this.state.cells));
  }

  /** A watcher has no bets to work the standings out from. */
  #standings(): RoomFrame {
    return { t: "standings", games: standingsOf(this.state.cells) };
  }
}
