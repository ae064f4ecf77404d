import * as z from "zod/mini";
import { msg } from "../../golf/message.ts";
import type { SeatId } from "../../golf/round.ts";
import { sameValue } from "../../golf/same-value.ts";
import { shortId, userId } from "../ids.ts";
import { type Cells, type Changes, cell, cellsOf, withChanges } from "../round/cells.ts";
import { type SeatDetails, seatDetails } from "../round/facts.ts";
import { hasFinished } from "../round/outing.ts";
import { leavingBets, placesInBets, rejoiningBets } from "./entrants.ts";
import { forming } from "./groups.ts";
import { hostHandler, requireHost, requireOpen, requireUnseated, requireVacant, seatAt } from "./guards.ts";
import { handler, refuse } from "./handler.ts";
import { arriving, droppingClaims, seating, standingDown } from "./seating.ts";

const OWN_DETAILS = ["handicap", "playsOff"];

/** A handicap is the player's own word until they have a score, or while it is missing. In an outing, only then. */
export const mayStateHandicap = (cells: Cells, seat: SeatId): boolean =>
  cells[`seat/${seat}`]?.handicap === null ||
  (!cells.outing && !cellsOf(cells, "score").some(([place]) => place.startsWith(`${seat}/`)));

/** Whether somebody is still playing is for their group to say, since the host may be the one who left. */
export function attendanceRights(cells: Cells, by: SeatId, seat: SeatId): (keyof SeatDetails)[] {
  if (cells.host === by) return ["lastHole", "withdrawn", "letOff"];
  const { group } = seatAt(cells, seat);
  if (cells.status !== "active" || cells[`seat/${by}`]?.group !== group || hasFinished(cells, group))
    return [];
  // Nobody excuses themselves, and one group does not excuse anybody from the field's bets.
  if (by === seat) return ["lastHole"];
  return cells.outing ? ["lastHole", "withdrawn"] : ["lastHole", "withdrawn", "letOff"];
}

/** An undo sends the whole seat back, so the details that stay as they are do not count. */
function isAttendance(cells: Cells, by: SeatId, seat: SeatId, details: Partial<SeatDetails>): boolean {
  const now = { withdrawn: false, letOff: false, ...seatAt(cells, seat) };
  const rights = attendanceRights(cells, by, seat);
  const given = Object.keys(details) as (keyof SeatDetails)[];
  return (
    given.some((detail) => rights.includes(detail)) &&
    given.every((detail) => rights.includes(detail) || sameValue(details[detail], now[detail]))
  );
}

function unseating(cells: Cells, seat: SeatId): Changes {
  if (cells.host === seat) refuse(msg("refusal.hostStays"));
  return {
    ...cell(`seat/${seat}`, null),
    ...cell(`account/${seat}`, null),
    ...leavingBets(cells, seat),
    ...droppingClaims(cells, { seat }),
    ...standingDown(seat),
  };
}

export const seatCommands = {
  "seat.add": hostHandler(
    msg("action.addPlayer"),
    { seat: shortId, details: seatDetails, invite: z.optional(userId) },
    (cells, { seat, details, invite }) => {
      requireVacant(cells, seat);
      const changes = seating(cells, seat, arriving(cells, details));
      if (!invite) return changes;
      requireUnseated(cells, invite);
      return { ...changes, ...cell(`account/${seat}`, { user: invite, consent: "invited" }) };
    },
  ),

  "seat.edit": handler(
    { seat: shortId, details: z.partial(seatDetails) },
    (cells, { seat, details }, actor) => {
      const isOwn =
        seat === actor.seat && Object.keys(details).every((detail) => OWN_DETAILS.includes(detail));
      if (!(isOwn && mayStateHandicap(cells, seat)) && !isAttendance(cells, actor.seat, seat, details))
        requireHost(cells, actor, msg("action.changePlayer"));
      requireOpen(cells);
      return seating(cells, seat, { ...seatAt(cells, seat), ...details });
    },
  ),

  "seat.remove": hostHandler(msg("action.removePlayer"), { seat: shortId }, (cells, { seat }) => ({
    ...unseating(cells, seat),
    ...cell(`removed/${seat}`, {
      seat: seatAt(cells, seat),
      account: cells[`account/${seat}`] ?? null,
      bets: placesInBets(cells, seat),
    }),
  })),

  "seat.restore": hostHandler(msg("action.restorePlayer"), { seat: shortId }, (cells, { seat }) => {
    const removed = cells[`removed/${seat}`] ?? refuse(msg("refusal.notRemoved"));
    if (removed.account) requireUnseated(cells, removed.account.user);
    // A draw made since may have dropped their group. It comes back with them.
    const id = removed.seat.group;
    const [, like] = cellsOf(cells, "group")[0] ?? refuse(msg("refusal.noSuchGroup"));
    const group = cells[`group/${id}`] ? {} : forming(cells, { ...like, id });
    const before = withChanges(cells, group);
    return {
      ...group,
      ...seating(before, seat, removed.seat),
      ...cell(`seat/${seat}`, removed.seat),
      ...rejoiningBets(before, seat, removed),
      ...cell(`account/${seat}`, removed.account),
      ...cell(`removed/${seat}`, null),
    };
  }),

  "seat.leave": handler({}, (cells, _command, { seat }) =>
    cells.status === "waiting" ? unseating(cells, seat) : refuse(msg("refusal.tooLateToLeave")),
  ),
};
