/** A round's totals brought forward, as the earlier round's card now has them. */
import { broughtForward } from "../../../golf/bets/brought.ts";
import type { Bet } from "../../../golf/round.ts";
import { correcting } from "../../../protocol/commands/disputes.ts";
import { withoutNoOps } from "../../../protocol/round/apply.ts";
import { type Cells, type Changes, cell, cellsOf } from "../../../protocol/round/cells.ts";
import { readBets, readRound, seatHeldBy } from "../../../protocol/round/read.ts";

const betsFrom = (cells: Cells, id: string): Bet[] =>
  readBets(cells).filter(({ before }) => before?.from?.round === id);

function mayFollow(cells: Cells, bet: Pick<Bet, "seats">, earlier: Cells): boolean {
  // Two rounds that named each other would add to each other's totals for ever.
  if ((earlier.startedAt ?? 0) >= (cells.startedAt ?? Infinity)) return false;
  return [cells.host, ...bet.seats].some((seat) => {
    const account = cells[`account/${seat}`];
    return account?.consent === "accepted" && seatHeldBy(earlier, account.user) !== undefined;
  });
}

export function totalsFollowed(cells: Cells, id: string, earlier: Cells): Changes {
  const followed = cellsOf(cells, "bet").map(([key, bet]) => {
    const { from, totals } = bet.before ?? {};
    const before =
      from?.round === id &&
      mayFollow(cells, bet, earlier) &&
      broughtForward(readRound(earlier), from, totals);
    return before ? cell(`bet/${key}`, { ...bet, before }) : {};
  });
  const changes = withoutNoOps(cells, Object.assign({}, ...followed));
  return Object.keys(changes).length > 0 ? correcting(cells, changes) : {};
}

const KEY = "earlier-totals";

const totalsFrom = (cells: Cells, id: string): string =>
  JSON.stringify(betsFrom(cells, id).map(({ before }) => before));

/**
 * Remembers the totals that agreed with each earlier round when its card was last seen. That round sends any new card
 * itself, so it need be read again only if the totals are edited here.
 */
export class CheckedTotals {
  constructor(private readonly kv: SyncKvStorage) {}

  /** The earlier rounds whose cards have to be read. */
  unchecked(cells: Cells): string[] {
    const ids = new Set(readBets(cells).flatMap(({ before }) => before?.from?.round ?? []));
    return [...ids].filter((id) => this.#all()[id] !== totalsFrom(cells, id));
  }

  /** A bet that may not follow the card yet stays unchecked, since one of its players may still accept. */
  note(cells: Cells, id: string, earlier: Cells | undefined): void {
    const agrees = !earlier || betsFrom(cells, id).every((bet) => mayFollow(cells, bet, earlier));
    this.kv.put(KEY, { ...this.#all(), [id]: agrees ? totalsFrom(cells, id) : null });
  }

  forget(): void {
    this.kv.delete(KEY);
  }

  #all(): Record<string, string | null> {
    return this.kv.get(KEY) ?? {};
  }
}
