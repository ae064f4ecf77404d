/** A phone settles its round after every tap, and most taps leave some of the bets as they were. */
import { hasOnePrize } from "./bets/one-prize.ts";
import { type Bet, type Call, PICKED_UP, type Round, type Seat } from "./round.ts";
import { sameValue } from "./same-value.ts";
import { type Settlement, settlementOf, settlerOf } from "./settle.ts";

/** A pick-up goes by the rest of the group's scores, and so do the holes that somebody who left is held to. */
const goesByOthers = ({ scores }: Round, { id, lastHole, withdrawn }: Seat): boolean =>
  lastHole !== null || withdrawn === true || Object.values(scores[id] ?? {}).includes(PICKED_UP);

const setUpOf = ({ scores: _s, likely: _l, drinks: _d, calls: _c, ...setUp }: Round): object => setUp;

/** Which bets can have changed, where the set-up has not. */
function touchedSince(was: Round, round: Round): (bet: Bet) => boolean {
  const scorers = round.seats.filter(
    ({ id }) =>
      !sameValue(was.scores[id], round.scores[id]) || !sameValue(was.likely?.[id], round.likely?.[id]),
  );
  const reached = scorers.length === 0 ? [] : round.seats.filter((seat) => goesByOthers(round, seat));
  const seats = [...scorers, ...reached].map(({ id }) => id);
  const anyCall = !sameValue(was.calls, round.calls);
  return (bet) => {
    // At the end every card says what a blank was, and with one prize a player, other bets say who wins this one.
    if (round.ended || hasOnePrize(bet)) return anyCall || scorers.length > 0;
    const isOwn = (call: Call): boolean => call.bet === bet.id;
    const called = anyCall && !sameValue(was.calls.filter(isOwn), round.calls.filter(isOwn));
    return called || bet.seats.some((seat) => seats.includes(seat));
  };
}

/** Gives what `settleRound` does, and plays only the bets that can have changed since it was last asked. */
export function resettler(): (round: Round) => Settlement {
  let last: { round: Round; settlement: Settlement } | undefined;
  return (round) => {
    const settle = settlerOf(round);
    const known = last && sameValue(setUpOf(last.round), setUpOf(round)) ? last : undefined;
    const isTouched = known && touchedSince(known.round, round);
    const bets = round.bets.map(
      (bet, at) => (!isTouched?.(bet) && known?.settlement.bets[at]) || settle(bet),
    );
    last = { round, settlement: settlementOf(round, bets) };
    return last.settlement;
  };
}
