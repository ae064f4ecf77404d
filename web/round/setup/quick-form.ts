/** Quick Round's one screen, and the commands that it comes to. */

import { evenSides, isOffHandicaps, stakedIn, withStrokes } from "../../../golf/bets/bets.ts";
import type { Game } from "../../../golf/bets/game.ts";
import { holesOf } from "../../../golf/course/card.ts";
import { blankCard } from "../../../golf/course/holes.ts";
import { range } from "../../../golf/math.ts";
import { type Unit, unitOf } from "../../../golf/money/units.ts";
import type { Bet, Group, SeatId } from "../../../golf/round.ts";
import { sameValue } from "../../../golf/same-value.ts";
import type { SavedCourse } from "../../../protocol/courses/courses.ts";
import { LIMITS } from "../../../protocol/limits.ts";
import { type Action, apply } from "../../../protocol/round/apply.ts";
import { type Cells, write } from "../../../protocol/round/cells.ts";
import { FIRST_GROUP, FIRST_SEAT, FOURSOME, newSeat, openingCells } from "../../../protocol/round/opening.ts";
import { readNames } from "../../../protocol/round/read.ts";
import { tidy } from "../../../protocol/text.ts";
import { say } from "../../../words/say.ts";
import type { Play } from "../../data/sync/play.ts";
import { handicapText, readHandicap } from "../../kit/handicap-input.tsx";
import { usualBet } from "../bets/usual-bet.ts";
import { conditionsOf } from "./again.ts";

export interface Row {
  name: string;
  handicap: string;
  /** Set for a recent partner with an account, until their name is typed over. */
  user?: string;
  /** Set for somebody who already has a seat in the round that the form came back from. */
  seat?: SeatId;
  person?: string;
  /** Set when the name was typed, so that it may be a namesake's. */
  typed?: boolean;
}

export interface QuickForm {
  /** The round that it came back from, if any. */
  round?: string;
  /** The first is whoever holds the phone. */
  rows: Row[];
  game: string;
  /** Null for the usual one. */
  stake: number | null;
  /** Dots, unless it is set. */
  unit?: Unit;
  teams: boolean;
  gross: boolean;
  /** Lifts the usual rule of one stroke a hole. */
  everyStroke?: boolean;
  /** Until each of these is set, it is as in the round that the form came back from. */
  course?: SavedCourse | null;
  tee?: string | null;
  group?: Pick<Group, "firstHole" | "holes">;
}

export const BLANK_ROW: Row = { name: "", handicap: "" };

export const namedRows = ({ rows }: QuickForm): Row[] => rows.filter(({ name }) => tidy(name));

export const allHaveHandicaps = (form: QuickForm): boolean =>
  namedRows(form).length > 0 &&
  namedRows(form).every(({ handicap }) => typeof readHandicap(handicap) === "number");

/** Each named row with its seat: the one that it has already, or the first that is free. */
function seated(form: QuickForm): (Row & { seat: SeatId })[] {
  const taken = new Set(form.rows.map(({ seat }) => seat));
  const free = range(1, 2 * LIMITS.groupSize)
    .map((number) => `p${number}`)
    .filter((seat) => !taken.has(seat));
  return namedRows(form).map((row, place) => ({
    ...row,
    seat: place === 0 ? FIRST_SEAT : (row.seat ?? free[place - 1] ?? ""),
  }));
}

/** The form for a round that went on to Round Setup, and has come Back. */
export function formOf({ id, round, cells }: Play): QuickForm {
  const [bet] = round.bets;
  const rows = round.seats.map(({ id: seat, name, handicap }) => ({
    seat,
    name,
    handicap: handicapText(handicap),
    user: cells[`account/${seat}`]?.user,
  }));
  return {
    round: id,
    rows: [...rows, BLANK_ROW, BLANK_ROW, BLANK_ROW].slice(0, Math.max(rows.length, FOURSOME)),
    game: bet?.game ?? "",
    stake: bet?.stake ?? null,
    unit: unitOf(bet),
    teams: Boolean(bet?.sides),
    gross:
      bet !== undefined && round.seats.every(({ handicap }) => handicap !== null) && !isOffHandicaps(bet),
  };
}

/** `earlier` is the round that the form came back from. What was chosen there is kept, as far as it still fits. */
export function betOf(form: QuickForm, game: Game, earlier?: Play): Bet {
  const seats = seated(form).map(({ seat }) => seat);
  const chosen = earlier?.round.bets[0]?.game === game.id ? earlier.round.bets[0] : undefined;
  const samePlayers = chosen !== undefined && sameValue(chosen.seats, seats);
  const fresh = usualBet(game, seats);
  const usual = samePlayers ? chosen : chosen ? { ...chosen, seats, sides: fresh.sides } : fresh;
  const bet = { ...usual, ...stakedIn(game, usual, form.unit ?? "dots") };
  const net = !form.gross && allHaveHandicaps(form);
  const handicap = chosen && isOffHandicaps(chosen) === net ? bet.handicap : withStrokes(bet, net);
  const teams = form.teams && seats.length > 2 ? (bet.sides ?? evenSides(seats)) : null;
  return {
    ...bet,
    stake: form.stake ?? bet.stake,
    sides: game.teams === "optional" ? teams : bet.sides,
    handicap: form.everyStroke ? { ...handicap, oneStrokeAHole: false } : handicap,
  };
}

const cardOf = (course: SavedCourse | null): Action =>
  course
    ? {
        type: "card.set",
        holes: holesOf(course),
        tees: course.tees,
        course: { id: course.id, name: course.name },
      }
    : { type: "card.set", holes: blankCard(), tees: [], course: null };

export function actionsOf(form: QuickForm, bet: Bet, earlier?: Play): Action[] {
  const rows = seated(form);
  const size = rows.length > FOURSOME ? LIMITS.groupSize : FOURSOME;
  const sideBets = (earlier?.round.bets.slice(1) ?? []).filter(({ seats }) =>
    seats.every((seat) => bet.seats.includes(seat)),
  );
  return [
    {
      type: "group.set",
      group: { id: FIRST_GROUP, firstHole: 1, holes: 18, ...earlier?.round.groups[0], ...form.group, size },
    },
    ...(earlier ? conditionsOf(earlier) : []),
    ...(form.course === undefined ? [] : [cardOf(form.course)]),
    ...rows.map(({ seat, name, handicap, user, person }): Action => {
      const { order: _, ...before } = earlier?.cells[`seat/${seat}`] ?? { ...newSeat("", null), order: 0 };
      const details = {
        ...before,
        name: tidy(name),
        handicap: readHandicap(handicap) ?? null,
        ...(form.tee !== undefined && { tee: form.tee }),
        ...(seat !== FIRST_SEAT && person && { person }),
      };
      return seat === FIRST_SEAT
        ? { type: "seat.edit", seat, details }
        : { type: "seat.add", seat, details, invite: user };
    }),
    ...[bet, ...sideBets].map((bet): Action => ({ type: "bet.add", bet })),
  ];
}

/** The round that these commands would make, and the first thing that stands in the way. */
export function rehearse(actions: Action[]): { cells: Cells; problem?: string } {
  const cells = openingCells({ user: "", name: "", handicap: null });
  for (const action of actions) {
    const decision = apply(cells, action, { seat: FIRST_SEAT, hostAway: 0 });
    if (decision.verdict === "refused") return { cells, problem: say(decision.reason, readNames(cells)) };
    write(cells, decision.changes);
  }
  return { cells };
}
