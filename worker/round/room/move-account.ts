/** A guest logs in, and their place in the round follows them to the account. */
import { handingOver } from "../../../protocol/commands/cash.ts";
import { type Cells, type Changes, cell, cellsOf } from "../../../protocol/round/cells.ts";
import { readClaims, seatHeldBy } from "../../../protocol/round/read.ts";

/**
 * An account has one seat. If it was on the card as well, it keeps the seat that it plays from, or else
 * takes the guest's. The other stays on the card as a name, with its scores and bets.
 */
function movingSeat(cells: Cells, from: string, to: string): Changes {
  const guests = seatHeldBy(cells, from);
  const account = guests && cells[`account/${guests}`];
  if (!account) return {};
  const moved = cell(`account/${guests}`, { ...account, user: to });
  const own = seatHeldBy(cells, to);
  if (!own) return moved;

  const playsOwn = cells[`account/${own}`]?.consent === "accepted" && cells[`seat/${own}`]?.plays;
  const [kept, left] = playsOwn || account.consent !== "accepted" ? [own, guests] : [guests, own];
  return { ...moved, ...cell(`account/${left}`, null), ...(cells.host === left && handingOver(cells, kept)) };
}

export function accountMoved(cells: Cells, from: string, to: string): Changes {
  const changes = movingSeat(cells, from, to);
  for (const [seat, { account, ...removed }] of cellsOf(cells, "removed")) {
    if (account?.user === from)
      changes[`removed/${seat}`] = { ...removed, account: { ...account, user: to } };
  }
  const claims = readClaims(cells);
  const known = seatHeldBy(cells, to) || claims.some((claim) => claim.user === to);
  for (const { id, ...claim } of claims) {
    if (claim.user === from) changes[`claim/${id}`] = known ? null : { ...claim, user: to };
    else if (claim.from === from) changes[`claim/${id}`] = null;
  }
  return changes;
}
