/** Who walks with whom in a week of matches, and who goes off first. */

import type { Both } from "../both.ts";
import { range } from "../math.ts";
import type { PersonId } from "./season.ts";

/** A match walks together. One too large for a group goes as its singles. Each side is given lowest handicap first. */
export function walkingIn([ours, theirs]: Both<PersonId[]>, size: number): PersonId[][] {
  if (ours.length + theirs.length <= size) return [[...ours, ...theirs]];
  return range(0, Math.max(ours.length, theirs.length) - 1).map((at) =>
    [ours, theirs].flatMap((side) => side[at] ?? []),
  );
}

/** Each unit, in the schedule's order, joins the earliest group with room. Nobody is sent out alone. */
export function groupsInTurn(units: PersonId[][], size: number): PersonId[][] {
  const groups: PersonId[][] = [];
  for (const unit of units) {
    const group = groups.find(({ length }) => length + unit.length <= size);
    if (group) group.push(...unit);
    else groups.push([...unit]);
  }
  const alone = groups.findIndex(({ length }) => length === 1);
  if (alone >= 0 && groups.length > 1) {
    const [player = []] = groups.splice(alone, 1);
    groups[Math.max(0, alone - 1)]?.push(...player);
  }
  return groups;
}
