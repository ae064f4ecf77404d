/** Who left, came late or picked up, and how each bet treated it. */

import { memo } from "../math.ts";
import { distinct, lines, msg, player, sentences, type Text } from "../message.ts";
import { counting, isUnreturned } from "../play/best-ball.ts";
import { isOn, playersOn, sideOf, together } from "../play/sides.ts";
import { type Bet, type BetId, PICKED_UP, type Round, type Seat } from "../round.ts";
import { type Grid, readGrid } from "../scores/grid.ts";
import { hasTeedOff } from "../scores/left-blank.ts";
import { holesOfSeat, scoreOf } from "../scores/progress.ts";
import { type BetResult, settlerOf } from "../settle.ts";
import { type BetCard, betCard } from "./bet-card.ts";
import { gameOf, isNet, maximumOf, optionsOf } from "./bets.ts";
import type { Game } from "./game.ts";
import { lackingHandicaps } from "./lacking-handicaps.ts";

export interface Ruling {
  seat: Seat;
  what: Text;
  bets: { bet: BetId; how: Text }[];
}

interface RuledBet {
  bet: Bet;
  game: Game;
  card: BetCard;
  result: BetResult;
  byTheHole: boolean;
}

/** How one bet treated something. Undefined where it made no difference. */
type Treatment = (played: RuledBet, seat: Seat) => Text | undefined;

const asNoShow: Treatment = ({ bet, card }, { id }) =>
  card.holes.some((hole) => card.plays(id, hole))
    ? undefined
    : sentences(msg("rulings.neitherPays"), isNet(bet) && msg("rulings.strokesStand"));

const asLacking: Treatment = ({ card }, seat) =>
  card.lacking.includes(seat) ? msg(card.ended ? "rulings.leftOut" : "rulings.waits") : undefined;

const asLate: Treatment = ({ card, byTheHole, result }, { id }) => {
  const hole = card.holes.find((each) => card.plays(id, each));
  if (hole === undefined || !card.missed(id).some((each) => card.holes.includes(each))) return undefined;
  if (byTheHole) return msg("rulings.lateByTheHole", { hole });
  const isIn = result.legs.length > 1 || result.awards.some(({ amounts }) => id in amounts);
  return isIn ? msg("rulings.lateButIn", { hole }) : msg("rulings.tooLate");
};

function heldAs({ bet, game, card }: RuledBet, { id }: Seat, holes: number[]): Text {
  const partners = sideOf(card.sides, id) ?? together([id]);
  if (holes.every((hole) => isOn(card, partners, hole))) return msg("rulings.partnerPlaysOn");
  const maximum = maximumOf(bet)?.maximum;
  if (maximum) return msg(maximum === "none" ? "rulings.restNoReturn" : "rulings.restAtMaximum");
  return msg("concede" in game.calls ? "rulings.concedes" : "rulings.restPickedUp");
}

const asLeaver: Treatment = (played, seat) => {
  const { game, card, byTheHole, result } = played;
  const holes = card.holes.filter((hole) => card.gone(seat.id).includes(hole));
  const [first] = holes;
  if (first === undefined) return undefined;
  if (holes.length === card.holes.length) return msg("rulings.notBegun");
  if (byTheHole) {
    const goesOn = playersOn(card, first).length >= game.players.min;
    const carried = msg(card.letOff(seat.id) ? "rulings.carrySpared" : "rulings.carryPaid");
    return goesOn ? sentences(msg("rulings.goesOn"), carried) : msg("rulings.stops");
  }
  const unbegun = result.legs.filter((leg) => !leg.press && leg.holes.every((hole) => holes.includes(hole)));
  const legs = distinct(unbegun.map(({ name }) => name));
  return sentences(
    card.letOff(seat.id) ? msg("rulings.spared") : heldAs(played, seat, holes),
    legs.length > 0 && msg("rulings.voidFor", { legs }),
  );
};

const asPickUps =
  (on: number[]): Treatment =>
  ({ bet, game, card, byTheHole }, { id }) => {
    const holes = on.filter((hole) => card.holes.includes(hole) && card.pickedUp(id, hole));
    if (game.scoreless || game.feats || holes.length === 0) return undefined;
    const side = sideOf(card.sides, id) ?? together([id]);
    const balls = game.balls?.(optionsOf(game, bet)) ?? 1;
    const counted = byTheHole
      ? holes
      : holes.filter((hole) => counting(card, side, hole, balls)?.includes(id) ?? true);
    if (counted.length === 0) return msg("rulings.partnersBall");
    if (!maximumOf(bet)) return msg(game.counts && !byTheHole ? "rulings.worstPoints" : "rulings.losesToAny");
    if (counted.some((hole) => isUnreturned(card, id, hole))) return msg("rulings.noReturn");
    return msg("rulings.countsAs", { scores: counted.map((hole) => card.gross(id, hole) ?? 0) });
  };

function happeningsOf(round: Round, grid: Grid, seat: Seat): [Text, Treatment][] {
  const who = player(seat.id);
  const order = grid.order(seat.id);
  const { noShow, passed, skipped, abandoned } = grid.blanks(seat.id);
  const there = holesOfSeat(round, seat).filter((hole) => !abandoned.includes(hole));
  const [first, last] = [there[0], there.at(-1)];
  const shared = grid.boxes(seat.id).some((box) => box?.shared);
  if (first === undefined || last === undefined || (noShow && !shared)) {
    return hasTeedOff(round, seat) ? [] : [[msg("rulings.noShow", { who }), asNoShow]];
  }
  const pickUps = there.filter((hole) => scoreOf(round, seat.id, hole) === PICKED_UP);
  const blanks = there.filter((hole) => passed.includes(hole) || skipped.includes(hole));
  const all: [Text | false, Treatment][] = [
    [first !== order[0] && msg("rulings.late", { who, hole: first }), asLate],
    [pickUps.length > 0 && msg("rulings.pickedUp", { who, holes: pickUps }), asPickUps(pickUps)],
    [blanks.length > 0 && !shared && msg("rulings.blank", { who, holes: blanks }), asPickUps(blanks)],
    [
      last !== order.at(-1) && msg("rulings.left", { who, hole: last, letOff: seat.letOff === true }),
      asLeaver,
    ],
  ];
  return all.flatMap(([what, treatment]): [Text, Treatment][] => (what ? [[what, treatment]] : []));
}

/** For everybody, or for some seats. */
export function rulingsOn(round: Round, seats: Seat[] = round.seats): Ruling[] {
  const grid = readGrid(round);
  const settle = settlerOf(round, grid);
  const playedOf = memo((bet: Bet): RuledBet[] => {
    const game = gameOf(bet);
    const result = settle(bet);
    if (!game || result.problem) return [];
    const byTheHole = game.byTheHole?.(optionsOf(game, bet)) ?? false;
    return [{ bet, game, result, byTheHole, card: betCard(round, bet, grid) }];
  });
  const lacking = lackingHandicaps(round);
  return seats.flatMap((seat) => {
    const happenings = happeningsOf(round, grid, seat);
    if (lacking.includes(seat) && hasTeedOff(round, seat)) {
      happenings.unshift([msg("rulings.noHandicap", { who: player(seat.id) }), asLacking]);
    }
    return happenings.map(([what, treatment]) => ({
      seat,
      what,
      bets: round.bets
        .filter((bet) => bet.seats.includes(seat.id))
        .flatMap(playedOf)
        .flatMap((played) => lines(treatment(played, seat)).map((how) => ({ bet: played.bet.id, how }))),
    }));
  });
}
