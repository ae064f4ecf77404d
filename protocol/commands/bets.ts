import * as z from "zod/mini";
import { followingHandicaps } from "../../golf/bets/lacking-handicaps.ts";
import { keepingStrokes } from "../../golf/bets/no-shows.ts";
import { betFault, betProblem } from "../../golf/bets/problems.ts";
import { type Message, msg } from "../../golf/message.ts";
import { MAX_ANY_STAKE, unitOf } from "../../golf/money/units.ts";
import type { Bet, BetId, Seat } from "../../golf/round.ts";
import { hasTeedOff } from "../../golf/scores/left-blank.ts";
import { t } from "../../words/translate.ts";
import { shortId } from "../ids.ts";
import { LIMITS } from "../limits.ts";
import { type Cells, type Changes, cell, cellsOf, withChanges } from "../round/cells.ts";
import { bet, betTerms, currency, whole } from "../round/facts.ts";
import { hasFinished } from "../round/outing.ts";
import { readPeople, readRound } from "../round/read.ts";
import { areStrokesDealt, passingCalls } from "./entrants.ts";
import { betAt, hostHandler, requireHost, requireOpen, seatAt } from "./guards.ts";
import { type Actor, handler, nextOrder, refuse } from "./handler.ts";

/** In the lobby a bet may still be short of players. Once play has begun it must be playable. */
function placing(cells: Cells, { id, ...bet }: Bet & { order: number }): Changes {
  const check = cells.status === "waiting" ? betFault : betProblem;
  const problem = check(readRound(cells), { ...bet, id });
  return problem ? refuse(problem) : cell(`bet/${id}`, bet);
}

/** A call's own stake is in the bet's unit, and would be misread in another. */
export function requireSameUnit(cells: Cells, id: BetId, edited: Pick<Bet, "currency">): void {
  const isStaked = ([key, value]: [string, unknown]) => key.startsWith(`${id}/`) && "stake" in Object(value);
  if (unitOf(edited) !== unitOf(betAt(cells, id)) && cellsOf(cells, "call").some(isStaked)) {
    refuse(msg("refusal.callHasStake"));
  }
}

/** The host sets any bet. In an outing, a group's players also set their own. */
function requireSay(cells: Cells, actor: Actor, group: Bet["group"], action: Message): void {
  if (!group || seatAt(cells, actor.seat).group !== group) requireHost(cells, actor, action);
  requireOpen(cells);
  if (hasFinished(cells, group)) refuse(msg("refusal.groupFinished"));
}

/** Whatever changes before the start, the bets that nobody has made gross or net keep up with the handicaps. */
export function keepingUp(before: Cells, changes: Changes): Changes {
  if (before.status !== "waiting") return changes;
  const cells = withChanges(before, changes);
  const seats = readPeople(cells);
  const followed = cellsOf(cells, "bet")
    .filter(([, { handicap }]) => handicap.undecided)
    .map(([id, bet]) =>
      cell(`bet/${id}`, {
        ...bet,
        handicap: followingHandicaps({ ...bet, id }, seats, cells.shared === true),
      }),
    );
  return Object.assign({}, changes, ...followed);
}

/** Those with an empty row, once others have teed off. */
function absentFrom(cells: Cells): Seat[] {
  const round = readRound(cells);
  const absent = round.seats.filter((seat) => !hasTeedOff(round, seat));
  return areStrokesDealt(cells) && absent.length < round.seats.length ? absent : [];
}

export const betCommands = {
  "bet.add": handler(
    { bet, order: z.optional(whole(t("A bet's place"), 0, LIMITS.commands)) },
    (cells, { bet, order }, actor) => {
      requireSay(cells, actor, bet.group, msg("action.addBet"));
      if (bet.group && !(cells.outing && cells[`group/${bet.group}`])) refuse(msg("refusal.noSuchGroup"));
      if (cells[`bet/${bet.id}`]) refuse(msg("refusal.betAlreadyOn"));
      const bets = cellsOf(cells, "bet");
      const [owner, most] = bet.group
        ? (["group", LIMITS.groupBets] as const)
        : (["round", LIMITS.bets] as const);
      if (bets.filter(([, { group }]) => (group ?? null) === (bet.group ?? null)).length >= most) {
        refuse(msg("refusal.tooManyBets", { owner, most }));
      }
      // A bet that is called off and put back keeps its no-shows. One copied from an earlier round does not.
      const { noShows: _, ...afresh } = bet;
      return placing(cells, { ...(areStrokesDealt(cells) ? bet : afresh), order: order ?? nextOrder(bets) });
    },
  ),

  // Only the changed terms travel, so that a new stake cannot undo somebody joining meanwhile.
  "bet.edit": handler({ bet: shortId, terms: z.partial(betTerms) }, (cells, { bet: id, terms }, actor) => {
    requireSay(cells, actor, cells[`bet/${id}`]?.group, msg("action.changeBet"));
    const { order, ...was } = betAt(cells, id);
    const edited = { ...keepingStrokes(was, { ...was, ...terms }, absentFrom(cells)), order };
    requireSameUnit(cells, id, edited);
    return { ...placing(cells, edited), ...passingCalls(cells, edited) };
  }),

  "bet.remove": handler({ bet: shortId }, (cells, { bet }, actor) => {
    requireSay(cells, actor, cells[`bet/${bet}`]?.group, msg("action.removeBet"));
    return cell(`bet/${bet}`, null);
  }),

  "round.limitLoss": hostHandler(
    msg("action.limitLoss"),
    { limit: z.nullable(whole(t("A loss limit"), 1, 100 * MAX_ANY_STAKE)), currency: z.optional(currency) },
    (_cells, { limit, currency }) => cell(currency ? `lossLimit/${currency}` : "lossLimit", limit),
  ),
};
