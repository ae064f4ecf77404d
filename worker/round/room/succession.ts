/** Somebody stops running a round, whether or not it has ended, and keeps their place on its card. */
import type { SeatId } from "../../../golf/round.ts";
import { handingOver } from "../../../protocol/commands/cash.ts";
import { hasJoined } from "../../../protocol/commands/guards.ts";
import { nextOrder } from "../../../protocol/commands/handler.ts";
import { droppingClaims, standingDown } from "../../../protocol/commands/seating.ts";
import { type Cells, type Changes, cell, cellsOf } from "../../../protocol/round/cells.ts";
import { newSeat } from "../../../protocol/round/opening.ts";
import { readPeople, seatHeldBy } from "../../../protocol/round/read.ts";
import type { PersonId } from "../../../protocol/tab/journal.ts";

interface Heir {
  user: string;
  person: PersonId;
  name: string;
}

export interface Succession {
  user: string;
  /** Who may host in their place. One who is on the card comes first. */
  heirs: Heir[];
  /** For an heir who is not, and so keeps score. */
  newSeat: SeatId;
}

const seatOf = (cells: Cells, { user, person }: Heir): SeatId | undefined =>
  seatHeldBy(cells, user) ?? readPeople(cells).find((each) => each.person === person && !each.account)?.id;

export function succeeding(cells: Cells, { user, heirs, newSeat: spare }: Succession): Changes {
  const leaving = seatHeldBy(cells, user);
  if (!leaving) return {};
  const heir =
    heirs.find((each) => hasJoined(cells, seatOf(cells, each) ?? "")) ??
    heirs.find((each) => !seatHeldBy(cells, each.user)) ??
    heirs[0];
  if (cells.host !== leaving || !heir) return standingDown(leaving);
  const seat = seatOf(cells, heir) ?? spare;
  // Not through `seating`, since a full card or a namesake must not keep the old host in charge.
  const details = cells[`seat/${seat}`] ?? {
    ...newSeat(heir.name, null, cells[`seat/${leaving}`]?.group),
    ...{ plays: false, person: heir.person, order: nextOrder(cellsOf(cells, "seat")) },
  };
  return {
    ...cell(`seat/${seat}`, details),
    // Somebody who was invited can run it once they accept the card, which nobody does for them.
    ...cell(`account/${seat}`, cells[`account/${seat}`] ?? { user: heir.user, consent: "accepted" }),
    ...droppingClaims(cells, { seat, user: heir.user }),
    ...standingDown(leaving),
    ...handingOver(cells, seat),
  };
}
