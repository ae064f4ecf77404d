/** The limits on a whole round, which only the room can judge. */

import { msg, type Text } from "../../../golf/message.ts";
import { LIMITS } from "../../../protocol/limits.ts";
import { type Cells, type Changes, familyOf, withChanges } from "../../../protocol/round/cells.ts";
import type { RoundState } from "./round-state.ts";

/** Seats and holes bound these, so they are never weighed, and a score costs the same on any card. */
const isPerHole = (key: string): boolean => ["score", "likely", "drinks", "stats"].includes(familyOf(key));

function bytesOf(cells: Cells): number {
  const weighed = Object.entries(cells).filter(([key]) => !isPerHole(key));
  return new TextEncoder().encode(JSON.stringify(weighed)).length;
}

/** Why the round cannot take these changes, if it cannot. */
export function overLimit(state: RoundState, changes: Changes): Text | undefined {
  const { entries, cells } = state;
  const isEnd = changes.status === "completed";
  if (entries >= LIMITS.commands && !isEnd) {
    return msg("refusal.tooManyChanges", { most: LIMITS.commands });
  }
  if (Object.keys(changes).every(isPerHole)) return undefined;
  if (state.storedBytes > LIMITS.logSize && !isEnd) return msg("refusal.logFull");
  const bytes = bytesOf(withChanges(cells, changes));
  return bytes > LIMITS.roundSize && bytes > bytesOf(cells) ? msg("refusal.tooLarge") : undefined;
}

/** A token bucket for each account. It lives in memory only: a room that slept was not being flooded. */
export class RateLimiter {
  readonly #buckets = new Map<string, { tokens: number; at: number }>();

  allows(user: string, now: number, cost: number): boolean {
    const bucket = this.#buckets.get(user) ?? { tokens: LIMITS.commandBurst, at: now };
    const refill = (Math.max(0, now - bucket.at) / 1000) * LIMITS.commandsPerSecond;
    const tokens = Math.min(LIMITS.commandBurst, bucket.tokens + refill);
    const allowed = tokens >= cost;
    this.#buckets.set(user, { tokens: allowed ? tokens - cost : tokens, at: now });
    return allowed;
  }
}
