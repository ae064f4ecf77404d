import type { SeatId } from "../../../golf/round.ts";
import { sameValue } from "../../../golf/same-value.ts";
import { type Cells, type Changes, familyOf, valueAt, withChanges } from "../../../protocol/round/cells.ts";
import { type Audience, ownerOf, type Sight, sees, sightOf, visible } from "./view.ts";

/** A change to any other family can bring cells into somebody's sight, or take them out of it. */
const ENTRIES = new Set(["score", "likely", "drinks", "stats", "call", "dispute", "resolved"]);

/**
 * What one change means to each viewer: the difference between their view before it and after it.
 * `cells` already has the change in it, and `undo` would take it back.
 */
export function deltasOf(
  cells: Cells,
  changes: Changes,
  undo: Changes,
): (audience: Audience, seat?: SeatId) => Changes {
  const changed = Object.keys(changes);
  if (!cells.outing || changed.every((key) => ENTRIES.has(familyOf(key)))) {
    return (audience, seat) => visible(changes, cells, sightOf(cells, audience, seat));
  }

  const before = withChanges(cells, undo);
  const moved = Object.keys(cells).filter((key) => ownerOf(before, key) !== ownerOf(cells, key));
  const between = (was: Sight, now: Sight): Changes => {
    const steady = sameValue(was, now);
    const deltas: Record<string, unknown> = {};
    for (const key of [...changed, ...(steady ? moved : Object.keys(cells))]) {
      const old = sees(was, before, key) ? valueAt(before, key) : null;
      const next = sees(now, cells, key) ? valueAt(cells, key) : null;
      if (old !== next) deltas[key] = next;
    }
    if (!sameValue(was.groups, now.groups)) deltas.held = now.groups ?? null;
    return deltas as Changes;
  };

  // A group shares one sight, so a full field costs no more than its number of groups.
  const known = new Map<string, Changes>();
  return (audience, seat) => {
    const sights = [sightOf(before, audience, seat), sightOf(cells, audience, seat)] as const;
    const name = JSON.stringify(sights);
    const deltas = known.get(name) ?? between(...sights);
    known.set(name, deltas);
    return deltas;
  };
}
