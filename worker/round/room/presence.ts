import type { SeatId } from "../../../golf/round.ts";
import type { Actor } from "../../../protocol/commands/handler.ts";
import type { Cells } from "../../../protocol/round/cells.ts";
import type { Presence } from "../../../protocol/round/frames.ts";
import type { Ports } from "./ports.ts";
import type { RoundState } from "./round-state.ts";
import { type Sight, sees } from "./view.ts";

/** A dead phone's socket can look open for a long time, but its pings stop. */
const SILENT_AFTER = 90_000;

/** Who is connected. Notes when the host came or went, which outlives the room's memory. */
export function callRoll(ports: Ports, state: RoundState): Presence {
  const now = ports.now();
  const heard = new Map<string, number>();
  for (const phone of ports.phones()) {
    const seat = phone.watching ? undefined : state.seatOf(phone.user);
    if (seat) heard.set(seat, Math.max(heard.get(seat) ?? 0, phone.heardAt()));
  }
  const online = [...heard].filter(([, at]) => now - at < SILENT_AFTER).map(([seat]) => seat);

  const host = state.cells.host ?? "";
  const lastSigns = [heard.get(host), state.head.hostLeftAt].filter((at) => typeof at === "number");
  const hostLeftAt = online.includes(host) ? null : lastSigns.length > 0 ? Math.max(...lastSigns) : now;
  if (hostLeftAt !== state.head.hostLeftAt) state.editHead({ hostLeftAt });
  return { online, hostAway: hostLeftAt === null ? 0 : now - hostLeftAt };
}

/** Whoever sent a command. The roll is called only for the few commands that ask after the host. */
export class Sender implements Actor {
  constructor(
    readonly seat: SeatId,
    private readonly ports: Ports,
    private readonly state: RoundState,
  ) {}

  get hostAway(): number {
    return callRoll(this.ports, this.state).hostAway;
  }
}

/** A player's share of the roll. In an outing there is none when the seat that it is about is another group's. */
export function presenceFor(
  cells: Cells,
  sight: Sight | undefined,
  { online, hostAway }: Presence,
  about: SeatId | undefined,
): Presence | undefined {
  if (sight?.audience !== "player") return undefined;
  const inSight = (seat: SeatId): boolean => sees(sight, cells, `account/${seat}`);
  return about && !inSight(about) ? undefined : { online: online.filter(inSight), hostAway };
}
