/** The commands that open an outing, and that draw it. */
import { gameOf, teamName } from "../../../golf/bets/bets.ts";
import type { Game } from "../../../golf/bets/game.ts";
import { orderOfPlay } from "../../../golf/course/holes.ts";
import { joined } from "../../../golf/crews/tee-sheet.ts";
import { type DrawMethod, drawGroups, drawTeams, planOf } from "../../../golf/field/draw.ts";
import type { GroupId, Round, SeatId, Team } from "../../../golf/round.ts";
import { newLongId } from "../../../protocol/ids.ts";
import { LIMITS } from "../../../protocol/limits.ts";
import type { Action } from "../../../protocol/round/apply.ts";
import { FIRST_SEAT, FOURSOME } from "../../../protocol/round/opening.ts";
import { groupId } from "../../../protocol/round/outing.ts";
import { t } from "../../../words/translate.ts";
import type { Play } from "../../data/sync/play.ts";
import { usualBet } from "../bets/usual-bet.ts";

export const openOuting = (name: string = t("Golf outing")): Action => ({
  type: "outing.set",
  outing: { name, key: newLongId(), trusting: true },
});

/** Two groups in one match. Players go onto the teams in turn as they are added. */
export function fourAgainstFour(game: Game): Action[] {
  const sides = [
    { name: teamName(1), seats: [FIRST_SEAT] },
    { name: teamName(2), seats: [] },
  ];
  return [openOuting(t("Team 4x4")), { type: "bet.add", bet: { ...usualBet(game, [FIRST_SEAT]), sides } }];
}

export const STARTS = { one: t("One tee"), two: t("Two tees"), shotgun: t("Shotgun") };

export interface Draw {
  size: number;
  method: DrawMethod;
  start: keyof typeof STARTS;
}

/** Teams that are the groups follow the groups, and partners who play one ball are not left apart. */
function keepingTeamsInGroups(round: Round, seats: Record<SeatId, GroupId>): Action[] {
  return round.bets.flatMap((bet): Action[] => {
    if (bet.group || !bet.sides) return [];
    const entrants = round.seats.filter(({ id }) => bet.seats.includes(id));
    const moved = entrants.map((seat) => ({ ...seat, group: seats[seat.id] ?? seat.group }));
    const plan = planOf(entrants, bet.sides);
    const oneBall = gameOf(bet)?.oneBall !== undefined;
    const isApart = (side: Team): boolean =>
      new Set(moved.filter(({ id }) => side.seats.includes(id)).map(({ group }) => group)).size > 1;
    if (plan !== "groups" && !(oneBall && bet.sides.some(isApart))) return [];
    const sides = drawTeams(
      moved,
      { plan: plan === "two" ? "groups" : plan, method: "balanced", oneBall },
      Math.random,
    );
    return [{ type: "bet.edit", bet: bet.id, terms: { sides } }];
  });
}

/** A match that a group has of its own stays together, and goes with its players. */
export function drawingGroups(round: Round, { size, method, start }: Draw): Action[] {
  const [first] = round.groups;
  if (!first || round.seats.length === 0) return [];
  const tees = orderOfPlay(first);
  const matches = round.bets.filter(({ group, open }) => group && !open).map(({ seats }) => seats);
  const units = joined(
    matches,
    round.seats.map(({ id }) => id),
  );
  const lots = drawGroups(
    units.map((unit) => round.seats.filter(({ id }) => unit.includes(id))),
    size,
    { method },
    Math.random,
  );
  const groups = lots.map((lot, at) => ({
    id: groupId(at + 1),
    firstHole: tees[{ one: 0, two: at * 9, shotgun: at }[start] % tees.length] ?? first.firstHole,
    holes: first.holes,
    size: Math.max(size, FOURSOME, lot.length),
  }));
  const seats = Object.fromEntries(lots.flatMap((lot, at) => lot.map(({ id }) => [id, groupId(at + 1)])));
  return [{ type: "groups.set", groups, seats }, ...keepingTeamsInGroups(round, seats)];
}

/** Moves players. A group is made, made larger or dropped as that needs. */
export function moving({ field: round, status }: Play, seats: Record<SeatId, GroupId>): Action[] {
  const after = round.seats.map(({ id, group }) => seats[id] ?? group);
  const groups = [...new Set(after)].flatMap((id) => {
    const like = round.groups.find((group) => group.id === id) ?? round.groups.at(-1);
    const players = after.filter((group) => group === id).length;
    return like ? { ...like, id, size: Math.min(Math.max(like.size, players), LIMITS.groupSize) } : [];
  });
  // Once play has begun, the teams are what they are.
  return [
    { type: "groups.set", groups, seats },
    ...(status === "waiting" ? keepingTeamsInGroups(round, seats) : []),
  ];
}
