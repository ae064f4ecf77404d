/** What stops a bet from being played. */

import { msg, player, type Text } from "../message.ts";
import { maxStakeIn, unitOf } from "../money/units.ts";
import { seatsIn } from "../play/sides.ts";
import { faultOf } from "../recipes/compile.ts";
import type { Bet, Round } from "../round.ts";
import { oneBallBets, sharedBall, sharesOn } from "../scores/balls.ts";
import { parsForStrokes } from "./bet-boxes.ts";
import { type BetCard, betCard, orderFor } from "./bet-card.ts";
import { gameOf, MAX_FIELD, optionsOf, turnsOnPar } from "./bets.ts";
import type { Game } from "./game.ts";

export const mostPlayers = (game: Game): number => (game.field ? MAX_FIELD : game.players.max);

/** What makes a bet wrong however many more players join. */
export function betFault(round: Round, bet: Bet): Text | undefined {
  const game = gameOf(bet);
  if (!game) return (bet.recipe && faultOf(bet.recipe)) || msg("problem.unknownGame", { game: bet.game });
  if (bet.recipe && !bet.game.startsWith("house-")) return msg("recipeFault.notHouse");
  const most = maxStakeIn(unitOf(bet));
  if (bet.stake > most) return msg("problem.stakeTooHigh", { most, unit: unitOf(bet) });
  for (const [name, value] of Object.entries(bet.options)) {
    const option = Object.hasOwn(game.options, name) ? game.options[name] : undefined;
    if (!option) return msg("problem.unknownOption", { game: game.name, option: name });
    if (value === option.usual) continue;
    const tooHigh =
      option.isStake && [value].flat().some((amount) => Number(amount) > most * (option.upTo ?? 1));
    if (tooHigh || option.fixed || !option.accepts(value))
      return msg("problem.badOption", { option: option.label });
  }
  const playing = new Set(round.seats.map(({ id }) => id));
  if (!bet.seats.every((id) => playing.has(id))) return msg("problem.notPlaying");
  if (bet.group && round.seats.some(({ id, group }) => group !== bet.group && bet.seats.includes(id))) {
    return msg("problem.otherGroup");
  }
  if (new Set(bet.seats).size < bet.seats.length) return msg("problem.twice");
  const onSides = bet.sides?.flatMap((side) => side.seats) ?? [];
  if (onSides.some((id) => !bet.seats.includes(id))) return msg("problem.strayOnTeam");
  const twice = onSides.find((id, place) => onSides.indexOf(id) !== place);
  return twice === undefined ? undefined : msg("problem.bothSides", { who: player(twice) });
}

/** What stops a bet from being played as it stands. */
export function betProblem(round: Round, bet: Bet, card: BetCard = betCard(round, bet)): Text | undefined {
  const fault = betFault(round, bet);
  const game = gameOf(bet);
  if (fault || !game) return fault;
  const { min } = game.players;
  const max = mostPlayers(game);
  const players = bet.seats.length;
  if (min === max && players !== min) return msg("problem.exactly", { game: game.name, players: min });
  if (players < min) return msg("problem.tooFew", { game: game.name, players: min });
  if (players > max) return msg("problem.tooMany", { game: game.name, players: max });
  if (game.oneGroup && new Set(card.seats.map((seat) => seat.group)).size > 1) {
    return msg("problem.oneGroup", { game: game.name });
  }
  if (bet.sides && game.teams === "never") return msg("problem.noTeams", { game: game.name });
  if (game.teams === "required" && !bet.sides) return msg("problem.pickTeams", { game: game.name });
  const placed = new Set(seatsIn(card.sides));
  const spare = card.seats.filter((seat) => !placed.has(seat.id));
  if (spare.length > 0) return msg("problem.noTeam", { who: spare.map(({ id }) => player(id)) });
  if (bet.sides && card.sides.length < Math.min(2, bet.sides.length)) return msg("problem.emptyTeam");
  if (bet.sides && bet.sides.length < 2) return msg("problem.oneTeam");
  if (card.holes.length === 0) {
    if (orderFor(round, card.seats).length === 0) return msg("problem.differentNines", { game: game.name });
    return game.oneBall || bet.holes
      ? msg("problem.noHoles")
      : msg("problem.needsOwnScores", { game: game.name });
  }
  return (game.oneBall && sharedTwice(round, bet, card)) || game.problem?.(card, optionsOf(game, bet));
}

/** Partners who play one ball can have several bets on it, but not other partners on the same hole. */
function sharedTwice(round: Round, bet: Bet, card: BetCard): Text | undefined {
  const before = round.bets.findIndex(({ id }) => id === bet.id);
  const others = oneBallBets({ ...round, bets: before < 0 ? round.bets : round.bets.slice(0, before) });
  for (const { seats } of others.length > 0 ? card.sides : []) {
    for (const seat of seats) {
      const balls = card.holes
        .filter((hole) => sharesOn(bet, hole))
        .map((hole) => sharedBall(others, seat, hole)?.seats ?? seats);
      if (balls.some((ball) => ball.length !== seats.length || !ball.every((id) => seats.includes(id)))) {
        return msg("problem.sharedTwice", { who: player(seat) });
      }
    }
  }
  return undefined;
}

/** Whether the bet turns on pars that the group has not entered. */
export function needsPars(round: Round, bet: Bet): boolean {
  if (parsForStrokes(round, bet).length > 0) return true;
  if (!turnsOnPar(bet)) return false;
  return betCard(round, bet).holes.some((hole) => round.holes[hole - 1]?.par === null);
}
